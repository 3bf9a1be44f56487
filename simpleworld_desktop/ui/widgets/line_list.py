"""Long lists of one-line rows that stay quick: only the rows in sight are painted."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.labels import tip
from simpleworld_desktop.ui.widgets.painting import draw_box, draw_focus

Index = QModelIndex | QPersistentModelIndex
_TOP = QModelIndex()


class _HasId(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=_HasId)


class _Model(QAbstractListModel, Generic[T]):
    def __init__(self, rows: "LineList[T]") -> None:
        super().__init__(rows)
        self.rows: list[T] = []
        self._in_words: Callable[[T], str] = rows.in_words

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._in_words(self.rows[index.row()])
        return tip(self._in_words(self.rows[index.row()])) if role == Qt.ItemDataRole.ToolTipRole else None

    def show_rows(self, rows: Sequence[T]) -> None:
        """Replaces only the stretch that differs, so that the scroll position and the current row stay."""
        old, shared = self.rows, min(len(self.rows), len(rows))
        head = next((at for at in range(shared) if old[at].id != rows[at].id), shared)
        tail = next((at for at in range(shared - head) if old[-1 - at].id != rows[-1 - at].id), shared - head)
        if head + tail < len(old):
            self.beginRemoveRows(_TOP, head, len(old) - tail - 1)
            self.rows = old[:head] + old[len(old) - tail :]
            self.endRemoveRows()
        adding = head + tail < len(rows)
        if adding:
            self.beginInsertRows(_TOP, head, len(rows) - tail - 1)
        before, self.rows = {each.id: each for each in old}, list(rows)
        if adding:
            self.endInsertRows()
        for at, each in enumerate(rows):
            if before.get(each.id, each) != each:
                self.dataChanged.emit(self.index(at), self.index(at))


class _Painter(QStyledItemDelegate):
    def __init__(self, rows: "LineList[Any]") -> None:
        super().__init__(rows)
        self._list = rows

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(25))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, rect, state = theme.colours(), option.rect, option.state
        hovered, focused = (
            bool(state & flag) for flag in (QStyle.StateFlag.State_MouseOver, QStyle.StateFlag.State_HasFocus)
        )
        painter.save()
        painter.fillRect(QRect(rect.x(), rect.bottom(), rect.width(), 1), c.line)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if hovered:
            draw_box(painter, rect, 4, QColor(c.text.red(), c.text.green(), c.text.blue(), 18))
        inside = rect.adjusted(theme.px(4), 0, -theme.px(4), -1)
        self._list.paint_row(painter, inside, self._list.rows[index.row()], hovered or focused)
        if focused:
            draw_focus(painter, rect, 4)
        painter.restore()


class LineList(QListView, Generic[T]):
    """Subclasses say how a row looks and how it reads."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def in_words(self, row: T) -> str:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRect, row: T, lit: bool) -> None:
        raise NotImplementedError

    @property
    def rows(self) -> list[T]:
        return self._model.rows

    def show_rows(self, rows: Sequence[T]) -> None:
        self._model.show_rows(rows)

    def row_at(self, index: QModelIndex) -> T | None:
        return self.rows[index.row()] if index.isValid() else None

    def index_of(self, row_id: int) -> QModelIndex:
        return self._model.index(next((at for at, each in enumerate(self.rows) if each.id == row_id), -1))
