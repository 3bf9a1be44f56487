"""What can be printed, and on what."""

from typing import Literal, NamedTuple

Paper = Literal["a4", "letter"]
Piece = Literal["sheets", "blank", "seeds", "prep", "dangers", "folders"]


class About(NamedTuple):
    title: str
    help: str
    secret: bool


PAPERS: dict[Paper, str] = {"a4": "A4", "letter": "Letter"}
PIECES: dict[Piece, About] = {
    "sheets": About("Character sheets", "One for each PC, filled in, and a page of rules.", secret=False),
    "blank": About("Blank sheet", "In this game's own words, to fill in by hand.", secret=False),
    "seeds": About("Seed cards", "To cut out and spread on the table.", secret=False),
    "prep": About("Prep sheet", "All you need to run a session with a flat battery.", secret=True),
    "dangers": About("Danger cards", "3×5 inches, with cut marks. Print at 100%.", secret=True),
    "folders": About("Bigger Pictures", "Each page folds into a folder for its cards.", secret=True),
}
