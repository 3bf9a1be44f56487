"""A Game written as a file that stands alone."""

import contextlib
import os
from pathlib import Path
from typing import Any

import msgspec

from simpleworld_desktop.errors import FileError
from simpleworld_desktop.games.reading import FORMAT
from simpleworld_desktop.rules.game import ROLLS_HARM, ROLLS_RELATIONSHIP, Game

_HEADING = "# A game for Simple World Desktop.\n"


def game_toml(game: Game) -> str:
    import tomli_w

    table = {"format": FORMAT, **_without_empty_tables(msgspec.to_builtins(game))}
    # Saying so lets the reader tell a stat that was dropped from one that is misspelt.
    rolled = {move.roll for move in game.moves} - {ROLLS_HARM, ROLLS_RELATIONSHIP}
    if dropped := rolled - {stat.key for stat in game.stats}:
        table["dropped_stats"] = sorted(dropped)
    return _HEADING + tomli_w.dumps(table, multiline_strings=True)


def write_game(game: Game, path: Path) -> None:
    """A file that is there already is replaced whole, or not at all."""
    draft = path.with_name(f".game-{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(game_toml(game).encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise FileError(f"{path} cannot be written: {error.strerror}.") from error


def _without_empty_tables(value: Any) -> Any:
    if isinstance(value, dict):
        parts = {key: _without_empty_tables(part) for key, part in value.items()}
        return {key: part for key, part in parts.items() if part != {}}
    return [_without_empty_tables(part) for part in value] if isinstance(value, list | tuple) else value
