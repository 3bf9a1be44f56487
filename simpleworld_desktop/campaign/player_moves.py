"""Player Moves: taking them, changing them, and what they do outside a roll."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from simpleworld_desktop.campaign import characters, party
from simpleworld_desktop.campaign.core import Campaign, operation
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.characters import HIGHEST, TEMPLATES, Template, move_wording
from simpleworld_desktop.store.models import Character, PlayerMove


class MoveDraft(Struct, frozen=True):
    """Any blank may be left empty. Blanks that the template lacks are ignored."""

    template: Template
    title: str = ""
    text: str = ""
    specialty_id: int | None = None
    new_specialty: str = ""
    stats: tuple[str, ...] = ()


Blank = Literal["template", "title", "text", "specialty_id", "new_specialty", "stats"]


def filled(draft: MoveDraft, blank: Blank, value: Any) -> MoveDraft:
    """Choosing a specialty gives up the new one, and the other way round."""
    if blank in ("specialty_id", "new_specialty"):
        draft = replace(draft, specialty_id=None, new_specialty="")
    return replace(draft, **{blank: value})


def draft_of(sheet: party.Sheet, held: party.MoveView) -> MoveDraft:
    in_game = {stat.key for stat in sheet.stats}
    stats = tuple(key for key in held.stats if key in in_game)
    return MoveDraft(held.template, held.title, held.text, held.specialty_id, stats=stats)


def wording(sheet: party.Sheet, draft: MoveDraft) -> str:
    held = next((each.text for each in sheet.specialties if each.id == draft.specialty_id), "")
    names = {stat.key: stat.name for stat in sheet.stats}
    stats = [names[key] for key in dict.fromkeys(draft.stats) if key in names]
    stats = stats[: TEMPLATES[draft.template].stats]
    return move_wording(draft.template, draft.new_specialty or held, draft.text, stats)


def move(campaign: Campaign, move_id: int) -> party.MoveView:
    found = next((m for each in party.everyone(campaign) for m in each.moves if m.id == move_id), None)
    if found is None:
        raise Refusal("That move is no longer on the sheet.")
    return found


def _columns(campaign: Campaign, sheet: party.Sheet, draft: MoveDraft) -> dict[str, object]:
    blanks = TEMPLATES[draft.template]
    stats = tuple(dict.fromkeys(sheet.stat(key).key for key in draft.stats if key))[: blanks.stats]
    specialty_id = draft.specialty_id if blanks.specialty else None
    if blanks.specialty and text.name(draft.new_specialty):
        if not sheet.may_add_specialty:
            campaign.warn("A new specialty comes only once each present one has a move.")
        specialty_id = characters.add_specialty(campaign, sheet.id, draft.new_specialty)
    elif specialty_id not in (None, *(specialty.id for specialty in sheet.specialties)):
        raise Refusal(f"{sheet.name} has no such specialty.")
    words = text.line(draft.text) if blanks.text else ""
    named = {"template": draft.template, "title": text.name(draft.title)}
    return named | {"text": words, "specialty_id": specialty_id, "stats": stats}


def _warn_if_capped(campaign: Campaign, before: party.Sheet) -> None:
    for old, new in zip(before.stats, party.sheet(campaign, before.id).stats, strict=True):
        if new.raised > old.raised and new.value == old.value:
            campaign.warn(f"{new.name} stops at {text.signed(HIGHEST)}, so this move adds nothing.")


@operation("new move")
def add(campaign: Campaign, character_id: int, draft: MoveDraft, advance: bool = False) -> int:
    """With `advance`, the move uses up one that is due, and its line stars itself."""
    sheet = party.sheet(campaign, character_id)
    move_id = PlayerMove.create(character_id=character_id, **_columns(campaign, sheet, draft)).id
    _warn_if_capped(campaign, sheet)
    label = move(campaign, move_id).label
    if advance:
        if not sheet.advances_due:
            campaign.warn(f"{sheet.name} had no advance due.")
        Character.change(character_id, advances_due=max(0, sheet.advances_due - 1))
        characters.log(campaign, character_id, "advance", f" takes a new move: {label}", starred=True)
    else:
        blank = draft == MoveDraft(draft.template)
        characters.log(
            campaign, character_id, "sheet", " has a new move" if blank else f" has the move {label}"
        )
    return move_id


@operation("edit move")
def change(campaign: Campaign, move_id: int, draft: MoveDraft) -> None:
    before = move(campaign, move_id)
    sheet = party.sheet(campaign, before.character_id)
    taken_away = before.taken_away and draft.template == "thing"
    PlayerMove.change(move_id, taken_away=taken_away, **_columns(campaign, sheet, draft))
    _warn_if_capped(campaign, sheet)


def fill(campaign: Campaign, move_id: int, blank: Blank, value: Any) -> None:
    held = move(campaign, move_id)
    change(campaign, move_id, filled(draft_of(party.sheet(campaign, held.character_id), held), blank, value))


@operation("remove move")
def remove(campaign: Campaign, move_id: int) -> None:
    gone = move(campaign, move_id)
    PlayerMove.discard(move_id)
    characters.log(campaign, gone.character_id, "sheet", f" no longer has the move {gone.label}")


@operation("Thing")
def set_taken_away(campaign: Campaign, move_id: int, taken_away: bool) -> None:
    """Suspends a Thing's bonus and keeps the move."""
    thing = move(campaign, move_id)
    if thing.template != "thing":
        raise Refusal(f"{thing.label} is not a Thing.")
    if taken_away != thing.taken_away:
        PlayerMove.change(move_id, taken_away=taken_away)
        what = f" loses {thing.label}" if taken_away else f" gets {thing.label} back"
        characters.log(campaign, thing.character_id, "sheet", what)


def mark_xp(campaign: Campaign, move_id: int) -> None:
    """An XP move needs no roll."""
    used = move(campaign, move_id)
    characters.mark_xp(campaign, used.character_id, 1, used.label)
