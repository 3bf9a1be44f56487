"""TOML values turned into the parts of a game, with a sentence for the first that does not fit."""

from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import FieldInfo, fields

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.rules.text import fold, line, listed

_KINDS = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    float: "a number with a point",
    list: "a list",
    dict: "a table",
}
_SHOWN = 40


def built(value: Any, kind: Any, place: str) -> Any:
    """msgspec.convert does the same, but words its errors for programmers."""
    origin = get_origin(kind)
    if origin in (Union, UnionType):  # TOML has no null, so an optional value is simply left out.
        return built(value, next(part for part in get_args(kind) if part is not NoneType), place)
    if origin is Literal:
        value = fold(value).strip() if isinstance(value, str) else value
        if value not in get_args(kind):
            raise Refusal(f"“{place}” should be {listed([quoted(word) for word in get_args(kind)], 'or')}.")
        return value
    if origin is tuple:
        _expect(value, list, place)
        return tuple(built(part, get_args(kind)[0], f"{place}[{n}]") for n, part in enumerate(value, 1))
    if issubclass(kind, Struct):
        return _table(value, kind, place)
    _expect(value, kind, place)
    return value


def refuse_unknown(keys: Iterable[str], known: Iterable[str], place: str = "") -> None:
    known = list(known)
    for key in keys:
        if key not in known:
            # TOML puts a key that is written below a [table] inside that table.
            if place and key != "name" and key in fields_of(Game):
                raise Refusal(f"“{key}” belongs at the top of the file, above any [table], not in “{place}”.")
            where = f" in “{place}”" if place else ""
            raise Refusal(f"{quoted(key)}{where} is not a key. {hint(key, known)}")


def hint(wrong: str, known: list[str]) -> str:
    """The nearest right word, or all of them when none is near."""
    from rapidfuzz import fuzz, process

    nearest = process.extractOne(wrong[:_SHOWN], known, scorer=fuzz.ratio, processor=fold, score_cutoff=60)
    if nearest:
        return f"Did you mean {quoted(nearest[0])}?"
    return f"Expected {listed([quoted(word) for word in known], 'or')}."


def quoted(words: str) -> str:
    return f"“{line(words[:_SHOWN])}{'…' * (len(words) > _SHOWN)}”"


@cache
def fields_of(kind: type[Struct]) -> dict[str, FieldInfo]:
    return {field.name: field for field in fields(kind)}


def _table(value: Any, kind: type[Struct], place: str) -> Struct:
    _expect(value, dict, place)
    known = fields_of(kind)
    refuse_unknown(value, known, place)
    within = f"{place}." if place else ""
    for key, field in known.items():
        if field.required and key not in value:
            raise Refusal(f"“{within}{key}” is missing.")
    return kind(**{key: built(part, known[key].type, within + key) for key, part in value.items()})


def _expect(value: Any, kind: type, place: str) -> None:
    if type(value) is not kind:
        raise Refusal(f"“{place}” should be {_KINDS[kind]}, not {_KINDS.get(type(value), 'a date or time')}.")
