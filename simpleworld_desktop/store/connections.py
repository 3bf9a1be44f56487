"""Connections to a campaign file, and whole files written from one."""

import contextlib
import os
import sqlite3
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import peewee

from simpleworld_desktop.errors import FileError
from simpleworld_desktop.store import checking
from simpleworld_desktop.store.faults import disk_cause

DRAFT_SUFFIX = ".part"


class Bound(peewee.SqliteDatabase):
    """peewee over a connection whose transactions and closing are ours."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__(":memory:")
        self._given = connection

    def _connect(self) -> Any:
        return self._given


def connect(target: Path | str, patience: float = 2) -> sqlite3.Connection:
    """To a file that exists, for reading until told otherwise; or to one of SQLite's nameless databases."""
    if isinstance(target, Path):
        # The default mode creates missing files, and mode=ro cannot roll back after a crash.
        # SQLite takes the host of a Windows share only as part of the path.
        address = target.as_uri().removeprefix("file://")
        address = f"file://{'' if address.startswith('/') else '//'}{address}?mode=rw"
        connection = sqlite3.connect(address, timeout=patience, isolation_level=None, uri=True)
        connection.execute("PRAGMA query_only = ON")
    else:
        connection = sqlite3.connect(target, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA trusted_schema = OFF")
    connection.execute("PRAGMA cell_size_check = ON")
    return connection


def allow_writes(connection: sqlite3.Connection) -> None:
    # Without spilling, the file is untouched until the commit. fullfsync is what macOS needs to mean it.
    for pragma in ("query_only = OFF", "synchronous = FULL", "fullfsync = ON", "cache_spill = OFF"):
        connection.execute(f"PRAGMA {pragma}")
    connection.execute("PRAGMA journal_mode = DELETE").fetchall()  # Another tool may have left it in WAL.


@contextlib.contextmanager
def transaction(connection: sqlite3.Connection, kind: str = "DEFERRED") -> Iterator[None]:
    connection.execute(f"BEGIN {kind}")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:  # SQLite rolls back by itself after some errors.
            with contextlib.suppress(sqlite3.Error):
                connection.execute("ROLLBACK")


def check_free(path: Path, replace: bool = False) -> None:
    if os.path.lexists(path) and not replace:
        raise FileError(f"{path.name} already exists, and a new campaign never replaces a file.")
    if os.path.lexists(journal := checking.journal_of(path)):  # SQLite would play it into the new file.
        raise FileError(f"{journal.name}, left by another campaign, is in the way; pick another name.")


def write_whole(source: sqlite3.Connection, path: Path, replace: bool = False) -> None:
    """The file appears complete, flushed and read back, or not at all."""
    draft = path.absolute().parent / f".{os.urandom(6).hex()}{DRAFT_SUFFIX}"
    try:
        check_free(path, replace)
        draft.touch(exist_ok=False)
        with contextlib.closing(connect(draft)) as target:
            for pragma in ("query_only = OFF", "journal_mode = OFF", "synchronous = OFF"):
                target.execute(f"PRAGMA {pragma}").fetchall()
            source.backup(target)
        with draft.open("r+b") as file:
            file.seek(18)
            file.write(b"\1\1")  # The header's word for a rollback journal, where the source was in WAL.
            file.flush()
            os.fsync(file.fileno())
        with contextlib.closing(connect(draft)) as target:
            checking.check_pages(target, path, with_indexes=False)
        move(draft, path, replace)
    except (OSError, sqlite3.Error) as error:
        raise FileError(f"Cannot make {path}: {disk_cause(error) or 'it did not read back'}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path, replace: bool = False) -> None:
    check_free(target, replace)
    if replace:
        source.replace(target)
    else:
        try:
            target.hardlink_to(source)  # Unlike a rename, this fails if a file has just appeared there.
        except OSError:
            check_free(target)
            source.rename(target)  # A memory stick has no links.
        else:
            source.unlink()
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # Not every disk can flush a folder.
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
