"""Logging a roll, and correcting one."""

from typing import Any

from simpleworld_desktop.campaign import (
    attempts,
    blows,
    bonds,
    characters,
    cover,
    journal,
    party,
    roll_log,
    sessions,
    settling,
)
from simpleworld_desktop.campaign.attempts import Attempt, Setup
from simpleworld_desktop.campaign.core import Campaign, operation
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import relationships
from simpleworld_desktop.rules.dice import Result
from simpleworld_desktop.rules.game import Band
from simpleworld_desktop.store.models import Character, Forward, Roll


def _result_columns(result: Result, own_modifier: int, helped_by: int) -> dict[str, object]:
    total = result.total_with(own_modifier + helped_by)
    base = None if total is None else total - helped_by
    return {"source": result.source, "dice": result.dice or (), "base": base, "band": result.band}


def needs_new_band(campaign: Campaign, attempt: Attempt, result: Result) -> bool:
    """Whether this would change a roll of which only the band is known."""
    target = roll_log.roll(campaign, attempt.target_id) if attempt.target_id else None
    if target is None or target.source != "band" or target.outcome == ("full" if attempt.helps else "miss"):
        return False
    earlier = [(each.kind == "help", each.succeeded) for each in roll_log.assists_on(campaign, target.id)]
    lands = result.band_with(attempts.setup(campaign, attempt).modifier) != "miss"
    rule = cover.game(campaign).house_rules.help
    return relationships.assist_effects(rule, [*earlier, (attempt.helps, lands)])[-1] != 0


@operation("roll")
def roll(campaign: Campaign, attempt: Attempt, result: Result, new_band: Band | None = None) -> int:
    """One step holds all that the roll does: XP, forwards used, scores changed, a session started."""
    setup = attempts.setup(campaign, attempt)
    if attempt.target_id:
        _check_target(campaign, roll_log.roll(campaign, attempt.target_id))
    if new_band is None and needs_new_band(campaign, attempt, result):
        raise Refusal("That roll was only a band, so say which band it is now: 6-, 7-9 or 10+.")
    sessions.make_sure_started(campaign)
    rolled = result.source != "automatic"
    assists = setup.assists if rolled else ()
    xp = (setup.highlighted + sum(bonus.xp for bonus in setup.offered if bonus.ticked)) if rolled else 0
    roll_id = Roll.add(
        session=journal.current_session(campaign),
        kind=attempt.kind,
        character_id=attempt.character_id,
        who=setup.who,
        stat=attempt.stat,
        label=setup.label,
        move=attempt.move,
        score=setup.score,
        bonuses=setup.bonuses if rolled else (),
        total=result.total_with(setup.modifier),
        outcome=result.band_with(setup.modifier),
        xp=xp,
        highlighted=setup.highlighted and rolled,
        new_band=new_band or "",
        **_result_columns(result, setup.own_modifier, sum(assist.effect for assist in assists)),
        **_aim(campaign, attempt),
    )
    for assist in assists:
        Roll.change(assist.id, target_id=roll_id)
    logged = roll_log.roll(campaign, roll_id)
    about: dict[str, Any] = {
        "character_id": logged.character_id,
        "npc_id": logged.toward_npc_id,
        "roll_id": roll_id,
    }
    journal.write(campaign, "roll", **settling.line_columns(logged), **about)
    if rolled:
        _pay(campaign, attempt, setup, xp)
    if roll_log.named_move(campaign, logged):
        settling.grant(campaign, logged)
        settling.rewrite_line(campaign, roll_id)
    settling.pass_on(campaign, logged)
    return roll_id


def _check_target(campaign: Campaign, target: roll_log.RollView) -> None:
    if target.source == "automatic":
        raise Refusal("An automatic failure has no dice to help or hinder.")
    if not sessions.session(campaign, target.session).running:
        raise Refusal(f"That roll was in session {target.session}, which has ended.")


def _aim(campaign: Campaign, attempt: Attempt) -> dict[str, object]:
    if attempt.kind == "harm":
        row = Character.fetch(attempt.character_id)
        Character.change(row.id, blow=0)
        if not row.blow:
            campaign.warn(f"{row.name} has no fresh harm, so nothing is added to this roll.")
        return {"harm_before": row.harm_before_blow if row.blow else row.harm}
    if attempt.kind == "action" or attempt.toward is None:
        return {}
    name = party.name_of(campaign, attempt.toward)
    return {
        f"toward_{attempt.toward.kind}_id": attempt.toward.id,
        "toward": name,
        "target_id": attempt.target_id,
    }


def _pay(campaign: Campaign, attempt: Attempt, setup: Setup, xp: int) -> None:
    roller = attempt.character_id
    if xp:
        characters.add_xp(campaign, roller, xp)
    for bonus in setup.offered:
        if bonus.ticked and bonus.used_up:
            Forward.discard(bonus.key[1])
    if attempt.betrays:
        bonds.change_score(campaign, roller, attempt.betrays, relationships.BETRAYAL_COST, "betrayal")
    if attempt.toward and cover.game(campaign).relationship.drops_when_rolled:
        bonds.change_score(campaign, roller, attempt.toward, -1, "rolled")


@operation("correct roll")
def correct(campaign: Campaign, roll_id: int, result: Result | None = None, stat: str = "") -> None:
    """Another result, another stat, or both. A total or a band is final: it holds any help."""
    logged = roll_log.roll(campaign, roll_id)
    sheet = party.sheet(campaign, logged.character_id)
    score, highlighted = logged.score, logged.highlighted
    if stat and stat != logged.stat and logged.kind == "action":
        new = sheet.stat(stat)
        score, highlighted = new.value, new.highlighted
        if roll_log.named_move(campaign, logged):
            settling.withdraw(campaign, logged, only_the_moves=True)
        base = logged.base + score - logged.score if logged.dice and logged.base is not None else logged.base
        Roll.change(roll_id, stat=stat, label=new.name, score=score, move="", base=base)
    if result is not None:
        helped_by = sum(assist.effect for assist in roll_log.assists_on(campaign, roll_id))
        own_modifier = score + sum(amount for _, amount in logged.bonuses)
        Roll.change(roll_id, **_result_columns(result, own_modifier, helped_by))
        Roll.update(new_band="").where(Roll.target_id == roll_id).execute()
        if logged.source == "automatic":
            highlighted = any(each.highlighted and each.key == (stat or logged.stat) for each in sheet.stats)
    highlighted = highlighted and (result.source if result else logged.source) != "automatic"
    if change := highlighted - logged.highlighted:
        Roll.change(roll_id, highlighted=highlighted, xp=logged.xp + change)
        characters.add_xp(campaign, sheet.id, change)
    settling.settle(campaign, roll_id)
    blows.adjust(campaign, roll_id)
    settling.rewrite_line(campaign, roll_id)
