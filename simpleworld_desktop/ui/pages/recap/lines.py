"""A session's journal as a list in which a click, Space or Enter stars a line."""

import functools
from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from simpleworld_desktop.campaign.journal import LineView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.labels import tip
from simpleworld_desktop.ui.widgets.painting import CENTRE, draw_box, draw_focus, draw_line

Index = QModelIndex | QPersistentModelIndex

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter
_MOST_SHOWN = 400
_STAR_WIDTH = 28


def _shown(line: LineView) -> str:
    text = (line.words or "A new scene") if line.kind == "scene" else line.text.replace("\n", " ")
    return text if len(text) <= _MOST_SHOWN else f"{text[:_MOST_SHOWN]}…"


def _face(line: LineView) -> theme.Face:
    return "heading" if line.kind == "scene" else "body" if line.words else "small"


def _text_height(text: str, face: theme.Face, width: int) -> int:
    return theme.metrics(face).boundingRect(QRect(0, 0, width, 0), _WRAPPED, text).height()


class StarList(QListWidget):
    def __init__(self, set_starred: Callable[[int, bool], object]) -> None:
        super().__init__()
        self.lines: Sequence[LineView] = ()
        self._set_starred = set_starred
        self.setAccessibleName("The session's lines")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setItemDelegate(_Rows(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setWordWrap(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._toggle)

    def show_lines(self, lines: Sequence[LineView]) -> None:
        before, self.lines = self.lines, lines
        while self.count() > len(lines):
            self.takeItem(self.count() - 1)
        for at, line in enumerate(lines):
            if at == self.count():
                self.addItem("")
            if at >= len(before) or before[at] != line:
                self.item(at).setText(f"{'Starred: ' * line.starred}{_shown(line)}")  # For screen readers.
                self.item(at).setToolTip(tip(line.text) if len(line.text) > _MOST_SHOWN else "")

    def _toggle(self, item: QListWidgetItem) -> None:
        line = self.lines[self.row(item)]
        self._set_starred(line.id, not line.starred)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentRow() >= 0:
            self._toggle(self.currentItem())
        else:
            super().keyPressEvent(event)


class _Rows(QStyledItemDelegate):
    def __init__(self, owner: StarList) -> None:
        super().__init__(owner)
        self._owner = owner
        self._text_height = functools.lru_cache(4096)(_text_height)  # Qt measures every row at each change.

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        if index.row() >= len(self._owner.lines):
            return QSize()
        line, width = self._owner.lines[index.row()], self._owner.viewport().width()
        words = self._text_height(_shown(line), _face(line), width - theme.px(_STAR_WIDTH + 6))
        return QSize(width, max(theme.px(24), words + theme.px(12 if line.kind == "scene" else 6)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        c, line, rect = theme.colours(), self._owner.lines[index.row()], option.rect
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if line.starred:
            draw_box(painter, rect.adjusted(0, 1, 0, -1), 6, c.raised)
        star = QRect(rect.x(), rect.y(), theme.px(_STAR_WIDTH), rect.height())
        draw_line(
            painter, star, "★" if line.starred else "☆", c.accent if line.starred else c.dim, "body", CENTRE
        )
        painter.setFont(theme.font(_face(line)))
        painter.setPen(c.text if line.words else c.dim)
        painter.drawText(rect.adjusted(star.width(), 0, -theme.px(6), 0), _WRAPPED, _shown(line))
        if option.state & QStyle.StateFlag.State_HasFocus:
            draw_focus(painter, rect, 6)
        painter.restore()
