"""Making PCs and changing their sheets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from simpleworld_desktop.campaign import cover, journal, naming, party, positions
from simpleworld_desktop.campaign.core import Campaign, operation, query, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import characters, relationships, text
from simpleworld_desktop.rules.game import Seed
from simpleworld_desktop.store.models import Character, Line, PlayerMove, Session, Specialty

Detail = Literal["player", "pronouns", "concept", "sheet_field", "fate"]
NUMBER_LIMIT = 99
UNNAMED = "New PC"


def log(campaign: Campaign, character_id: int, kind: journal.Kind, what: str, **columns: Any) -> None:
    """A line about a PC's own sheet, which players may see. `what` follows the name directly."""
    name = party.sheet(campaign, character_id).name
    journal.write(campaign, kind, f"{name}{what}", True, character_id=character_id, **columns)


def within_limit(number: int) -> int:
    if abs(number) > NUMBER_LIMIT:
        raise Refusal(f"Numbers on a sheet go up to {NUMBER_LIMIT}.")
    return number


@operation("new PC")
def add(campaign: Campaign, name: str, stats: Sequence[int] = ()) -> int:
    name = naming.new_name(name, "a PC", party.everyone(campaign))
    in_game = cover.game(campaign).stats
    if stats and len(stats) != len(in_game):
        names = ", ".join(stat.name for stat in in_game)
        raise Refusal(f"This game has {len(in_game)} stats ({names}), but {len(stats)} were given.")
    values = {stat.key: within_limit(value) for stat, value in zip(in_game, stats, strict=False)}
    position = positions.at_end([row.position for row in Character.select(Character.position)])
    row = Character.create(name=name, stats=values, position=position)
    log(campaign, row.id, "sheet", " joins the party")
    campaign.warn(characters.array_warning(stats) if stats else "")
    return row.id


def add_unnamed(campaign: Campaign) -> int:
    return add(campaign, naming.free_name(UNNAMED, party.everyone(campaign)))


@operation("new PC")
def add_replacement(campaign: Campaign, archived_id: int) -> int:
    """A fresh sheet for the same player, in the same seat."""
    made = add_unnamed(campaign)
    set_detail(campaign, made, "player", party.sheet(campaign, archived_id).player)
    seat(campaign, made, archived_id)
    return made


@operation("rename PC")
def rename(campaign: Campaign, character_id: int, name: str) -> None:
    name = naming.new_name(name, "a PC", party.everyone(campaign), character_id)
    if name != party.sheet(campaign, character_id).name:
        log(campaign, character_id, "sheet", f" is now called {name}")
        Character.change(character_id, name=name)


@operation("edit sheet")
def set_detail(campaign: Campaign, character_id: int, detail: Detail, words: str) -> None:
    Character.change(character_id, **{detail: text.line(words)})


@operation("edit notes")
def set_notes(campaign: Campaign, character_id: int, notes: str) -> None:
    Character.change(character_id, notes=text.note(notes))


@operation("choose seed")
def choose_seed(campaign: Campaign, character_id: int, seed: Seed) -> None:
    """One of the game's, or a write-in. The last seed's specialties go, unless a move refers to them."""
    before, title = party.sheet(campaign, character_id), text.name(seed.title)
    for other in party.living(campaign):
        if title and other.seed == title and other.id != character_id:
            campaign.warn(f"{other.name} already has the seed {title}.")
    concept = title if before.concept in ("", before.seed) else before.concept
    Character.change(character_id, seed=title, concept=concept)
    referred_to = {move.specialty_id for move in before.moves}
    kept = {each.text for each in before.specialties if each.id in referred_to}
    for specialty in before.specialties:
        if specialty.id not in referred_to:
            Specialty.discard(specialty.id)
    for words in seed.specialties:
        if words and words not in kept:
            add_specialty(campaign, character_id, words)


def write_in_seed(campaign: Campaign, character_id: int, line: str) -> None:
    """From "Smuggler: hiding things, haggling, night roads"."""
    title, _, specialties = line.partition(":")
    choose_seed(campaign, character_id, Seed(title, tuple(map(str.strip, specialties.split(",")))))


@operation("new specialty")
def add_specialty(campaign: Campaign, character_id: int, words: str) -> int:
    party.sheet(campaign, character_id)
    return Specialty.create(character_id=character_id, text=text.name(words)).id


