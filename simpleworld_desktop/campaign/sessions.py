"""Sessions and scenes."""

import time

from msgspec import Struct

from simpleworld_desktop.campaign import books, characters, journal, party
from simpleworld_desktop.campaign.core import Campaign, operation, query, select_views, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.records import SheetRecord
from simpleworld_desktop.store.models import Character, Line, Roll, Session


class SessionView(Struct, frozen=True):
    id: int
    number: int
    title: str
    left_off: str
    started_at: int | None
    ended_at: int | None

    @property
    def running(self) -> bool:
        return self.started_at is not None and self.ended_at is None


@view(Session)
def sessions(campaign: Campaign) -> tuple[SessionView, ...]:
    """Never empty: the first exists before it starts."""
    return tuple(select_views(campaign, Session, SessionView))


def latest(campaign: Campaign) -> SessionView:
    return sessions(campaign)[-1]


def session(campaign: Campaign, number: int) -> SessionView:
    found = next((each for each in sessions(campaign) if each.number == number), None)
    if found is None:
        raise Refusal(f"There is no session {number}; the latest is {latest(campaign).number}.")
    return found


def played(campaign: Campaign) -> int:
    """How many sessions have started. A new campaign is at 0."""
    last = latest(campaign)
    return last.number if last.started_at is not None else 0


@query
def recorded_sheets(
    campaign: Campaign, number: int
) -> tuple[tuple[SheetRecord, ...], tuple[SheetRecord, ...]]:
    """The sheets when a session started, and when it ended or else now."""
    row = Session.fetch(session(campaign, number).id)
    return row.opening_sheets, party.records(campaign) if row.ended_at is None else row.closing_sheets


@query
def recap_draft(campaign: Campaign, number: int) -> str:
    return Session.fetch(session(campaign, number).id).recap_draft


@view(Line, Session)
def scene_title(campaign: Campaign) -> str:
    scene = Line.newest(session=journal.current_session(campaign), kind="scene")
    return next((words for (words,) in Line.values(("words",), scene)), "")


@operation("start session")
def start(campaign: Campaign) -> None:
    last = latest(campaign)
    if last.running:
        raise Refusal(f"Session {last.number} is still running.")
    row_id = last.id if last.started_at is None else Session.create(number=last.number + 1).id
    Session.change(row_id, started_at=int(time.time()), opening_sheets=party.records(campaign))
    journal.write(campaign, "session", f"Session {latest(campaign).number} starts")


def make_sure_started(campaign: Campaign) -> None:
    if not latest(campaign).running:
        start(campaign)


@operation("end session")
def end(campaign: Campaign) -> None:
    last = latest(campaign)
    if not last.running:
        raise Refusal("No session is running.")
    _end_scene(campaign)
    Session.change(last.id, ended_at=int(time.time()), closing_sheets=party.records(campaign))
    journal.write(campaign, "session", f"Session {last.number} ends")


@operation("new scene")
def start_scene(campaign: Campaign, title: str = "") -> int:
    """A scene is its journal line: the title is that line's words, and the lines after it are its own."""
    title = text.line(title)
    _end_scene(campaign)
    return journal.write(campaign, "scene", "Scene", words=title)


def _end_scene(campaign: Campaign) -> None:
    books.end_scene(campaign)
    Roll.update(closed=True).where(Roll.closed == 0).execute()
    Character.update(blow=0).where(Character.blow != 0).execute()
    for sheet in party.present(campaign):
        if sheet.unstable:
            characters.log(campaign, sheet.id, "reminder", " is still unstable, and may get worse")
            campaign.warn(f"{sheet.name} is still unstable.")


@operation("session title")
def set_title(campaign: Campaign, number: int, title: str) -> None:
    Session.change(session(campaign, number).id, title=text.name(title))


@operation("where we left off")
def set_left_off(campaign: Campaign, number: int, left_off: str) -> None:
    Session.change(session(campaign, number).id, left_off=text.note(left_off))


@operation("edit recap")
def set_recap_draft(campaign: Campaign, number: int, draft: str) -> None:
    """Empty goes back to the recap that the app writes."""
    Session.change(session(campaign, number).id, recap_draft=text.note(draft, "A recap"))
