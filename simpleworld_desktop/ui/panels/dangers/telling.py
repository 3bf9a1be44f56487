"""Cards and folders in words: for tooltips, screen readers and the filter."""

import functools

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import cast, dangers, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.campaign.pictures import PictureView
from simpleworld_desktop.rules import text
from simpleworld_desktop.ui.panels.dangers.spots import Item, Part, Spot

_HELP: dict[Part, str] = {
    "open": "Open: all its words, private notes and history",
    "menu": "More",
    "add": "A new Danger in this Bigger Picture",
    "fold": "Fold or unfold",
    "tick": "Tick it when it comes true",
}


def _states(card: DangerView) -> list[str]:
    flags = {"revealed": card.revealed, "resolved": card.resolved, "draft": card.draft}
    return ["afoot" if card.afoot else "off screen", *(word for word, holds in flags.items() if holds)]


def told(campaign: Campaign, item: Item) -> list[str]:
    """Its name and state, then all that is written on it but the notes. Empty if it is gone."""
    if item.kind == "picture":
        folder = pictures.by_id(campaign).get(item.id)
        if folder is None:
            return []
        return [
            f"{folder.name}: Bigger Picture{', involved' * folder.involved}",
            folder.principle,
            *(f"› {doom.text}{' (has happened)' * doom.happened}" for doom in folder.dark_future),
        ]
    card = dangers.by_id(campaign).get(item.id)
    if card is None:
        return []
    states = _states(card)
    if card.countdown_segments:
        states.append(f"countdown {card.countdown} of {card.countdown_segments}")
    if card.picture_id is not None:
        states.append(f"in {pictures.picture(campaign, card.picture_id).name}")
    return [
        f"{card.name}: {', '.join(states)}",
        card.ambition,
        *(f"› {move}" for move in card.moves),
        "" if card.npc_id is None else f"Linked to the NPC {cast.npc(campaign, card.npc_id).name}",
        "Has private notes" * bool(card.notes),
    ]


def tooltip(campaign: Campaign, spot: Spot) -> list[str]:
    if spot.part in _HELP:
        return [_HELP[spot.part]]
    lines = [] if spot.part == "body" else told(campaign, spot.item)
    if lines and spot.part == "afoot":
        afoot = dangers.card(campaign, spot.item.id).afoot
        return ["Click to send it off screen"] if afoot else [*lines, "Click to set it afoot"]
    return [*lines, "Drag to move it; double-click to rename it" * (spot.part == "name")]


def name_after(widget: QWidget, campaign: Campaign, item: Item | None, more: str = "") -> None:
    name, *rest = (item and told(campaign, item)) or ["Dangers"]
    widget.setAccessibleName(name + more)
    widget.setAccessibleDescription("\n".join(filter(None, rest)))


@functools.lru_cache(maxsize=4096)
def _searchable(thing: DangerView | PictureView) -> str:
    if isinstance(thing, DangerView):
        words = [thing.ambition, *thing.moves, *_states(thing)[not thing.afoot :]]
    else:
        words = [thing.principle, *(doom.text for doom in thing.dark_future), "involved" * thing.involved]
    return text.fold("\n".join([thing.name, thing.notes, *words]))


def sift(
    query: str, folders: list[PictureView], cards: list[DangerView], kept: Item | None
) -> tuple[list[PictureView], list[DangerView]]:
    """Those that hold every word. A folder that does keeps all its cards; a card keeps its folder."""
    words = text.fold(query).split()

    def holds(thing: DangerView | PictureView) -> bool:
        return all(map(_searchable(thing).__contains__, words))

    whole = {folder.id for folder in folders if holds(folder) or kept == ("picture", folder.id)}
    cards = [card for card in cards if card.picture_id in whole or holds(card) or kept == ("danger", card.id)]
    needed = {card.picture_id for card in cards}
    return [folder for folder in folders if folder.id in whole or folder.id in needed], cards
