"""What the pages that start and end a session share: one main button, which Enter presses too."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.widgets.buttons import Button


class SessionPage(Page):
    tables = SHEET_TABLES | {"session", "line", "danger"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "")
        self.primary = Button("", self.go_on, "primary", help="Enter")
        self.tools.addWidget(self.primary)

    def go_on(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            self.go_on()
        else:
            super().keyPressEvent(event)
