"""Logged rolls as views, and the words for them."""

from typing import Literal

import peewee
from msgspec import Struct

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Campaign, query, select_views, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import dice, picks, text
from simpleworld_desktop.rules.game import Band, NamedMove
from simpleworld_desktop.rules.records import Award
from simpleworld_desktop.store.models import Line, Roll

Kind = Literal["action", "help", "hinder", "harm"]


class RollView(Struct, frozen=True):
    id: int
    session: int
    kind: Kind
    character_id: int
    who: str
    stat: str
    label: str
    move: str
    source: dice.Source
    dice: tuple[int, ...]
    score: int
    bonuses: tuple[tuple[str, int], ...]
    base: int | None
    band: Band
    total: int | None
    outcome: Band
    xp: int
    highlighted: bool
    refused: bool
    answered: bool
    closed: bool
    picks: tuple[picks.Pick, ...]
    picked: tuple[str, ...]
    awards: tuple[Award, ...]
    toward_pc_id: int | None
    toward_npc_id: int | None
    toward: str
    target_id: int | None
    effect: int
    new_band: str
    harm_before: int
    harm_adjustment: int

    @property
    def assists(self) -> bool:
        return self.kind in ("help", "hinder")

    @property
    def succeeded(self) -> bool:
        return self.outcome != "miss" and not self.refused

    @property
    def hard_move_due(self) -> bool:
        return self.outcome == "miss" and self.kind != "harm" and not self.answered

    @property
    def result(self) -> str:
        if self.source == "automatic":
            return "automatic failure"
        shown = dice.BAND_LABELS[self.outcome] if self.total is None else str(self.total).replace("-", "−")
        return f"{shown}, a miss" if self.outcome == "miss" else shown

    @property
    def cost_summary(self) -> str:
        if self.outcome != "partial":
            return f"{self.who} no longer faces a cost"
        return f"{self.who} {'refuses' if self.refused else 'accepts'} a cost"

    def sentence(self, toward: str) -> str:
        """The journal's line, with the name of whoever is helped or hindered as given."""
        head = (
            f"{self.who} {self.kind}s {toward}" if self.assists else f"{self.who} · {self.move or self.label}"
        )
        parts = [head, self.result]
        if self.refused:
            parts.append("refused")
        elif self.assists and self.succeeded and not (self.toward_pc_id or self.effect):
            parts.append("they succeed" if self.kind == "help" else "they fail")
        elif self.assists and self.succeeded:
            parts.append(f"{text.signed(self.effect)} to the roll" if self.effect else "no effect")
        if self.xp:
            parts.append(f"+{self.xp} XP")
        return " · ".join((*parts, *self.picked, *(award.text for award in self.awards if award.text)))


def find(campaign: Campaign, roll_id: int) -> RollView | None:
    return next(iter(select_views(campaign, Roll, RollView, Roll.having(id=roll_id))), None)


def roll(campaign: Campaign, roll_id: int) -> RollView:
    found = find(campaign, roll_id)
    if found is None:
        raise Refusal("That roll is no longer in the campaign.")
    return found


def assists_on(campaign: Campaign, roll_id: int) -> list[RollView]:
    return select_views(campaign, Roll, RollView, Roll.target_id == roll_id)


@view(Roll)
def last_action(campaign: Campaign) -> RollView | None:
    return next(iter(select_views(campaign, Roll, RollView, Roll.newest(kind="action"))), None)


@view(Roll)
def in_play(campaign: Campaign) -> tuple[RollView, ...]:
    """The rolls that still offer something: the scene's last action, its help, and those made since."""
    action = last_action(campaign)
    since = peewee.SQL("(id >= ? OR target_id = ?)", [action.id if action else 0] * 2)
    return tuple(select_views(campaign, Roll, RollView, Roll.having(closed=False), since))


@view(Roll)
def _waiting(campaign: Campaign) -> list[RollView]:
    waiting = (Roll.closed == 0, Roll.toward_pc_id.is_null(False), Roll.target_id.is_null())
    return select_views(campaign, Roll, RollView, *waiting)


def waiting_assists(campaign: Campaign, character_id: int) -> tuple[RollView, ...]:
    """Help and hindrance given before this PC's dice."""
    return tuple(assist for assist in _waiting(campaign) if assist.toward_pc_id == character_id)


def hard_move_due(campaign: Campaign) -> bool:
    return any(each.hard_move_due for each in in_play(campaign))


@query
def latest_partial(campaign: Campaign, session: int, character_id: int | None = None) -> RollView:
    """Anyone's, or one PC's. Once a helper's is refused, anyone's is the roll they helped."""
    partials = Roll.select(Roll.id).where(
        Roll.session == session, Roll.outcome == "partial", Roll.kind != "harm"
    )
    if character_id is not None:
        partials = partials.where(Roll.character_id == character_id)
    last = partials.order_by(Roll.id.desc()).first()
    if last is None:
        raise Refusal("There is no 7–9 in this session to refuse or to name a cost for.")
    found = roll(campaign, last.id)
    if found.refused and found.target_id and character_id is None:
        found = roll(campaign, found.target_id)
    if found.refused or found.outcome != "partial":
        raise Refusal("The last 7–9 is already refused.")
    return found


@query
def cost(campaign: Campaign, roll_id: int) -> str:
    return str(Line.select(Line.words).where(Line.roll_id == roll_id, Line.kind == "cost").scalar() or "")


def named_move(campaign: Campaign, logged: RollView) -> NamedMove | None:
    return next(
        (move for move in cover.game(campaign).moves_rolling(logged.stat) if move.name == logged.move), None
    )


def can_refuse(campaign: Campaign, logged: RollView) -> bool:
    exposed = logged.assists and cover.game(campaign).house_rules.help.partial == "exposure"
    return logged.outcome == "partial" and logged.kind != "harm" and not exposed


def choices(campaign: Campaign, logged: RollView) -> tuple[picks.Choice, ...]:
    move = named_move(campaign, logged)
    return picks.choices(move, logged.outcome, logged.picks) if move and not logged.refused else ()


def harm_adjustments(campaign: Campaign, logged: RollView) -> tuple[int, int]:
    """How much more harm the roller takes, and deals."""
    move = named_move(campaign, logged)
    return (
        picks.harm_adjustments(move, logged.outcome, logged.picks) if move and not logged.refused else (0, 0)
    )


def what_next(campaign: Campaign, logged: RollView) -> str:
    """What the outcome means, in a sentence."""
    rules, move = cover.game(campaign).house_rules, named_move(campaign, logged)
    if logged.refused:
        return "Refused: no success, no cost and no hard move."
    if move and move.outcome(logged.outcome).text:
        return move.outcome(logged.outcome).text
    if logged.outcome == "miss":
        return "" if logged.kind == "harm" else rules.miss or "Make a hard move."
    if not logged.assists:
        return "They do it." if logged.outcome == "full" else "They do it, if they accept a cost."
    if logged.outcome == "full":
        return "It works."
    return (
        "It works, but exposes them."
        if rules.help.partial == "exposure"
        else "Name a cost; if they accept, it works."
    )
