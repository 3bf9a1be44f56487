"""The rules in short, worded for one game. The window and the paper kit both show these."""

from msgspec import Struct

from simpleworld_desktop.rules import characters, harm, relationships
from simpleworld_desktop.rules.dice import BAND_LABELS, BANDS
from simpleworld_desktop.rules.game import ROLLS_HARM, ROLLS_RELATIONSHIP, Band, Game, NamedMove, Option
from simpleworld_desktop.rules.text import counted, listed, signed


class Point(Struct, frozen=True):
    term: str  # A band, or a word or two. May be empty.
    text: str
    options: tuple[str, ...] = ()


class Topic(Struct, frozen=True):
    title: str
    lead: str = ""
    points: tuple[Point, ...] = ()


def basic_moves(game: Game) -> tuple[Topic, ...]:
    """The game's named moves, and the general ones for whatever those leave uncovered."""
    topics = [_named(game, move) for move in game.moves]
    bare = [stat.name for stat in game.stats if stat.name and not game.moves_rolling(stat.key)]
    if bare or not game.moves:
        topics.append(_taking_action(game, bare))
    if not game.moves_rolling(ROLLS_RELATIONSHIP):
        topics += _helping(game)
    return tuple(topics)


def bookkeeping(game: Game) -> tuple[Topic, ...]:
    notes = game.house_rules.notes
    own = (Topic("House rules", notes),) if notes else ()
    return (_harm(game), _healing(game), _XP, _AWARDS, _relationships(game), *own)


def running_the_game(game: Game) -> tuple[Topic, ...]:
    when = game.house_rules.miss or "Make one when a roll misses."
    hard = (
        Point("Follows", "It comes out of what has been said."),
        Point("Stays", "It cannot be taken back."),
        Point("Say", "Narrate all of it, outcome included, and hand the scene back."),
    )
    always = (_REGULAR, Topic("A hard MC move", when, hard), _WHEN_TO_ROLL, _FIRST_SESSION, _VETO, _BETWEEN)
    return always + (_AGAIN,) * bool(game.moves)


def miss_text(game: Game) -> str:
    return game.house_rules.miss or "The MC makes a hard move."


def rolled_name(game: Game, move: NamedMove) -> str:
    """Empty where the move's stat has been dropped."""
    others = {ROLLS_HARM: "the harm suffered", ROLLS_RELATIONSHIP: _relationship_name(game)}
    return others.get(move.roll) or game.stat_name(move.roll)


def option_text(option: Option) -> str:
    effects = option_effects(option)
    return f"{option.text} ({effects})" if effects else option.text


def option_effects(option: Option) -> str:
    effects = _harm_effects(option.harm_taken, option.harm_dealt)
    if option.opens:
        effects.append(f"pick {option.picks or 1} from {BAND_LABELS[option.opens]}")
    return ", ".join(effects)


def _harm_effects(taken: int, dealt: int) -> list[str]:
    amounts = ((taken, "taken"), (dealt, "dealt"))
    return [f"{abs(harm)} {'more' if harm > 0 else 'less'} harm {how}" for harm, how in amounts if harm]


def _named(game: Game, move: NamedMove) -> Topic:
    rolled = rolled_name(game, move)
    lead = f"{move.trigger} Roll {rolled}." if rolled else move.trigger
    points = (_band(game, move, band) for band in reversed(BANDS))
    said = tuple(point for point in points if point.text or point.options)
    return Topic(move.name or "Unnamed move", lead.strip(), said)


def _band(game: Game, move: NamedMove, band: Band) -> Point:
    outcome = move.outcome(band)
    # A roll of harm that comes up low is good news, not the MC's turn.
    plain_miss = band == "miss" and move.roll != ROLLS_HARM
    shared = f" from the {BAND_LABELS[outcome.options_from]} list" if outcome.options_from else ""
    effects = [
        *[f"pick {outcome.picks}{shared}"] * (outcome.picks > 0),
        *[f"{move.points_name or 'points'}: {outcome.points}{shared}"] * (outcome.points > 0),
        *[f"{signed(outcome.scene_bonus)} for the scene"] * (outcome.scene_bonus > 0),
        *_harm_effects(outcome.harm_taken, outcome.harm_dealt),
    ]
    words = outcome.text or miss_text(game) * plain_miss
    options = () if shared else tuple(option_text(option) for option in outcome.options if option.text)
    gives = "; ".join(effects)
    text = f"{words} ({gives[0].upper()}{gives[1:]}.)".strip() if gives else words
    return Point(BAND_LABELS[band], text, options)


def _bands(full: str, partial: str, miss: str) -> tuple[Point, ...]:
    texts = zip(reversed(BANDS), (full, partial, miss), strict=True)
    return tuple(Point(BAND_LABELS[band], text) for band, text in texts)


def _taking_action(game: Game, stats: list[str]) -> Topic:
    return Topic(
        "Taking Action",
        f"You try something risky or opposed. Roll {listed(stats, 'or') or 'a stat'}, as the MC says.",
        _bands(
            "It works. The MC may add resource points, a forward, or harm to a foe.",
            "The MC names a cost or a hard bargain. Take it, and it works as on 10+.",
            miss_text(game),
        ),
    )


