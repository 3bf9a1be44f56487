"""Text files as editors really save them."""

import codecs
from pathlib import Path

from simpleworld_desktop.errors import FileError

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def first_bytes(path: Path, most: int, kind: str = "file") -> bytes:
    try:
        # A pipe or a device would be waited on for ever.
        if path.exists() and not path.is_file():
            raise FileError(f"{path} is {'a folder' if path.is_dir() else 'a device'}, not a {kind}.")
        with path.open("rb") as file:
            return file.read(most)
    except FileNotFoundError as error:
        raise FileError(f"There is no {kind} at {path}.") from error
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from error


def decode(data: bytes) -> str:
    """The text, with plain newlines and no byte order mark. It never fails: see `is_binary`."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    text = data.decode(encoding, errors="replace")
    # Some Windows tools end a file with Ctrl+Z.
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def is_binary(text: str) -> bool:
    """Whether decoded text came from a picture, an archive or the like."""
    return "\0" in text


def _unmarked(data: bytes) -> str:
    # In UTF-16 every space and newline has a zero byte, always on the same side.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 50 + 2 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"
