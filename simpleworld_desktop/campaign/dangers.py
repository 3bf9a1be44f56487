"""Danger cards."""

import operator
from collections.abc import Iterable, Sequence

from msgspec import Struct

from simpleworld_desktop.campaign import cast, journal, naming, pictures, positions
from simpleworld_desktop.campaign.core import Campaign, operation, rows_view, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import harm, tailoring, text
from simpleworld_desktop.store.models import Danger


class DangerView(Struct, frozen=True):
    id: int
    name: str
    ambition: str
    moves: tuple[str, ...]
    notes: str
    picture_id: int | None
    position: int
    afoot: bool
    revealed: bool
    resolved: bool
    countdown: int
    countdown_segments: int
    npc_id: int | None

    @property
    def draft(self) -> bool:
        return not (self.ambition and self.moves)


by_id = rows_view(Danger, DangerView)


@view(Danger)
def cards(campaign: Campaign) -> tuple[DangerView, ...]:
    """All of them, resolved ones too; in order within each folder."""
    return tuple(sorted(by_id(campaign).values(), key=operator.attrgetter("position", "id")))


@view(Danger)
def afoot(campaign: Campaign) -> tuple[DangerView, ...]:
    return tuple(card for card in cards(campaign) if card.afoot)


def card(campaign: Campaign, danger_id: int) -> DangerView:
    if danger_id not in by_id(campaign):
        raise Refusal("That Danger is no longer in the campaign.")
    return by_id(campaign)[danger_id]


def _log(
    campaign: Campaign, about: DangerView, what: str, kind: journal.Kind = "danger", public: str = ""
) -> None:
    journal.write(campaign, kind, f"{about.name} {what}", public, danger_id=about.id)


def _tidied(campaign: Campaign, moves: Iterable[str]) -> tuple[str, ...]:
    tidy = tuple(filter(None, map(text.line, moves)))
    campaign.warn(tailoring.card_warning(tidy))
    return tidy


@operation("new Danger")
def add(
    campaign: Campaign,
    name: str,
    ambition: str = "",
    moves: Iterable[str] = (),
    picture_id: int | None = None,
) -> int:
    others = by_id(campaign).values()
    name = naming.new_name(name, "a Danger", others)
    if picture_id is not None:
        pictures.picture(campaign, picture_id)
    row = Danger.create(
        name=name,
        ambition=text.line(ambition),
        moves=_tidied(campaign, moves),
        picture_id=picture_id,
        position=positions.at_end([other.position for other in others]),
    )
    journal.write(campaign, "danger", f"New Danger: {name}", danger_id=row.id)
    return row.id


@operation("rename Danger")
def rename(campaign: Campaign, danger_id: int, name: str) -> None:
    before = card(campaign, danger_id)
    name = naming.new_name(name, "a Danger", by_id(campaign).values(), danger_id)
    if name != before.name:
        Danger.change(danger_id, name=name)
        _log(campaign, before, f"is now called {name}")


@operation("edit Ambition")
def set_ambition(campaign: Campaign, danger_id: int, ambition: str) -> None:
    Danger.change(danger_id, ambition=text.line(ambition))


@operation("edit moves")
def set_moves(campaign: Campaign, danger_id: int, moves: Iterable[str]) -> None:
    Danger.change(danger_id, moves=_tidied(campaign, moves))


@operation("edit notes")
def set_notes(campaign: Campaign, danger_id: int, notes: str) -> None:
    Danger.change(danger_id, notes=text.note(notes))


@operation("move card")
def place(
    campaign: Campaign, danger_ids: Sequence[int], picture_id: int | None, before: int | None = None
) -> None:
    """Puts cards in a folder, or among the loose ones, before another card or last."""
    moving = [card(campaign, danger_id) for danger_id in danger_ids]
    where = (
        "is a loose card"
        if picture_id is None
        else f"is filed in {pictures.picture(campaign, picture_id).name}"
    )
    there = [(other.id, other.position) for other in cards(campaign) if other.picture_id == picture_id]
    for danger_id, position in positions.moved(there, danger_ids, before).items():
        Danger.change(danger_id, picture_id=picture_id, position=position)
    for moved in moving:
        if moved.picture_id != picture_id:
            _log(campaign, moved, where)


