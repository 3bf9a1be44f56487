"""What follows a roll: awards, the cost, refusal, and a named move's picks."""

from typing import Literal

from simpleworld_desktop.campaign import blows, books, harm, journal, roll_log, settling
from simpleworld_desktop.campaign.core import Campaign, operation
from simpleworld_desktop.campaign.roll_log import RollView
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import picks, text
from simpleworld_desktop.rules.records import Award, Who
from simpleworld_desktop.store.models import Forward, Line, Roll


def _hit(campaign: Campaign, roll_id: int) -> RollView:
    logged = roll_log.roll(campaign, roll_id)
    if not logged.succeeded:
        raise Refusal("Only a hit that is not refused earns an award.")
    return logged


def _award(campaign: Campaign, logged: RollView, award: Award) -> None:
    Roll.change(logged.id, awards=(*logged.awards, award))
    settling.rewrite_line(campaign, logged.id)


@operation("points")
def award_points(campaign: Campaign, roll_id: int, points: int, name: str, function: str = "") -> None:
    logged = _hit(campaign, roll_id)
    pool = books.add_points(campaign, logged.character_id, points, name, function)
    _award(campaign, logged, Award("points", text.points(points, pool.name), points, pool.id))


@operation("forward")
def award_forward(campaign: Campaign, roll_id: int, label: str = "") -> None:
    logged = _hit(campaign, roll_id)
    row = Forward.create(character_id=logged.character_id, label=text.name(label))
    _award(campaign, logged, Award("forward", f"+1 {row.label or 'forward'}", row=row.id))


@operation("harm")
def award_harm(campaign: Campaign, roll_id: int, victim: Who, amount: int) -> None:
    """The harm that the roller deals, moved by the move's picks."""
    logged = _hit(campaign, roll_id)
    _strike(campaign, logged, "harm", victim, amount)


@operation("harm")
def take_harm(campaign: Campaign, roll_id: int, amount: int) -> None:
    """The harm that the roller takes in return, moved by the move's picks."""
    logged = roll_log.roll(campaign, roll_id)
    if _strike(campaign, logged, "wound", Who("pc", logged.character_id), amount) < 1:
        about = {"character_id": logged.character_id}
        journal.write(campaign, "harm", f"{logged.who} takes no harm", True, **about)


def _strike(
    campaign: Campaign, logged: RollView, kind: Literal["harm", "wound"], victim: Who, amount: int
) -> int:
    adjustment = roll_log.harm_adjustments(campaign, logged)[kind == "harm"]
    blow = amount + adjustment
    filled = harm.deal(campaign, victim, blow) if blow > 0 else 0
    _award(campaign, logged, blows.with_blow(Award(kind, "", victim=victim), blow, adjustment, filled))
    return blow


@operation("cost")
def name_cost(campaign: Campaign, roll_id: int, cost: str) -> None:
    """An accepted cost stays a loose end until the MC ticks it off."""
    logged, cost = roll_log.roll(campaign, roll_id), text.note(cost)
    if logged.outcome != "partial":
        raise Refusal("Only a 7–9 has a cost.")
    own = (Line.roll_id == roll_id, Line.kind == "cost")
    if not cost:
        Line.delete().where(*own).execute()
    elif not Line.update(words=cost).where(*own).execute():
        about = {"character_id": logged.character_id, "roll_id": roll_id}
        journal.write(
            campaign, "cost", logged.cost_summary, True, words=cost, open=not logged.refused, **about
        )


@operation("refuse")
def set_refused(campaign: Campaign, roll_id: int, refused: bool) -> None:
    """Refusing takes back all that the roll gave but its XP, and calls for no hard move."""
    logged = roll_log.roll(campaign, roll_id)
    if logged.outcome != "partial":
        raise Refusal("Only a 7–9 can be refused.")
    if not roll_log.can_refuse(campaign, logged):
        raise Refusal(f"In this game {logged.who}'s 7–9 cannot be refused.")
    if refused == logged.refused:
        return
    Roll.change(roll_id, refused=refused)
    if refused:
        settling.withdraw(campaign, logged)
    else:
        settling.grant(campaign, roll_log.roll(campaign, roll_id))
    settling.rewrite_cost(roll_log.roll(campaign, roll_id))
    settling.rewrite_line(campaign, roll_id)
    settling.pass_on(campaign, logged)


@operation("pick")
def toggle_pick(campaign: Campaign, roll_id: int, pick: picks.Pick) -> None:
    logged = roll_log.roll(campaign, roll_id)
    move = roll_log.named_move(campaign, logged)
    if move is None or logged.refused:
        raise Refusal("That roll has no list to pick from.")
    chosen = picks.toggled(move, logged.outcome, logged.picks, pick)
    settling.store_picks(roll_id, move, logged.outcome, chosen)
    blows.adjust(campaign, roll_id)
    settling.rewrite_line(campaign, roll_id)
