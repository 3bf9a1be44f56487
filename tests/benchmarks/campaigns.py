"""The usual campaign and one ten times its size, played through the app's own operations."""

import random

from simpleworld_desktop.campaign import (
    attempts,
    cast,
    characters,
    dangers,
    harm,
    journal,
    mc,
    outcomes,
    party,
    pictures,
    player_moves,
    roll_log,
    rolls,
    sessions,
)
from simpleworld_desktop.campaign.files import create_campaign
from simpleworld_desktop.games.shelf import find_game
from simpleworld_desktop.rules import dice
from simpleworld_desktop.rules.records import Doom

LINES_A_SESSION = 200
_VOCABULARY = """ash barge candle debt ember ferry guild harbour ink jackdaw key lantern mirror night oath
pike quay rope smoke tide usher vault wick yard crosses hides owes burns follows the a of under"""
WORDS = _VOCABULARY.split()


def _words(rng, count):
    return " ".join(rng.choices(WORDS, k=count)).capitalize()


def _people_and_cards(campaign, rng, scale):
    for name in ("Anselm", "Brid", "Cato Vane", "Dunja", "Eskil", "Fen"):
        pc = characters.add(campaign, name, rng.sample([2, 1, 1, 0, -1], 5))
        keys = [stat.key for stat in party.sheet(campaign, pc).stats]
        characters.set_highlights(campaign, pc, *keys[:2])
        for template in ("specialty", "thing", "xp"):
            draft = player_moves.MoveDraft(
                template, _words(rng, 2), "a rope", None, _words(rng, 1), tuple(keys[:2])
            )
            player_moves.add(campaign, pc, draft)
    for number in range(12 * scale):
        future = [Doom(_words(rng, 4)) for _ in range(3)]
        folder = pictures.add(campaign, f"{_words(rng, 2)} {number}", _words(rng, 5), future)
        for place in range(5):
            moves = [_words(rng, 3) for _ in range(3)]
            dangers.add(campaign, f"{_words(rng, 2)} {5 * number + place}", _words(rng, 5), moves, folder)
    for number in range(150 * scale):
        cast.add(campaign, f"{_words(rng, 2)} {number}", _words(rng, 3), in_scene=number < 3)
    for card in dangers.cards(campaign)[:2]:
        dangers.set_afoot(campaign, card.id, True)


def _a_moment(campaign, rng):
    sheet, chance = rng.choice(party.living(campaign)), rng.random()
    if chance < 0.2:
        result = dice.from_dice(rng.randint(1, 6), rng.randint(1, 6))
        roll = rolls.roll(campaign, attempts.Attempt(sheet.id, rng.choice(sheet.stats).key), result)
        if chance < 0.02 and roll_log.roll(campaign, roll).outcome == "partial":
            outcomes.name_cost(campaign, roll, _words(rng, 6))
    elif chance < 0.3:
        harm.set_harm(campaign, sheet.who, rng.randrange(5))
    elif chance < 0.4:
        mc.make_move(campaign, rng.choice(mc.moves(campaign)), words=_words(rng, 8))
    elif chance < 0.43:
        sessions.start_scene(campaign, _words(rng, 3))
    else:
        journal.add_note(campaign, _words(rng, rng.randint(5, 20)), starred=chance > 0.92)


def generate(path, scale):
    rng = random.Random(scale)

    def fill(campaign):
        with campaign.step("prep", undoable=False):
            _people_and_cards(campaign, rng, scale)
        for number in range(1, 30 * scale + 1):
            with campaign.step("session", undoable=False):
                if number > 1:
                    sessions.end(campaign)
                sessions.start(campaign)
                first = journal.latest_lines(campaign, number, 1)[0].id
                while journal.latest_lines(campaign, number, 1)[0].id < first + LINES_A_SESSION:
                    for _ in range(5):
                        _a_moment(campaign, rng)

    create_campaign(path, find_game("lantern-street"), path.stem, fill).close()
    return path
