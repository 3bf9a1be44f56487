"""Finding what a typed name means, among the kinds that a command takes."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from simpleworld_desktop.campaign import cast, cover, dangers, mc, party, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.naming import same_name_key
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.game import ROLLS_RELATIONSHIP
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.rules.text import fold, listed

_MOST_LISTED = 8


class Candidate(NamedTuple):
    name: str
    value: Any


class Kind(NamedTuple):
    """What may stand in one place of a command. It can depend on the PC named before it."""

    noun: str
    candidates: Callable[[Campaign, party.Sheet | None], Sequence[Candidate]]


def starting_with(start: str, candidates: Sequence[Candidate]) -> list[Candidate]:
    word_start = re.compile(r"(?<!\w)" + re.escape(fold(start)))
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


def find(token: str, whole: bool, noun: str, candidates: Sequence[Candidate]) -> Candidate:
    found = matches(token, whole, candidates)
    if len(found) == 1:
        return found[0]
    names = [each.name for each in (found or candidates)]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
    if found:
        raise Refusal(f"“{token}” could be {listed(names, 'or')}.")
    raise Refusal(
        f"No {noun} is called “{token}”; " + (f"try {listed(names, 'or')}." if names else "there is none.")
    )


def _characters(campaign: Campaign, _: party.Sheet | None) -> list[Candidate]:
    pcs = (Candidate(sheet.name, sheet.who) for sheet in party.living(campaign))
    return [*pcs, *(Candidate(npc.name, Who("npc", npc.id)) for npc in cast.npcs(campaign))]


def _hurtable(campaign: Campaign, _: party.Sheet | None) -> list[Candidate]:
    linked = (
        Candidate(card.name, Who("npc", card.npc_id)) for card in dangers.cards(campaign) if card.npc_id
    )
    return [*_characters(campaign, None), *linked]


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
HURTABLE = Kind("PC or NPC", _hurtable)
SECRET = Kind("NPC or Danger", _secrets)
DANGER = Kind(
    "Danger", lambda campaign, _: [Candidate(card.name, card.id) for card in dangers.cards(campaign)]
)
PICTURE = Kind(
    "Bigger Picture", lambda campaign, _: [Candidate(p.name, p.id) for p in pictures.pictures(campaign)]
)
STAT = Kind("stat", _stats)
ROLLABLE = Kind("stat or move", _rollable)
MC_MOVE = Kind("MC move", _mc_moves)
POOL = Kind(
    "pool with points left",
    lambda _, sheet: [Candidate(p.name, p.id) for p in (sheet.pools if sheet else ())],
)
SESSION_WORD = Kind("session command", lambda *_: [Candidate("start", True), Candidate("end", False)])
