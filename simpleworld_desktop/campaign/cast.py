"""NPCs."""

from msgspec import Struct

from simpleworld_desktop.campaign import cover, journal, naming
from simpleworld_desktop.campaign.core import Campaign, operation, rows_view, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.harm import MOST_SEGMENTS
from simpleworld_desktop.store.models import Npc


class NpcView(Struct, frozen=True):
    id: int
    name: str
    description: str
    notes: str
    harm: int
    capacity: int
    in_scene: bool
    revealed: bool

    @property
    def out(self) -> bool:
        return self.harm >= self.capacity


by_id = rows_view(Npc, NpcView)


@view(Npc)
def npcs(campaign: Campaign) -> tuple[NpcView, ...]:
    """In the order they were made."""
    return tuple(npc for _, npc in sorted(by_id(campaign).items()))


def npc(campaign: Campaign, npc_id: int) -> NpcView:
    if npc_id not in by_id(campaign):
        raise Refusal("That NPC is no longer in the campaign.")
    return by_id(campaign)[npc_id]


@operation("new NPC")
def add(campaign: Campaign, name: str, description: str = "", in_scene: bool = True) -> int:
    name = naming.new_name(name, "an NPC", by_id(campaign).values())
    capacity = cover.game(campaign).house_rules.harm.npc_capacity
    row = Npc.create(name=name, description=text.line(description), capacity=capacity, in_scene=in_scene)
    journal.write(campaign, "npc", f"New NPC: {name}", f"A new face: {text.NAME_SLOT}", npc_id=row.id)
    return row.id


def add_from_line(campaign: Campaign, line: str) -> int:
    """From "Tum: gate guard"."""
    name, _, description = line.partition(":")
    return add(campaign, name, description)


@operation("rename NPC")
def rename(campaign: Campaign, npc_id: int, name: str) -> None:
    before = npc(campaign, npc_id).name
    name = naming.new_name(name, "an NPC", by_id(campaign).values(), npc_id)
    if name != before:
        Npc.change(npc_id, name=name)
        journal.write(campaign, "npc", f"{before} is now called {name}", npc_id=npc_id)


@operation("edit NPC")
def set_description(campaign: Campaign, npc_id: int, description: str) -> None:
    Npc.change(npc_id, description=text.line(description))


@operation("edit notes")
def set_notes(campaign: Campaign, npc_id: int, notes: str) -> None:
    Npc.change(npc_id, notes=text.note(notes))


@operation("NPC toughness")
def set_capacity(campaign: Campaign, npc_id: int, capacity: int) -> None:
    if not 1 <= capacity <= MOST_SEGMENTS:
        raise Refusal(f"An NPC can take from 1 to {MOST_SEGMENTS} harm.")
    before = npc(campaign, npc_id)
    if capacity != before.capacity:
        Npc.change(npc_id, capacity=capacity, harm=min(before.harm, capacity))
        journal.write(campaign, "npc", f"{before.name} can take {capacity} harm", npc_id=npc_id)


@operation("NPC in the scene")
def set_in_scene(campaign: Campaign, npc_id: int, in_scene: bool) -> None:
    before = npc(campaign, npc_id)
    if in_scene != before.in_scene:
        Npc.change(npc_id, in_scene=in_scene)
        what = "enters the scene" if in_scene else "leaves the scene"
        journal.write(campaign, "npc", f"{before.name} {what}", f"{text.NAME_SLOT} {what}", npc_id=npc_id)


@operation("reveal")
def set_revealed(campaign: Campaign, npc_id: int, revealed: bool) -> None:
    before = npc(campaign, npc_id)
    if revealed == before.revealed:
        return
    Npc.change(npc_id, revealed=revealed)
    if revealed:
        journal.write(
            campaign, "reveal", f"{before.name} is revealed", f"A new face: {text.NAME_SLOT}", npc_id=npc_id
        )
    else:
        journal.write(campaign, "npc", f"{before.name} is secret again", npc_id=npc_id)


@operation("delete NPC")
def delete(campaign: Campaign, npc_id: int) -> None:
    journal.write(campaign, "npc", f"{npc(campaign, npc_id).name} is deleted", npc_id=npc_id)
    Npc.discard(npc_id)
