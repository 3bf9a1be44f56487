import pytest


@pytest.fixture(autouse=True)
def own_shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("SIMPLEWORLD_HOME", str(tmp_path / "home"))
