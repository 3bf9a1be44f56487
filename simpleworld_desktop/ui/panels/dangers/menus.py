"""The menus of a card, a folder and the bare board."""

from functools import partial
from typing import TYPE_CHECKING

from simpleworld_desktop.campaign import cast, dangers, pictures
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.campaign.pictures import PictureView
from simpleworld_desktop.rules.text import fold
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.panels.dangers.deeds import State
from simpleworld_desktop.ui.widgets.menus import Menu

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board

_STATE_KEYS: dict[State, str] = {"afoot": "Space", "revealed": "Ctrl+Shift+R", "resolved": "Ctrl+Shift+X"}
_COUNTDOWN_SIZES = (3, 4, 6, 8, 10, 12)


def board_menu(board: "Board") -> Menu:
    menu = Menu(board)
    if (folder_id := board.deeds.folder_id) is not None:
        _fill_for_folder(menu, board, pictures.picture(board.desk.campaign, folder_id))
    elif cards := board.chosen():
        _fill_for_cards(menu, board, cards)
    else:
        menu.add("New Danger", board.pen.new_card, key="Ctrl+D")
        menu.add("New Bigger Picture", board.pen.new_folder, key="Ctrl+Shift+D")
        menu.add("Paste", board.deeds.paste, key="Ctrl+V")
        menu.addSeparator()
        _add_views(menu, board)
    return menu


def _add_views(menu: Menu, board: "Board") -> None:
    every = list(pictures.by_id(board.desk.campaign))
    if every and not board.playing:
        menu.add("Fold all", partial(board.fold, every, True))
        menu.add("Unfold all", partial(board.fold, every, False))
    menu.add(
        "Show resolved", partial(board.show_resolved, not board.shows_resolved), checked=board.shows_resolved
    )


def _fill_for_cards(menu: Menu, board: "Board", cards: list[DangerView]) -> None:
    deeds, desk, card = board.deeds, board.desk, cards[0]
    if len(cards) == 1:
        menu.add("Open", deeds.open, key="Ctrl+E")
        menu.add("Write on it", deeds.write, key="F2")
        menu.addSeparator()
    for state, key in _STATE_KEYS.items():
        menu.add(state.capitalize(), partial(deeds.switch, state), checked=deeds.holds(state), key=key)
    if len(cards) == 1:
        countdown = menu.submenu("Countdown")
        for size in sorted({0, card.countdown_segments, *_COUNTDOWN_SIZES}):
            resize = partial(desk.do, dangers.set_countdown_segments, card.id, size)
            countdown.add(
                f"{size} segments" if size else "None", resize, checked=size == card.countdown_segments
            )
        fill_npcs(menu.submenu("NPC"), desk, card)
    menu.addSeparator()
    homes, filing = {each.picture_id for each in cards}, menu.submenu("File in")
    filing.add("New Bigger Picture", deeds.gather, key="Ctrl+Shift+G")
    filing.add("Loose cards", partial(deeds.file, None), checked=homes == {None})
    filing.addSeparator()
    for folder in pictures.pictures(desk.campaign):
        filing.add(folder.name, partial(deeds.file, folder.id), checked=homes == {folder.id})
    menu.add("Move earlier", partial(deeds.shift, -1), key="Ctrl+Left")
    menu.add("Move later", partial(deeds.shift, 1), key="Ctrl+Right")
    menu.addSeparator()
    menu.add("Duplicate", deeds.duplicate, key="Ctrl+U")
    menu.add("Copy", deeds.copy, key="Ctrl+C")
    menu.add("Paste", deeds.paste, key="Ctrl+V")
    menu.add("Delete" if len(cards) == 1 else f"Delete {len(cards)} cards", deeds.delete, key="Del")


def fill_npcs(menu: Menu, desk: Desk, card: DangerView) -> None:
    if card.npc_id is None:
        menu.add("Make an NPC of this card", partial(desk.do, dangers.make_npc, card.id))
    else:
        menu.add(
            f"Go to {cast.npc(desk.campaign, card.npc_id).name}", partial(desk.go_to, "npc", card.npc_id)
        )
        menu.add("Unlink", partial(desk.do, dangers.link, card.id, None))
    menu.addSeparator()
    for npc in sorted(cast.npcs(desk.campaign), key=lambda npc: fold(npc.name)):
        menu.add(npc.name, partial(desk.do, dangers.link, card.id, npc.id), checked=npc.id == card.npc_id)


def _fill_for_folder(menu: Menu, board: "Board", folder: PictureView) -> None:
    deeds = board.deeds
    menu.add("Open", deeds.open, key="Ctrl+E")
    menu.add("Write on it", deeds.write, key="F2")
    menu.add("New Danger in it", partial(board.pen.new_card, folder.id))
    menu.addSeparator()
    menu.add("Involved", deeds.involve, checked=folder.involved, key="Ctrl+Shift+I")
    if folder.dark_future:
        dooms = menu.submenu("Dark Future")
        for at, doom in enumerate(folder.dark_future):
            tick = partial(board.desk.do, pictures.tick, folder.id, at, not doom.happened)
            dooms.add(doom.text, tick, checked=doom.happened)
    menu.addSeparator()
    menu.add("Move up", partial(deeds.shift, -1), key="Ctrl+Up")
    menu.add("Move down", partial(deeds.shift, 1), key="Ctrl+Down")
    if not board.playing:
        menu.add("Folded", deeds.toggle, checked=folder.id in board.folded, key="Space")
    _add_views(menu, board)
    menu.addSeparator()
    menu.add("Copy with its cards", deeds.copy, key="Ctrl+C")
    menu.add("Paste", deeds.paste, key="Ctrl+V")
    menu.add("Delete, leaving its cards loose", deeds.delete, key="Del")
