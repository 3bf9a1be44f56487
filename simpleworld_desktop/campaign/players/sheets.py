"""The PCs' sheets and the game's rules, as players know them."""

from collections.abc import Sequence

from msgspec import Struct

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.players import names
from simpleworld_desktop.rules import reference
from simpleworld_desktop.rules.game import ClockFace, Seed, Stat
from simpleworld_desktop.rules.records import SheetRecord, Who
from simpleworld_desktop.store.models import Npc


class PlayerStat(Struct, frozen=True):
    key: str
    name: str
    value: int
    highlighted: bool


class PlayerMove(Struct, frozen=True):
    id: int
    label: str
    wording: str


class PlayerBond(Struct, frozen=True):
    toward: Who
    name: str
    score: int


class PlayerSheet(Struct, frozen=True):
    id: int
    name: str
    player: str = ""
    pronouns: str = ""
    concept: str = ""
    stats: tuple[PlayerStat, ...] = ()
    harm: int = 0
    unstable: bool = False
    xp: int = 0
    advances_due: int = 0
    moves: tuple[PlayerMove, ...] = ()
    bonds: tuple[PlayerBond, ...] = ()  # Toward PCs and revealed NPCs.
    pools: tuple[tuple[str, int], ...] = ()
    forwards: tuple[str, ...] = ()
    absent: bool = False
    archived: bool = False
    fate: str = ""
    # Sessions keep no record of these, so only a sheet as it stands now has them.
    seed: str = ""
    sheet_field: str = ""
    specialties: tuple[str, ...] = ()
    taken_away: tuple[int, ...] = ()  # The moves whose Things are gone.


class Rules(Struct, frozen=True):
    """The players' side of the game: no Agendas, Principles or MC moves."""

    name: str
    stats: tuple[Stat, ...]
    seeds: tuple[Seed, ...]
    relationship: str
    sheet_field: str
    clock_face: ClockFace
    has_unstable: bool
    basic_moves: tuple[reference.Topic, ...]
    bookkeeping: tuple[reference.Topic, ...]


def rules(campaign: Campaign) -> Rules:
    game = cover.game(campaign)
    return Rules(
        name=game.name,
        stats=game.stats,
        seeds=tuple(seed for seed in game.seeds if seed.title or any(seed.specialties)),
        relationship=game.relationship.name or "Relationships",
        sheet_field=game.relationship.sheet_field,
        clock_face=game.house_rules.clock_face,
        has_unstable=game.house_rules.harm.unstable_from > 0,
        basic_moves=reference.basic_moves(game),
        bookkeeping=reference.bookkeeping(game),
    )


def from_records(campaign: Campaign, records: Sequence[SheetRecord]) -> tuple[PlayerSheet, ...]:
    npc_ids = (who.id for record in records for who, _ in record.bonds if who.kind == "npc")
    known = {Who("pc", record.id): record.name for record in records}
    known |= {Who("npc", npc_id): name for npc_id, name in names.revealed(campaign, Npc, npc_ids).items()}
    return tuple(_sheet(record, known) for record in records)


def _sheet(record: SheetRecord, known: dict[Who, str]) -> PlayerSheet:
    return PlayerSheet(
        id=record.id,
        name=record.name,
        player=record.player,
        pronouns=record.pronouns,
        concept=record.concept,
        stats=tuple(
            PlayerStat(key, name, value, name in record.highlighted) for key, name, value in record.stats
        ),
        harm=record.harm,
        unstable=record.unstable,
        xp=record.xp,
        advances_due=record.advances_due,
        moves=tuple(PlayerMove(*move) for move in record.moves),
        bonds=tuple(PlayerBond(who, known[who], score) for who, score in record.bonds if who in known),
        pools=record.pools,
        forwards=record.forwards,
        absent=record.absent,
        archived=record.archived,
        fate=record.fate if record.archived else "",
    )
