"""Names are unique within their kind, so that a name on the entry line means one thing."""

import itertools
import unicodedata
from collections.abc import Iterable
from typing import Protocol

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text


class Named(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def name(self) -> str: ...


def same_name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def new_name(name: str, kind: str, others: Iterable[Named], own_id: int | None = None) -> str:
    """The name, tidied. `kind` has its article: "a PC"."""
    name = text.name(name)
    if not name:
        raise Refusal(f"{kind[0].upper()}{kind[1:]} needs a name.")
    key = same_name_key(name)
    for other in others:
        if other.id != own_id and same_name_key(other.name) == key:
            raise Refusal(f"There is already {kind} called {other.name}.")
    return name


def free_name(stem: str, others: Iterable[Named]) -> str:
    """The stem, or the stem with the first number that makes it new."""
    taken = {same_name_key(other.name) for other in others}
    numbered = (f"{stem[: text.NAME_LIMIT - 6]} {number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([stem], numbered) if same_name_key(name) not in taken)
