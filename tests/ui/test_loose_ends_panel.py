import pytest
from PySide6.QtCore import QPoint

from simpleworld_desktop.campaign import journal
from simpleworld_desktop.campaign.loose_ends import loose_ends
from tests.playing import card, play


@pytest.fixture
def mc(start, campaign):
    play(campaign, "/mc Future: Smoke on the hill", "/question Who paid?", "/danger Rust")
    return start(campaign, layout="prep")


def shown(mc):
    things = mc.panel("loose_ends").list.things
    assert things == loose_ends(mc.campaign)
    return [end.text for end in things]


def test_a_click_ticks_one_off_or_makes_it_a_danger(mc):
    listing = mc.panel("loose_ends").list
    mc.click(listing.viewport(), at=listing.row_rect(1).topLeft() + QPoint(14, 14))
    assert shown(mc) == ["Smoke on the hill", "Rust"]
    assert mc.focused() is mc.window.foot.entry
    mc.click(listing.viewport(), at=listing.row_rect(0).bottomRight() - QPoint(20, 10))
    assert card(mc.campaign, "Smoke on the hill").draft
    assert shown(mc) == ["Rust", "Smoke on the hill"]
    mc.menu("undo")
    mc.menu("undo")
    assert shown(mc) == ["Smoke on the hill", "Who paid?", "Rust"]


def test_by_keyboard_alone_until_it_is_empty(mc):
    mc.menu("focus_loose_ends")
    mc.press("Home", "Down", "D")
    assert card(mc.campaign, "Who paid?").draft
    mc.menu("focus_loose_ends")
    mc.press("Home", "Space", "Space", "Space")
    assert shown(mc) == []
    assert any("Nothing is left hanging" in text for text in mc.texts(mc.panel("loose_ends")))


def test_a_refresh_keeps_the_scroll_and_the_current_row(mc):
    for number in range(40):
        mc.desk.do(journal.add_note, f"Why {number}?", open=True)
    listing = mc.panel("loose_ends").list
    mc.menu("focus_loose_ends")
    mc.press("End")
    listing.verticalScrollBar().setValue(300)
    mc.enter("/question And then?")
    assert (listing.verticalScrollBar().value(), listing.current.text) == (300, "Rust")
