"""The Cast panel: the list, or the one NPC that is open."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from simpleworld_desktop.campaign import cast
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.rules.text import fold
from simpleworld_desktop.ui.desk import Desk, Findable
from simpleworld_desktop.ui.live import Panel
from simpleworld_desktop.ui.panels.cast.new_npc import NewNpc
from simpleworld_desktop.ui.panels.cast.npc_card import NpcCard
from simpleworld_desktop.ui.panels.cast.roster import Roster
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, order_tabs
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.layout import column, fill, holding, row, scrolling

_EMPTY = "The people that the PCs meet go here. + NPC makes one from a line such as “Tum: gate guard”."


class CastPanel(Panel):
    tables = frozenset({"npc", "danger"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._open_id = 0
        self.roster, self.maker, self._empty = Roster(desk), NewNpc(desk), Aside()
        self.roster.opened.connect(self._open)
        self.roster.typed.connect(self._filter_by)
        self.maker.made.connect(self._show_in_list)
        self.maker.closed.connect(self.roster.setFocus)
        self._filter = QLineEdit(placeholderText="Filter the cast")
        self._filter.hide()
        self._filter.setAccessibleName("Filter the cast")
        self._filter.textChanged.connect(self._show_list)
        self._all = Button("‹ All", self._shut, "link", help="Esc")
        self._find = Button("Filter", self._toggle_filter, "link", help="Or just type, in the list.")
        fill(self.tools, self._all, self._find, Button("+ NPC", self.new_npc, "link"))
        self._list = holding(column(self.maker, self._filter, self._empty, (self.roster, 1), gap=4))
        box = row()
        self._card, self._cards = scrolling(box), Keyed(partial(NpcCard, desk), box)
        self.setLayout(column(self._list, self._card, gap=0, margin=(6, 0, 6, 6)))

    def new_npc(self) -> None:
        self._open(0)
        self.maker.begin()

    def reveal(self, kind: Findable, row_id: int) -> None:
        self._open(row_id)

    def _open(self, npc_id: int, rename: bool = False) -> None:
        """0 goes back to the list."""
        fields.flush()
        self._open_id = npc_id
        self.refresh(None)
        order_tabs(self)
        if self._open_id:
            self._cards[npc_id].take_focus(rename)

    def _shut(self) -> None:
        last = self._open_id
        self._open(0)
        self._show_in_list(last)

    def _show_in_list(self, npc_id: int) -> None:
        if not self.roster.index_of(npc_id).isValid():
            self._filter.clear()
        self.roster.setCurrentIndex(self.roster.index_of(npc_id))
        self.roster.scrollTo(self.roster.currentIndex())
        self.roster.setFocus()

    def _filter_by(self, letters: str) -> None:
        self._filter.show()
        self._filter.setFocus()
        self._filter.end(False)
        self._filter.insert(letters)

    def _toggle_filter(self) -> None:
        if self._filter.isHidden():
            self._filter_by("")
        else:
            self._filter.clear()
            self.roster.setFocus()
            self._filter.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, filtering = event.key(), self._filter.hasFocus() and bool(self.roster.things)
        if key == Qt.Key.Key_Escape and self._open_id:
            self._shut()
        elif key == Qt.Key.Key_Escape and self._filter.isVisible():
            self._toggle_filter()
        elif filtering and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open(self.roster.things[0].id)
        elif filtering and key == Qt.Key.Key_Down:
            self._show_in_list(self.roster.things[0].id)
        else:
            event.ignore()

    def _show_list(self) -> None:
        npcs = everyone = cast.npcs(self.campaign)
        for word in fold(self._filter.text()).split():
            npcs = tuple(npc for npc in npcs if word in fold(f"{npc.name} {npc.description} {npc.notes}"))
        self.roster.show_things(npcs, lambda npc: npc.id)
        self._empty.say("" if npcs else "Nobody matches." if everyone else _EMPTY)
        self._find.setVisible(bool(everyone) and not self._open_id)

    def refresh(self, touched: Touched | None) -> None:
        if self._open_id not in cast.by_id(self.campaign):
            self._open_id = 0
        if touched is None or "npc" in touched:
            self._show_list()
        self._cards.keep([self._open_id] if self._open_id else [])
        if self._open_id:
            self._cards[self._open_id].show_npc()
        self._list.setVisible(not self._open_id)
        for part in (self._card, self._all):
            part.setVisible(bool(self._open_id))
