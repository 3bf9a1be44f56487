"""Documents as plain text."""

from collections.abc import Iterable

from simpleworld_desktop.exports.document import Block

_UNDERLINES = {1: "=", 2: "-"}
_WIDEST_UNDERLINE = 40  # A longer one wraps on a phone.


def plain_text(blocks: Iterable[Block], underlined: bool = True) -> str:
    parts, last = [], None
    for block in blocks:
        if last is not None:
            close = block.kind != "heading" and (last == "heading" or block.kind == last == "item")
            parts.append("\n" if close else "\n\n")
        parts.append(_block(block, underlined))
        last = block.kind
    return "".join(parts) + "\n"


def _block(block: Block, underlined: bool) -> str:
    text = block.text
    if block.kind == "heading" and underlined and block.level in _UNDERLINES:
        return f"{text}\n{_UNDERLINES[block.level] * min(len(text), _WIDEST_UNDERLINE)}"
    if block.kind == "item":
        return {None: "• ", False: "[ ] ", True: "[x] "}[block.ticked] + text.replace("\n", "\n  ")
    return "  " + text.replace("\n", "\n  ") if block.kind == "quote" else text
