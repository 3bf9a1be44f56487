"""The pieces of the paper kit."""

from collections.abc import Iterator

from simpleworld_desktop.campaign import cover, players
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.exports.paper import PIECES, Paper, Piece
from simpleworld_desktop.exports.pdf import cards, prep, sheets
from simpleworld_desktop.exports.pdf.rows import Page
from simpleworld_desktop.exports.progress import Progress, unwatched


def pages(campaign: Campaign, piece: Piece, paper: Paper, progress: Progress = unwatched) -> Iterator[Page]:
    """Each is laid out only when it is asked for. There is always at least one."""
    if PIECES[piece].secret:
        make = {"prep": prep.pages, "dangers": cards.card_pages, "folders": cards.folder_pages}[piece]
        return make(campaign, paper, progress)
    table = players.table(campaign)
    if piece == "seeds":
        return sheets.seed_pages(table, paper)
    return sheets.sheet_pages(table, piece == "blank", paper, progress)


def title(campaign: Campaign, piece: Piece) -> str:
    about = PIECES[piece]
    return f"{cover.cover(campaign).name} - {about.title}" + ", MC only" * about.secret
