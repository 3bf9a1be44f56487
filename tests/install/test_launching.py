import os
import sys

import pytest

from simpleworld_desktop.errors import UserError
from simpleworld_desktop.install.launching import open_outside, outside_environment


@pytest.mark.parametrize("original", [None, "/opt/lib"])
def test_other_programs_do_not_get_the_built_files_libraries(monkeypatch, original):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    inside = {
        "LD_LIBRARY_PATH": "/bundle",
        "QT_PLUGIN_PATH": "/bundle",
        "_PYI_ARCHIVE_FILE": "app",
        "LANG": "C",
    }
    monkeypatch.setattr(os, "environ", inside | ({"LD_LIBRARY_PATH_ORIG": original} if original else {}))
    assert outside_environment() == {"LANG": "C"} | ({"LD_LIBRARY_PATH": original} if original else {})


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UserError, match=r"gone\.pdf is no longer there"):
        open_outside(tmp_path / "gone.pdf")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens files itself")
def test_a_system_with_no_opener_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="no program to open"):
        open_outside(tmp_path)
