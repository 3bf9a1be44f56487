"""One PC's full sheet."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from simpleworld_desktop.campaign import characters, party
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.sheets.highlights import Highlights
from simpleworld_desktop.ui.sheets.holdings import Holdings
from simpleworld_desktop.ui.sheets.identity import Details, Name, SeedChoice
from simpleworld_desktop.ui.sheets.moves import Moves
from simpleworld_desktop.ui.sheets.parts import Keyed, SheetPart, order_tabs, section
from simpleworld_desktop.ui.sheets.relationships import Relationships
from simpleworld_desktop.ui.sheets.standing import Standing
from simpleworld_desktop.ui.sheets.stats import Stats
from simpleworld_desktop.ui.sheets.tracks import Advances, Clock, Condition, Xp
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.layout import Card, Part, column, fill, row, scrolling


def _leaf(*parts: Part) -> tuple[Card, int]:
    """One of the sheet's three columns. Each scrolls by itself."""
    return Card(column(scrolling(column(*parts, gap=12, margin=(10, 8, 10, 8)), sideways=True), margin=2)), 1


class FullSheet(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        own = (desk, character_id)
        name, details, clock = Name(*own), Details(*own, concept=True), Clock(*own, 84)
        condition, stats, highlights = Condition(*own), Stats(*own), Highlights(*own)
        xp, advances, standing = Xp(*own), Advances(*own), Standing(*own)
        seed, moves = SeedChoice(*own), Moves(*own, in_play=True)
        holdings, bonds = Holdings(*own), Relationships(*own)
        self.parts = [name, details, clock, condition, stats, highlights, xp, advances, standing]
        self.parts += [seed, moves, holdings, bonds]
        save_notes = desk.saver("edit notes", characters.set_notes, character_id)
        self._notes = fields.NoteField("Private notes, which players never see", save_notes)
        self._notes.setMinimumHeight(theme.px(90))
        self._notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)

        head = column(row((column(name, details, None, gap=0), 1), clock), condition, gap=4)
        first = _leaf(
            head,
            stats,
            section("Highlights", highlights),
            section("Experience", xp, advances),
            None,
            standing,
        )
        second = _leaf(seed, moves, holdings, None)
        third = _leaf(bonds, (section("Notes", (self._notes, 1)), 1))
        self.setLayout(row(first, second, third))

    def show_sheet(self, sheet: party.Sheet) -> None:
        super().show_sheet(sheet)
        self._notes.show_text(sheet.notes)


class SheetPage(Page):
    tables = SHEET_TABLES | {"session"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Character sheet")
        self.character_id = 0
        self._chooser = Chooser[int]("Whose sheet", self._turn_to)
        self._chooser.setMaximumWidth(theme.px(300))
        self._steps = [
            Button(label, partial(self._step, by)) for label, by in (("‹ Previous", -1), ("Next ›", 1))
        ]
        self._make = Button("Make characters", lambda: desk.open_page("party", self.character_id))
        fill(self.tools, self._make, self._chooser, *self._steps)
        box = row()
        self.body.addLayout(box, 1)
        self._sheets = Keyed(partial(FullSheet, desk), box)

    def open(self, subject: object) -> None:
        self.character_id = subject if isinstance(subject, int) else 0

    def _in_order(self) -> list[party.Sheet]:
        return sorted(party.everyone(self.campaign), key=lambda sheet: sheet.archived)

    def _step(self, by: int) -> None:
        ids = [sheet.id for sheet in self._in_order()]
        self._turn_to(ids[(ids.index(self.character_id) + by) % len(ids)])

    def _turn_to(self, character_id: int) -> None:
        fields.flush()
        self.character_id = character_id
        self.refresh(None)

    def refresh(self, touched: Touched | None) -> None:
        sheets = self._in_order()
        shown = [sheet for sheet in sheets if sheet.id == self.character_id] or sheets[:1]
        self.character_id = shown[0].id if shown else 0
        self._sheets.keep(sheet.id for sheet in shown)
        for sheet in shown:
            self._sheets[sheet.id].show_sheet(sheet)
        names = ((sheet.name + " (taken out)" * sheet.archived, sheet.id) for sheet in sheets)
        self._chooser.show_options(names, self.character_id)
        for button in (self._chooser, *self._steps):
            button.setVisible(len(sheets) > 1)
        self.subtitle.setText("" if sheets else "There are no PCs yet.")
        order_tabs(self)
