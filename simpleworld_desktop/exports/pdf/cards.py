"""Danger cards, and the folders that they lie in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from simpleworld_desktop.campaign import cover, dangers, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.campaign.pictures import PictureView
from simpleworld_desktop.exports.document import Clock, bold, italic
from simpleworld_desktop.exports.paper import Paper
from simpleworld_desktop.exports.pdf import parts, strokes
from simpleworld_desktop.exports.pdf.lettering import DIM, HARM, LABEL, SMALL, TITLE, Style, shortened, text
from simpleworld_desktop.exports.pdf.rows import SIZES, Mark, Page, Row, Stream, beside, gap
from simpleworld_desktop.exports.progress import Progress, tracked

_INCH = 72
_CARD = (5 * _INCH, 3 * _INCH)
_CARD_MARGIN = 15
_CARD_WIDTH = _CARD[0] - 2 * _CARD_MARGIN
_CARD_NAME = TITLE._replace(size=16, leading=23)
_ON_CARD = Style(11, 21)
_DIAL = 54
_FOLDER_MARGIN = 40
_ON_FOLDER = Style(11.5, 22)


def in_play(campaign: Campaign) -> dict[PictureView | None, list[DangerView]]:
    """The cards that are not resolved, folder by folder; the loose ones last."""
    filed: dict[int | None, list[DangerView]] = {}
    for card in dangers.cards(campaign):
        if not card.resolved:
            filed.setdefault(card.picture_id, []).append(card)
    return {each: filed.get(each.id if each else None, []) for each in (*pictures.pictures(campaign), None)}


def _sideways(paper: Paper) -> tuple[float, float]:
    return SIZES[paper][1], SIZES[paper][0]


def card_pages(campaign: Campaign, paper: Paper, progress: Progress) -> Iterator[Page]:
    cards = [(card, folder) for folder, filed in in_play(campaign).items() for card in filed]
    faces = (face for each in tracked(cards, "Making cards", progress) for face in _faces(*each))
    blank = next(_written(_card_head("", "", False, False), ""))
    note = parts.footer(cover.cover(campaign).name, "Danger cards, MC only · 3×5 inches when printed at 100%")
    return parts.Cards(_sideways(paper), _CARD, 2, 2).pages(faces, blank, note)


def _card_head(name: str, folder: str, afoot: bool, revealed: bool) -> list[Row]:
    ticks = [
        (_CARD_WIDTH - left, parts.bulleted(SMALL, 60, label, ticked=ticked))
        for left, label, ticked in ((96, "Afoot", afoot), (50, "Revealed", revealed))
    ]
    return [
        *beside((0, text(LABEL, _CARD_WIDTH - 104, folder or "Danger")), *ticks),
        *(text(_CARD_NAME, _CARD_WIDTH, name) or [Row(_CARD_NAME.leading)]),
        Row(4, (strokes.line(-_CARD_MARGIN, 3, _CARD[0], colour=HARM, weight=1),)),
    ]


def _faces(card: DangerView, folder: PictureView | None) -> Iterator[list[Mark]]:
    width = _CARD_WIDTH - (_DIAL + 8) * bool(card.countdown_segments)
    body = text(_ON_CARD, width, italic(card.ambition)) or [Row(_ON_CARD.leading)]
    body += (row for move in card.moves for row in parts.bulleted(_ON_CARD, width, move))
    body += text(_ON_CARD._replace(size=9, colour=DIM), width, card.notes)
    head = _card_head(card.name, folder.name if folder else "", card.afoot, card.revealed)
    for number, face in enumerate(_written([*head, *parts.ruled(body, width)], card.name, width)):
        if card.countdown_segments and not number:
            corner = (side - _CARD_MARGIN - _DIAL for side in _CARD)
            face.append(
                strokes.dial(
                    next(corner), next(corner), _DIAL, Clock(card.countdown, card.countdown_segments)
                )
            )
        yield face


def _written(rows: Sequence[Row], name: str, width: float = _CARD_WIDTH) -> Iterator[list[Mark]]:
    again = _card_head(f"{shortened(name, 18)} (continued)", "", False, False)[1:]
    (ruling,) = parts.ruled([Row(_ON_CARD.leading)], width)
    return parts.card_faces(rows, again, _CARD, _CARD_MARGIN, ruling)


def folder_pages(campaign: Campaign, paper: Paper, progress: Progress) -> Iterator[Page]:
    """Folded with the print outward, the right half is the front. With no folder yet, a blank one."""
    folders = [(folder, cards) for folder, cards in in_play(campaign).items() if folder]
    note = parts.footer(cover.cover(campaign).name, "MC only")
    size = _sideways(paper)
    width, room = size[0] / 2 - 2 * _FOLDER_MARGIN, size[1] - 2 * _FOLDER_MARGIN - 16
    blank = PictureView(id=0, name="", principle="", dark_future=(), notes="", involved=False, position=0)
    for folder, cards in tracked(folders or [(blank, [])], "Making folders", progress):
        halves = [Stream(_front(folder, width)), Stream(_back(folder, cards, width))]
        again: list[Row] = []
        while not again or any(halves):
            page = Page(*size, [strokes.line(size[0] / 2, 20, 0, size[1] - 40, DIM, dashed=True)])
            for x, half in zip((size[0] / 2 + _FOLDER_MARGIN, _FOLDER_MARGIN), halves, strict=True):
                if half:
                    top = page.put(again, x, _FOLDER_MARGIN)
                    page.put(half.take(room + _FOLDER_MARGIN - top), x, top)
            foot = size[1] - _FOLDER_MARGIN - 6
            page.put(text(SMALL, width, note)[:1], size[0] / 2 + _FOLDER_MARGIN, foot)
            page.put(
                text(SMALL, width, "Fold along the dashes, print outward. The cards go inside."),
                _FOLDER_MARGIN,
                foot,
            )
            yield page
            again = [*text(LABEL, width, f"{shortened(folder.name, 30)} (continued)"), gap(6)]


def _front(folder: PictureView, width: float) -> Iterator[Row]:
    yield from text(LABEL._replace(size=9, leading=14), width, "Bigger Picture")
    yield from text(TITLE._replace(size=26, leading=34), width, folder.name) or [Row(34)]
    yield Row(8, (strokes.line(0, 6, width, colour=HARM, weight=2),))
    yield from parts.heading("Principle", width, above=18)
    principle = text(_ON_FOLDER._replace(size=14, serif=True), width, italic(folder.principle))
    yield from principle or parts.writing_lines(2, width)
    yield from parts.heading("Dark Future", width, above=18)
    for doom in folder.dark_future:
        yield from parts.ruled(parts.bulleted(_ON_FOLDER, width, doom.text, ticked=doom.happened), width)
    more = parts.ruled(parts.bulleted(_ON_FOLDER, width, ticked=False), width)
    yield from (replace(row, spare=True) for row in more * max(2, 6 - len(folder.dark_future)))


def _back(folder: PictureView, cards: Sequence[DangerView], width: float) -> Iterator[Row]:
    style = Style(10.5, parts.WRITING_LINE)
    yield from parts.heading("Dangers inside", width)[1:]
    for card in cards:
        yield from parts.ruled(
            text(style, width, bold(card.name), italic(card.ambition and f" · {card.ambition}")), width
        )
    yield from parts.writing_lines(max(2, 6 - len(cards)), width)
    yield from parts.heading("Notes", width, above=18)
    yield from parts.ruled(text(style, width, folder.notes), width)
    yield from parts.writing_lines(30, width)
