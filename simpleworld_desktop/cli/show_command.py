"""simpleworld show"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.campaign.table import table
from simpleworld_desktop.rules.text import signed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--json", action="store_true", help="as JSON, for programs")


def run(arguments: Namespace) -> None:
    with open_campaign(arguments.file, writable=False) as campaign:
        state = table(campaign)
    print(json.dumps(state, ensure_ascii=False, indent=2) if arguments.json else "\n".join(_lines(state)))


def _flags(thing: dict[str, Any], *flags: str) -> str:
    return "".join(f" [{flag}]" for flag in flags if thing[flag])


def _pc(pc: dict[str, Any]) -> Iterator[str]:
    counts = {"advances due": pc["advances_due"], "forward": pc["forward"], **pc["points"]}
    books = "".join(f", {count} {name}" for name, count in counts.items() if count)
    yield f"{pc['name']}: harm {pc['harm']}, XP {pc['xp']}{books}{_flags(pc, 'unstable', 'absent')}"
    stats = (
        f"{name}{'*' * (name in pc['highlighted'])} {signed(value)}" for name, value in pc["stats"].items()
    )
    bonds = (f"{name} {signed(score)}" for name, score in pc["relationships"].items())
    yield from (f"  {text}" for parts in (stats, pc["moves"], bonds) if (text := ", ".join(parts)))


def _danger(card: dict[str, Any]) -> Iterator[str]:
    folder = f" (in {card['bigger_picture']})" if card["bigger_picture"] else ""
    yield f"{card['name']}{folder}{_flags(card, 'afoot', 'revealed', 'resolved')}: {card['ambition']}"
    yield from (f"  > {move}" for move in card["moves"])


def _picture(folder: dict[str, Any]) -> Iterator[str]:
    yield f"{folder['name']}: {folder['principle']}"
    yield from (f"  [{'x' if line in folder['happened'] else ' '}] {line}" for line in folder["dark_future"])


def _lines(state: dict[str, Any]) -> Iterator[str]:
    yield f"{state['campaign']} ({state['game']}), session {state['session']}"
    sections = {
        "Party": [line for pc in state["party"] for line in _pc(pc)],
        "NPCs": [
            f"{n['name']}: harm {n['harm']} of {n['capacity']}{_flags(n, 'out', 'revealed')}"
            for n in state["npcs"]
        ],
        "Dangers": [line for card in state["dangers"] for line in _danger(card)],
        "Bigger Pictures": [line for folder in state["bigger_pictures"] for line in _picture(folder)],
        "Agendas": state["agendas"],
        "Principles": state["principles"],
        "MC moves": state["mc_moves"],
        "Journal": [f"{'*' if line['starred'] else '-'} {line['text']}" for line in state["journal"]],
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *(f"  {line}" for line in lines))
