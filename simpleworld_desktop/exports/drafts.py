"""The MC's edited recap, read back into blocks.

A draft knows headings, lists, bold and italics. Whatever else is typed in it is words.
"""

import functools
import re
from typing import TYPE_CHECKING

from simpleworld_desktop.exports.document import Block, Span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_HEADING = re.compile(r"(#{1,6})\s+(\S.*)")
_ITEM = re.compile(r"\s*[-*+•]\s+(\S.*)")


def read_draft(draft: str) -> list[Block]:
    found: list[tuple[Block, list[str]]] = []
    gap = False
    for line in draft.split("\n"):
        last = found[-1][0].kind if found else None
        if not line.strip():
            gap = True
            continue
        if title := _HEADING.fullmatch(line):
            found.append((Block("heading", (), len(title[1])), [title[2].strip()]))
        elif bullet := _ITEM.fullmatch(line):
            found.append((Block("item", ()), [bullet[1].strip()]))
        elif (last == "item" and line.startswith("  ")) or (last == "paragraph" and not gap):
            found[-1][1].extend([""] * gap + [line.strip()])
        else:
            found.append((Block("paragraph", ()), [line.strip()]))
        gap = False
    return [Block(block.kind, _spans("\n".join(lines)), block.level) for block, lines in found]


@functools.cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(["emphasis", "escape"])


def _spans(text: str) -> tuple[Span, ...]:
    depth, found = {"strong": 0, "em": 0}, []
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif words := "\n" if token.type == "hardbreak" else token.content:
            found.append(Span(words, depth["strong"] > 0, depth["em"] > 0))
    return tuple(found)
