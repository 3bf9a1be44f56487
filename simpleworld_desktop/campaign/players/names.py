"""Which names players know, and which secret ones a text gives away."""

import re
from collections.abc import Iterable

from simpleworld_desktop.campaign.core import Campaign, view
from simpleworld_desktop.rules.text import fold
from simpleworld_desktop.store.models import Character, Danger, Npc, Picture

_UNSPACED = "\u2e80"  # From here on come the scripts that put no spaces between words.
_TITLES = frozenset({"big", "doctor", "lady", "little", "lord", "miss", "mrs", "old", "sir", "the", "young"})


def revealed(campaign: Campaign, model: type[Npc | Danger], ids: Iterable[int | None]) -> dict[int, str]:
    """The present names of those among them that are revealed now."""
    wanted = {each for each in ids if each is not None}
    with campaign.file.reading():
        rows = model.values(("id", "name"), model.among(wanted), model.revealed)
    return {row[0]: row[1] for row in rows}


def secrets_in(campaign: Campaign, words: str) -> tuple[str, ...]:
    """For warning the MC: the secret names that these words use."""
    folded = fold(words)
    capitalised = {fold(word) for word in re.findall(r"\w{3,}", words) if word[0].isupper()}
    whole, parts = _telltales(campaign)
    named = [name for phrase, name in whole.items() if phrase in folded and _stands_alone(phrase, folded)]
    told = {word for name in named for word in fold(name).split()}
    named += [parts[word] for word in sorted(capitalised - told) if word in parts]
    return tuple(dict.fromkeys(named))


@view(Character, Npc, Danger, Picture)
def _telltales(campaign: Campaign) -> tuple[dict[str, str], dict[str, str]]:
    """Secret names by their folded form, and secret NPCs by each word that only they are called."""
    npcs, dangers = (_names(model, revealed=False) for model in (Npc, Danger))
    known = {_bare(name) for name in (*_names(Npc, revealed=True), *_names(Danger, revealed=True))}
    known |= {_bare(name) for name in _names(Character)}
    common = _TITLES.union(*(name.split() for name in known))
    secret = {_bare(name): name for name in (*_names(Picture), *dangers, *npcs)}
    whole = {bare: name for bare, name in secret.items() if bare and bare not in known}
    return whole, {word: name for name in npcs for word in fold(name).split() if word not in common}


def _names(model: type[Npc | Danger | Picture | Character], **only: bool) -> list[str]:
    where = (getattr(model, column) == value for column, value in only.items())
    return [name for (name,) in model.values(("name",), *where)]


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")


def _stands_alone(phrase: str, text: str) -> bool:
    letter = f"[^\\W{_UNSPACED}-\U0010ffff]"
    before = f"(?<!{letter})" * (phrase[0] < _UNSPACED)
    after = f"(?!{letter})" * (phrase[-1] < _UNSPACED)
    return re.search(f"{before}{re.escape(phrase)}{after}", text) is not None