@operation("edit specialty")
def set_specialty(campaign: Campaign, specialty_id: int, words: str) -> None:
    """An emptied specialty goes, unless a move refers to it."""
    words = text.name(words)
    if words or PlayerMove.select().where(PlayerMove.specialty_id == specialty_id).exists():
        Specialty.change(specialty_id, text=words)
    else:
        Specialty.discard(specialty_id)


@operation("change stat")
def set_stat(campaign: Campaign, character_id: int, key: str, value: int) -> None:
    """By hand, so any value goes through. It is the value as shown, with its moves' bonuses."""
    stat = party.sheet(campaign, character_id).stat(key)
    if within_limit(value) == stat.value:
        return
    base = value - stat.raised if value <= characters.HIGHEST else value
    Character.change(character_id, stats=Character.fetch(character_id).stats | {key: base})
    what = f"'s {stat.name} is {text.signed(value)} (was {text.signed(stat.value)})"
    log(campaign, character_id, "sheet", what, facts={"from": stat.value, "to": value})
    campaign.warn(characters.range_warning(stat.name, value))


@operation("assign stats")
def assign_stats(campaign: Campaign, character_id: int, values: Mapping[str, int]) -> None:
    """The starting values, to which "+1 to a stat" moves then add."""
    before = Character.fetch(character_id).stats
    stats = before | {key: within_limit(value) for key, value in values.items()}
    if stats != before:
        Character.change(character_id, stats=stats)
        now = party.sheet(campaign, character_id).stats
        log(
            campaign,
            character_id,
            "sheet",
            " has " + ", ".join(f"{s.name} {text.signed(s.value)}" for s in now),
        )


def array_picks(stat_count: int) -> tuple[int, ...]:
    """The values of the starting array that a player places. The stats left over share one value."""
    if stat_count > 5:
        return (2, 1, 1, -1)
    return (2, 0, -1) if stat_count > 3 else characters.starting_array(stat_count)[:-1] or (2,)


def assign_picks(campaign: Campaign, character_id: int, keys: Sequence[str]) -> None:
    """`keys` are the stats picked, in the order of `array_picks`."""
    stats = cover.game(campaign).stats
    picked = dict(zip(keys, array_picks(len(stats)), strict=True))
    rest = Counter(characters.starting_array(len(stats))) - Counter(picked.values())
    assign_stats(campaign, character_id, {s.key: picked.get(s.key, next(iter(rest), 0)) for s in stats})


@query
def starting_values(campaign: Campaign, character_id: int) -> tuple[int, ...]:
    """The stats before any move adds to them; empty until one is assigned."""
    stored, stats = Character.fetch(character_id).stats, cover.game(campaign).stats
    return tuple(stored.get(stat.key, 0) for stat in stats) if stored else ()


@operation("highlight")
def set_highlights(campaign: Campaign, character_id: int, by_player: str, by_mc: str) -> None:
    """Stat keys; either may be empty."""
    before = party.sheet(campaign, character_id)
    names = [before.stat(key).name for key in (by_player, by_mc) if key]
    if by_player and by_player == by_mc:
        raise Refusal("Highlight two different stats.")
    if (by_player, by_mc) != (before.player_highlight, before.mc_highlight):
        Character.change(character_id, player_highlight=by_player, mc_highlight=by_mc)
        log(campaign, character_id, "sheet", f" has {text.listed(names) or 'nothing'} highlighted")


def pick_highlight(campaign: Campaign, character_id: int, key: str, by_mc: bool) -> None:
    """One of the two. Picking the stat that the other holds swaps them."""
    sheet = party.sheet(campaign, character_id)
    in_game = {stat.key for stat in sheet.stats}
    picks = [each if each in in_game else "" for each in (sheet.player_highlight, sheet.mc_highlight)]
    if key and key == picks[not by_mc]:
        picks.reverse()
    picks[by_mc] = key
    set_highlights(campaign, character_id, picks[0], picks[1])


def highlight_pickers(campaign: Campaign, character_id: int, session: int) -> tuple[party.Sheet, ...]:
    """Whose player picks this PC's first highlight for that session; several on a tie."""
    here = {each.id: each for each in party.present(campaign)}
    if character_id not in here:
        return ()
    scores = {each.id: each.score(here[character_id].who) for each in here.values()}
    pickers = relationships.highlight_pickers(character_id, list(here), scores, first_session=session <= 1)
    return tuple(here[picker] for picker in pickers)


