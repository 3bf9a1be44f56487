"""An open campaign, and the decorators that make plain functions its operations and views."""

import functools
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Protocol, Self, TypeVar

from simpleworld_desktop.errors import FileError, Refusal
from simpleworld_desktop.store.file import CampaignFile
from simpleworld_desktop.store.history import DAMAGED_STEP, Values
from simpleworld_desktop.store.models import Row, table_name

P = ParamSpec("P")
T = TypeVar("T")

# Row ids by table name: what a step, an undo or a redo touched.
Touched = Mapping[str, Collection[int]]


class Campaign:
    def __init__(self, path: Path, writable: bool = True, backed_up: bool = True) -> None:
        self.listeners: list[Callable[[Touched], None]] = []
        self.said: list[str] = []  # What the last step did, in sentences,
        self.warnings: list[str] = []  # and what the MC should know about it.
        self._views: dict[object, Any] = {}
        self._stale_rows: dict[str, dict[object, set[int]]] = defaultdict(dict)
        self._views_of: dict[str, set[object]] = defaultdict(set)
        self.file = CampaignFile(path, self._row_changed, writable, backed_up)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.file.close()

    @property
    def path(self) -> Path:
        return self.file.path

    @contextmanager
    def step(self, name: str, run: object = None, undoable: bool = True) -> Iterator[None]:
        """One transaction and one undo. A step inside another joins it."""
        if self.file.history.changes is not None:
            yield
            return
        with self._writing():
            yield
            if undoable:
                self.file.history.record(name, run)
            else:
                self.file.history.clear()

    def undo(self) -> None:
        self._travel("Undid", redo=False)

    def redo(self) -> None:
        self._travel("Redid", redo=True)

    def _travel(self, verb: str, redo: bool) -> None:
        try:
            with self._writing():
                self.say(f"{verb} {self.file.history.travel(redo)}")
        except sqlite3.IntegrityError as error:  # It may come as late as the commit.
            raise Refusal(DAMAGED_STEP) from error

    @property
    def undo_name(self) -> str:
        return self._step_name(undone=False)

    @property
    def redo_name(self) -> str:
        return self._step_name(undone=True)

    def _step_name(self, undone: bool) -> str:
        with suppress(FileError), self.file.reading():  # A menu is no place to hear of damage.
            return self.file.history.next_name(undone)
        return ""

    def say(self, sentence: str) -> None:
        self.said.append(sentence)

    def warn(self, sentence: str) -> None:
        if sentence:
            self.warnings.append(sentence)

    @property
    def report(self) -> str:
        """The last step on one line. A line that it went on to rewrite is told once."""
        said = [
            each
            for at, each in enumerate(self.said, 1)
            if not any(s.startswith(each) for s in self.said[at:])
        ]
        return " ".join(
            " ".join(["; ".join(said) + "." * bool(said and self.warnings), *self.warnings]).split()
        )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self.said, self.warnings = [], []
        with self.file.writing() as changes:
            yield
        touched: dict[str, set[int]] = {}
        for table, row_id in changes:
            touched.setdefault(table, set()).add(row_id)
        if any(_has_ended(*changes["session", row_id]) for row_id in touched.get("session", ())):
            self.file.back_up("end")
        if touched:
            for listener in list(self.listeners):
                listener(touched)

    def _row_changed(self, table: str, row_id: int) -> None:
        for key in self._views_of.pop(table, ()):
            self._views.pop(key, None)
        for ids in self._stale_rows[table].values():
            ids.add(row_id)


def _has_ended(before: Values | None, after: Values | None) -> bool:
    return bool(after and after["ended_at"] and not (before and before["ended_at"]))


def operation(
    undo_name: str,
) -> Callable[[Callable[Concatenate[Campaign, P], T]], Callable[Concatenate[Campaign, P], T]]:
    """Runs the function as one step."""

    def decorate(function: Callable[Concatenate[Campaign, P], T]) -> Callable[Concatenate[Campaign, P], T]:
        @functools.wraps(function)
        def run(campaign: Campaign, /, *args: P.args, **kwargs: P.kwargs) -> T:
            with campaign.step(undo_name):
                return function(campaign, *args, **kwargs)

        return run

    return decorate


def query(function: Callable[Concatenate[Campaign, P], T]) -> Callable[Concatenate[Campaign, P], T]:
    """Reads the file afresh at each call."""

    @functools.wraps(function)
    def read(campaign: Campaign, /, *args: P.args, **kwargs: P.kwargs) -> T:
        with campaign.file.reading():
            return function(campaign, *args, **kwargs)

    return read


def view(*models: type[Row]) -> Callable[[Callable[[Campaign], T]], Callable[[Campaign], T]]:
    """Keeps the result until a row of one of these tables changes."""

    def decorate(function: Callable[[Campaign], T]) -> Callable[[Campaign], T]:
        @functools.wraps(function)
        def read(campaign: Campaign) -> T:
            if function not in campaign._views:
                campaign._views[function] = query(function)(campaign)
                for model in models:
                    campaign._views_of[table_name(model)].add(function)
            kept: T = campaign._views[function]
            return kept

        return read

    return decorate


class _HasId(Protocol):
    @property
    def id(self) -> int: ...


V = TypeVar("V", bound=_HasId)


def rows_view(model: type[Row], kind: type[V]) -> Callable[[Campaign], Mapping[int, V]]:
    """A view of each row of a large table, by id and in no order. Only changed rows are read again."""

    def read(campaign: Campaign) -> Mapping[int, V]:
        stale = campaign._stale_rows[table_name(model)].setdefault(kind, set())
        if kind not in campaign._views or len(stale) > 500:
            campaign._views[kind] = {row.id: row for row in select_views(campaign, model, kind)}
        elif stale:
            fresh = {row.id: row for row in select_views(campaign, model, kind, model.among(stale))}
            rows = campaign._views[kind] = campaign._views[kind] | fresh
            for gone in stale - fresh.keys():
                rows.pop(gone, None)
        stale.clear()
        kept: Mapping[int, V] = campaign._views[kind]
        return kept

    return read


def select_views(campaign: Campaign, model: type[Row], kind: type[T], *where: Any) -> list[T]:
    """Rows, oldest first, as frozen views whose fields are named after the columns."""
    columns: tuple[str, ...] = kind.__struct_fields__  # type: ignore[attr-defined]
    with campaign.file.reading():
        return [kind(*row) for row in model.values(columns, *where)]
