"""The game leaving its campaign: to a file, or to the MC's shelf."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.games import shelf
from simpleworld_desktop.games.writing import write_game
from simpleworld_desktop.paths import CAMPAIGN_SUFFIX
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.ui import dialogs
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.layout import row


class Sharing(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._key: str | None = None
        self._name: str | None = None
        self._take_off = Button("Take off my shelf", self._unshelve, "link")
        self._put_on = Button("", self._shelve, help="The games on your shelf are offered for new campaigns.")
        export = Button(
            "Export…", self._export, help="Saves the game, without your campaign, as a file to share."
        )
        self.setLayout(row(self._take_off, self._put_on, export))

    def show_game(self, game: Game) -> None:
        if game.name != self._name:
            self._look_on_shelf(game)

    def _look_on_shelf(self, game: Game) -> None:
        self._name, self._key = game.name, shelf.shelved_key(game)
        self._put_on.set_label("Replace on my shelf" if self._key else "Put on my shelf")
        self._take_off.setVisible(bool(self._key))

    def _shelve(self) -> None:
        if self._desk.do(lambda campaign: shelf.shelve(cover.game(campaign))):
            self._tell("is on your shelf, ready for new campaigns")

    def _unshelve(self) -> None:
        key = self._key
        if key and self._desk.do(lambda _: shelf.unshelve(key)):
            self._tell("is off your shelf. This campaign keeps it")

    def _tell(self, news: str) -> None:
        game = cover.game(self._desk.campaign)
        self._look_on_shelf(game)
        self._desk.say(f"{game.name or 'The game'} {news}.", "success")

    def _export(self) -> None:
        fields.flush()
        campaign = self._desk.campaign
        suggested = campaign.path.with_name(f"{shelf.file_stem(cover.game(campaign))}.toml")
        path = dialogs.ask_save(self, "Export the game", "Game files (*.toml)", suggested)
        if path and self._desk.do(_write, path):
            self._desk.say(f"The game is saved as {path.name}.", "success")


def _write(campaign: Campaign, path: Path) -> None:
    if path.suffix.lower() == CAMPAIGN_SUFFIX or path.resolve() == campaign.path.resolve():
        raise Refusal(f"{path.name} is a campaign's name. Give the game file one that ends in .toml.")
    write_game(cover.game(campaign), path)
