"""A checked copy of a campaign in memory.

Readers use one, so that they see one moment and hold no lock. A writer keeps one up to date, so that all
it has confirmed outlives the file; backups and copies are written from it.
"""

import contextlib
import itertools
import os
import sqlite3
from pathlib import Path

from simpleworld_desktop.store import checking, migrations
from simpleworld_desktop.store.connections import connect, transaction, write_whole
from simpleworld_desktop.store.faults import examining
from simpleworld_desktop.store.history import Changes, RowKey, Values
from simpleworld_desktop.store.hold import Hold
from simpleworld_desktop.store.models import TRACKED, column_names, table_name

_MOST_IN_MEMORY = 200_000_000  # Bytes. A larger one goes to a nameless temporary file.
_BATCH = 30  # Rows.
_READER_PATIENCE = 10  # Seconds. A writer that never pauses leaves few gaps.


def check_start(connection: sqlite3.Connection, path: Path) -> int:
    """What is checked before anything is read from a table. Returns the file's format."""
    version = migrations.format_of(connection)
    checking.check_format(version, path, migrations.newest_format())
    checking.check_nothing_planted(connection, path)
    if version == migrations.newest_format():
        checking.check_tables(connection, path)
    return version


def _copy_of(source: sqlite3.Connection) -> sqlite3.Connection:
    with transaction(source):  # The backup API would wait for ever on a busy file; this gives up.
        pages, size = (source.execute(f"PRAGMA page_{what}").fetchone()[0] for what in ("count", "size"))
        copy = connect(":memory:" if pages * size <= _MOST_IN_MEMORY else "")
        try:
            source.backup(copy)
        except BaseException:
            copy.close()
            raise
    return copy


class Spare:
    def __init__(self, source: sqlite3.Connection, path: Path, migrated: bool = True) -> None:
        self._noted: dict[RowKey, Values | None] = {}
        with examining(path):
            self._connection = copy = _copy_of(source)
            try:
                current = check_start(copy, path) == migrations.newest_format()
                checking.check_pages(copy, path)
                if current:
                    checking.check_rows(copy, path)
                elif migrated:
                    migrations.migrate(copy, path)
                copy.execute("PRAGMA query_only = ON")
            except BaseException:
                copy.close()
                raise

    @classmethod
    def read(cls, path: Path) -> "Spare":
        """Of a file whose header has been checked."""
        with examining(path), contextlib.closing(connect(path, _READER_PATIENCE)) as source:
            return cls(source, path)

    @classmethod
    def examine(cls, path: Path) -> "Spare":
        """Of any file at all."""
        with examining(path):
            checking.check_path(path)
            path = path.resolve()
            hold = Hold(path, lock=False)
            try:
                checking.check_header(hold.header(), path, migrations.newest_format())
            finally:
                hold.release()
        return cls.read(path)

    def note(self, changes: Changes) -> None:
        """Costs a step next to nothing: the rows are put in by the batch, or when the copy is wanted."""
        for key, (_, after) in changes.items():
            self._noted[key] = after
        if len(self._noted) > _BATCH:
            self._catch_up()

    @property
    def connection(self) -> sqlite3.Connection:
        self._catch_up()
        return self._connection

    def _catch_up(self) -> None:
        if self._noted:
            self._connection.execute("PRAGMA query_only = OFF")
            with transaction(self._connection):
                self._connection.execute("DELETE FROM step")
                for (table, row_id), values in self._noted.items():
                    self._put(table, row_id, values)
            self._connection.execute("PRAGMA query_only = ON")
            self._noted = {}

    def _put(self, table: str, row_id: int, values: Values | None) -> None:
        if values is None:
            self._connection.execute(f'DELETE FROM "{table}" WHERE id = ?', (row_id,))
            migrations.keep_ids_used(self._connection, table, row_id)
        else:
            names, marks = ", ".join(f'"{column}"' for column in values), ", ".join("?" * len(values))
            self._connection.execute(f'REPLACE INTO "{table}" ({names}) VALUES ({marks})', [*values.values()])

    def matches(self, other: sqlite3.Connection) -> bool:
        """Whether the other holds the very same campaign."""
        with transaction(other):
            for model in TRACKED:
                names = ", ".join(f'"{column}"' for column in column_names(model))
                sql = f'SELECT {names} FROM "{table_name(model)}" ORDER BY id'
                with (
                    contextlib.closing(self.connection.execute(sql)) as ours,
                    contextlib.closing(other.execute(sql)) as theirs,
                ):
                    if any(left != right for left, right in itertools.zip_longest(ours, theirs)):
                        return False
        return True

    def save_copy(self, path: Path, replace: bool = False) -> None:
        """A campaign of its own, with no undo history and no trace of deleted words."""
        with contextlib.closing(_copy_of(self.connection)) as copy:
            copy.execute("DELETE FROM step")
            copy.execute("UPDATE cover SET uid = ?", (new_uid(),))
            copy.execute("PRAGMA temp_store = MEMORY")  # The disk may be the very thing that is full.
            copy.execute("VACUUM")
            write_whole(copy, path, replace)

    def close(self) -> None:
        self._connection.close()


def new_uid() -> str:
    return os.urandom(16).hex()
