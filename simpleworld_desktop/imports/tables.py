"""Rows of cells, from any kind of spreadsheet, read as Dangers or NPCs by their header."""

import re
from collections.abc import Iterable, Iterator, Mapping

from simpleworld_desktop.imports import words
from simpleworld_desktop.imports.drafts import Item, Kind, Reading, name_key
from simpleworld_desktop.imports.words import Role
from simpleworld_desktop.rules.records import Doom
from simpleworld_desktop.rules.text import fold

# A row's number, and its cells.
Cells = tuple[int, list[str]]
# The last row of each merged cell, by its first row's number and its place in that row.
Merged = Mapping[tuple[int, int], int]

NO_HEADER = "no row is a header with a Name column. Put one at the top, such as Name, Ambition, Moves."

_ROWS_ABOVE = 20  # That a header is looked for under.
_OWN_WORDS: dict[str, Role] = {
    **dict.fromkeys(("character", "character name", "person", "npcs"), "npc"),
    **dict.fromkeys(("dangers", "threats", "name of danger", "name of threat", "card name"), "danger"),
    **dict.fromkeys(("names", "full name", "title"), "name"),
    **dict.fromkeys(("role", "job", "occupation", "concept", "desc", "who"), "description"),
    **dict.fromkeys(
        ("first move", "second move", "third move", "move one", "move two", "move three"), "move"
    ),
    **dict.fromkeys(("move a", "move b", "move c"), "move"),
    **dict.fromkeys(("picture", "bigger picture name", "front name", "biggerpicture"), "picture"),
    **dict.fromkeys(("afoot", "revealed", "resolved"), "status"),
    **dict.fromkeys(("comment", "comments", "remarks"), "notes"),
}
_OF_DANGERS = words.OF_CARDS | {"picture", "danger", "mc_moves"}
_KINDS: dict[Role | None, Kind] = {"danger": "danger", "npc": "npc", "picture": "picture"}
_YES, _NO = {"yes", "y", "x", "true", "1", "✓", "✔"}, {"no", "n", "false", "0", "-"}
_BULLET = re.compile(r"^(?:[-*•–]|\d{1,2}[.)])\s+")
_ABOUT_NPCS = re.compile(r"npc|cast|character|people")
_ABOUT_DANGERS = re.compile(r"danger|threat|front")


def _role(heading: str) -> Role | None:
    parts = (heading, heading.partition("/")[0]) if len(heading) <= 60 else ()
    return next(
        filter(None, (_OWN_WORDS.get(words.bare(each)) or words.role_of(each) for each in parts)), None
    )


def known_columns(cells: list[str]) -> int:
    return sum(1 for cell in cells[:200] if cell and _role(cell))


def _has_names(cells: list[str]) -> bool:
    roles = {_role(cell) for cell in cells[:200] if cell}
    # Beside an Ambition, a column of Bigger Pictures is where the cards are filed.
    return not roles.isdisjoint(words.NAMING - {"picture"} if roles & words.OF_CARDS else words.NAMING)


def read_table(
    rows: Iterable[Cells],
    reading: Reading,
    place: str,
    title: str = "",
    folder: str = "",
    sure: bool = True,
    merged: Merged | None = None,
) -> bool:
    """False, with nothing read, if it has no header. Unless `sure`, that takes two known columns."""
    filled = _filled(rows)
    above = [row for _, row in zip(range(_ROWS_ABOVE), filled, strict=False)]
    widest = max((sum(map(bool, cells)) for _, cells in above), default=0)
    # A title such as "NPCs" is a known cell too, so the header is the first row with two, if any has.
    scores = [min(2, known_columns(cells)) * (sum(map(bool, cells)) >= min(2, widest)) for _, cells in above]
    needed = max([*scores, 1]) if sure else 2
    at = next((at for at, score in enumerate(scores) if score == needed and _has_names(above[at][1])), None)
    if at is None:
        return False
    titles = [" ".join(filter(None, cells)) for _, cells in above[:at]]
    for (number, _), words_above in zip(above, titles, strict=False):
        reading.remarks.append(f"Passed over above the header, on {place} {number}: {words_above[:200]}")
    table = _Table(above[at][1], reading, " ".join([*titles, title]), folder, merged or {})
    for rest in (above[at + 1 :], filled):
        for number, cells in rest:
            table.take(f"{place} {number}", number, cells)
    return True


def _filled(rows: Iterable[Cells]) -> Iterator[Cells]:
    for number, cells in rows:
        if any(cells) and any(tidy := [cell.replace("\xa0", " ").strip() for cell in cells]):
            yield number, tidy


