"""One stat, on a party card or a sheet."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from simpleworld_desktop.rules.text import signed
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.labels import tip
from simpleworld_desktop.ui.widgets.painting import (
    CENTRE,
    draw_box,
    draw_focus,
    draw_line,
    smooth_painter,
    text_width,
)

_TIGHTEST = 0.7  # A name is set narrower, down to this, before it loses letters.


class StatTile(QAbstractButton):
    """`raised` is for one that lies on a panel rather than on a raised card."""

    edit_asked = Signal()

    def __init__(
        self, help: str = "Click to roll; F2 or a right click to change it.", raised: bool = False
    ) -> None:
        super().__init__()
        self._help, self._raised = help, raised
        self._shown: tuple[str, int | None, bool] = ("", None, False)
        self._rolling = False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(theme.px(44))

    def show_stat(self, name: str, value: int | None, highlighted: bool) -> None:
        """None for a value that has yet to be picked."""
        if (name, value, highlighted) != self._shown:
            self._shown = (name, value, highlighted)
            figure = "not picked" if value is None else signed(value)
            self.setAccessibleName(f"{name} {figure}{', highlighted' if highlighted else ''}")
            self.setToolTip(tip(self.accessibleName(), self._help))
            self.update()

    def set_rolling(self, rolling: bool) -> None:
        if rolling != self._rolling:
            self._rolling = rolling
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(58), self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F2:
            self.edit_asked.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        (name, value, highlighted), c, box = self._shown, theme.colours(), self.rect()
        while len(name) > 2 and text_width(name, "small") * _TIGHTEST > box.width() - 2:
            name = name[:-1]  # On a narrow card "Wond" says more than "W…".
        wide = max(box.width(), round(text_width(name, "small") * box.width() / max(1, box.width() - 2)))
        with smooth_painter(self) as painter:
            if self._rolling or highlighted:
                draw_box(painter, box.adjusted(0, 0 if self._rolling else 8, 0, 0), 6, c.accent)
            if not self._rolling:
                face = box.adjusted(0, 0, 0, -3 if highlighted else 0)
                draw_box(
                    painter,
                    face,
                    6,
                    c.raised if self._raised else c.panel,
                    c.dim if self.underMouse() else None,
                )
            figure = QRect(-8, theme.px(2), box.width() + 16, theme.px(23))
            ink = c.on_accent if self._rolling else c.dim if value is None else c.text
            draw_line(painter, figure, "·" if value is None else signed(value), ink, "figure", CENTRE)
            quiet = c.on_accent if self._rolling else c.accent if highlighted else c.dim
            if self.hasFocus():
                draw_focus(painter, box, 6)
            painter.scale(box.width() / wide, 1)
            draw_line(painter, QRect(0, theme.px(23), wide, theme.px(17)), name, quiet, "small", CENTRE)
