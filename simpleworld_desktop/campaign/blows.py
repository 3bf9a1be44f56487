"""The harm that a roll deals or takes, kept in step with its picks."""

from msgspec.structs import replace

from simpleworld_desktop.campaign import cast, harm, party, roll_log
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.roll_log import RollView
from simpleworld_desktop.rules.harm import after_blow
from simpleworld_desktop.rules.records import Award, Who
from simpleworld_desktop.store.models import Character, Roll


def _exists(campaign: Campaign, who: Who) -> bool:
    if who.kind == "npc":
        return who.id in cast.by_id(campaign)
    return any(sheet.id == who.id for sheet in party.everyone(campaign))


def take_back(campaign: Campaign, award: Award) -> None:
    victim = award.victim
    if victim is None or not award.amount or not _exists(campaign, victim):
        return
    harm.move_clock(campaign, victim, harm.clock(campaign, victim)[0] - award.amount, "is spared that harm")
    if victim.kind == "pc":
        harm.ignore_blow(campaign, victim.id)


def with_blow(award: Award, blow: int, adjustment: int, filled: int) -> Award:
    """The roller's own harm has a journal line to itself, so the roll's line is silent about it."""
    words = f"deals {max(0, blow)} harm" if award.kind == "harm" else ""
    return replace(award, text=words, amount=filled, blow=blow, adjustment=adjustment)


def adjust(campaign: Campaign, roll_id: int) -> None:
    """A pick counts the same whether it comes before the harm is entered or after."""
    logged = roll_log.roll(campaign, roll_id)
    taken, dealt = roll_log.harm_adjustments(campaign, logged)
    if logged.kind == "harm" and taken != logged.harm_adjustment:
        _adjust_suffered(campaign, logged, taken)
    awards = tuple(
        _adjusted(campaign, each, taken if each.kind == "wound" else dealt) for each in logged.awards
    )
    if awards != logged.awards:
        Roll.change(roll_id, awards=awards)


def _adjusted(campaign: Campaign, award: Award, adjustment: int) -> Award:
    if award.victim is None or adjustment == award.adjustment or not _exists(campaign, award.victim):
        return award
    now, segments = harm.clock(campaign, award.victim)
    before, blow = max(0, now - award.amount), award.blow - award.adjustment + adjustment
    old, new = (after_blow(before, each, segments=segments) for each in (award.blow, blow))
    _shift(campaign, award.victim, new - old)
    if award.victim.kind == "pc" and party.sheet(campaign, award.victim.id).blow == award.blow:
        Character.change(award.victim.id, blow=max(0, blow))  # The roll for it is still on offer.
    return with_blow(award, blow, adjustment, new - before)


def _shift(campaign: Campaign, who: Who, by: int) -> None:
    if by:
        what = f"takes {abs(by)} {'more' if by > 0 else 'less'} harm"
        harm.move_clock(campaign, who, harm.clock(campaign, who)[0] + by, what)


def _adjust_suffered(campaign: Campaign, logged: RollView, adjustment: int) -> None:
    """A roll for harm changes the blow itself, so the cap is applied afresh and no second roll follows."""
    old, new = (
        after_blow(logged.harm_before, logged.score, by) for by in (logged.harm_adjustment, adjustment)
    )
    Roll.change(logged.id, harm_adjustment=adjustment)
    _shift(campaign, Who("pc", logged.character_id), new - old)
