"""simpleworld print"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.exports import saving
from simpleworld_desktop.exports.paper import PAPERS, Piece
from simpleworld_desktop.exports.pdf import kit_pdf

# What is for players never shares a file with what is for the MC.
_SETS: dict[str, tuple[Piece, ...]] = {
    "sheets": ("sheets", "seeds"),
    "cards": ("dangers", "folders"),
    "prep": ("prep",),
    "blank": ("blank",),
    "seeds": ("seeds",),
    "folders": ("folders",),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument(
        "what",
        choices=_SETS,
        type=str.lower,
        help="sheets (with seed cards), blank and seeds are for players; "
        "cards (with folders), folders and prep hold secrets",
    )
    parser.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    parser.add_argument("--paper", choices=PAPERS, type=str.lower, help="if not your region's")


def run(arguments: Namespace) -> None:
    with open_campaign(arguments.file, writable=False) as campaign:
        saving.check_target(arguments.output, arguments.file)
        content = kit_pdf(campaign, _SETS[arguments.what], arguments.paper)
    saving.save(content, arguments.output, arguments.file)
