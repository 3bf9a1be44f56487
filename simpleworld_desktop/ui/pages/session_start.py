"""Starting a session: who is here, last time's recap, highlights, and what carries over."""

from functools import partial

from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from simpleworld_desktop.campaign import dangers, loose_ends, party, sessions
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.exports.recap import read_aloud
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import run_command
from simpleworld_desktop.ui.sheets.highlights import Highlights
from simpleworld_desktop.ui.sheets.holdings import Carried
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, order_tabs, section
from simpleworld_desktop.ui.sheets.session_page import SessionPage
from simpleworld_desktop.ui.sheets.standing import Presence
from simpleworld_desktop.ui.sheets.stats import Stats
from simpleworld_desktop.ui.sheets.strip import PcCard, Strip
from simpleworld_desktop.ui.sheets.tracks import Clock, Condition
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.direction import in_english_order
from simpleworld_desktop.ui.widgets.labels import Label, caption
from simpleworld_desktop.ui.widgets.layout import Card, Flow, column, fill, holding, row, scrolling

_MOST_LISTED = 30
_LONGEST_HEADING = 70
_FIRST_SESSION = (
    "Spend tonight in the characters' ordinary lives. Be curious: what players tell you is your prep.\n\n"
    "Give each scene one detail that could only belong to this setting."
)


class Arrival(PcCard):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        own = (desk, character_id)
        presence, clock, condition = Presence(*own), Clock(*own, 56), Condition(*own)
        highlights, carried = Highlights(*own), Carried(*own, "start_session")
        highlights.take_turns()
        stats = Stats(
            *own, highlights.pick_next, "Click to highlight it: first the player's pick, then the MC's."
        )
        self.parts = [presence, clock, condition, stats, highlights, carried]
        self._name = Label(face="title")
        self._if_here = holding(column(stats, highlights, condition, carried, gap=5))
        head = row((column(row(self._name, margin=(4, 0, 0, 0)), presence, gap=2), 1), clock)
        self.setLayout(column(head, self._if_here, None, gap=5, margin=8))

    def show_sheet(self, sheet: party.Sheet) -> None:
        super().show_sheet(sheet)
        self._name.setText(sheet.name)
        self._name.set_tone("dim" if sheet.absent else "text")
        self._if_here.setVisible(not sheet.absent)


class Script(QPlainTextEdit):
    """Plain text set large enough to read aloud, with its headings picked out."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("Recap to read aloud")
        self.setMinimumHeight(theme.px(90))
        self._words = ""

    def show_words(self, words: str) -> None:
        if words == self._words:
            return
        self._words = words
        self.clear()
        heading, prose = QTextCharFormat(), QTextCharFormat()
        heading.setFont(theme.font("heading"))
        prose.setFont(theme.font("heading"))
        prose.setFontWeight(QFont.Weight.Normal)
        cursor = QTextCursor(self.document())
        words = "\n".join(map(in_english_order, words.split("\n")))
        for number, passage in enumerate(words.split("\n\n")):
            first, newline, rest = passage.partition("\n")
            heads = len(first) < _LONGEST_HEADING and "•" not in first[:2] and bool(rest or not number)
            cursor.insertText("\n\n" * bool(number) + first, heading if heads else prose)
            cursor.insertText(newline + rest, prose)
        self.moveCursor(QTextCursor.MoveOperation.Start)


class StartSessionPage(SessionPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._make = Button("Make characters", partial(desk.open_page, "party"))
        self.tools.insertWidget(0, self._make)
        self.strip = Strip(partial(Arrival, desk))
        self._recap_title, self.recap = caption(""), Script()
        cards, lines = Flow(gap=4), column(gap=4)
        self._afoot, self._open = Keyed(self._card_chip, cards), Keyed(self._open_line, lines)
        self._none_afoot, self._open_note = Aside(), Aside()
        carried = (
            section("Still afoot", cards, self._none_afoot),
            section("Still open", lines, self._open_note),
        )
        recap = Card(column(self._recap_title, (self.recap, 1), margin=(12, 8, 12, 10)))
        world = Card(column(scrolling(column(*carried, None, gap=10, margin=(12, 8, 12, 8)))))
        fill(self.body, self.strip, (row((recap, 2), (world, 1)), 1))

    def _card_chip(self, danger_id: int) -> Button:
        return Button("", partial(self.desk.go_to, "danger", danger_id), "chip", tone="accent")

    def _open_line(self, end: loose_ends.LooseEnd) -> Card:
        return Card(column(Label(end.text), Label(end.detail, "small", "dim"), gap=0))

    def go_on(self) -> None:
        if sessions.latest(self.campaign).running or self.desk.do(sessions.start):
            run_command(self.desk, "play")

    def refresh(self, touched: Touched | None) -> None:
        running = sessions.latest(self.campaign).running
        number = sessions.played(self.campaign) + (not running)
        sheets = party.living(self.campaign)
        self.title.setText(f"Session {number} is running" if running else f"Start session {number}")
        self.subtitle.setText(
            "Click two stats on each card to highlight them, or keep the old ones." * bool(sheets)
        )
        self.primary.set_label("Back to the table" if running else "Start playing")
        self._make.setVisible(not sheets)
        self.strip.show_sheets(sheets)
        if touched is None or not {"session", "line"}.isdisjoint(touched):
            self._show_recap(number - 1)
        self._show_what_is_open()
        order_tabs(self)

    def _show_recap(self, last: int) -> None:
        self._recap_title.setText("Last time · to read aloud" if last else "The first session")
        self.recap.show_words(read_aloud(self.campaign, last) if last else _FIRST_SESSION)

    def _show_what_is_open(self) -> None:
        afoot = dangers.afoot(self.campaign)[:_MOST_LISTED]
        self._afoot.keep(card.id for card in afoot)
        for card in afoot:
            self._afoot[card.id].set_label(card.name, card.ambition)
        self._none_afoot.say("" if afoot else "No Danger is afoot.")
        ends = [end for end in reversed(loose_ends.loose_ends(self.campaign)) if not end.is_card]
        self._open.keep(ends[:_MOST_LISTED])
        more = (
            f"And {len(ends) - _MOST_LISTED} older ones, in Loose ends." if len(ends) > _MOST_LISTED else ""
        )
        self._open_note.say(more if ends else "No badness, bargain or question is waiting.")
