"""The board itself: what is on show, what is selected, and which helper each event goes to."""

from collections.abc import Collection
from typing import Literal

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from simpleworld_desktop.campaign import cover, dangers, pictures
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.panels.dangers import keys, telling
from simpleworld_desktop.ui.panels.dangers.card_art import CardFace
from simpleworld_desktop.ui.panels.dangers.deeds import Deeds
from simpleworld_desktop.ui.panels.dangers.drawing import draw_board
from simpleworld_desktop.ui.panels.dangers.folder_art import FolderFace
from simpleworld_desktop.ui.panels.dangers.pen import Pen
from simpleworld_desktop.ui.panels.dangers.plan import Plan
from simpleworld_desktop.ui.panels.dangers.pointer import Pointer
from simpleworld_desktop.ui.panels.dangers.spots import Item, Spot
from simpleworld_desktop.ui.panels.dangers.stand_ins import StandIns
from simpleworld_desktop.ui.widgets.labels import show_tip
from simpleworld_desktop.ui.widgets.painting import draw_focus, smooth_painter

_BAR = 10  # Kept free for the scroll bar, so that its coming and going moves no card.


class Board(QAbstractScrollArea):
    open_asked = Signal(object)  # An Item.
    filter_asked: Signal = Signal(str)  # The words that the filter should hold.
    view_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.plan: Plan = Plan(0)
        self.query: str = ""
        self.why_empty = ""
        self.shows_resolved = False
        self.current: Item | None = None  # Where the keyboard is.
        self.selected: set[int] = set()
        self.by_keys = False
        self._anchor: Item | None = None
        self._laid_width = 0
        self.pen: Pen = Pen(self)
        self.pointer: Pointer = Pointer(self)
        self.deeds: Deeds = Deeds(self)
        self._stand_ins = StandIns(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Dangers")
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.verticalScrollBar().setSingleStep(theme.px(24))

    # What is on show

    @property
    def playing(self) -> bool:
        return self.desk.settings.layout == "play"

    @property
    def folded(self) -> list[int]:
        return self.desk.settings.folded.get(cover.cover(self.desk.campaign).uid, [])

    def _explain_empty(self) -> str:
        if self.query:
            return f"No card or folder holds “{self.query}”."
        if dangers.cards(self.desk.campaign):
            return "Every Danger is resolved. Press + Danger for a new one."
        return (
            "Dangers go here: an index card for each thing that means trouble, with what it wants and "
            "what it does. Press + Danger and write a name; the rest can wait."
        )

    def lay_out(self) -> None:
        campaign, written = self.desk.campaign, self.pen.item
        folders, cards = list(pictures.pictures(campaign)), list(dangers.cards(campaign))
        if not self.shows_resolved:
            cards = [card for card in cards if not card.resolved]
        if self.query:
            folders, cards = telling.sift(self.query, folders, cards, written)
        folders, cards = self.pen.with_blanks(folders, cards)
        before, self._laid_width = self.plan, self.width()
        self.plan = Plan(
            self.width() - _BAR, self.playing, folders, cards, () if self.query else set(self.folded)
        )
        self.why_empty = self._explain_empty()
        self._fit_bar()
        if self.selected:
            self.selected &= {c.id for each in self.plan.sections if not each.folded for c in each.cards}
        if self.current and not self.plan.find(self.current):
            self._step_off(before)
        self.pen.follow()
        self.pointer.follow()
        self._announce()

    def _step_off(self, before: Plan) -> None:
        """The keyboard goes to a neighbour of what has gone."""
        was, now = list(before.items()), set(self.plan.items())
        at = was.index(self.current) if self.current in was else 0
        self.current = next((item for item in [*was[at:], *reversed(was[:at])] if item in now), None)

    def _fit_bar(self) -> None:
        bar = self.verticalScrollBar()
        bar.setPageStep(self.viewport().height())
        bar.setRange(0, max(0, self.plan.height - self.viewport().height()))

    def fold(self, picture_ids: Collection[int], folded: bool) -> None:
        was = set(self.folded)
        now = was | set(picture_ids) if folded else was - set(picture_ids)
        if now != was:
            self.desk.settings.folded[cover.cover(self.desk.campaign).uid] = sorted(now)
            self.lay_out()

    def show_resolved(self, shown: bool) -> None:
        self.shows_resolved = shown
        self.lay_out()
        self.view_changed.emit()

    def uncover(self, picture_id: int | None) -> None:
        """So that what lies in this folder, or loose, is on show."""
        self.filter_asked.emit("")
        self.fold([] if picture_id is None else [picture_id], False)

    # Places

    def on_board(self, in_viewport: QPoint) -> QPoint:
        return in_viewport + QPoint(0, self.verticalScrollBar().value())

    def in_view(self) -> QRect:
        return QRect(self.on_board(QPoint()), self.viewport().size())

    def rect_of(self, item: Item | None) -> QRect | None:
        """Of a card, or of a folder's tab."""
        if found := self.plan.find(item):
            section, index = found
            return section.slot(index) if index >= 0 else FolderFace(self.plan, section).tab
        return None

    def placed_between(self, top: int, bottom: int) -> list[tuple[Item, QRect]]:
        """The tabs and cards at these heights, in reading order."""
        found = []
        for section in self.plan.between(top, bottom):
            if section.folder:
                found.append((Item("picture", section.folder.id), FolderFace(self.plan, section).tab))
            found += [
                (Item("danger", section.cards[at].id), section.slot(at))
                for at in section.between(top, bottom)
            ]
        return found

    def spot_at(self, point: QPoint) -> Spot | None:
        if found := self.plan.card_at(point):
            section, index = found
            if section.kind == "chips":
                return Spot(Item("danger", section.cards[index].id), "afoot")
            return CardFace(section.cards[index], section.slot(index), self.plan.m).spot_at(point)
        near = self.plan.nearest(point.y())
        return FolderFace(self.plan, near).spot_at(point) if near and near.folder else None

    def scroll_to(self, item: Item | None) -> None:
        """With all of its folder, if that fits."""
        if (found := self.plan.find(item)) and (rect := self.rect_of(item)):
            bar, height, section = self.verticalScrollBar(), self.viewport().height(), found[0]
            fits = section.bottom - section.top + 12 <= height
            top, bottom = (section.top, section.bottom) if fits else (rect.top(), rect.bottom())
            bar.setValue(min(max(bar.value(), bottom + 8 - height), top - 4))

    # Selection

    def chosen(self) -> list[DangerView]:
        """The selected cards in reading order, or else the one the keyboard is on."""
        ids = self.selected or (
            {self.current.id} if self.current and self.current.kind == "danger" else set()
        )
        return [card for section in self.plan.sections for card in section.cards if card.id in ids]

    def choose(self, item: Item | None, how: Literal["only", "toggle", "range"] = "only") -> None:
        own = {item.id} if item and item.kind == "danger" else set()
        self.current = item
        order = list(self.plan.items()) if how == "range" else []
        if item in order and self._anchor in order:
            start, end = sorted((order.index(item), order.index(self._anchor)))
            self.select({each.id for each in order[start : end + 1] if each.kind == "danger"})
        else:
            self._anchor = item
            self.select(self.selected ^ own if how == "toggle" else own)

    def select(self, danger_ids: set[int]) -> None:
        self.selected = danger_ids
        self._announce()

    def _announce(self) -> None:
        """To a screen reader the board is whatever the keyboard is on."""
        folded = (
            self.current is not None and self.current.kind == "picture" and self.current.id in self.folded
        )
        more = ", folded" * folded + f", {len(self.selected)} selected" * (len(self.selected) > 1)
        telling.name_after(self, self.desk.campaign, self.current, more)
        self._stand_ins.follow()
        self.viewport().update()

    def show_menu(self, item: Item | None, point: QPoint | None = None) -> None:
        from simpleworld_desktop.ui.panels.dangers.menus import board_menu

        self.setFocus()
        if item and item.kind == "danger" and item.id in self.selected:
            self.current = item
        else:
            self.choose(item)
        if point is None:
            self.scroll_to(item)
            point = (self.rect_of(item) or self.in_view()).center()
        board_menu(self).show_at(self.viewport().mapToGlobal(point - self.on_board(QPoint())))

    # Events

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self.viewport()) as painter:
            offset = self.on_board(QPoint())
            painter.translate(-offset)
            draw_board(painter, self, event.rect().translated(offset))
            if self.hasFocus() and self.by_keys and self.current is None:
                draw_focus(painter, self.in_view().adjusted(2, 0, -2, 0), 6)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._laid_width not in (0, self.width()) and self.desk.is_open:
            self.desk.read(self.lay_out)
        self._fit_bar()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.pen.follow()
        self.pointer.follow()
        self._stand_ins.follow()
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pointer.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.pointer.release(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.pointer.double_click(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Keyboard:
            self.show_menu(self.current)
        elif self.pen.put_down():
            point = self.on_board(event.pos())
            spot = self.spot_at(point)
            self.show_menu(spot.item if spot else None, point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(keys.press(self, event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.by_keys = True
            if self.current is None:
                self.choose(next(self.plan.items(), None))
            self.scroll_to(self.current)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.pointer.busy:
            self.pointer.cancel()
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self.pointer.leave()
        elif isinstance(event, QHelpEvent):
            spot = None if self.pointer.busy else self.spot_at(self.on_board(event.pos()))
            return show_tip(self, event, *(telling.tooltip(self.desk.campaign, spot) if spot else ()))
        return super().viewportEvent(event)
