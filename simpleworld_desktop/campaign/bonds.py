"""Relationship scores. Each is one PC's, toward one PC or NPC."""

from collections import Counter, defaultdict
from typing import Literal

from simpleworld_desktop.campaign import characters, cover, journal, party
from simpleworld_desktop.campaign.core import Campaign, operation, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import relationships, text
from simpleworld_desktop.rules.characters import changed_in_play, range_warning
from simpleworld_desktop.rules.game import Trigger
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.store.models import Bond, Line, Session

_SESSION_END = "as the session ends"


def _store(campaign: Campaign, character_id: int, toward: Who, score: int, reason: str, **more: str) -> None:
    sheet, other = party.sheet(campaign, character_id), party.name_of(campaign, toward)
    if toward == sheet.who:
        raise Refusal(f"{sheet.name} has no score toward themselves.")
    before = sheet.score(toward)
    if score == before and not more:
        return
    key = {"character_id": character_id, f"toward_{toward.kind}_id": toward.id}
    row = Bond.get_or_none(**key) or Bond.create(**key)
    Bond.change(row.id, score=score, **more)
    if score != before:
        stat = cover.game(campaign).relationship.name or "score"
        change = f"is {text.signed(score)} (was {text.signed(before)}){f' · {reason}' if reason else ''}"
        npc_id = toward.id if toward.kind == "npc" else None
        journal.write(
            campaign,
            "bond",
            f"{sheet.name}'s {stat} with {other} {change}",
            f"{sheet.name}'s {stat} with {text.NAME_SLOT if npc_id else other} {change}",
            facts={"from": before, "to": score, "toward": toward.id, "reason": reason},
            character_id=character_id,
            npc_id=npc_id,
        )


@operation("relationship")
def set_score(campaign: Campaign, character_id: int, toward: Who, score: int) -> None:
    """By hand, so any value goes through."""
    _store(campaign, character_id, toward, characters.within_limit(score), "")
    campaign.warn(range_warning("The score", score))


@operation("relationship")
def change_score(campaign: Campaign, character_id: int, toward: Who, change: int, reason: str = "") -> None:
    sheet = party.sheet(campaign, character_id)
    before = sheet.score(toward)
    score = changed_in_play(before, change)
    _store(campaign, character_id, toward, score, reason)
    if score != before + change:
        other = party.name_of(campaign, toward)
        campaign.warn(f"{sheet.name}'s score toward {other} stops at {text.signed(score)}.")


@operation("relationship")
def pull_trigger(campaign: Campaign, character_id: int, toward: Who, trigger: Trigger) -> None:
    change_score(campaign, character_id, toward, trigger.change, trigger.label)
    if trigger.both_ways and toward.kind == "pc":
        change_score(campaign, toward.id, Who("pc", character_id), trigger.change, trigger.label)


@view(Line, Session)
def _moved_at_session_end(campaign: Campaign) -> dict[int, dict[int, int]]:
    moved: dict[int, Counter[int]] = defaultdict(Counter)
    for line in Line.select().where(Line.session == journal.current_session(campaign), Line.kind == "bond"):
        if line.character_id and line.facts.get("reason") == _SESSION_END:
            moved[line.character_id][int(line.facts["toward"])] += int(line.facts["to"]) - int(
                line.facts["from"]
            )
    return {own: {other: by for other, by in changes.items() if by} for own, changes in moved.items()}


def session_end_changes(campaign: Campaign, character_id: int) -> dict[int, int]:
    """How far this PC has moved each score at the end of this session, by the other PC's id."""
    return _moved_at_session_end(campaign).get(character_id, {})


@operation("relationship")
def change_at_session_end(campaign: Campaign, character_id: int, other_id: int, change: int) -> None:
    """One score by 1 is the rule; more only warns."""
    change_score(campaign, character_id, Who("pc", other_id), change, _SESSION_END)
    if sum(map(abs, session_end_changes(campaign, character_id).values())) > 1:
        name = party.sheet(campaign, character_id).name
        campaign.warn(f"The rule is one score by 1 each session, and {name} has moved more.")


@operation("relationship")
def set_known(campaign: Campaign, character_id: int, other_id: int, known: Literal["best", "least"]) -> None:
    """The one known best, or least. Whoever held that place goes back to +1."""
    pcs = [bond for bond in party.sheet(campaign, character_id).bonds if bond.toward.kind == "pc"]
    if len(pcs) == 1:
        known = "best"
    for bond in pcs:
        if bond.known == known and bond.toward.id != other_id:
            _store(campaign, character_id, bond.toward, relationships.KNOWN, "", known="")
    score = relationships.BEST_KNOWN if known == "best" else relationships.LEAST_KNOWN
    _store(campaign, character_id, Who("pc", other_id), score, f"knows them {known}", known=known)
