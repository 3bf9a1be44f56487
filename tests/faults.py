"""Real faults, for the tests of the campaign file."""

import contextlib
import shutil
import sqlite3
import sys

import pytest

from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.store.models import TRACKED, table_name
from tests.playing import journal_texts, play

posix_only = pytest.mark.skipif(
    sys.platform == "win32", reason="needs signals, rlimits, or deleting or replacing an open file"
)


@contextlib.contextmanager
def size_limit(limit):
    """The system refuses every write past this many bytes of any file."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def tamper(path, script, *values):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as file:
        file.execute(script, values) if values else file.executescript(script)


def rows(path):
    """All but the campaign's id, which a copy does not share."""
    with contextlib.closing(sqlite3.connect(path)) as file:
        found = {
            name: file.execute(f'SELECT * FROM "{name}"').fetchall() for name in map(table_name, TRACKED)
        }
    return found | {"cover": [row[2:] for row in found["cover"]]}


def notes_in(path):
    with open_campaign(path, writable=False) as campaign:
        return journal_texts(campaign)


def their_version(path, *lines):
    """A copy that went on elsewhere, as a sync client would bring it."""
    theirs = path.with_name("theirs.simpleworld")
    shutil.copy(path, theirs)
    with open_campaign(theirs) as campaign:
        play(campaign, *lines)
    return theirs


def swap(path, theirs, how):
    if how == "renamed over":
        theirs.replace(path)
    else:
        with path.open("r+b") as file:
            file.write(theirs.read_bytes())
            file.truncate()


def scramble_page_of(path, table):
    """Spoils one table, and leaves the rest readable."""
    with contextlib.closing(sqlite3.connect(path)) as file:
        (page,) = file.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,)).fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xa5" * 4096)
