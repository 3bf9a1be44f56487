"""What the app remembers between starts. Losing it costs nothing but convenience."""

import contextlib
from typing import Literal

import msgspec

from simpleworld_desktop import paths

Layout = Literal["play", "prep"]
ThemeChoice = Literal["system", "dark", "light"]
TEXT_SIZES = (100, 110, 125, 150)


class Settings(msgspec.Struct):
    recent: list[str] = []
    theme: ThemeChoice = "system"
    text_size: int = 100
    layout: Layout = "play"
    locked: bool = True
    geometry: bytes = b""
    docks: dict[str, bytes] = {}
    folded: dict[str, list[int]] = {}  # Folded Bigger Pictures, by campaign.

    def save(self) -> None:
        target = paths.settings_file()
        with contextlib.suppress(OSError, UnicodeError):
            target.parent.mkdir(parents=True, exist_ok=True)
            draft = target.with_suffix(".new")
            draft.write_bytes(msgspec.json.encode(self))
            draft.replace(target)


def load() -> Settings:
    try:
        settings = msgspec.json.decode(paths.settings_file().read_bytes(), type=Settings)
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        return Settings()
    if settings.text_size not in TEXT_SIZES:
        settings.text_size = TEXT_SIZES[0]
    return settings
