"""SQLite's errors, sorted into the disk's, the file's and our own."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import peewee

from simpleworld_desktop.errors import FileError
from simpleworld_desktop.store.fields import BadValue

FAULTS = (sqlite3.Error, peewee.PeeweeException, BadValue)

_OF_THE_DISK = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk gave an error, and may be full or unplugged",
    sqlite3.SQLITE_NOLFS: "the disk takes no file so large",
    sqlite3.SQLITE_READONLY: "the file or its disk is read-only",
    sqlite3.SQLITE_PERM: "permission was denied",
    sqlite3.SQLITE_CANTOPEN: "its folder is full, read-only or gone",
    sqlite3.SQLITE_BUSY: "another program is holding it",
}


class Damaged(FileError):
    def __init__(self, path: Path, how: str = "part of it cannot be read") -> None:
        super().__init__(f"{path.name} is damaged: {how}.")


class Unreadable(FileError):
    """The disk's doing, so it may pass."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path.name} cannot be read: {cause}.")


class InUse(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path.name} is already open in another Simple World window or command.")


def _code(error: BaseException) -> int:
    while isinstance(error, peewee.PeeweeException):
        error = getattr(error, "orig", None) or Exception()
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def disk_cause(error: BaseException) -> str:
    """Empty if it is not the disk's doing."""
    if isinstance(error, OSError):
        reason = error.strerror or "the disk gave an error"
        return reason[0].lower() + reason[1:]
    return _OF_THE_DISK.get(_code(error), "")


def shows_damage(error: BaseException) -> bool:
    garbled = isinstance(error, BadValue) or str(error).startswith("Could not decode to UTF-8")
    return garbled or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@contextmanager
def examining(path: Path) -> Iterator[None]:
    """For a file that is not yet trusted: whatever is not the disk's fault is the file's."""
    try:
        yield
    # SQLite's own message may quote scrambled bytes, and a scrambled length may ask for all memory.
    except (*FAULTS, OSError, UnicodeDecodeError, MemoryError) as error:
        if cause := disk_cause(error):
            raise Unreadable(path, cause) from error
        raise Damaged(path) from error
