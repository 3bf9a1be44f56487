"""The mouse on the board: pointing, clicking, sweeping a selection and dragging."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication

from simpleworld_desktop.campaign import dangers, pictures
from simpleworld_desktop.rules import harm
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers.spots import BLANK, WRITABLE, Item, Spot
from simpleworld_desktop.ui.widgets.painting import draw_box

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board
    from simpleworld_desktop.ui.panels.dangers.dragging import Drag

_ADDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier
_EDGE = 36  # Within this of the top or the bottom, a drag scrolls.
_FRAME_MS = 16


class Pointer(QObject):
    """The drag is our own, not the system's: it looks the same everywhere, and the wheel still works."""

    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self.board = board
        self.spot: Spot | None = None  # What is pointed at,
        self.height: int | None = None  # and how far down the board.
        self.drag: Drag | None = None
        self._sweep: QRect | None = None
        self._kept: set[int] = set()  # Selected before the sweep began.
        self._pressed: tuple[QPoint, Spot | None] | None = None
        self._at: QPoint | None = None  # In the viewport.
        self._last_clicked: Spot | None = None
        self._frames_at_edge = 0
        self._edge_timer = QTimer(self, interval=_FRAME_MS)
        self._edge_timer.timeout.connect(self._scroll_at_edge)

    @property
    def busy(self) -> bool:
        return self.drag is not None or self._sweep is not None

    def carries(self, item: Item) -> bool:
        drag = self.drag
        return drag is not None and (item.id in drag.ids if item.kind == "danger" else item == drag.item)

    def press(self, event: QMouseEvent) -> None:
        self.cancel()
        self.board.by_keys = False
        if event.button() == Qt.MouseButton.LeftButton:
            point = self.board.on_board(event.position().toPoint())
            spot = self.board.spot_at(point)
            if self.board.pen.put_down():
                self._pressed = point, spot

    def move(self, event: QMouseEvent) -> None:
        self._at = event.position().toPoint()
        if self._pressed and not event.buttons() & Qt.MouseButton.LeftButton:
            self.cancel()  # The release went elsewhere.
        if self._pressed and not self.busy:
            travelled = (self.board.on_board(self._at) - self._pressed[0]).manhattanLength()
            if travelled >= QApplication.startDragDistance():
                self._begin(*self._pressed, adding=bool(event.modifiers() & _ADDING))
        self.follow()

    def leave(self) -> None:
        if not self.busy:
            self._at = None
            self.follow()

    def release(self, event: QMouseEvent) -> None:
        self._at = event.position().toPoint()
        self.follow()
        pressed, drag, busy = self._pressed, self.drag, self.busy
        self.cancel()
        if drag:
            drag.land()
        elif pressed and not busy:
            self._click(*pressed, event.modifiers())

    def double_click(self, event: QMouseEvent) -> None:
        if self._last_clicked and self._last_clicked.part == "afoot":
            return  # That click may have slid something else under the pointer.
        board = self.board
        spot = board.spot_at(board.on_board(event.position().toPoint()))
        if spot is None or spot.part == "body":
            board.pen.new_card(spot.item.id if spot else None)
        elif spot.part == "name" and spot.item.id != BLANK:
            board.pen.write(spot)
        else:
            self.press(event)

    def cancel(self) -> None:
        if self.busy:
            self.board.viewport().update()
        self._pressed = self.drag = self._sweep = None
        self._edge_timer.stop()
        self.follow()

    def _begin(self, start: QPoint, spot: Spot | None, adding: bool) -> None:
        from simpleworld_desktop.ui.panels.dangers.dragging import Drag

        board = self.board
        board.setFocus(Qt.FocusReason.MouseFocusReason)
        found = board.plan.find(spot.item) if spot else None
        if spot and found and spot.item.id != BLANK and (spot.item.kind == "danger" or spot.part == "name"):
            if spot.item.kind == "picture" or spot.item.id not in board.selected:
                board.choose(spot.item, "toggle" if adding else "only")
            self.drag = Drag(board, spot.item, *found, start)
            board.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
        else:
            self._sweep, self._kept = QRect(start, start), set(board.selected) if adding else set()
        self.spot = self.height = None
        self._edge_timer.start()

    def follow(self) -> None:
        """Called too when the board moves or changes under a still pointer."""
        board = self.board
        if self._at is None:
            self._point_at(None, None)
            return
        point = board.on_board(self._at)
        if self.drag:
            self.drag.aim(point, board.viewport().rect().adjusted(0, -_EDGE, 0, _EDGE).contains(self._at))
            board.viewport().update()
        elif self._sweep is not None and self._pressed:
            self._sweep = area = QRect.span(self._pressed[0], point)
            swept = {
                section.cards[index].id
                for section in board.plan.between(area.top(), area.bottom())
                for index in section.between(area.top(), area.bottom())
                if section.slot(index).intersects(area)
            }
            board.select(self._kept | swept)
        else:
            self._point_at(board.spot_at(point), point.y())

    def _point_at(self, spot: Spot | None, height: int | None) -> None:
        plan, shape = self.board.plan, Qt.CursorShape
        sections = [None if y is None else plan.nearest(y) for y in (height, self.height)]
        if spot != self.spot or sections[0] is not sections[1]:
            self.board.viewport().update()
        self.spot, self.height = spot, height
        cursor = shape.IBeamCursor if spot and spot.part in WRITABLE else shape.PointingHandCursor
        if spot is None or spot.part in ("name", "body"):
            cursor = shape.OpenHandCursor if spot and spot.part == "name" else shape.ArrowCursor
        if self.board.viewport().cursor().shape() != cursor:
            self.board.viewport().setCursor(cursor)

    def _scroll_at_edge(self) -> None:
        """Faster the deeper in the edge, and the longer it stays there: a board can be very long."""
        y, height = self._at.y() if self._at else _EDGE, self.board.viewport().height()
        depth = max(-2 * _EDGE, min(0, y - _EDGE)) + min(2 * _EDGE, max(0, y - height + _EDGE))
        self._frames_at_edge = self._frames_at_edge + 1 if depth else 0
        bar = self.board.verticalScrollBar()
        bar.setValue(bar.value() + round(depth / 3 * min(6, 1 + self._frames_at_edge / 60)))

    def _click(self, point: QPoint, spot: Spot | None, modifiers: Qt.KeyboardModifier) -> None:
        board, self._last_clicked = self.board, spot
        if spot and (board.plan.find(spot.item) is None or spot.item.id == BLANK):
            return
        if spot and not modifiers & _ADDING and self._switch(spot):
            return  # Like a button, a switch leaves the keyboard where it was.
        board.setFocus(Qt.FocusReason.MouseFocusReason)
        if spot is None:
            board.choose(None)
        elif modifiers & _ADDING:
            board.choose(spot.item, "range" if modifiers & Qt.KeyboardModifier.ShiftModifier else "toggle")
        elif spot.part == "menu":
            board.show_menu(spot.item, point)
        else:
            board.choose(spot.item)
            if spot.part == "open":
                board.open_asked.emit(spot.item)
            elif spot.part in WRITABLE and spot.part != "name":
                board.pen.write(spot, point)

    def _switch(self, spot: Spot) -> bool:
        board, row_id = self.board, spot.item.id
        campaign = board.desk.campaign
        if spot.part == "afoot":
            board.desk.do(dangers.set_afoot, row_id, not dangers.card(campaign, row_id).afoot)
        elif spot.part == "countdown":
            if spot.number:
                filled = harm.after_click(dangers.card(campaign, row_id).countdown, spot.number)
                board.desk.do(dangers.set_countdown, row_id, filled)
        elif spot.part == "tick":
            dooms = pictures.picture(campaign, row_id).dark_future[spot.number :]
            board.desk.do(pictures.tick, row_id, spot.number, not (dooms and dooms[0].happened))
        elif spot.part == "fold":
            board.fold([row_id], row_id not in board.folded)
        elif spot.part == "add":
            board.pen.new_card(row_id)
        else:
            return False
        return True

    def draw(self, painter: QPainter) -> None:
        if self.drag:
            self.drag.draw(painter)
        elif self._sweep is not None:
            accent = theme.colours().accent
            wash = QColor(accent.red(), accent.green(), accent.blue(), 36)
            draw_box(painter, self._sweep & self.board.in_view().adjusted(0, -4, 0, 4), 2, wash, accent)
