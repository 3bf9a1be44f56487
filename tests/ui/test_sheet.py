import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from simpleworld_desktop.campaign import cast, characters, journal, party, players, sessions
from simpleworld_desktop.ui.widgets.dial import Dial
from simpleworld_desktop.ui.widgets.pips import Pips
from tests.playing import pc, play
from tests.ui.driver import settle


def show(mc, name, page="sheet"):
    mc.desk.open_page(page, pc(mc.campaign, name).id)
    settle()
    return lambda: pc(mc.campaign, name)


def scores(sheet):
    return {bond.name: bond.score for bond in sheet.bonds}


def menu_entries():
    return [action.text() for action in QApplication.activePopupWidget().actions()]


def test_stepping_through_the_party_keeps_typed_notes(mc):
    play(mc.campaign, "/pc Zed")
    mc.desk.do(characters.take_out, pc(mc.campaign, "Bram").id)
    mc.desk.open_page("sheet")
    settle()
    mc.type("Owes <b>Pim</b>", "Private notes")
    mc.click("Next")
    assert pc(mc.campaign, "Odile").notes == "Owes <b>Pim</b>"
    assert mc.find("Name", mc.page).text() == "June Vale"
    mc.click("Whose sheet")
    mc.choose("Bram (taken out)")
    assert "Bring back" in mc.texts(mc.page)


def test_with_no_pcs_the_page_leads_to_making_some(start, campaign):
    mc = start(campaign)
    mc.desk.open_page("sheet")
    settle()
    assert "There are no PCs yet." in mc.texts(mc.page)
    mc.click("Make characters", mc.page)
    assert mc.window.page_name == "party"


def test_a_stat_by_hand_goes_past_the_rules_with_a_warning(mc):
    odile = show(mc, "Odile")
    mc.click("Poise", mc.page)
    mc.choose("Another number")
    mc.type("many\n")
    assert "whole number" in mc.said
    mc.type("4\n", mc.focused())
    assert odile().stat("poise").value == 4
    assert "rules keep it" in mc.said


def test_picking_the_other_highlight_swaps_the_two(mc):
    odile = show(mc, "Odile")
    mc.click("First highlight")
    mc.choose("Voice")
    assert (odile().player_highlight, odile().mc_highlight) == ("voice", "craft")


def test_the_fifth_pip_makes_an_advance_and_an_xp_move_marks_one(mc):
    odile = show(mc, "Odile")
    (pips,) = mc.all(Pips, mc.page)
    mc.click(pips, at=QPoint(pips.width() - 5, 10))
    mc.click("Mark XP: Make Do")
    assert (odile().xp, odile().advances_due) == (1, 1)
    mc.click("Lower advances due")
    assert odile().advances_due == 0


def test_the_clock_follows_the_games_harm_rule(start, new_campaign):
    campaign = new_campaign("apocalypse-world")
    play(campaign, "/pc Keeler")
    mc = start(campaign)
    keeler = show(mc, "Keeler")
    mc.click_segment(mc.all(Dial, mc.page)[0], 3)
    assert "Harm 9:00 · unstable" in mc.texts(mc.page)
    mc.click("Treat", mc.page)
    assert (keeler().harm, keeler().unstable) == (2, False)


def test_a_thing_is_taken_away_and_given_back(mc):
    odile = show(mc, "Odile")
    mc.click("Take away: Spanner")
    assert odile().moves[1].taken_away
    mc.click("Give back: Spanner")
    assert not odile().moves[1].taken_away


def test_a_move_is_changed_and_removed(mc):
    odile = show(mc, "Odile")
    mc.click("Spanner", mc.page)
    mc.click("Kind of move")
    mc.choose("+1 to a stat")
    assert (odile().stat("iron").value, odile().stat("craft").value) == (2, 2)
    mc.click("Remove move")
    assert [move.title for move in odile().moves] == ["Ear for Steam", "Make Do"]
    assert odile().stat("iron").value == 1


def test_escape_shuts_an_open_move_before_the_page(mc):
    show(mc, "Odile")
    mc.click("Spanner", mc.page)
    mc.press("Escape")
    assert mc.focused().label == "Spanner"
    mc.press("Escape")
    assert mc.page is None


def test_pools_and_forwards(mc):
    odile = show(mc, "Odile")
    mc.click("+ Points")
    mc.type("3 tactics: keep the line clear\n")
    mc.click("Spend tactics")
    mc.click("Pin tactics")
    mc.click("+ Forward")
    mc.choose("+1 for something")
    mc.type("on the roof\n")
    mc.desk.do(sessions.start_scene)
    assert [(pool.points, pool.function) for pool in odile().pools] == [(2, "keep the line clear")]
    mc.click("Drop tactics")
    mc.click("Drop +1 on the roof")
    assert (odile().pools, odile().forwards) == ((), ())


