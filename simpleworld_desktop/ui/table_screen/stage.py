"""The party in large type, to be read across the table. It is given the players' view alone."""

import math

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign.players import LastRoll, PlayerSheet, Rules, Table
from simpleworld_desktop.exports import party_words
from simpleworld_desktop.exports.document import dotted
from simpleworld_desktop.rules import dice, harm
from simpleworld_desktop.rules.game import Band
from simpleworld_desktop.rules.text import signed
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.dial import draw_dial
from simpleworld_desktop.ui.widgets.painting import CENTRE, LEFT, RIGHT, draw_box, smooth_painter
from simpleworld_desktop.ui.widgets.pips import draw_pips

# All is drawn for a screen of this size and then scaled, so it fills any display.
_WIDTH, _HEIGHT = 1366, 690
_MARGIN, _GAP, _HEAD, _FOOT = 20, 14, 70, 88
_TALL, _WIDE = (310, 490), (600, 240)  # The two shapes of a PC's card.
_OUTCOMES: dict[Band, tuple[str, theme.Tone]] = {
    "miss": ("A miss", "harm"),
    "partial": ("A partial hit", "accent"),
    "full": ("A full hit", "success"),
}


class Stage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.setAccessibleName("The party")

    def show_table(self, table: Table) -> None:
        if table != self.table:
            self.table = table
            lines = [party_words.sheet_line(sheet, table.rules).text for sheet in table.party]
            lines += [dotted(*_roll_words(table.last_roll))] if table.last_roll else []
            self.setAccessibleDescription("\n".join(lines))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.table is None:
            return
        table, c = self.table, theme.colours()
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        room = QRect(0, 0, round(self.width() / scale), round(self.height() / scale))
        room.adjust(_MARGIN, 0, -_MARGIN, 0)
        session = dotted(f"Session {table.session}" * bool(table.session), table.session_title)
        with smooth_painter(self) as painter:
            painter.scale(scale, scale)
            head = QRect(room.x(), 0, room.width() // 2, _HEAD)
            _write(painter, head, table.campaign, 34, c.text, "title")
            _write(painter, head.translated(head.width(), 0), session, 24, c.dim, align=RIGHT)
            _party(painter, room.adjusted(0, _HEAD, 0, -_FOOT), table)
            if table.last_roll:
                _roll(
                    painter,
                    QRect(room.x(), room.bottom() - _FOOT + 12, room.width(), _FOOT - 20),
                    table.last_roll,
                )


def _write(
    painter: QPainter,
    rect: QRect,
    text: str,
    size: int,
    colour: QColor,
    face: theme.Face = "body",
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line, which shrinks by up to a third before it is cut short."""
    font, text = QFont(theme.font(face)), text[:400]
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(size)
    fit = (rect.width() - 4) / max(1, QFontMetrics(font).horizontalAdvance(text))
    font.setPixelSize(math.floor(size * max(2 / 3, min(1, fit))))
    painter.setFont(font)
    painter.setPen(colour)
    cut = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width())
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, cut)


def _party(painter: QPainter, room: QRect, table: Table) -> None:
    count = len(table.party)
    if not count:
        _write(painter, room, "The party will appear here.", 30, theme.colours().dim, align=CENTRE)
        return

    def fit(shape: tuple[int, int], across: int) -> float:
        down = math.ceil(count / across)
        wide, high = (room.width() + _GAP) / across - _GAP, (room.height() + _GAP) / down - _GAP
        return min(wide / shape[0], high / shape[1])

    ways = ((shape, across) for shape in (_TALL, _WIDE) for across in range(count, 0, -1))
    shape, across = max(ways, key=lambda way: round(min(fit(*way), 1.3), 1))
    scale, down = min(fit(shape, across), 1.3), math.ceil(count / across)
    width = min((room.width() + _GAP) / across - _GAP, shape[0] * scale * 1.25)
    height = min((room.height() + _GAP) / down - _GAP, shape[1] * scale * 1.2)
    middle = QRectF(room).center()
    for at, sheet in enumerate(table.party):
        line, place = divmod(at, across)
        beside = min(across, count - line * across)
        painter.save()
        painter.translate(
            middle.x() + (place - beside / 2) * (width + _GAP) + _GAP / 2,
            middle.y() + (line - down / 2) * (height + _GAP) + _GAP / 2,
        )
        painter.scale(scale, scale)
        _card(
            painter, QRect(0, 0, int(width / scale), int(height / scale)), sheet, table.rules, shape == _TALL
        )
        painter.restore()


def _card(painter: QPainter, card: QRect, sheet: PlayerSheet, rules: Rules, tall: bool) -> None:
    c, full = theme.colours(), sheet.harm >= harm.PC_SEGMENTS
    draw_box(painter, card, 14, c.panel, c.harm if full else None, 3)
    inner = card.adjusted(18, 12, -18, -12)
    own = QRect(inner.x(), inner.y(), inner.width() if tall else inner.width() * 52 // 100, 212)
    _write(painter, QRect(own.x(), own.y(), own.width(), 46), sheet.name, 38, c.text, "title")
    about = dotted("Away" * sheet.absent, sheet.concept, sheet.pronouns)
    _write(painter, QRect(own.x(), own.y() + 46, own.width(), 26), about, 19, c.dim)
    dial = QRect(own.x(), own.y() + 80, 108, 108)
    draw_dial(painter, dial, sheet.harm, harm.PC_SEGMENTS, rules.clock_face)
    right = QRect(dial.right() + 14, dial.y() + 4, own.right() - dial.right() - 14, 26)
    state = "Clock full" if full else "Unstable" if sheet.unstable else ""
    hurt = state or f"Harm {party_words.harm_reading(sheet, rules)}"
    _write(painter, right, hurt, 20, c.harm if state else c.text, "bold")
    _write(
        painter,
        right.translated(0, 38),
        "XP · new move!" if sheet.advances_due else "XP",
        20,
        c.accent,
        "bold",
    )
    draw_pips(painter, QRect(right.x() - 6, right.y() + 64, min(right.width() + 6, 170), 36), sheet.xp)
    held = QRect(inner.x(), inner.bottom() - 26, inner.width() if tall else own.width(), 26)
    _write(painter, held, dotted(*party_words.holdings(sheet)), 19, c.success, "bold")
    stats = inner.adjusted(0, 202, 0, -32) if tall else inner.adjusted(own.width() + 12, 0, 0, 0)
    _stats(painter, stats, sheet)


def _stats(painter: QPainter, room: QRect, sheet: PlayerSheet) -> None:
    c, pitch = theme.colours(), min(56, room.height() // max(1, len(sheet.stats)))
    size = max(8, min(27, pitch * 62 // 100))
    for at, stat in enumerate(sheet.stats):
        box = QRect(room.x(), room.y() + at * pitch, room.width(), pitch - 4)
        draw_box(painter, box, 8, c.raised, c.accent if stat.highlighted else None, 2)
        colour, words = c.accent if stat.highlighted else c.text, box.adjusted(12, 0, -12, 0)
        _write(
            painter, words.adjusted(0, 0, -2 * size, 0), stat.name + " ★" * stat.highlighted, size - 2, colour
        )
        _write(painter, words, signed(stat.value), size, colour, "bold", RIGHT)


def _roll_words(roll: LastRoll) -> tuple[str, str, str]:
    figure = dice.BAND_LABELS[roll.outcome] if roll.total is None else str(roll.total).replace("-", "−")
    return dotted(roll.who, roll.what), figure, "Turned down" if roll.refused else _OUTCOMES[roll.outcome][0]


def _roll(painter: QPainter, bar: QRect, roll: LastRoll) -> None:
    c, (who, figure, outcome) = theme.colours(), _roll_words(roll)
    colour = c.tone(_OUTCOMES[roll.outcome][1])
    draw_box(painter, bar, 14, c.panel)
    plate = QRect(bar.center().x() - 60, bar.y() + 6, 120, bar.height() - 12)
    draw_box(painter, plate, 10, c.raised, colour, 2)
    _write(painter, plate, figure, 42, colour, "bold", CENTRE)
    side = QRect(bar.x() + 18, bar.y(), plate.x() - bar.x() - 40, bar.height())
    _write(painter, side.adjusted(100, 0, 0, 0), who, 30, c.text, "title", RIGHT)
    _write(painter, side, "Last roll", 19, c.dim)
    side.moveLeft(plate.right() + 22)
    _write(painter, side, outcome, 30, colour, "title")
