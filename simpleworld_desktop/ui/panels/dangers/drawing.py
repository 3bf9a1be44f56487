"""Painting the part of the board that is in view."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers.card_art import SHADOW, CardFace, card_image
from simpleworld_desktop.ui.panels.dangers.folder_art import RADIUS, FolderFace
from simpleworld_desktop.ui.panels.dangers.plan import Section
from simpleworld_desktop.ui.panels.dangers.spots import Item
from simpleworld_desktop.ui.widgets.painting import CENTRE, draw_box, draw_focus, draw_line

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board

_FADED = 0.3


def draw_dashes(painter: QPainter, rect: QRect, radius: int, colour: QColor, width: float = 2) -> None:
    pen = QPen(colour, width, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([3, 2])
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(
        QRectF(rect).adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius
    )


def draw_board(painter: QPainter, board: "Board", area: QRect) -> None:
    plan, c = board.plan, theme.colours()
    painter.fillRect(area, c.panel)
    if not plan.sections:
        painter.setFont(theme.font("small"))
        painter.setPen(c.dim)
        words = board.viewport().rect().adjusted(plan.left, theme.px(6), -plan.left, 0)
        painter.drawText(words, Qt.TextFlag.TextWordWrap, board.why_empty)
    top, bottom = area.top() - SHADOW, area.bottom() + SHADOW
    for section in plan.between(top, bottom):
        if section.folder:
            _draw_folder(painter, board, section, Item("picture", section.folder.id))
        else:
            _draw_caption(painter, board, section)
        for index in section.between(top, bottom):
            _draw_card(painter, board, section, index)
    board.pointer.draw(painter)


def _draw_folder(painter: QPainter, board: "Board", section: Section, item: Item) -> None:
    face, pointer = FolderFace(board.plan, section), board.pointer
    face.draw(painter)
    if pointer.carries(item):
        veil = QColor(theme.colours().panel)
        veil.setAlphaF(1 - _FADED)
        painter.fillRect(face.tab, veil)
    elif item == board.current:
        _draw_chosen(painter, board, item, face.tab.adjusted(2, 2, -2, -1), RADIUS - 2)
    if pointer.height is not None and section.top <= pointer.height <= section.bottom:
        face.draw_tools(painter, pointer.spot)


def _draw_caption(painter: QPainter, board: "Board", section: Section) -> None:
    plan, c = board.plan, theme.colours()
    if section.body > section.top:
        words = "Off screen" if section.kind == "chips" else "Loose cards"
        draw_line(painter, QRect(plan.left, section.top, plan.width, plan.m.caption), words, c.dim, "caption")
    if not section.cards:
        draw_dashes(painter, section.slot(0), 4, c.line, 1)
        draw_line(painter, section.slot(0), "Cards in no folder lie here", c.dim, "small", CENTRE)


def _draw_card(painter: QPainter, board: "Board", section: Section, index: int) -> None:
    card, rect, pointer = section.cards[index], section.slot(index), board.pointer
    item = Item("danger", card.id)
    pointed = pointer.spot if pointer.spot and pointer.spot.item == item else None
    carried = pointer.carries(item)
    if pointer.drag:
        rect.translate(pointer.drag.pushes(section, index), 0)
    painter.setOpacity(_FADED if carried else 1)
    if section.kind == "chips":
        _draw_chip(painter, card, rect, pointed is not None)
    else:
        image = card_image(card, rect.width(), rect.height(), board.devicePixelRatioF(), theme.px(100))
        painter.drawImage(rect.topLeft() - QPoint(SHADOW, SHADOW), image)
        if pointed and board.pen.item != item:
            CardFace(card, rect, board.plan.m).draw_tools(painter, pointed)
    painter.setOpacity(1)
    if not carried and (card.id in board.selected or item == board.current):
        _draw_chosen(painter, board, item, rect, rect.height() // 2 if section.kind == "chips" else 3)


def _draw_chip(painter: QPainter, card: DangerView, rect: QRect, lit: bool) -> None:
    c = theme.colours()
    draw_box(painter, rect, rect.height() / 2, c.card if lit else None, c.dim if lit else c.line)
    ink = c.ink if lit else c.dim if card.resolved else c.text
    words = rect.adjusted(theme.px(5), 0, -theme.px(5), 0)
    draw_line(painter, words, card.name, ink, "small", CENTRE)
    if card.resolved:
        painter.fillRect(words.left() + 3, words.center().y() + 1, words.width() - 6, 1, ink)


def _draw_chosen(painter: QPainter, board: "Board", item: Item, rect: QRect, radius: int) -> None:
    """A ring for what is selected, and a ring of another kind for where the keyboard is."""
    ring, focused = rect.adjusted(-2, -2, 2, 2), board.hasFocus() and item == board.current
    if item.kind == "danger" and item.id in board.selected:
        draw_box(painter, ring, radius + 2, outline=theme.colours().accent, width=3)
        ring.adjust(-2, -2, 2, 2)
        radius += 2
    if focused and board.by_keys:
        draw_focus(painter, ring, radius + 2)
    elif focused and item.kind == "picture":
        draw_box(painter, ring, radius + 2, outline=theme.colours().accent, width=2)
