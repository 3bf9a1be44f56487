"""simpleworld check"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from simpleworld_desktop.campaign import cover, restoring, sessions
from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.rules.text import counted, from_system


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)


def run(arguments: Namespace) -> None:
    try:
        # A reader checks every page and every value as it opens.
        with open_campaign(arguments.file, writable=False) as campaign:
            name, played = cover.cover(campaign).name, sessions.played(campaign)
    except FileError as error:
        if found := restoring.newest_good(arguments.file):
            offer = f"the newest good backup, of {restoring.described(found[1])}, is {found[1].path}"
            raise FileError(f"{str(error).removesuffix('.')}; {offer}") from error
        raise
    print(f"{from_system(arguments.file.name)} is sound: {name}, {counted(played, 'session')}.")
