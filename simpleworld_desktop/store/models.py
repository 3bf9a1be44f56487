"""The tables. None is unique beyond its id, so that undo can restore rows in any order."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any, Self

import peewee

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.characters import Template
from simpleworld_desktop.rules.dice import Source
from simpleworld_desktop.rules.game import Band, Game
from simpleworld_desktop.rules.harm import MOST_SEGMENTS
from simpleworld_desktop.rules.picks import Pick
from simpleworld_desktop.rules.records import Award, Doom, SheetRecord
from simpleworld_desktop.store.fields import (
    flag,
    link,
    maybe_moment,
    maybe_number,
    moment,
    number,
    owner,
    packed,
    place,
    text,
    word,
)

database = peewee.DatabaseProxy()

_GONE = "That is no longer in the campaign."
_SEGMENTS = range(MOST_SEGMENTS + 1)


class Row(peewee.Model):
    # Ids are never used twice, so an old journal line cannot come to mean someone else.
    id = peewee.AutoField(constraints=[peewee.SQL("AUTOINCREMENT")])

    class Meta:
        database = database
        only_save_dirty = True
        legacy_table_names = False

    @classmethod
    def fetch(cls, row_id: int) -> Self:
        row = cls.select().where(cls.id == row_id).get_or_none()
        if row is None:
            raise Refusal(_GONE)
        return row

    # These are on the path of every click. peewee takes longer to spell out a wide table's columns
    # than SQLite takes to do the work, so they write that part themselves.

    @classmethod
    def add(cls, **values: Any) -> int:
        defaults = {
            name: field.default for name, field in fields_of(cls).items() if field.default is not None
        }
        values = defaults | values
        sql = f'INSERT INTO "{table_name(cls)}" ({_quoted(values)}) VALUES ({", ".join("?" * len(values))})'
        return int(database.execute_sql(sql, cls._stored(values)).lastrowid)

    @classmethod
    def change(cls, row_id: int, **values: Any) -> None:
        marks = ", ".join("?" * len(values))
        sql = f'UPDATE "{table_name(cls)}" SET ({_quoted(values)}) = ({marks}) WHERE id = ?'
        if not database.execute_sql(sql, [*cls._stored(values), row_id]).rowcount:
            raise Refusal(_GONE)

    @classmethod
    def discard(cls, row_id: int) -> None:
        database.execute_sql(f'DELETE FROM "{table_name(cls)}" WHERE id = ?', [row_id])

    @classmethod
    def values(cls, columns: Sequence[str], *where: Any) -> list[list[Any]]:
        """Oldest first."""
        if all(isinstance(each, peewee.SQL) for each in where):
            test = " AND ".join(each.sql for each in where) or "1"
            sql = f'SELECT {_quoted(columns)} FROM "{table_name(cls)}" WHERE {test} ORDER BY id'
            found = database.execute_sql(sql, [value for each in where for value in each.params or ()])
        else:
            rows = cls.select(peewee.SQL(_quoted(columns))).order_by(peewee.SQL("id"))
            found = database.execute(rows.where(*where))
        fields = fields_of(cls)
        readers = [fields[column].python_value for column in columns]
        return [list(map(operator.call, readers, row)) for row in found.fetchall()]

    @classmethod
    def having(cls, **values: Any) -> peewee.SQL:
        return peewee.SQL(" AND ".join(f'"{column}" IS ?' for column in values), cls._stored(values))

    @classmethod
    def newest(cls, **values: Any) -> peewee.SQL:
        test = cls.having(**values)
        last = f'SELECT id FROM "{table_name(cls)}" WHERE {test.sql} ORDER BY id DESC LIMIT 1'
        return peewee.SQL(f"id = ({last})", test.params)

    @staticmethod
    def among(ids: Iterable[int]) -> peewee.SQL:
        return peewee.SQL(f"id IN ({', '.join(f'{row_id:d}' for row_id in ids)})")

    @classmethod
    def _stored(cls, values: dict[str, Any]) -> list[Any]:
        fields = fields_of(cls)
        return [fields[column].db_value(value) for column, value in values.items()]


def _quoted(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)


class Cover(Row):
    """The one row that names the campaign and holds its game."""

    uid = text()
    name = text()
    game = packed(Game, Game(""))


class Session(Row):
    """The first exists before it starts, to hold early notes."""

    number = number(within=range(1_000_000))
    title = text()
    left_off = text()
    started_at = maybe_moment()
    ended_at = maybe_moment()
    opening_sheets = packed(tuple[SheetRecord, ...], ())
    closing_sheets = packed(tuple[SheetRecord, ...], ())
    recap_draft = text()


class Character(Row):
    name = text()
    player = text()
    pronouns = text()
    concept = text()
    seed = text()
    sheet_field = text()
    notes = text()
    stats = packed(dict[str, int], {})  # By stat key, without what "+1 to a stat" moves add.
    player_highlight = text()
    mc_highlight = text()
    harm = number(within=_SEGMENTS)
    stabilised = flag()
    blow = number()  # The last blow, while a roll for it is on offer,
    harm_before_blow = number()  # and where the clock stood before it.
    xp = number()
    advances_due = number()
    position = place()
    absent = flag()
    archived = flag()
    fate = text()


class Specialty(Row):
    character_id = owner(Character)
    text = text()


class PlayerMove(Row):
    character_id = owner(Character)
    template: "peewee.Field[Template]" = word(Template, "free")
    title = text()
    specialty_id = link(Specialty)
    stats = packed(tuple[str, ...], ())
    taken_away = flag()
    text = text()


class Npc(Row):
    name = text()
    description = text()
    notes = text()
    harm = number(within=_SEGMENTS)
    capacity = number(2, _SEGMENTS[1:])
    in_scene = flag(True)
    revealed = flag()


class Bond(Row):
    """A score that differs from the default, toward a PC or an NPC."""

    character_id = owner(Character)
    toward_pc_id = link(Character, "CASCADE")
    toward_npc_id = link(Npc, "CASCADE")
    score = number()
    known = text()  # "best", "least" or empty.


class Pool(Row):
    character_id = owner(Character)
    name = text()
    function = text()
    points = number()
    pinned = flag()
    options = packed(tuple[str, ...], ())


class Forward(Row):
    character_id = owner(Character)
    label = text()
    amount = number(1)
    for_scene = flag()  # Used again and again until the scene ends.


class Picture(Row):
    name = text()
    principle = text()
    dark_future = packed(tuple[Doom, ...], ())
    notes = text()
    involved = flag()
    position = place()


class Danger(Row):
    name = text()
    ambition = text()
    moves = packed(tuple[str, ...], ())
    notes = text()
    picture_id = link(Picture)
    position = place()
    afoot = flag()
    revealed = flag()
    resolved = flag()
    countdown = number(within=_SEGMENTS)
    countdown_segments = number(within=_SEGMENTS)  # 0: no countdown.
    npc_id = link(Npc)


class Roll(Row):
    session = number()
    kind = text()  # "action", "help", "hinder" or "harm".
    character_id = owner(Character)
    who = text()
    stat = text()
    label = text()
    move = text()
    source: "peewee.Field[Source]" = word(Source, "band")
    dice = packed(tuple[int, ...], ())
    score = number()
    bonuses = packed(tuple[tuple[str, int], ...], ())
    base = maybe_number()  # The total without help; null for a bare band.
    band: "peewee.Field[Band]" = word(Band, "miss")  # As given, for a bare band.
    total = maybe_number()
    outcome: "peewee.Field[Band]" = word(Band, "miss")
    xp = number()
    highlighted = flag()
    refused = flag()
    answered = flag()  # Its hard move has been made.
    closed = flag()  # Its scene has ended.
    picks = packed(tuple[Pick, ...], ())
    picked = packed(tuple[str, ...], ())
    awards = packed(tuple[Award, ...], ())
    # Help and hindrance:
    toward_pc_id = link(Character)
    toward_npc_id = link(Npc)
    toward = text()
    target_id = link("self")
    effect = number()
    new_band = text()
    # A roll for harm suffered:
    harm_before = number()
    harm_adjustment = number()

    class Meta:
        indexes = ((("session",), False), (("closed",), False))


class Line(Row):
    """A journal line. Its ids are no foreign keys: a line outlives what it speaks of."""

    session = number()
    at = moment()
    kind = text()
    summary = text()  # What the app wrote, with names as they were.
    public = text()  # The same for players, with a slot for a name that may be secret.
    words = text()  # What the MC wrote.
    facts = packed(dict[str, int | str], {})
    starred = flag()
    open = flag()
    character_id = maybe_number()
    npc_id = maybe_number()
    danger_id = maybe_number()
    roll_id = maybe_number()

    class Meta:
        indexes = tuple(
            (columns, False) for columns in (("session",), ("open", "starred"), ("danger_id",), ("roll_id",))
        )


class Step(Row):
    """One entry of the undo history. The only table that is not itself tracked."""

    name = text()
    undone = flag()
    changes = text()

    class Meta:
        indexes = ((("undone",), False),)


TRACKED: tuple[type[Row], ...] = (
    *(Cover, Session, Character, Specialty, PlayerMove, Npc, Bond),
    *(Pool, Forward, Picture, Danger, Roll, Line),
)


def table_name(model: type[Row]) -> str:
    return str(model._meta.table_name)


def column_names(model: type[Row]) -> list[str]:
    return list(model._meta.columns)


def fields_of(model: type[Row]) -> "dict[str, peewee.Field[Any]]":
    """By column."""
    return dict(model._meta.columns)
