"""What the game is about: its premise, its stats and its character seeds."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.rules.characters import starting_array
from simpleworld_desktop.rules.game import Seed, Stat
from simpleworld_desktop.rules.tailoring import SPECIALTIES
from simpleworld_desktop.rules.text import signed
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.pages.game.form import Form
from simpleworld_desktop.ui.pages.game.lists import Rows, blank_line, more
from simpleworld_desktop.ui.pages.game.section import Section
from simpleworld_desktop.ui.widgets.fields import LineField
from simpleworld_desktop.ui.widgets.focus import to_next_line
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, holding, row
from simpleworld_desktop.ui.widgets.painting import draw_box, smooth_painter


def premise_section(game: Form) -> Section:
    return Section(
        "Premise",
        "The genre, the place and the mood.",
        game.at("name", "rename game").line("The game's name", "title"),
        game.at("premise", "edit premise").note("The premise, in a sentence or three", 4),
        game.at("credit", "edit credit").line("Credit, for when you share it", "small"),
    )


def stats_section(game: Form) -> Section:
    stats = game.at("stats", "edit stats")

    def stat_row(stat: Form) -> QWidget:
        name = stat.at("name").line("Stat", "heading", bare=True)
        tendency = stat.at("tendency").line("Its tendency", "italic", bare=True)
        return holding(row((name, 2), (tendency, 4), more(stats, stat, lambda it: it.name)))

    rows, array = Rows(stats, stat_row), Label("", "small", "dim")
    stats.watch(lambda it: array.setText(f"A new PC has {'  '.join(map(signed, starting_array(len(it))))}"))
    foot = row((blank_line(stats, "Add a stat", Stat, rows.go_on), 1), array)
    return Section("Stats", "Four or five, each named for a tendency.", rows.box, foot)


def seeds_section(game: Form) -> Section:
    seeds = game.at("seeds", "edit seeds")
    rows = Rows(seeds, lambda seed: _SeedCard(seeds, seed), flow=True)
    advice = "Kinds of people you would like to meet, each with three specialties."
    return Section("Character seeds", advice, rows.box, blank_line(seeds, "Add a seed", Seed, rows.go_on))


def _on_paper(field: LineField) -> LineField:
    field.setProperty("paper", True)
    field.returnPressed.connect(lambda: to_next_line(field))
    return field


class _SeedCard(QWidget):
    """An index card, with its menu in the margin beside it."""

    def __init__(self, seeds: Form, seed: Form) -> None:
        super().__init__()
        self._title = _on_paper(seed.at("title").line("Seed", "heading", bare=True))
        self._lines = Rows(
            seed.at("specialties"), lambda it: _on_paper(it.line("A specialty", bare=True)), least=SPECIALTIES
        )
        self._paper = column(self._title, self._lines.box, gap=2, margin=(7, 5, 7, 7))
        menu = column(more(seeds, seed, lambda it: it.title), None)
        self.setLayout(row((self._paper, 1), menu, gap=0))
        self.setFixedWidth(theme.px(276))

    def paintEvent(self, event: QPaintEvent) -> None:
        c, paper = theme.colours(), QRectF(self._paper.geometry())
        with smooth_painter(self) as painter:
            draw_box(painter, paper, 4, c.card, c.line)
            for field in (self._title, *self._lines.widgets):
                y = field.mapTo(self, field.rect().bottomLeft()).y() + 0.5
                painter.setPen(c.red_ink if field is self._title else c.ruling)
                painter.drawLine(QPointF(paper.left() + 1, y), QPointF(paper.right() - 1, y))
