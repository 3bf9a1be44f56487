"""The party: a card for each PC, side by side."""

import time
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer

from simpleworld_desktop.campaign import characters, cover, loose_ends, party
from simpleworld_desktop.campaign.attempts import Attempt
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Panel
from simpleworld_desktop.ui.panels.party.card import CARD_HEIGHT, PartyCard
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, discard, fill, holding, row, scrolling


class PartyPanel(Panel):
    tables = SHEET_TABLES | {"line", "session"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.cards: dict[int, PartyCard] = {}
        self._quiet: dict[int, int] = {}
        self._row = row()
        self._area = scrolling(row((self._row, 1000), None, gap=0), sideways=True)
        make = partial(desk.open_page, "party")
        first_steps = row(
            None,
            Button("Build the game", partial(desk.open_page, "game")),
            Button("Make characters", make, "primary"),
            Button("Just add a PC", self.new_pc),
            None,
        )
        words = Label("The players' sheets stand here, side by side.", tone="dim")
        self._empty = holding(column(None, row(None, words, None), first_steps, None, gap=12))
        self.setLayout(column(self._area, self._empty, margin=(8, 0, 8, 8)))
        self._replace = Button("", None, "chip", tone="accent")
        self._replace.hide()
        fill(
            self.tools,
            self._replace,
            Button("Make characters", make, "link"),
            Button("+ PC", self.new_pc, "link"),
        )
        self._clock = QTimer(self, interval=60_000, timerType=Qt.TimerType.VeryCoarseTimer)
        self._clock.timeout.connect(self._tick)
        self._clock.start()
        desk.roll_asked.connect(self._mark_roll)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(600), theme.px(CARD_HEIGHT + 8))

    def refresh(self, touched: Touched | None) -> None:
        sheets, game = party.living(self.campaign), cover.game(self.campaign)
        ids = [sheet.id for sheet in sheets]
        if ids != list(self.cards) or touched is None:
            self._seat(ids)
        if not touched or self._quiet:  # A step can end a silence, but only the clock can make one.
            self._quiet = loose_ends.quiet_minutes(self.campaign, time.time())
        for sheet in sheets:
            self.cards[sheet.id].show_sheet(sheet, game, self._quiet.get(sheet.id, 0))

    def _seat(self, ids: list[int]) -> None:
        out = [each for each in party.everyone(self.campaign) if each.archived and each.id in self.cards]
        self._replace.setVisible(bool(out))
        for sheet in out:
            self._replace.on_click = partial(self._replace_pc, sheet.id)
            self._replace.set_label(f"Make a new PC for {sheet.player or f'{sheet.name}’s player'}")
        for gone in self.cards.keys() - ids:
            discard(self.cards[gone])
        self.cards = {each: self.cards.get(each) or PartyCard(self.desk, each) for each in ids}
        for place, card in enumerate(self.cards.values()):
            self._row.removeWidget(card)
            self._row.insertWidget(place, card, 1)
        self._area.setVisible(bool(ids))
        self._empty.setVisible(not ids)

    def _tick(self) -> None:
        if self.isVisible():
            self.desk.read(lambda: self.refresh({}))

    def _mark_roll(self, attempt: Attempt | None) -> None:
        for character_id, card in self.cards.items():
            card.mark_roll(attempt.stat if attempt and attempt.character_id == character_id else "")

    def _replace_pc(self, archived_id: int) -> None:
        if made := self.desk.do(characters.add_replacement, archived_id):
            self.desk.open_page("party", made.value)

    def new_pc(self) -> None:
        if made := self.desk.do(characters.add_unnamed):
            self.catch_up()
            card = self.cards[made.value]
            QTimer.singleShot(0, card, card.name.edit)  # Once the card has its place.
