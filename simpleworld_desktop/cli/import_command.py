"""simpleworld import"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from simpleworld_desktop.campaign.files import open_campaign
from simpleworld_desktop.errors import FileError
from simpleworld_desktop.imports.describing import gist_of, kind_of, name_of
from simpleworld_desktop.imports.drafts import Draft, Item
from simpleworld_desktop.imports.planning import Plan, Verdict, bring_in
from simpleworld_desktop.imports.sources import read_file

_WIDEST = 300


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("source", metavar="SOURCE", type=Path, help="notes, a spreadsheet or a game")
    parser.add_argument("--dry-run", action="store_true", help="say what would happen, and change nothing")


def run(arguments: Namespace) -> None:
    reading = read_file(arguments.source)
    if not reading.understood:
        raise FileError(
            f"Nothing in {reading.source} reads as a Danger, a Bigger Picture, an NPC or a list for the "
            "game: put a label such as “Ambition:” or “Moves:” under each name."
        )
    with open_campaign(arguments.file, writable=not arguments.dry_run) as campaign:
        plan = Plan(campaign, reading)
        if all(verdict.state == "left" for verdict in plan.verdicts):
            draft, verdict = max(zip(reading.drafts, plan.verdicts, strict=True), key=lambda p: p[0].taken)
            raise FileError(f"Nothing in {reading.source} can be imported. {_line(draft, verdict)}")
        lines = [*map(_line, reading.drafts, plan.verdicts), *plan.stat_changes, *plan.warnings]
        summary = plan.summary if arguments.dry_run else bring_in(campaign, reading)
    outcome = f"{'Would import' if arguments.dry_run else 'Imported'} {summary}."
    print(*lines, *reading.remarks, outcome if summary else "Nothing new to import.", sep="\n")


def _line(draft: Draft, verdict: Verdict) -> str:
    name, gist = (_short(words) for words in (name_of(draft), gist_of(draft)))
    where = f", {draft.where}" if isinstance(draft, Item) and verdict.state == "left" else ""
    return f"{kind_of(draft)}{where}: {name}{f' ({gist})' * bool(gist)} - {verdict.words}"


def _short(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= _WIDEST else f"{words[:_WIDEST]}…"
