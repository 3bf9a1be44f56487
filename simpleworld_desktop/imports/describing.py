"""A draft in a few words, the same for the preview and the command line."""

from simpleworld_desktop.imports.drafts import KIND_NAMES, LIST_NAMES, Draft, GameList, Item, WholeGame
from simpleworld_desktop.imports.game_changes import wording
from simpleworld_desktop.rules.game import Entry, Seed, Stat
from simpleworld_desktop.rules.text import counted

_AIMS = {"danger": "Ambition", "picture": "Principle", "npc": "Description"}


def kind_of(draft: Draft) -> str:
    if isinstance(draft, WholeGame):
        return "Game"
    return LIST_NAMES[draft.field] if isinstance(draft, GameList) else KIND_NAMES[draft.kind]


def name_of(draft: Draft) -> str:
    if isinstance(draft, WholeGame):
        return draft.game.name
    if isinstance(draft, GameList):
        return (", " if draft.field in ("stats", "seeds") else " · ").join(map(wording, draft.entries))
    return draft.name


def gist_of(draft: Draft) -> str:
    if isinstance(draft, WholeGame):
        return ", ".join(stat.name for stat in draft.game.stats)
    if isinstance(draft, GameList):
        return f"A list of {len(draft.entries)}"
    if draft.kind in ("unread", "note"):
        return " ".join(draft.text[len(draft.name) :][:2000].split())
    lines = counted(len(draft.lines), "move" if draft.kind == "danger" else "line")
    lines += " of Dark Future" * (draft.kind == "picture")
    folder = f"in {draft.folder}" * bool(draft.folder and draft.kind == "danger")
    return " · ".join(
        filter(None, [draft.aim, lines * bool(draft.lines), "notes" * any(draft.notes), folder])
    )


def whole_of(draft: Draft) -> str:
    """All that it holds, on several lines."""
    if isinstance(draft, WholeGame):
        game = draft.game
        lists = [GameList(field, list(getattr(game, field))) for field in LIST_NAMES]
        moves = [f"Named moves\n{', '.join(move.name for move in game.moves)}"] * bool(game.moves)
        parts = [f"{kind_of(each)}\n{whole_of(each)}" for each in lists if each.entries]
        return "\n\n".join(filter(None, [game.name, game.premise, *parts, *moves]))
    if isinstance(draft, GameList):
        return "\n".join(f"› {_entry(entry)}" for entry in draft.entries if wording(entry))
    return draft.text if draft.kind not in _AIMS else _item(draft)


def _entry(entry: Stat | Entry | Seed) -> str:
    if isinstance(entry, Seed):
        more = ", ".join(entry.specialties)
    else:
        more = entry.tendency if isinstance(entry, Stat) else entry.help
    return ": ".join(filter(None, [wording(entry), more]))


def _item(item: Item) -> str:
    marks = ("☐", "☑") if item.kind == "picture" else "››"
    parts = [
        item.name,
        item.aim and f"{_AIMS[item.kind]}: {item.aim}",
        "\n".join(f"{marks[line.happened]} {line.text}" for line in item.lines),
        ", ".join(sorted(item.status)).capitalize(),
        "\n".join(item.notes).strip(),
    ]
    return "\n\n".join(filter(None, parts))
