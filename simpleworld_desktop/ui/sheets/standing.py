"""Whether a PC is in play: here or absent, or taken out with a fate and replaced."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from simpleworld_desktop.campaign import characters, party
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import SheetPart
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import LineField
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, holding, row


class Presence(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._tick = Button(
            "Here", self._toggle, "tick", help="Untick it, and the app asks nothing about this PC."
        )
        self.setLayout(row(self._tick, None))

    def _toggle(self) -> None:
        self.do(characters.set_absent, not self.sheet.absent)
        self.show_sheet(self.sheet)

    def show_sheet(self, sheet: party.Sheet) -> None:
        self._tick.setChecked(not sheet.absent)
        self._tick.set_label("Absent" if sheet.absent else "Here")
        self._tick.setAccessibleName(f"{sheet.name} is here")


class Standing(SheetPart):
    """A full clock opens the question of a fate, but only the MC's answer takes the PC out."""

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._asking = False
        self.parts = [Presence(desk, character_id)]
        self._ask = Button("Take out…", self._toggle_asking, "link", help="Archives the sheet with a fate.")
        self._playing = holding(row(*self.parts, None, self._ask))

        save_fate = desk.saver("edit fate", characters.set_fate, character_id)
        self._fate = LineField("What becomes of them?", save_fate)
        confirm = Button("Take out of the action", self._take_out, tone="harm")
        self._leaving = holding(column(self._fate, row(confirm, None)))

        self._told = LineField("Fate", save_fate)
        self._replace = Button("", self._make_replacement, "primary")
        back = Button("Bring back", lambda: self.do(characters.bring_back))
        out = Label("Out of the action", "caption", "harm")
        self._gone = holding(column(out, self._told, row(self._replace, back, None)))
        self.setLayout(column(self._playing, self._leaving, self._gone))

    def _toggle_asking(self) -> None:
        self._asking = not self._asking
        self.show_sheet(self.sheet)
        (self._fate if self._fate.isVisible() else self._ask).setFocus()

    def _take_out(self) -> None:
        if self.do(characters.take_out, self._fate.text()):
            self._asking = False
            self._replace.setFocus()

    def _make_replacement(self) -> None:
        if made := self.desk.do(characters.add_replacement, self.character_id):
            self.desk.open_page("party", made.value)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._fate.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._take_out()
        elif self._asking and event.key() == Qt.Key.Key_Escape:
            self._toggle_asking()
        else:
            event.ignore()

    def show_sheet(self, sheet: party.Sheet) -> None:
        super().show_sheet(sheet)
        self._playing.setVisible(not sheet.archived)
        self._ask.set_label("Keep in play" if self._asking else "Take out…")
        self._ask.setVisible(self._asking or not sheet.clock_full)
        self._leaving.setVisible(not sheet.archived and (self._asking or sheet.clock_full))
        self._gone.setVisible(sheet.archived)
        self._fate.show_text(sheet.fate)
        self._told.show_text(sheet.fate)
        self._replace.set_label(f"New PC for {sheet.player}" if sheet.player else "Make a new PC")
