"""Bringing a file of an older format up to date."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from simpleworld_desktop.errors import FileError
from simpleworld_desktop.store import checking
from simpleworld_desktop.store.connections import transaction
from simpleworld_desktop.store.faults import FAULTS, disk_cause


class Migration(NamedTuple):
    """`apply` speaks plain SQL, since the models describe only the newest format."""

    to_format: int
    apply: Callable[[sqlite3.Connection], object]
    may_lose_rows: tuple[str, ...] = ()  # Tables that it drops, renames or thins on purpose.


# In order, from format 2 on. One that has shipped never changes.
MIGRATIONS: tuple[Migration, ...] = ()


def newest_format() -> int:
    return MIGRATIONS[-1].to_format if MIGRATIONS else 1


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """All the way, in one transaction, or not at all."""
    failed = f"{path.name} could not be brought up to format {newest_format()}, and is as it was"
    # With foreign keys on, rebuilding a table would silently delete the rows that belong to it.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        with transaction(connection, "IMMEDIATE"):
            start = format_of(connection)
            for migration in MIGRATIONS:
                if migration.to_format > start and (lost := _apply(connection, migration)):
                    raise FileError(f"{failed}: rows of {lost} would be lost.")
            connection.execute("DELETE FROM step")  # Its records are of the old columns.
            connection.execute(f"PRAGMA user_version = {newest_format()}")
            checking.check_nothing_planted(connection, path)
            checking.check_tables(connection, path)
            checking.check_rows(connection, path)
    except FAULTS as error:
        raise FileError(f"{failed}: {disk_cause(error) or error}.") from error


def _apply(connection: sqlite3.Connection, migration: Migration) -> str:
    """The table that lost rows, if one did."""
    before = _counts(connection)
    last_ids = connection.execute("SELECT name, seq FROM sqlite_sequence").fetchall()
    # A migration may not commit, as executescript would.
    connection.set_authorizer(
        lambda action, *_: sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK
    )
    try:
        migration.apply(connection)
    finally:
        connection.set_authorizer(None)
    after = _counts(connection)
    for table, last_id in last_ids:  # A rebuilt table forgets the ids of its deleted rows.
        if table in after:
            keep_ids_used(connection, table, last_id)
    kept = (table for table in before if table not in migration.may_lose_rows)
    return next((table for table in kept if after.get(table, 0) < before[table]), "")


def keep_ids_used(connection: sqlite3.Connection, table: str, last_id: int) -> None:
    raised = connection.execute(
        "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (last_id, table)
    )
    if not raised.rowcount:
        connection.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, last_id))


def _counts(connection: sqlite3.Connection) -> dict[str, int]:
    listed = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    tables = (name for (name,) in listed if name.isidentifier() and not name.startswith("sqlite_"))
    return {table: connection.execute(f'SELECT count(*) FROM "{table}"').fetchone()[0] for table in tables}
