"""The example campaign, played afresh from its script into a new file each time."""

import tomllib
from pathlib import Path
from typing import Any

from simpleworld_desktop.campaign import (
    cast,
    characters,
    cover,
    dangers,
    party,
    pictures,
    player_moves,
    sessions,
)
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.files import create_campaign
from simpleworld_desktop.entry.line import plan
from simpleworld_desktop.games.reading import read_game
from simpleworld_desktop.paths import resource

NAME = "The Thaw Line"


def create_example(path: Path) -> Campaign:
    return create_campaign(path, read_game(resource("example", "game.toml")), NAME, fill=_play_story)


def _play_story(campaign: Campaign) -> None:
    story = tomllib.loads(resource("example", "story.toml").read_text(encoding="utf-8"))
    with campaign.step("example", undoable=False):
        for pc in story["party"]:
            _add_pc(campaign, pc)
        for number, session in enumerate(story["sessions"], 1):
            if number == len(story["sessions"]):
                _age_the_dangers(campaign)
            for line in session["lines"].splitlines():
                plan(campaign, line).run()
            sessions.set_title(campaign, number, session["title"])
            sessions.set_left_off(campaign, number, session.get("left_off", ""))


def _add_pc(campaign: Campaign, pc: dict[str, Any]) -> None:
    pc_id = characters.add(campaign, pc["name"], pc["stats"])
    characters.set_detail(campaign, pc_id, "pronouns", pc["pronouns"])
    seeds = {seed.title: seed for seed in cover.game(campaign).seeds}
    characters.choose_seed(campaign, pc_id, seeds[pc["seed"]])
    specialties = {each.text: each.id for each in party.sheet(campaign, pc_id).specialties}
    for move in pc["moves"]:
        blanks: dict[str, Any] = {
            "specialty_id": specialties.get(move.pop("specialty", "")),
            "stats": tuple(move.pop("stats", ())),
        }
        player_moves.add(campaign, pc_id, player_moves.MoveDraft(**move, **blanks))


def _age_the_dangers(campaign: Campaign) -> None:
    """What the entry line has no words for."""
    (auditor,) = dangers.afoot(campaign)
    dangers.set_countdown_segments(campaign, auditor.id, 4)
    dangers.set_countdown(campaign, auditor.id, 2)
    dangers.set_notes(campaign, auditor.id, "Has never seen the cargo, and is more afraid of it than anyone.")
    for folder in pictures.pictures(campaign)[1:]:
        pictures.tick(campaign, folder.id, 0, True)
    for npc in cast.npcs(campaign):
        cast.set_in_scene(campaign, npc.id, False)
