"""A painted list of two-line rows, each perhaps with a box to tick. It stays quick with thousands."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QMetaMethod,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.labels import tip
from simpleworld_desktop.ui.widgets.painting import (
    RIGHT,
    draw_box,
    draw_focus,
    draw_line,
    draw_tick,
    text_width,
)

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole


class Look(NamedTuple):
    title: str
    detail: str = ""
    tag: str = ""  # At the right of the title.
    tone: theme.Tone = "dim"  # The tag's.
    ticked: bool | None = None  # None: no box.
    link: str = ""  # At the right of the detail; a click on it is `linked`.
    indented: bool = False


class _Rows(QAbstractListModel):
    def __init__(self, view: QListView, look: Callable[[Any], Look]) -> None:
        super().__init__(view)
        self.things: Sequence[Any] = ()
        self._look = look

    def look(self, row: int) -> Look:
        return self._look(self.things[row])

    def show(self, things: Sequence[Any]) -> None:
        """Never by a reset, which would lose the scroll."""
        old, new = len(self.things), len(things)
        if new > old:
            self.beginInsertRows(QModelIndex(), old, new - 1)
            self.things = things
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(QModelIndex(), new, old - 1)
            self.things = things
            self.endRemoveRows()
        self.things = things

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.things)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not 0 <= index.row() < len(self.things):
            return None
        look = self.look(index.row())
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return ", ".join(filter(None, (look.title, look.detail, look.tag)))
        if role == _Role.CheckStateRole and look.ticked is not None:
            return Qt.CheckState.Checked if look.ticked else Qt.CheckState.Unchecked
        return tip(look.title, look.detail, look.tag) if role == _Role.ToolTipRole else None


def _tick_area(rect: QRect, look: Look) -> QRect:
    left = rect.left() + theme.px(22) * look.indented
    return QRect(left, rect.top(), theme.px(6 if look.ticked is None else 27), rect.height())


def _link_area(rect: QRect, look: Look) -> QRect:
    width = text_width(look.link, "small_bold") + theme.px(14) if look.link else 0
    return QRect(rect.right() - width + 1, rect.bottom() - theme.px(24) + 1, width, theme.px(24))


class _Painter(QStyledItemDelegate):
    def __init__(self, view: QListView, rows: _Rows, marks_current: bool) -> None:
        super().__init__(view)
        self._rows, self._marks_current = rows, marks_current

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(44))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, look, rect, state = theme.colours(), self._rows.look(index.row()), option.rect, option.state
        hovered, focused = (
            bool(state & s) for s in (QStyle.StateFlag.State_MouseOver, QStyle.StateFlag.State_HasFocus)
        )
        marked = self._marks_current and bool(state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.fillRect(rect.adjusted(6, rect.height() - 1, -6, 0), c.line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if marked or hovered:
            wash = QColor(c.accent if marked else c.text)
            wash.setAlpha(28 if marked else 14)
            draw_box(painter, rect, 6, wash, c.accent if marked else None)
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
            draw_line(
                painter, bottom, look.link, c.accent if hovered or focused else c.dim, "small_bold", RIGHT
            )
            bottom.setRight(_link_area(rect, look).left())
        draw_line(painter, top, look.title, c.text)
        draw_line(painter, bottom, look.detail, c.dim, "small")
        if focused:
            draw_focus(painter, rect, 6)
        painter.restore()


class RowList(QListView, Generic[T]):
    """Each signal carries the thing of a row. Space ticks and Enter opens."""

    ticked = Signal(object)
    linked = Signal(object)
    opened = Signal(object)
    chosen = Signal()  # Another row is the current one.

    def __init__(self, name: str, look: Callable[[T], Look], marks_current: bool = True) -> None:
        super().__init__()
        self._rows = _Rows(self, look)
        self._pressed: object = None
        self.setModel(self._rows)
        self.setItemDelegate(_Painter(self, self._rows, marks_current))
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def things(self) -> Sequence[T]:
        return self._rows.things

    @property
    def current(self) -> T | None:
        index = self.currentIndex()
        return self.things[index.row()] if index.isValid() else None

    def show_things(self, things: Sequence[T], key: Callable[[T], Hashable] | None = None) -> None:
        """With `key`, the current row follows its thing."""
        current = self.current
        self.setAutoScroll(False)
        self._rows.show(things)
        if key and current is not None:
            wanted = key(current)
            self.go_to_row(next((at for at, each in enumerate(things) if key(each) == wanted), -1))
        self.setAutoScroll(True)
        self.viewport().update()

    def go_to_row(self, row: int) -> None:
        if 0 <= row < len(self.things):
            self.setCurrentIndex(self._rows.index(row))

    def row_rect(self, row: int) -> QRect:
        return self.visualRect(self._rows.index(row))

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
        look, rect = self._rows.look(row), self.row_rect(row)
        if look.ticked is not None and _tick_area(rect, look).contains(spot):
            self.ticked.emit(self.things[row])
        else:
            (self.linked if _link_area(rect, look).contains(spot) else self.opened).emit(self.things[row])
