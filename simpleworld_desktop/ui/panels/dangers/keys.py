"""The keyboard on the board. No bare letter does anything but filter, so stray typing changes nothing."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from simpleworld_desktop.ui.panels.dangers.spots import Item

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board

KEYS: tuple[tuple[str, str], ...] = (
    ("Arrows, Home, End", "Go from card to card; with Shift, select several"),
    ("Ctrl+A", "Select every card on show"),
    ("Enter or F2", "Write on the card or folder; Enter and Tab go to its next line"),
    ("Ctrl+E", "Open it: all its words, private notes and history"),
    ("Space", "Set a card afoot or off screen; fold or unfold a folder"),
    ("Ctrl+Shift+R", "Reveal a card's name, or make it secret again"),
    ("Ctrl+Shift+X", "Resolve a card, or bring it back"),
    ("Ctrl+Shift+I", "Involve a folder, or stop"),
    ("+ and −", "Start and move a card's countdown"),
    ("Ctrl+Left, Ctrl+Right", "Move cards earlier or later"),
    ("Ctrl+Up, Ctrl+Down", "Move cards to the folder above or below; move a folder"),
    ("Ctrl+Shift+G", "Make a Bigger Picture of the selected cards"),
    ("Ctrl+U", "Duplicate"),
    ("Ctrl+C, Ctrl+V", "Copy cards or a folder as text; paste cards or notes"),
    ("Delete", "Delete the cards, or the folder but not its cards"),
    ("Menu or Shift+F10", "All that can be done to it"),
    ("Any letter", "Filter the board"),
    ("Esc", "Give up a drag; clear the filter or the selection"),
)

_DEEDS: dict[str, Callable[["Board"], object]] = {
    "Return Enter F2": lambda board: board.deeds.write(),
    "Ctrl+E": lambda board: board.deeds.open(),
    "Space": lambda board: board.deeds.toggle(),
    "Ctrl+Shift+R": lambda board: board.deeds.switch("revealed"),
    "Ctrl+Shift+X": lambda board: board.deeds.switch("resolved"),
    "Ctrl+Shift+I": lambda board: board.deeds.involve(),
    "+ Shift++ =": lambda board: board.deeds.count_down(1),
    "-": lambda board: board.deeds.count_down(-1),
    "Ctrl+Left": lambda board: board.deeds.shift(-1),
    "Ctrl+Right": lambda board: board.deeds.shift(1),
    "Ctrl+Up": lambda board: board.deeds.carry(-1),
    "Ctrl+Down": lambda board: board.deeds.carry(1),
    "Ctrl+Shift+G": lambda board: board.deeds.gather(),
    "Ctrl+U": lambda board: board.deeds.duplicate(),
    "Ctrl+C": lambda board: board.deeds.copy(),
    "Ctrl+V": lambda board: board.deeds.paste(),
    "Del Ctrl+Backspace": lambda board: board.deeds.delete(),
    "Menu Shift+F10": lambda board: board.show_menu(board.current),
    "Ctrl+A": lambda board: board.select({item.id for item in board.plan.items() if item.kind == "danger"}),
    "Esc": lambda board: board.filter_asked.emit("") if board.query else board.select(set()),
}
_BY_KEY = {key: deed for keys, deed in _DEEDS.items() for key in keys.split()}
_WALKS = ("Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown")


def press(board: "Board", event: QKeyEvent) -> bool:
    """Whether the key meant something."""
    modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    name = QKeySequence(QKeyCombination(modifiers, Qt.Key(event.key()))).toString()
    if board.pointer.busy:
        if name == "Esc":
            board.pointer.cancel()
    elif name in _BY_KEY:
        board.by_keys = True
        _BY_KEY[name](board)
    elif (way := name.removeprefix("Shift+")) in _WALKS:
        board.by_keys = True
        board.choose(_walk(board, way), "only" if way == name else "range")
        board.scroll_to(board.current)
    elif event.text() and event.text().isprintable() and not name.startswith(("Ctrl+", "Meta+")):
        board.filter_asked.emit(board.query + event.text())
    else:
        return False
    return True


def _walk(board: "Board", way: str) -> Item | None:
    order, current = list(board.plan.items()), board.current
    here = board.rect_of(current)
    if not order or current is None or here is None or way in ("Home", "End"):
        return order[-1 if way == "End" else 0] if order else None
    if way in ("Left", "Right"):
        return order[max(0, min(order.index(current) + (1 if way == "Right" else -1), len(order) - 1))]
    page, down = board.viewport().height(), way.endswith("Down")
    reach = page + 4 * board.plan.m.card_height(3)
    near = [
        (
            abs(abs(rect.top() - here.top()) - page * way.startswith("Pg")),
            abs(rect.left() - here.left()),
            item,
        )
        for item, rect in board.placed_between(here.top() - reach, here.top() + reach)
        if (rect.top() > here.top() if down else rect.top() < here.top())
    ]
    return min(near)[2] if near else current
