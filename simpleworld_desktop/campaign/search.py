"""Finding anything by a few letters. Nothing of it is stored in the file."""

import itertools
import operator
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from simpleworld_desktop.campaign import cast, cover, dangers, journal, party, pictures
from simpleworld_desktop.campaign.core import Campaign, Touched, view
from simpleworld_desktop.campaign.search_lines import LineIndex
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.game import in_force
from simpleworld_desktop.store.models import Character, Cover, Danger, Npc, Picture, PlayerMove, Specialty

MOST_NAMED, MOST_LINES = 30, 50
_MOST_TERMS = 12
_WORD = re.compile(r"\w+")

Kind = Literal["pc", "npc", "danger", "picture", "line", "mc_move", "named_move", "action"]


class Hit(NamedTuple):
    kind: Kind  # With the id, where it lives: a card's move is found as its card.
    id: int
    title: str
    detail: str
    label: str  # What it is.


class Shelf:
    """Things that have names, and perhaps more words."""

    def __init__(self, things: Iterable[tuple[Hit, str]], forgiving: bool = True) -> None:
        self._things = [(hit, f" {_folded(hit.title)}", _folded(more), more) for hit, more in things]
        names = " ".join(name for _, name, _, _ in self._things) if forgiving else ""
        self._choices: dict[int, list[str]] = {}  # The words and their starts, by the length of a term.
        self._words = list(set(_WORD.findall(names)))

    def starting(self, terms: list[str]) -> list[tuple[int, Hit, str]]:
        """The best matches, ranked as below: names with a word that starts as the whole query does."""
        whole = f" {' '.join(terms)}"
        return [(int(name != whole), hit, "") for hit, name, _, _ in self._things if whole in name]

    def others(self, terms: list[str]) -> Iterator[tuple[int, Hit, str]]:
        """Each lesser match with its rank, lowest best, and any further words that it was found in."""
        whole = f" {' '.join(terms)}"
        slips = [self._near(term) for term in terms]
        first, slip = max(zip(terms, slips, strict=True), key=lambda pair: len(pair[0]))
        for hit, name, more, words in self._things:
            if not (first in name or first in more or (slip and slip.search(name))) or whole in name:
                continue
            if all(term in name for term in terms):
                yield 2, hit, ""
            elif all(term in name or term in more for term in terms):
                yield 3, hit, words
            elif all(t in name or (near and near.search(name)) for t, near in zip(terms, slips, strict=True)):
                yield 4, hit, ""

    def _near(self, term: str) -> re.Pattern[str] | None:
        """Finds the words that the term is a slip for, or for the start of."""
        if not 3 <= len(term) <= 40:
            return None
        if len(term) not in self._choices:
            starts = {word[: len(term)] for word in self._words} if len(term) > 3 else ()
            self._choices[len(term)] = list({*self._words, *starts})
        choices = self._choices[len(term)]
        found = process.extract(
            term, choices, scorer=OSA.distance, score_cutoff=1 + (len(term) > 7), limit=20
        )
        near = [word for word, slips, _ in found if slips and (len(term) > 3 or _close_call(term, word))]
        return re.compile(rf"\b(?:{'|'.join(map(re.escape, near))})") if near else None


def _close_call(term: str, word: str) -> bool:
    """Three letters are one slip from too many words."""
    return len(word) > 2 and (term[0] == word[0] or sorted(term) == sorted(word))


def _folded(words: str) -> str:
    return " ".join(text.fold(words).split())


def _joined(*parts: str) -> str:
    return "\n".join(filter(None, parts))


@view(Character, Specialty, PlayerMove, Cover)
def _party(campaign: Campaign) -> Shelf:
    things = []
    for pc in party.everyone(campaign):
        more = _joined(pc.player, pc.concept, pc.notes, *(each.text for each in pc.specialties))
        things.append((Hit("pc", pc.id, pc.name, pc.concept or pc.player, "PC"), more))
        things += [(Hit("pc", pc.id, move.label, pc.name, "Move"), move.wording) for move in pc.moves]
    return Shelf(things)


