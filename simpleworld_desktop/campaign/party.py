"""The PCs' sheets as views."""

from msgspec import Struct

from simpleworld_desktop.campaign import cast, cover
from simpleworld_desktop.campaign.core import Campaign, select_views, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import characters, harm, relationships
from simpleworld_desktop.rules.characters import Template
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.rules.records import SheetRecord, Who
from simpleworld_desktop.store.models import (
    Bond,
    Character,
    Cover,
    Forward,
    Npc,
    PlayerMove,
    Pool,
    Specialty,
    column_names,
)


class StatView(Struct, frozen=True):
    key: str
    name: str
    value: int
    highlighted: bool
    raised: int  # How many "+1 to a stat" moves name it.


class SpecialtyView(Struct, frozen=True):
    id: int
    character_id: int
    text: str


class MoveView(Struct, frozen=True):
    id: int
    character_id: int
    template: Template
    title: str
    text: str
    specialty_id: int | None
    stats: tuple[str, ...]
    taken_away: bool
    wording: str
    label: str  # The title, or something to call a move that has none.


class BondView(Struct, frozen=True):
    toward: Who
    name: str
    score: int
    known: str = ""


class PoolView(Struct, frozen=True):
    id: int
    character_id: int
    name: str
    function: str
    points: int
    pinned: bool
    options: tuple[str, ...]


class ForwardView(Struct, frozen=True):
    id: int
    character_id: int
    label: str
    amount: int
    for_scene: bool

    @property
    def text(self) -> str:
        return f"{self.amount:+d} {self.label or 'forward'}"


class Sheet(Struct, frozen=True):
    id: int
    name: str
    player: str
    pronouns: str
    concept: str
    seed: str
    sheet_field: str
    notes: str
    player_highlight: str
    mc_highlight: str
    harm: int
    blow: int
    xp: int
    advances_due: int
    absent: bool
    archived: bool
    fate: str
    unstable: bool
    stats: tuple[StatView, ...]
    specialties: tuple[SpecialtyView, ...]
    moves: tuple[MoveView, ...]
    bonds: tuple[BondView, ...]  # Toward each living PC in seat order, then NPCs with a score of their own.
    pools: tuple[PoolView, ...]
    forwards: tuple[ForwardView, ...]

    @property
    def who(self) -> Who:
        return Who("pc", self.id)

    @property
    def clock_full(self) -> bool:
        return self.harm >= harm.PC_SEGMENTS

    @property
    def may_add_specialty(self) -> bool:
        referred_to = (move.specialty_id for move in self.moves)
        return characters.may_add_specialty((specialty.id for specialty in self.specialties), referred_to)

    def stat(self, key: str) -> StatView:
        found = next((stat for stat in self.stats if stat.key == key), None)
        if found is None:
            raise Refusal("The game has no such stat.")
        return found

    def score(self, toward: Who) -> int:
        default = relationships.KNOWN if toward.kind == "pc" else relationships.NPC_SCORE
        return next((bond.score for bond in self.bonds if bond.toward == toward), default)


@view(Character)
def _characters(campaign: Campaign) -> list[Character]:
    columns = column_names(Character)
    rows = (Character(**dict(zip(columns, values, strict=True))) for values in Character.values(columns))
    return sorted(rows, key=lambda row: row.position)


@view(Specialty)
def _specialties(campaign: Campaign) -> list[SpecialtyView]:
    return select_views(campaign, Specialty, SpecialtyView)


@view(PlayerMove, Specialty, Cover)
def _moves(campaign: Campaign) -> list[MoveView]:
    specialties = {specialty.id: specialty.text for specialty in _specialties(campaign)}
    found = []
    for row in PlayerMove.select().order_by(PlayerMove.id):
        stats = [name for key in row.stats if (name := cover.game(campaign).stat_name(key))]
        specialty = specialties.get(row.specialty_id or 0, "")
        wording = characters.move_wording(row.template, specialty, row.text, stats)
        label = row.title or specialty or row.text or (f"+1 {stats[0]}" if stats else "A new move")
        blanks = (row.text, row.specialty_id, row.stats)
        found.append(
            MoveView(
                row.id, row.character_id, row.template, row.title, *blanks, row.taken_away, wording, label
            )
        )
    return found


