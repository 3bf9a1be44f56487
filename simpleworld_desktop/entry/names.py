"""Finding what a typed name means, among the kinds that a command takes."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from simpleworld_desktop.campaign import cast, cover, dangers, mc, party, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.naming import same_name_key
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.game import ROLLS_RELATIONSHIP
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.rules.text import fold, listed

_MOST_LISTED = 8
# Words that MCs put around a move's name, and that tell no move from another.
_FILLER = re.compile(
    "a|an|and|announce|as|demonstrate|established|give|in|make|of|on|one|possible|put|s|someone|tell|the|"
    "their|them|to"
)


class Candidate(NamedTuple):
    name: str
    value: Any


class Kind(NamedTuple):
    """What may stand in one place of a command. It can depend on the PC named before it."""

    noun: str
    candidates: Callable[[Campaign, party.Sheet | None], Sequence[Candidate]]
    phrases: bool = False  # Its names are sayings, which people remember roughly.


def starting_with(start: str, candidates: Sequence[Candidate]) -> list[Candidate]:
    word_start = re.compile(r"(?<!\w)(?!(?<=\w')s\b)" + re.escape(fold(start)))
    return [each for each in candidates if word_start.search(fold(each.name))]


def matches(token: str, whole: bool, candidates: Sequence[Candidate]) -> list[Candidate]:
    """An exact name wins over one that differs in its accents, and that over a prefix."""
    key, folded = same_name_key(token), fold(token)
    found = (
        [each for each in candidates if same_name_key(each.name) == key]
        or [each for each in candidates if fold(each.name) == folded]
        or ([] if whole else starting_with(token, candidates))
    )
    return [
        each for at, each in enumerate(found) if all(each.value != other.value for other in found[:at][:20])
    ]


def paraphrased(phrase: str, candidates: Sequence[Candidate]) -> list[Candidate]:
    """The names that hold every telling word of the phrase, in any order and with or without hyphens."""
    telling = [word for word in re.findall(r"\w+", fold(phrase)) if not _FILLER.fullmatch(word)]

    def holds(name: str) -> bool:
        words = re.findall(r"\w+", f"{name} {name.replace('-', '')}")
        return all(any(word.startswith(start) for word in words) for start in telling)

    return [each for each in candidates if telling and holds(fold(each.name))]


def find(token: str, whole: bool, kind: Kind, candidates: Sequence[Candidate]) -> Candidate:
    found = matches(token, whole, candidates) or (paraphrased(token, candidates) if kind.phrases else [])
    if len(found) == 1:
        return found[0]
    names = list(dict.fromkeys(each.name for each in (found or _likeliest_first(token, candidates))))
    if len(names) > _MOST_LISTED + 1:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
    if found:
        raise Refusal(f"“{token}” could be {listed(names, 'or')}.")
    hint = f"try {listed(names, 'or')}" if names else "there is none"
    raise Refusal(f"No {kind.noun} is called “{token}”; {hint}.")


def _likeliest_first(token: str, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Only a few are listed, and a slip seldom comes in a word's first two letters."""
    return [*starting_with(token[:2], candidates), *candidates]


def _told_apart(*groups: tuple[str, Sequence[Candidate]]) -> list[Candidate]:
    """A name that means two different things takes its kind after it, as in “Bo (NPC)”."""
    meanings = defaultdict(set)
    for _, group in groups:
        for each in group:
            meanings[same_name_key(each.name)].add(each.value)
    return [
        each
        if len(meanings[same_name_key(each.name)]) == 1
        else Candidate(f"{each.name} ({kind})", each.value)
        for kind, group in groups
        for each in group
    ]


def _characters(campaign: Campaign, _: party.Sheet | None, linked: bool = False) -> list[Candidate]:
    cards = dangers.cards(campaign) if linked else ()
    return _told_apart(
        ("PC", [Candidate(sheet.name, sheet.who) for sheet in party.living(campaign)]),
        ("NPC", [Candidate(npc.name, Who("npc", npc.id)) for npc in cast.npcs(campaign)]),
        ("Danger", [Candidate(card.name, Who("npc", card.npc_id)) for card in cards if card.npc_id]),
    )


def _secrets(campaign: Campaign, _: party.Sheet | None) -> list[Candidate]:
    """An NPC and a card of one name are one secret, so the value is the name."""
    names = [npc.name for npc in cast.npcs(campaign)] + [card.name for card in dangers.cards(campaign)]
    return [Candidate(name, same_name_key(name)) for name in names]


def _stats(campaign: Campaign, _: party.Sheet | None) -> list[Candidate]:
    return [Candidate(stat.name, stat.key) for stat in cover.game(campaign).stats]


def _rollable(campaign: Campaign, sheet: party.Sheet | None) -> list[Candidate]:
    stats = [Candidate(name, (key, "")) for name, key in _stats(campaign, sheet)]
    named = [(move.name, move.roll) for move in cover.game(campaign).moves if move.roll != ROLLS_RELATIONSHIP]
    own = [(m.label, m.stats[0]) for m in (sheet.moves if sheet else ()) if m.template == "power" and m.stats]
    return stats + [Candidate(name, (key, name)) for name, key in named + own if name]


def _mc_moves(campaign: Campaign, _: party.Sheet | None) -> list[Candidate]:
    first_of_each_label = {move.label: move for move in reversed(mc.moves(campaign))}
    return [Candidate(*pair) for pair in reversed(first_of_each_label.items())]


PC = Kind("PC", lambda campaign, _: [Candidate(sheet.name, sheet) for sheet in party.living(campaign)])
CHARACTER = Kind("PC or NPC", _characters)
HURTABLE = Kind("PC or NPC, or Danger linked to one,", partial(_characters, linked=True))
SECRET = Kind("NPC or Danger", _secrets)
DANGER = Kind(
    "Danger", lambda campaign, _: [Candidate(card.name, card.id) for card in dangers.cards(campaign)]
)
PICTURE = Kind(
    "Bigger Picture", lambda campaign, _: [Candidate(p.name, p.id) for p in pictures.pictures(campaign)]
)
STAT = Kind("stat", _stats)
ROLLABLE = Kind("stat or move", _rollable)
MC_MOVE = Kind("MC move", _mc_moves, phrases=True)
POOL = Kind(
    "pool with points left",
    lambda _, sheet: [Candidate(p.name, p.id) for p in (sheet.pools if sheet else ())],
)
SESSION_WORD = Kind("session command", lambda *_: [Candidate("start", True), Candidate("end", False)])
