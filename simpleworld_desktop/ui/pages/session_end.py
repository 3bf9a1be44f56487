"""Ending a session: relationships, the sheets read back, stars, a title and where we left off."""

from functools import partial

from simpleworld_desktop.campaign import bonds, cover, journal, party, sessions
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.holdings import Carried
from simpleworld_desktop.ui.sheets.parts import Aside, heading, order_tabs
from simpleworld_desktop.ui.sheets.relationships import Scores
from simpleworld_desktop.ui.sheets.session_page import SessionPage
from simpleworld_desktop.ui.sheets.stats import Stats
from simpleworld_desktop.ui.sheets.strip import PcCard, Strip
from simpleworld_desktop.ui.sheets.tracks import Clock, Xp
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import LineField, NoteField
from simpleworld_desktop.ui.widgets.labels import Label, caption
from simpleworld_desktop.ui.widgets.layout import Card, column, fill, holding, row
from simpleworld_desktop.ui.widgets.star_list import StarList


class ReadBack(PcCard):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        own = (desk, character_id)
        xp, clock, stats = Xp(*own), Clock(*own, 56), Stats(*own)
        scores, carried = Scores(*own, session_end=True), Carried(*own, "end_session")
        self.parts = [xp, clock, stats, scores, carried]
        self._name = Button("", partial(desk.open_page, "sheet", character_id), "row", face="title")
        self._rule, self._moves, self._warning = caption(""), Label(face="small"), Aside(warning=True)
        head = row((column(self._name, xp, gap=2), 1), clock)
        changes = column(self._rule, scores, self._warning, gap=2)
        self.setLayout(column(head, stats, self._moves, changes, carried, None, gap=6, margin=8))

    def show_sheet(self, sheet: party.Sheet) -> None:
        super().show_sheet(sheet)
        system = cover.game(self.campaign).relationship
        moved = sum(map(abs, bonds.session_end_changes(self.campaign, sheet.id).values()))
        rule = (" · moved" if moved else " · move one by 1") * system.session_end
        self._name.set_label(sheet.name, "Click for the full sheet.")
        self._rule.setText((system.name or "Relationships") + rule)
        self._rule.set_tone("accent" if system.session_end and not moved else "dim")
        self._rule.setVisible(any(bond.toward.kind == "pc" for bond in sheet.bonds))
        self._warning.say("That is more than one score by 1." if moved > 1 else "")
        self._moves.setText(" · ".join(move.label for move in sheet.moves) or "No moves yet")


def _set_title(campaign: Campaign, title: str) -> None:
    sessions.set_title(campaign, sessions.latest(campaign).number, title)


def _set_left_off(campaign: Campaign, left_off: str) -> None:
    sessions.set_left_off(campaign, sessions.latest(campaign).number, left_off)


class EndSessionPage(SessionPage):
    """After the session has ended, its stars, title and last words can still be changed here."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.strip = Strip(partial(ReadBack, desk))
        self.lines = StarList(lambda line_id, starred: desk.do(journal.set_starred, line_id, starred))
        self._no_lines = Aside()
        self._title = LineField("A title for the session", desk.saver("session title", _set_title), "heading")
        self._left_off = NoteField("Where we left off", desk.saver("where we left off", _set_left_off))
        self._left_off.setMinimumHeight(theme.px(56))
        head = heading("Star the evening", Label("Starred lines go into the players' recap.", "small", "dim"))
        stars = Card(column(head, self._no_lines, (self.lines, 1), gap=4, margin=(12, 8, 12, 8)))
        words = Card(
            column(caption("For the recap"), self._title, (self._left_off, 1), margin=(12, 8, 12, 10))
        )
        self._closing = holding(row((stars, 2), (words, 1)))
        fill(self.body, self.strip, (self._closing, 1))
        self.body.addStretch(0)

    def go_on(self) -> None:
        session = sessions.latest(self.campaign)
        if self._title.hasFocus():
            self._left_off.setFocus()
        elif session.started_at is None:
            self.desk.open_page("start_session")
        elif not session.running or self.desk.do(sessions.end):
            self.desk.open_page("recap", session.number)

    def refresh(self, touched: Touched | None) -> None:
        session = sessions.latest(self.campaign)
        if session.running:
            words = (
                f"End session {session.number}",
                "Read the sheets back against paper.",
                "End and write the recap",
            )
        elif session.started_at is None:
            words = "No session is running", "The first one has yet to start.", "Go to its start"
        else:
            words = f"Session {session.number} has ended", "Its recap can still change.", "Open the recap"
        self.title.setText(words[0])
        self.subtitle.setText(words[1])
        self.primary.set_label(words[2])
        self.strip.show_sheets(party.present(self.campaign) if session.running else ())
        self._title.show_text(session.title)
        self._left_off.show_text(session.left_off)
        if touched is None or "line" in touched:
            self.lines.show_lines(journal.lines(self.campaign, session.number))
            self._no_lines.say("" if self.lines.things else "Notes, rolls and moves will be listed here.")
        order_tabs(self)
