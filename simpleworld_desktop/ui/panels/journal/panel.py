"""The journal: one session's lines, and under them what the last roll still offers."""

from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from simpleworld_desktop.campaign import journal, roll_log, sessions
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.campaign.journal import LineView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk, Findable
from simpleworld_desktop.ui.live import Panel
from simpleworld_desktop.ui.panels.journal.lines import LineList
from simpleworld_desktop.ui.rolling import asking
from simpleworld_desktop.ui.rolling.outcome import Outcome, worth_showing
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.fields import Overlay
from simpleworld_desktop.ui.widgets.labels import hint
from simpleworld_desktop.ui.widgets.layout import Card, column, fill, scrolling
from simpleworld_desktop.ui.widgets.menus import Menu

_BATCH = 80  # Lines read at first; scrolling back reads more.
_MOST_OUTCOMES = 3
_PROMPTS = {"scene": "Title of the scene (optional)", "mc_move": "What happened?", "note": "Note"}


class JournalPanel(Panel):
    tables = frozenset({"line", "session", "roll", "pool", "character", "cover"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._browsing: int | None = None  # None follows the latest session.
        self._shown = 0
        self._more = False
        self.list = LineList()
        self.list.star_asked.connect(self._star)
        self.list.edit_asked.connect(self.edit)
        self.list.delete_asked.connect(lambda line: desk.do(journal.delete_line, line.id))
        self.list.menu_asked.connect(self._menu)
        self.list.top_reached.connect(self._read_more)
        self._empty = hint(
            "Notes and every change land here. Type one below; start it with * to star it for the recap."
        )
        self.outcomes: list[Outcome] = []
        self._outcome_column = column(gap=8, margin=(8, 5, 4, 5))
        self._offers = Card(column(scrolling(self._outcome_column)), raised=True)
        self._offers.hide()
        self.setLayout(column(self._empty, (self.list, 1), (self._offers, 100), gap=4, margin=(8, 0, 8, 8)))
        self.earlier = Button("‹", partial(self._step, -1), "link", help="The session before")
        self.later = Button("›", partial(self._step, 1), "link", help="The session after")
        self.earlier.setAccessibleName("Earlier session")
        self.later.setAccessibleName("Later session")
        self.chooser: Chooser[int] = Chooser("Session", self.browse, "link")
        fill(self.tools, self.earlier, self.chooser, self.later)
        desk.line_made.connect(self._line_made)

    def refresh(self, touched: Touched | None) -> None:
        latest = journal.current_session(self.campaign)
        if self._browsing is not None and self._browsing >= latest:
            self._browsing = None
        wanted = self._browsing or latest
        ids = touched.get("line", ()) if touched else ()
        if touched is None or wanted != self._shown or len(ids) > _BATCH:
            self._read(wanted, max(_BATCH, len(self.list.lines)) if wanted == self._shown else _BATCH)
        elif ids:
            first = self.list.lines[0].id if self._more and self.list.lines else 0
            fresh = [
                each
                for each in journal.lines_by_id(self.campaign, ids)
                if each.session == wanted and each.id >= first
            ]
            self.list.patch(ids, fresh)
        if touched is None or "session" in touched:
            every = sessions.sessions(self.campaign)
            labels = (
                (" · ".join(filter(None, (f"Session {s.number}", s.title))), s.number)
                for s in reversed(every)
            )
            self.chooser.show_options(labels, wanted)
            self.chooser.set_label(f"Session {wanted} ▾")
            self.chooser.set_tone("accent" if self._browsing else "dim")
            self.earlier.setEnabled(wanted > 1)
            self.later.setEnabled(wanted < latest)
        self._empty.setVisible(not self.list.lines)
        if touched is None or touched.keys() - {"line", "danger", "picture"}:
            self._show_outcomes()

    def _read(self, session: int, count: int) -> None:
        lines = journal.latest_lines(self.campaign, session, count)
        self._more = len(lines) == count
        self.list.show_lines(lines, keep_place=session == self._shown)
        self._shown = session

    def _read_more(self) -> None:
        if self._more:
            self.desk.read(lambda: self._read(self._shown, 2 * len(self.list.lines) + _BATCH))

    def browse(self, session: int) -> None:
        self._browsing = session
        self._changed(None)

    def _step(self, by: int) -> None:
        self.browse(self._shown + by)

    def _show_outcomes(self) -> None:
        in_play = [each for each in reversed(roll_log.in_play(self.campaign)) if worth_showing(each)]
        last_action = [each for each in in_play if each.kind == "action"]
        shown = sorted(
            [each for each in in_play if each.kind != "action"][: _MOST_OUTCOMES - 1] + last_action,
            key=lambda each: -each.id,
        )
        while len(self.outcomes) < len(shown):
            self.outcomes.append(Outcome(self.desk))
            self._outcome_column.addWidget(self.outcomes[-1])
        for place, outcome in enumerate(self.outcomes):
            if place < len(shown):
                outcome.show_roll(shown[place])
            outcome.setVisible(place < len(shown))
        self._offers.setVisible(bool(shown))
        self._fit_outcomes()

    def _fit_outcomes(self) -> None:
        """They take what they need; the journal keeps a line, and gives way first."""
        if not self._offers.isHidden():
            for outcome in self.outcomes:
                outcome.measure()
            wanted = self._outcome_column.totalHeightForWidth(self.width() - theme.px(16))
            self._offers.setMaximumHeight(wanted)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_outcomes()

    def _star(self, line: LineView) -> None:
        self.desk.do(journal.set_starred, line.id, not line.starred)

    def star_last(self) -> None:
        for line in journal.latest_lines(self.campaign, journal.current_session(self.campaign), 1):
            self._star(line)

    def edit(self, line: LineView) -> None:
        def save(words: str) -> object:
            return self.desk.do(journal.set_words, line.id, words)

        rect = self.list.words_rect(line.id)
        Overlay(
            self,
            rect.translated(self.list.pos()),
            line.words,
            save,
            _PROMPTS.get(line.kind, "Add your own words"),
        )

    def _line_made(self, line_id: int) -> None:
        if self.isVisible() and self._browsing is None:
            QTimer.singleShot(
                0, self, partial(self._edit_if_there, line_id)
            )  # Once the list has its new size.

    def _edit_if_there(self, line_id: int) -> None:
        for line in self.list.lines[-1:]:
            if line.id == line_id:
                self.edit(line)

    def _menu(self, line: LineView, at: QPoint) -> None:
        menu, do = Menu(self), self.desk.do
        menu.add("Starred, for the recap", partial(self._star, line), checked=line.starred, key="Space")
        menu.add("Edit" if line.words else "Add words", partial(self.edit, line), key="F2")
        menu.add("A loose end", partial(do, journal.set_open, line.id, not line.open), checked=line.open)
        if line.kind == "roll" and line.roll_id and (logged := roll_log.find(self.campaign, line.roll_id)):
            asking.fill_corrections(menu.submenu("Correct the roll"), self.desk, logged, self.chooser)
        menu.add("Copy", partial(QApplication.clipboard().setText, line.text))
        menu.addSeparator()
        menu.add("Delete the line", partial(do, journal.delete_line, line.id), key="Del")
        menu.show_at(at)

    def reveal(self, kind: Findable, row_id: int) -> None:
        for line in journal.lines_by_id(self.campaign, [row_id]):
            self.browse(line.session)
            self.catch_up()
            while self._more and self.list.lines[0].id > row_id:
                self._read(self._shown, 2 * len(self.list.lines))
            self.list.select(row_id)
