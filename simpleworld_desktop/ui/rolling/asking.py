"""The small questions that come up round a roll: who, and how many points."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import attempts, cast, outcomes, party, rolls
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.roll_log import RollView
from simpleworld_desktop.rules import dice, text
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.fields import prompt
from simpleworld_desktop.ui.widgets.menus import Menu

_MOST_NPCS = 24


def in_the_scene(desk: Desk, but: Who) -> dict[Who, str]:
    pcs = {sheet.who: sheet.name for sheet in party.present(desk.campaign)}
    npcs = [(Who("npc", npc.id), npc.name) for npc in cast.npcs(desk.campaign) if npc.in_scene]
    return {who: name for who, name in (pcs | dict(npcs[-_MOST_NPCS:])).items() if who != but}


def points(
    desk: Desk, anchor: QWidget, give: Callable[[Campaign, int, int, str, str], object], to: int
) -> None:
    def save(typed: str) -> object:
        head, _, function = typed.partition(":")
        first, _, rest = head.strip().partition(" ")
        count = text.whole_number(first)
        return desk.do(give, to, 1 if count is None else count, head if count is None else rest, function)

    prompt(anchor, "3 whispers: what they are spent on", save)


def helper(desk: Desk, helps: bool, target: RollView, anchor: QWidget) -> None:
    fill_helpers(Menu(anchor), desk, helps, target).show_at(anchor)


def fill_helpers(menu: Menu, desk: Desk, helps: bool, target: RollView | Who) -> Menu:
    whom = target if isinstance(target, Who) else Who("pc", target.character_id)
    for sheet in party.present(desk.campaign):
        if sheet.who != whom:
            attempt = attempts.assisting(desk.campaign, sheet.id, helps, target)
            menu.add(f"{sheet.name} {text.signed(sheet.score(whom))}", partial(desk.roll_asked.emit, attempt))
    return menu


def harm_dealt(desk: Desk, logged: RollView, anchor: QWidget) -> None:
    menu = Menu(anchor)
    others = in_the_scene(desk, but=Who("pc", logged.character_id))
    for who, name in sorted(others.items(), key=lambda other: other[0].kind != "npc"):
        amounts = menu.submenu(name)
        for amount in (1, 2, 3):
            amounts.add(f"{amount} harm", partial(desk.do, outcomes.award_harm, logged.id, who, amount))
    menu.addSeparator()
    amounts = menu.submenu("Someone new")
    for amount in (1, 2, 3):
        hurt = partial(_hurt_someone_new, desk, logged.id, amount)
        amounts.add(f"{amount} harm", partial(prompt, anchor, "Who? Name: private words", hurt))
    menu.show_at(anchor)


def _hurt_someone_new(desk: Desk, roll_id: int, amount: int, line: str) -> object:
    def hurt(campaign: Campaign) -> None:
        with campaign.step("harm"):
            outcomes.award_harm(campaign, roll_id, Who("npc", cast.add_from_line(campaign, line)), amount)

    return desk.do(hurt)


def harm_taken(desk: Desk, logged: RollView, anchor: QWidget) -> None:
    menu = Menu(anchor)
    for amount in (1, 2, 3, 4):
        menu.add(f"{amount} harm", partial(desk.do, outcomes.take_harm, logged.id, amount))
    menu.show_at(anchor)


def fill_corrections(menu: Menu, desk: Desk, logged: RollView, anchor: QWidget) -> Menu:
    def save(typed: str) -> object:
        return desk.do(lambda campaign: rolls.correct(campaign, logged.id, dice.typed_result(typed)))

    menu.add("Type the total or the dice…", lambda: prompt(anchor, "The right total, or 2+5", save))
    for band, label in dice.BAND_LABELS.items():
        menu.add(f"It was {label}", partial(desk.do, rolls.correct, logged.id, dice.from_band(band)))
    if logged.kind == "action":
        menu.addSeparator()
        for stat in party.sheet(desk.campaign, logged.character_id).stats:
            if stat.key != logged.stat:
                menu.add(f"It was {stat.name}", partial(desk.do, rolls.correct, logged.id, stat=stat.key))
    return menu
