"""A document before it has a format. It has no way to hold a link, an image or markup."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from simpleworld_desktop.rules.game import ClockFace


class Span(Struct, frozen=True):
    text: str
    bold: bool = False
    italic: bool = False


class Clock(Struct, frozen=True):
    """Drawn beside a block in the formats that can draw. The block's words say the same."""

    filled: int
    segments: int
    face: ClockFace = "wedges"


class Block(Struct, frozen=True):
    kind: Literal["heading", "paragraph", "item", "quote"]
    spans: tuple[Span, ...]
    level: int = 0  # Of a heading, from 1.
    ticked: bool | None = None  # Of an item with a box.
    clock: Clock | None = None
    exact: bool = False  # Of a heading that importing must take whole, brackets and all, as a name.

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Document(Struct, frozen=True):
    title: str  # For the file's name and metadata.
    blocks: tuple[Block, ...]


def spans(*parts: str | Span) -> tuple[Span, ...]:
    made = (part if isinstance(part, Span) else Span(part) for part in parts)
    return tuple(span for span in made if span.text)


def bold(text: str) -> Span:
    return Span(text, bold=True)


def italic(text: str) -> Span:
    return Span(text, italic=True)


def heading(level: int, text: str, exact: bool = False) -> Block:
    return Block("heading", spans(text.replace("\n", " ")), level, exact=exact)


def paragraph(*parts: str | Span) -> Block:
    return Block("paragraph", spans(*parts))


def item(*parts: str | Span, ticked: bool | None = None, clock: Clock | None = None) -> Block:
    return Block("item", spans(*parts), ticked=ticked, clock=clock)


def quote(text: str) -> Block:
    return Block("quote", spans(text))


def section(level: int, title: str, blocks: Iterable[Block]) -> list[Block]:
    """Nothing at all when there is nothing under the heading."""
    body = [block for block in blocks if block.spans]
    return [heading(level, title), *body] if body else []


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)
