"""Backups as the MC sees them, and bringing one back."""

import contextlib
import os
import time
from pathlib import Path

from simpleworld_desktop.campaign import files
from simpleworld_desktop.store import backups
from simpleworld_desktop.store.backups import Backup, Occasion, Shelf
from simpleworld_desktop.store.spare import Spare

OCCASIONS: dict[Occasion, str] = {
    "open": "On opening",
    "end": "At the session's end",
    "close": "On closing",
    "migration": "Before updating its format",
}


def date_of(backup: Backup) -> str:
    return time.strftime("%d %B %Y, %H:%M", time.localtime(backup.at)).lstrip("0")


def session_of(backup: Backup) -> str:
    return f"Session {backup.session}" if backup.session else "Before the first session"


def described(backup: Backup) -> str:
    return f"{date_of(backup)} ({session_of(backup).lower()})"


def newest_good(path: Path) -> tuple[Shelf, Backup] | None:
    """For a file that is gone or would not open."""
    shelf = backups.shelf_of(path)
    backup = backups.newest_good(shelf) if shelf else None
    return (shelf, backup) if shelf and backup else None


def restore(shelf: Shelf, backup: Backup) -> Path:
    """As a new file, beside the campaign's own if that folder is there and takes it."""
    folder = shelf.path.parent
    beside = folder.is_absolute() and os.access(folder, os.W_OK)
    day = time.strftime("%Y-%m-%d", time.localtime(backup.at))
    name = f"{(shelf.path.stem or shelf.name)[:100]} (restored from {day})"
    path = files.with_folder(files.free_path(name, folder if beside else None))
    with contextlib.closing(Spare.examine(backup.path)) as spare:
        spare.save_copy(path)
    return path
