"""The entry line."""

from PySide6.QtWidgets import QLineEdit

from simpleworld_desktop.entry import line
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.labels import Label


class EntryLine(QLineEdit):
    def __init__(self, desk: Desk, status: Label) -> None:
        super().__init__()
        self.returnPressed.connect(lambda: desk.do(line.enter, self.text()) and self.clear())
