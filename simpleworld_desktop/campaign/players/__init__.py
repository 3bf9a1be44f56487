"""All that players may see. Everything made for them is built from these views and nothing else.

Each view is put together field by field from what is allowed, so a new secret stays out by default.
"""

from simpleworld_desktop.campaign.players.now import LastRoll, Table, table
from simpleworld_desktop.campaign.players.sheets import PlayerSheet, Rules, rules
from simpleworld_desktop.campaign.players.stories import Deeds, Scene, Story, session_numbers, story

__all__ = [
    "Deeds",
    "LastRoll",
    "PlayerSheet",
    "Rules",
    "Scene",
    "Story",
    "Table",
    "rules",
    "session_numbers",
    "story",
    "table",
]
