"""Every command of the entry line, in one table. The names are a public interface."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from simpleworld_desktop.entry import party_lines, prep_lines
from simpleworld_desktop.entry.arguments import Arguments, Plan
from simpleworld_desktop.entry.names import (
    CHARACTER,
    DANGER,
    HURTABLE,
    MC_MOVE,
    PC,
    PICTURE,
    POOL,
    ROLLABLE,
    SECRET,
    SESSION_WORD,
    STAT,
    Kind,
)
from simpleworld_desktop.errors import Refusal


class Command(NamedTuple):
    usage: str
    help: str
    plan: Callable[[Arguments], Plan]
    kinds: tuple[Kind, ...] = ()  # What its first words complete to.


def _travel(arguments: Arguments, redo: bool) -> Plan:
    campaign, verb = arguments.campaign, "Redo" if redo else "Undo"
    name = campaign.redo_name if redo else campaign.undo_name
    if not name:
        raise Refusal(f"There is nothing to {verb.lower()}.")
    return Plan(f"{verb} {name}", campaign.redo if redo else campaign.undo)


def _help(arguments: Arguments) -> Plan:
    arguments.everything()
    return Plan("List the commands", lambda: None)


_TABLE = (
    Command(
        "/roll PC STAT 9",
        "A total, two dice (2+5) or a band; else the app rolls",
        party_lines.roll,
        (PC, ROLLABLE),
    ),
    Command("/aid PC RESULT", "Help with the last roll", partial(party_lines.assist, helps=True), (PC,)),
    Command("/hinder PC RESULT", "Hinder the last roll", partial(party_lines.assist, helps=False), (PC,)),
    Command("/cost what it costs", "Name the cost of the last 7–9", party_lines.cost),
    Command("/refuse", "Turn down the last 7–9, or that of a PC you name", party_lines.refuse, (PC,)),
    Command("/harm NAME 2", "Harm a PC or an NPC", partial(party_lines.hurt, heals=False), (HURTABLE,)),
    Command("/heal NAME 1", "Heal a PC or an NPC", partial(party_lines.hurt, heals=True), (HURTABLE,)),
    Command("/treat PC", "Treatment, where the game has it", party_lines.treat, (PC,)),
    Command(
        "/mc MOVE: what happened", "A regular MC move", partial(prep_lines.mc_move, hard=False), (MC_MOVE,)
    ),
    Command(
        "/hard MOVE: what happened", "A hard MC move", partial(prep_lines.mc_move, hard=True), (MC_MOVE,)
    ),
    Command("/xp PC 1", "Mark XP", party_lines.xp, (PC,)),
    Command("/forward PC: label", "+1 forward, plain or labelled", party_lines.forward, (PC,)),
    Command("/points PC 3 whispers", "Give resource points", party_lines.points, (PC,)),
    Command("/spend PC whispers", "Spend a point", party_lines.spend, (PC, POOL)),
    Command("/bond PC OTHER +1", "Change a score, or set it with =2", party_lines.bond, (PC, CHARACTER)),
    Command("/highlight PC STAT STAT", "Highlight two stats", party_lines.highlight, (PC, STAT, STAT)),
    Command("/pc Name: 1 1 -1 2 0", "A new PC; the stats are optional", party_lines.pc),
    Command("/absent PC", "The player is away", partial(party_lines.absent, is_absent=True), (PC,)),
    Command("/present PC", "The player is back", partial(party_lines.absent, is_absent=False), (PC,)),
    Command("/fate PC: what became of them", "Take a PC out of the action", party_lines.fate, (PC,)),
    Command("/npc Name: private words", "A new NPC", prep_lines.npc),
    Command("/danger Name: ambition | move | move", "Write a card", prep_lines.danger),
    Command("/picture Name: principle | dark future", "A new Bigger Picture", prep_lines.picture),
    Command(
        "/file DANGER PICTURE", "Into a folder; with no folder, out of it", prep_lines.file, (DANGER, PICTURE)
    ),
    Command("/afoot DANGER", "Its moves join yours", partial(prep_lines.afoot, is_afoot=True), (DANGER,)),
    Command("/offscreen DANGER", "No longer afoot", partial(prep_lines.afoot, is_afoot=False), (DANGER,)),
    Command("/resolve DANGER", "Archive a card", prep_lines.resolve, (DANGER,)),
    Command("/reveal NAME", "Let a name reach the players", prep_lines.reveal, (SECRET,)),
    Command("/question text", "A note that stays a loose end", prep_lines.question),
    Command("/scene title", "A new scene", prep_lines.scene),
    Command(
        "/session start", "Start a session, or end it with /session end", prep_lines.session, (SESSION_WORD,)
    ),
    Command("/undo", "Take back the last action", partial(_travel, redo=False)),
    Command("/redo", "Do it again", partial(_travel, redo=True)),
    Command("/help", "List the commands", _help),
)

COMMANDS = {command.usage.split()[0][1:]: command for command in _TABLE}
