"""Where everything lies on the board. Sections are placed ahead, and a card only when it is asked for."""

import bisect
import functools
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFontMetricsF

from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.campaign.pictures import PictureView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers.spots import Item
from simpleworld_desktop.ui.widgets.painting import text_width

FEWEST_MOVES, MOST_MOVES, MOST_DOOMS = 3, 5, 8  # Lines shown; opening a card or folder shows the rest.


class Measures:
    def __init__(self) -> None:
        px = theme.px
        self.margin, self.gap, self.pad = 8, px(7), px(7)
        self.title, self.line, self.foot = px(28), px(20), px(5)
        self.tab, self.caption, self.doom = px(25), px(22), px(19)
        self.chip, self.chip_pad = px(26), px(10)
        self.narrowest, self.roomy, self.widest = px(180), px(230), px(270)

    def card_height(self, moves: int) -> int:
        return self.title + (1 + moves) * self.line + self.foot


class Section(Struct):
    """A folder, the loose cards, or the chips of those off screen."""

    kind: Literal["folder", "loose", "chips"]
    folder: PictureView | None
    cards: list[DangerView]
    top: int
    body: int = 0  # Where the tab or the caption ends.
    bottom: int = 0
    folded: bool = False
    left: int = 0  # The corner of the first card.
    first: int = 0
    columns: int = 1
    width: int = 0  # Of one card.
    height: int = 0
    gap: int = 0
    chips: list[tuple[int, int, int]] = []  # Top, left and width of each.

    @property
    def picture_id(self) -> int | None:
        return self.folder.id if self.folder else None

    def slot(self, index: int) -> QRect:
        if self.kind == "chips":
            top, left, width = self.chips[index]
            return QRect(left, top, width, self.height)
        down, across = divmod(index, self.columns)
        left, top = self.left + across * (self.width + self.gap), self.first + down * (self.height + self.gap)
        return QRect(left, top, self.width, self.height)

    def between(self, top: int, bottom: int) -> range:
        """The cards that lie at these heights."""
        if self.folded:
            return range(0)
        if self.kind == "chips":
            return range(*(bisect.bisect(self.chips, (y,)) for y in (top - self.height, bottom + 1)))
        start, end = ((y - self.first) // (self.height + self.gap) for y in (top, bottom))
        return range(max(0, start * self.columns), min(len(self.cards), (end + 1) * self.columns))


@functools.cache
def _letter_widths(text_size: int) -> tuple[float, ...]:
    metrics = QFontMetricsF(theme.font("small"))
    return tuple(metrics.horizontalAdvance(chr(code)) if 32 <= code < 127 else 0 for code in range(128))


@functools.lru_cache(maxsize=8192)
def _name_width(name: str, text_size: int) -> int:
    """Adding up letters is many times quicker than shaping hundreds of names at the start."""
    if name.isascii():
        return round(sum(map(_letter_widths(text_size).__getitem__, name.encode())))
    return text_width(name, "small")


class Plan:
    def __init__(
        self,
        width: int,
        playing: bool = False,
        folders: Sequence[PictureView] = (),
        cards: Iterable[DangerView] = (),
        folded: Collection[int] = (),
    ) -> None:
        self.m = m = Measures()
        self.playing = playing
        self.left, self.width = m.margin, max(width - m.margin, theme.px(120))
        self.sections: list[Section] = []
        self.height = 2
        self._share_width()
        filed: dict[int | None, list[DangerView]] = defaultdict(list)
        off_screen: list[DangerView] = []
        for card in cards:
            (off_screen if playing and not card.afoot else filed[card.picture_id]).append(card)
        for folder in folders:
            if not playing or folder.involved or folder.id in filed:
                self._add_folder(folder, filed[folder.id], folder.id in folded and not playing)
        if filed[None] or (self.sections and not playing):
            self._add_loose(filed[None])
        if off_screen:
            self._add_chips(off_screen)

    def _share_width(self) -> None:
        """In Prep a folder's words stand beside its cards, where two cards still fit."""
        m = self.m
        side = max(m.roomy, min(self.width // 4, theme.px(250)))
        self.beside = not self.playing and self.width >= side + 2 * (theme.px(200) + m.gap)
        room = self.width - m.pad + m.gap - (side if self.beside else m.pad)
        self._columns = max(min(2, room // (m.narrowest + m.gap)), room // (m.roomy + m.gap), 1)
        self.card_width = room // self._columns - m.gap
        if self.beside:
            self.card_width = min(self.card_width, m.widest)
        self.indent = self.width - m.pad + m.gap - self._columns * (self.card_width + m.gap)

    def _lay_cards(self, section: Section, left: int, first: int, columns: int) -> int:
        """Returns where they end."""
        m = self.m
        moves = max([FEWEST_MOVES, *[len(card.moves) for card in section.cards]])
        section.left, section.first, section.columns, section.gap = left, first, columns, m.gap
        section.width, section.height = self.card_width, m.card_height(min(moves, MOST_MOVES))
        rows = max(-(-len(section.cards) // columns), not self.playing)
        return first + rows * (section.height + m.gap) - m.gap

    def _add_folder(self, folder: PictureView, cards: list[DangerView], folded: bool) -> None:
        m = self.m
        section = Section("folder", folder, cards, self.height, self.height + m.tab, folded=folded)
        if folded:
            section.bottom = section.body + m.pad
        else:
            dooms = max(1, min(len(folder.dark_future), MOST_DOOMS))
            words = section.body + m.foot + (m.line + m.foot if self.playing else m.doom * (3 + dooms) + 2)
            first = section.body + m.pad if self.beside else words + m.foot * (not self.playing)
            section.bottom = max(
                words, self._lay_cards(section, self.left + self.indent, first, self._columns)
            )
            section.bottom += m.pad
        self._add(section)

    def _add_loose(self, cards: list[DangerView]) -> None:
        m = self.m
        section = Section("loose", None, cards, self.height, self.height + (0 if self.playing else m.caption))
        inset = self.indent if self.playing else 0
        columns = max(1, (self.width - inset + m.gap) // (self.card_width + m.gap))
        section.bottom = self._lay_cards(section, self.left + inset, section.body + 2, columns)
        self._add(section)

    def _add_chips(self, cards: list[DangerView]) -> None:
        m, text_size = self.m, theme.px(100)
        section = Section("chips", None, cards, self.height, self.height + m.caption, height=m.chip)
        x, y, end, widest = self.left, section.body, self.left + self.width, min(self.width, m.widest)
        for card in cards:
            width = min(_name_width(card.name, text_size) + 2 * m.chip_pad, widest)
            if x + width > end:
                x, y = self.left, y + m.chip + m.foot
            section.chips.append((y, x, width))
            x += width + m.foot
        section.bottom = y + m.chip
        self._add(section)

    def _add(self, section: Section) -> None:
        self.sections.append(section)
        self.height = section.bottom + self.m.gap + 1

    def between(self, top: int, bottom: int) -> list[Section]:
        start = bisect.bisect_left(self.sections, top, key=lambda section: section.bottom)
        return self.sections[start : bisect.bisect(self.sections, bottom, key=lambda section: section.top)]

    def nearest(self, y: int) -> Section | None:
        index = bisect.bisect(self.sections, y, key=lambda section: section.top)
        return self.sections[max(0, index - 1)] if self.sections else None

    def card_at(self, point: QPoint) -> tuple[Section, int] | None:
        if section := self.nearest(point.y()):
            for index in section.between(point.y(), point.y()):
                if section.slot(index).contains(point):
                    return section, index
        return None

    def find(self, item: Item | None) -> tuple[Section, int] | None:
        """Its section and its index there, which is -1 for a folder. None if it is not on show."""
        if item is None:
            return None
        kind, wanted = item
        for section in self.sections:
            if kind == "picture":
                if section.picture_id == wanted:
                    return section, -1
            elif not section.folded:
                for index, card in enumerate(section.cards):
                    if card.id == wanted:
                        return section, index
        return None

    def items(self) -> Iterator[Item]:
        """All that is on show, in reading order."""
        for section in self.sections:
            if section.folder:
                yield Item("picture", section.folder.id)
            if not section.folded:
                yield from (Item("danger", card.id) for card in section.cards)

    def frame(self, section: Section) -> QRect:
        """All of a section but its tab or caption."""
        return QRect(self.left, section.body, self.width, section.bottom - section.body)
