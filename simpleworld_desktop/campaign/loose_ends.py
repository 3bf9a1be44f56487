"""What is left hanging, worked out from the journal. All of it only informs."""

import re
import sys
from collections.abc import Collection, Iterable, Iterator
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from simpleworld_desktop.campaign import dangers, journal, naming, party, sessions
from simpleworld_desktop.campaign.core import Campaign, operation, select_views, view
from simpleworld_desktop.campaign.journal import LineView
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text
from simpleworld_desktop.store.models import Character, Line, Session

QUIET_MINUTES = 20
IDLE_SESSIONS = 2

# With no line for this long, the table has broken up, whatever the session says.
_BREAK_SECONDS = 90 * 60
_RECENT_LINES = 500
_SMALL_WORDS = frozenset({"the", "and", "old", "big", "van", "von", "del", "sir"})
_NAME_LENGTH = 60

Kind = Literal["badness", "bargain", "question", "idle", "draft"]


class LooseEnd(Struct, frozen=True):
    kind: Kind
    id: int  # A card's for "idle" and "draft", else a journal line's.
    text: str
    detail: str

    @property
    def is_card(self) -> bool:
        return self.kind in ("idle", "draft")


class _Mark(NamedTuple):
    """What one journal line says of a card."""

    danger_id: int
    session: int
    what: str  # The line's kind, or that of the loose end that it ticked off.


class _Trail(Struct):
    """The sessions in which things last happened to a card."""

    made: int
    afoot: int = 0
    rested: int = 0
    left_a_draft: bool = False


class LooseEnds:
    """It reads the journal once, and after that only the lines that it is told were touched."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        open_lines = select_views(campaign, Line, LineView, Line.open == 1)
        self._open = {line.id: _from_line(line) for line in open_lines}
        lines = Line.select(Line.id, Line.danger_id, Line.session, Line.kind, Line.facts)
        with campaign.file.reading():
            rows: Iterable[Any] = lines.where(Line.danger_id > 0).tuples().iterator()
            self._marks = {line_id: _mark(*row) for line_id, *row in rows}
        self._trails = _trails(self._marks.values(), {})

    def update(self, line_ids: Collection[int]) -> None:
        unmarked, fresh = False, {}
        for line_id in line_ids:
            self._open.pop(line_id, None)
            unmarked |= self._marks.pop(line_id, None) is not None
        for line in journal.lines_by_id(self._campaign, line_ids):
            if line.open:
                self._open[line.id] = _from_line(line)
            if line.danger_id:
                fresh[line.id] = _mark(line.danger_id, line.session, line.kind, line.facts)
        self._marks |= fresh
        self._trails = (
            _trails(self._marks.values(), {}) if unmarked else _trails(fresh.values(), self._trails)
        )

    def all(self) -> tuple[LooseEnd, ...]:
        """Open lines, oldest first, and then cards in the board's order."""
        return (*(self._open[line_id] for line_id in sorted(self._open)), *self._waiting_cards())

    def _waiting_cards(self) -> Iterator[LooseEnd]:
        played = sessions.played(self._campaign)
        for card in dangers.cards(self._campaign):
            trail = self._trails.get(card.id) or _Trail(0)
            if card.resolved:
                continue
            if card.draft and not trail.left_a_draft:
                needs = ["an Ambition"] * (not card.ambition) + ["a move"] * (not card.moves)
                yield LooseEnd("draft", card.id, card.name, f"Needs {text.listed(needs)}")
            elif not card.afoot and played - max(trail.made, trail.afoot, trail.rested) >= IDLE_SESSIONS:
                detail = f"Not afoot since session {trail.afoot}" if trail.afoot else "Not yet afoot"
                yield LooseEnd("idle", card.id, card.name, detail)


def loose_ends(campaign: Campaign) -> tuple[LooseEnd, ...]:
    return LooseEnds(campaign).all()


def _from_line(line: LineView) -> LooseEnd:
    when = f"session {line.session}"
    if line.kind == "mc_move":
        words = line.words or str(line.facts.get("move", line.summary))
        return LooseEnd("badness", line.id, words, f"Future badness · {when}")
    if line.kind == "cost":
        return LooseEnd("bargain", line.id, line.words or line.summary, f"Bargain accepted · {when}")
    return LooseEnd("question", line.id, line.text, f"Open question · {when}")


