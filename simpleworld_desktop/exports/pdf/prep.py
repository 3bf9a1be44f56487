"""The MC's prep sheet: enough to run a session without the app."""

from collections.abc import Iterable, Iterator, Sequence

from simpleworld_desktop.campaign import cast, cover, loose_ends, mc, party, sessions
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.campaign.pictures import PictureView
from simpleworld_desktop.exports.document import Clock, Span, bold, dotted, italic
from simpleworld_desktop.exports.paper import Paper
from simpleworld_desktop.exports.pdf import cards, parts, strokes
from simpleworld_desktop.exports.pdf.lettering import (
    ACCENT,
    FAINT,
    HARM,
    LABEL,
    NAME,
    SMALL,
    TITLE,
    Style,
    text,
)
from simpleworld_desktop.exports.pdf.rows import SIZES, Page, Row, beside, gap, grid, indented, kept, together
from simpleworld_desktop.exports.progress import Progress, tracked
from simpleworld_desktop.rules import harm, reference
from simpleworld_desktop.rules.characters import XP_TRACK
from simpleworld_desktop.rules.game import Entry, Game, in_force
from simpleworld_desktop.rules.text import signed

_DENSE = Style(8.25, 10.75)


def pages(campaign: Campaign, paper: Paper, progress: Progress) -> Iterator[Page]:
    """First the table as it stands, then how the game is run."""
    frame, book = parts.Columns(SIZES[paper], margin=34), cover.cover(campaign)
    last, note = sessions.latest(campaign), parts.footer(book.name, "Prep sheet, MC only")
    number = last.number + (last.ended_at is not None)
    head = [
        *text(LABEL._replace(colour=HARM), frame.full, f"Prep sheet for session {number} · MC only"),
        *text(TITLE, frame.full, book.name),
        *text(
            _DENSE, frame.full, bold("Where we left off: " * bool(_left_off(campaign))), _left_off(campaign)
        ),
        gap(10),
    ]
    pcs = [_pc(sheet, book.game, frame.width) for sheet in party.living(campaign)]
    head += [*grid(pcs, 2, frame.width + frame.gutter, 8), gap(4)]
    yield from frame.pages(note, head, _table(campaign, frame.width, progress))
    head = [*text(LABEL, frame.full, book.game.name), *text(TITLE, frame.full, "Running the game")]
    head += [*text(_DENSE, frame.full, italic(book.game.premise)), gap(10)]
    yield from frame.pages(parts.footer(book.name, "Running the game"), head, _running(campaign, frame.width))


def _left_off(campaign: Campaign) -> str:
    return next((each.left_off for each in reversed(sessions.sessions(campaign)[-2:]) if each.left_off), "")


def _dialled(clock: Clock, size: float, rows: Sequence[Row]) -> list[Row]:
    return beside((0, [Row(size + 2, (strokes.dial(0, 1, size, clock),))]), (size + 8, rows))


def _pc(sheet: party.Sheet, game: Game, width: float) -> list[Row]:
    width -= 48
    pips = [strokes.pip(width - (XP_TRACK - at) * 11, 3.5, 8, at < sheet.xp) for at in range(XP_TRACK)]
    first, *more = text(NAME, width - 60, sheet.name) or [Row(NAME.leading)]
    states = {"unstable": sheet.unstable, "absent": sheet.absent, "a new move due": sheet.advances_due}
    held = (*(f"{pool.points} {pool.name}" for pool in sheet.pools), *(each.text for each in sheet.forwards))
    stats = [Span(f"{s.name}{'*' * s.highlighted} {signed(s.value)}  ", s.highlighted) for s in sheet.stats]
    bonds = ", ".join(f"{bond.name} {signed(bond.score)}" for bond in sheet.bonds)
    rows = [
        first.marked(*pips),
        *more,
        *text(SMALL, width, dotted(sheet.concept, sheet.pronouns, sheet.player)),
        *text(_DENSE, width, *stats),
        *text(_DENSE, width, bold(dotted(*(state for state, holds in states.items() if holds), *held))),
        *text(SMALL, width, bonds and f"{game.relationship.name or 'Relationships'}: {bonds}"),
        *text(SMALL, width, dotted(*(move.label for move in sheet.moves))),
        *text(SMALL, width, italic(sheet.notes)),
    ]
    return _dialled(Clock(sheet.harm, harm.PC_SEGMENTS, game.house_rules.clock_face), 40, rows)


