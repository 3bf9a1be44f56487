import subprocess
import sys

import pytest

from simpleworld_desktop.install.installer import install, uninstall

if sys.platform == "win32":
    import winreg

    def value(key, name=""):
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return winreg.QueryValueEx(opened, name)[0]

    def test_the_file_type_and_the_list_of_apps_lead_to_the_installed_copy(
        desktop, make_bundle, software_key
    ):
        install(make_bundle("1.0"), desktop)
        kind = value(rf"{software_key}\Classes\.simpleworld")
        app = rf"{software_key}\Microsoft\Windows\CurrentVersion\Uninstall\SimpleWorld"
        assert value(rf"{software_key}\Classes\{kind}\shell\open\command") == f'"{desktop.program}" "%1"'
        assert value(app, "UninstallString") == f'"{desktop.program}" uninstall'
        assert value(app, "DisplayVersion") == "1.0"
        assert "Zoë 城 home".encode("utf-16-le") in desktop.menu_entry.read_bytes()
        uninstall(desktop)
        for key in (app, rf"{software_key}\Classes\{kind}", rf"{software_key}\Classes\.simpleworld"):
            with pytest.raises(FileNotFoundError):
                winreg.OpenKey(winreg.HKEY_CURRENT_USER, key)

    def test_a_suffix_that_another_program_took_over_stays_with_it(desktop, make_bundle, software_key):
        install(make_bundle("1.0"), desktop)
        suffix = rf"{software_key}\Classes\.simpleworld"
        winreg.SetValue(winreg.HKEY_CURRENT_USER, suffix, winreg.REG_SZ, "Other.Program")
        uninstall(desktop)
        assert value(suffix) == "Other.Program"

    def test_a_file_in_use_is_moved_out_of_the_way(desktop, make_bundle):
        install(make_bundle("1.0"), desktop)
        with subprocess.Popen([desktop.program], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as running:
            desktop.discard([desktop.program])
            assert not desktop.program.exists()
            running.communicate(b"exit\n")