@view(Npc)
def _cast(campaign: Campaign) -> Shelf:
    return Shelf(
        (Hit("npc", npc.id, npc.name, npc.description, "NPC"), _joined(npc.description, npc.notes))
        for npc in cast.npcs(campaign)
    )


@view(Danger)
def _cards(campaign: Campaign) -> Shelf:
    return Shelf(
        (
            Hit("danger", card.id, card.name, card.ambition or "No Ambition yet", "Danger"),
            _joined(card.ambition, card.notes),
        )
        for card in dangers.cards(campaign)
    )


@view(Picture)
def _folders(campaign: Campaign) -> Shelf:
    return Shelf(
        (
            Hit("picture", folder.id, folder.name, folder.principle, "Bigger Picture"),
            _joined(folder.principle, *(doom.text for doom in folder.dark_future), folder.notes),
        )
        for folder in pictures.pictures(campaign)
    )


@view(Cover)
def _game_moves(campaign: Campaign) -> Shelf:
    game = cover.game(campaign)
    hits = [Hit("mc_move", 0, move.label, move.help, "MC move") for move in in_force(game.mc_moves)]
    hits += [Hit("named_move", 0, move.name, move.trigger, "Move") for move in game.moves]
    return Shelf((hit, "") for hit in hits)


@view(Danger)
def _card_moves(campaign: Campaign) -> Shelf:
    """They are sentences rather than names, so many words would be one slip from any query."""
    cards = dangers.cards(campaign)
    hits = (Hit("danger", card.id, move, card.name, "Move") for card in cards for move in card.moves)
    return Shelf(((hit, "") for hit in hits), forgiving=False)


_SHELVES = (_party, _cast, _cards, _folders, _game_moves, _card_moves)


class Search:
    """Tell it of each change. Until `prepare` has run its course, it knows only the newest lines."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._lines = LineIndex(campaign)

    def forget(self, touched: Touched) -> None:
        self._lines.forget(touched.get("line", ()))

    def prepare(self) -> Iterator[None]:
        """Yields after each short slice of the work."""
        for shelf in _SHELVES:
            shelf(self._campaign)
            yield
        while not self._lines.complete:
            self._lines.read_block()
            yield

    def find(self, query: str, *extra: Shelf) -> list[Hit]:
        """Names first, then journal lines from the newest back. Slips stand last if anything is exact."""
        folded = _folded(text.line(query[: text.NAME_LIMIT]))
        terms = folded.split()[:_MOST_TERMS]
        if not terms:
            return []
        shelves = [*(shelf(self._campaign) for shelf in _SHELVES), *extra]
        ranked = [each for shelf in shelves for each in shelf.starting(terms)]
        if len(ranked) < MOST_NAMED:
            ranked += [each for shelf in shelves for each in shelf.others(terms)]
        ranked.sort(key=operator.itemgetter(0))
        exact: list[Hit] = []
        slips: list[Hit] = []
        for rank, hit, more in ranked[:MOST_NAMED]:
            shown = hit._replace(detail=_around(more, terms)) if more else hit
            (exact if rank < 4 else slips).append(shown)
        ids = list(itertools.islice(self._lines.holding(terms), MOST_LINES))
        lines = [
            Hit("line", line.id, _around(line.text, terms), f"Session {line.session}", "Journal")
            for line in reversed(journal.lines_by_id(self._campaign, ids))
        ]
        return exact + lines + slips


def _around(words: str, terms: list[str]) -> str:
    """A long text from a little before the first term in it."""
    folded = text.fold(words)
    at = min((found for term in terms if (found := folded.find(term)) >= 0), default=0)
    start = words.rfind("\n", 0, at) + 1
    cut = at - start > 50
    start = max(words.rfind(" ", at - 40, at - 15) + 1, at - 40) if cut else start
    return "…" * cut + words[start : start + 300].partition("\n")[0]