def _section(title: str, rows: Sequence[Row], width: float) -> list[Row]:
    return [*parts.heading(title, width), *rows] if rows else []


def _table(campaign: Campaign, width: float, progress: Progress) -> Iterator[Row]:
    for folder, filed in tracked(list(cards.in_play(campaign).items()), "Listing Dangers", progress):
        if folder or filed:
            yield from _folder(folder, width) if folder else parts.heading("Loose cards", width)
        for card in tracked(filed, "Listing Dangers", progress):
            yield from _danger(card, width)
    yield from parts.heading("Cast", width)
    for npc in tracked(
        sorted(cast.npcs(campaign), key=lambda each: not each.in_scene), "Listing the cast", progress
    ):
        about = dotted(npc.description, "out" * npc.out, "secret" * (not npc.revealed))
        words = text(_DENSE, width - 22, bold(npc.name), about and f" · {about}")
        words += text(SMALL, width - 22, italic(npc.notes))
        yield from (*_dialled(Clock(npc.harm, npc.capacity), 14, [gap(2), *words]), gap(1))
    yield from parts.writing_lines(2, width)
    hanging = (end for end in loose_ends.loose_ends(campaign) if not end.is_card)
    ends = [row for end in hanging for row in parts.bulleted(_DENSE, width, end.text, ticked=False)]
    yield from _section("Loose ends", ends, width)
    yield from parts.room_for("Notes", width)


def _folder(folder: PictureView, width: float) -> Iterator[Row]:
    yield from parts.heading(folder.name, width)
    yield from text(_DENSE, width, bold("Principle: " * bool(folder.principle)), italic(folder.principle))
    for doom in folder.dark_future:
        yield from parts.bulleted(_DENSE, width, doom.text, ticked=doom.happened)
    yield from (*text(SMALL, width, folder.notes), gap(4))


def _danger(card: DangerView, width: float) -> list[Row]:
    inner = width - 9 - 34 * bool(card.countdown_segments)
    state = dotted("afoot" * card.afoot, "revealed" * card.revealed)
    rows = kept(text(_DENSE._replace(size=9.5, leading=13), inner, bold(card.name), state and f" · {state}"))
    rows += text(_DENSE, inner, italic(card.ambition))
    rows += (row for move in card.moves for row in parts.bulleted(_DENSE, inner, move))
    rows += text(SMALL, inner, card.notes)
    if card.countdown_segments:
        dial = strokes.dial(0, 1, 28, Clock(card.countdown, card.countdown_segments))
        rows = beside((0, rows), (inner + 6, [Row(30, (dial,))]))
    colour, weight = (ACCENT, 2.5) if card.afoot else (FAINT, 1)
    barred = [
        row.marked(strokes.line(1, 0, 0, row.height + 0.2, colour, weight)) for row in indented(rows, 9)
    ]
    return [*together(barred), gap(6)]


def _entries(entries: Iterable[Entry], width: float) -> list[Row]:
    each = ([*text(_DENSE, width, bold(e.label), e.help and f" · {e.help}"), gap(2)] for e in entries)
    return [row for rows in each for row in rows]


def _running(campaign: Campaign, width: float) -> Iterator[Row]:
    game = cover.game(campaign)
    yield from _section("Agendas", _entries(mc.agendas(campaign), width), width)
    yield from _section("Principles", _entries(mc.principles(campaign), width), width)
    yield from _section("MC moves", _entries(in_force(game.mc_moves), width), width)
    topics = (*reference.running_the_game(game)[:2], *reference.basic_moves(game))
    yield from _section("The rules", [r for t in topics for r in parts.topic_rows(t, width, _DENSE)], width)
    yield from parts.room_for("Notes", width)
