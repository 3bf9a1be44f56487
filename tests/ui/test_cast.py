import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import cast, dangers, sessions
from simpleworld_desktop.ui.widgets.dial import Dial
from tests.playing import card, npc, play
from tests.ui.driver import settle


@pytest.fixture
def mc(start, example):
    return start(example, layout="prep")


@pytest.fixture
def panel(mc):
    return mc.panel("cast")


def spot(mc, name):
    roster = mc.panel("cast").roster
    return roster.visualRect(roster.index_of(npc(mc.campaign, name).id))


def open_npc(mc, name):
    mc.click(mc.panel("cast").roster.viewport(), at=spot(mc, name).center())


def listed(panel):
    return [each.name for each in panel.roster.things]


def test_an_npc_is_one_click_a_line_and_enter(mc, panel):
    mc.click("+ NPC", mc.dock("cast"))
    mc.type("Tum: gate guard\n")
    assert mc.actions == 1
    assert listed(panel)[-1] == "Tum"
    assert (
        panel.roster.currentIndex().data(Qt.AccessibleTextRole) == "Tum · gate guard · in the scene · secret"
    )


def test_one_prepared_between_sessions_waits_off_stage(mc, panel):
    mc.desk.do(sessions.end)
    panel.new_npc()
    mc.type("Tum\n")
    assert not npc(mc.campaign, "Tum").in_scene


def test_a_refused_line_stays_and_a_suggested_name_keeps_its_description(mc, panel):
    panel.new_npc()
    mc.type("pim: the other one\n")
    assert "already an NPC called Pim" in mc.said
    suggested = panel.maker.names[0].label
    mc.press("Down", "Return")
    assert npc(mc.campaign, suggested).description == "the other one"


def test_an_empty_cast_says_how_to_begin(start, campaign):
    mc = start(campaign, layout="prep")
    assert any("+ NPC makes one" in text for text in mc.texts(mc.panel("cast")))


def test_the_open_npc_is_edited_in_place(mc, panel):
    open_npc(mc, "Pim")
    mc.type("Steals sugar.")
    mc.click("Raise the harm they can take")
    mc.click_segment(mc.all(Dial, panel)[0], 2)
    mc.click("In the scene", panel)
    mc.click("Revealed", panel)
    mc.type("cook", "Who they are", panel)
    mc.type("Pimm\n", "Name", panel)
    made = npc(mc.campaign, "Pimm")
    assert (made.description, made.notes, made.harm, made.capacity) == ("cook", "Steals sugar.", 2, 3)
    assert (made.in_scene, made.revealed, made.out) == (True, False, False)
    mc.press("Escape")
    assert panel.roster.current == made


def test_the_list_works_by_keyboard_and_by_its_switch(mc, panel):
    mc.click(panel.roster.viewport(), at=spot(mc, "Pim").topRight() + QPoint(-10, 10))
    assert npc(mc.campaign, "Pim").in_scene
    panel.roster.setFocus()
    mc.press("Up", "Space", "+", "+")
    assert (npc(mc.campaign, "Mrs Aldous").in_scene, npc(mc.campaign, "Mrs Aldous").out) == (True, True)
    mc.press("F2")
    mc.type("Lady Aldous\n")
    mc.press("Escape", "Delete")
    assert listed(panel)[0] == "Pim"
    mc.menu("undo")
    assert listed(panel)[0] == "Lady Aldous"


def test_a_lines_menu_reveals(mc, panel):
    mc.right_click(panel.roster.viewport(), spot(mc, "Lisbet").center())
    mc.choose("Revealed")
    assert npc(mc.campaign, "Lisbet").revealed


def test_deleting_the_open_npc_goes_back_to_the_list(mc, panel):
    open_npc(mc, "Pim")
    mc.click("Delete", panel)
    assert panel.roster.isVisible()
    assert "Pim" not in listed(panel)


def test_a_danger_card_is_linked_unlinked_or_made(mc, panel):
    open_npc(mc, "Pim")
    mc.click("Danger card", panel)
    mc.choose("The Sleeper")
    assert card(mc.campaign, "The Sleeper").npc_id == npc(mc.campaign, "Pim").id
    mc.click("Danger card", panel)
    mc.choose("Unlink")
    mc.click("Danger card", panel)
    mc.choose("Make a new card")
    linked = [each.name for each in dangers.cards(mc.campaign) if each.npc_id == npc(mc.campaign, "Pim").id]
    assert linked == ["Pim"]
    assert "Danger: Pim ▾" in mc.texts(panel)


def test_typing_filters_and_going_to_an_npc_gets_past_the_filter(mc, panel):
    play(mc.campaign, "/npc Zoë: kitchen maid")
    panel.roster.setFocus()
    mc.type("kitchen")
    assert listed(panel) == ["Pim", "Zoë"]
    mc.type(" zoe")
    assert listed(panel) == ["Zoë"]
    mc.desk.go_to("npc", npc(mc.campaign, "Lisbet").id)
    settle()
    assert "signalwoman" in mc.texts(panel)
    mc.click("‹ All")
    assert len(listed(panel)) == 5


def test_a_huge_cast_has_no_widget_for_each_and_keeps_its_place(mc, panel):
    widgets = len(panel.findChildren(QWidget))
    with mc.campaign.step("crowd"):
        for number in range(300):
            cast.add(mc.campaign, f"Porter {number}")
    settle()
    bar, redrawn = panel.roster.verticalScrollBar(), []
    bar.setValue(2000)
    panel.roster.model().dataChanged.connect(
        lambda first, last, *_: redrawn.append((first.row(), last.row()))
    )
    play(mc.campaign, "/harm Pim 1", "/npc Latecomer")
    settle()
    assert (bar.value(), redrawn, len(listed(panel))) == (2000, [(1, 1)], 305)
    assert len(panel.findChildren(QWidget)) == widgets
