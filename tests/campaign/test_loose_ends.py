import time

import pytest

from simpleworld_desktop.campaign import dangers, outcomes, roll_log
from simpleworld_desktop.campaign.loose_ends import loose_ends, make_danger, quiet_minutes, tick_off
from tests.playing import card, pc, play

NEXT_SESSION = ("/session start", "/session end")


def shown(campaign):
    return [(end.text, end.detail) for end in loose_ends(campaign)]


def test_badness_bargains_questions_and_drafts_are_loose_ends(campaign):
    play(campaign, "/pc Ivy", "/mc Future: Smoke on the hill", "/mc Separate: no loose end", "a plain note")
    play(campaign, "/roll Ivy Wits 8", "/question Who paid the ferryman?", "/danger Rust")
    outcomes.name_cost(campaign, roll_log.last_action(campaign).id, "Ivy owes a favour")
    assert shown(campaign) == [
        ("Smoke on the hill", "Future badness · session 1"),
        ("Who paid the ferryman?", "Open question · session 1"),
        ("Ivy owes a favour", "Bargain accepted · session 1"),
        ("Rust", "Needs an Ambition and a move"),
    ]


def test_a_card_is_idle_after_two_sessions_off_screen(campaign):
    play(campaign, "/danger Wolves: eat | howl", "/danger Fog: hide | creep", "/danger Flood: rise | soak")
    play(campaign, "/session start", "/afoot Wolves", "/afoot Flood", "/offscreen Wolves", "/session end")
    play(campaign, *NEXT_SESSION)
    assert shown(campaign) == []
    play(campaign, *NEXT_SESSION)
    assert shown(campaign) == [("Wolves", "Not afoot since session 1"), ("Fog", "Not yet afoot")]
    dangers.set_resolved(campaign, card(campaign, "Fog").id, True)
    tick_off(campaign, loose_ends(campaign)[0])
    play(campaign, *NEXT_SESSION)
    assert shown(campaign) == []
    play(campaign, *NEXT_SESSION)
    assert shown(campaign) == [("Wolves", "Not afoot since session 1")]


@pytest.mark.parametrize("line", ["/danger Rust", "/question Why?", "/mc Future"])
def test_ticking_off_is_one_undo(campaign, line):
    play(campaign, line)
    (end,) = loose_ends(campaign)
    tick_off(campaign, end)
    assert loose_ends(campaign) == ()
    campaign.undo()
    assert loose_ends(campaign) == (end,)


def test_a_long_line_becomes_a_danger_with_every_word_kept(campaign):
    question = "Who " + "really " * 40 + "rang the bell?"
    play(campaign, f"/question {question}")
    made = dangers.card(campaign, make_danger(campaign, loose_ends(campaign)[0]))
    assert (len(made.name) < 65, made.notes) == (True, question)
    assert [end.kind for end in loose_ends(campaign)] == ["draft"]


@pytest.fixture
def at_minute(campaign, monkeypatch):
    """Plays lines at a minute of the evening, and gives who is quiet then."""

    def go(minute, *lines):
        monkeypatch.setattr(time, "time", lambda: 1_000_000 + minute * 60)
        if lines:
            play(campaign, *lines)
        return quiet_minutes(campaign, time.time())

    return go


def test_who_has_had_no_moment(campaign, at_minute):
    assert at_minute(0, "/pc Ivy Nine", "/pc Sull", "/pc 李明") == {}
    ivy, sull, li = (pc(campaign, name).id for name in ("Ivy Nine", "Sull", "李明"))
    assert at_minute(30) == at_minute(30, "/session start") == at_minute(49) == {}
    assert at_minute(50) == {ivy: 20, sull: 20, li: 20}
    assert at_minute(55, "ÍVY's sullen brother arrives") == {sull: 25, li: 25}
    assert at_minute(60, "/roll Sull Wits 7", "然后李明走了") == {}
    assert at_minute(76) == {ivy: 21}
    assert at_minute(77, "/session end") == {}


def test_a_session_left_running_overnight_starts_counting_afresh(campaign, at_minute):
    at_minute(0, "/pc Ivy", "/session start")
    assert at_minute(900) == at_minute(900, "We take up again") == {}
    assert at_minute(925) == {pc(campaign, "Ivy").id: 25}
