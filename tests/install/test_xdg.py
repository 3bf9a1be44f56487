import os
import subprocess
import sys

import pytest

from simpleworld_desktop.install.installer import install, uninstall
from simpleworld_desktop.install.xdg import XdgDesktop
from tests.xvfb import needs

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the Linux desktop")


@pytest.mark.parametrize("name", ["plain", "Zoë 城", '100% "odd" $HOME `id` back\\slash it\'s'])
def test_opening_a_campaign_starts_the_installed_copy(user_home, make_bundle, monkeypatch, name):
    needs("gio", "update-mime-database", "update-desktop-database", "desktop-file-validate")
    monkeypatch.setenv("XDG_DATA_HOME", str(user_home / name))
    bundle = make_bundle("1.0")
    bundle.launcher.write_text('#!/bin/sh\nprintf %s "$1"\n')
    desktop = XdgDesktop()
    install(bundle, desktop)
    campaign = user_home / "Ærø road.simpleworld"
    campaign.write_bytes(b"SQLite format 3\0" + bytes(100))
    variables = {key: os.environ[key] for key in ("HOME", "PATH", "XDG_DATA_HOME")}
    assert subprocess.check_output(["gio", "open", campaign], env=variables) == bytes(campaign)
    assert subprocess.check_output(["desktop-file-validate", desktop.menu_entry]) == b""


def test_a_command_of_the_same_name_is_not_ours_to_touch(desktop, make_bundle):
    desktop.command.parent.mkdir(parents=True)
    desktop.command.write_bytes(b"from pip")
    install(make_bundle("1.0"), desktop)
    uninstall(desktop)
    assert desktop.command.read_bytes() == b"from pip"


def test_a_file_type_added_since_by_another_program_stays_known(user_home, desktop, make_bundle):
    needs("update-mime-database")
    install(make_bundle("1.0"), desktop)
    mime = user_home / ".local/share/mime"
    ours = (mime / "packages/simpleworld.xml").read_text(encoding="utf-8")
    (mime / "packages/other.xml").write_text(ours.replace("simpleworld", "other"), encoding="utf-8")
    uninstall(desktop)
    known = (mime / "globs2").read_text(encoding="utf-8")
    assert "*.other" in known and "simpleworld" not in known
