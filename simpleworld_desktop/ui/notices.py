"""What the banner can hold. A notice lasts until its cause has passed or the MC puts it away."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from simpleworld_desktop.ui.theme import Tone

# There is at most one notice of each topic.
Topic = Literal["saving", "leaving", "file", "backups", "bug"]


class Offer(NamedTuple):
    label: str
    take: Callable[[], object]
    help: str = ""


class Notice(NamedTuple):
    topic: Topic
    headline: str
    sentence: str
    offers: tuple[Offer, ...] = ()
    tone: Tone = "harm"
    details: str = ""  # Shown on request.
