"""One PC's card: all that the MC reads at a glance, edited in place."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QResizeEvent

from simpleworld_desktop.campaign import books, characters, harm
from simpleworld_desktop.campaign.attempts import Attempt
from simpleworld_desktop.campaign.party import Sheet
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.rules.harm import PC_SEGMENTS
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.panels.party import chips, menus
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.dial import Dial
from simpleworld_desktop.ui.widgets.editable import Editable
from simpleworld_desktop.ui.widgets.fields import Overlay
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Card, column, discard, row
from simpleworld_desktop.ui.widgets.offers import Offers
from simpleworld_desktop.ui.widgets.painting import text_width
from simpleworld_desktop.ui.widgets.pips import Pips
from simpleworld_desktop.ui.widgets.stat_tile import StatTile

CARD_HEIGHT = 198
_COMPACT_BELOW = 290


def _short(name: str) -> str:
    """The first word, passing over a short one such as "Old" or "Mrs"."""
    return next((word for word in name.split() if len(word) > 3), name)


class PartyCard(Card):
    sheet: Sheet
    game: Game

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(raised=True)
        self._desk, self._id = desk, character_id
        self._shown: tuple[Sheet, Game, int] | None = None
        self._compact = False
        self._rolling = ""
        self.tiles: dict[str, StatTile] = {}
        self._make_parts()
        self._lay_out()

    def _make_parts(self) -> None:
        desk, pc = self._desk, self._id
        self.name = Editable("Name", lambda name: desk.do(characters.rename, pc, name), "title", "text")
        details: tuple[characters.Detail, ...] = ("concept", "pronouns", "player")
        self.details = {key: Editable(key.title(), partial(self._set_detail, key)) for key in details}
        chain = [self.name, *self.details.values()]
        for first, second in pairwise(chain):
            first.then = second
        self.dial, self.pips = Dial(66), Pips()
        self.dial.asked.connect(lambda to: desk.do(harm.set_harm, self.sheet.who, to))
        self.pips.asked.connect(lambda to: desk.do(characters.mark_xp, pc, to - self.sheet.xp))
        self._xp_label = Label("XP", "small", "dim")
        self.quiet = Label("", "small", "dim")
        self.advance = Button("New move", partial(desk.open_page, "advance", pc), "chip", tone="accent")
        self.moves = Button("", partial(desk.open_page, "sheet", pc), "row", face="small")
        self.bonds = Button(
            "", lambda: menus.scores(desk, self.sheet, self.bonds), "row", tone="dim", face="small"
        )
        for line in (*self.details.values(), self.moves, self.bonds):
            line.setFixedHeight(theme.px(19))
        self.forward = Button(
            "+1", partial(desk.do, books.give_forward, pc), "chip", tone="dim", help="Give +1 forward"
        )
        self.forward.setAccessibleName("Give +1 forward")
        self.more = Button("+", lambda: self._show_menu(self.more.below()), "chip", tone="dim")
        self.more.set_label("+", "A pool, a labelled forward, help, the full sheet and more")
        self.more.setAccessibleName("More")

    def _set_detail(self, detail: characters.Detail, words: str) -> object:
        return self._desk.do(characters.set_detail, self._id, detail, words)

    def _lay_out(self) -> None:
        self._stats, chip_row = row(gap=4, margin=(4, 0, 4, 0)), row(gap=4)
        upper_row = row(gap=4)
        self._chips, self._upper_chips = Offers(chip_row), Offers(upper_row)
        self._head = column(row(self.name, None), row(*self.details.values(), None, gap=0), gap=0)
        self._xp = row(self._xp_label, self.pips, self.advance, None, gap=2)
        self._foot = foot = row(
            chip_row, self.quiet, None, self.forward, self.more, gap=3, margin=(4, 0, 4, 0)
        )
        lines = column(self.moves, self.bonds, row(upper_row, None, margin=(4, 0, 4, 0)), gap=0)
        self.setLayout(
            column(self._head, self._xp, self._stats, lines, foot, None, gap=2, margin=(6, 7, 6, 4))
        )
        self.dial.setParent(self)
        self.setMinimumWidth(theme.px(168))
        self.setMaximumWidth(theme.px(460))
        self._place_dial()

    def _place_dial(self) -> None:
        """It spans three rows, or two on a compact card, which they leave clear."""
        side = theme.px(46 if self._compact else 66)
        self.dial.setFixedSize(side, side)
        self.dial.move(self.width() - side - theme.px(9), theme.px(6 if self._compact else 8))
        self._head.setContentsMargins(0, 0, side + theme.px(4), 0)
        self._xp.setContentsMargins(theme.px(4), 0, theme.px(2) if self._compact else side + theme.px(6), 0)
        self._stats.setSpacing(theme.px(2 if self._compact else 4))
        self._xp_label.setVisible(self.width() >= theme.px(225))
        self.forward.setVisible(self.width() >= theme.px(200))
        home, other = (self._xp, self._foot) if self._compact else (self._foot, self._xp)
        for button in (self.forward, self.more):
            if home.indexOf(button) < 0:
                other.removeWidget(button)
                home.addWidget(button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._compact = self.width() < theme.px(_COMPACT_BELOW)
        self._place_dial()
        if self._shown:
            self._show(*self._shown)

    def show_sheet(self, sheet: Sheet, game: Game, quiet_minutes: int) -> None:
        if (sheet, game, quiet_minutes) != self._shown:
            self._shown = (sheet, game, quiet_minutes)
            self._show(*self._shown)

    def _show(self, sheet: Sheet, game: Game, quiet_minutes: int) -> None:
        self.sheet, self.game = sheet, game
        self.setAccessibleName(sheet.name)
        self.name.show_text(sheet.name)
        self.name.set_tone("dim" if sheet.absent else "text")
        for key, field in self.details.items():
            words = getattr(sheet, key)
            field.show_text(words, shown="" if key == "concept" or not words else f"· {words}")
            field.setVisible(key == "concept" or not self._compact or (key == "pronouns" and bool(words)))
        self.dial.show_clock(f"{sheet.name}'s harm", sheet.harm, PC_SEGMENTS, game.house_rules.clock_face)
        self.pips.show_xp(sheet.name, sheet.xp)
        self.advance.set_label(
            chips.advance_label(sheet), "An advance is due: take it when there is a pause."
        )
        self.advance.setVisible(sheet.advances_due > 0 and not self._compact)
        self._show_stats()
        self._show_lines()
        offers = chips.offers(self._desk, sheet, game, self._compact)
        room = self.width() - theme.px(20)
        upper, lower = chips.in_rows(offers, room, room - (0 if self._compact else theme.px(70)))
        self.bonds.setVisible(not upper)  # The scores are also on the sheet; the chips are needed now.
        self._upper_chips.show(upper)
        self._chips.show(lower)
        self.quiet.setText(f"Quiet for {quiet_minutes} min" if quiet_minutes else "")
        self.quiet.setVisible(bool(quiet_minutes) and len(offers) < (1 if self._compact else 2))

    def _show_lines(self) -> None:
        moves = self.sheet.moves
        titles = " · ".join(f"{move.label} (taken)" if move.taken_away else move.label for move in moves)
        wordings = (f"{move.label}: {move.wording}" for move in moves)
        self.moves.set_label(titles or "Open the sheet", "\n".join((*wordings, "Click for the full sheet.")))
        self.moves.set_tone("text" if titles else "dim")
        bonds = [(bond.name, text.signed(bond.score)) for bond in self.sheet.bonds]
        scores = [f"{name} {score}" for name, score in bonds]
        if text_width(" · ".join(scores), "small") > self.width() - theme.px(20):
            scores = [f"{_short(name)} {score}" for name, score in bonds]
        stat = self.game.relationship.name
        self.bonds.set_label(" · ".join(scores) or "NPCs 0", f"{stat}: click to change a score.")
        self.bonds.setAccessibleName(f"{stat}: {self.bonds.label}")

    def _show_stats(self) -> None:
        keys = [stat.key for stat in self.sheet.stats]
        if keys != list(self.tiles):
            for tile in self.tiles.values():
                discard(tile)
            self.tiles = {key: self._make_tile(key) for key in keys}
        for stat in self.sheet.stats:
            self.tiles[stat.key].show_stat(stat.name, stat.value, stat.highlighted)

    def _make_tile(self, key: str) -> StatTile:
        tile = StatTile()
        tile.clicked.connect(lambda: self._start_roll(key))
        tile.edit_asked.connect(partial(self.edit_stat, key))
        edit = partial(self.edit_stat, key)
        tile.customContextMenuRequested.connect(lambda _: menus.stat(self._desk, self.sheet, key, tile, edit))
        self._stats.addWidget(tile, 1)
        return tile

    def _start_roll(self, key: str) -> None:
        first_move = next((move.name for move in self.game.moves_rolling(key)), "")
        self._desk.roll_asked.emit(None if key == self._rolling else Attempt(self._id, key, first_move))

    def mark_roll(self, stat: str) -> None:
        self._rolling = stat
        self.set_marked(bool(stat))
        for key, tile in self.tiles.items():
            tile.set_rolling(key == stat)

    def edit_stat(self, key: str) -> None:
        def save(typed: str) -> object:
            return self._desk.do(
                lambda campaign: characters.set_stat(campaign, self._id, key, text.number(typed))
            )

        def go_on(pressed: int) -> None:
            later = list(self.tiles)[list(self.tiles).index(key) + 1 :] if key in self.tiles else []
            if pressed == Qt.Key.Key_Tab and later:
                self.edit_stat(later[0])

        stat = self.sheet.stat(key)
        field = Overlay(self, self.tiles[key].geometry(), text.signed(stat.value), save, stat.name, "figure")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.closed.connect(go_on)

    def _show_menu(self, at: QPoint) -> None:
        menus.card(self._desk, self.sheet, self.more).show_at(at)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._show_menu(event.globalPos())
