"""What a reading would do to a campaign. The preview shows this plan, and the import carries it out."""

import itertools
from collections import Counter
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from simpleworld_desktop.campaign import bulk, cast, cover, dangers, journal, party, pictures
from simpleworld_desktop.campaign.core import Campaign, operation
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.games.checking import check
from simpleworld_desktop.imports import game_changes, merging
from simpleworld_desktop.imports.drafts import GameList, Item, Kind, Reading, WholeGame, name_key
from simpleworld_desktop.rules import tailoring, text

State = Literal["new", "adds", "same", "left"]

_FIELD_NAMES = {
    "ambition": "its Ambition",
    "principle": "its Principle",
    "description": "a description",
    "moves": "moves",
    "dark_future": "Dark Future",
    "notes": "notes",
    "picture_id": "its folder",
    "npc_id": "its NPC",
}
_NOUNS: dict[Kind, str] = {
    "picture": "Bigger Picture",
    "danger": "Danger",
    "npc": "NPC",
    "note": "journal note",
}


class Verdict(Struct, frozen=True):
    state: State
    words: str


class Plan:
    """`verdicts` has one for each draft of the reading."""

    def __init__(self, campaign: Campaign, reading: Reading) -> None:
        self._campaign = campaign
        self._before = self.game = cover.game(campaign)
        self._ids = itertools.count(-1, -1)
        self._known: dict[Kind, dict[str, Any]] = {
            "picture": {name_key(each.name): each for each in pictures.pictures(campaign)},
            "npc": {name_key(each.name): each for each in cast.npcs(campaign)},
            "danger": {name_key(each.name): each for each in dangers.cards(campaign)},
        }
        self.changed: dict[Kind, dict[int, Any]] = {kind: {} for kind in self._known}
        self.notes: dict[str, None] = {}
        drafts = reading.drafts
        # Cards go last, since they refer to folders and NPCs.
        order = sorted(range(len(drafts)), key=lambda at: getattr(drafts[at], "kind", "") == "danger")
        verdicts = {at: self._verdict(drafts[at]) for at in order}
        self.verdicts = [verdicts[at] for at in range(len(drafts))]

    @property
    def stat_changes(self) -> list[str]:
        stored, sheets = bulk.stored_stats(self._campaign), party.living(self._campaign)
        told = (game_changes.stat_changes(self._before, self.game, each, stored[each.id]) for each in sheets)
        return list(filter(None, told))

    @property
    def warnings(self) -> list[str]:
        """That the game would have and has not now."""
        before = tailoring.warnings(self._before)
        after = tailoring.warnings(self.game)
        return [each for field in after for each in after[field] if each not in before.get(field, ())]

    @property
    def summary(self) -> str:
        """Such as "2 Dangers and changes to the game"; empty if nothing would change."""
        made = Counter(kind for kind, views in self.changed.items() for row_id in views if row_id < 0)
        added_to = sum(map(len, self.changed.values())) - made.total()
        made["note"] = len(self.notes)
        parts = [text.counted(made[kind], noun) for kind, noun in _NOUNS.items() if made[kind]]
        parts += [f"more for {added_to} already here"] * bool(added_to)
        return text.listed(parts + ["changes to the game"] * (self.game != self._before))

    def _verdict(self, draft: Item | GameList | WholeGame) -> Verdict:
        if isinstance(draft, Item) and draft.kind == "unread":
            return Verdict("left", "Left out")
        if not draft.taken:
            return Verdict("left", "Unticked")
        try:
            if isinstance(draft, Item):
                return self._take_note(draft) if draft.kind == "note" else self._take_item(draft)
            return self._take_game(draft)
        except Refusal as error:
            return Verdict("left", f"Left out. {error}")

    def _take_game(self, draft: GameList | WholeGame) -> Verdict:
        before = self.game
        if isinstance(draft, WholeGame):
            game, how = (
                game_changes.keyed_like(before, draft.game),
                f"Replaces the game {before.name}".strip(),
            )
        else:
            game, count = game_changes.with_list(before, draft), game_changes.own_length(before, draft)
            replacing = game_changes.replaces(before, draft) and count
            how = f"In place of the game's {count}" if replacing else "Added to the game"
        check(game)  # Its result is not kept: new stats get their keys from the campaign.
        self.game = game
        return Verdict("same", "Already in the game") if game == before else Verdict("new", how)

    def _take_note(self, item: Item) -> Verdict:
        words = text.note(item.text)
        if words in self.notes or bulk.has_note(self._campaign, words):
            return Verdict("same", "Already in the journal")
        self.notes[words] = None
        return Verdict("new", "New")

    def _take_item(self, item: Item) -> Verdict:
        name = text.name(item.name)
        if not name:
            raise Refusal("It has no name.")
        known = self._known[item.kind]
        before = known.get(name_key(name))
        after = self._merged(before, name, item)
        if after == before:
            return Verdict("same", "Already here" if before.id > 0 else "Named twice")
        known[name_key(name)] = self.changed[item.kind][after.id] = after
        if before is None:
            unfiled = item.kind == "danger" and item.folder and not after.picture_id
            return Verdict("new", "New, as a loose card" if unfiled else "New")
        gains = [
            word
            for field, word in _FIELD_NAMES.items()
            if getattr(before, field, 0) != getattr(after, field, 0)
        ]
        return Verdict(
            "adds", f"{'Already here' if before.id > 0 else 'Named twice'}; adds {text.listed(gains)}"
        )

    def _merged(self, known: Any, name: str, item: Item) -> Any:
        if item.kind == "picture":
            return merging.onto_folder(known or merging.new_folder(next(self._ids), name, item), item)
        if item.kind == "npc":
            capacity = self._before.house_rules.harm.npc_capacity
            return merging.onto_npc(known or merging.new_npc(next(self._ids), name, item, capacity), item)
        card: DangerView = known or merging.new_card(next(self._ids), name, item)
        folder, npc = (
            self._known["picture"].get(name_key(item.folder)),
            self._known["npc"].get(name_key(item.npc)),
        )
        if item.npc and npc is None:
            item = replace(item, notes=[*item.notes, f"NPC: {item.npc}"])
        links = {
            "picture_id": card.picture_id or (folder and folder.id),
            "npc_id": card.npc_id or (npc and npc.id),
        }
        return replace(merging.onto_card(card, item), **links)


@operation("import")
def bring_in(campaign: Campaign, reading: Reading) -> str:
    """Returns the plan's summary."""
    plan = Plan(campaign, reading)
    summary = plan.summary
    if summary:
        journal.write(campaign, "import", f"Imported {summary}", words=reading.source)
        folders, cards, npcs = (list(plan.changed[kind].values()) for kind in ("picture", "danger", "npc"))
        bulk.put(campaign, folders, cards, npcs)
        bulk.add_notes(campaign, plan.notes)
        cover.change_game(campaign, plan.game)
    return summary
