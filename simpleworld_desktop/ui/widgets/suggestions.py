"""A short list that floats above a field, which keeps the keyboard."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.painting import RIGHT, draw_box, draw_line, smooth_painter

_ROWS = 9


class Suggestions(QWidget):
    taken = Signal(int)

    def __init__(self, field: QWidget) -> None:
        super().__init__(field.window())
        self._field = field
        self.rows: Sequence[tuple[str, str]] = ()
        self.current = -1
        self._first = 0
        self.setAccessibleName("Suggestions")
        field.destroyed.connect(self.deleteLater)
        self.hide()

    def offer(self, rows: Sequence[tuple[str, str]]) -> None:
        """Labels, each with a quieter line of help."""
        self.rows, self.current, self._first = rows, -1, 0
        self.setVisible(bool(rows))
        if rows:
            corner = self._field.mapTo(self._field.window(), QPoint())
            height = min(len(rows), _ROWS) * theme.px(24) + 8
            width = theme.px(680 if any(help for _, help in rows) else 320)
            self.setGeometry(corner.x(), corner.y() - height - 4, width, height)
            self.raise_()
            self.update()

    def step(self, by: int) -> None:
        self.current = (max(self.current, -1 if by > 0 else 0) + by) % len(self.rows)
        self._first = max(min(self._first, self.current), self.current - _ROWS + 1)
        self.setAccessibleDescription(self.rows[self.current][0])
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = self._first + max(0, int(event.position().y()) - 4) // theme.px(24)
        if event.button() == Qt.MouseButton.LeftButton and at < len(self.rows):
            self.taken.emit(at)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._first = max(
            0, min(self._first + (1 if event.angleDelta().y() < 0 else -1), len(self.rows) - _ROWS)
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = theme.colours()
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), 8, c.raised, c.line)
            for place, (label, help) in enumerate(self.rows[self._first : self._first + _ROWS]):
                line = QRect(4, 4 + place * theme.px(24), self.width() - 8, theme.px(24))
                chosen = self._first + place == self.current
                if chosen:
                    draw_box(painter, line, 5, c.accent)
                line.adjust(8, 0, -8, 0)
                split = line.width() * 46 // 100 if help else line.width()
                draw_line(
                    painter,
                    line.adjusted(0, 0, split - line.width(), 0),
                    label,
                    c.on_accent if chosen else c.text,
                )
                draw_line(
                    painter,
                    line.adjusted(split, 0, 0, 0),
                    help,
                    c.on_accent if chosen else c.dim,
                    "small",
                    RIGHT,
                )
