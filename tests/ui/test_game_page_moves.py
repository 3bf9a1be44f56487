from PySide6.QtWidgets import QScrollArea

from simpleworld_desktop.games.shelf import find_game
from simpleworld_desktop.rules.game import NamedMove, Option, Outcome
from tests.ui.game_page import field_with, game, on_game_page, pick

APOCALYPSE = find_game("apocalypse-world")


def test_every_part_of_a_named_move_is_written_on_the_page(start, new_campaign):
    mc = on_game_page(start(new_campaign()))
    mc.type("Ride Through\nYou gallop past.", "Add a named move")
    pick(mc, "What it rolls", "Force")
    mc.type("You are through.", "What happens on 10+")
    mc.type("Duck\nTrample\n", "Add an option to 10+")
    assert "Give it picks or points, or this list is never offered." in mc.texts(mc.page)
    mc.type("Lose a bag\n", "Add an option to 7–9")
    for number in ("Picks on 10+", "Picks on 10+", "Points on 7–9", "Scene bonus on 7–9", "Harm taken on 6−"):
        mc.click(f"Raise {number}")
    mc.click("Lower Harm dealt on 6−")
    for option, *path in (
        ("Duck", "Harm taken", "−1"),
        ("Trample", "Harm dealt", "+2"),
        ("Trample", "Opens a list", "1 pick from 7–9"),
    ):
        pick(mc, f"More for {option}", *path)
    pick(mc, "The list on 6−", "The 7–9 list")
    mc.type("lengths", "Its points are called")
    mc.type("keeping ahead\n", "Its scene bonus is for")
    options = (Option("Duck", harm_taken=-1), Option("Trample", harm_dealt=2, opens="partial", picks=1))
    assert game(mc).moves == (
        NamedMove(
            "Ride Through",
            "force",
            "You gallop past.",
            "lengths",
            "keeping ahead",
            full=Outcome("You are through.", 2, options),
            partial=Outcome(options=(Option("Lose a bag"),), points=1, scene_bonus=1),
            miss=Outcome(options_from="partial", harm_taken=1, harm_dealt=-1),
        ),
    )
    assert "2 more harm dealt, pick 1 from 7–9" in mc.texts(mc.page)
    while mc.campaign.undo_name:
        mc.menu("undo")
    assert game(mc) == find_game("simple-world")
    assert "10+" not in mc.texts(mc.page)


def test_half_typed_words_go_to_the_move_they_were_typed_in(start, new_campaign):
    mc = on_game_page(start(new_campaign("apocalypse-world")))
    mc.type("Done.", "What happens on 10+")
    mc.click("Go Aggro")
    assert game(mc).moves[0].full.text == "Done."
    assert game(mc).moves[1:] == APOCALYPSE.moves[1:]
    assert field_with(mc, "They clear out of your path")


def test_refused_words_keep_their_move_open(start, new_campaign):
    mc = on_game_page(start(new_campaign("apocalypse-world")))
    mc.type("x" * 201, "The move's name")
    mc.click("Go Aggro")
    assert mc.find("The move's name").text() == "x" * 201
    assert mc.find("Act Under Fire").isChecked()
    mc.press("Escape")


def test_the_editor_follows_a_move_that_is_moved_and_survives_its_removal(start, new_campaign):
    mc = on_game_page(start(new_campaign("apocalypse-world")))
    mc.click("Suffer Harm")
    pick(mc, "More for Suffer Harm", "Move earlier")
    assert game(mc).moves[-2].name == mc.find("The move's name").text() == "Suffer Harm"
    for name in ("Suffer Harm", "Help or Interfere"):
        pick(mc, f"More for {name}", "Remove")
    assert game(mc).moves == APOCALYPSE.moves[:-2]
    assert mc.find("The move's name").text() == "Open Your Brain"


def test_dropping_a_stat_warns_of_its_move_until_it_rolls_another(start, new_campaign):
    mc = on_game_page(start(new_campaign("apocalypse-world")))
    warning = "Act Under Fire rolls a stat that the game no longer has."
    pick(mc, "More for Cool", "Remove")
    assert warning in mc.texts(mc.page)
    pick(mc, "What it rolls: not chosen", "Hx")
    assert warning not in mc.texts(mc.page)
    assert game(mc).moves[0].roll == "relationship"


def test_a_borrowed_move_rolls_something_that_this_game_has(start, new_campaign):
    mc = on_game_page(start(new_campaign()))
    for name in ("Suffer Harm", "Go Aggro"):
        pick(mc, "Borrow a move", name)
    suffer, aggro = game(mc).moves
    assert suffer == APOCALYPSE.moves[-1]
    assert aggro.roll == "grace"


def test_choosing_a_move_leaves_the_page_where_it_is(start, new_campaign):
    mc = on_game_page(start(new_campaign("apocalypse-world")))
    mc.click(mc.find("The game's name"))
    mc.click("Suffer Harm")
    bar = mc.page.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(bar.maximum())
    scrolled = bar.value()
    mc.click("Act Under Fire")
    assert bar.value() == scrolled
