"""The chips at the foot of a party card: what needs the MC's eye, then pools and forwards."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import attempts, books, characters, harm
from simpleworld_desktop.campaign.party import ForwardView, PoolView, Sheet
from simpleworld_desktop.rules.game import ROLLS_HARM, Game
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.panels.party import menus
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.offers import Offer
from simpleworld_desktop.ui.widgets.painting import text_width


def advance_label(sheet: Sheet) -> str:
    return "New move" if sheet.advances_due < 2 else f"{sheet.advances_due} moves"


def _one_entry(label: str, run: Callable[[], object], anchor: QWidget) -> None:
    menu = Menu(anchor)
    menu.add(label, run)
    menu.show_at(anchor)


def _pool_menu(desk: Desk, pool: PoolView, anchor: QWidget) -> None:
    menu = Menu(anchor)
    for option in pool.options:
        menu.add(option, partial(desk.do, books.spend, pool.id, option))
    menu.addSeparator()
    menu.add("Spend one", partial(desk.do, books.spend, pool.id))
    menu.add("Add one", partial(desk.do, books.give_points, pool.character_id, 1, pool.name))
    menu.add(
        "Keep past the scene",
        partial(desk.do, books.set_pinned, pool.id, not pool.pinned),
        checked=pool.pinned,
    )
    menu.add("Drop the pool", partial(desk.do, books.drop_pool, pool.id))
    menu.show_at(anchor)


def _pool(desk: Desk, pool: PoolView) -> Offer:
    lasts = "Kept past the scene." if pool.pinned else "Ends with the scene."
    help = f"{pool.function}\nClick to spend one; right-click for more. {lasts}".strip()
    menu = partial(_pool_menu, desk, pool)
    return Offer(
        f"{pool.points} {pool.name}", lambda _: desk.do(books.spend, pool.id), "accent", help, menu=menu
    )


def _forward(desk: Desk, forward: ForwardView) -> Offer:
    drop = partial(_one_entry, "Drop it", partial(desk.do, books.drop_forward, forward.id))
    waits = "Offered on every roll this scene." if forward.for_scene else "Waits until you tick it on a roll."
    if forward.label:
        return Offer(forward.text, drop, "text", waits, menu=drop)
    return Offer(forward.text, drop, "accent", "Ticked for the next roll.", menu=drop)


def _alarms(desk: Desk, sheet: Sheet, game: Game) -> list[Offer]:
    found = []
    if sheet.blow and (rolled := game.moves_rolling(ROLLS_HARM)):
        found.append(
            Offer(
                rolled[0].name,
                lambda _: desk.roll_asked.emit(attempts.suffering(desk.campaign, sheet.id)),
                "harm",
                f"Roll for the {sheet.blow} harm just taken, or ignore this.",
                menu=partial(_one_entry, "Skip it", partial(desk.do, harm.ignore_blow, sheet.id)),
            )
        )
    if sheet.clock_full:
        found.append(
            Offer("Clock full", partial(menus.take_out, desk, sheet), "harm", "Click to write their fate.")
        )
    if sheet.unstable and game.house_rules.harm.treatment:
        treat = partial(_one_entry, "Treat", partial(desk.do, harm.treat, sheet.id))
        found.append(Offer("Unstable", treat, "harm", "Gets worse until treated.", menu=treat))
    elif sheet.unstable:
        found.append(
            Offer(
                "Unstable", lambda _: desk.open_page("sheet", sheet.id), "harm", "Gets worse unless helped."
            )
        )
    return found


def _overflow(hidden: list[Offer], anchor: QWidget) -> None:
    menu = Menu(anchor)
    for offer in hidden:
        menu.add(offer.label, partial(offer.menu or offer.run, anchor))
    menu.show_at(anchor)


def offers(desk: Desk, sheet: Sheet, game: Game, compact: bool) -> list[Offer]:
    found = _alarms(desk, sheet, game)
    if sheet.absent:
        back = "The app asks nothing about them. Click when they are back."
        found.append(Offer("Absent", lambda _: desk.do(characters.set_absent, sheet.id, False), "dim", back))
    if sheet.advances_due and compact:
        found.append(Offer(advance_label(sheet), lambda _: desk.open_page("advance", sheet.id), "accent"))
    found += [_pool(desk, pool) for pool in sheet.pools]
    found += [_forward(desk, forward) for forward in sheet.forwards]
    return found


def in_rows(offers: list[Offer], first_room: int, second_room: int) -> tuple[list[Offer], list[Offer]]:
    """Whole chips in one row if they fit, else in two, with those left over behind one more chip."""

    def fitting(waiting: list[Offer], room: int) -> int:
        widths = accumulate(text_width(offer.label, "small") + theme.px(22) for offer in waiting)
        return sum(width <= room + theme.px(4) for width in widths)

    if len(offers) < 2 or fitting(offers, second_room) == len(offers):
        return [], offers
    split = min(max(1, fitting(offers, first_room)), len(offers) - 1)
    first, second = offers[:split], offers[split:]
    if len(second) > 1 and fitting(second, second_room) < len(second):
        shown = fitting(second, second_room - theme.px(64))
        labels = "\n".join(offer.label for offer in second[shown:])
        second[shown:] = [
            Offer(f"{len(second) - shown} more", partial(_overflow, second[shown:]), help=labels)
        ]
    return first, second
