"""The menus of a party card."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import attempts, bonds, books, characters, cover, harm, player_moves
from simpleworld_desktop.campaign.party import Sheet
from simpleworld_desktop.rules import relationships, text
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.rolling import asking
from simpleworld_desktop.ui.widgets.fields import prompt
from simpleworld_desktop.ui.widgets.menus import Menu


def stat(desk: Desk, sheet: Sheet, key: str, anchor: QWidget, edit: Callable[[], None]) -> None:
    shown, menu = sheet.stat(key), Menu(anchor)
    menu.add(f"Type {shown.name}…", edit, key="F2")
    for value in range(3, -2, -1):
        set_it = partial(desk.do, characters.set_stat, sheet.id, key, value)
        menu.add(text.signed(value), set_it, checked=value == shown.value)
    menu.addSeparator()
    by_player, by_mc = (each if each != key else "" for each in (sheet.player_highlight, sheet.mc_highlight))
    mine, theirs = key == sheet.mc_highlight, key == sheet.player_highlight
    choices = (
        ("Highlighted by a player", "" if theirs else key, by_mc, theirs),
        ("Highlighted by the MC", by_player, "" if mine else key, mine),
    )
    for label, first, second, ticked in choices:
        menu.add(label, partial(desk.do, characters.set_highlights, sheet.id, first, second), checked=ticked)
    menu.show_at(anchor)


def scores(desk: Desk, sheet: Sheet, anchor: QWidget) -> None:
    menu, triggers = Menu(anchor), relationships.triggers(cover.game(desk.campaign).relationship)
    known = {bond.toward: bond.name for bond in sheet.bonds}
    for who, name in (known | asking.in_the_scene(desk, but=sheet.who)).items():
        toward = menu.submenu(f"{name} {text.signed(sheet.score(who))}")
        for trigger in triggers:
            pull = partial(desk.do, bonds.pull_trigger, sheet.id, who, trigger)
            toward.add(f"{trigger.label} ({text.signed(trigger.change)})", pull)
        toward.addSeparator()
        for label, change in (("Up by 1", 1), ("Down by 1", -1)):
            toward.add(label, partial(desk.do, bonds.change_score, sheet.id, who, change))
    menu.addSeparator()
    menu.add("Open the sheet", partial(desk.open_page, "sheet", sheet.id))
    menu.show_at(anchor)


def take_out(desk: Desk, sheet: Sheet, anchor: QWidget) -> None:
    save = partial(desk.do, characters.take_out, sheet.id)
    prompt(anchor, f"What became of {sheet.name}? Enter takes them out", save, sheet.fate, blank_too=True)


def _start_assist(desk: Desk, sheet: Sheet, helps: bool, who: Who) -> None:
    desk.roll_asked.emit(attempts.assisting(desk.campaign, sheet.id, helps, who))


def card(desk: Desk, sheet: Sheet, anchor: QWidget) -> Menu:
    menu = Menu(anchor)
    give_forward = partial(desk.do, books.give_forward, sheet.id)
    menu.add("+1 forward", give_forward)
    menu.add("+1 forward for…", lambda: prompt(anchor, "+1 forward for what?", give_forward))
    menu.add("Resource points…", lambda: asking.points(desk, anchor, books.give_points, sheet.id))
    menu.addSeparator()
    others = asking.in_the_scene(desk, but=sheet.who)
    for title, helps in (("Help", True), ("Hinder", False)):
        whom = menu.submenu(title)
        whom.setEnabled(bool(others))
        for who, name in others.items():
            whom.add(
                f"{name}'s next roll" if who.kind == "pc" else name,
                partial(_start_assist, desk, sheet, helps, who),
            )
    for move in sheet.moves:
        if move.template == "xp":
            menu.add(f"Mark XP for {move.label}", partial(desk.do, player_moves.mark_xp, move.id))
        elif move.template == "thing":
            label = f"Give {move.label} back" if move.taken_away else f"Take {move.label} away"
            menu.add(label, partial(desk.do, player_moves.set_taken_away, move.id, not move.taken_away))
    if cover.game(desk.campaign).house_rules.harm.treatment:
        menu.add("Treat", partial(desk.do, harm.treat, sheet.id), enabled=sheet.harm > 0)
    menu.addSeparator()
    menu.add("Open the sheet", partial(desk.open_page, "sheet", sheet.id))
    menu.add(
        "Absent", partial(desk.do, characters.set_absent, sheet.id, not sheet.absent), checked=sheet.absent
    )
    menu.add("Take out of the action…", partial(take_out, desk, sheet, anchor))
    if not characters.has_played(desk.campaign, sheet.id):
        menu.add("Remove", partial(desk.do, characters.remove, sheet.id))
    return menu
