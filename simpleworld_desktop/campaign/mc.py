"""The MC's Agendas, Principles and moves as they stand, afoot cards included."""

from msgspec import Struct

from simpleworld_desktop.campaign import cover, dangers, journal, pictures
from simpleworld_desktop.campaign.core import Campaign, operation, view
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.game import Entry, in_force
from simpleworld_desktop.store.models import Cover, Danger, Picture, Roll


class McMove(Struct, frozen=True):
    label: str
    help: str = ""
    foreshadows: bool = False
    danger_id: int | None = None


def agendas(campaign: Campaign) -> tuple[Entry, ...]:
    return in_force(cover.game(campaign).agendas)


@view(Cover, Danger, Picture)
def principles(campaign: Campaign) -> tuple[Entry, ...]:
    return in_force(cover.game(campaign).principles) + folder_principles(campaign)


def folder_principles(campaign: Campaign) -> tuple[Entry, ...]:
    """Of the involved Bigger Pictures, each with the folder's name as its help."""
    stirring = {card.picture_id for card in dangers.afoot(campaign)}
    folders = (folder for folder in pictures.pictures(campaign) if folder.involved or folder.id in stirring)
    return tuple(Entry(folder.principle, folder.name) for folder in folders if folder.principle)


@view(Cover, Danger)
def moves(campaign: Campaign) -> tuple[McMove, ...]:
    own = (
        McMove(move.label, move.help, move.foreshadows) for move in in_force(cover.game(campaign).mc_moves)
    )
    cards = dangers.afoot(campaign)
    return (*own, *(McMove(move, card.name, danger_id=card.id) for card in cards for move in card.moves))


@operation("MC move")
def make_move(campaign: Campaign, move: McMove, hard: bool = False, words: str = "") -> int:
    """Changes no numbers. Players are never told the move's name."""
    if hard:
        Roll.update(answered=True).where(Roll.closed == 0, Roll.outcome == "miss").execute()
    return journal.write(
        campaign,
        "mc_move",
        f"{'Hard move' if hard else 'MC move'} · {move.label}",
        words=text.note(words),
        facts={"move": move.label, "hard": int(hard)},
        open=move.foreshadows,
        danger_id=move.danger_id,
    )
