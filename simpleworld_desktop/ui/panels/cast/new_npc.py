"""Making an NPC in one line, with names on offer."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from simpleworld_desktop.campaign import cast, npc_names, sessions
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.fields import mark_refused
from simpleworld_desktop.ui.widgets.layout import Flow, column, row

_PROMPT = "Name: who they are"


class NewNpc(QWidget):
    """Hidden until `begin`. Enter makes the NPC, Down takes the next suggested name, and Escape gives up."""

    made = Signal(int)
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._flavour = desk, ""
        self.line = QLineEdit(placeholderText=_PROMPT)
        self.line.setAccessibleName(_PROMPT)
        self.line.textEdited.connect(lambda: mark_refused(self.line, False))
        self.names = [Button("", partial(self._take_name, at), "chip") for at in range(3)]
        self._flavours = Chooser[str]("Flavour of names", self._choose_flavour, "link")
        more = Button("Other names", self._suggest, "link", help="Down in the line takes one.")
        self._offers = Flow([*self.names, more, self._flavours], gap=4)
        add, cancel = Button("Add", self._add), Button("×", self._close, "link", face="bold", help="Esc")
        cancel.setAccessibleName("Cancel the new NPC")
        self.setLayout(column(row((self.line, 1), add, cancel, gap=4), self._offers, gap=3))
        self.hide()

    def begin(self) -> None:
        self._suggest()
        self.show()
        self.line.setFocus()

    def _choose_flavour(self, flavour: str) -> None:
        self._flavour = flavour
        self._suggest()

    def _suggest(self) -> None:
        options = [("Any flavour", ""), *((flavour, flavour) for flavour in npc_names.flavours())]
        self._flavours.show_options(options, self._flavour)
        names = npc_names.suggest(self._desk.campaign, len(self.names), self._flavour)
        for chip, name in zip(self.names, names, strict=True):
            chip.set_label(name)
        self._offers.rearrange()

    def _take_name(self, at: int) -> None:
        """Keeps what was typed after the colon."""
        self.line.setText(f"{self.names[at].label}: {self.line.text().partition(':')[2].lstrip()}")
        mark_refused(self.line, False)
        self.line.setFocus()
        self.line.end(False)

    def _take_next_name(self) -> None:
        offered, typed = [chip.label for chip in self.names], self.line.text().partition(":")[0]
        at = offered.index(typed) + 1 if typed in offered else 0
        if at == len(offered):
            self._suggest()
        self._take_name(at % len(offered))

    def _add(self) -> None:
        name, _, description = self.line.text().partition(":")
        # One made up at the table walks straight in; one prepared for later waits.
        at_the_table = sessions.latest(self._desk.campaign).running or self._desk.settings.layout == "play"
        made = self._desk.do(cast.add, name, description, at_the_table)
        mark_refused(self.line, not made)
        if made:
            self._close()
            self.made.emit(made.value)

    def _close(self) -> None:
        self.line.clear()
        mark_refused(self.line, False)
        self.hide()
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._add()
        elif event.key() == Qt.Key.Key_Down:
            self._take_next_name()
        elif event.key() == Qt.Key.Key_Escape:
            self._close()
        else:
            event.ignore()
