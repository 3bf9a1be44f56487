"""A Bigger Picture as a tabbed folder: where its parts lie, and how it is drawn."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QPainter

from simpleworld_desktop.rules.text import counted
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers import marks
from simpleworld_desktop.ui.panels.dangers.plan import MOST_DOOMS, Plan, Section
from simpleworld_desktop.ui.panels.dangers.spots import BLANK, Item, Part, Spot
from simpleworld_desktop.ui.widgets.painting import CENTRE, draw_box, draw_line, draw_tick, text_width

RADIUS = 8
_TOOLS: dict[Part, marks.Mark] = {"add": marks.plus, "open": marks.opening, "menu": marks.dots}


def _faint() -> QColor:
    colour = QColor(theme.colours().on_folder)
    colour.setAlpha(200)
    return colour


class FolderFace:
    def __init__(self, plan: Plan, section: Section) -> None:
        assert section.folder is not None
        self.plan, self.section, self.folder, self.m = plan, section, section.folder, plan.m
        self.dooms = () if plan.playing else self.folder.dark_future[:MOST_DOOMS]
        self._name_at = theme.px(13 if plan.playing else 27)
        self._aside = self._words_beside_name()
        self._aside_width = text_width(self._aside, "caption") + theme.px(10) if self._aside else 0
        name = text_width(self.folder.name, "heading") if self.folder.name else theme.px(220)
        width = min(self._name_at + name + self._aside_width + theme.px(14), plan.width - 3 * self.m.tab - 6)
        self.tab = QRect(plan.left, section.top, width, self.m.tab)

    def _words_beside_name(self) -> str:
        cards = self.section.cards if self.section.folded else []
        afoot = sum(card.afoot for card in cards)
        words = [
            "Involved" * self.folder.involved,
            counted(len(cards), "card") * self.section.folded,
            f"{afoot} afoot" * bool(afoot),
        ]
        return " · ".join(filter(None, words))

    def _row(self, number: int) -> QRect:
        """Of the words on the folder: a caption, the Principle, a caption, then the Dark Future."""
        plan, m, inset = self.plan, self.m, theme.px(11)
        width = plan.indent - inset - m.gap if plan.beside else plan.width - 2 * inset
        top = self.section.body + m.foot + (0 if plan.playing else number * m.doom + 2 * (number > 1))
        return QRect(plan.left + inset, top, width, m.line if plan.playing else m.doom)

    def line(self, part: Part, number: int = 0) -> QRect:
        if part == "name":
            return self.tab.adjusted(self._name_at, 2, -self._aside_width - theme.px(10), 0)
        return self._row(1) if part == "principle" else self._row(3 + number).adjusted(theme.px(19), 0, 0, 0)

    def _tools(self) -> dict[Part, QRect]:
        side, left = self.m.tab - 1, self.tab.right() + 5
        return {part: QRect(left + at * side, self.tab.top(), side, side) for at, part in enumerate(_TOOLS)}

    def _add_doom(self) -> QRect:
        row = self._row(2)
        return QRect(row.right() - self.m.tab, row.top(), self.m.tab, row.height())

    def spot_at(self, point: QPoint) -> Spot | None:
        item = Item("picture", self.folder.id)
        if self.tab.contains(point):
            folds = not self.plan.playing and point.x() < self.tab.left() + self._name_at
            return Spot(item, "fold" if folds else "name")
        for part, box in self._tools().items():
            if box.contains(point):
                return Spot(item, part)
        if not self.plan.frame(self.section).contains(point):
            return None
        if self.section.folded:
            return Spot(item, "fold")
        if self._row(1).contains(point):
            return Spot(item, "principle")
        if not self.plan.playing:
            if self._add_doom().contains(point):
                return Spot(item, "doom", len(self.folder.dark_future))
            for number in range(max(1, len(self.dooms))):
                if self._row(3 + number).adjusted(-self.m.pad, 0, 0, 0).contains(point):
                    ticks = self.dooms and point.x() < self.line("doom").left()
                    return Spot(item, "tick" if ticks else "doom", number)
        return Spot(item, "body")

    def draw_tab(self, painter: QPainter, name: bool = True) -> None:
        c, tab = theme.colours(), self.tab
        draw_box(painter, tab, RADIUS, c.folder)
        painter.fillRect(tab.adjusted(0, RADIUS, 0, self.m.foot - 1), c.folder)
        if not self.plan.playing:
            box = QRect(tab.left() + 3, tab.top() + 2, self._name_at - 3, tab.height() - 1)
            marks.draw(painter, marks.folded if self.section.folded else marks.unfolded, box, _faint())
        if name:
            draw_line(painter, self.line("name"), self.folder.name, c.on_folder, "heading")
        if self._aside:
            box = QRect(self.line("name").right(), tab.top() + 3, self._aside_width + 4, tab.height() - 2)
            draw_line(painter, box, self._aside, _faint(), "caption", CENTRE)

    def draw(self, painter: QPainter) -> None:
        c, folder, frame = theme.colours(), self.folder, self.plan.frame(self.section)
        radius = min(RADIUS, frame.height() // 2)
        # Smoothing is slow over a large area, so only the two ends are drawn with it.
        for top in (frame.top(), frame.bottom() + 1 - 2 * radius):
            draw_box(painter, QRect(frame.left(), top, frame.width(), 2 * radius), radius, c.folder)
        painter.fillRect(frame.adjusted(0, radius, 0, -radius), c.folder)
        painter.fillRect(frame.left(), frame.top(), radius, radius, c.folder)
        self.draw_tab(painter)
        if self.section.folded:
            return
        ink = c.on_folder if folder.principle else _faint()
        draw_line(painter, self._row(1), folder.principle or "No Principle yet", ink, "italic")
        if not self.plan.playing:
            draw_line(painter, self._row(0), "Principle", c.on_folder, "caption")
            self._draw_dark_future(painter)

    def _draw_dark_future(self, painter: QPainter) -> None:
        ink, side = theme.colours().on_folder, theme.px(13)
        more = len(self.folder.dark_future) - len(self.dooms)
        draw_line(painter, self._row(2), "Dark Future" + f" · {more} more" * bool(more), ink, "caption")
        for number, doom in enumerate(self.dooms):
            row = self._row(3 + number)
            draw_tick(
                painter, QRect(row.left(), row.center().y() - side // 2, side, side), doom.happened, ink
            )
            draw_line(painter, self.line("doom", number), doom.text, ink, "small")
        if not self.dooms:
            draw_line(painter, self._row(3), "What if no one stops it?", _faint(), "italic")

    def draw_tools(self, painter: QPainter, pointed: Spot | None) -> None:
        """What appears under the pointer."""
        c = theme.colours()
        if self.folder.id == BLANK:
            return
        for part, box in self._tools().items():
            lit = pointed is not None and pointed.item.kind == "picture" and pointed.part == part
            if lit:
                draw_box(painter, box.adjusted(1, 1, -1, -1), 5, c.folder)
            marks.draw(painter, _TOOLS[part], box, c.on_folder if lit else c.dim)
        if self.dooms and not self.section.folded:
            marks.draw(painter, marks.plus, self._add_doom(), c.on_folder)
