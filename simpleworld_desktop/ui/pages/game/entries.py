"""Agendas, Principles and MC moves: reworded, struck, restored and added to."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.rules.game import Entry
from simpleworld_desktop.rules.tailoring import MOVE_ALLOWANCE, PRINCIPLE_ALLOWANCE
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.pages.game.form import Form
from simpleworld_desktop.ui.pages.game.lists import Rows, blank_line, more
from simpleworld_desktop.ui.pages.game.section import Section
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import row
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.painting import draw_box, smooth_painter, text_width


def agendas_section(game: Form) -> Section:
    advice = "Why you play. Two are given, and the third is yours."
    return _section(game.at("agendas", "edit Agendas"), "Agendas", advice, "an Agenda")


def principles_section(game: Form) -> Section:
    advice = f"How you speak. Strike up to {PRINCIPLE_ALLOWANCE}, and add up to {PRINCIPLE_ALLOWANCE}."
    return _section(game.at("principles", "edit Principles"), "Principles", advice, "a Principle")


def mc_moves_section(game: Form) -> Section:
    advice = f"What you say. Strike up to {MOVE_ALLOWANCE}, and add up to {MOVE_ALLOWANCE}."
    return _section(game.at("mc_moves", "edit MC moves"), "MC moves", advice, "an MC move", moves=True)


def _section(entries: Form, title: str, advice: str, one: str, moves: bool = False) -> Section:
    rows = Rows(entries, partial(_EntryRow, entries, one=one, is_move=moves))
    blank = blank_line(entries, f"Add {one}", partial(Entry, added=True), rows.go_on)
    return Section(title, advice, rows.box, blank)


class _EntryRow(QWidget):
    def __init__(self, entries: Form, entry: Form, one: str, is_move: bool) -> None:
        super().__init__()
        self._label = entry.at("label").line(f"Write {one}", "bold", bare=True)
        self._help = entry.at("help").line("A line of help", bare=True)
        self._help.setProperty("quiet", True)
        self._tags = Label("", "small", "accent")
        self._strike = Button("", partial(entry.at("struck").change, lambda struck: not struck), "link")
        self._strike.setFixedWidth(text_width("Restore", "small_bold") + theme.px(12))
        self._foreshadows = entry.at("foreshadows")
        menu = more(
            entries, entry, lambda it: it.label, self._offer if is_move else None, lambda it: it.added
        )
        self._label.setFixedWidth(theme.px(270))
        self.setLayout(row(self._label, (self._help, 1), self._tags, self._strike, menu, gap=4))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        entry.watch(self._show)

    def _offer(self, menu: Menu) -> None:
        on = self._foreshadows.value
        menu.add("Leaves a loose end", partial(self._foreshadows.put, not on), checked=on)

    def _show(self, entry: Entry) -> None:
        verb = "Restore" if entry.struck else "Strike"
        self._strike.set_label(verb)
        self._help.setAccessibleName(f"Help for {entry.label or 'a blank line'}")
        self._strike.setAccessibleName(f"{verb} {entry.label}")
        self._tags.setText(" · ".join(["loose end"] * entry.foreshadows + ["added"] * entry.added))
        if self._label.font().strikeOut() != entry.struck:
            self._label.setProperty("quiet", entry.struck)
            self._label.style().polish(self._label)
            for field in (self._label, self._help):
                font = field.font()
                font.setStrikeOut(entry.struck)
                field.setFont(font)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The buttons are far from the label, so the row under the pointer is lit.
        if self.underMouse():
            with smooth_painter(self) as painter:
                draw_box(painter, self.rect(), 6, theme.colours().raised)
