"""Values that a campaign stores whole. They are part of its format: add fields only with defaults."""

from typing import Literal

from msgspec import Struct


class Who(Struct, frozen=True):
    """A PC or an NPC."""

    kind: Literal["pc", "npc"]
    id: int


class Doom(Struct, frozen=True):
    """One line of a Dark Future."""

    text: str
    happened: bool = False


class Award(Struct, frozen=True):
    """What a roll gave, with enough to take it back."""

    kind: Literal["points", "forward", "harm", "wound"]  # A wound is harm that the roller takes.
    text: str
    amount: int = 0
    row: int = 0  # The pool or the forward.
    victim: Who | None = None
    blow: int = 0  # The harm as dealt; `amount` is the segments that it filled.
    adjustment: int = 0  # How much of that blow the picks account for.
    by_move: bool = False  # Given by a named move's band, not by the MC.


class SheetRecord(Struct, frozen=True):
    """A sheet as it stood, in the game's words of that day. Earlier recaps are built from these."""

    id: int
    name: str
    player: str = ""
    pronouns: str = ""
    concept: str = ""
    stats: tuple[tuple[str, str, int], ...] = ()  # Key, name, value.
    highlighted: tuple[str, ...] = ()
    harm: int = 0
    unstable: bool = False
    xp: int = 0
    advances_due: int = 0
    moves: tuple[tuple[int, str, str], ...] = ()  # Id, title, wording.
    bonds: tuple[tuple[Who, int], ...] = ()  # NPCs here may be secret.
    pools: tuple[tuple[str, int], ...] = ()
    forwards: tuple[str, ...] = ()  # Their labels; a plain one has none.
    absent: bool = False
    archived: bool = False
    fate: str = ""
