"""The entry line: notes and commands, with completion and a preview of what Enter will do."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from simpleworld_desktop.campaign import journal
from simpleworld_desktop.errors import UserError
from simpleworld_desktop.rules.text import NOTE_LIMIT
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.suggestions import Suggestions


class EntryLine(QLineEdit):
    def __init__(self, desk: Desk, status: Label) -> None:
        super().__init__(placeholderText="Write a note, or / for commands")
        self.setAccessibleName("Entry line")
        self._desk, self._status = desk, status
        self._list: Suggestions | None = None
        self._completions: list[str] = []
        self.setMaxLength(10 * NOTE_LIMIT)  # Qt would silently cut a paste at 32,767.
        self.setMinimumWidth(theme.px(120))
        self.textChanged.connect(self._typed)
        desk.changed.connect(self._saved)
        desk.not_saved.connect(self._not_saved)
        desk.keep_unsent = self._keep_unsent

    def _tell(self, words: str, tone: theme.Tone = "dim") -> None:
        self._status.setText(words)
        self._status.set_tone(tone)

    def _saved(self) -> None:
        if not self.text() and "saving" not in self._desk.notices:
            self._tell("Saved")

    def _not_saved(self) -> None:
        self._tell("Not saved", "harm")

    def _typed(self, typed: str) -> None:
        fields.mark_refused(self, False)
        if not typed.strip() or not self._desk.is_open:
            self._tell("")
            self._suggest([])
            return
        from simpleworld_desktop.entry import line

        try:
            self._suggest(
                [(each.line, each.label, each.help) for each in line.suggestions(self._desk.campaign, typed)]
            )
            self._tell(f"Enter: {line.plan(self._desk.campaign, typed).preview}", "accent")
        except UserError as error:
            self._tell("Tab completes" if self._completions else str(error))

    def _suggest(self, suggestions: list[tuple[str, str, str]]) -> None:
        self._completions = [whole for whole, _, _ in suggestions]
        if suggestions and self._list is None:
            self._list = Suggestions(self)
            self._list.taken.connect(self._complete)
        if self._list:
            self._list.offer([(label, help) for _, label, help in suggestions])

    def _complete(self, index: int) -> None:
        self.setText(self._completions[index])

    def _enter(self) -> None:
        from simpleworld_desktop.entry import line

        typed = self.text()

        def carry_out() -> None:
            said = line.enter(self._desk.campaign, typed)
            if self.text() == typed:  # It may be a later retry, with something new in the box.
                self.clear()
            self._tell(said if typed.lstrip().startswith("/") else "Saved")

        if line.asks_for_help(typed):
            self.clear()
            self._desk.open_page("keys")
        elif typed.strip():
            fields.flush()
            self._desk.attempt(carry_out, self._refused)

    def _refused(self, reason: str) -> None:
        self._suggest([])
        self._tell(reason, "harm")
        fields.mark_refused(self, True)
        if self._status.sizeHint().width() > self._status.maximumWidth():
            self._desk.say(reason, "harm")

    def _keep_unsent(self) -> str:
        """Words left in the box on leaving become a private note. Returns them if that fails."""
        typed = self.text().strip()

        def keep() -> None:
            with self._desk.campaign.step("note"):
                for start in range(0, len(typed), NOTE_LIMIT):
                    journal.add_note(self._desk.campaign, typed[start : start + NOTE_LIMIT])
            self.clear()

        worth_keeping = typed and (not typed.startswith("/") or len(typed.split()) > 2)
        return typed if worth_keeping and not self._desk.attempt(keep) else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, listed = event.key(), self._list if self._completions else None
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if listed and listed.current >= 0:
                self._complete(listed.current)
            else:
                self._enter()
        elif listed and key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            listed.step(1 if key == Qt.Key.Key_Down else -1)
        elif key == Qt.Key.Key_Escape and listed:
            self._suggest([])
        elif key == Qt.Key.Key_Escape:
            self._desk.roll_asked.emit(None)
            self._desk.close_page()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if forward and self._list and self._completions:
            self._complete(max(0, self._list.current))
            return True
        return super().focusNextPrevChild(forward)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._suggest([])

    def event(self, event: QEvent) -> bool:
        if fields.is_undo_key(event) and not self.text():  # An empty line leaves Undo to the campaign.
            return False
        return super().event(event)
