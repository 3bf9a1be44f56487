"""The Loose ends panel."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShortcut

from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.campaign.loose_ends import LooseEnd, LooseEnds, make_danger, tick_off
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Panel
from simpleworld_desktop.ui.widgets.labels import hint
from simpleworld_desktop.ui.widgets.layout import column
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.row_list import Look, RowList

_EMPTY = (
    "Nothing is left hanging. Badness you announce, bargains the PCs accept and cards that wait are "
    "listed here. For an open question, type /question and the words."
)


def _look(end: LooseEnd) -> Look:
    return Look(end.text, end.detail, ticked=False, link="" if end.is_card else "+ Danger")


class LooseEndsPanel(Panel):
    tables = frozenset({"line", "danger", "session"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._ends: LooseEnds | None = None
        self.list: RowList[LooseEnd] = RowList("Loose ends", _look, marks_current=False)
        self.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the typing where it was.
        self.list.setAccessibleDescription("Space ticks one off, D makes it a Danger and Enter shows it.")
        self.list.ticked.connect(self._tick)
        self.list.linked.connect(self._make_danger)
        self.list.opened.connect(self._show)
        self.list.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.list.customContextMenuRequested.connect(self._menu)
        QShortcut("D", self.list, self._current_to_danger, context=Qt.ShortcutContext.WidgetShortcut)
        self.empty = hint(_EMPTY)
        self.empty.setContentsMargins(6, 2, 6, 0)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(column((self.empty, 1), (self.list, 1), margin=(2, 0, 2, 4)))

    def refresh(self, touched: Touched | None) -> None:
        if touched is None or self._ends is None:
            self._ends = LooseEnds(self.campaign)
        else:
            self._ends.update(touched.get("line", ()))
        ends = self._ends.all()
        if ends != self.list.things:
            self.list.show_things(ends, key=lambda end: (end.is_card, end.id))
        self.empty.setVisible(not ends)
        self.list.setVisible(bool(ends))

    def _tick(self, end: LooseEnd) -> None:
        if self.desk.do(tick_off, end):
            self.desk.say(f"Ticked off: {end.text}")

    def _current_to_danger(self) -> None:
        if end := self.list.current:
            self._make_danger(end)

    def _make_danger(self, end: LooseEnd) -> None:
        if made := self.desk.do(make_danger, end):
            self.desk.go_to("danger", made.value)

    def _show(self, end: LooseEnd) -> None:
        self.desk.go_to("danger" if end.is_card else "line", end.id)

    def _menu(self, spot: QPoint) -> None:
        if end := self.list.current:
            menu = Menu(self)
            menu.add("Tick off", partial(self._tick, end), key="Space")
            if not end.is_card:
                menu.add("Make it a Danger", partial(self._make_danger, end), key="D")
            menu.add("Show the card" if end.is_card else "Show in the journal", partial(self._show, end))
            menu.show_at(self.list.viewport().mapToGlobal(spot))
