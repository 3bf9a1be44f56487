"""What one band of a named move gives: its words, its numbers and its list."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.games.checking import RANGES
from simpleworld_desktop.rules.dice import BAND_LABELS, BANDS
from simpleworld_desktop.rules.game import Band, NamedMove, Option, Outcome
from simpleworld_desktop.rules.picks import options_of
from simpleworld_desktop.rules.reference import option_effects
from simpleworld_desktop.rules.text import counted, signed
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.pages.game.form import Form
from simpleworld_desktop.ui.pages.game.lists import Rows, blank_line, more
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Card, Flow, column, holding, row
from simpleworld_desktop.ui.widgets.menus import Menu

_TONES: dict[Band, theme.Tone] = {"full": "success", "partial": "accent", "miss": "harm"}
_NUMBERS: dict[str, tuple[str, Callable[[int], str]]] = {
    "picks": ("Picks", str),
    "points": ("Points", str),
    "scene_bonus": ("Scene bonus", signed),
    "harm_taken": ("Harm taken", signed),
    "harm_dealt": ("Harm dealt", signed),
}


class BandEditor(Card):
    def __init__(self, move: Form, band: Band) -> None:
        super().__init__(raised=True)
        self._move, self._band = move, band
        self._others = [other for other in reversed(BANDS) if other != band]
        outcome, label = move.at(band), BAND_LABELS[band]
        self._options = outcome.at("options")
        figure = Label(label, "figure", _TONES[band])
        figure.setFixedWidth(theme.px(46))
        text = outcome.at("text").line(f"What happens on {label}")
        lists = [("Its own list", None), *((f"The {BAND_LABELS[it]} list", it) for it in self._others)]
        source = outcome.at("options_from").chooser(f"The list on {label}", lambda: lists)
        numbers = [
            outcome.at(key).number(name, worded, f"{name} on {label}")
            for key, (name, worded) in _NUMBERS.items()
        ]
        blank = blank_line(self._options, f"Add an option to {label}", Option)
        self._own = holding(column(Rows(self._options, self._option_row).box, blank, gap=0))
        self._note = Label("", "small", "accent")
        inside = column(row((text, 1), source), Flow(numbers, gap=12), self._own, self._note, gap=4)
        self.setLayout(row(column(figure, None, margin=(0, 3, 0, 0)), (inside, 1), margin=(10, 8, 8, 6)))
        outcome.watch(self._show)

    def _show(self, outcome: Outcome) -> None:
        self._own.setVisible(not outcome.options_from)
        self._note.setText(_loose_list(self._move.value, self._band))
        self._note.setVisible(bool(self._note.text()))

    def _option_row(self, option: Form) -> QWidget:
        effects = Label("", "small", "accent")
        option.watch(lambda it: effects.setText(option_effects(it)))
        text = option.at("text").line("Option", bare=True)
        menu = more(self._options, option, lambda it: it.text, partial(self._offer_effects, option))
        return holding(row(Label("›", tone="dim"), (text, 1), effects, menu, gap=4, margin=(3, 0, 0, 0)))

    def _offer_effects(self, option: Form, menu: Menu) -> None:
        now: Option = option.value

        def offer(within: Menu, text: str, **values: object) -> None:
            chosen = replace(now, **values) == now
            within.add(text, partial(option.change, lambda it: replace(it, **values)), checked=chosen)

        for key in ("harm_taken", "harm_dealt"):
            amounts, (lowest, highest) = menu.submenu(_NUMBERS[key][0]), RANGES[key]
            for amount in range(highest, lowest - 1, -1):
                offer(amounts, signed(amount) if amount else "No change", **{key: amount})
        opens = menu.submenu("Opens a list")
        offer(opens, "None", opens=None, picks=0)
        for band in self._others:
            for picks in range(1, max(len(options_of(self._move.value, band)), 2) + 1):
                offer(opens, f"{counted(picks, 'pick')} from {BAND_LABELS[band]}", opens=band, picks=picks)


def _loose_list(move: NamedMove, band: Band) -> str:
    """A quiet word where a list and its picks do not meet, so that nothing would be offered in play."""
    outcome, options = move.outcome(band), options_of(move, band)
    opened = any(option.opens == band for other in BANDS for option in move.outcome(other).options)
    if outcome.picks and not options:
        return "There is nothing to pick from yet."
    if options and not (outcome.picks or outcome.points or opened):
        return "Give it picks or points, or this list is never offered."
    return ""
