"""The lists of named moves: what is on offer, and what the picks do."""

from collections.abc import Sequence

from msgspec import Struct

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.game import Band, NamedMove, Option, Outcome
from simpleworld_desktop.rules.text import counted

# A band and a place in its list.
Pick = tuple[Band, int]


class Choice(Struct, frozen=True):
    """One open list."""

    band: Band
    options: tuple[Option, ...]
    allowed: int
    picked: tuple[int, ...]


def options_of(move: NamedMove, band: Band) -> tuple[Option, ...]:
    outcome = move.outcome(band)
    return move.outcome(outcome.options_from).options if outcome.options_from else outcome.options


def choices(move: NamedMove, band: Band, picks: Sequence[Pick]) -> tuple[Choice, ...]:
    """The band's list, then each list that a picked option has opened."""
    found: dict[Band, Choice] = {}
    waiting = [(band, move.outcome(band).picks)]
    while waiting:
        band, allowed = waiting.pop(0)
        options = options_of(move, band)
        if band in found or not options or allowed < 1:
            continue
        picked = tuple(place for place in range(len(options)) if (band, place) in picks)
        found[band] = Choice(band, options, allowed, picked)
        chosen = (options[place] for place in picked)
        waiting += [(option.opens, option.picks or 1) for option in chosen if option.opens]
    return tuple(found.values())


def toggled(move: NamedMove, band: Band, picks: Sequence[Pick], pick: Pick) -> tuple[Pick, ...]:
    """The picks after ticking or unticking one. Where only one is allowed, it takes the other's place."""
    choice = next((choice for choice in choices(move, band, picks) if choice.band == pick[0]), None)
    if choice is None or not 0 <= pick[1] < len(choice.options):
        raise Refusal("That option is not on offer.")
    if pick in picks:
        picks = [other for other in picks if other != pick]
    elif choice.allowed == 1:
        picks = [*(other for other in picks if other[0] != choice.band), pick]
    elif len(choice.picked) < choice.allowed:
        picks = [*picks, pick]
    else:
        raise Refusal(f"This result gives {counted(choice.allowed, 'pick')}. Untick one first.")
    return tuple((choice.band, place) for choice in choices(move, band, picks) for place in choice.picked)


def carried_over(move: NamedMove, before: Band, after: Band, picks: Sequence[Pick]) -> tuple[Pick, ...]:
    """The picks that stand when a roll changes band: those of a shared list, if they all still fit."""
    places = [place for band, place in picks if band == before]
    fit = options_of(move, before) == options_of(move, after) and len(places) <= move.outcome(after).picks
    return tuple((after, place) for place in places) if fit else ()


def picked_options(move: NamedMove, band: Band, picks: Sequence[Pick]) -> tuple[Option, ...]:
    return tuple(choice.options[place] for choice in choices(move, band, picks) for place in choice.picked)


def harm_adjustments(move: NamedMove, band: Band, picks: Sequence[Pick]) -> tuple[int, int]:
    """How much more harm is taken, and how much more is dealt."""
    outcome, picked = move.outcome(band), picked_options(move, band, picks)
    effects: list[Outcome | Option] = [outcome, *picked] if picked or not choices(move, band, picks) else []
    return sum(effect.harm_taken for effect in effects), sum(effect.harm_dealt for effect in effects)
