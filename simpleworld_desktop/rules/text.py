"""Users' words: tidied, limited, and folded for comparing."""

import re
import unicodedata

from simpleworld_desktop.errors import Refusal

NAME_LIMIT = 200
LINE_LIMIT = 20_000
NOTE_LIMIT = 200_000

# Stands for a name that may be secret in a journal line. Tidying keeps it out of users' words.
NAME_SLOT = "\ufffc"

_BREAKS = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufeff\ufffc\ufffe\uffff]")
_HALF_CHARACTERS = re.compile("[\ud800-\udfff]")
_ESCAPED_BYTES = re.compile("[\udc80-\udcff]+")
_ACCENTS = re.compile("[\u0300-\u036f]")
# NFKD leaves these alone.
_PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"}
_UNPLAIN = re.compile(f"[{''.join(_PLAIN)}]")


def note(text: str, what: str = "A note", limit: int = NOTE_LIMIT) -> str:
    """Text that may run to several lines."""
    if len(text) > limit:
        raise Refusal(f"{what} can hold {limit:,} characters; this has {len(text):,}.")
    text = _UNSEEN.sub("", _BREAKS.sub("\n", text))
    return _HALF_CHARACTERS.sub("\ufffd", text).strip()


def line(text: str, what: str = "A line", limit: int = LINE_LIMIT) -> str:
    return " ".join(part.strip() for part in note(text, what, limit).replace("\t", " ").split("\n") if part)


def name(text: str) -> str:
    return line(text, "A name", NAME_LIMIT)


def fold(text: str) -> str:
    """Without letter case or accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return _UNPLAIN.sub(lambda match: _PLAIN[match[0]], bare)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def listed(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def points(number: int, pool: str) -> str:
    """Pools are named in the plural, and English gives no safe way back to the singular."""
    if number != 1 or not pool.endswith("s"):
        return f"{number} {pool}"
    return f"1 {pool[:-1]}" if pool.endswith("points") else f"1 point of {pool}"


def from_system(text: str) -> str:
    """In an ASCII locale, the UTF-8 of an argument or a file name arrives as escaped bytes."""
    return _ESCAPED_BYTES.sub(
        lambda run: run[0].encode(errors="surrogateescape").decode(errors="replace"), text
    )


def whole_number(text: str) -> int | None:
    """A small number as people type it, with any kind of minus; None for anything else."""
    plain = plain_signs(text).strip()
    return int(plain) if re.fullmatch(r"[+-]?[0-9]{1,6}", plain) else None


def number(text: str) -> int:
    found = whole_number(text)
    if found is None:
        raise Refusal(f"“{text}” is not a small whole number.")
    return found


def plain_signs(text: str) -> str:
    return re.sub("[−–—‐‑]", "-", unicodedata.normalize("NFKC", text))
