"""All about the one NPC that is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from simpleworld_desktop.campaign import cast, dangers, harm
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.panels.cast.roster import delete_npc
from simpleworld_desktop.ui.sheets.picking import list_named
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Stepper
from simpleworld_desktop.ui.widgets.dial import Dial
from simpleworld_desktop.ui.widgets.fields import LineField, NoteField
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, row
from simpleworld_desktop.ui.widgets.menus import Menu


class NpcCard(QWidget):
    def __init__(self, desk: Desk, npc_id: int) -> None:
        super().__init__()
        self._desk, self.npc_id = desk, npc_id
        self._name = LineField(
            "Name", desk.saver("rename NPC", cast.rename, npc_id), "heading", on_pause=False, bare=True
        )
        self._description = LineField(
            "Who they are", desk.saver("edit NPC", cast.set_description, npc_id), bare=True
        )
        self._notes = NoteField("Private notes", desk.saver("edit notes", cast.set_notes, npc_id))
        self._notes.setMinimumHeight(theme.px(56))
        self._notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.dial = Dial(52)
        self.dial.asked.connect(self._set_harm)
        self._capacity, self._state = (
            Stepper("the harm they can take", self._step_capacity),
            Label(face="small"),
        )
        self._in_scene = self._switch("In the scene", cast.set_in_scene, "")
        self._revealed = self._switch(
            "Revealed", cast.set_revealed, "Players may now read this name. The rest stays yours."
        )
        self._link = Button("", self._offer_cards, "chip")
        self._link.setAccessibleName("Danger card")
        delete = Button("Delete", lambda: delete_npc(desk, self._npc), "link")
        head = row((column(self._name, self._description, gap=0), 1), self.dial)
        toughness = row(
            (self._state, 1), Label("Out at", "small", "dim"), self._capacity, margin=(4, 0, 0, 0)
        )
        switches, foot = row(self._in_scene, self._revealed, None, gap=4), row(self._link, None, delete)
        self.setLayout(column(head, toughness, switches, (self._notes, 1), foot, gap=4))
        # The second half of a double click in the list would land on whatever has taken the line's place.
        deaf = partial(self.setAttribute, Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        deaf(True)
        QTimer.singleShot(QApplication.doubleClickInterval(), self, partial(deaf, False))

    @property
    def _npc(self) -> cast.NpcView:
        return cast.npc(self._desk.campaign, self.npc_id)

    @property
    def _cards(self) -> list[dangers.DangerView]:
        return [card for card in dangers.cards(self._desk.campaign) if card.npc_id == self.npc_id]

    def take_focus(self, rename: bool) -> None:
        """The notes, unless asked: a stray key there does no harm."""
        self._notes.moveCursor(QTextCursor.MoveOperation.End)
        (self._name if rename else self._notes).setFocus()
        if rename:
            self._name.selectAll()

    def _switch(self, label: str, operation: Callable[[Campaign, int, bool], None], help: str) -> Button:
        def toggled() -> None:
            self._desk.do(operation, self.npc_id, button.isChecked())
            self.show_npc()

        button = Button(label, toggled, "chip", checked=False, help=help)
        return button

    def _set_harm(self, filled: int) -> None:
        self._desk.do(harm.set_harm, Who("npc", self.npc_id), filled)

    def _step_capacity(self, by: int) -> None:
        self._desk.do(cast.set_capacity, self.npc_id, self._npc.capacity + by)

    def _offer_cards(self) -> None:
        desk, menu = self._desk, Menu(self)
        for card in self._cards:
            menu.add(f"Go to {card.name}", partial(desk.go_to, "danger", card.id))
            menu.add(f"Unlink {card.name}", partial(desk.do, dangers.link, card.id, None))
        if menu.isEmpty():
            menu.add("Make a new card", partial(desk.do, dangers.make_from_npc, self.npc_id))
            menu.addSeparator()
            free = [
                card for card in dangers.cards(desk.campaign) if card.npc_id is None and not card.resolved
            ]
            list_named(
                menu, desk, self._link, free, lambda card_id: desk.do(dangers.link, card_id, self.npc_id)
            )
        menu.show_at(self._link)

    def show_npc(self) -> None:
        npc, cards = self._npc, ", ".join(card.name for card in self._cards)
        self._name.show_text(npc.name)
        self._description.show_text(npc.description)
        self._notes.show_text(npc.notes)
        self.dial.show_clock(f"{npc.name}'s harm", npc.harm, npc.capacity)
        self._capacity.show_value(str(npc.capacity))
        self._state.setText("Out of the action" if npc.out else f"{npc.harm} harm" if npc.harm else "Unhurt")
        self._state.set_tone("harm" if npc.harm else "dim")
        self._in_scene.setChecked(npc.in_scene)
        self._revealed.setChecked(npc.revealed)
        self._link.set_label(f"Danger: {cards} ▾" if cards else "Link a Danger card ▾")
        self._link.set_tone("text" if cards else "dim")
