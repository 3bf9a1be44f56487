"""An index card: where its parts lie, and how it is drawn."""

import functools

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers import marks
from simpleworld_desktop.ui.panels.dangers.plan import Measures
from simpleworld_desktop.ui.panels.dangers.spots import BLANK, Item, Part, Spot
from simpleworld_desktop.ui.widgets.dial import draw_dial, segment_at
from simpleworld_desktop.ui.widgets.painting import CENTRE, draw_box, draw_line, smooth_painter, text_width

SHADOW = 5  # How far a lying card's shadow reaches.
_EMPTY_SEGMENT = QColor("#ddd5c2")


def _stamp(card: DangerView) -> str:
    states = {"Resolved": card.resolved, "Afoot": card.afoot, "Draft": card.draft, "Revealed": card.revealed}
    return next((word for word, holds in states.items() if holds and card.id != BLANK), "")


class CardFace:
    def __init__(self, card: DangerView, rect: QRect, m: Measures) -> None:
        self.card, self.rect, self.m = card, rect, m
        self.move_lines = (rect.height() - m.title) // m.line - 1
        self._inset = theme.px(9)

    def line(self, part: Part, number: int = 0) -> QRect:
        """Where the words of the name, the Ambition or a move stand."""
        m, words = self.m, self.rect.adjusted(self._inset, 0, -theme.px(5), 0)
        if part == "name":
            return QRect(words.left(), words.top() + 3, words.width(), m.title - 3)
        if part == "ambition":
            return QRect(words.left(), words.top() + m.title, words.width(), m.line)
        top = words.top() + m.title + (1 + number) * m.line
        return QRect(words.left(), top, words.width(), m.line).adjusted(theme.px(10), 0, 0, 0)

    def _stamp_box(self, word: str) -> QRect:
        width = text_width(word, "caption") + theme.px(10)
        return QRect(
            self.rect.right() - width - theme.px(4), self.rect.top() + theme.px(6), width, theme.px(18)
        )

    def _dial(self) -> QRect:
        side, corner = theme.px(36), self.rect.bottomRight()
        return QRect(corner.x() - side - theme.px(4), corner.y() - side - theme.px(3), side, side)

    def _tools(self) -> dict[Part, QRect]:
        side = theme.px(24)
        menu = QRect(self.rect.right() - side - 3, self.line("move").top() - 2, side, side)
        return {"menu": menu, "open": menu.translated(-side - 1, 0)}

    def _switch_word(self) -> str:
        return "Off screen" if self.card.afoot else "Set afoot"

    def spot_at(self, point: QPoint) -> Spot:
        card, item = self.card, Item("danger", self.card.id)
        down = point.y() - self.rect.top() - self.m.title
        if card.id == BLANK:
            return Spot(item, "name")
        if down < 0:
            return Spot(item, "afoot" if point.x() >= self._stamp_box(self._switch_word()).left() else "name")
        for part, box in self._tools().items():
            if box.contains(point):
                return Spot(item, part)
        if card.countdown_segments and self._dial().contains(point):
            return Spot(item, "countdown", segment_at(self._dial(), QPointF(point), card.countdown_segments))
        if down < self.m.line:
            return Spot(item, "ambition")
        return Spot(item, "move", min(down // self.m.line - 1, len(card.moves), self.move_lines - 1))

    def draw(self, painter: QPainter) -> None:
        c, card, rect, m = theme.colours(), self.card, self.rect, self.m
        draw_box(painter, rect, 3, c.card)
        for number in range(self.move_lines + 2):
            colour = QColor(c.ruling if number else c.red_ink)
            colour.setAlpha(255 if number else 170)
            painter.fillRect(
                QRectF(rect.x(), rect.y() + m.title + number * m.line - 1, rect.width(), 1), colour
            )
        ink, name = c.faint_ink if card.resolved else c.ink, self.line("name")
        if word := _stamp(card):
            box = self._stamp_box(word)
            name.setRight(box.left() - 2)
            self._draw_stamp(painter, box, word)
        draw_line(painter, name, card.name, ink, "heading")
        ambition = card.ambition or "No Ambition yet"
        draw_line(painter, self.line("ambition"), ambition, ink if card.ambition else c.faint_ink, "italic")
        last_ends = self._draw_corner(painter)
        for number, move in enumerate(card.moves[: self.move_lines]):
            line = self.line("move", number)
            draw_line(painter, line.translated(-theme.px(10), 0), "›", c.red_ink)
            if number == self.move_lines - 1:
                line.setRight(last_ends)
            elif number == self.move_lines - 2 and card.countdown_segments:
                line.setRight(self._dial().left() - 2)
            draw_line(painter, line, move, ink)

    def _draw_stamp(self, painter: QPainter, box: QRect, word: str) -> None:
        c = theme.colours()
        painter.save()
        if word in ("Afoot", "Resolved"):
            painter.translate(box.center())
            painter.rotate(-3)
            painter.translate(-box.center())
            draw_box(painter, box, 3, outline=c.red_ink if word == "Afoot" else c.faint_ink, width=1.4)
        draw_line(
            painter, box, word, c.red_ink if word in ("Afoot", "Revealed") else c.faint_ink, "caption", CENTRE
        )
        painter.restore()

    def _draw_corner(self, painter: QPainter) -> int:
        """The countdown and the small marks. Returns where the last move must end."""
        c, card, line = theme.colours(), self.card, self.line("move", self.move_lines - 1)
        right = line.right()
        if card.countdown_segments:
            dial = self._dial()
            draw_box(painter, dial.adjusted(-2, -2, 2, 2), dial.width() / 2 + 2, c.card)
            colours = (c.red_ink, _EMPTY_SEGMENT, c.ink)
            draw_dial(painter, dial, card.countdown, card.countdown_segments, colours=colours)
            right = dial.left() - 3
        for mark, shown in (
            (marks.eye, card.revealed and _stamp(card) != "Revealed"),
            (marks.figure, card.npc_id is not None),
            (marks.note, bool(card.notes)),
        ):
            if shown:
                right -= theme.px(17)
                marks.draw(painter, mark, QRect(right, line.top(), theme.px(17), line.height()), c.faint_ink)
        if (more := len(card.moves) - self.move_lines) > 0:
            words = f"+{more} more"
            right -= (width := text_width(words, "small_bold") + 4)
            draw_line(painter, QRect(right, line.top(), width, line.height()), words, c.red_ink, "small_bold")
        return right - 2

    def draw_tools(self, painter: QPainter, pointed: Spot) -> None:
        """What appears under the pointer."""
        c, card = theme.colours(), self.card
        if card.id == BLANK:
            return
        lit = pointed.part == "afoot"
        if lit or not card.afoot:
            box = self._stamp_box(self._switch_word())
            painter.fillRect(box.adjusted(-3, -3, 2, 3), c.card)
            draw_box(painter, box, 3, c.red_ink if lit else None, c.red_ink if lit else c.faint_ink)
            draw_line(painter, box, self._switch_word(), c.card if lit else c.faint_ink, "caption", CENTRE)
        for part, box in self._tools().items():
            lit = pointed.part == part
            draw_box(
                painter,
                box.adjusted(1, 1, -1, -1),
                5,
                c.ink if lit else c.card,
                c.ink if lit else _EMPTY_SEGMENT,
            )
            marks.draw(
                painter, marks.dots if part == "menu" else marks.opening, box, c.card if lit else c.faint_ink
            )
        if len(card.moves) < self.move_lines and pointed.part == "move" and pointed.number == len(card.moves):
            draw_line(painter, self.line("move", pointed.number), "Write a move", c.faint_ink, "italic")
        if pointed.part == "countdown":
            painter.setPen(QPen(c.ink, 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(self._dial().adjusted(-1, -1, 1, 1))


def draw_shadow(painter: QPainter, rect: QRect, reach: int, drop: float, darkness: int) -> None:
    for spread in range(reach):
        shade = QColor(30, 18, 0, round(darkness * (1 - spread / reach) ** 2) + 1)
        draw_box(
            painter, QRectF(rect).adjusted(-spread, drop - spread, spread, drop + spread), 3 + spread, shade
        )


def clear_image(size: QSize, sharpness: float) -> QImage:
    image = QImage(size * sharpness, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(sharpness)
    image.fill(0)
    return image


@functools.lru_cache(maxsize=4)
def _shadow_image(width: int, height: int, sharpness: float) -> QImage:
    image = clear_image(QSize(width + 2 * SHADOW, height + 2 * SHADOW), sharpness)
    with smooth_painter(image) as painter:
        draw_shadow(painter, QRect(SHADOW, SHADOW, width, height), SHADOW - 1, 1, 44)
    return image


@functools.lru_cache(maxsize=48)
def card_image(card: DangerView, width: int, height: int, sharpness: float, text_size: int) -> QImage:
    """With its shadow. Kept, so that a frame of scrolling or dragging only copies pixels."""
    image = _shadow_image(width, height, sharpness).copy()
    with smooth_painter(image) as painter:
        CardFace(card, QRect(SHADOW, SHADOW, width, height), Measures()).draw(painter)
    return image
