"""Telling a campaign from any other file, without writing to it."""

import sqlite3
from pathlib import Path

from simpleworld_desktop.errors import FileError

APPLICATION_ID = int.from_bytes(b"SmpW")
FORMAT = 1


def check_path(path: Path) -> None:
    if not path.exists():
        raise FileError(f"There is no file at {path}.")
    if not path.is_file():
        raise FileError(f"{path.name} is a folder or a device, not a campaign file.")
    if path.stat().st_size == 0:
        raise FileError(f"{path.name} is empty, so it holds no campaign.")


def check_identity(connection: sqlite3.Connection, path: Path) -> None:
    """Quick enough to do before the first paint."""
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise FileError(f"{path.name} is not a Simple World campaign.")
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT:
        raise FileError(
            f"{path.name} was saved by a newer Simple World (format {version}); update to open it."
        )
    # We store none, and a planted trigger would run even with trusted_schema off.
    if connection.execute("SELECT 1 FROM sqlite_master WHERE type IN ('trigger', 'view')").fetchone():
        raise FileError(f"{path.name} holds triggers or views, which no campaign does, so it was not opened.")


def check_soundness(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise FileError(f"{path.name} is damaged.")
