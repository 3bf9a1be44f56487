"""Stats, Player Moves and XP."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from simpleworld_desktop.rules.text import listed, signed

LOWEST, HIGHEST = -1, 3
XP_TRACK = 5
STARTING_MOVES = 3

Template = Literal["specialty", "power", "passive", "thing", "xp", "stat", "free"]


class Blanks(Struct, frozen=True):
    """What a move template asks for."""

    label: str
    specialty: bool = False
    text: str = ""  # The prompt for its words, if it has any.
    stats: int = 0


TEMPLATES: dict[Template, Blanks] = {
    "specialty": Blanks("+1 with a specialty", specialty=True),
    "power": Blanks("An active power", text="what you can do", stats=1),
    "passive": Blanks("A passive power", text="what is always true of you"),
    "thing": Blanks("A Thing", text="what you own", stats=2),
    "xp": Blanks("XP for a specialty", specialty=True),
    "stat": Blanks("+1 to a stat", stats=1),
    "free": Blanks("In your own words", text="the move"),
}


def move_wording(template: Template, specialty: str, text: str, stats: Sequence[str]) -> str:
    """A Player Move as a sentence, with a line for each blank that is still empty."""
    blank = "____"
    specialty, text, stat = specialty or blank, text or blank, listed(list(stats)) or blank
    return {
        "specialty": f"Take +1 on rolls that involve {specialty}.",
        "power": f"You can {text}: roll {stat}, as Taking Action.",
        "passive": f"Always: {text}.",
        "thing": f"You own {text}: +1 to {stat} where it helps.",
        "xp": f"Mark XP for {specialty}.",
        "stat": f"{stat} is 1 higher, for good.",
        "free": text,
    }[template]


def starting_array(stat_count: int) -> tuple[int, ...]:
    """Highest first. Games with more than five stats fill up with zeros."""
    if stat_count >= 5:
        return (2, 1, 1, *[0] * (stat_count - 4), -1)
    return (2, 1, 0, -1)[:stat_count]


def array_warning(values: Sequence[int]) -> str:
    array = starting_array(len(values))
    if tuple(sorted(values, reverse=True)) == array:
        return ""
    return f"A new PC's stats are {' '.join(signed(value) for value in array)}."


def range_warning(what: str, value: int) -> str:
    """For a value set by hand, which is let through."""
    if LOWEST <= value <= HIGHEST:
        return ""
    return f"{what} is {signed(value)}; the rules keep it from {signed(LOWEST)} to {signed(HIGHEST)}."


def changed_in_play(value: int, change: int) -> int:
    """Stops at −1 or +3, without pulling back a value that was set beyond them by hand."""
    return max(min(value, LOWEST), min(value + change, max(value, HIGHEST)))


def marked_xp(xp: int, advances: int, points: int) -> tuple[int, int]:
    """XP and advances due after marking points, or rubbing them out."""
    advances, xp = divmod(max(0, advances * XP_TRACK + xp + points), XP_TRACK)
    return xp, advances


def may_add_specialty(specialties: Iterable[int], referred_to: Iterable[int | None]) -> bool:
    return set(specialties) <= set(referred_to)
