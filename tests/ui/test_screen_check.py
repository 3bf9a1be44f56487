import sys

import pytest

from simpleworld_desktop.errors import UserError
from simpleworld_desktop.install import system_libraries
from simpleworld_desktop.ui.screen_check import require_screen
from tests.xvfb import virtual_screen

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a screen")


@pytest.fixture(autouse=True)
def no_screen(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"):
        monkeypatch.delenv(name, raising=False)


def test_no_screen_is_named_unless_none_is_needed(monkeypatch):
    with pytest.raises(UserError, match="DISPLAY is not set"):
        require_screen()
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb;offscreen")
    require_screen()


def test_a_display_that_does_not_answer_is_named(monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")
    with pytest.raises(UserError, match=r"nonsense does not answer|apt install"):
        require_screen()


def test_x11_serves_when_wayland_is_gone(monkeypatch, tmp_path):
    monkeypatch.setenv("WAYLAND_DISPLAY", str(tmp_path / "wayland-0"))
    with pytest.raises(UserError, match="wayland-0 does not exist"):
        require_screen()
    with virtual_screen() as display:
        monkeypatch.setenv("DISPLAY", display)
        require_screen()


def test_only_the_missing_packages_are_named(monkeypatch):
    with virtual_screen() as display:
        monkeypatch.setenv("DISPLAY", display)
        monkeypatch.setitem(system_libraries.X11, "libxcb-absent.so.4", "libxcb-absent4")
        with pytest.raises(UserError, match=r"sudo apt install libxcb-absent4$"):
            require_screen()
