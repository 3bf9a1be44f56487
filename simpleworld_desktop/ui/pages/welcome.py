"""The first page: a new campaign, a recent one, or the example."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop import paths
from simpleworld_desktop.games import shelf
from simpleworld_desktop.ui import dialogs, opening, theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Page
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.dial import draw_dial
from simpleworld_desktop.ui.widgets.fields import plain_field
from simpleworld_desktop.ui.widgets.focus import order_tabs, tab_stops
from simpleworld_desktop.ui.widgets.install_offer import install_offer
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import (
    Card,
    Flow,
    Part,
    Rule,
    column,
    fill,
    holding,
    row,
    scrolling,
)
from simpleworld_desktop.ui.widgets.offers import Offer, Offers
from simpleworld_desktop.ui.widgets.painting import smooth_painter


class _Emblem(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        c = theme.colours()
        with smooth_painter(self) as painter:
            draw_dial(painter, self.rect(), 2, 6, colours=(c.accent, c.empty, c.window))


class WelcomePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "")
        self.back.setVisible(desk.is_open)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # A click on a game leaves the keyboard in the name.
        self._games = list(shelf.all_games())
        self._game = shelf.DEFAULT_GAME
        self._folder = paths.campaigns_dir()
        emblem = _Emblem()
        emblem.setFixedSize(theme.px(72), theme.px(72))
        promise = Label("The MC's side of the table. Everything is saved as it happens.", tone="dim")
        head = row(emblem, (column(None, Label("Simple World", "display"), promise, None, gap=0), 1), gap=18)
        offer = install_offer()
        sheet = holding(
            column(head, row((self._new(), 3), (self._existing(), 2), gap=10), *filter(None, [offer]), gap=18)
        )
        sheet.setMaximumWidth(theme.px(960))
        fill(self.body, scrolling(column(None, row(None, (sheet, 100), None, margin=12), None, None)))
        self._choose(self._game)

    def open(self, subject: object) -> None:
        self.name.setFocus()

    def _new(self) -> Card:
        self.name = plain_field("A name for it", "Name of the campaign")
        self.name.returnPressed.connect(self._create)
        games = Flow(line_gap=4)
        self._offers = Offers(games)
        self._premise = Label(face="italic", wrap=True)
        self._premise.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._premise.setMinimumHeight(theme.px(72))
        self._where = Label(face="small", tone="dim")
        where = row((self._where, 1), Button("Change folder…", self._choose_folder, "link"))
        start = Button("Start the campaign", self._create, "primary")
        parts = (
            caption("A new campaign"),
            self.name,
            games,
            self._premise,
            None,
            row(start, (where, 1), gap=12),
        )
        return Card(column(*parts, gap=10, margin=16))

    def _existing(self) -> Card:
        desk = self.desk
        recent: list[Part] = [
            Button(
                Path(file).stem,
                partial(opening.open_file, desk, Path(file)),
                "row",
                face="heading",
                help=file,
            )
            for file in desk.settings.recent[:6]
        ]
        backups = Button("Backups", partial(desk.open_page, "backups"), "link")
        return Card(
            column(
                caption("Carry on"),
                column(*(recent or [hint("Campaigns you have opened are listed here.")]), gap=2),
                row(Button("Open a campaign…", partial(opening.choose_file, desk)), backups, None),
                None,
                Rule(),
                hint(
                    "New here? The example is three sessions in, and opens as a copy that you cannot spoil."
                ),
                row(Button("Open the example", partial(opening.open_example, desk)), None),
                gap=10,
                margin=16,
            )
        )

    def _choose(self, key: str, _: QWidget | None = None) -> None:
        self._game = key
        offers = [
            Offer(game.name, partial(self._choose, game.key), help=game.problem, checked=game.key == key)
            for game in self._games
        ]
        self._offers.show([*offers, Offer("From a game file…", self._choose_file, "dim")])
        chosen = next(game for game in self._games if game.key == key)
        self._premise.setText(
            chosen.problem or chosen.premise or "The bare rules, ready to be tailored to your genre."
        )
        home = Path.home()
        within = self._folder != home and self._folder.is_relative_to(home)
        self._where.setText(f"in {self._folder.relative_to(home) if within else self._folder}")
        order_tabs(list(tab_stops(self)))

    def _choose_file(self, _: QWidget) -> None:
        path = dialogs.ask_open(self, "Choose a game file", "Game files (*.toml);;All files (*)")
        if path and (read := self.desk.attempt(lambda: shelf.find_game(str(path)))):
            others = (game for game in self._games if game.key != str(path))
            self._games = [*others, shelf.Listed(str(path), read.value.name, read.value.premise, True, "")]
            self._choose(str(path))

    def _choose_folder(self) -> None:
        self._folder = dialogs.ask_folder(self, "Keep the campaign in", self._folder) or self._folder
        self._choose(self._game)

    def _create(self) -> None:
        if game := self.desk.attempt(lambda: shelf.find_game(self._game)):
            opening.start_new(
                self.desk, self.name.text().strip() or game.value.name, game.value, self._folder
            )
