"""Putting a campaign on the desk: a new one, a file, or the example."""

import itertools
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from simpleworld_desktop import paths
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.files import create_campaign, open_campaign
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.ui import dialogs
from simpleworld_desktop.ui.desk import Desk

MOST_RECENT = 8


def remember(desk: Desk, path: Path) -> None:
    others = (other for other in desk.settings.recent if other != str(path))
    desk.settings.recent = [str(path), *others][:MOST_RECENT]
    desk.settings.save()


def _put(desk: Desk, get: Callable[[], Campaign]) -> bool:
    """What is open stays open if the other cannot be had."""
    got = desk.attempt(get)
    if got:
        remember(desk, got.value.path)
        desk.put(got.value)
    return bool(got)


def open_file(desk: Desk, path: Path) -> bool:
    if desk.is_open and desk.campaign.path == path.resolve():
        desk.close_page()
        return True
    return _put(desk, lambda: open_campaign(path))


def choose_file(desk: Desk) -> None:
    folder = Path(desk.settings.recent[0]).parent if desk.settings.recent else paths.campaigns_dir()
    if path := dialogs.ask_open(QApplication.activeWindow(), "Open a campaign", dialogs.CAMPAIGNS, folder):
        open_file(desk, path)


def free_path(name: str, folder: Path | None = None) -> Path:
    stem, folder = paths.legal_name(name) or "Campaign", folder or paths.campaigns_dir()
    names = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    return next(path for each in names if not (path := folder / f"{each}{paths.CAMPAIGN_SUFFIX}").exists())


def _with_folder(path: Path) -> Path:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make the folder {path.parent}: {error.strerror}.") from error
    return path


def start_new(desk: Desk, name: str, game: Game, folder: Path | None = None) -> bool:
    return _put(desk, lambda: create_campaign(_with_folder(free_path(name, folder)), game, name))


def open_example(desk: Desk) -> bool:
    from simpleworld_desktop.entry import example

    return _put(desk, lambda: example.create_example(_with_folder(free_path(f"{example.NAME} (example)"))))
