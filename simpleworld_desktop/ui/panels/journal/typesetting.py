"""How a journal line looks: wrapped to a few lines, with a roll's result in colour."""

import functools
import math

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF, QTextCharFormat, QTextLayout, QTextOption

from simpleworld_desktop.campaign.journal import LineView
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.direction import in_english_order

STAR_WIDTH = 24
_MOST_LINES, _MOST_CHARACTERS, _MOST_KEPT = 4, 600, 200
_OUTCOME_TONES: dict[object, theme.Tone] = {"full": "success", "partial": "accent", "miss": "harm"}


@functools.cache
def _star(radius: float) -> QPolygonF:
    reaches = ((radius * (0.45 if point % 2 else 1), point * math.pi / 5) for point in range(10))
    return QPolygonF([QPointF(reach * math.sin(turn), -reach * math.cos(turn)) for reach, turn in reaches])


def draw_star(painter: QPainter, centre: QPointF, starred: bool) -> None:
    c = theme.colours()
    painter.setPen(QPen(c.accent if starred else c.dim, 1.1))
    painter.setBrush(c.accent if starred else Qt.BrushStyle.NoBrush)
    painter.drawPolygon(_star(theme.px(6.5)).translated(centre))


def _units(text: str) -> int:
    """Qt counts in UTF-16."""
    return len(text.encode("utf-16-le")) // 2


def _span(text: str, part: str, tone: theme.Tone, bold: bool = False) -> QTextLayout.FormatRange:
    span, style = QTextLayout.FormatRange(), QTextCharFormat()
    style.setForeground(theme.colours().tone(tone))
    if bold:
        style.setFontWeight(700)
    span.start, span.length, span.format = _units(text[: max(0, text.find(part))]), _units(part), style
    return span


def _spans(line: LineView, text: str) -> list[QTextLayout.FormatRange]:
    if line.kind == "roll" and (result := f"· {line.facts.get('result')}") in text:
        # A high roll for harm is the bad one, so it gets no colour of success.
        tone = (
            "text"
            if line.facts.get("kind") == "harm"
            else _OUTCOME_TONES.get(line.facts.get("outcome"), "text")
        )
        span = _span(text, result, tone, bold=True)
        span.start, span.length = span.start + 2, span.length - 2
        return [span]
    if line.kind == "mc_move":
        return [_span(text, line.summary, "harm" if line.facts.get("hard") else "accent")]
    return []


class Typesetter:
    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, QTextLayout]] = {}

    @staticmethod
    def height_of(lines: int) -> int:
        return lines * theme.px(18) + theme.px(7)

    def height(self, line: LineView, width: int) -> int:
        return self.height_of(max(1, self._layout(line, width).lineCount()))

    def draw(self, painter: QPainter, line: LineView, rect: QRect) -> None:
        c = theme.colours()
        loud = line.starred or line.words or line.kind in ("roll", "harm", "scene", "advance", "fate")
        painter.setPen(c.text if loud else c.dim)
        self._layout(line, rect.width()).draw(
            painter, QPointF(rect.x() + theme.px(STAR_WIDTH), rect.y() + theme.px(3))
        )

    def _layout(self, line: LineView, width: int) -> QTextLayout:
        key = (line, width, theme.colours() is theme.DARK)
        if line.id not in self._kept or self._kept[line.id][0] != key:
            if len(self._kept) > _MOST_KEPT:
                self._kept.clear()
            text = line.words if line.kind == "scene" and line.words else line.text
            text = in_english_order(f"{text} · open" if line.open else text)
            self._kept[line.id] = (
                key,
                self._wrap(line, text.replace("\n", "\u2028"), width - theme.px(STAR_WIDTH + 2)),
            )
        return self._kept[line.id][1]

    def _wrap(self, line: LineView, text: str, width: int) -> QTextLayout:
        if len(text) > _MOST_CHARACTERS:
            text = f"{text[:_MOST_CHARACTERS]}…"
        layout = QTextLayout(text, theme.font("heading" if line.kind in ("scene", "session") else "body"))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.setCacheEnabled(True)
        layout.setFormats(_spans(line, text))
        layout.beginLayout()
        end = 0
        while layout.lineCount() < _MOST_LINES and (row := layout.createLine()).isValid():
            row.setLineWidth(max(width, 40))
            row.setPosition(QPointF(0, row.lineNumber() * theme.px(18) + theme.px(14) - row.ascent()))
            end = row.textStart() + row.textLength()
        layout.endLayout()
        if end < _units(text):
            kept = text.encode("utf-16-le")[: 2 * max(0, end - 3)].decode("utf-16-le", "ignore")
            return self._wrap(line, f"{kept.rstrip()}…", width)
        return layout
