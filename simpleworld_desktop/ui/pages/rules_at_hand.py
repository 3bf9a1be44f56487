"""The rules in short, worded for this campaign's game, with a filter."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractSlider, QWidget

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.rules import reference
from simpleworld_desktop.rules.dice import BAND_LABELS
from simpleworld_desktop.rules.reference import Point, Topic
from simpleworld_desktop.rules.text import fold
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Page
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import plain_field
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, clear, column, fill, holding, row, scrolling
from simpleworld_desktop.ui.widgets.painting import text_width

_CHAPTERS = {
    "Basic moves": reference.basic_moves,
    "Running the game": reference.running_the_game,
    "Keeping the books": reference.bookkeeping,
}
_ROOM_FOR_THREE = 960
_TONES: dict[str, theme.Tone] = {
    BAND_LABELS["full"]: "success",
    BAND_LABELS["partial"]: "accent",
    BAND_LABELS["miss"]: "harm",
}
_SCROLL_KEYS: dict[int, QAbstractSlider.SliderAction] = {
    Qt.Key.Key_Up: QAbstractSlider.SliderAction.SliderSingleStepSub,
    Qt.Key.Key_Down: QAbstractSlider.SliderAction.SliderSingleStepAdd,
    Qt.Key.Key_PageUp: QAbstractSlider.SliderAction.SliderPageStepSub,
    Qt.Key.Key_PageDown: QAbstractSlider.SliderAction.SliderPageStepAdd,
}
_TOP = Qt.AlignmentFlag.AlignTop


class RulesPage(Page):
    tables = frozenset({"cover"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Rules at hand")
        self._filter = plain_field("Find a rule", "Find a rule")
        self._filter.setFixedWidth(theme.px(200))
        self._filter.textChanged.connect(self._lay_out)
        self._topics: dict[str, tuple[Topic, ...]] = {}
        self._chapters: dict[str, QWidget] = {}
        self._columns = 3
        self._links = [Button(title, partial(self._jump_to, title), "link") for title in _CHAPTERS]
        fill(self.tools, *self._links, self._filter)
        self._sheet = column(gap=10)
        self._scroll = scrolling(self._sheet)
        self.body.addWidget(self._scroll)

    def open(self, subject: object) -> None:
        """Given a move's name, it shows that move."""
        if isinstance(subject, str):
            self._filter.setText(subject)
        self._filter.setFocus()

    def refresh(self, touched: Touched | None) -> None:
        game = cover.game(self.campaign)
        self.subtitle.setText(game.name)
        topics = {title: read(game) for title, read in _CHAPTERS.items()}
        if topics != self._topics:
            self._topics = topics
            self._lay_out()

    def _lay_out(self) -> None:
        clear(self._sheet)
        wanted = fold(self._filter.text()).split()
        self._chapters = {}
        for title, topics in self._topics.items():
            if found := [topic for topic in topics if all(word in _words(topic) for word in wanted)]:
                self._chapters[title] = _chapter(title, found, self._columns)
                self._sheet.addWidget(self._chapters[title])
        if not self._chapters:
            self._sheet.addLayout(row(hint("No rule has those words. Try fewer."), margin=10))
        self._sheet.addStretch(1)

    def _jump_to(self, title: str) -> None:
        if title in self._chapters:
            self._scroll.verticalScrollBar().setValue(self._chapters[title].y())
        else:
            self._filter.clear()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide = self.width() >= theme.px(_ROOM_FOR_THREE)
        for link in self._links:
            link.setVisible(wide)
        if self._columns != (columns := 3 if wide else 2):
            self._columns = columns
            self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SCROLL_KEYS:
            self._scroll.verticalScrollBar().triggerAction(_SCROLL_KEYS[event.key()])
        else:
            super().keyPressEvent(event)


def _words(topic: Topic) -> str:
    points = (words for point in topic.points for words in (point.term, point.text, *point.options))
    return fold(" ".join((topic.title, topic.lead, *points)))


def _chapter(title: str, topics: list[Topic], across: int) -> QWidget:
    """Each card goes to the column that is shortest so far."""
    columns, heights = [column() for _ in range(across)], [0] * across
    for topic in topics:
        card, shortest = _card(topic), heights.index(min(heights))
        columns[shortest].addWidget(card)
        heights[shortest] += card.heightForWidth(theme.px(400))
    for each in columns:
        each.setStretch(each.count() - 1, 1)  # Only the last card takes up the slack.
    cards = row(*((holding(each), 1) for each in columns))
    return holding(column(row(caption(title), margin=(8, 4, 0, 0)), cards))


def _card(topic: Topic) -> Card:
    term_width = max((text_width(point.term, "bold") for point in topic.points), default=0)
    lead = [_paragraph(topic.lead, "italic")] if topic.lead else []
    points = [_point(point, term_width) for point in topic.points]
    return Card(column(Label(topic.title, "heading"), *lead, *points, None, gap=4, margin=(12, 9, 12, 10)))


def _point(point: Point, term_width: int) -> QWidget:
    term = Label(point.term, "bold", _TONES.get(point.term, "dim"))
    term.setFixedWidth(term_width)
    words = column(_paragraph(point.text), gap=1)
    for option in point.options:
        words.addLayout(row(column(Label("›", tone="accent"), None), (_paragraph(option), 1)))
    return holding(row(column(term, None), (words, 1), gap=10))


def _paragraph(text: str, face: theme.Face = "body") -> Label:
    label = Label(text, face, wrap=True)
    label.setAlignment(_TOP)
    return label
