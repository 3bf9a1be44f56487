"""Backups in the user's data folder: making, thinning and finding them.

A folder is named after a campaign's id and its path. So two campaigns never share one, even if one began
as a copy of the other, and a file too damaged to tell its id is still known by where it lies.
"""

import contextlib
import hashlib
import os
import re
import sqlite3
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, cast

import msgspec

from simpleworld_desktop import paths
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.store.connections import DRAFT_SUFFIX, write_whole
from simpleworld_desktop.store.faults import disk_cause
from simpleworld_desktop.store.hold import Stamp
from simpleworld_desktop.store.spare import Spare

Occasion = Literal["open", "end", "close", "migration"]

ALWAYS_KEPT = 10
_HOUR, _DAY = 3600, 86400
# Up to this age, one backup is kept for each span of this length.
_SPANS = ((_DAY, _HOUR), (14 * _DAY, _DAY), (91 * _DAY, 7 * _DAY), (float("inf"), 30 * _DAY))
_ABOUT = "campaign.json"
_NAME = re.compile(
    r"(\d{1,9})-(\d{1,10})-session(\d{1,9})-(open|end|close|migration)-([0-9a-f]+)\.simpleworld"
)


class Backup(NamedTuple):
    number: int  # Counts up, whatever the clock does and wherever the campaign goes.
    at: int
    session: int  # How many had started.
    occasion: Occasion
    mark: str  # Of the file's state, to tell whether it has changed since.
    path: Path


class _About(msgspec.Struct):
    name: str
    path: bytes  # A path need not be valid Unicode.


class Shelf(NamedTuple):
    """One campaign's backups, newest first."""

    name: str
    path: Path  # Where the campaign was.
    uid: str
    backups: tuple[Backup, ...]


def folder() -> Path:
    return paths.data_dir() / "backups"


def holds(path: Path) -> bool:
    return path.parent.parent == folder().resolve()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _listed(place: Path) -> list[Backup]:
    found = []
    with contextlib.suppress(OSError):
        for path in place.iterdir():
            if name := _NAME.fullmatch(path.name):
                number, at, session = map(int, name.groups()[:3])
                found.append(Backup(number, at, session, cast("Occasion", name[4]), name[5], path))
    return sorted(found, reverse=True)


def make(spare: Spare, path: Path, stamp: Stamp, occasion: Occasion) -> None:
    """Unless the newest is of this very state. Only a backup that has been read back gets a backup's name."""
    uid, name, session = _describe(spare.connection, path)
    place = folder() / f"{uid}-{_digest(os.fsencode(path))}"
    mark, earlier = _digest(repr(stamp[1:]).encode()), _listed(place)
    if earlier and earlier[0].mark == mark and occasion != "migration":
        return
    now = int(time.time())
    try:
        number = 1 + max((each.number for at in folder().glob(f"{uid}-*") for each in _listed(at)), default=0)
        folder().mkdir(0o700, parents=True, exist_ok=True)
        place.mkdir(exist_ok=True)
        about = place / f"about{DRAFT_SUFFIX}"
        about.write_bytes(msgspec.json.encode(_About(name, os.fsencode(path))))
        about.replace(place / _ABOUT)
    except OSError as error:
        raise FileError(f"Cannot write in {folder()}: {disk_cause(error)}.") from error
    write_whole(spare.connection, place / f"{number:05}-{now}-session{session}-{occasion}-{mark}.simpleworld")
    with contextlib.suppress(OSError):
        for extra in [*(each.path for each in thinned_out(_listed(place), now)), *_left_drafts(place, now)]:
            extra.unlink()


def _describe(connection: sqlite3.Connection, path: Path) -> tuple[str, str, int]:
    uid, name = "", path.stem.encode(errors="replace").decode()
    session = 0
    with contextlib.suppress(sqlite3.OperationalError, TypeError):  # An old format may lack these columns.
        uid, name = map(str, connection.execute("SELECT uid, name FROM cover").fetchone())
        started = "SELECT count(*) FROM session WHERE started_at IS NOT NULL"
        session = connection.execute(started).fetchone()[0]
    # The id comes from the file, and is about to be part of a path.
    return uid if re.fullmatch("[0-9a-f]{32}", uid) else _digest(uid.encode()), name, session


def _left_drafts(place: Path, now: int) -> list[Path]:
    return [draft for draft in place.glob(f".*{DRAFT_SUFFIX}") if draft.stat().st_mtime < now - _HOUR]


def thinned_out(backups: Sequence[Backup], now: int) -> Iterator[Backup]:
    """Those that may go, of a list that has the newest first."""
    seen = set()
    for place, backup in enumerate(backups):
        span = next(span for age, span in _SPANS if now - backup.at < age)
        slot = (span, backup.at // span)
        if slot in seen and place >= ALWAYS_KEPT and backup.occasion != "migration":
            yield backup
        seen.add(slot)


def _shelf(place: Path) -> Shelf:
    try:
        about = msgspec.json.decode((place / _ABOUT).read_bytes(), type=_About)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        about = _About("A campaign", b"")
    return Shelf(about.name, Path(os.fsdecode(about.path)), place.name.split("-")[0], tuple(_listed(place)))


def shelves() -> list[Shelf]:
    """Latest first. A campaign that was moved or renamed keeps its earlier backups."""
    try:
        found = [shelf for shelf in map(_shelf, folder().iterdir()) if shelf.backups]
    except OSError:
        return []
    joined: list[Shelf] = []
    for shelf in sorted(found, key=lambda each: (each.backups[0].at, each.backups[0].number), reverse=True):
        twin = next((at for at, each in enumerate(joined) if each.uid == shelf.uid), None)
        if twin is None or (os.path.lexists(shelf.path) and os.path.lexists(joined[twin].path)):
            joined.append(shelf)
        else:
            backups = sorted((*joined[twin].backups, *shelf.backups), reverse=True)
            present = shelf if os.path.lexists(shelf.path) else joined[twin]
            joined[twin] = present._replace(backups=tuple(backups))
    return joined


def shelf_of(path: Path, uid: str = "") -> Shelf | None:
    """For a file that cannot be opened, the id is looked for among its first bytes."""
    everything, start = shelves(), uid.encode()
    with contextlib.suppress(OSError, ValueError, RuntimeError):
        path = path.resolve()
        if not uid and path.is_file():
            with path.open("rb") as file:
                start = file.read(1_000_000)
    same_id = [shelf for shelf in everything if shelf.uid.encode(errors="replace") in start]
    same_place = [shelf for shelf in everything if shelf.path == path]
    both = [shelf for shelf in same_id if shelf.path == path]
    moved = [shelf for shelf in same_id if not os.path.lexists(shelf.path)]
    return next(iter(both or moved or ([] if uid else same_place or same_id)), None)


def newest_good(shelf: Shelf) -> Backup | None:
    """A backup was sound when it was made, but a disk can spoil it since."""
    for backup in shelf.backups:
        with contextlib.suppress(FileError):
            Spare.examine(backup.path).close()
            return backup
    return None