class _Table:
    def __init__(self, header: list[str], reading: Reading, title: str, folder: str, merged: Merged) -> None:
        self._reading, self._folder, self._merged = reading, folder, merged
        self._reaching: dict[int, tuple[int, str]] = {}  # By column: a merged cell's last row and text.
        self._last: Item | None = None
        self._start(header, title)

    def _start(self, header: list[str], title: str) -> None:
        self._header = header
        self._roles = roles = [_role(cell) if cell else None for cell in header]
        named = [at for at, role in enumerate(roles) if role == "name" and words.bare(header[at]) != "title"]
        others = [roles.index(role) for role in ("danger", "npc", "name", "picture") if role in roles]
        self._name = (named or others)[0]
        self._kind = self._kind_of(set(roles), fold(title))
        # Move 1 comes before Move 2, and the doom last, wherever their columns stand.
        self._turns = {at: (roles[at] == "doom", _number_in(cell)) for at, cell in enumerate(header)}

    def _kind_of(self, roles: set[Role | None], title: str) -> Kind:
        if told := _KINDS.get(self._roles[self._name]):
            return told
        ours = any(words.bare(cell) in ("ambition", "impulse") for cell in self._header)
        about_npcs = _ABOUT_NPCS.search(title) and not _ABOUT_DANGERS.search(title)
        if ours or roles & (_OF_DANGERS - {"ambition"}):
            return "npc" if about_npcs and not ours else "danger"
        if roles & words.OF_FOLDERS:
            return "picture"
        if about_npcs or (roles & {"description", "harm"} and not _ABOUT_DANGERS.search(title)):
            return "npc"
        if "ambition" in roles or _ABOUT_DANGERS.search(title):
            return "danger"
        if "kind" not in roles:
            self._reading.remarks.append(
                "No column is for an Ambition or moves, so the rows are read as NPCs."
            )
        return "npc"

    def take(self, where: str, number: int, cells: list[str]) -> None:
        name = cells[self._name] if self._name < len(cells) else ""
        mostly_known = known_columns(cells) >= max(2, sum(map(bool, cells)) - 1)
        if mostly_known and _role(name or cells[0]) in words.NAMING and _has_names(cells):
            self._start(cells, "")  # The header again, or another table's.
            return
        if name.lower().rstrip(":") in ("total", "totals", "sum"):
            self._reading.leave(where, ", ".join(filter(None, cells)))
            return
        filled = {self._roles[at] if at < len(self._roles) else None for at, cell in enumerate(cells) if cell}
        for at, cell in enumerate(cells[:200]):
            if cell and (last := self._merged.get((number, at))):
                self._reaching[at] = last, cell
        if name:
            cells = self._with_merged(number, cells)
            item = self._last = Item(self._row_kind(cells), name, where)
            item.folder = self._folder * (item.kind == "danger")
            self._reading.add(item)
        elif self._last and filled <= {"move", "moves"}:
            item = self._last  # A card whose moves run down the column.
        else:
            self._reading.leave(where, f"No name: {', '.join(filter(None, cells))}")
            return
        for at, cell in sorted(enumerate(cells), key=lambda pair: self._turns.get(pair[0], (True, 0))):
            heading = self._header[at] if at < len(self._header) else ""
            if (
                cell
                and at != self._name
                and not (heading and _take_cell(item, heading, self._roles[at], cell))
            ):
                item.notes.append(f"{heading.rstrip(':')}: {cell}" if heading else cell)

    def _with_merged(self, number: int, cells: list[str]) -> list[str]:
        """A cell merged down several rows, such as their front, belongs to each of them."""
        above = {at: cell for at, (last, cell) in self._reaching.items() if number <= last}
        cells = cells + [""] * (max(above, default=0) + 1 - len(cells))
        return [cell or above.get(at, "") for at, cell in enumerate(cells)]

    def _row_kind(self, cells: list[str]) -> Kind:
        told = (words.role_of(cell) for role, cell in zip(self._roles, cells, strict=False) if role == "kind")
        return _KINDS.get(next(told, None), self._kind)


def _number_in(heading: str) -> int:
    found = re.search(r"\d{1,3}", heading)
    return int(found[0]) if found else 0


def _take_cell(item: Item, heading: str, role: Role | None, cell: str) -> bool:
    """False if it fits no field of this kind of item."""
    kind = item.kind
    aims = (("danger", "ambition"), ("picture", "principle"), ("npc", "description"))
    if (kind, role) in aims and not item.aim:
        item.aim = cell
    elif (kind == "danger" and role in ("move", "moves", "mc_moves")) or (
        kind == "picture" and role in words.OF_FUTURE
    ):
        lines = [_BULLET.sub("", line.strip()) for line in cell.split("\n") if line.strip()]
        if len(lines) == 1 and role in ("moves", "mc_moves", "future"):
            lines = words.run_in(lines[0])
        item.lines += map(Doom, lines)
    elif (kind, role) == ("danger", "picture"):
        item.folder = "" if name_key(cell) in ("-", "–", "—", "none", "n/a", "loose") else cell
    elif role == "notes":
        item.notes.append(cell)
    elif role == "status":
        return _take_status(item, words.bare(heading), cell)
    elif (kind, role) in (("danger", "countdown"), ("npc", "harm")) and (clock := words.clock_in(cell)):
        item.clock = (clock[1], 0) if role == "harm" and not re.search("/|of", cell) else clock
    else:
        return role == "kind" and words.role_of(cell) in _KINDS
    return True


def _take_status(item: Item, heading: str, cell: str) -> bool:
    if heading != "status" and cell.lower() in _YES | _NO:
        cell = heading * (cell.lower() in _YES)
    status = words.status_in(cell)
    item.status |= status or set()
    return status is not None
