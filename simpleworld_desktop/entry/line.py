"""One line of text: what it will do, doing it, and how it could go on."""

import contextlib
from functools import partial
from typing import NamedTuple

from simpleworld_desktop.campaign import journal
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.entry import names
from simpleworld_desktop.entry.arguments import Arguments, Plan, quote, split
from simpleworld_desktop.entry.commands import COMMANDS
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text


class Suggestion(NamedTuple):
    line: str  # The whole line, once it is taken.
    label: str
    help: str = ""


def _command_and_rest(line: str) -> tuple[str, str]:
    word, *rest = line[1:].split(maxsplit=1) or [""]
    return word.lower(), "".join(rest)


def asks_for_help(line: str) -> bool:
    return line.lower().split()[:1] == ["/help"]


def plan(campaign: Campaign, line: str) -> Plan:
    """Changes nothing. Raises Refusal for a line that cannot be carried out."""
    line = text.note(line, "An entry line", text.LINE_LIMIT)
    if line.split(maxsplit=1)[:1] == ["*"]:
        return Plan(
            "A starred note, for the recap", partial(journal.add_note, campaign, line[1:], starred=True)
        )
    if not line.startswith("/"):
        return Plan("A private note", partial(journal.add_note, campaign, line))
    word, rest = _command_and_rest(line)
    if word not in COMMANDS:
        import difflib

        near = [name for name in COMMANDS if name.startswith(word)] or difflib.get_close_matches(
            word[:20], COMMANDS
        )
        hint = (
            f"try {text.listed([f'/{name}' for name in near], 'or')}" if word and near else "/help lists them"
        )
        raise Refusal(f"There is no command /{word[:40]}; {hint}.")

    def read(long_names: bool) -> Plan:
        arguments = Arguments(campaign, rest, COMMANDS[word].usage, long_names)
        planned = COMMANDS[word].plan(arguments)
        arguments.finish()
        return planned

    try:
        return read(long_names=False)
    except Refusal:
        # A name is one token, but a line that only makes sense with "Ivy Nine" unquoted is clear enough.
        with contextlib.suppress(Refusal):
            return read(long_names=True)
        raise


def enter(campaign: Campaign, line: str) -> str:
    """Carries the line out as one step, and says what it did."""
    if asks_for_help(line):
        return "Commands: " + " · ".join(command.usage for command in COMMANDS.values())
    planned = plan(campaign, line)
    planned.run()
    return campaign.report or f"{planned.preview}: nothing needed changing"


def suggestions(campaign: Campaign, line: str) -> list[Suggestion]:
    """Ways to finish the word being typed."""
    if not line.startswith("/") or len(line) > text.NAME_LIMIT * 3:
        return []
    word, rest = _command_and_rest(line)
    if " " not in line:
        commands = (item for item in COMMANDS.items() if item[0].startswith(word))
        return [Suggestion(f"/{name} ", command.usage, command.help) for name, command in commands]
    tokens, tail = split(rest)
    typing = tokens.pop() if tokens and not line.endswith(" ") else None
    if word not in COMMANDS or tail is not None or len(tokens) >= len(COMMANDS[word].kinds):
        return []
    kinds = COMMANDS[word].kinds
    pcs = names.matches(*tokens[0][:2], names.PC.candidates(campaign, None)) if tokens else []
    candidates = kinds[len(tokens)].candidates(campaign, pcs[0].value if len(pcs) == 1 else None)
    kept = line[: len(line) - len(rest) + typing.start] if typing else line
    found = names.starting_with(typing.text.lstrip('"“'), candidates) if typing else candidates
    return [Suggestion(f"{kept}{quote(name)} ", name) for name in dict.fromkeys(each.name for each in found)]
