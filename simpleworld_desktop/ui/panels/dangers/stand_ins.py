"""Unseen widgets over the painted cards in view, so that a screen reader can find and read each of them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.ui.panels.dangers import telling
from simpleworld_desktop.ui.widgets.layout import discard

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board


def someone_listens() -> bool:
    return QAccessible.isActive()


class StandIns(QObject):
    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self._board = board
        self._widgets: list[QWidget] = []
        self._pause = QTimer(self, singleShot=True, interval=100)
        self._pause.timeout.connect(self._place)

    def follow(self) -> None:
        """Once the board is still, so that no frame pays for it."""
        if someone_listens():
            self._pause.start()

    def _place(self) -> None:
        board, view = self._board, self._board.in_view()
        if not (board.desk.is_open and board.isVisible()):
            return
        shown = board.placed_between(view.top(), view.bottom())
        while len(self._widgets) > len(shown):
            discard(self._widgets.pop())
        while len(self._widgets) < len(shown):
            self._widgets.append(QWidget(board.viewport()))
            self._widgets[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for widget, (item, rect) in zip(self._widgets, shown, strict=True):
            telling.name_after(widget, board.desk.campaign, item)
            widget.setGeometry(rect.translated(-view.topLeft()))
            widget.show()
