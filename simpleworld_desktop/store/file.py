"""One open campaign file, and the one door for writes to it."""

import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
import peewee

from simpleworld_desktop.errors import FileError, NotSaved
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.store import checking
from simpleworld_desktop.store.history import History
from simpleworld_desktop.store.models import TRACKED, Cover, Session, Step, database

_PRAGMAS = {"trusted_schema": 0, "foreign_keys": 1, "query_only": 1}


def _connect(path: Path) -> peewee.SqliteDatabase:
    # mode=rw, or a wrong path would make an empty file.
    return peewee.SqliteDatabase(f"{path.as_uri()}?mode=rw", uri=True, timeout=2, pragmas=_PRAGMAS)


def create(path: Path, name: str, game: Game) -> None:
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        raise FileError(f"{path.name} already exists, and a new campaign never replaces a file.") from None
    except OSError as error:
        raise FileError(f"Cannot make {path}: {error.strerror}.") from error
    new = _connect(path.resolve())
    database.initialize(new)
    new.pragma("query_only", 0)
    with new.atomic():
        new.pragma("application_id", checking.APPLICATION_ID)
        new.pragma("user_version", checking.FORMAT)
        new.create_tables([*TRACKED, Step])
        Cover.create(uid=uuid.uuid4().hex, name=name, game=game)
        Session.create(number=1)
    new.close()


class CampaignFile:
    def __init__(self, path: Path, on_row: Callable[[str, int], None], writable: bool) -> None:
        checking.check_path(path)
        self.path = path.resolve()
        self.writable = writable
        self._on_row = on_row
        self._ready = False
        self._database = _connect(self.path)
        try:
            with self.reading():
                self._connection: sqlite3.Connection = self._database.connection()
                checking.check_identity(self._connection, self.path)
        except BaseException:
            self.close()
            raise
        self.history = History(self._connection, on_row)

    @contextmanager
    def reading(self) -> Iterator[None]:
        if database.obj is not self._database:  # peewee's binding is process-wide.
            database.initialize(self._database)
        try:
            yield
        except (peewee.IntegrityError, sqlite3.IntegrityError):
            raise
        except (peewee.DatabaseError, sqlite3.DatabaseError, msgspec.DecodeError) as error:
            if "not a database" in str(error):
                raise FileError(f"{self.path.name} is not a Simple World campaign.") from error
            raise FileError(f"{self.path.name} cannot be read: {error}.") from error

    def get_ready(self) -> None:
        """The work that must come before the first write, and need not come before the first paint."""
        if self._ready or not self.writable:
            return
        with self.reading():
            checking.check_soundness(self._connection, self.path)
            self._connection.execute("PRAGMA query_only = 0")
            self._connection.execute("PRAGMA synchronous = FULL")
            self.history.watch()
        self._ready = True

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction, with every row it touches tracked."""
        if not self.writable:
            raise NotSaved(f"{self.path.name} is open for reading only.")
        self.get_ready()
        changes = self.history.changes = {}
        try:
            with self.reading(), self._database.atomic("IMMEDIATE"):
                yield
        except BaseException:
            self.history.end_run()
            for table, row_id in changes:  # Views read during the step are now wrong.
                self._on_row(table, row_id)
            raise
        finally:
            self.history.changes = None

    def close(self) -> None:
        self._database.close()