def add_xp(campaign: Campaign, character_id: int, points: int) -> None:
    """Within an operation that writes its own line about it."""
    before = party.sheet(campaign, character_id)
    xp, advances = characters.marked_xp(before.xp, before.advances_due, points)
    Character.change(character_id, xp=xp, advances_due=advances)
    if advances > before.advances_due:
        log(campaign, character_id, "xp", " has earned a new move")
    elif advances < before.advances_due:
        log(campaign, character_id, "xp", " has not earned that new move after all")


@operation("XP")
def mark_xp(campaign: Campaign, character_id: int, points: int = 1, reason: str = "") -> None:
    before = party.sheet(campaign, character_id)
    held = before.advances_due * characters.XP_TRACK + before.xp
    if within_limit(points) < -held:
        campaign.warn(f"{before.name}'s XP stops at 0.")
        points = -held
    if points:
        what = f" marks {points} XP" if points > 0 else f" rubs out {-points} XP"
        log(campaign, character_id, "xp", what + (f" for {reason}" if reason else ""), facts={"xp": points})
        add_xp(campaign, character_id, points)


@operation("advances")
def set_advances_due(campaign: Campaign, character_id: int, advances: int) -> None:
    advances = max(0, within_limit(advances))
    if advances != party.sheet(campaign, character_id).advances_due:
        Character.change(character_id, advances_due=advances)
        log(campaign, character_id, "xp", f" has {text.counted(advances, 'advance')} due")


@operation("change seats")
def seat(campaign: Campaign, character_id: int, before: int | None) -> None:
    """Seats run clockwise round the table."""
    others = Character.select().where(Character.id != character_id).order_by(Character.position, Character.id)
    for row_id, position in positions.placed(
        [(r.id, r.position) for r in others], [character_id], before
    ).items():
        Character.change(row_id, position=position)


def shift_seat(campaign: Campaign, character_id: int, by: int) -> None:
    """Among the living, and no further than either end."""
    seats = [each.id for each in party.living(campaign)]
    place = max(0, seats.index(character_id) + by)
    seats.remove(character_id)
    seat(campaign, character_id, seats[place] if place < len(seats) else None)


@operation("absence")
def set_absent(campaign: Campaign, character_id: int, absent: bool) -> None:
    if absent != party.sheet(campaign, character_id).absent:
        Character.change(character_id, absent=absent)
        log(campaign, character_id, "sheet", " is absent" if absent else " is back")


@operation("take out")
def take_out(campaign: Campaign, character_id: int, fate: str = "") -> None:
    """Archives the PC, which frees the seed."""
    if not party.sheet(campaign, character_id).archived:
        Character.change(character_id, archived=True, fate=text.line(fate), blow=0)
        log(
            campaign, character_id, "fate", " is taken out of the action", words=text.line(fate), starred=True
        )


@operation("edit fate")
def set_fate(campaign: Campaign, character_id: int, fate: str) -> None:
    """The journal's line follows for as long as its session is the latest, and so does that recap."""
    set_detail(campaign, character_id, "fate", fate)
    if not party.sheet(campaign, character_id).archived:
        return  # A draft, which players do not hear of.
    lines = Line.select(Line.id).where(Line.session == journal.current_session(campaign), Line.kind == "fate")
    if line_id := lines.where(Line.character_id == character_id).order_by(Line.id.desc()).limit(1).scalar():
        journal.set_words(campaign, line_id, text.line(fate))


@operation("bring back")
def bring_back(campaign: Campaign, character_id: int) -> None:
    if party.sheet(campaign, character_id).archived:
        Character.change(character_id, archived=False, fate="")
        log(campaign, character_id, "sheet", " returns to play")


@view(Session)
def _veterans(campaign: Campaign) -> frozenset[int]:
    # Two, since the last may be running.
    sessions = Session.select(Session.closing_sheets).order_by(Session.number.desc()).limit(2)
    return frozenset(record.id for row in sessions for record in row.closing_sheets)


def has_played(campaign: Campaign, character_id: int) -> bool:
    """Whether a finished session holds this PC's sheet."""
    return character_id in _veterans(campaign)


@operation("remove PC")
def remove(campaign: Campaign, character_id: int) -> None:
    """For a PC made by mistake."""
    name = party.sheet(campaign, character_id).name
    if has_played(campaign, character_id):
        raise Refusal(f"{name} is part of the story; take them out instead, which keeps the sheet.")
    journal.write(campaign, "sheet", f"{name} is removed")
    Character.discard(character_id)
