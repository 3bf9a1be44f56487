"""The words after a command, taken one at a time."""

import re
from collections.abc import Callable
from typing import NamedTuple

from simpleworld_desktop.campaign import party
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.entry import names
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules.text import number

_QUOTED = r'["“]((?:\\"|""|[^"”]|["”](?![\s:]|$))*+)["”]'
_TOKEN = re.compile(rf"\s*(?:{_QUOTED}(?=[\s:]|$)|([^\s:]+))")


class Token(NamedTuple):
    text: str
    quoted: bool
    start: int


class Plan(NamedTuple):
    """What Enter will do."""

    preview: str
    run: Callable[[], object]


def split(text: str) -> tuple[list[Token], str | None]:
    """The tokens before the first colon outside quotes, and the text after it."""
    tokens, at = [], 0
    while found := _TOKEN.match(text, at):
        start = found.end() - len(found[0].lstrip())
        quoted = found[2] is None
        tokens.append(Token(re.sub(r'\\"|""', '"', found[1]) if quoted else found[2], quoted, start))
        at = found.end()
    _, colon, tail = text[at:].partition(":")
    return tokens, tail.strip() if colon else None


def quote(name: str) -> str:
    return name if re.fullmatch(r'[^\s:"“”]+', name) else '"{}"'.format(name.replace('"', '\\"'))


class Arguments:
    def __init__(self, campaign: Campaign, text: str, usage: str, long_names: bool = False) -> None:
        self.campaign = campaign
        self.text = text.strip()
        self._usage = usage
        self._long_names = long_names
        self._tokens, self._tail = split(self.text)
        self._sheet: party.Sheet | None = None

    def __bool__(self) -> bool:
        return bool(self._tokens)

    def misuse(self) -> Refusal:
        return Refusal(f"Write it as {self._usage}")

    def word(self) -> str:
        if not self._tokens:
            raise self.misuse()
        return self._tokens.pop(0).text

    def name(self, kind: names.Kind) -> names.Candidate:
        candidates = kind.candidates(self.campaign, self._sheet)
        if not self._tokens:
            raise self.misuse()
        for count in range(min(len(self._tokens), 12) if self._long_names else 0, 1, -1):
            phrase = " ".join(token.text for token in self._tokens[:count])
            found = names.matches(phrase, False, candidates)
            if kind.phrases and not found:
                found = names.paraphrased(phrase, candidates)
            if len(found) == 1:
                del self._tokens[:count]
                return found[0]
        token = self._tokens.pop(0)
        return names.find(token.text, token.quoted, kind, candidates)

    def pc(self) -> party.Sheet:
        sheet: party.Sheet = self.name(names.PC).value
        self._sheet = sheet
        return sheet

    def number(self, default: int | None = None) -> int:
        if default is not None and not self:
            return default
        return number(self.word())

    def rest(self) -> str:
        """All that is left before the colon, as typed, such as a new name."""
        tokens, self._tokens = self._tokens, []
        if len(tokens) == 1 or not tokens:
            return tokens[0].text if tokens else ""
        last = _TOKEN.match(self.text, tokens[-1].start)
        return self.text[tokens[0].start : last.end() if last else None]

    def tail(self) -> str:
        tail, self._tail = self._tail, None
        return tail or ""

    def everything(self) -> str:
        self._tokens, self._tail = [], None
        return self.text

    def finish(self) -> None:
        """Words that nothing took would be lost, so they refuse the line."""
        if self._tokens or self._tail:
            raise self.misuse()
