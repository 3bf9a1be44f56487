"""What is left hanging, worked out from the journal. All of it only informs."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal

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


def loose_ends(campaign: Campaign) -> tuple[LooseEnd, ...]:
    """Open lines, oldest first, and then cards in the board's order."""
    return _open_lines(campaign) + _waiting_cards(campaign)


@view(Line)
def _open_lines(campaign: Campaign) -> tuple[LooseEnd, ...]:
    return tuple(map(_from_line, select_views(campaign, Line, LineView, Line.open == 1)))


def _from_line(line: LineView) -> LooseEnd:
    when = f"session {line.session}"
    if line.kind == "mc_move":
        words = line.words or str(line.facts.get("move", line.summary))
        return LooseEnd("badness", line.id, words, f"Future badness · {when}")
    if line.kind == "cost":
        return LooseEnd("bargain", line.id, line.words or line.summary, f"Bargain accepted · {when}")
    return LooseEnd("question", line.id, line.text, f"Open question · {when}")


def _waiting_cards(campaign: Campaign) -> tuple[LooseEnd, ...]:
    trails, played = _trails(campaign), sessions.played(campaign)
    found = []
    for card in dangers.cards(campaign):
        trail = trails.get(card.id) or _Trail()
        if card.resolved:
            continue
        if card.draft and not trail.left_a_draft:
            needs = ["an Ambition"] * (not card.ambition) + ["a move"] * (not card.moves)
            found.append(LooseEnd("draft", card.id, card.name, f"Needs {text.listed(needs)}"))
        elif not card.afoot and played - max(trail.made, trail.afoot, trail.rested) >= IDLE_SESSIONS:
            detail = f"Not afoot since session {trail.afoot}" if trail.afoot else "Not yet afoot"
            found.append(LooseEnd("idle", card.id, card.name, detail))
    return tuple(found)


class _Trail(Struct):
    """The sessions in which things last happened to a card."""

    made: int = 0
    afoot: int = 0
    rested: int = 0
    left_a_draft: bool = False


@view(Line)
def _trails(campaign: Campaign) -> dict[int, _Trail]:
    trails: dict[int, _Trail] = defaultdict(_Trail)
    lines = Line.select(Line.danger_id, Line.session, Line.kind, Line.facts).where(Line.danger_id > 0)
    rows: Iterable[Any] = lines.tuples()
    for danger_id, session, kind, facts in rows:
        trail = trails[danger_id]
        trail.made = trail.made or session
        if kind in ("afoot", "offscreen", "mc_move"):
            trail.afoot = max(trail.afoot, session)
        elif "ticked" in facts:
            trail.rested = max(trail.rested, session)
            trail.left_a_draft |= facts["ticked"] == "draft"
    return dict(trails)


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
