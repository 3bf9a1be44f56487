"""What the journal says of a card or a folder, latest first."""

from typing import Any

from simpleworld_desktop.campaign import dangers
from simpleworld_desktop.campaign.core import Campaign, select_views
from simpleworld_desktop.campaign.journal import LineView
from simpleworld_desktop.store.models import Line


def _latest_first(campaign: Campaign, where: Any) -> list[LineView]:
    lines = select_views(campaign, Line, LineView, where)
    return sorted(lines, key=lambda line: (-line.session, -line.id))


def of_card(campaign: Campaign, danger_id: int) -> list[LineView]:
    return _latest_first(campaign, Line.danger_id == danger_id)


def of_folder(campaign: Campaign, picture_id: int) -> list[LineView]:
    """Its own lines, and those of the cards that are in it now."""
    ids = [card.id for card in dangers.cards(campaign) if card.picture_id == picture_id]
    own = (Line.kind == "picture") & (Line.facts == {"picture_id": picture_id})
    return _latest_first(campaign, own | Line.danger_id.in_(ids))
