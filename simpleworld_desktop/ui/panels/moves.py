"""The MC move picker, with the Agendas and Principles on its other side."""

import random
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from simpleworld_desktop.campaign import journal, mc, roll_log
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.campaign.mc import McMove
from simpleworld_desktop.rules.game import Entry
from simpleworld_desktop.rules.text import fold
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Panel, run_command
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import LineField, plain_field
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint, tip
from simpleworld_desktop.ui.widgets.layout import (
    Rule,
    clear,
    column,
    discard,
    fill,
    holding,
    keep_room_for_bar,
    row,
    scrolling,
)

_DEMANDS = {
    False: "Regular: set it up, stop short, ask what they do.",
    True: "Hard: it lands for good. Then ask what they do.",
}


def _two_columns() -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(0)
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 1)
    return grid


class MovesPanel(Panel):
    tables = frozenset({"cover", "danger", "picture", "roll", "line"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.hard = False
        self.buttons: dict[McMove, Button] = {}
        self._due = False
        self._listed: tuple[object, ...] = ()
        self._line_id: int | None = None
        self._own, self._from_cards, self._rule = _two_columns(), _two_columns(), Rule()
        self._none = hint("No move has those letters.")
        listed = column(self._own, self._rule, self._from_cards, self._none, None, gap=3)
        listed.setSizeConstraint(QLayout.SizeConstraint.SetMinimumSize)  # Or it is squeezed, then grows.
        self._moves = scrolling(listed)
        keep_room_for_bar(self._moves)
        self._guidance = column(gap=2)
        self._principles = scrolling(column(self._guidance, None, margin=(4, 0, 4, 0)))
        self._principles.hide()
        self.demand = Label(face="small", tone="dim")
        self.words = LineField("What happened? (optional)", self._save_words, "small", on_pause=False)
        self.words.returnPressed.connect(self._done_with_words)
        self.words.hide()
        self.filter = plain_field("Filter", "Filter the moves", "small")
        self.filter.textChanged.connect(self._show_moves)
        self.filter.returnPressed.connect(self._make_first)
        self.flip = Button("Principles", self.toggle_principles, "link", help="Agendas and Principles (F3)")
        pick = Button(
            "Pick for me", self.pick_for_me, "link", help="Suggests one; a click or Enter makes it."
        )
        foot = column(
            self.words, self.demand, row((self.filter, 1), pick, self.flip, gap=2), gap=3, margin=(4, 0, 6, 0)
        )
        self.setLayout(column((self._moves, 1), (self._principles, 1), foot, gap=3, margin=(6, 0, 0, 6)))
        self.modes = {hard: Button("", partial(self.set_hard, hard), "link") for hard in (False, True)}
        fill(self.tools, *self.modes.values())
        self.set_hard(False)

    def refresh(self, touched: Touched | None) -> None:
        due = roll_log.hard_move_due(self.campaign)
        if due != self._due or (due and touched and "roll" in touched):
            self._due = due
            self.set_hard(due)
        if touched is None or not touched.keys() <= {"line", "roll"}:
            self._show_moves()
            if not self._principles.isHidden():
                self._show_principles()
        if self._line_id and (touched is None or "line" in touched):
            self._follow_line(touched)

    def set_hard(self, hard: bool) -> None:
        self.hard = hard
        self.demand.setText(_DEMANDS[hard])
        for mode, name in ((False, "Regular"), (True, "Hard")):
            self.modes[mode].set_label(f"● {name}" if mode == hard else name, _DEMANDS[mode])
            self.modes[mode].set_tone("dim" if mode != hard else "harm" if hard else "text")
            self.modes[mode].setAccessibleName(f"{name} moves{', chosen' if mode == hard else ''}")

    # The moves

    def _matching(self) -> list[McMove]:
        wanted = fold(self.filter.text()).split()
        moves = dict.fromkeys(mc.moves(self.campaign))
        return [move for move in moves if all(word in fold(move.label) for word in wanted)]

    def _show_moves(self) -> None:
        moves = self._matching()
        if moves == list(self.buttons):
            return
        for gone in self.buttons.keys() - set(moves):
            discard(self.buttons[gone])
        own_before = [button for move, button in self.buttons.items() if move.danger_id is None]
        self.buttons = {move: self.buttons.get(move) or self._button(move) for move in moves}
        own = [button for move, button in self.buttons.items() if move.danger_id is None]
        for place, button in enumerate(own if own != own_before else ()):
            self._put(self._own, button, *divmod(place, 2))
        heights, side, last = [0, 0], 0, None
        for move, button in self.buttons.items():
            if move.danger_id is not None:
                if move.danger_id != last:  # A card's moves stay together, under the shorter column.
                    side, last = heights.index(min(heights)), move.danger_id
                self._put(self._from_cards, button, heights[side], side)
                heights[side] += 1
        self._rule.setVisible(bool(own and last))
        self._none.setVisible(not moves)

    @staticmethod
    def _put(grid: QGridLayout, button: Button, line: int, side: int) -> None:
        grid.removeWidget(button)
        grid.addWidget(button, line, side)
        button.show()  # Left to the layout it would come a pass later, and all be painted again.

    def _button(self, move: McMove) -> Button:
        on_card = move.danger_id is not None
        label = f"› {move.label}" if on_card else move.label
        button = Button(
            label, partial(self.make, move), "row", tone="accent" if on_card else "text", help=move.help
        )
        button.setAccessibleName(move.label)
        return button

    def make(self, move: McMove) -> None:
        by_keyboard = self.isAncestorOf(self.window().focusWidget() or self.window())
        if made := self.desk.do(mc.make_move, move, self.hard):
            self.set_hard(False)
            self._line_id = made.value
            self.words.setPlaceholderText(f"{move.label}: what happened?")
            self.words.show_text("")
            self.words.show()
            if by_keyboard:
                self.words.setFocus()
            self.filter.clear()

    def _make_first(self) -> None:
        if self.filter.text().strip() and self.buttons:
            self.make(next(iter(self.buttons)))

    def start_filter(self) -> None:
        self._turn(principles=False)
        self.activateWindow()
        self.filter.setFocus()
        self.filter.selectAll()

    def pick_for_me(self) -> None:
        self._turn(principles=False)
        if others := [pair for pair in self.buttons.items() if not pair[1].hasFocus()]:
            move, button = random.choice(others)
            button.setFocus(Qt.FocusReason.TabFocusReason)
            self._moves.ensureWidgetVisible(button)
            self.desk.say(f"{move.label}? {move.help}")

    # Words for the last move

    def _save_words(self, words: str) -> object:
        return self._line_id is None or self.desk.do(journal.set_words, self._line_id, words)

    def _follow_line(self, touched: Touched | None) -> None:
        """The field stays until play has moved on, or the move is undone."""
        assert self._line_id is not None
        lines = journal.lines_by_id(self.campaign, [self._line_id])
        moved_on = max(touched["line"]) > self._line_id if touched else False
        if lines and (self.words.hasFocus() or self.words.typing.dirty or not moved_on):
            self.words.show_text(lines[0].words)
        else:
            self._done_with_words()

    def _done_with_words(self) -> None:
        self._line_id = None
        if self.words.hasFocus():
            run_command(self.desk, "entry")
        self.words.hide()

    # Agendas and Principles

    def toggle_principles(self) -> None:
        self._turn(principles=self._principles.isHidden())

    def _turn(self, principles: bool) -> None:
        if principles:
            self._show_principles()
        self._principles.setVisible(principles)
        for widget in (self._moves, self.demand):
            widget.setVisible(not principles)
        self.flip.set_label("Moves" if principles else "Principles")

    def _show_principles(self) -> None:
        agendas, principles = mc.agendas(self.campaign), mc.principles(self.campaign)
        folders = mc.folder_principles(self.campaign)
        if (agendas, principles) == self._listed:
            return
        self._listed = (agendas, principles)
        clear(self._guidance)
        own = principles[: len(principles) - len(folders)]
        fill(
            self._guidance,
            caption("Agendas"),
            self._entries(agendas, 1, "text"),
            Rule(),
            caption("Principles"),
        )
        fill(self._guidance, self._entries(folders, 1, "accent"), self._entries(own, 2, "text"))

    @staticmethod
    def _entries(entries: Sequence[Entry], columns: int, tone: theme.Tone) -> QWidget:
        grid = _two_columns()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.px(8))
        for place, entry in enumerate(entries):
            label = Label(entry.label, "small", tone, wrap=columns == 1)
            label.setToolTip(tip(entry.label, entry.help))
            grid.addWidget(label, *divmod(place, columns), 1, 3 - columns)
        return holding(grid)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.filter.clear()
            run_command(self.desk, "entry")
        else:
            super().keyPressEvent(event)
