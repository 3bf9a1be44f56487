"""A painted list of two-line rows, each perhaps with a box to tick. It stays quick with thousands."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QMetaMethod, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.painted_list import Index, PaintedList
from simpleworld_desktop.ui.widgets.painting import RIGHT, draw_line, draw_tick, text_width

T = TypeVar("T")


class Look(NamedTuple):
    title: str
    detail: str = ""
    tag: str = ""  # At the right of the title.
    tone: theme.Tone = "dim"  # The tag's.
    ticked: bool | None = None  # None: no box.
    link: str = ""  # At the right of the detail; a click on it is `linked`.
    indented: bool = False


def _tick_area(rect: QRect, look: Look) -> QRect:
    left = rect.left() + theme.px(22) * look.indented
    return QRect(left, rect.top(), theme.px(6 if look.ticked is None else 27), rect.height())


def _link_area(rect: QRect, look: Look) -> QRect:
    width = text_width(look.link, "small_bold") + theme.px(14) if look.link else 0
    return QRect(rect.right() - width + 1, rect.bottom() - theme.px(24) + 1, width, theme.px(24))


class RowList(PaintedList[T]):
    """Each signal carries the thing of a row. Space ticks and Enter opens."""

    ticked = Signal(object)
    linked = Signal(object)
    opened = Signal(object)
    chosen = Signal()  # Another row is the current one.

    def __init__(self, name: str, look: Callable[[T], Look], marks_current: bool = True) -> None:
        super().__init__(name, marks_current)
        self._look = look
        self._pressed: object = None

    def in_words(self, thing: T) -> str:
        look = self._look(thing)
        return ", ".join(filter(None, (look.title, look.detail, look.tag)))

    def is_ticked(self, thing: T) -> bool | None:
        return self._look(thing).ticked

    def row_height(self, thing: T) -> int:
        return theme.px(44)

    def paint_row(self, painter: QPainter, rect: QRect, thing: T, lit: bool) -> None:
        c, look = theme.colours(), self._look(thing)
        box, side, line = _tick_area(rect, look), theme.px(14), theme.px(19)
        top = QRect(box.right() + 1, rect.top() + theme.px(3), rect.right() - box.right() - theme.px(7), line)
        bottom = top.translated(0, line)
        if look.ticked is not None:
            square = QRect(box.left() + theme.px(7), top.center().y() - side // 2 + 1, side, side)
            draw_tick(painter, square, look.ticked, c.text)
        if look.tag:
            width = min(text_width(look.tag, "small"), top.width() // 2)
            draw_line(
                painter,
                top.adjusted(top.width() - width, 0, 0, 0),
                look.tag,
                c.tone(look.tone),
                "small",
                RIGHT,
            )
            top.setWidth(top.width() - width - theme.px(10))
        if look.link:
            draw_line(painter, bottom, look.link, c.accent if lit else c.dim, "small_bold", RIGHT)
            bottom.setRight(_link_area(rect, look).left())
        draw_line(painter, top, look.title, c.text)
        draw_line(painter, bottom, look.detail, c.dim, "small")

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.current is not None and event.key() == Qt.Key.Key_Space:
            self.ticked.emit(self.current)
        elif self.current is not None and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.setAccepted(self.isSignalConnected(QMetaMethod.fromSignal(self.opened)))
            self.opened.emit(self.current)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        self._pressed = (
            index.row() if event.button() == Qt.MouseButton.LeftButton and index.isValid() else None
        )
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None  # Its second click would tick the row that has moved up.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        spot = event.position().toPoint()
        row, pressed, self._pressed = self.indexAt(spot).row(), self._pressed, None
        if row != pressed:
            return
        look, rect = self._look(self.things[row]), self.row_rect(row)
        if look.ticked is not None and _tick_area(rect, look).contains(spot):
            self.ticked.emit(self.things[row])
        else:
            (self.linked if _link_area(rect, look).contains(spot) else self.opened).emit(self.things[row])
