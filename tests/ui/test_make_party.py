from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from simpleworld_desktop.campaign import party
from simpleworld_desktop.games.shelf import find_game
from simpleworld_desktop.rules.game import Relationship, Seed, Stat
from tests.playing import pc, play
from tests.ui.driver import settle

SIX_STATS = str(Path(__file__).parent.parent / "games" / "six-stats.toml")
SEEDS = (Seed("Princess", ("leading comrades", "courage spells", "archery")), Seed("Witch", ("curses",)))


def game_with(**changes):
    return replace(find_game("simple-world"), **changes)


@pytest.fixture
def making(start, new_campaign):
    def open_page(*names, game=None, subject=None):
        campaign = new_campaign(game or game_with(seeds=SEEDS))
        for name in names:
            play(campaign, f"/pc {name}")
        mc = start(campaign)
        mc.desk.open_page("party", subject)
        settle()
        return mc

    return open_page


def card(mc, name):
    return mc.page.strip.cards[pc(mc.campaign, name).id]


def values(mc, name):
    return [stat.value for stat in pc(mc.campaign, name).stats]


def seats(mc):
    return [sheet.name for sheet in party.living(mc.campaign)]


def add_move(mc, name, kind, title):
    mc.click("+ Move", card(mc, name))
    mc.choose(kind)
    mc.type(title)


def test_names_are_typed_one_after_another_and_four_cards_fit(making):
    mc = making()
    assert "Who is this story about?" in mc.texts(mc.page)
    mc.type("Lucinda\nMercury\nHelena\nOphelia\n")
    assert seats(mc) == ["Lucinda", "Mercury", "Helena", "Ophelia"]
    strip = mc.page.strip
    assert (strip.horizontalScrollBar().maximum(), strip.verticalScrollBar().maximum()) == (0, 0)


def test_a_name_in_use_is_refused_and_stays_to_be_changed(making):
    mc = making("Lucinda")
    mc.type("lucinda\n", "Name a new PC")
    assert seats(mc) == ["Lucinda"]
    assert "already a PC called Lucinda" in mc.said
    assert mc.find("Name a new PC").text() == "lucinda"


def test_a_name_can_come_later(making):
    mc = making()
    mc.click("+ PC")
    assert seats(mc) == ["New PC"]
    mc.type("Wendigo\n")
    assert seats(mc) == ["Wendigo"]


def test_details_and_the_games_own_line(making):
    mc = making("Lucinda", game=game_with(relationship=Relationship("Friendship", sheet_field="Virtue")))
    for field, words in (("Player", "Lane"), ("Pronouns", "she/her"), ("Virtue", "Courage")):
        mc.type(words, mc.find(field, mc.page, QLineEdit))
    mc.click("Done")
    sheet = pc(mc.campaign, "Lucinda")
    assert (sheet.player, sheet.pronouns, sheet.sheet_field) == ("Lane", "she/her", "Courage")


def test_a_seed_brings_its_specialties_and_a_second_taker_is_only_warned(making):
    mc = making("Lucinda", "Helena")
    mc.click("Seed", card(mc, "Lucinda"))
    mc.choose("Princess")
    assert tuple(each.text for each in pc(mc.campaign, "Lucinda").specialties) == SEEDS[0].specialties
    mc.click("Seed", card(mc, "Helena"))
    mc.choose("Princess (taken by Lucinda)")
    assert pc(mc.campaign, "Helena").seed == "Princess"
    assert "Lucinda has this seed too." in mc.texts(card(mc, "Helena"))


def test_a_game_without_seeds_asks_for_a_write_in(making):
    mc = making("Brink", game=game_with(seeds=()))
    mc.click("Seed")
    mc.type("Driver: cars, sieges,\n")
    mc.click("+ Specialty")
    mc.type("looking bored\n")
    mc.click("sieges")
    mc.press("Backspace", "Return")
    sheet = pc(mc.campaign, "Brink")
    assert (sheet.concept, [each.text for each in sheet.specialties]) == ("Driver", ["cars", "looking bored"])


@pytest.mark.parametrize(
    ("game", "picks", "expected"),
    [
        ("simple-world", ["Wonder", "Sway", "Grace"], [-1, 0, 1, 1, 2]),
        (
            game_with(stats=tuple(Stat(n, n.lower()) for n in ("Ash", "Oak", "Elm", "Yew"))),
            ["Yew", "Ash", "Elm"],
            [0, 1, -1, 2],
        ),
        (SIX_STATS, ["Depth", "Nerve", "Lore", "Hands"], [1, -1, 0, 1, 0, 2]),
    ],
    ids=["five", "four", "six"],
)
def test_the_array_follows_from_a_few_picks(making, game, picks, expected):
    mc = making("Wendigo", game=game)
    assert "Click the +2" in mc.texts(mc.page)
    for stat in picks:
        mc.click(stat)
    assert values(mc, "Wendigo") == expected
    assert not any("A new PC's stats" in text for text in mc.texts(mc.page))
    mc.menu("undo")
    assert "Click the +2" in mc.texts(mc.page)


