"""What a PC holds for later: pools of points, and forwards."""

from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import books, party
from simpleworld_desktop.rules.text import whole_number
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, SheetPart, heading, section
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import prompt
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, row
from simpleworld_desktop.ui.widgets.menus import Menu


def held_in_words(sheet: party.Sheet) -> str:
    pools = (f"{pool.points} {pool.name}{' (pinned)' * pool.pinned}" for pool in sheet.pools)
    lost = (f"without {move.label}" for move in sheet.moves if move.taken_away)
    return " · ".join((*(forward.text for forward in sheet.forwards), *pools, *lost))


class _Pool(QWidget):
    def __init__(self, desk: Desk, pool_id: int) -> None:
        super().__init__()
        self._desk, self._pool_id = desk, pool_id
        self._options: tuple[str, ...] = ()
        self._name, self._function = Label(face="bold"), Aside()
        self._spend = Button("Spend", self._spent, "chip", tone="accent")
        self._pin = Button(
            "Pin", self._pinned, "chip", checked=False, help="A pinned pool outlasts the scene."
        )
        self._drop = Button("Drop", partial(desk.do, books.drop_pool, pool_id), "link")
        head = row((self._name, 1), self._spend, self._pin, self._drop, gap=4)
        self.setLayout(column(head, self._function, gap=0, margin=(4, 0, 0, 0)))

    def _spent(self) -> None:
        if not self._options:
            self._desk.do(books.spend, self._pool_id)
            return
        menu = Menu(self)
        for option in self._options:
            menu.add(option, partial(self._desk.do, books.spend, self._pool_id, option))
        menu.add("Something else", partial(self._desk.do, books.spend, self._pool_id))
        menu.show_at(self._spend)

    def _pinned(self) -> None:
        if not self._desk.do(books.set_pinned, self._pool_id, self._pin.isChecked()):
            self._pin.toggle()

    def show_pool(self, pool: party.PoolView) -> None:
        self._options = pool.options
        self._name.setText(f"{pool.points} {pool.name}")
        self._function.say(pool.function)
        self._pin.setChecked(pool.pinned)
        for button in (self._spend, self._pin, self._drop):
            button.setAccessibleName(f"{button.label} {pool.name}")


class _Forward(QWidget):
    def __init__(self, desk: Desk, forward: party.ForwardView) -> None:
        super().__init__()
        drop = Button("Drop", partial(desk.do, books.drop_forward, forward.id), "link")
        drop.setAccessibleName(f"Drop {forward.text}")
        lasts = "this scene" if forward.for_scene else "when it applies" if forward.label else "next roll"
        words = (Label(forward.text, "bold"), (Label(lasts, "small", "dim"), 1))
        self.setLayout(row(*words, drop, margin=(4, 0, 0, 0)))


class Holdings(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._points = Button("+ Points", self._ask_for_points, "link")
        self._forward = Button("+ Forward", self._offer_forward, "link")
        pools, forwards, self._empty = column(gap=3), column(gap=1), Aside()
        self._pools = Keyed(partial(_Pool, desk), pools)
        self._forwards = Keyed(partial(_Forward, desk), forwards)
        self.setLayout(section(heading("In hand", self._points, self._forward), pools, forwards, self._empty))

    def _ask_for_points(self) -> None:
        prompt(self._points, "3 tactics: what they are spent on", self._give_points)

    def _give_points(self, line: str) -> bool:
        named, _, function = line.strip().partition(":")
        first, _, rest = named.partition(" ")
        points = whole_number(first)
        return self.do(books.give_points, *((1, named) if points is None else (points, rest)), function)

    def _offer_forward(self) -> None:
        give, menu = partial(self.do, books.give_forward), Menu(self)
        menu.add("+1 on the next roll", give)
        menu.add("+1 for something particular…", lambda: prompt(self._forward, "When it applies", give))
        menu.show_at(self._forward)

    def show_sheet(self, sheet: party.Sheet) -> None:
        self._pools.keep(pool.id for pool in sheet.pools)
        for pool in sheet.pools:
            self._pools[pool.id].show_pool(pool)
        self._forwards.keep(sheet.forwards)
        self._empty.say(
            "" if sheet.pools or sheet.forwards else "No resource points, and no bonus to carry forward."
        )
