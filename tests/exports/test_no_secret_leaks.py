"""The PDFs and the window are checked with the same markers, beside their own tests."""

import ast

import pytest

from simpleworld_desktop.campaign import cast, dangers, journal, players
from simpleworld_desktop.exports import formats, recap
from simpleworld_desktop.exports.mc_copy import mc_copy
from tests.exports import markers
from tests.exports.markers import fill_with_secrets, leaks, marker
from tests.playing import ROOT, card, npc, play


def told(campaign, session=1):
    return formats.rendered(recap.recap(players.story(campaign, session)), "txt").decode()


def test_every_stored_text_is_classed_as_secret_or_public():
    classes = (markers.SECRET, markers.SECRET_UNTIL_REVEALED, markers.SECRET_UNTIL_STARRED, markers.PUBLIC)
    classed = [field for each in classes for field in each]
    assert sorted(classed) == sorted(markers.stored_texts()), "class each field once, in markers.py"


@pytest.mark.parametrize("game", ["simple-world", "apocalypse-world"])
def test_no_marker_reaches_players(new_campaign, game):
    campaign = new_campaign(game)
    fill_with_secrets(campaign)
    stories = recap.stories(campaign, None)
    outputs = [repr(stories), repr(players.table(campaign)), recap.read_aloud(campaign, 2)]
    outputs += map(recap.first_draft, stories)
    for document in (*map(recap.recap, stories), recap.chronicle(stories)):
        outputs.append(formats.file_name(document.title, "md"))
        outputs += (formats.rendered(document, form).decode() for form in ("md", "txt", "html", "discord"))
    assert leaks(campaign, "\n".join(outputs)) == []
    for allowed in ("Ivy pays the toll.", "Dust rises.", "The gate", "Nan", "Riders", "Osk", "helps someone"):
        assert allowed in told(campaign, 2)


def test_the_mcs_copy_has_every_marker(campaign):
    fill_with_secrets(campaign)
    copy = formats.rendered(mc_copy(campaign), "md").decode()
    bookkeeping = {"Cover.uid", "Line.facts", "Roll.toward"}
    secret = (markers.SECRET - bookkeeping) | markers.SECRET_UNTIL_REVEALED | {"Line.words"}
    assert [field for field in secret if marker(field) not in copy] == []
    assert "undone" not in copy


@pytest.mark.parametrize(
    "module",
    [
        "exports/recap",
        "exports/party_words",
        "exports/pdf/sheets",
        "ui/table_screen/stage",
        "ui/table_screen/screens",
    ],
)
def test_what_is_for_players_imports_no_other_view(module):
    source = (ROOT / "simpleworld_desktop" / f"{module}.py").read_text(encoding="utf-8")
    imports = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.ImportFrom))
    paths = (f"{node.module}.{name.name}".split(".") for node in imports for name in node.names)
    assert {path[2] for path in paths if path[1] == "campaign"} <= {"players", "core"}


def test_secret_prep_changes_nothing_that_players_get(campaign):
    play(campaign, "/pc Ivy", "/session start", "* It rains.")
    before = told(campaign), players.table(campaign)
    play(
        campaign,
        "/npc Tum",
        "/danger Widow: rule | tax",
        "/picture Tithe",
        "/file Widow Tithe",
        "/afoot Widow",
    )
    play(campaign, "/bond Ivy Tum +1", "/mc tax")
    for line in journal.lines(campaign, 1):
        journal.set_starred(campaign, line.id, line.starred or line.kind not in ("sheet", "session"))
    assert (told(campaign), players.table(campaign)) == before


def test_a_name_comes_and_goes_with_its_reveal(campaign):
    play(campaign, "/npc Tum", "/harm Tum 1")
    journal.set_starred(campaign, journal.lines(campaign, 1)[-1].id, True)
    assert "Someone takes 1 harm" in told(campaign)
    play(campaign, "/reveal Tum")
    cast.rename(campaign, npc(campaign, "Tum").id, "Old Tumble")
    assert "Old Tumble takes 1 harm" in told(campaign)
    cast.set_revealed(campaign, npc(campaign, "Old Tumble").id, False)
    assert "Tum" not in told(campaign)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("They fear the toll widow.", "The Toll Widow"),
        ("HARROW laughs.", "Big Harrow"),
        ("A word from Zoe's cart.", "Zoë"),
        ("昨日山田に会った", "山田"),
        ("Who pays the Water Tithe?", "The Water Tithe"),
        ("Big trouble, a harrowing zoetrope, and Nan and Ivy.", ""),
    ],
)
def test_own_words_that_name_a_secret_are_warned_of(campaign, words, named):
    play(
        campaign,
        "/pc Ivy",
        "/npc Big Harrow",
        "/npc Zoë",
        "/npc 山田",
        "/npc Nan",
        "/reveal Nan",
        "/npc Ivy Senior",
    )
    play(campaign, "/danger The Toll Widow", "/picture The Water Tithe", "/danger Nan", f"* {words}")
    warning = recap.warning(campaign, recap.stories(campaign, 1))
    assert warning.partition(": ")[2] == (named and f"{named}.")
    assert words in told(campaign)


def test_revealing_ends_the_warning(campaign):
    play(campaign, "/danger Riders", "* Riders!")
    assert recap.warning(campaign, recap.stories(campaign, 1))
    dangers.set_revealed(campaign, card(campaign, "Riders").id, True)
    assert recap.warning(campaign, recap.stories(campaign, 1)) == ""