@operation("new Bigger Picture")
def gather(campaign: Campaign, danger_ids: Sequence[int]) -> int:
    """Makes a folder of these cards."""
    picture_id = pictures.add(campaign, naming.free_name("New Bigger Picture", pictures.pictures(campaign)))
    place(campaign, danger_ids, picture_id)
    return picture_id


@operation("afoot")
def set_afoot(campaign: Campaign, danger_id: int, afoot: bool) -> None:
    before = card(campaign, danger_id)
    if afoot == before.afoot:
        return
    Danger.change(danger_id, afoot=afoot, resolved=before.resolved and not afoot)
    _log(campaign, before, "is afoot" if afoot else "goes off screen", "afoot" if afoot else "offscreen")


@operation("reveal")
def set_revealed(campaign: Campaign, danger_id: int, revealed: bool) -> None:
    before = card(campaign, danger_id)
    if revealed == before.revealed:
        return
    Danger.change(danger_id, revealed=revealed)
    if revealed:
        _log(campaign, before, "is revealed", "reveal", f"{text.NAME_SLOT} comes to light")
    else:
        _log(campaign, before, "is secret again")


@operation("resolve")
def set_resolved(campaign: Campaign, danger_id: int, resolved: bool) -> None:
    before = card(campaign, danger_id)
    if resolved != before.resolved:
        Danger.change(danger_id, resolved=resolved, afoot=False)
        what = "is resolved" if resolved else "is back in play"
        _log(campaign, before, what, public=f"{text.NAME_SLOT} {what}")


@operation("countdown")
def set_countdown_segments(
    campaign: Campaign, danger_id: int, segments: int = harm.COUNTDOWN_SEGMENTS
) -> None:
    """0 takes the countdown off the card."""
    if not 0 <= segments <= harm.MOST_SEGMENTS:
        raise Refusal(f"A countdown has at most {harm.MOST_SEGMENTS} segments.")
    before = card(campaign, danger_id)
    if segments != before.countdown_segments:
        Danger.change(danger_id, countdown_segments=segments, countdown=min(before.countdown, segments))
        _log(campaign, before, f"has a countdown of {segments}" if segments else "has no countdown")


@operation("countdown")
def set_countdown(campaign: Campaign, danger_id: int, filled: int) -> None:
    before = card(campaign, danger_id)
    filled = harm.capped(filled, before.countdown_segments)
    if filled != before.countdown:
        Danger.change(danger_id, countdown=filled)
        _log(campaign, before, f"counts down to {filled} of {before.countdown_segments}")


@operation("link NPC")
def link(campaign: Campaign, danger_id: int, npc_id: int | None) -> None:
    before = card(campaign, danger_id)
    if npc_id != before.npc_id:
        what = "is linked to no NPC" if npc_id is None else f"is linked to {cast.npc(campaign, npc_id).name}"
        Danger.change(danger_id, npc_id=npc_id)
        _log(campaign, before, what)


@operation("new NPC")
def make_npc(campaign: Campaign, danger_id: int) -> int:
    """An NPC of the card's name, so that it can be hurt."""
    source = card(campaign, danger_id)
    npc_id = cast.add(campaign, naming.free_name(source.name, cast.npcs(campaign)), in_scene=source.afoot)
    link(campaign, danger_id, npc_id)
    return npc_id


@operation("new Danger")
def make_from_npc(campaign: Campaign, npc_id: int) -> int:
    danger_id = add(campaign, naming.free_name(cast.npc(campaign, npc_id).name, cards(campaign)))
    link(campaign, danger_id, npc_id)
    return danger_id


@operation("delete card")
def delete(campaign: Campaign, danger_ids: Iterable[int]) -> None:
    for danger_id in danger_ids:
        _log(campaign, card(campaign, danger_id), "is deleted")
        Danger.discard(danger_id)
