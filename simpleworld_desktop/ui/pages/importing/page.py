"""The page itself. Several files are taken one after another, each as a step of its own."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.imports import sources
from simpleworld_desktop.imports.planning import Plan, bring_in
from simpleworld_desktop.rules.text import NOTE_LIMIT, counted
from simpleworld_desktop.ui import dialogs
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Page
from simpleworld_desktop.ui.pages.importing.preview import Preview
from simpleworld_desktop.ui.pages.importing.start import Start
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.focus import order_tabs, tab_stops
from simpleworld_desktop.ui.widgets.layout import discard, fill

_KINDS = (
    "Notes, spreadsheets and games (*.md *.markdown *.txt *.csv *.tsv *.xlsx *.toml *.yml);;All files (*)"
)
_INVITATION = "Nothing changes until you have seen the preview."


class ImportPage(Page):
    tables = frozenset({"danger", "picture", "npc", "cover", "character"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Import", _INVITATION)
        self._waiting: list[Path] = []
        self.preview: Preview | None = None
        self.start = Start(self.open, self._choose_file)
        self.skip = Button("Skip", self._next_file)
        self.again = Button("Another source", self._start_again)
        self.confirm = Button("Import", self._import, "primary")
        fill(self.tools, self.skip, self.again, self.confirm)
        fill(self.body, (self.start, 1))

    def open(self, subject: object) -> None:
        """None, pasted text, a path or a list of paths."""
        if isinstance(subject, str):
            if len(subject) <= NOTE_LIMIT and subject != self.start.box.toPlainText():
                self.start.box.setPlainText(subject)
            self._read(subject)
        elif isinstance(subject, Path | list):
            self._waiting[:0] = subject if isinstance(subject, list) else [subject]
            self._next_file()
        else:
            self._start_again()

    def refresh(self, touched: Touched | None) -> None:
        if self.preview is None:
            return
        plan = Plan(self.campaign, self.preview.reading)
        self.preview.show_plan(plan, cover.game(self.campaign))
        self.subtitle.setText(f"{self.preview.reading.source}: {plan.summary or 'nothing new'}")
        self.confirm.setEnabled(bool(plan.summary))

    def _replan(self) -> None:
        self.desk.read(lambda: self.refresh(None))

    def _choose_file(self) -> None:
        if path := dialogs.ask_open(self, "Import notes, a spreadsheet or a game", _KINDS):
            self.open(path)

    def _next_file(self) -> None:
        self._read(self._waiting.pop(0))

    def _read(self, source: Path | str) -> None:
        try:
            reading = sources.read_file(source) if isinstance(source, Path) else sources.read_pasted(source)
        except FileError as error:
            self._show(None, str(error))
        else:
            self._show(Preview(reading, self._replan))

    def _start_again(self) -> None:
        self._show(None)

    def _show(self, preview: Preview | None, problem: str = "") -> None:
        if self.preview:
            discard(self.preview)
        self.preview = preview
        self.start.show_problem(problem)
        self.start.setVisible(preview is None)
        self.skip.set_label(f"Skip to the next ({counted(len(self._waiting), 'file')} waiting)")
        self.skip.setVisible(bool(self._waiting))
        for button in (self.again, self.confirm):
            button.setVisible(preview is not None)
        if preview is None:
            self.subtitle.setText(_INVITATION)
        else:
            fill(self.body, (preview, 1))
            if self.isVisible():
                self._replan()
        order_tabs(list(tab_stops(self)))
        (preview.list if preview else self.start.box).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.preview:
            self.confirm.setFocus(Qt.FocusReason.TabFocusReason)  # A second Enter imports.
        else:
            super().keyPressEvent(event)

    def _import(self) -> None:
        done = self.desk.do(bring_in, self.preview.reading) if self.preview else None
        if not done:
            return
        self.desk.say(f"Imported {done.value}. Undo takes it all back.", "success")
        if self._waiting:
            self._next_file()
        else:
            self.desk.close_page()
