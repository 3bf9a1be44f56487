import pytest
from PySide6.QtCore import QPoint

from simpleworld_desktop.campaign import bulk, journal
from simpleworld_desktop.ui.finder import Finder
from tests.playing import journal_texts, play


def find(mc, query):
    mc.press("Ctrl+K")
    mc.type(query)
    return mc.all(Finder)[0]


def titles(finder):
    return [hit.title for hit in finder.list.things]


@pytest.mark.parametrize(
    ("query", "panel"), [("aldous", "cast"), ("whitout", "dangers"), ("boots", "journal")]
)
def test_enter_goes_to_where_a_thing_lives(mc, query, panel):
    find(mc, query)
    mc.press("Return")
    assert not mc.all(Finder) and mc.panel(panel).isAncestorOf(mc.focused())


def test_a_pc_a_menu_action_and_an_mc_move(mc):
    before = journal_texts(mc.campaign)
    find(mc, "odile")
    mc.press("Return")
    assert mc.window.page_name == "sheet"
    find(mc, "import notes")
    mc.press("Return")
    assert mc.window.page_name == "import"
    find(mc, "high-stakes")
    mc.press("Return")
    assert [move.label for move in mc.panel("moves").buttons] == ["High-stakes situation"]
    assert journal_texts(mc.campaign) == before


def test_escape_and_a_click_beside_it_give_the_typing_back(mc):
    mc.type("half a no")
    find(mc, "zzzz")
    assert "Nothing found." in mc.texts()
    mc.press("Return", "Escape")
    mc.click(find(mc, "x"), at=QPoint(5, 300))
    mc.type("te")
    assert (mc.all(Finder), mc.window.foot.entry.text()) == ([], "half a note")


def test_arrows_and_clicks_choose(mc):
    finder = find(mc, "the")
    mc.press("Down", "Down", "Up")
    assert finder.list.current == finder.list.things[1]
    mc.type(" auditor")
    assert finder.list.current.title == "The Auditor"
    mc.click(finder.list.viewport(), at=finder.list.row_rect(0).center())
    assert mc.panel("dangers").isAncestorOf(mc.focused())


def test_it_finds_the_oldest_of_many_lines_and_one_written_since(start, campaign, qtbot):
    play(campaign, "A heron lands")
    bulk.add_notes(campaign, [f"line {n}" for n in range(3000)])
    mc = start(campaign)
    finder = find(mc, "heron")
    qtbot.waitUntil(lambda: titles(finder) == ["A heron lands"])
    mc.press("Escape")
    mc.desk.do(journal.add_note, "The heron leaves")
    finder = find(mc, "heron")
    qtbot.waitUntil(lambda: titles(finder) == ["The heron leaves", "A heron lands"])


@pytest.mark.parametrize("action", ["secrets", "close", "larger"])
def test_it_does_not_outlast_what_it_shows(mc, action):
    find(mc, "auditor")
    mc.menu(action)
    assert not mc.all(Finder)
