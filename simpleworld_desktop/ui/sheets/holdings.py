"""What a PC holds for later: pools of points, and forwards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import books, characters, party, player_moves
from simpleworld_desktop.rules.text import counted
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.rolling import asking
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, SheetPart, heading, section
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import prompt
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Flow, column, row
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.offers import Offer, Offers

_PINNED = "A pinned pool outlasts the scene."


class _Giving(SheetPart):
    def ask_for_points(self, anchor: QWidget) -> None:
        asking.points(self.desk, anchor, books.give_points, self.character_id)

    def forwards_menu(self, anchor: QWidget) -> Menu:
        give, menu = partial(self.do, books.give_forward), Menu(self)
        menu.add("+1 on the next roll", give)
        menu.add("+1 for something particular…", partial(prompt, anchor, "When it applies", give))
        return menu


class _Pool(QWidget):
    def __init__(self, desk: Desk, pool_id: int) -> None:
        super().__init__()
        self._desk, self._pool_id = desk, pool_id
        self._options: tuple[str, ...] = ()
        self._name, self._function = Label(face="bold"), Aside()
        self._spend = Button("Spend", self._spent, "chip", tone="accent")
        self._pin = Button("Pin", self._pinned, "chip", checked=False, help=_PINNED)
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


class Holdings(_Giving):
    """A line for each, with its buttons."""

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        points: Button = Button("+ Points", lambda: self.ask_for_points(points), "link")
        forward: Button = Button("+ Forward", lambda: self.forwards_menu(forward).show_at(forward), "link")
        pools, forwards, self._empty = column(gap=3), column(gap=1), Aside()
        self._pools = Keyed(partial(_Pool, desk), pools)
        self._forwards = Keyed(partial(_Forward, desk), forwards)
        self.setLayout(section(heading("In hand", points, forward), pools, forwards, self._empty))

    def show_sheet(self, sheet: party.Sheet) -> None:
        self._pools.keep(pool.id for pool in sheet.pools)
        for pool in sheet.pools:
            self._pools[pool.id].show_pool(pool)
        self._forwards.keep(sheet.forwards)
        holds = sheet.pools or sheet.forwards
        self._empty.say("" if holds else "No resource points, and no bonus to carry forward.")


class Carried(_Giving):
    """All that carries over, as chips that can be corrected. An advance comes back to the page named."""

    def __init__(self, desk: Desk, character_id: int, page: str) -> None:
        super().__init__(desk, character_id)
        self._page = page
        flow = Flow(gap=4)
        self.setLayout(column(flow))
        self._chips = Offers(flow)

    def _take_advance(self, _: QWidget) -> None:
        self.desk.open_page("advance", (self.character_id, self._page))

    def _pool_menu(self, pool: party.PoolView, chip: QWidget) -> None:
        menu, do = Menu(self), self.desk.do
        pin = partial(do, books.set_pinned, pool.id, not pool.pinned)
        menu.add("Pinned, to outlast the scene", pin, checked=pool.pinned)
        menu.add("One point more", partial(self.do, books.give_points, 1, pool.name))
        menu.add("One point fewer", partial(do, books.spend, pool.id))
        menu.add("Drop", partial(do, books.drop_pool, pool.id))
        menu.show_at(chip)

    def _offer_more(self, chip: QWidget) -> None:
        menu, due = self.forwards_menu(chip), self.sheet.advances_due
        menu.add("Resource points…", partial(self.ask_for_points, chip))
        menu.addSeparator()
        menu.add("One advance more", partial(self.do, characters.set_advances_due, due + 1))
        menu.add("One advance fewer", partial(self.do, characters.set_advances_due, due - 1), enabled=due > 0)
        menu.show_at(chip)

    def show_sheet(self, sheet: party.Sheet) -> None:
        chips, do = [], self.desk.do
        if sheet.advances_due:
            chips.append(
                Offer(f"Take {counted(sheet.advances_due, 'new move')}", self._take_advance, "accent")
            )
        for forward in sheet.forwards:
            drop = partial(do, books.drop_forward, forward.id)
            chips.append(Offer(forward.text, partial(_confirm, "Drop", drop)))
        for pool in sheet.pools:
            label = f"{pool.points} {pool.name} · {'pinned' if pool.pinned else 'this scene'}"
            chips.append(Offer(label, partial(self._pool_menu, pool), help=pool.function))
        for move in sheet.moves:
            if move.taken_away:
                give_back = partial(do, player_moves.set_taken_away, move.id, False)
                chips.append(
                    Offer(f"Without {move.label}", partial(_confirm, "Give back", give_back), "harm")
                )
        self._chips.show(
            [*chips, Offer("+ Give", self._offer_more, "dim", "A forward, points or an advance")]
        )


def _confirm(label: str, run: Callable[[], object], chip: QWidget) -> None:
    menu = Menu(chip)
    menu.add(label, run)
    menu.show_at(chip)
