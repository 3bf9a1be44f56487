"""A PC's session, and a PC's sheet, each in a line."""

from collections.abc import Iterator

from simpleworld_desktop.campaign.players import Deeds, PlayerSheet, Rules, Story
from simpleworld_desktop.exports.document import Block, Clock, bold, dotted, item
from simpleworld_desktop.rules import dice, harm, relationships, text
from simpleworld_desktop.rules.characters import XP_TRACK
from simpleworld_desktop.rules.text import counted, listed, signed


def deeds_line(deeds: Deeds, story: Story) -> Block:
    after, rules = deeds.after, story.rules
    did = [*_comings(deeds), *_rolls(deeds), *_changes(deeds)]
    if after.archived:
        did.append("was taken out of the action")
    told = listed(did) or ("was away" if after.absent else "came through unchanged")
    in_the_story = any(line.endswith(after.fate) for scene in story.scenes for line in scene.lines)
    fate = f": {after.fate}" if after.fate and not in_the_story else ""
    sentences = [f" {told}{fate}", *_bond_changes(deeds, rules)]
    return item(bold(after.name), " ".join(each + "." * (each[-1] not in ".!?…。") for each in sentences))


def _comings(deeds: Deeds) -> Iterator[str]:
    if deeds.before is None:
        yield "joined the party"
    elif deeds.before.archived:
        yield "returned to play"
    elif deeds.before.name != deeds.after.name:
        yield f"left the name {deeds.before.name} behind"


def _rolls(deeds: Deeds) -> Iterator[str]:
    if deeds.rolls:
        best = max(deeds.rolls, key=lambda roll: (dice.BANDS.index(roll.outcome), roll.total or 0))
        times = {1: "", 2: "twice"}.get(len(deeds.rolls), f"{len(deeds.rolls)} times")
        result = dice.BAND_LABELS[best.outcome] if best.total is None else best.total
        if best.outcome == "miss":
            yield f"rolled {times} without a hit" if times else f"missed on {best.what}"
        else:
            yield (
                f"rolled {times} (best: {result} on {best.what})"
                if times
                else f"rolled {result} on {best.what}"
            )
    yield from (f"helped {name}" for name in deeds.helped)
    yield from (f"hindered {name}" for name in deeds.hindered)


def _changes(deeds: Deeds) -> Iterator[str]:
    after = deeds.after
    before = deeds.before or PlayerSheet(after.id, after.name, stats=after.stats, moves=after.moves)
    if hurt := after.harm - before.harm:
        yield f"took {hurt} harm" if hurt > 0 else f"healed {-hurt} harm"
    had = {move.id for move in before.moves}
    new_moves = [move.label for move in after.moves if move.id not in had]
    # An advance taken after the session ended is in its journal, but not on its closing sheet.
    spent = min(deeds.advances_taken, len(new_moves) if deeds.before else len(after.moves))
    earned = after.advances_due - before.advances_due
    if (xp := (earned + spent) * XP_TRACK + after.xp - before.xp) > 0:
        yield f"marked {xp} XP"
    if earned > 0:
        yield "earned a new move" if earned == 1 else f"earned {earned} new moves"
    yield from (f"gained the move {label}" for label in new_moves)
    values = {stat.key: stat.value for stat in before.stats}
    for stat in after.stats:
        if (was := values.get(stat.key, stat.value)) != stat.value:
            yield f"{'raised' if stat.value > was else 'lowered'} {stat.name} to {signed(stat.value)}"


def _bond_changes(deeds: Deeds, rules: Rules) -> list[str]:
    scores = {bond.toward: bond.score for bond in deeds.before.bonds} if deeds.before else {}
    start = {"pc": relationships.KNOWN, "npc": relationships.NPC_SCORE}
    moved = [
        f"{signed(bond.score)} with {bond.name}"
        for bond in deeds.after.bonds
        if bond.score != scores.get(bond.toward, start[bond.toward.kind])
    ]
    return [f"{rules.relationship} now {listed(moved)}"] if moved else []


def sheet_line(sheet: PlayerSheet, rules: Rules) -> Block:
    who = ", ".join(part for part in (sheet.concept, sheet.player and f"played by {sheet.player}") if part)
    highlighted = listed([stat.name for stat in sheet.stats if stat.highlighted])
    numbers = dotted(
        ", ".join(f"{stat.name} {signed(stat.value)}" for stat in sheet.stats),
        highlighted and f"{highlighted} highlighted",
        f"harm {harm_reading(sheet, rules)}" + ", unstable" * sheet.unstable,
        f"XP {sheet.xp}/{XP_TRACK}",
        advances(sheet),
        *holdings(sheet),
    )
    clock = Clock(sheet.harm, harm.PC_SEGMENTS, rules.clock_face)
    return item(bold(sheet.name), f" ({who}): " if who else ": ", numbers, clock=clock)


def harm_reading(sheet: PlayerSheet, rules: Rules) -> str:
    hours = rules.clock_face == "hours" and sheet.harm
    return harm.reading(sheet.harm, "hours") if hours else f"{sheet.harm}/{harm.PC_SEGMENTS}"


def holdings(sheet: PlayerSheet) -> list[str]:
    """Points and forwards."""
    pools = [text.points(points, name) for name, points in sheet.pools]
    return pools + [f"+1 {label or 'forward'}" for label in sheet.forwards]


def advances(sheet: PlayerSheet) -> str:
    return f"{counted(sheet.advances_due, 'new move')} to pick" if sheet.advances_due else ""
