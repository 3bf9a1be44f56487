"""Hiding every secret at once: the table screen takes the place of all that the MC sees."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QStackedWidget, QToolTip, QWidget

from simpleworld_desktop.ui import places
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.layout import discard


class Curtain(QStackedWidget):
    def __init__(self, mc_side: QWidget) -> None:
        super().__init__()
        self.table_screen: QWidget | None = None
        self.addWidget(mc_side)

    def draw(self, desk: Desk, leave: Callable[[], None]) -> None:
        fields.flush()
        self.table_screen = screen = places.load("table_screen.TableScreen")(desk, leave)
        self.addWidget(screen)
        self.setCurrentWidget(screen)
        while popup := QApplication.activePopupWidget():
            popup.close()
        QToolTip.hideText()
        for widget in QApplication.topLevelWidgets():
            if widget.windowType() == Qt.WindowType.ToolTip:
                widget.hide()  # hideText only starts a fade.
        for stray in self._floating_over():
            stray.hide()

    def lift(self) -> None:
        if self.table_screen:
            self.removeWidget(self.table_screen)
            discard(self.table_screen)
            self.table_screen = None
        for stray in self._floating_over():
            if isinstance(stray, fields.Overlay) and stray.typing.dirty:
                stray.show()

    def _floating_over(self) -> list[QWidget]:
        """What lies on the window itself, such as a prompt or the finder."""
        children = self.window().findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
        return [child for child in children if child is not self and not child.isWindow()]
