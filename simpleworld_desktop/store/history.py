"""Undo and redo. Temporary triggers report each row before and after, so no feature writes undo code."""

import sqlite3
from collections.abc import Callable

import msgspec

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.store.checking import has_essentials, has_lawful_game
from simpleworld_desktop.store.fields import BadValue
from simpleworld_desktop.store.models import TRACKED, column_names, fields_of, table_name

MOST_STEPS = 2000
_LONGEST_NAME = 200

Values = dict[str, int | str | None]
RowKey = tuple[str, int]
# Each row as it was and as it is; None where it does not exist.
Changes = dict[RowKey, tuple[Values | None, Values | None]]

_COLUMNS = {table_name(model): column_names(model) for model in TRACKED}
_FIELDS = {table_name(model): fields_of(model) for model in TRACKED}
DAMAGED_STEP = "That step of the undo history is damaged, so nothing was changed."
_STORED = msgspec.json.Decoder(list[tuple[str, int, Values | None, Values | None]])


class History:
    def __init__(self, connection: sqlite3.Connection, on_row: Callable[[str, int], None]) -> None:
        self._connection, self._sql = connection, connection.execute
        self._on_row = on_row
        self._run: object = None
        self.changes: Changes | None = None  # None outside a step.
        connection.create_function("track", 4, self._track)

    def watch(self) -> None:
        for table, columns in _COLUMNS.items():
            old, new = (
                "json_object({})".format(", ".join(f"'{column}', {side}.\"{column}\"" for column in columns))
                for side in ("OLD", "NEW")
            )
            events = {"INSERT": f"NEW.id, NULL, {new}", "UPDATE": f"OLD.id, {old}, {new}"}
            for event, arguments in (events | {"DELETE": f"OLD.id, {old}, NULL"}).items():
                self._sql(
                    f'CREATE TEMP TRIGGER IF NOT EXISTS "{table}_{event}" AFTER {event} ON main."{table}" '
                    "BEGIN SELECT RAISE(ABORT, 'write outside a step') "
                    f"WHERE NOT track('{table}', {arguments}); END"
                )

    def _track(self, table: str, row_id: int, before: str | None, after: str | None) -> bool:
        if self.changes is None:
            return False
        earlier = self.changes.get((table, row_id))
        first = earlier[0] if earlier else msgspec.json.decode(before or "null")
        self.changes[table, row_id] = (first, msgspec.json.decode(after or "null"))
        self._on_row(table, row_id)
        return True

    def record(self, name: str, run: object = None) -> None:
        """Stores the step. Steps in a row with the same `run`, such as typing, become one."""
        changes = _differing(self.changes or {})
        if not changes:
            return
        self._sql("DELETE FROM step WHERE undone = 1")
        if run is not None and run == self._run and (last := self._next(undone=False)):
            earlier = self._stored(last)
            joined = {key: (earlier.get(key, pair)[0], pair[1]) for key, pair in changes.items()}
            changes = _differing(earlier | joined)
            self._sql("DELETE FROM step WHERE id = ?", (last,))
        self._run = run if changes else None
        if changes:
            stored = msgspec.json.encode([(*key, *pair) for key, pair in changes.items()]).decode()
            self._sql("INSERT INTO step (name, undone, changes) VALUES (?, 0, ?)", (name, stored))
            oldest_kept = "SELECT id FROM step WHERE undone = 0 ORDER BY id DESC LIMIT 1 OFFSET ?"
            self._sql(f"DELETE FROM step WHERE id < ({oldest_kept})", (MOST_STEPS - 1,))

    def clear(self) -> None:
        self._sql("DELETE FROM step")
        self.end_run()

    def end_run(self) -> None:
        self._run = None

    def next_name(self, undone: bool) -> str:
        """The name of the step that undo would take back, or that redo would do again."""
        row = self._sql("SELECT name FROM step WHERE id = ?", (self._next(undone),)).fetchone()
        return str(row[0])[:_LONGEST_NAME] if row else ""

    def travel(self, redo: bool) -> str:
        step = self._next(undone=redo)
        if step is None:
            raise Refusal(f"There is nothing to {'redo' if redo else 'undo'}.")
        name = self.next_name(undone=redo)
        changes = self._stored(step)
        moves = [(key, pair[not redo], pair[redo]) for key, pair in changes.items()]
        self._sql("PRAGMA defer_foreign_keys = ON")
        try:
            # Deletions go last, so that no cascade reaches a row that is about to be pointed elsewhere.
            for (table, row_id), now, wanted in sorted(moves, key=lambda move: move[2] is None):
                self._restore(table, row_id, now, wanted)
            self.check_changes()
        except (BadValue, OverflowError) as error:
            raise Refusal(DAMAGED_STEP) from error
        if any(table in ("cover", "session") for table, _ in changes) and not (
            has_essentials(self._connection) and has_lawful_game(self._connection)
        ):
            raise Refusal(DAMAGED_STEP)
        self._sql("UPDATE step SET undone = ? WHERE id = ?", (not redo, step))
        self.end_run()
        return name

    def check_changes(self) -> None:
        """Nothing is saved that the next opening would call damage."""
        for (table, _), (before, after) in (self.changes or {}).items():
            fields = _FIELDS[table]
            for column, value in (after or {}).items():
                if before is None or before[column] != value:
                    fields[column].python_value(value)

    def _restore(self, table: str, row_id: int, now: Values | None, wanted: Values | None) -> None:
        if wanted is None:
            self._sql(f'DELETE FROM "{table}" WHERE id = ?', (row_id,))
            return
        names = ", ".join(f'"{column}"' for column in _COLUMNS[table])
        marks = ", ".join("?" * len(wanted))
        values = [wanted[column] for column in _COLUMNS[table]]
        if now is None:
            self._sql(f'INSERT INTO "{table}" ({names}) VALUES ({marks})', values)
        else:
            self._sql(f'UPDATE "{table}" SET ({names}) = ({marks}) WHERE id = ?', (*values, row_id))

    def _next(self, undone: bool) -> int | None:
        pick = "min" if undone else "max"
        step: int | None = self._sql(f"SELECT {pick}(id) FROM step WHERE undone = ?", (undone,)).fetchone()[0]
        return step

    def _stored(self, step: int) -> Changes:
        """Files get passed around, so a record may name only our own tables and columns."""
        damaged = Refusal(DAMAGED_STEP)
        try:
            rows = _STORED.decode(self._sql("SELECT changes FROM step WHERE id = ?", (step,)).fetchone()[0])
        except (msgspec.DecodeError, TypeError, ValueError) as error:
            raise damaged from error
        for table, row_id, *sides in rows:
            if table not in _COLUMNS or any(
                side.keys() != set(_COLUMNS[table]) or side["id"] != row_id
                for side in sides
                if side is not None
            ):
                raise damaged
        return {(table, row_id): (before, after) for table, row_id, before, after in rows}


def _differing(changes: Changes) -> Changes:
    return {key: (before, after) for key, (before, after) in changes.items() if before != after}
