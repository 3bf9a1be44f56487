"""Harm, healing and treatment, for PCs and NPCs. A full clock only flags."""

from simpleworld_desktop.campaign import cast, cover, journal, party
from simpleworld_desktop.campaign.core import Campaign, operation
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import harm, text
from simpleworld_desktop.rules.game import ROLLS_HARM
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.store.models import Character, Npc


def clock(campaign: Campaign, who: Who) -> tuple[int, int]:
    """Filled segments, and all segments."""
    if who.kind == "pc":
        return party.sheet(campaign, who.id).harm, harm.PC_SEGMENTS
    npc = cast.npc(campaign, who.id)
    return npc.harm, npc.capacity


def move_clock(campaign: Campaign, who: Who, to: int, what: str) -> None:
    """Within an operation: sets the clock and writes the line."""
    before, segments = clock(campaign, who)
    to, name = harm.capped(to, segments), party.name_of(campaign, who)
    face = cover.game(campaign).house_rules.clock_face if who.kind == "pc" else "wedges"
    what += f" ({harm.reading(before, face)} → {harm.reading(to, face)})"
    facts = {"from": before, "to": to}
    if who.kind == "npc":
        Npc.change(who.id, harm=to)
        what += ", and is out" if before < to == segments else ""
        journal.write(
            campaign, "harm", f"{name} {what}", f"{text.NAME_SLOT} {what}", facts=facts, npc_id=who.id
        )
        return
    Character.change(who.id, harm=to, **({"stabilised": False} if to > before else {}))
    if to > before and to == segments:
        what += ", and the clock is full"
    elif to > before and party.sheet(campaign, who.id).unstable:
        what += ", and is unstable"
    journal.write(campaign, "harm", f"{name} {what}", True, facts=facts, character_id=who.id)


def _amount(amount: int) -> int:
    if amount < 1:
        raise Refusal("Give an amount of 1 or more.")
    return amount


@operation("harm")
def deal(campaign: Campaign, who: Who, amount: int) -> int:
    """Returns how many segments it filled."""
    before, segments = clock(campaign, who)
    after = harm.after_blow(before, _amount(amount), segments=segments)
    move_clock(campaign, who, after, f"takes {amount} harm")
    if who.kind == "pc" and cover.game(campaign).moves_rolling(ROLLS_HARM):
        Character.change(who.id, blow=amount, harm_before_blow=before)
    if after < before + amount:
        campaign.warn(f"{party.name_of(campaign, who)}'s harm stops at {segments}.")
    return after - before


@operation("heal")
def heal(campaign: Campaign, who: Who, amount: int) -> None:
    before, _ = clock(campaign, who)
    if _amount(amount) > before:
        campaign.warn(f"{party.name_of(campaign, who)}'s harm stops at 0.")
    if before:
        move_clock(campaign, who, before - amount, f"heals {min(amount, before)} harm")
        if who.kind == "pc":
            ignore_blow(campaign, who.id)


def set_harm(campaign: Campaign, who: Who, to: int) -> None:
    """What a click on a dial does."""
    before, segments = clock(campaign, who)
    change = harm.capped(to, segments) - before
    if change > 0:
        deal(campaign, who, change)
    elif change < 0:
        heal(campaign, who, -change)


@operation("treatment")
def treat(campaign: Campaign, character_id: int) -> None:
    rule, sheet = cover.game(campaign).house_rules.harm, party.sheet(campaign, character_id)
    if not rule.treatment:
        raise Refusal("This game has no treatment rule; heal harm instead.")
    move_clock(campaign, sheet.who, harm.after_treatment(sheet.harm, rule), "is treated and stable")
    Character.change(character_id, stabilised=True, blow=0)


@operation("skip the roll for harm")
def ignore_blow(campaign: Campaign, character_id: int) -> None:
    Character.change(character_id, blow=0)
