"""Building a game: keys for its stats, and the limits, which only ever warn."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from simpleworld_desktop.rules.game import ROLLS_HARM, ROLLS_RELATIONSHIP, Entry, Game, Stat
from simpleworld_desktop.rules.text import fold

PRINCIPLE_ALLOWANCE, MOVE_ALLOWANCE, SPECIALTIES, CARD_MOVES = 2, 3, 3, 3


def with_keys(stats: Iterable[Stat], retired: Iterable[str] = ()) -> tuple[Stat, ...]:
    """Gives a key to each stat that has none, never one of the retired ones."""
    stats = tuple(stats)
    taken = {ROLLS_HARM, ROLLS_RELATIONSHIP, *retired, *(stat.key for stat in stats)}
    keyed = []
    for stat in stats:
        if not stat.key:
            stem = re.sub(r"\W+", "-", fold(stat.name)).strip("-") or "stat"
            keys = (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3)))
            stat = replace(stat, key=next(key for key in keys if key not in taken))
            taken.add(stat.key)
        keyed.append(stat)
    return tuple(keyed)


def _allowance(entries: tuple[Entry, ...], most: int, what: str) -> list[str]:
    struck = sum(entry.struck and not entry.added for entry in entries)
    added = sum(entry.added and not entry.struck and bool(entry.label) for entry in entries)
    counts = {"struck": struck, "added": added}
    return [f"{count} {what} {how}; the rules allow {most}." for how, count in counts.items() if count > most]


def warnings(game: Game) -> dict[str, list[str]]:
    """Sentences by the Game field they are about. Fields with nothing to say are left out."""
    names = [fold(stat.name) for stat in game.stats]
    found = {
        "stats": [f"{len(names)} stats; the rules have four or five."] * (len(names) not in (4, 5))
        + ["Two stats share a name."] * (len(set(names)) < len(names)),
        "agendas": ["The rules have three Agendas."] * (len([a for a in game.agendas if a.label]) > 3),
        "principles": _allowance(game.principles, PRINCIPLE_ALLOWANCE, "Principles"),
        "mc_moves": _allowance(game.mc_moves, MOVE_ALLOWANCE, "MC moves"),
        "seeds": [
            f"{seed.title} needs three specialties."
            for seed in game.seeds
            if seed.title and len([text for text in seed.specialties if text]) != SPECIALTIES
        ],
        "moves": [
            f"{move.name} rolls a stat that the game no longer has."
            for move in game.moves
            if move.roll not in (ROLLS_HARM, ROLLS_RELATIONSHIP, *(stat.key for stat in game.stats))
        ],
    }
    return {field: sentences for field, sentences in found.items() if sentences}


def card_warning(moves: tuple[str, ...]) -> str:
    return f"A card holds one to {CARD_MOVES} moves; this has {len(moves)}." * (len(moves) > CARD_MOVES)
