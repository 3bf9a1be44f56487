"""From an empty start through game, party and two sessions, with each action counted against its budget."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from simpleworld_desktop.campaign import party, roll_log, sessions
from tests.playing import card, folder, journal_texts, npc, pc
from tests.ui.boarding import Hand
from tests.ui.game_page import field_with

PARTY = {
    "Lucinda": ("Charm", "Force", "Wonder"),
    "Helena": ("Wits", "Charm", "Grace"),
    "Mercury": ("Force", "Wits", "Charm"),
}


def build_the_game(mc):
    mc.type("Unicorn Knights\n")
    mc.click("Build the game")
    mc.type("Ladies on a quest.", "The premise")
    mc.type("Charm\n", field_with(mc, "Sway"))
    mc.click("Character seeds")
    mc.type("Princess\nleading\ncourage\narchery\n")
    mc.click("‹ Back")


def make_the_party(mc):
    mc.click("Make characters", mc.panel("party"))
    mc.type("".join(f"{name}\n" for name in PARTY))
    for name, picks in PARTY.items():
        sheet = mc.page.strip.cards[pc(mc.campaign, name).id]
        with mc.budget(3):
            for stat in picks:
                mc.click(stat, sheet)
    sheet = mc.page.strip.cards[pc(mc.campaign, "Lucinda").id]
    for chooser, choice in (
        ("Seed", "Princess"),
        ("Knows best", "Mercury"),
        ("First highlight", "Charm"),
        ("+ Move", "+1 with a specialty"),
    ):
        mc.click(chooser, sheet)
        mc.choose(choice)
    mc.type("Fearless")
    mc.click("Specialty", sheet)
    mc.choose("leading")
    mc.click("Done")


def play_the_first_session(mc):
    with mc.budget(2):
        mc.roll("Lucinda", "Charm", "7–9")
    assert (sessions.played(mc.campaign), pc(mc.campaign, "Lucinda").xp) == (1, 1)
    with mc.budget(1):
        mc.click("New scene")
    mc.type("The ogre's keep\n")
    with mc.budget(2):
        mc.click("+ NPC")
        mc.type("Grub: a spy")
        mc.press("Return")
    with mc.budget(2):
        mc.click("+ Danger")
        mc.type("The Swamps")
        mc.press("Return")
    mc.press("Escape")
    mc.click("Force", mc.card("Lucinda"))
    mc.click("Fearless", mc.window.foot.bar.options)
    mc.type("2+2\n")
    with mc.budget(4):
        mc.click("Help", mc.panel("journal"))
        mc.choose("Mercury")
        mc.click("10+", mc.window.foot)
    assert roll_log.last_action(mc.campaign).total == 7
    mc.click("Points", mc.panel("journal"))
    mc.type("3 tactics\n")
    for target in ("3 tactics", "Give +1 forward"):
        with mc.budget(1):
            mc.click(target, mc.card("Lucinda"))
    for gauge, segment in (
        (mc.card("Lucinda").pips, 5),
        (mc.find("Grub's harm"), 2),
        (mc.card("Helena").dial, 6),
    ):
        with mc.budget(1):
            mc.click_segment(gauge, segment)
    with mc.budget(1):
        mc.click("↶ Undo")
    mc.menu("redo")
    with mc.budget(1):
        mc.click("Future badness")
    mc.enter("* Lucinda leads the charge.")
    mc.click("Clock full")
    mc.type("Carried off by ogres\n")


def end_it_and_prepare(mc):
    mc.click("End session")
    mc.click("Take 1 new move", mc.page)
    mc.type("Sharpshooter")
    mc.click("Take the move")
    mc.type("The Keep\nThe gate is down.", "A title for the session")
    mc.click("End and write the recap")
    mc.click("Copy for Discord")
    recap = QApplication.clipboard().text()
    assert all(
        words in recap for words in ("leads the charge", "Carried off", "Sharpshooter", "gate is down")
    )
    assert not any(secret in recap for secret in ("Grub", "Swamps", "badness"))
    mc.click("Prep")
    mc.enter("/picture The Mire: Let nothing dry")
    hand = Hand(mc)
    hand.drag("The Swamps", hand.rect("The Mire").center() + QPoint(400, 60))
    assert card(mc.campaign, "The Swamps").picture_id == folder(mc.campaign, "The Mire").id


def play_the_second_session(mc):
    mc.click("Start session 2")
    assert "leads the charge" in mc.page.recap.toPlainText()
    mc.click("Start playing")
    with mc.budget(1):
        mc.click(mc.panel("dangers").board.viewport(), at=Hand(mc).rect("The Swamps").center())
    assert card(mc.campaign, "The Swamps").afoot
    mc.roll("Lucinda", "Wits", "10+")
    with mc.budget(1):
        mc.press("Ctrl+K")
        mc.type("gru")
    mc.press("Return")
    assert mc.dock("cast").isVisible()


def test_a_first_evening_and_the_next(no_stray_windows, start):
    mc = start()
    for part in (
        build_the_game,
        make_the_party,
        play_the_first_session,
        end_it_and_prepare,
        play_the_second_session,
    ):
        part(mc)
    mc.quit()
    campaign = start().campaign
    lucinda = pc(campaign, "Lucinda")
    assert [sheet.name for sheet in party.living(campaign)] == ["Lucinda", "Mercury"]
    assert ([move.label for move in lucinda.moves], lucinda.pools, lucinda.forwards) == (
        ["Fearless", "Sharpshooter"],
        (),
        (),
    )
    assert (sessions.played(campaign), npc(campaign, "Grub").out) == (2, True)
    assert journal_texts(campaign)[-1] == "Lucinda · Wits · 10+"
