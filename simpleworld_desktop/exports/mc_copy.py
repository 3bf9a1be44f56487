"""The MC's own copy, with every secret. Its Dangers are written so that importing reads them back whole."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

from simpleworld_desktop.campaign import cast, cover, dangers, journal, party, pictures, sessions
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.exports.document import (
    Block,
    Clock,
    Document,
    bold,
    dotted,
    heading,
    italic,
    item,
    paragraph,
    quote,
    section,
)
from simpleworld_desktop.exports.progress import Progress, tracked, unwatched
from simpleworld_desktop.rules import harm, reference
from simpleworld_desktop.rules.characters import XP_TRACK
from simpleworld_desktop.rules.game import Game, in_force
from simpleworld_desktop.rules.text import signed

MARK = "MC only, with secrets"


def title(campaign: Campaign, session: int | None = None) -> str:
    part = "" if session is None else f", session {session}"
    return f"{cover.cover(campaign).name} - {MARK}{part}"


def mc_copy(campaign: Campaign, session: int | None = None, progress: Progress = unwatched) -> Document:
    """Everything, or only one session's full journal."""
    name, game = cover.cover(campaign).name, cover.game(campaign)
    blocks = [heading(1, f"{name}: the MC's copy"), paragraph(italic(f"{MARK}. Not for players."))]
    if session is not None:
        return Document(
            title(campaign, session), (*blocks, *_session(campaign, sessions.session(campaign, session)))
        )
    blocks += section(1, "The game", _game(game))
    blocks += section(1, "Party", (block for pc in party.everyone(campaign) for block in _pc(pc, game)))
    blocks += section(1, "Cast", _cast(campaign))
    blocks += section(1, "Dangers", _dangers(campaign))
    played = tracked(sessions.sessions(campaign), "Reading sessions", progress)
    blocks += section(1, "Journal", (block for each in played for block in _session(campaign, each)))
    return Document(title(campaign), tuple(blocks))


def _field(label: str, value: str) -> list[Block]:
    return [paragraph(bold(f"{label}:"), f" {value}")] if value else []


def _under(label: str, blocks: Sequence[Block]) -> list[Block]:
    return [paragraph(bold(f"{label}:")), *blocks] if blocks else []


def _notes(notes: str, label: str = "Notes") -> list[Block]:
    return _under(label, [quote(notes)] if notes else [])


def _entry(name: str, words: str) -> Block:
    return item(bold(name), f": {words}" if name and words else words)


def _game(game: Game) -> Iterator[Block]:
    yield from (*_field("Game", game.name), *_field("Premise", game.premise), *_field("Credit", game.credit))
    yield from section(2, "Stats", (_entry(stat.name, stat.tendency) for stat in game.stats))
    for label, entries in (
        ("Agendas", game.agendas),
        ("Principles", game.principles),
        ("MC moves", game.mc_moves),
    ):
        struck = ", ".join(entry.label for entry in entries if entry.struck)
        kept = [_entry(entry.label, entry.help) for entry in in_force(entries)]
        yield from section(2, label, kept + _field("Struck", struck))
    yield from section(
        2, "Seeds", (_entry(s.title, ", ".join(filter(None, s.specialties))) for s in game.seeds)
    )
    yield heading(2, "Rules")
    for topic in (*reference.basic_moves(game), *reference.bookkeeping(game)):
        points = [_entry(point.term, dotted(point.text, *point.options)) for point in topic.points]
        yield from section(3, topic.title, [paragraph(topic.lead), *points])


def _pc(pc: party.Sheet, game: Game) -> Iterator[Block]:
    yield heading(2, pc.name)
    yield paragraph(italic(dotted(pc.concept, pc.pronouns, pc.player and f"played by {pc.player}")))
    states = {"unstable": pc.unstable, "absent": pc.absent, "taken out": pc.archived}
    lines = {
        "Stats": ", ".join(f"{s.name} {signed(s.value)}{' (highlighted)' * s.highlighted}" for s in pc.stats),
        "XP": f"{pc.xp} of {XP_TRACK}" + f", advances due: {pc.advances_due}" * bool(pc.advances_due),
        "Seed": pc.seed,
        "Specialties": ", ".join(each.text for each in pc.specialties),
        game.relationship.name or "Relationships": ", ".join(f"{b.name} {signed(b.score)}" for b in pc.bonds),
        "Points": ", ".join(dotted(f"{pool.points} {pool.name}", pool.function) for pool in pc.pools),
        "Forwards": ", ".join(forward.text for forward in pc.forwards),
        "Status": ", ".join(state for state, holds in states.items() if holds),
        "Fate" if pc.archived else "Fate, if taken out": pc.fate,
    }
    clock = Clock(pc.harm, harm.PC_SEGMENTS, game.house_rules.clock_face)
    yield item(bold("Harm"), f": {pc.harm} of {harm.PC_SEGMENTS}", clock=clock)
    yield from (_entry(label, words) for label, words in lines.items() if words)
    if pc.sheet_field:
        yield _entry(game.relationship.sheet_field, pc.sheet_field)
    moves = [_entry(move.title, move.wording + " (taken away)" * move.taken_away) for move in pc.moves]
    yield from (*_under("Player Moves", moves), *_notes(pc.notes))


def _cast(campaign: Campaign) -> Iterator[Block]:
    for npc in cast.npcs(campaign):
        yield heading(2, npc.name, exact=True)
        yield from _field("Description", npc.description)
        yield from _field("Harm", f"{npc.harm} of {npc.capacity}")
        yield from (*_field("Status", "revealed" * npc.revealed), *_notes(npc.notes))


def _dangers(campaign: Campaign) -> Iterator[Block]:
    filed: dict[int | None, list[Block]] = defaultdict(list)
    for card in dangers.cards(campaign):
        filed[card.picture_id] += _card(card, cast.npc(campaign, card.npc_id).name if card.npc_id else "")
    for folder in pictures.pictures(campaign):
        yield heading(2, f"Bigger Picture: {folder.name}", exact=True)
        yield from _field("Principle", folder.principle)
        yield from _under(
            "Dark Future", [item(doom.text, ticked=doom.happened) for doom in folder.dark_future]
        )
        yield from (*_field("Status", "involved" * folder.involved), *_notes(folder.notes), *filed[folder.id])
    yield from section(2, "Loose cards", filed[None])


def _card(card: dangers.DangerView, npc: str) -> Iterator[Block]:
    states = {"afoot": card.afoot, "revealed": card.revealed, "resolved": card.resolved}
    yield heading(3, f"Danger: {card.name}", exact=True)
    yield from _field("Ambition", card.ambition)
    yield from _under("Moves", [item(move) for move in card.moves])
    yield from _field("Status", ", ".join(state for state, holds in states.items() if holds))
    if card.countdown_segments:
        yield from _field("Countdown", f"{card.countdown} of {card.countdown_segments}")
    yield from (*_field("NPC", npc), *_notes(card.notes))


def _session(campaign: Campaign, session: sessions.SessionView) -> Iterator[Block]:
    yield heading(2, f"Session {session.number}" + f": {session.title}" * bool(session.title))
    if session.started_at is not None:
        yield paragraph(italic(time.strftime("%Y-%m-%d", time.localtime(session.started_at))))
    for line in journal.lines(campaign, session.number):
        marks = "★ " * line.starred
        if line.kind == "scene":
            yield heading(3, marks + line.text)
        else:
            yield item(marks + line.text + " (still open)" * line.open)
    yield from _field("Where we left off", session.left_off)
    yield from _notes(sessions.recap_draft(campaign, session.number), "The recap, as edited")
