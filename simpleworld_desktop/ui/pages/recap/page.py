"""The page itself."""

from collections.abc import Callable

from PySide6.QtWidgets import QStackedWidget

from simpleworld_desktop.campaign import journal, players, sessions
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.exports import recap
from simpleworld_desktop.exports.document import italic, paragraph
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.pages.recap.preview import Preview
from simpleworld_desktop.ui.pages.recap.sending import Sending
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, column, holding, row
from simpleworld_desktop.ui.widgets.star_list import StarList

_ALL = 0
_PREVIEWED_SESSIONS = 12  # Of a chronicle; reading hundreds at each keystroke would drag.


class RecapPage(Page):
    tables = SHEET_TABLES | {"line", "session", "roll", "danger", "picture"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Recap")
        self._asked: int | None = None  # None follows the latest.
        self._number = _ALL
        self._editing = False
        self.chooser = Chooser[int]("Session", self._choose)
        self.sending = Sending(desk)
        self.tools.addWidget(self.chooser)
        self.tools.addWidget(self.sending)

        self.lines = StarList(lambda line_id, starred: desk.do(journal.set_starred, line_id, starred))
        self.session_title = fields.LineField(
            "The session's title", self._saver("session title", sessions.set_title)
        )
        self.left_off = fields.NoteField(
            "Where we left off", self._saver("where we left off", sessions.set_left_off), 2
        )
        self.draft = fields.NoteField(
            "The recap in your own words", self._saver("edit recap", sessions.set_recap_draft)
        )
        self._no_lines = hint("Nothing is written in this session yet. Start a note with * to star it.")
        starring = column(self.session_title, self._no_lines, (self.lines, 1), self.left_off)
        editing = column(
            (self.draft, 1), hint("# starts a heading, - a list; **bold**, *italic*. The rest is words.")
        )
        whole = hint("Every session's recap in order, your edits included. Pick a session to star or edit.")
        self._left = QStackedWidget()
        for layout in (starring, editing, column(whole, None)):
            self._left.addWidget(holding(layout))
        self._left_caption = caption("")
        self._edit = Button("", self._toggle_editing, "link")

        self.preview = Preview()
        self.warning = Label(face="small_bold", tone="harm", wrap=True)
        self._kept = hint("This is your edited draft. Stars and sheets no longer change it.")
        self._start_over = Button(
            "Drop my edits", self._drop_draft, "link", help="Back to the recap that the app writes"
        )
        left = column(row(self._left_caption, None, self._edit), (self._left, 1), margin=(8, 4, 8, 8))
        head = row(caption("What players get"), None, self._start_over)
        head.addStrut(self._edit.sizeHint().height())
        right = column(head, self._kept, self.warning, (self.preview, 1), margin=(8, 4, 8, 8))
        self.body.addLayout(row((Card(left), 4), (Card(right), 5)))

    def open(self, subject: object) -> None:
        self._asked = subject if isinstance(subject, int) and subject else None

    def _saver(self, undo_name: str, operation: Callable[[Campaign, int, str], None]) -> fields.Save:
        return self.desk.saver(undo_name, lambda campaign, text: operation(campaign, self._number, text))

    def _choose(self, number: int) -> None:
        if fields.flush(retry=True):  # Half-typed words belong to the session that is showing.
            self._asked = number
            self.preview.verticalScrollBar().setValue(0)
            self.lines.scrollToTop()
            self.desk.read(lambda: self.refresh(None))

    def _toggle_editing(self) -> None:
        fields.flush()
        self._editing = not self._editing
        self.desk.read(lambda: self.refresh(None))
        (self.draft if self._editing else self.lines).setFocus()

    def _drop_draft(self) -> None:
        if self.desk.do(sessions.set_recap_draft, self._number, ""):
            self.desk.say("Your edits are dropped. Undo brings them back.")

    def refresh(self, touched: Touched | None) -> None:
        numbers = players.session_numbers(self.campaign)
        self._number = (
            self._asked if self._asked is not None and self._asked in (_ALL, *numbers) else numbers[-1]
        )
        options = [("All sessions", _ALL), *((f"Session {number}", number) for number in reversed(numbers))]
        self.chooser.show_options(options, self._number)
        self.sending.aim(self._number or None)
        shown = [self._number] if self._number else numbers[:_PREVIEWED_SESSIONS]
        told = [players.story(self.campaign, number) for number in shown]
        if self._number:
            self._show_session(told[0])
        else:
            self._show_chronicle(told, len(numbers) - len(told))
        self.warning.setText(recap.warning(self.campaign, told))
        self.warning.setVisible(bool(self.warning.text()))
        self._edit.setVisible(bool(self._number))
        for part in (self._kept, self._start_over):
            part.setVisible(bool(self._number and told[0].draft))

    def _show_session(self, story: players.Story) -> None:
        self._left.setCurrentIndex(int(self._editing))
        self._left_caption.setText("Your draft" if self._editing else "Star what players should read")
        self._edit.set_label("Back to the stars" if self._editing else "Edit the draft")
        self.lines.show_lines(journal.lines(self.campaign, story.number))
        self._no_lines.setVisible(not self.lines.things)
        self.session_title.show_text(story.title)
        self.left_off.show_text(story.left_off)
        wiped_to_start_afresh = self.draft.hasFocus() and not self.draft.toPlainText().strip()
        if story.draft or not wiped_to_start_afresh:
            self.draft.show_text(story.draft or recap.first_draft(story))
        self.preview.show_blocks(recap.recap(story).blocks)

    def _show_chronicle(self, told: list[players.Story], more: int) -> None:
        self._left.setCurrentIndex(2)
        self._left_caption.setText("The chronicle")
        rest = [paragraph(italic(f"The preview stops here. Copying or saving gives {more} more."))] * bool(
            more
        )
        self.preview.show_blocks([*recap.chronicle(told, standing=not more).blocks, *rest])