def _mark(danger_id: int, session: int, kind: str, facts: dict[str, int | str]) -> _Mark:
    return _Mark(danger_id, session, sys.intern(str(facts.get("ticked", kind))))


def _trails(marks: Iterable[_Mark], trails: dict[int, _Trail]) -> dict[int, _Trail]:
    """Adds to the trails given."""
    for danger_id, session, what in marks:
        trail = trails.get(danger_id) or trails.setdefault(danger_id, _Trail(session))
        trail.made = min(trail.made, session)
        if what in ("afoot", "offscreen", "mc_move"):
            trail.afoot = max(trail.afoot, session)
        elif what in ("draft", "idle"):
            trail.rested = max(trail.rested, session)
            trail.left_a_draft |= what == "draft"
    return trails


@operation("tick off")
def tick_off(campaign: Campaign, end: LooseEnd) -> None:
    """A draft stays ticked off; an idle card is mentioned again after as many sessions more."""
    if not end.is_card:
        journal.set_open(campaign, end.id, False)
        return
    what = "is left as a draft" if end.kind == "draft" else "can wait"
    summary = f"{dangers.card(campaign, end.id).name} {what}"
    journal.write(campaign, "danger", summary, danger_id=end.id, facts={"ticked": end.kind})


@operation("new Danger")
def make_danger(campaign: Campaign, end: LooseEnd) -> int:
    """A card named for the line, which is then no longer open."""
    if end.is_card:
        raise Refusal(f"{end.text} is a Danger already.")
    journal.set_open(campaign, end.id, False)
    words = " ".join(end.text.split())
    name = words if len(words) <= _NAME_LENGTH else f"{words[:_NAME_LENGTH].rsplit(' ', 1)[0]}…"
    danger_id = dangers.add(campaign, naming.free_name(name or "New Danger", dangers.cards(campaign)))
    dangers.set_notes(campaign, danger_id, end.detail if name == words else end.text)
    return danger_id


def quiet_minutes(campaign: Campaign, now: float) -> dict[int, int]:
    """By PC id, for those at the table who have had no moment for a while."""
    latest, moments = _last_moments(campaign)
    if now - latest > _BREAK_SECONDS:
        return {}
    waits = {pc_id: int(now - at) // 60 for pc_id, at in moments.items()}
    return {pc_id: minutes for pc_id, minutes in waits.items() if minutes >= QUIET_MINUTES}


@view(Line, Character, Session)
def _last_moments(campaign: Campaign) -> tuple[int, dict[int, int]]:
    """When the last line was written, and when each PC last had a moment or else play took up again."""
    session = sessions.latest(campaign)
    if session.started_at is None or not session.running:
        return 0, {}
    waiting = {sheet.id: _naming(sheet.name) for sheet in party.present(campaign)}
    lines = Line.select(Line.at, Line.kind, Line.character_id, Line.words)
    lines = lines.where(Line.session == session.number).order_by(Line.id.desc()).limit(_RECENT_LINES)
    rows: Iterable[Any] = lines.tuples()
    moments: dict[int, int] = {}
    latest = since = 0
    for at, kind, about, words in rows:
        if not waiting or at < session.started_at or since - at > _BREAK_SECONDS:
            break
        latest, since, folded = latest or at, at, text.fold(words)
        for pc_id, name in list(waiting.items()):
            if (about == pc_id and kind != "reminder") or (folded and name.search(folded)):
                moments[pc_id] = at
                del waiting[pc_id]
    return latest or session.started_at, moments | dict.fromkeys(waiting, since or session.started_at)


def _naming(name: str) -> re.Pattern[str]:
    """Finds the name, or a telling word of it, in folded text that need not have spaces."""
    whole = text.fold(name)
    words = {word for word in re.findall(r"\w{3,}", whole) if word not in _SMALL_WORDS}
    return re.compile(f"(?<![a-z])(?:{'|'.join(map(re.escape, sorted({whole, *words})))})(?![a-z])")
