"""Cards or a folder in the hand: how they look, where they would land, and the landing."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtGui import QColor, QImage, QPainter

from simpleworld_desktop.campaign import dangers, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers.card_art import CardFace, clear_image, draw_shadow
from simpleworld_desktop.ui.panels.dangers.drawing import draw_dashes
from simpleworld_desktop.ui.panels.dangers.folder_art import RADIUS, FolderFace
from simpleworld_desktop.ui.panels.dangers.plan import FEWEST_MOVES, Section
from simpleworld_desktop.ui.panels.dangers.spots import Item
from simpleworld_desktop.ui.widgets.painting import CENTRE, draw_box, draw_line, smooth_painter, text_width

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board

_TILT = -3
_EDGE = QColor(30, 18, 0, 70)
_AIR = 36  # Around the thing in the hand, for its tilt and its shadow.


class Landing(NamedTuple):
    kind: Literal["place", "gather", "off screen", "reorder"]
    section: Section
    other: int | None  # The card or folder to go before, or the card to be gathered with.
    mark: QRect
    aside: tuple[tuple[int, int], ...] = ()  # The cards that make way: index, and how far.


class Drag:
    def __init__(self, board: "Board", item: Item, section: Section, index: int, grip: QPoint) -> None:
        self.board, self.item = board, item
        self.cards = board.chosen() if item.kind == "danger" else []
        self.ids = {card.id for card in self.cards}
        self.landing: Landing | None = None
        self.at = grip
        self._image, corner = self._lift_cards(section, index) if self.cards else self._lift_tab(section)
        self._grip = grip - corner + QPoint(_AIR, _AIR)

    def _canvas(self, size: QSize) -> tuple[QImage, QPainter]:
        """Its painter is tilted, with the origin at the corner of the thing."""
        image = clear_image(size + QSize(2 * _AIR, 2 * _AIR), self.board.devicePixelRatioF())
        painter = smooth_painter(image)
        painter.translate(_AIR + size.width() / 2, _AIR + size.height() / 2)
        painter.rotate(_TILT)
        painter.translate(-size.width() / 2, -size.height() / 2)
        return image, painter

    def _lift_cards(self, section: Section, index: int) -> tuple[QImage, QPoint]:
        plan, c, slot = self.board.plan, theme.colours(), section.slot(index)
        size = QSize(plan.card_width, plan.m.card_height(FEWEST_MOVES)) if section.chips else slot.size()
        rect = QRect(QPoint(), size)
        image, painter = self._canvas(size)
        with painter:
            draw_shadow(painter, rect.adjusted(4, 4, -4, -4), 24, 9, 8)
            for depth in range(min(len(self.cards) - 1, 2), 0, -1):
                draw_box(painter, rect.translated(5 * depth, 5 * depth), 3, c.card, _EDGE)
            CardFace(section.cards[index], rect, plan.m).draw(painter)
            draw_box(painter, rect, 3, outline=_EDGE)
            if len(self.cards) > 1:
                count = f"{len(self.cards)} cards"
                width = text_width(count, "small_bold") + theme.px(16)
                badge = QRect(rect.right() - width + 8, -theme.px(14), width, theme.px(22))
                draw_box(painter, badge, badge.height() / 2, c.accent)
                draw_line(painter, badge, count, c.on_accent, "small_bold", CENTRE)
        return image, slot.topLeft()

    def _lift_tab(self, section: Section) -> tuple[QImage, QPoint]:
        face = FolderFace(self.board.plan, section)
        image, painter = self._canvas(face.tab.size())
        with painter:
            painter.translate(-face.tab.topLeft())
            draw_shadow(painter, face.tab, 12, 5, 8)
            face.draw_tab(painter)
        return image, face.tab.topLeft()

    def aim(self, at: QPoint, over_board: bool) -> None:
        self.at = at
        section = self.board.plan.nearest(at.y())
        if section is None or not over_board:
            self.landing = None
        else:
            self.landing = self._aim_cards(section) if self.cards else self._aim_folder()

    def _aim_folder(self) -> Landing | None:
        plan = self.board.plan
        folders = [section for section in plan.sections if section.folder]
        if not folders:
            return None
        below = [each for each in folders if (each.top + each.bottom) // 2 > self.at.y()]
        y = below[0].top - plan.m.gap + 1 if below else folders[-1].bottom + 2
        before = next((each.picture_id for each in below if each.picture_id != self.item.id), None)
        return Landing("reorder", folders[0], before, QRect(plan.left, max(0, y), plan.width, 4))

    def _aim_cards(self, section: Section) -> Landing:
        plan, at = self.board.plan, self.at
        if section.kind == "chips":
            return Landing("off screen", section, None, QRect())
        if section.folded:
            return Landing("place", section, None, QRect())
        if found := self._loose_card_under(section):
            return Landing("gather", section, found[0], found[1])
        row = max(0, (at.y() - section.first) // (section.height + section.gap))
        pitch = section.width + section.gap
        column = max(0, min((at.x() - section.left + pitch // 2) // pitch, section.columns))
        index = len(section.cards) if at.x() < section.left - plan.m.gap else row * section.columns + column
        index = min(index, len(section.cards))
        before = next((card.id for card in section.cards[index:] if card.id not in self.ids), None)
        if index == len(section.cards):
            mark = section.slot(index)
            if mark.bottom() <= section.bottom or section is plan.sections[-1]:
                return Landing("place", section, before, mark)
        if not section.cards:
            return Landing("place", section, None, QRect())
        has_left = column > 0 or index == len(section.cards)
        has_right = column < section.columns and index < len(section.cards)
        way = theme.px(22 if has_left and has_right else 44)
        beside = section.slot(index - has_left)
        left = beside.right() + 5 - way if has_left else beside.left()
        aside = ((index - 1, -way),) * has_left + ((index, way),) * has_right
        return Landing(
            "place", section, before, QRect(left, beside.top(), theme.px(41), section.height), aside
        )

    def _loose_card_under(self, section: Section) -> tuple[int, QRect] | None:
        """Its edges are left for putting a card beside it."""
        found = self.board.plan.card_at(self.at)
        if not found or section.folder or any(card.picture_id is not None for card in self.cards):
            return None
        card, slot = section.cards[found[1]], section.slot(found[1])
        middle = slot.adjusted(slot.width() // 6, 0, -slot.width() // 6, 0)
        return (card.id, slot) if card.id not in self.ids and middle.contains(self.at) else None

    def draw(self, painter: QPainter) -> None:
        if self.landing:
            self._draw_landing(painter, self.landing)
        painter.drawImage(self.at - self._grip, self._image)

    def pushes(self, section: Section, index: int) -> int:
        """How far a card slides to make way."""
        return (
            dict(self.landing.aside).get(index, 0) if self.landing and self.landing.section is section else 0
        )

    def _draw_landing(self, painter: QPainter, landing: Landing) -> None:
        c, plan, mark = theme.colours(), self.board.plan, landing.mark
        if landing.kind == "gather":
            draw_box(painter, mark.adjusted(-5, -5, 5, 5), RADIUS, outline=c.folder, width=6)
            words = "New Bigger Picture"
            tab = QRect(mark.left() - 5, mark.top() - plan.m.tab, text_width(words, "bold") + 24, plan.m.tab)
            draw_box(painter, tab, RADIUS, c.folder)
            painter.fillRect(tab.adjusted(0, RADIUS, 0, 0), c.folder)
            draw_line(painter, tab, words, c.on_folder, "bold", CENTRE)
            return
        if landing.kind == "off screen" or (landing.kind == "place" and landing.section.folder):
            spread = 0 if landing.section.folder else 3
            frame = plan.frame(landing.section).adjusted(-spread, -spread, spread, spread)
            draw_dashes(painter, frame & self.board.in_view().adjusted(0, -20, 0, 20), RADIUS, c.accent)
        if landing.kind == "reorder":
            draw_box(painter, mark, 2, c.accent)
        elif mark.isValid():
            draw_dashes(painter, mark, 3, c.accent)

    def land(self) -> None:
        board, landing, ids = self.board, self.landing, [card.id for card in self.cards]
        if landing is None:
            return
        if landing.kind == "reorder":
            board.desk.do(pictures.place, self.item.id, landing.other)
        elif landing.kind == "gather" and landing.other is not None:
            board.deeds.gather([landing.other, *ids])
        elif landing.kind == "off screen":
            board.deeds.switch("afoot", False)
        else:
            board.desk.do(_place, ids, landing.section.picture_id, landing.other, board.plan.playing)


def _place(
    campaign: Campaign, ids: list[int], picture_id: int | None, before: int | None, playing: bool
) -> None:
    with campaign.step("move card"):
        dangers.place(campaign, ids, picture_id, before)
        for danger_id in ids if playing else ():  # In Play only afoot cards lie on the table.
            dangers.set_afoot(campaign, danger_id, True)
