"""Bringing a roll's consequences into line with its outcome, whenever that may have changed."""

from typing import Any

from simpleworld_desktop.campaign import books, cover, harm, party, roll_log
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.roll_log import RollView
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import dice, picks, relationships, text
from simpleworld_desktop.rules.game import Band
from simpleworld_desktop.rules.harm import after_blow
from simpleworld_desktop.rules.records import Award, Who
from simpleworld_desktop.store.models import Forward, Line, Roll


def line_columns(logged: RollView) -> dict[str, Any]:
    facts: dict[str, int | str] = {"outcome": logged.outcome, "result": logged.result, "kind": logged.kind}
    if logged.dice:
        facts["dice"] = "+".join(map(str, logged.dice))
    named = text.NAME_SLOT if logged.toward_npc_id else logged.toward
    # Once its NPC is deleted, nothing says that the name was ever revealed.
    orphaned = logged.assists and not (logged.toward_npc_id or logged.toward_pc_id)
    public = "" if orphaned else logged.sentence(named)
    return {"summary": logged.sentence(logged.toward), "public": public, "facts": facts}


def rewrite_line(campaign: Campaign, roll_id: int) -> None:
    columns = line_columns(roll_log.roll(campaign, roll_id))
    if Line.update(**columns).where(Line.roll_id == roll_id, Line.kind == "roll").execute():
        campaign.say(str(columns["summary"]))


def count_assists(campaign: Campaign, assists: list[RollView]) -> list[int]:
    """Works out what each of one roll's assists does to it."""
    landed = (
        (each.kind == "help", relationships.assist_lands(each.outcome, each.refused)) for each in assists
    )
    effects = relationships.assist_effects(cover.game(campaign).house_rules.help, landed)
    for assist, effect in zip(assists, effects, strict=True):
        if effect != assist.effect:
            Roll.change(assist.id, effect=effect)
            rewrite_line(campaign, assist.id)
    return effects


def settle(campaign: Campaign, roll_id: int) -> None:
    """Works out the total and outcome again, then passes a helper's result on to the roll it helps."""
    before = roll_log.roll(campaign, roll_id)
    assists = roll_log.assists_on(campaign, roll_id)
    effects = count_assists(campaign, assists)
    if before.base is None:
        total = None
        asked = [assist.new_band for assist, effect in zip(assists, effects, strict=True) if effect]
        outcome = next(
            (band for given in reversed(asked) for band in dice.BANDS if band == given), before.band
        )
    else:
        total = before.base + sum(effects)
        outcome = dice.band_of(total)
    Roll.change(roll_id, total=total, outcome=outcome)
    if outcome != before.outcome:
        _change_band(campaign, before, outcome)
    if (total, outcome) != (before.total, before.outcome):
        rewrite_line(campaign, roll_id)
    pass_on(campaign, before)


def pass_on(campaign: Campaign, logged: RollView) -> None:
    if logged.target_id:
        settle(campaign, logged.target_id)
    elif logged.toward_pc_id:
        count_assists(campaign, list(roll_log.waiting_assists(campaign, logged.toward_pc_id)))


def _change_band(campaign: Campaign, before: RollView, outcome: Band) -> None:
    Roll.change(before.id, refused=False)
    Line.update(open=outcome == "partial").where(Line.roll_id == before.id, Line.kind == "cost").execute()
    # What the MC awarded stands on any hit; a named move's gifts belong to their band.
    if outcome == "miss" or roll_log.named_move(campaign, before):
        withdraw(campaign, before, keep_harm=outcome != "miss")
    grant(campaign, roll_log.roll(campaign, before.id))


def grant(campaign: Campaign, logged: RollView) -> None:
    """Gives what the band of a named move gives by itself."""
    move = roll_log.named_move(campaign, logged)
    if move is None or logged.source == "automatic":
        return
    outcome, awards = move.outcome(logged.outcome), list(logged.awards)
    if outcome.points:
        options = tuple(option.text for option in picks.options_of(move, logged.outcome))
        pool = books.add_points(
            campaign, logged.character_id, outcome.points, move.points_name, move.name, options
        )
        awards.append(Award("points", f"{outcome.points} {pool.name}", outcome.points, pool.id))
    label = move.bonus_label or move.name
    held = party.sheet(campaign, logged.character_id).forwards
    if outcome.scene_bonus and not any(each.for_scene and each.label == label for each in held):
        row = Forward.create(
            character_id=logged.character_id, label=label, amount=outcome.scene_bonus, for_scene=True
        )
        awards.append(Award("forward", f"{text.signed(outcome.scene_bonus)} {label}", row=row.id))
    Roll.change(logged.id, awards=tuple(awards))
    adjust_harm_suffered(campaign, logged.id)


def withdraw(campaign: Campaign, logged: RollView, keep_harm: bool = False) -> None:
    """Takes back the picks and the awards."""
    kept = tuple(award for award in logged.awards if keep_harm and award.kind == "harm")
    for award in logged.awards:
        if award.kind == "points":
            books.take_points(award.row, award.amount)
        elif award.kind == "forward":
            Forward.discard(award.row)
        elif award.victim and award.amount and not keep_harm:
            try:
                filled, _ = harm.clock(campaign, award.victim)
            except Refusal:  # The victim has been deleted since.
                continue
            harm.move_clock(campaign, award.victim, filled - award.amount, "is spared that harm")
    Roll.change(logged.id, awards=kept, picks=(), picked=())


def adjust_harm_suffered(campaign: Campaign, roll_id: int) -> None:
    """A roll for harm changes the blow itself, so the cap is applied afresh and no second roll follows."""
    logged = roll_log.roll(campaign, roll_id)
    adjustment, _ = roll_log.harm_adjustments(campaign, logged)
    if logged.kind != "harm" or adjustment == logged.harm_adjustment:
        return
    old, new = (
        after_blow(logged.harm_before, logged.score, by) for by in (logged.harm_adjustment, adjustment)
    )
    Roll.change(roll_id, harm_adjustment=adjustment)
    if new != old:
        who = Who("pc", logged.character_id)
        what = f"takes {abs(new - old)} {'more' if new > old else 'less'} harm"
        harm.move_clock(campaign, who, harm.clock(campaign, who)[0] + new - old, what)
