"""The page itself."""

import itertools
from collections.abc import Iterator
from functools import partial

from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.exports.paper import PAPERS, PIECES, Paper, Piece
from simpleworld_desktop.exports.pdf import kit, kit_pdf, output, rows
from simpleworld_desktop.ui import exporting, theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.pages.paper_kit.spread import Spread
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, column, fill, row, scrolling


class PaperKitPage(Page):
    tables = SHEET_TABLES | {"danger", "picture", "line", "session"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Paper kit", "The plan for a flat battery")
        self._piece: Piece = "sheets"
        self._paper = output.local_paper()
        self._first = 0
        self._pages: list[rows.Page] = []  # Those laid out so far,
        self._more: Iterator[rows.Page] = iter(())  # and the rest.
        self._papers = Chooser[Paper]("Paper", self._choose_paper)
        fill(
            self.tools,
            self._papers,
            Button("Save as PDF…", self._save),
            Button("Print…", self._print, "primary"),
        )

        self._choices = {
            piece: Button(about.title, partial(self._choose, piece), checked=False, help=about.help)
            for piece, about in PIECES.items()
        }
        pieces = column(gap=12, margin=10)
        for title, secret in (("For players", False), ("For the MC only", True)):
            pieces.addWidget(caption(title))
            for piece, about in PIECES.items():
                if about.secret == secret:
                    pieces.addLayout(column(self._choices[piece], hint(about.help), gap=2))
        pieces.addStretch()
        side = Card(column(scrolling(pieces)))
        side.setFixedWidth(theme.px(290))

        self.spread = Spread()
        self._where = Label(face="small", tone="dim")
        self._earlier = Button("‹ Earlier", partial(self._turn, -1), "link")
        self._later = Button("Later ›", partial(self._turn, 1), "link")
        pager = row(None, self._earlier, self._where, self._later, None, gap=10)
        self.body.addLayout(
            row(side, (Card(column((self.spread, 1), pager, gap=4, margin=(10, 10, 10, 4))), 1))
        )

    def _choose(self, piece: Piece) -> None:
        self._piece, self._first = piece, 0
        self.desk.read(lambda: self.refresh(None))

    def _choose_paper(self, paper: Paper) -> None:
        self._paper = paper
        self._choose(self._piece)

    def refresh(self, touched: Touched | None) -> None:
        self._papers.show_options([(name, paper) for paper, name in PAPERS.items()], self._paper)
        for piece, button in self._choices.items():
            button.setChecked(piece == self._piece)
        self._more = kit.pages(self.campaign, self._piece, self._paper)
        self._pages = [next(self._more)]
        self._turn(0)

    def _turn(self, by: int) -> None:
        at_once = 1 if self._pages[0].width > self._pages[0].height else 2
        first = max(0, self._first + by * at_once)
        self._pages += itertools.islice(self._more, max(0, first + at_once + 1 - len(self._pages)))
        self._first = min(first, (len(self._pages) - 1) // at_once * at_once)
        shown = self._pages[self._first : self._first + at_once]
        last = self._first + len(shown)
        self.spread.show_pages(shown)
        self._where.setText(f"Pages {last - 1} and {last}" if len(shown) > 1 else f"Page {last}")
        self._earlier.setEnabled(self._first > 0)
        self._later.setEnabled(last < len(self._pages))

    def _save(self) -> None:
        if target := exporting.ask_target(
            self.desk, "Save as PDF", kit.title(self.campaign, self._piece), "pdf"
        ):
            exporting.save(self.desk, target, partial(kit_pdf, self.campaign, [self._piece], self._paper))

    def _print(self) -> None:
        from simpleworld_desktop.ui.pages.paper_kit.printing import print_piece

        print_piece(self.desk, self, self._piece, self._paper)