@view(Bond)
def _bonds(campaign: Campaign) -> dict[int, dict[Who, tuple[int, str]]]:
    found: dict[int, dict[Who, tuple[int, str]]] = {}
    for row in Bond.select().order_by(Bond.id):
        toward = Who("pc", row.toward_pc_id) if row.toward_pc_id else Who("npc", row.toward_npc_id or 0)
        found.setdefault(row.character_id, {})[toward] = (row.score, row.known)
    return found


@view(Pool)
def _pools(campaign: Campaign) -> list[PoolView]:
    return select_views(campaign, Pool, PoolView)


@view(Forward)
def _forwards(campaign: Campaign) -> list[ForwardView]:
    return select_views(campaign, Forward, ForwardView)


def _stats(row: Character, game: Game, moves: tuple[MoveView, ...]) -> tuple[StatView, ...]:
    raised = [key for move in moves if move.template == "stat" for key in move.stats]
    return tuple(
        StatView(
            stat.key,
            stat.name,
            characters.changed_in_play(row.stats.get(stat.key, 0), raised.count(stat.key)),
            stat.key in (row.player_highlight, row.mc_highlight),
            raised.count(stat.key),
        )
        for stat in game.stats
    )


def _bond_views(campaign: Campaign, own_id: int) -> tuple[BondView, ...]:
    scores = _bonds(campaign).get(own_id, {})
    others = {
        Who("pc", row.id): row.name for row in _characters(campaign) if row.id != own_id and not row.archived
    }
    others |= {who: cast.npc(campaign, who.id).name for who in scores if who.kind == "npc"}
    return tuple(
        BondView(who, name, *scores.get(who, (relationships.KNOWN, ""))) for who, name in others.items()
    )


_COPIED = Sheet.__struct_fields__[: Sheet.__struct_fields__.index("unstable")]


@view(Character, Specialty, PlayerMove, Bond, Pool, Forward, Cover, Npc)
def everyone(campaign: Campaign) -> tuple[Sheet, ...]:
    """In seat order, archived PCs included."""
    game = cover.game(campaign)
    found = []
    for row in _characters(campaign):
        moves = tuple(move for move in _moves(campaign) if move.character_id == row.id)
        found.append(
            Sheet(
                **{field: getattr(row, field) for field in _COPIED},
                unstable=harm.is_unstable(row.harm, row.stabilised, game.house_rules.harm),
                stats=_stats(row, game, moves),
                specialties=tuple(each for each in _specialties(campaign) if each.character_id == row.id),
                moves=moves,
                bonds=_bond_views(campaign, row.id),
                pools=tuple(pool for pool in _pools(campaign) if pool.character_id == row.id),
                forwards=tuple(forward for forward in _forwards(campaign) if forward.character_id == row.id),
            )
        )
    return tuple(found)


def living(campaign: Campaign) -> tuple[Sheet, ...]:
    return tuple(each for each in everyone(campaign) if not each.archived)


def present(campaign: Campaign) -> tuple[Sheet, ...]:
    return tuple(each for each in living(campaign) if not each.absent)


def sheet(campaign: Campaign, character_id: int) -> Sheet:
    found = next((each for each in everyone(campaign) if each.id == character_id), None)
    if found is None:
        raise Refusal("That PC is no longer in the campaign.")
    return found


def name_of(campaign: Campaign, who: Who) -> str:
    return sheet(campaign, who.id).name if who.kind == "pc" else cast.npc(campaign, who.id).name


def records(campaign: Campaign) -> tuple[SheetRecord, ...]:
    """The sheets as they stand, in the form that sessions keep."""
    return tuple(
        SheetRecord(
            *(each.id, each.name, each.player, each.pronouns, each.concept),
            stats=tuple((stat.key, stat.name, stat.value) for stat in each.stats),
            highlighted=tuple(stat.name for stat in each.stats if stat.highlighted),
            harm=each.harm,
            unstable=each.unstable,
            xp=each.xp,
            advances_due=each.advances_due,
            moves=tuple((move.id, move.label, move.wording) for move in each.moves),
            bonds=tuple((bond.toward, bond.score) for bond in each.bonds),
            pools=tuple((pool.name, pool.points) for pool in each.pools),
            forwards=tuple(forward.label for forward in each.forwards),
            absent=each.absent,
            archived=each.archived,
            fate=each.fate,
        )
        for each in everyone(campaign)
    )
