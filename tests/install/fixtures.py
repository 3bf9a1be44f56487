import json
import os
import shutil
import sys
import uuid
from pathlib import Path

import pytest

from simpleworld_desktop.install.bundle import Bundle
from simpleworld_desktop.paths import resource


@pytest.fixture
def user_home(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë 城 home"
    folder.mkdir()
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for name in ("LOCALAPPDATA", "APPDATA"):
        monkeypatch.setenv(name, str(folder / name))
    return folder


@pytest.fixture
def software_key():
    """A corner of the registry for one test."""
    key = rf"Software\SimpleWorldTest{uuid.uuid4().hex}"
    yield key
    if sys.platform == "win32":
        from simpleworld_desktop.install.windows.desktop import delete_key

        delete_key(key)


@pytest.fixture
def desktop(user_home, software_key):
    if sys.platform == "darwin":
        pytest.skip("on macOS the app is dragged into place")
    if sys.platform == "win32":
        from simpleworld_desktop.install.windows.desktop import WindowsDesktop

        return WindowsDesktop(software_key)
    from simpleworld_desktop.install.xdg import XdgDesktop

    return XdgDesktop()


@pytest.fixture
def make_bundle(tmp_path):
    """A small build. Its launcher is a real program that waits for input, and ends in its folder's name."""

    def make(version):
        folder = tmp_path / f"unpacked {version}"
        contents = f"app-{version}"
        (folder / "Qt" / "lib").mkdir(parents=True)
        (folder / "Qt" / "lib" / "core").write_text(f"library {version}", encoding="utf-8")
        (folder / "build.json").write_text(json.dumps({"version": version, "contents": contents}))
        if sys.platform != "win32":
            (folder / "core").symlink_to("Qt/lib/core")
        bundle = Bundle.read(folder)
        shell = Path(os.environ["COMSPEC"] if sys.platform == "win32" else "/bin/sh")
        bundle.launcher.write_bytes(shell.read_bytes() + b"\0" + contents.encode())
        bundle.icon.parent.mkdir(parents=True)
        shutil.copy(resource("icons", "simpleworld.svg"), bundle.icon)
        return bundle

    return make