def test_a_pick_can_be_taken_back_and_another_array_only_warns(making):
    mc = making("Wendigo")
    for stat in ("Grace", "Grace", "Wonder", "Sway", "Grace", "Sway"):
        mc.click(stat)
    mc.choose("+3")
    assert values(mc, "Wendigo") == [-1, 3, 1, 1, 2]
    assert "A new PC's stats are +2 +1 +1 0 −1." in mc.texts(mc.page)
    for words in ("Pick again", "Grace", "Sway", "Force"):
        mc.click(words)
    assert values(mc, "Wendigo") == [2, 0, -1, 1, 1]


def test_moves_are_built_from_lists_and_a_fourth_only_warns(making):
    mc = making("Lucinda: 1 2 0 1 -1")
    mc.click("Seed")
    mc.choose("Princess")
    add_move(mc, "Lucinda", "+1 with a specialty", "Fearless")
    mc.click("Specialty")
    mc.choose("leading comrades")
    add_move(mc, "Lucinda", "A Thing", "Horn")
    mc.type("an ancestral horn", "What you own")
    mc.click("Stat")
    mc.choose("Sway")
    add_move(mc, "Lucinda", "+1 to a stat", "Bold")
    mc.click("Stat")
    mc.choose("Force")
    mc.click("Close move")
    assert [(move.title, move.wording) for move in pc(mc.campaign, "Lucinda").moves] == [
        ("Fearless", "Take +1 on rolls that involve leading comrades."),
        ("Horn", "You own an ancestral horn: +1 to Sway where it helps."),
        ("Bold", "Force is 1 higher, for good."),
    ]
    assert values(mc, "Lucinda") == [1, 2, 1, 1, -1]
    assert not any("A new PC" in text for text in mc.texts(mc.page))
    add_move(mc, "Lucinda", "In your own words", "Extra\n\n")
    assert len(pc(mc.campaign, "Lucinda").moves) == 4
    assert "A new PC starts with three moves." in mc.texts(mc.page)


def test_enter_leads_through_a_moves_blanks(making):
    mc = making("Lucinda: 1 2 0 1 -1")
    add_move(mc, "Lucinda", "A Thing", "Horn\nan old horn\n")
    mc.press("Down", "Down", "Return", "Return")
    (move,) = pc(mc.campaign, "Lucinda").moves
    assert (move.title, move.wording) == ("Horn", "You own an old horn: +1 to Sway where it helps.")
    assert "Close move" not in mc.texts(mc.page)


def test_best_and_least_known(making):
    mc = making("Lucinda", "Mercury", "Helena", "Ophelia")
    for chooser, name in (("Knows best", "Ophelia"), ("Knows best", "Mercury"), ("Knows least", "Helena")):
        mc.click(chooser, card(mc, "Lucinda"))
        mc.choose(name)
    assert "Mercury +2 · Helena −1 · Ophelia +1 · NPCs 0" in [
        t.replace("\xa0", " ") for t in mc.texts(mc.page)
    ]
    assert {bond.score for bond in pc(mc.campaign, "Mercury").bonds} == {1}


def test_seats_decide_who_picks_the_first_highlight(making):
    mc = making("Ann", "Bo", "Cy")
    assert "Ann picks" in mc.texts(card(mc, "Bo"))
    mc.click("Move a seat earlier", card(mc, "Cy"))
    mc.click("Move a seat later", card(mc, "Bo"))
    assert seats(mc) == ["Ann", "Cy", "Bo"]
    assert card(mc, "Cy").x() < card(mc, "Bo").x()
    assert "Cy picks" in mc.texts(card(mc, "Bo"))
    for chooser, stat in (("First highlight", "Wits"), ("MC's highlight", "Force")):
        mc.click(chooser, card(mc, "Bo"))
        mc.choose(stat)
    assert (pc(mc.campaign, "Bo").player_highlight, pc(mc.campaign, "Bo").mc_highlight) == ("wits", "force")


def test_a_pc_made_by_mistake_is_removed_and_can_come_back(making):
    mc = making("Ann", "Bo")
    mc.click("More", card(mc, "Ann"))
    mc.choose("Remove")
    assert seats(mc) == ["Bo"]
    mc.menu("undo")
    assert card(mc, "Ann").x() < card(mc, "Bo").x()


def test_the_page_scrolls_to_the_pc_asked_for(making):
    mc = making("Ann", "Bo", "Cy", "Di", "Ed", "Flo", subject=6)
    assert card(mc, "Flo").head.visibleRegion().boundingRect() == card(mc, "Flo").head.rect()
    assert card(mc, "Ann").visibleRegion().isEmpty()


def test_half_typed_words_outlast_a_change_elsewhere(making):
    mc = making("Ann", "Bo")
    mc.type("Annab", "Name", card(mc, "Ann"))
    play(mc.campaign, "/pc Cy")
    mc.type("el\n")
    assert seats(mc) == ["Annabel", "Bo", "Cy"]


def test_tab_goes_down_one_card_before_the_next(making):
    mc = making("Ann", "Bo")
    mc.click("Seed", card(mc, "Ann"))
    mc.choose("Witch")
    mc.find("Name", card(mc, "Ann")).setFocus()
    passed = []
    while card(mc, "Ann").isAncestorOf(mc.focused()):
        passed.append(getattr(mc.focused(), "label", None) or mc.focused().accessibleName())
        mc.press("Tab")
    assert passed.index("curses") < passed.index("Grace not picked") < passed.index("+ Move")
    assert mc.focused() is mc.find("Name", card(mc, "Bo"))
