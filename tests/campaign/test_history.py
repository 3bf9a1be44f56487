import contextlib
import random
import sqlite3

import pytest

from simpleworld_desktop.campaign import characters, journal
from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.campaign.table import table
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.store.models import TRACKED, table_name
from tests.improvising import random_operation
from tests.playing import journal_texts, pc, play


def rows(campaign):
    with contextlib.closing(sqlite3.connect(campaign.path)) as file:
        assert file.execute("PRAGMA foreign_key_check").fetchall() == []
        return [
            file.execute(f'SELECT * FROM "{table_name(model)}" ORDER BY id').fetchall() for model in TRACKED
        ]


@pytest.mark.parametrize(
    ("seed", "game"), [(1, "simple-world"), (2, "apocalypse-world"), (3, "thornwood-hall")]
)
def test_any_run_undoes_to_the_start_and_redoes_to_the_end(new_campaign, seed, game):
    rng, campaign = random.Random(seed), new_campaign(game)

    def sometimes_reopened():
        if rng.random() > 0.05:
            return campaign
        kept = table(campaign)
        campaign.close()
        reopened = open_campaign(campaign.path)
        assert table(reopened) == kept, "the views in memory had drifted from the file"
        return reopened

    try:
        states = [rows(campaign)]
        while len(states) < 150:
            try:
                random_operation(campaign, rng)
            except Refusal:
                assert rows(campaign) == states[-1]
            if (now := rows(campaign)) != states[-1]:
                states.append(now)
            campaign = sometimes_reopened()
        for state in reversed(states[:-1]):
            campaign.undo()
            assert rows(campaign) == state
            campaign = sometimes_reopened()
        assert campaign.undo_name == ""
        for state in states[1:]:
            campaign.redo()
            assert rows(campaign) == state
            campaign = sometimes_reopened()
    finally:
        campaign.close()


def test_steps_are_named_and_a_new_one_ends_the_redo(campaign):
    play(campaign, "/pc Ann", "/harm Ann 1", "/undo")
    assert (campaign.undo_name, campaign.redo_name) == ("new PC", "harm")
    play(campaign, "a note")
    assert campaign.redo_name == ""


def test_a_run_of_typing_is_one_step(campaign):
    play(campaign, "/pc Ann")
    for typed in ("O", "Owes", "Owes Tum"):
        with campaign.step("typing", run="notes"):
            characters.set_notes(campaign, pc(campaign, "Ann").id, typed)
    campaign.undo()
    assert (pc(campaign, "Ann").notes, campaign.undo_name) == ("", "new PC")


def test_a_step_that_fails_leaves_nothing(campaign):
    with pytest.raises(Refusal), campaign.step("both"):
        journal.add_note(campaign, "half")
        play(campaign, "/pc Ann", "/pc Ann")
    assert (journal_texts(campaign), table(campaign)["party"], campaign.undo_name) == ([], [], "")