def _helping(game: Game) -> list[Topic]:
    rule, name = game.house_rules.help, _relationship_name(game)
    partial = {
        "cost": "The same, at a cost that the MC names and you may refuse.",
        "exposure": "The same, but you lay yourself open to danger or a price.",
    }[rule.partial]
    effect = f"Their roll gets {signed(rule.bonus)} for help, or {signed(-rule.penalty)} for hindrance."
    lead = f"Roll your {name} score toward them."
    return [
        Topic(f"Helping or hindering {who}", lead, _bands(full, partial, miss_text(game)))
        for who, full in (("a PC", effect), ("an NPC", "You decide whether they succeed."))
    ]


def _relationship_name(game: Game) -> str:
    return game.relationship.name or "relationship"


def _harm(game: Game) -> Topic:
    rule, face = game.house_rules.harm, game.house_rules.clock_face
    hours = ", at 3, 6, 9, 10, 11 and 12 o'clock" * (face == "hours")
    unstable = Point(
        "Unstable",
        f"From {_harm_reading(game, rule.unstable_from)} on, a PC takes more harm now and then until tended.",
    )
    points = (
        Point("PCs", f"A clock has {harm.PC_SEGMENTS} segments{hours}."),
        *[unstable] * (rule.unstable_from > 0),
        Point("NPCs", f"Most are out at {rule.npc_capacity} harm. Tough ones take more."),
        Point("Out", "A full clock ends that PC's story, as finally as the genre allows. Make a new one."),
    )
    return Topic("Harm", "The MC rates a blow from 1 to 3.", points)


def _healing(game: Game) -> Topic:
    rule = game.house_rules.harm
    if not rule.treatment:
        return Topic("Healing", "Harm heals when the MC says that the story has allowed for it.")
    treated = f"Stabilises a PC, and brings harm down as far as {_harm_reading(game, rule.treated_to)}."
    return Topic("Healing", "", (Point("Care", treated), Point("Time", "Heals the rest, when the MC says.")))


def _harm_reading(game: Game, filled: int) -> str:
    hours = game.house_rules.clock_face == "hours" and filled
    return harm.reading(filled, "hours") if hours else f"{filled} harm"


def _relationships(game: Game) -> Topic:
    rule = game.house_rules.help
    start = (
        f"{signed(relationships.BEST_KNOWN)} toward the PC you know best, "
        f"{signed(relationships.LEAST_KNOWN)} toward the one you know least, "
        f"{signed(relationships.KNOWN)} toward the rest and {signed(relationships.NPC_SCORE)} toward NPCs."
    )
    most = (
        f"Up to {counted(rule.most_helps, 'help')} ({signed(rule.bonus)}) and "
        f"{counted(rule.most_hinders, 'hindrance')} ({signed(-rule.penalty)}) count on one roll."
    )
    changes = relationships.how_scores_change(game.relationship)
    points = (
        Point("Start", start),
        Point("Help", most),
        *[Point("Change", "Scores move like this:", changes)] * bool(changes),
    )
    limits = f"Scores and stats stay between {signed(characters.LOWEST)} and {signed(characters.HIGHEST)}."
    return Topic(game.relationship.name or "Relationships", limits, points)


_XP = Topic(
    "XP and highlights",
    "Each roll of a highlighted stat is worth 1 XP, hit or miss.",
    (
        Point("Advance", f"At {characters.XP_TRACK} XP, clear the track and write a new Player Move."),
        Point("Specialty", "Once your moves use every specialty you have, the new move may bring another."),
        Point(
            "Highlights",
            "Two for each session. The MC picks one. The other is picked by whoever has the highest score "
            "toward you, or in the first session by the player on your right.",
        ),
    ),
)
_AWARDS = Topic(
    "Resource points and forwards",
    "A hit may bring one of these, or deal harm.",
    (
        Point(
            "Points",
            "The MC gives them a name, a use and a number. Each buys one use. Most end with the scene.",
        ),
        Point("Forward", "+1, once: on the next roll, or on the roll that it was earned for."),
    ),
)
_REGULAR = Topic(
    "A regular MC move",
    "Make one whenever the table turns to you.",
    (
        Point("Follows", "It comes out of what has been said."),
        Point("Opens", "The PCs get a chance to answer it."),
        Point("Sets up", "If they do not, a harder move is ready."),
        Point("Say", "Break off before it lands, and hand the scene to the players."),
    ),
)
_WHEN_TO_ROLL = Topic(
    "When to roll",
    "Only when someone resists, or failing would be interesting. Add the stat to two dice.",
    (
        Point(
            "Onward", "Whatever comes up should change things: a new opening, a real dilemma or new trouble."
        ),
    ),
)
_AGAIN = Topic(
    "Trying again",
    "A named move is rolled once for each problem. With nothing changed, a second try fails without dice.",
)
_FIRST_SESSION = Topic(
    "The first session",
    "You have two jobs. When they pull apart, let your Agendas and Principles decide.",
    (
        Point("Follow", "Go through an ordinary day with the PCs and find out who they are."),
        Point("Show", "Let the players see what kind of world this is, and how it works."),
    ),
)
_VETO = Topic(
    "The veto",
    "Keep it for what is impossible or makes no sense in this genre. Bending the genre is welcome.",
    (Point("Say", "Tell them that you doubt it can be done, and offer something interesting that can."),),
)
_BETWEEN = Topic(
    "Dangers and Bigger Pictures",
    "Write them between sessions, or on the spot.",
    (
        Point(
            "Danger",
            "A name, an Ambition that it pursues unless stopped, and 1 to 3 moves for when it is afoot.",
        ),
        Point(
            "Picture", "Linked Dangers, a Principle for their scenes, and a Dark Future if nobody steps in."
        ),
    ),
)
