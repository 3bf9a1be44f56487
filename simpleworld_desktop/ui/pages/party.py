"""Making characters: the whole party side by side, since everyone talks at once."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from simpleworld_desktop.campaign import characters, party
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.sheets.highlights import Highlights
from simpleworld_desktop.ui.sheets.identity import Details, Name, SeedChoice
from simpleworld_desktop.ui.sheets.moves import Moves
from simpleworld_desktop.ui.sheets.parts import order_tabs, section
from simpleworld_desktop.ui.sheets.relationships import BestAndLeast
from simpleworld_desktop.ui.sheets.stats import StartingArray
from simpleworld_desktop.ui.sheets.strip import PcCard, Strip
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.focus import keep_in_view
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Card, column, fill, holding, row
from simpleworld_desktop.ui.widgets.menus import Menu

_FIRST_STEPS = (
    "Type each character's name at the top right and press Enter. A name can also come later.\n\n"
    "Each gets a card here, for a seed, stats, three moves, who they know best and least, and two "
    "highlights. Fill them in any order: a half-made PC can already play."
)


class NewSheet(PcCard):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        own = (desk, character_id)
        self.name, details, highlights = Name(*own), Details(*own), Highlights(*own)
        middle = (SeedChoice(*own, chip_lines=2), StartingArray(*own), Moves(*own, in_play=False))
        known = BestAndLeast(*own)
        self.parts = [self.name, details, *middle, known, highlights]
        self._seats = [
            Button(sign, partial(self.do, characters.shift_seat, by), "link", face="bold")
            for sign, by in (("‹", -1), ("›", 1))
        ]
        for button, name in zip(self._seats, ("Move a seat earlier", "Move a seat later"), strict=True):
            button.set_label(button.label, f"{name}. Seats run clockwise round the table.")
            button.setAccessibleName(name)
        self._more = Button("•••", self._offer_more, "link")
        self._more.setAccessibleName("More")
        self.head = holding(column(row((self.name, 1), *self._seats, self._more, gap=0), details, gap=0))
        foot = column(known, section("Highlights", highlights), gap=9)
        self.setLayout(column(self.head, *middle, foot, None, gap=5, margin=(8, 6, 8, 6)))

    def _offer_more(self) -> None:
        menu = Menu(self)
        menu.add("Open the full sheet", partial(self.desk.open_page, "sheet", self.character_id))
        menu.add("Remove this PC", partial(self.do, characters.remove))
        menu.show_at(self._more)


class MakePartyPage(Page):
    tables = SHEET_TABLES | {"session"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Make characters", "Seats run clockwise, from left to right.")
        self._name = QLineEdit(placeholderText="Name a new PC")
        self._name.setAccessibleName("Name a new PC")
        self._name.setFixedWidth(theme.px(200))
        self._name.returnPressed.connect(self._add)
        fill(self.tools, self._name, Button("+ PC", self._add), Button("Done", desk.close_page, "primary"))
        self.strip = Strip(partial(NewSheet, desk))
        words = Label(_FIRST_STEPS, tone="dim", wrap=True)
        words.setFixedWidth(theme.px(460))
        invitation = column(Label("Who is this story about?", "title"), words, gap=10)
        self._empty = Card(column(None, row(None, invitation, None), None))
        fill(self.body, (self.strip, 1), (self._empty, 1))

    def open(self, subject: object) -> None:
        self.catch_up()
        sheets = {sheet.id: sheet for sheet in party.living(self.campaign)}
        if isinstance(subject, int) and subject in sheets:
            self._bring_up(subject, rename=sheets[subject].name.startswith(characters.UNNAMED))
        elif not sheets:
            self._name.setFocus()

    def _add(self) -> None:
        name = self._name.text().strip()
        made = self.desk.do(characters.add, name) if name else self.desk.do(characters.add_unnamed)
        if made:
            self._name.clear()
            self._bring_up(made.value, rename=not name)

    def _bring_up(self, character_id: int, rename: bool) -> None:
        keep_in_view(self.strip.cards[character_id].head)
        if rename:
            field = self.strip.cards[character_id].name.field
            field.setFocus()
            field.selectAll()

    def refresh(self, touched: Touched | None) -> None:
        sheets = party.living(self.campaign)
        self.strip.show_sheets(sheets)
        self._empty.setVisible(not sheets)
        order_tabs(self)
