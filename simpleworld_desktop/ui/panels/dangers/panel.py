"""The Dangers dock: the board, its tools, and an opened card or folder beside it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from simpleworld_desktop.campaign import dangers
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk, Findable
from simpleworld_desktop.ui.live import Panel
from simpleworld_desktop.ui.panels.dangers.board import Board
from simpleworld_desktop.ui.panels.dangers.spots import Item
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.layout import discard, fill, row

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.opened import Opened

_SIDE_BY_SIDE = 760  # In a narrower dock an opened card takes the board's place.
_OPENED_WIDTH = 350


class Filter(QLineEdit):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.setProperty("bare", True)
        self.setFont(theme.font("small"))
        self.setPlaceholderText("Filter…")
        self.setAccessibleName("Filter the Dangers")
        self.setAcceptDrops(False)  # A dropped file is for the window to import.
        self.setFixedHeight(theme.px(24))
        self.setMaximumWidth(theme.px(150))
        self.textChanged.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        """Narrow until it is used, so that the words beside it stay whole."""
        return QSize(theme.px(150 if self.hasFocus() or self.text() else 56), self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._board.choose(
                next((item for item in self._board.plan.items() if item.kind == "danger"), None)
            )
        else:
            super().keyPressEvent(event)
            return
        self._board.setFocus(Qt.FocusReason.TabFocusReason)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.updateGeometry()
        return False if fields.is_undo_key(event) else super().event(event)


class DangersPanel(Panel):
    tables = frozenset({"danger", "picture"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.board = board = Board(desk)
        self.opened: Opened | None = None
        self.filter = Filter(board)
        self._new_picture = Button("+ Bigger Picture", self.new_picture, "link", help="Ctrl+Shift+D")
        self._resolved = Button(
            "Show resolved", lambda: board.show_resolved(not board.shows_resolved), "link"
        )
        new_danger = Button("+ Danger", self.new_danger, "link", help="Ctrl+D")
        fill(self.tools, self.filter, new_danger, self._new_picture, self._resolved)
        self._row = row((board, 1), gap=0, margin=(0, 0, 0, 6))
        self.setLayout(self._row)
        self.filter.textChanged.connect(self._filter_changed)
        board.filter_asked.connect(self._set_filter)
        board.open_asked.connect(self.open_up)
        board.view_changed.connect(self._show_tools)
        desk.layout_changed.connect(self._layout_changed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(500), theme.px(300))

    def refresh(self, touched: Touched | None) -> None:
        self.board.lay_out()
        if touched is None:
            self._show_tools()

    def _show_tools(self) -> None:
        board = self.board
        self._resolved.set_label("Hide resolved" if board.shows_resolved else "Show resolved")
        if self._resolved.parent():
            self._new_picture.setVisible(not board.playing)
            self._resolved.setVisible(not board.playing or board.shows_resolved)

    def _layout_changed(self) -> None:
        if self.board.plan.playing != self.board.playing:
            self.close_opened()
            self.filter.clear()
            self.board.choose(None)
            self.board.verticalScrollBar().setValue(0)
        self._changed(None)

    def _set_filter(self, words: str) -> None:
        self.filter.setText(words)
        if words:
            self.filter.setFocus()

    def _filter_changed(self, words: str) -> None:
        self.board.query = words.strip()
        self.board.lay_out()
        self.board.verticalScrollBar().setValue(0)
        if not words:
            self.board.scroll_to(self.board.current)

    def new_danger(self) -> None:
        self._uncover_board()
        self.board.pen.new_card()

    def new_picture(self) -> None:
        self._uncover_board()
        self.filter.clear()
        self.board.pen.new_folder()

    def take_focus(self) -> None:
        if self.opened and self.board.isHidden():
            self.opened.take_focus()
        else:
            self.board.setFocus(Qt.FocusReason.TabFocusReason)

    def reveal(self, kind: Findable, row_id: int) -> None:
        """What Play shows only as a chip, or not at all, is opened."""
        board, item = self.board, Item("danger" if kind == "danger" else "picture", row_id)
        card = dangers.by_id(self.campaign).get(row_id) if kind == "danger" else None
        self._uncover_board()
        board.uncover(card.picture_id if card else row_id if kind == "picture" else None)
        if card and card.resolved:
            board.show_resolved(True)
        found = board.plan.find(item)
        board.choose(item if found else None)
        board.by_keys = True
        board.setFocus()
        board.scroll_to(item)
        if found is None or found[0].kind == "chips":
            self.open_up(item)

    def open_up(self, item: Item) -> None:
        from simpleworld_desktop.ui.panels.dangers.opened import OpenedCard, OpenedFolder

        if not self.close_opened():
            return
        self.opened = opened = (OpenedCard if item.kind == "danger" else OpenedFolder)(self.desk, item.id)
        opened.close_asked.connect(self.close_opened)
        self._row.addWidget(opened)
        self._share_room()
        opened.show()
        if self.opened:
            self._row.activate()
            self.board.scroll_to(item)
            opened.take_focus()

    def close_opened(self) -> bool:
        """False if it holds words that were refused: it stays open for them."""
        opened = self.opened
        if opened is None:
            return True
        if not opened.save_all():
            return False
        self.opened, had_focus = None, opened.isAncestorOf(self.window().focusWidget() or self)
        self.board.show()
        if had_focus:
            self.board.setFocus()
        self._row.removeWidget(opened)
        discard(opened)
        self._row.activate()
        return True

    def _uncover_board(self) -> None:
        if self.board.isHidden():
            self.close_opened()

    def _share_room(self) -> None:
        if self.opened:
            beside = self.width() >= theme.px(_SIDE_BY_SIDE)
            self.opened.setMaximumWidth(theme.px(_OPENED_WIDTH) if beside else theme.px(_SIDE_BY_SIDE))
            self._row.setStretchFactor(self.opened, 2)
            self.board.setVisible(beside)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()
