"""The lasting notices above the panels: what was not saved or not opened, and the ways out."""

from functools import partial

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.notices import Notice, Topic
from simpleworld_desktop.ui.widgets.buttons import Button, Style
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, discard, fill, row
from simpleworld_desktop.ui.widgets.painting import draw_box, smooth_painter

_LONGEST = 600


class _Strip(QWidget):
    def __init__(self, desk: Desk, notice: Notice) -> None:
        super().__init__()
        self.notice = notice
        sentence = notice.sentence if len(notice.sentence) <= _LONGEST else f"{notice.sentence[:_LONGEST]}…"
        line = row(Label(notice.headline, "bold", notice.tone), (Label(sentence, wrap=True), 1), gap=8)
        whole = column(line, margin=(12, 6, 8, 6))
        for place, offer in enumerate(notice.offers):
            style: Style = "button" if place else "primary"
            fill(line, Button(offer.label, partial(self._take, place), style, help=offer.help))
        if notice.details:
            details = QPlainTextEdit(notice.details, readOnly=True, tabChangesFocus=True)
            details.setAccessibleName("Details of the error")
            details.setFixedHeight(theme.px(150))
            details.hide()
            fill(line, Button("Details", lambda: details.setVisible(details.isHidden()), checked=False))
            fill(whole, details)
        if notice.topic != "saving":
            fill(line, Button("Dismiss", partial(desk.withdraw, notice.topic), "link"))
        self.setLayout(whole)
        self.setAccessibleName(f"{notice.headline} {sentence}")

    def _take(self, place: int) -> None:
        self.notice.offers[place].take()

    def paintEvent(self, event: QPaintEvent) -> None:
        c = theme.colours()
        tone = c.tone(self.notice.tone)
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), 8, c.panel, None)
            draw_box(painter, self.rect(), 8, QColor(tone.red(), tone.green(), tone.blue(), 24), tone)


class Banner(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._strips: dict[Topic, _Strip] = {}
        self._column = column(gap=4, margin=(6, 2, 6, 6))
        self.setLayout(self._column)
        self.hide()
        desk.notices_changed.connect(self._refresh)

    def _refresh(self) -> None:
        notices = self._desk.notices
        focused = self.window().focusWidget()
        had_focus = focused is not None and self.isAncestorOf(focused)
        for topic, strip in list(self._strips.items()):
            if topic not in notices or _looks(notices[topic]) != _looks(strip.notice):
                discard(self._strips.pop(topic))
            else:
                strip.notice = notices[topic]
        for topic in [topic for topic in notices if topic not in self._strips]:
            strip = self._strips[topic] = _Strip(self._desk, notices[topic])
            self._column.addWidget(strip)
            strip.show()
            if had_focus and (first := strip.findChild(Button)):
                first.setFocus()
            if QAccessible.isActive() and (side := self.parentWidget()) and side.isVisible():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(strip, strip.accessibleName()))
        self.setVisible(bool(notices))


def _looks(notice: Notice) -> object:
    """A notice that is only repeated stays as it is, with the focus where it was."""
    return notice._replace(offers=()), [(offer.label, offer.help) for offer in notice.offers]
