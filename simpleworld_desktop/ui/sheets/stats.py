"""A PC's stats as tiles: set by hand, or dealt the starting array in a few picks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import characters, party
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.characters import HIGHEST, LOWEST, array_warning
from simpleworld_desktop.rules.text import signed, whole_number
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, SheetPart, heading, section
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, holding, row
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.stat_tile import StatTile

_MOST_IN_A_ROW = 6


def ask_for_value(desk: Desk, anchor: QWidget, now: int, set_value: Callable[[int], object]) -> None:
    """A menu of the values that the rules allow, and a way past them."""

    def typed(words: str) -> object:
        return desk.attempt(lambda: _number(words)) and set_value(_number(words))

    menu = Menu(anchor)
    for value in range(HIGHEST, LOWEST - 1, -1):
        menu.add(signed(value), partial(set_value, value), checked=value == now)
    menu.add("Another number…", lambda: fields.prompt(anchor, "A whole number", typed))
    menu.show_at(anchor)


def _number(words: str) -> int:
    number = whole_number(words)
    if number is None:
        raise Refusal("Give a whole number, such as +2 or −1.")
    return number


class _TileRow(QWidget):
    def __init__(self, make: Callable[[str], StatTile]) -> None:
        super().__init__()
        box = row(gap=4)
        self.setLayout(box)
        self.tiles = Keyed(make, box)


class Stats(SheetPart):
    """A click on a tile corrects the stat, unless `on_click` is given; the tile's menu always does."""

    def __init__(
        self, desk: Desk, character_id: int, on_click: Callable[[str], object] | None = None, help: str = ""
    ) -> None:
        super().__init__(desk, character_id)
        self._on_click = on_click or self.correct
        self._help = help or "Click to correct it."
        box = column(gap=4)
        self.setLayout(box)
        self._rows = Keyed[int, _TileRow](lambda _: _TileRow(self._tile), box)
        self.tiles: dict[str, StatTile] = {}

    def _tile(self, key: str) -> StatTile:
        tile = StatTile(self._help, raised=True)
        tile.clicked.connect(lambda: self._on_click(key))
        tile.edit_asked.connect(lambda: self.correct(key))
        tile.customContextMenuRequested.connect(lambda _: self.correct(key))
        return tile

    def correct(self, key: str) -> None:
        now = self.sheet.stat(key).value
        ask_for_value(self.desk, self.tiles[key], now, partial(self.do, characters.set_stat, key))

    def show_sheet(self, sheet: party.Sheet) -> None:
        self.show_values(sheet, {stat.key: stat.value for stat in sheet.stats})

    def show_values(self, sheet: party.Sheet, values: dict[str, int]) -> None:
        keys = [stat.key for stat in sheet.stats]
        rows = -(-len(keys) // _MOST_IN_A_ROW)
        self._rows.keep(range(rows))
        self.tiles = {}
        for number in range(rows):
            tiles, length = self._rows[number].tiles, -(-len(keys) // rows)
            tiles.keep(keys[number * length : (number + 1) * length])
            self.tiles |= tiles.widgets
        for stat in sheet.stats:
            self.tiles[stat.key].show_stat(stat.name, values.get(stat.key), stat.highlighted)


class StartingArray(SheetPart):
    """Asks for the +2, the 0 and the −1, and the rest follow. After that a click corrects a stat."""

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._picked: list[str] = []
        self._again = False
        self._stats = Stats(desk, character_id, self._clicked, "Click to pick it, or to correct it.")
        self._asking, self._warning = Label(face="small_bold", tone="accent"), Aside(warning=True)
        self._restart = Button("Pick again", self._toggle_picking, "link")
        head = holding(heading("Stats", self._asking, self._restart))
        head.setFixedHeight(theme.px(24))
        self.setLayout(section(row(head), self._stats, self._warning))

    @property
    def _picking(self) -> bool:
        return self._again or not characters.starting_values(self.campaign, self.character_id)

    def _toggle_picking(self) -> None:
        self._again, self._picked = not self._picking, []
        self.show_sheet(self.sheet)

    def _clicked(self, key: str) -> None:
        if not self._picking:
            self._stats.correct(key)
            return
        # A second click on a picked stat takes back that pick, and those after it.
        self._picked = (
            self._picked[: self._picked.index(key)] if key in self._picked else [*self._picked, key]
        )
        if len(self._picked) == len(characters.array_picks(len(self.sheet.stats))):
            picked, self._picked, self._again = self._picked, [], False
            self.do(characters.assign_picks, picked)
        self.show_sheet(self.sheet)

    def show_sheet(self, sheet: party.Sheet) -> None:
        picks, picking = characters.array_picks(len(sheet.stats)), self._picking
        if len(self._picked) >= len(picks) or not set(self._picked) <= {stat.key for stat in sheet.stats}:
            self._picked = []  # The game has lost a stat meanwhile.
        if picking:
            self._stats.show_values(sheet, dict(zip(self._picked, picks, strict=False)))
        else:
            self._stats.show_sheet(sheet)
        self._asking.setText(f"Click the {signed(picks[len(self._picked)])}" if picking else "")
        self._restart.set_label("Cancel" if picking else "Pick again")
        self._restart.setVisible(not picking or self._again or bool(self._picked))
        settled = picking or characters.has_played(self.campaign, sheet.id)
        self._warning.say(
            "" if settled else array_warning(characters.starting_values(self.campaign, sheet.id))
        )
