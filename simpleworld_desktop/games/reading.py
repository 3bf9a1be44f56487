"""A game file read into a Game."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from simpleworld_desktop import paths
from simpleworld_desktop.errors import FileError, Refusal
from simpleworld_desktop.games.borrowing import based_on, with_struck
from simpleworld_desktop.games.checking import check
from simpleworld_desktop.games.decoding import decode, first_bytes, is_binary
from simpleworld_desktop.games.shapes import built, fields_of, hint, quoted, refuse_unknown
from simpleworld_desktop.games.syntax import toml_table
from simpleworld_desktop.rules.game import ROLLS_HARM, ROLLS_RELATIONSHIP, Game
from simpleworld_desktop.rules.text import fold

FORMAT = 1
SIZE_LIMIT = 1_000_000
_FILE_KEYS = ("format", "based_on", "strike", "dropped_stats")
_TOO_LARGE = "is too large for a game file, which can be 1 MB."


def read_game(path: Path) -> Game:
    data = first_bytes(path, SIZE_LIMIT + 1, "game file")
    if len(data) > SIZE_LIMIT:
        raise FileError(f"{path.name} {_TOO_LARGE}")
    return parse_game(decode(data), path.name)


def parse_game(text: str, source: str) -> Game:
    """`source` names the text in errors."""
    if len(text) > SIZE_LIMIT:
        raise FileError(f"{source} {_TOO_LARGE}")
    if not text.strip():
        raise FileError(f"{source} is empty.")
    if is_binary(text):
        raise FileError(f"{source} is not a game file: it does not hold text.")
    try:
        return _game(toml_table(text.removeprefix("\ufeff")))
    except Refusal as error:
        raise FileError(f"{source}: {error}") from error


def shipped_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(paths.resource("games").glob("*.toml"))}


def _game(table: dict[str, Any]) -> Game:
    # The version comes first, since a newer format has keys that are unknown here.
    version = built(table.get("format", FORMAT), int, "format")
    if version > FORMAT:
        raise Refusal(f"its format is newer than this app's, which is {FORMAT}. Update the app to read it.")
    known = (*_FILE_KEYS, *fields_of(Game))
    if not table.keys() & set(known):
        raise Refusal(f"this is not a game file, which starts with “format = {FORMAT}” and a “name”.")
    refuse_unknown(table, known)
    if table.get("format") != FORMAT:
        raise Refusal(f"the first line should be “format = {FORMAT}”.")
    game = built({key: value for key, value in table.items() if key not in _FILE_KEYS}, Game, "")
    game = check(game)  # Before any joining, so that places are counted as in the file.
    if "based_on" in table:
        game = check(based_on(_base(built(table["based_on"], str, "based_on")), game, table))
    game = with_struck(game, built(table.get("strike", []), tuple[str, ...], "strike"))
    dropped = built(table.get("dropped_stats", []), tuple[str, ...], "dropped_stats")
    return check(_with_rolls_keyed(game, dropped)) if "moves" in table else game


def _base(name: str) -> Game:
    files = shipped_files()
    key = fold(name).replace(" ", "-")
    if key not in files:
        raise Refusal(f"“based_on” should be a game that comes with the app. {hint(name, list(files))}")
    return read_game(files[key])


def _with_rolls_keyed(game: Game, dropped: tuple[str, ...]) -> Game:
    """A file may say what a move rolls by name. Keys come first, so that an export reads back as it was."""
    keys = {ROLLS_HARM, ROLLS_RELATIONSHIP, *dropped, *(stat.key for stat in game.stats)}
    names = {ROLLS_HARM: ROLLS_HARM, ROLLS_RELATIONSHIP: ROLLS_RELATIONSHIP}
    names |= {game.relationship.name: ROLLS_RELATIONSHIP, **{stat.name: stat.key for stat in game.stats}}
    folded = {fold(name): key for name, key in names.items()}
    moves = []
    for number, move in enumerate(game.moves, 1):
        key = move.roll if move.roll in keys else folded.get(fold(move.roll))
        if key is None:
            advice = hint(move.roll, [name for name in names if name])
            raise Refusal(f"{quoted(move.roll)} in “moves[{number}].roll” is not a stat. {advice}")
        moves.append(replace(move, roll=key))
    return replace(game, moves=tuple(moves))
