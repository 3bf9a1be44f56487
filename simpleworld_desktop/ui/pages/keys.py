"""The sheet of keys and commands, made from the tables that define them."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout

from simpleworld_desktop.entry.commands import COMMANDS
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.actions import ACTIONS
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Page
from simpleworld_desktop.ui.panels.dangers.keys import KEYS as BOARD_KEYS
from simpleworld_desktop.ui.widgets.labels import Label, caption
from simpleworld_desktop.ui.widgets.layout import Card, column, fill, row, scrolling
from simpleworld_desktop.ui.widgets.painting import text_width

PANEL_KEYS = (
    ("Tab", "The next thing; on the entry line, completes a word"),
    ("Enter, Space", "Presses what has the focus; on a stat, starts a roll"),
    ("Menu key", "What a right click offers"),
    ("F2", "Edits a stat, a name or a journal line"),
    ("0 to 9, arrows", "Set a dial or an XP track"),
    ("Space, Del", "Star or delete a journal line"),
    ("Esc", "Puts away a roll, an edit or a page"),
)
NOTES = (("text", "A private note"), ("* text", "A starred note, for the recap"))
_WIDEST_KEY = 200
_ROOM_FOR_THREE = 1040


def menu_keys() -> list[tuple[str, str]]:
    native = QKeySequence.SequenceFormat.NativeText
    keyed = (action for action in ACTIONS.values() if action.keys)
    return [
        (QKeySequence(action.keys.split()[0]).toString(native), action.label.rstrip("…")) for action in keyed
    ]


def _table(title: str, rows: Iterable[tuple[str, str]]) -> Card:
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.px(12))
    grid.setVerticalSpacing(theme.px(3))
    grid.setColumnStretch(1, 1)
    for place, (key, meaning) in enumerate(rows):
        keys, words = Label(key, "small_bold", "accent", wrap=True), Label(meaning, "small", wrap=True)
        keys.setFixedWidth(min(text_width(key, "small_bold") + 2, theme.px(_WIDEST_KEY)))
        for side, label in enumerate((keys, words)):
            label.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label, place, side)
    return Card(column(caption(title), grid, None, margin=12))


class KeysPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Keys and commands", "All of it can be done with the mouse too.")
        lines = _table(
            "The entry line", (*NOTES, *((command.usage, command.help) for command in COMMANDS.values()))
        )
        panels = column(_table("In the panels", PANEL_KEYS), (_table("On the Danger cards", BOARD_KEYS), 1))
        self._tables = row((lines, 8), (_table("Anywhere", menu_keys()), 5), (panels, 6))
        self._area = scrolling(self._tables)
        self._area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # So that the arrows scroll it.
        self._area.setAccessibleName("Keys and commands")
        fill(self.body, self._area)

    def open(self, subject: object) -> None:
        self._area.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, way = self.width() >= theme.px(_ROOM_FOR_THREE), QBoxLayout.Direction
        self._tables.setDirection(way.LeftToRight if wide else way.TopToBottom)
