"""The foot of the window: the entry line, and the roll bar while a roll is being made."""

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.entry_line import EntryLine
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import row


class Foot(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.status = Label(face="small", tone="dim")
        self.entry = EntryLine(desk, self.status)
        self._row = row((self.entry, 1), self.status, gap=8, margin=(8, 7, 8, 7))
        self.setLayout(self._row)
