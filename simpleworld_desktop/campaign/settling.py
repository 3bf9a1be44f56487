"""Bringing a roll's consequences into line with its outcome, whenever that may have changed."""

from typing import Any

from simpleworld_desktop.campaign import blows, books, cover, party, roll_log
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.roll_log import RollView
from simpleworld_desktop.rules import dice, picks, relationships, text
from simpleworld_desktop.rules.game import Band, NamedMove
from simpleworld_desktop.rules.records import Award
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
    """A step that words one line twice reports only its last wording."""
    columns = line_columns(roll_log.roll(campaign, roll_id))
    for line_id, before in Line.values(("id", "summary"), Line.roll_id == roll_id, Line.kind == "roll"):
        Line.change(line_id, **columns)
        if before in campaign.said:
            campaign.said[campaign.said.index(before)] = columns["summary"]
        else:
            campaign.say(columns["summary"])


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


def rewrite_cost(logged: RollView) -> None:
    """A cost is a loose end only while its roll is a 7–9 that was accepted."""
    summary, owed = logged.cost_summary, logged.outcome == "partial" and not logged.refused
    own = (Line.roll_id == logged.id, Line.kind == "cost")
    Line.update(summary=summary, public=summary, open=owed).where(*own).execute()


def _change_band(campaign: Campaign, before: RollView, outcome: Band) -> None:
    Roll.change(before.id, refused=False)
    spent = withdraw(campaign, before, only_the_moves=outcome != "miss")
    if (move := roll_log.named_move(campaign, before)) and before.picks:
        store_picks(before.id, move, outcome, picks.carried_over(move, before.outcome, outcome, before.picks))
    after = roll_log.roll(campaign, before.id)
    rewrite_cost(after)
    grant(campaign, after, spent)


def store_picks(roll_id: int, move: NamedMove, band: Band, chosen: tuple[picks.Pick, ...]) -> None:
    options = picks.picked_options(move, band, chosen)
    Roll.change(roll_id, picks=chosen, picked=tuple(option.text for option in options if not option.opens))


def grant(campaign: Campaign, logged: RollView, spent: int = 0) -> None:
    """Gives what the band of a named move gives by itself, less the points spent under its last band."""
    move = roll_log.named_move(campaign, logged)
    if move is None or logged.source == "automatic":
        return
    outcome, awards, owner = move.outcome(logged.outcome), list(logged.awards), logged.character_id
    # What a roll of an earlier scene gave would have ended with that scene, so only its line changes.
    if outcome.points:
        name, row = move.points_name or "points", 0
        if outcome.points > spent and not logged.closed:
            options = tuple(option.text for option in picks.options_of(move, logged.outcome))
            row = books.add_points(campaign, owner, outcome.points - spent, name, move.name, options).id
        awards.append(Award("points", text.points(outcome.points, name), outcome.points, row, by_move=True))
    label = move.bonus_label or move.name
    held = any(each.for_scene and each.label == label for each in party.sheet(campaign, owner).forwards)
    if outcome.scene_bonus and not held and not logged.closed:
        row = Forward.add(character_id=owner, label=label, amount=outcome.scene_bonus, for_scene=True)
        awards.append(Award("forward", f"{text.signed(outcome.scene_bonus)} {label}", row=row, by_move=True))
    Roll.change(logged.id, awards=tuple(awards))
    blows.adjust(campaign, logged.id)


def withdraw(campaign: Campaign, logged: RollView, only_the_moves: bool = False) -> int:
    """Takes back the picks and the awards. Returns how many of a named move's points were already spent."""
    kept = tuple(
        award for award in logged.awards if award.kind == "wound" or (only_the_moves and not award.by_move)
    )
    spent = 0
    for award in (each for each in logged.awards if each not in kept):
        if award.kind == "points":
            gone = books.take_points(award.row, award.amount)
            spent += gone * award.by_move
            if gone and not logged.closed:
                campaign.warn(f"{logged.who} had already spent {gone} of that roll's points.")
        elif award.kind == "forward":
            Forward.discard(award.row)
        else:
            blows.take_back(campaign, award)
    Roll.change(logged.id, awards=kept, picks=(), picked=())
    return spent
