"""The cast as a list, a line for each NPC."""

from functools import partial

from PySide6.QtCore import QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter

from simpleworld_desktop.campaign import cast, harm
from simpleworld_desktop.campaign.cast import NpcView
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.painted_list import PaintedList
from simpleworld_desktop.ui.widgets.painting import RIGHT, draw_line, text_width

_ENTER, _HERE = "Bring in", "In scene"


def _hurt(npc: NpcView) -> str:
    return "out" if npc.out else f"{npc.harm} of {npc.capacity} harm" if npc.harm else ""


def _switch_width() -> int:
    return max(text_width(words, "small_bold") for words in (_ENTER, _HERE)) + theme.px(8)


def delete_npc(desk: Desk, npc: NpcView) -> None:
    if desk.do(cast.delete, npc.id):
        desk.say(f"{npc.name} is deleted. Undo brings them back.")


class Roster(PaintedList[NpcView]):
    """A click opens an NPC, and one at the right end of the line brings them into the scene or out."""

    opened = Signal(int, bool)  # The NPC, and whether it is to be renamed.
    typed = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__("Cast")
        self._desk = desk

    def index_of(self, npc_id: int) -> QModelIndex:
        return self.model().index(next((at for at, npc in enumerate(self.things) if npc.id == npc_id), -1), 0)

    def in_words(self, thing: NpcView) -> str:
        states = ("in the scene" * thing.in_scene, "revealed" if thing.revealed else "secret")
        return " · ".join(filter(None, (thing.name, thing.description, _hurt(thing), *states)))

    def paint_row(self, painter: QPainter, rect: QRect, thing: NpcView, lit: bool) -> None:
        rect.adjust(theme.px(4), 0, -theme.px(4), -1)
        c, rest = theme.colours(), QRect(rect)
        if thing.in_scene or lit:
            words, colour = (_HERE, c.accent) if thing.in_scene else (_ENTER, c.dim)
            draw_line(painter, rect, words, colour, "small_bold", RIGHT)
            rest.setRight(rest.right() - _switch_width())
        # The description gives way first, so that harm is always in sight.
        hurt = _hurt(thing) and f"{'· ' * bool(thing.description)}{_hurt(thing)}"
        gap, hurt_width = theme.px(4), text_width(hurt)
        parts: tuple[tuple[str, theme.Face], ...] = ((thing.name, "bold"), (thing.description, "body"))
        for words, face in parts:
            width = min(text_width(words, face), rest.width() - hurt_width - gap)
            if words and width > 3 * gap:
                colour = c.text if face == "bold" and not thing.out else c.dim
                draw_line(painter, QRect(rest.x(), rest.y(), width, rest.height()), words, colour, face)
                rest.setLeft(rest.left() + width + gap)
        draw_line(painter, rest, hurt, c.harm if thing.out else c.dim)

    def _toggle_scene(self, npc: NpcView) -> None:
        self._desk.do(cast.set_in_scene, npc.id, not npc.in_scene)

    def _step_harm(self, npc: NpcView, by: int) -> None:
        self._desk.do(harm.set_harm, Who("npc", npc.id), npc.harm + by)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        npc = self.thing_at(self.indexAt(event.position().toPoint()))
        if npc and event.button() == Qt.MouseButton.LeftButton:
            if event.position().x() > self.viewport().width() - _switch_width():
                self._toggle_scene(npc)
            else:
                self.opened.emit(npc.id, False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        npc, key = self.current, event.key()
        if npc and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2):
            self.opened.emit(npc.id, key == Qt.Key.Key_F2)
        elif npc and key == Qt.Key.Key_Space:
            self._toggle_scene(npc)
        elif npc and key in (Qt.Key.Key_Plus, Qt.Key.Key_Minus):
            self._step_harm(npc, 1 if key == Qt.Key.Key_Plus else -1)
        elif npc and key == Qt.Key.Key_Delete:
            delete_npc(self._desk, npc)
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        npc = self.thing_at(index)
        if npc is None:
            return
        menu, reveal = Menu(self), partial(self._desk.do, cast.set_revealed, npc.id, not npc.revealed)
        menu.add("Open", partial(self.opened.emit, npc.id, False), key="Return")
        menu.add("Rename", partial(self.opened.emit, npc.id, True), key="F2")
        menu.add("In the scene", partial(self._toggle_scene, npc), checked=npc.in_scene, key="Space")
        menu.add("Revealed", reveal, checked=npc.revealed)
        menu.add("Take 1 harm", partial(self._step_harm, npc, 1), enabled=not npc.out, key="+")
        menu.add("Heal 1 harm", partial(self._step_harm, npc, -1), enabled=npc.harm > 0, key="-")
        menu.addSeparator()
        menu.add("Delete", partial(delete_npc, self._desk, npc), key="Delete")
        menu.show_at(event.globalPos() if by_mouse else self.mapToGlobal(self.visualRect(index).bottomLeft()))
