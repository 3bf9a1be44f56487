import errno
import itertools
import os
import subprocess
from pathlib import Path

import pytest

from simpleworld_desktop import install as commands
from simpleworld_desktop.errors import UserError
from simpleworld_desktop.install.bundle import Bundle
from simpleworld_desktop.install.installer import install, installed_version, is_newer, uninstall


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def version_that_starts(desktop):
    """Follow the launcher to its libraries, as a start would."""
    folder = desktop.folder / desktop.program.read_bytes().rpartition(b"\0")[2].decode()
    bundle = Bundle.read(folder)
    assert (folder / "Qt/lib/core").read_text(encoding="utf-8") == f"library {bundle.version}"
    assert bundle.icon.exists()
    return bundle.version


class Killed(BaseException):
    pass


def fail_from(patch, step, error, *functions):
    """Make these functions fail from their `step`th call on."""
    calls = itertools.count()

    def failing(real):
        def call(*arguments, **options):
            if next(calls) >= step:
                raise error
            return real(*arguments, **options)

        return call

    for name in functions:
        patch.setattr(os, name, failing(getattr(os, name)))


def test_uninstall_leaves_the_home_as_it_was(user_home, desktop, make_bundle):
    assert str(desktop.folder) in install(make_bundle("1.0"), desktop)
    assert version_that_starts(desktop) == installed_version(desktop) == "1.0"
    assert all(entry.exists() for entry in desktop.entries)
    uninstall(desktop)
    assert everything(user_home) == {}


def test_a_campaign_saved_among_the_programs_files_outlives_upgrade_and_uninstall(desktop, make_bundle):
    install(make_bundle("1.0"), desktop)
    campaigns = [desktop.folder / "a.simpleworld", desktop.folder / "app-1.0/Qt/b.simpleworld"]
    for campaign in campaigns:
        campaign.write_bytes(b"mine")
    install(make_bundle("1.1"), desktop)
    uninstall(desktop)
    assert {path for path in desktop.folder.rglob("*") if path.is_file()} == set(campaigns)


def test_an_upgrade_replaces_the_older_copy(desktop, make_bundle):
    install(make_bundle("1.0"), desktop)
    assert "1.1 is installed in place of 1.0" in install(make_bundle("1.1"), desktop)
    assert version_that_starts(desktop) == "1.1"
    assert not (desktop.folder / "app-1.0").exists()


def test_installing_again_mends_a_damaged_copy(desktop, make_bundle):
    bundle = make_bundle("1.0")
    install(bundle, desktop)
    (desktop.folder / "app-1.0/Qt/lib/core").write_bytes(b"")
    install(bundle, desktop)
    assert version_that_starts(desktop) == "1.0"


def test_the_installed_copy_only_puts_its_menu_entry_back(desktop, make_bundle):
    install(make_bundle("1.0"), desktop)
    desktop.menu_entry.unlink()
    assert "already installed" in install(Bundle.read(desktop.folder / "app-1.0"), desktop)
    assert desktop.menu_entry.exists()


def test_an_upgrade_killed_at_any_step_leaves_a_working_copy_and_no_litter(user_home, desktop, make_bundle):
    old, new = make_bundle("1.0"), make_bundle("1.1")
    survivors = set()
    for step in itertools.count():
        install(old, desktop)
        with pytest.MonkeyPatch.context() as patch:
            fail_from(patch, step, Killed, "replace", "unlink")
            try:
                install(new, desktop)
                break
            except Killed:
                pass
        survivors.add(version_that_starts(desktop))
        uninstall(desktop)
        assert everything(user_home) == {}
    assert survivors == {"1.0", "1.1"}


@pytest.mark.parametrize("step", range(5))
def test_a_full_disk_is_named_and_the_space_given_back(user_home, desktop, make_bundle, step):
    old, new = make_bundle("1.0"), make_bundle("1.1")
    for bundle in (old, new):
        before = everything(user_home)
        with pytest.MonkeyPatch.context() as patch:
            fail_from(patch, step, OSError(errno.ENOSPC, "No space left on device"), "fsync")
            with pytest.raises(UserError, match=r"disk .* is full"):
                install(bundle, desktop)
        assert everything(user_home).keys() == before.keys()
        assert not before or version_that_starts(desktop) == "1.0"
        install(old, desktop)


def test_a_read_only_target_is_named(desktop, make_bundle, monkeypatch):
    bundle = make_bundle("1.0")
    fail_from(monkeypatch, 0, OSError(errno.EROFS, "Read-only file system", str(desktop.folder)), "mkdir")
    with pytest.raises(UserError, match="is read-only"):
        install(bundle, desktop)


def test_a_file_where_the_folder_should_go_is_left_alone(desktop, make_bundle):
    desktop.folder.parent.mkdir(parents=True)
    desktop.folder.write_bytes(b"mine")
    with pytest.raises(UserError, match="in the way"):
        install(make_bundle("1.0"), desktop)
    assert desktop.folder.read_bytes() == b"mine"


def test_a_running_copy_is_neither_replaced_nor_removed(user_home, desktop, make_bundle):
    install(make_bundle("1.0"), desktop)
    before = everything(user_home)
    with subprocess.Popen([desktop.program], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as running:
        with pytest.raises(UserError, match="is running"):
            install(make_bundle("1.1"), desktop)
        with pytest.raises(UserError, match="is running"):
            uninstall(desktop)
        running.communicate(b"exit\n")
    assert everything(user_home) == before


@pytest.mark.parametrize("content", ["", "[1]", '{"files": ["../mine"]}'])
def test_a_damaged_record_removes_nothing(desktop, make_bundle, content):
    install(make_bundle("1.0"), desktop)
    mine = desktop.folder.with_name("mine")
    mine.touch()
    Path(desktop.folder, "installed.json").write_text(content)
    with pytest.raises(UserError, match="damaged"):
        uninstall(desktop)
    assert mine.exists() and version_that_starts(desktop) == "1.0"


def test_uninstalling_nothing_says_so(desktop):
    with pytest.raises(UserError, match="not installed"):
        uninstall(desktop)


@pytest.mark.parametrize("command", [commands.install, commands.uninstall])
def test_only_the_built_file_installs(command):
    with pytest.raises(UserError, match="Only the built file"):
        command()


def test_versions_compare_as_numbers():
    assert is_newer("0.10.0", than="0.9.3")
    assert not is_newer("0.9.3", than="0.9.3")
