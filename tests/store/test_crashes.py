import shutil

import pytest

from simpleworld_desktop.campaign.files import create_campaign, free_path, open_campaign
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.store.checking import journal_of
from simpleworld_desktop.store.connections import connect
from simpleworld_desktop.store.fields import BadValue
from simpleworld_desktop.store.models import Npc
from tests.crashes import crash
from tests.faults import posix_only, rows
from tests.playing import journal_texts, play


def test_kills_lose_nothing_confirmed_and_leave_nothing_half_done(tmp_path):
    tally = crash(tmp_path, kills=8, seed=1)
    assert tally["confirmed actions"] > 8 and tally["sound backups"]


@posix_only
@pytest.mark.parametrize("writable", [True, False])
def test_a_write_that_was_cut_short_is_taken_back(example, tmp_path, writable):
    example.close()
    before, crashed = rows(example.path), tmp_path / "crashed.simpleworld"
    writer = connect(example.path)
    writer.executescript(
        "PRAGMA query_only = OFF; PRAGMA cache_size = 1; BEGIN; UPDATE line SET words = hex(zeroblob(9000));"
    )
    shutil.copy(example.path, crashed)
    shutil.copy(journal_of(example.path), journal_of(crashed))
    writer.close()
    assert crashed.read_bytes() != example.path.read_bytes()
    open_campaign(crashed, writable).close()
    assert rows(crashed) == before and not journal_of(crashed).exists()


def test_a_new_campaign_keeps_clear_of_the_journal_of_a_deleted_one(tmp_path):
    path = tmp_path / "Old.simpleworld"
    journal_of(path).write_bytes(b"left by a crash")
    with pytest.raises(FileError, match="in the way"):
        create_campaign(path, Game("Any"))
    assert free_path("Old", tmp_path).name == "Old 2.simpleworld"


def test_an_error_of_ours_rolls_the_whole_step_back(campaign):
    with pytest.raises(ZeroDivisionError), campaign.step("bug"):
        play(campaign, "/npc Tum")
        _ = 1 / 0
    play(campaign, "afterwards")
    assert journal_texts(campaign) == ["afterwards"] and not rows(campaign.path)["npc"]


def test_nothing_is_saved_that_could_not_be_opened_again(campaign):
    with pytest.raises(BadValue), campaign.step("bug"):
        Npc.create(name="Tum", capacity=0)
    assert not rows(campaign.path)["npc"]


def test_a_campaign_that_fails_in_the_making_leaves_no_file(tmp_path):
    def fill(campaign):
        play(campaign, "half of it")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        create_campaign(tmp_path / "new.simpleworld", Game("Any"), fill=fill)
    assert not list(tmp_path.iterdir())
