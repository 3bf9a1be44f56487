"""Making and opening campaigns."""

from pathlib import Path

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.store import file


def create_campaign(path: Path, game: Game, name: str = "") -> Campaign:
    """Never over an existing file."""
    file.create(path, text.name(name or path.stem[: text.NAME_LIMIT]), game)
    return open_campaign(path)


def open_campaign(path: Path, writable: bool = True) -> Campaign:
    campaign = Campaign(path, writable)
    try:
        cover.game(campaign)
    except BaseException:
        campaign.close()
        raise
    return campaign