def test_triggers_move_both_scores_and_stop_at_the_limit(mc):
    odile = show(mc, "Odile")
    assert any("toward one PC by 1" in text for text in mc.texts(mc.page))
    for _ in range(2):
        mc.click("+1 A special scene together")
        mc.choose("Bram")
    assert scores(odile())["Bram"] == scores(pc(mc.campaign, "Bram"))["Odile"] == 3
    assert "stops at +3" in mc.said


def test_an_npc_gets_a_score_when_it_first_changes(mc, qtbot):
    with mc.campaign.step("crowd"):
        for number in range(20):
            cast.add(mc.campaign, f"Porter {number}")
    odile = show(mc, "Odile")
    mc.click("Lower score toward NPCs")
    mc.choose("Find another")
    mc.type("porter 1\n")
    assert scores(odile())["Porter 1"] == -1
    mc.click("Raise score toward NPCs")
    mc.choose("Find another")
    mc.type("i\n")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    mc.choose("Pim")
    mc.click("Raise score toward Pim")
    assert scores(odile())["Pim"] == 2


def test_a_full_clock_only_asks_and_then_a_new_pc_takes_the_seat(mc):
    bram = show(mc, "Bram")
    mc.type("Sam", "Player")
    mc.click_segment(mc.all(Dial, mc.page)[0], 6)
    assert not bram().archived
    mc.type("Stays to hold the bridge\n", "What becomes of them?")
    assert (bram().archived, bram().fate) == (True, "Stays to hold the bridge")
    mc.click("New PC for Sam")
    mc.type("Tova\n")
    assert [(each.name, each.player) for each in party.living(mc.campaign)][1] == ("Tova", "Sam")


def test_a_fate_not_yet_confirmed_is_kept_and_players_do_not_hear_of_it(mc):
    mc.enter("/fate Bram: Feared drowned")
    bram = show(mc, "Bram")
    mc.click("Bring back")
    mc.click("Take out…")
    mc.type("Stays to hold the bridge")
    mc.click("‹ Back")
    assert (bram().archived, bram().fate) == (False, "Stays to hold the bridge")
    assert "hold the bridge" not in repr((players.story(mc.campaign, 3), players.table(mc.campaign)))
    mc.enter("/fate Bram")
    assert journal.lines(mc.campaign, 3)[-1].words == "Stays to hold the bridge"


def test_taking_out_needs_no_fate_and_can_be_reversed(mc):
    wick = show(mc, "Wick")
    mc.click("Wick is here")
    assert wick().absent
    mc.click("Take out…")
    mc.press("Return")
    assert wick().archived
    mc.type("Lost in the snow\n", "Fate")
    assert wick().fate == journal.lines(mc.campaign, 3)[-1].words == "Lost in the snow"
    mc.click("Bring back")
    assert not wick().archived


def test_an_advance_offers_a_new_specialty_only_once_each_has_a_move(mc):
    play(mc.campaign, "/xp June 5")
    june = show(mc, "June Vale", "advance")
    mc.click("Specialty")
    assert menu_entries() == ["calming a crowd", "timetables", "knowing everyone"]
    mc.choose("timetables")
    mc.click("Take the move")
    assert (june().advances_due, mc.page) == (1, None)

    show(mc, "June Vale", "advance")
    mc.type("Cardsharp")
    mc.click("XP for a specialty")
    mc.click("Specialty")
    mc.choose("A new specialty")
    mc.type("cheating at whist\n")
    mc.click("Take the move")
    assert (june().moves[-1].wording, june().advances_due) == ("Mark XP for cheating at whist.", 0)
    line = journal.lines(mc.campaign, 3)[-1]
    assert line.starred and "Cardsharp" in line.text
    mc.menu("undo")
    assert (len(june().specialties), june().advances_due) == (3, 1)


@pytest.mark.parametrize("leave", ["Later", "‹ Back"])
def test_an_unfinished_advance_waits_and_leads_back_to_the_sheet(mc, leave):
    june = show(mc, "June Vale")
    mc.click("Take a new move")
    mc.type("Half a thought")
    mc.click(leave, mc.page)
    assert (mc.page.character_id, june().advances_due) == (june().id, 1)
    mc.click("Take a new move")
    assert "Half a thought" in mc.texts(mc.page)


def test_an_advance_is_taken_with_enter(mc):
    june = show(mc, "June Vale", "advance")
    mc.type("Punctual\n")
    mc.press("Down", "Down", "Return", "Return", "Return")
    assert (june().moves[-1].wording, june().advances_due) == ("Take +1 on rolls that involve timetables.", 0)


def test_raising_a_stat_that_is_full_warns_first(mc):
    mc.desk.do(characters.set_stat, pc(mc.campaign, "June Vale").id, "voice", 3)
    show(mc, "June Vale", "advance")
    mc.click("+1 to a stat")
    mc.click("Stat")
    mc.choose("Voice")
    assert "Voice stops at +3, so this would add nothing." in mc.texts(mc.page)
