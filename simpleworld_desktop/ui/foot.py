"""The foot of the window: the entry line, and the roll bar while a roll is being made."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign.attempts import Attempt
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.entry_line import EntryLine
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import row

if TYPE_CHECKING:
    from simpleworld_desktop.ui.rolling.bar import RollBar


class Foot(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.status = Label(face="small", tone="dim")
        self.entry = EntryLine(desk, self.status)
        self.bar: RollBar | None = None
        self._row = row((self.entry, 1), self.status, gap=8, margin=(8, 7, 8, 7))
        self.setLayout(self._row)
        self.setFixedHeight(theme.px(44))
        desk.roll_asked.connect(self._start_roll)

    def _make_bar(self) -> "RollBar":
        from simpleworld_desktop.ui.rolling.bar import RollBar

        bar = RollBar(self._desk)
        self._row.addWidget(bar)
        bar.shelf.setParent(self.parentWidget())
        bar.options_changed.connect(self._place_shelf)
        self.destroyed.connect(bar.shelf.deleteLater)
        return bar

    def _start_roll(self, attempt: Attempt | None) -> None:
        if attempt is None and (self.bar is None or self.bar.isHidden()):
            return
        self.bar = self.bar or self._make_bar()
        (self.bar.total if attempt else self.entry).setFocus()
        self.bar.setVisible(attempt is not None)
        self.bar.start(attempt)
        if self.bar.attempt:
            self.activateWindow()
            self.bar.total.setFocus()
        self._place_shelf()

    def _place_shelf(self) -> None:
        """The choices for a roll float over the panels, so that starting one moves nothing."""
        if self.bar is None:
            return
        shelf, chips = self.bar.shelf, [chip for chip in self.bar.options.widgets if not chip.isHidden()]
        shelf.setVisible(self.isVisible() and self.bar.attempt is not None and bool(chips))
        if not shelf.isHidden():
            wanted = sum(chip.sizeHint().width() + theme.px(5) for chip in chips) + theme.px(12)
            width = min(wanted, self.width() - 16)
            height = shelf.heightForWidth(width)
            shelf.setGeometry(self.width() - width - 8, self.y() - height + 2, width, height)
            shelf.raise_()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.status.setMaximumWidth(self.width() // 2)
        self._place_shelf()

    def moveEvent(self, event: object) -> None:
        self._place_shelf()

    def showEvent(self, event: QShowEvent) -> None:
        self._place_shelf()

    def hideEvent(self, event: QHideEvent) -> None:
        self._place_shelf()
