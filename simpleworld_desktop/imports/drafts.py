"""What a source holds, before any of it is in a campaign. The MC may change a draft in the preview."""

import functools
from typing import Literal

from msgspec import Struct

from simpleworld_desktop.campaign.naming import same_name_key
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.game import Entry, Game, Seed, Stat
from simpleworld_desktop.rules.records import Doom

MOST_ITEMS = 5000

Kind = Literal["danger", "picture", "npc", "note", "unread"]
ListField = Literal["stats", "agendas", "principles", "mc_moves", "seeds"]

KIND_NAMES: dict[Kind, str] = {
    "danger": "Danger",
    "picture": "Bigger Picture",
    "npc": "NPC",
    "note": "Journal note",
    "unread": "Not understood",
}
LIST_NAMES: dict[ListField, str] = {
    "stats": "Stats",
    "agendas": "Agendas",
    "principles": "Principles",
    "mc_moves": "MC moves",
    "seeds": "Seeds",
}


class Item(Struct):
    """One shape serves every kind, so that an item can be reclassed without losing a word."""

    kind: Kind
    name: str
    where: str = ""  # Such as "line 12".
    aim: str = ""  # An Ambition, a Principle or a description.
    lines: list[Doom] = []  # Moves, or a Dark Future.
    notes: list[str] = []
    folder: str = ""
    npc: str = ""
    status: set[str] = set()  # Of afoot, revealed, resolved and involved.
    clock: tuple[int, int] = (0, 0)  # Filled and segments: a countdown, or an NPC's harm.
    taken: bool = True

    @property
    def text(self) -> str:
        return "\n".join(
            filter(None, [self.name, self.aim, *(line.text for line in self.lines), *self.notes])
        )


class GameList(Struct):
    field: ListField
    entries: list[Stat | Entry | Seed]
    replaces: bool | None = None  # None: by its length beside the game's.
    taken: bool = True


class WholeGame(Struct):
    game: Game
    taken: bool = True


Draft = Item | GameList | WholeGame


@functools.lru_cache(maxsize=8192)  # Merging compares a card's lines again for each row that names it.
def name_key(name: str) -> str:
    """The same for a name however an editor has spaced it or curled its quotes."""
    return " ".join(same_name_key(name).replace("’", "'").split())


class Reading:
    """All that was read from one source."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.drafts: list[Draft] = []
        self.remarks: list[str] = []  # Guesses made, and parts passed over.
        self._understood = self._unread = 0
        self._folders: set[str] = set()
        self._lists: dict[ListField, GameList] = {}

    @property
    def understood(self) -> bool:
        return self._understood > 0

    def add(self, item: Item) -> None:
        self._count(understood=item.kind != "unread")
        if item.kind == "picture":
            self._folders.add(name_key(item.name))
        self.drafts.append(item)

    def leave(self, where: str, *lines: str) -> None:
        """Words that were not understood. They are shown, and the MC can still make something of them."""
        first, _, rest = "\n".join(lines).strip().partition("\n")
        if first:
            self.add(Item("unread", first, where, notes=[rest] if rest else [], taken=False))

    def add_entry(self, field: ListField, entry: Stat | Entry | Seed) -> None:
        self._count(understood=True)
        if field not in self._lists:
            self._lists[field] = GameList(field, [])
            self.drafts.append(self._lists[field])
        self._lists[field].entries.append(entry)

    def add_whole(self, draft: GameList | WholeGame) -> None:
        self._count(understood=True)
        self.drafts.append(draft)

    def add_named_folders(self) -> None:
        """A folder that is only named by its cards gets a draft of its own, before the first of them."""
        drafts, self.drafts = self.drafts, []
        for draft in drafts:
            if isinstance(draft, Item) and draft.folder and name_key(draft.folder) not in self._folders:
                self._folders.add(name_key(draft.folder))
                self.drafts.append(Item("picture", draft.folder, draft.where))
            self.drafts.append(draft)

    def _count(self, understood: bool) -> None:
        self._understood += understood
        self._unread += not understood
        if max(self._understood, self._unread) > MOST_ITEMS:
            raise Refusal(f"it holds more than {MOST_ITEMS:,} items. Split it, and import each part.")
