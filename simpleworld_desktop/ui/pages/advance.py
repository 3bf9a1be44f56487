"""Taking a new move with an advance."""

from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import party, player_moves
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.campaign.player_moves import Blank, MoveDraft
from simpleworld_desktop.rules.characters import TEMPLATES
from simpleworld_desktop.rules.text import counted
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.sheets.move_builder import MoveBuilder, template_wording
from simpleworld_desktop.ui.sheets.parts import Keyed, order_tabs
from simpleworld_desktop.ui.sheets.stats import Stats
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, column, holding, row, scrolling
from simpleworld_desktop.ui.widgets.painting import draw_box, draw_line, smooth_painter

_LONGEST_PREVIEW = 400

# By PC. Play may call the MC away half-way, and the move is then as it was left.
_unfinished: WeakKeyDictionary[Campaign, dict[int, MoveDraft]] = WeakKeyDictionary()


class _Preview(QWidget):
    """The move as it will read, on an index card."""

    def __init__(self) -> None:
        super().__init__()
        self._title = self._wording = ""
        self.setFixedHeight(theme.px(150))

    def show_move(self, title: str, wording: str) -> None:
        self._title, self._wording = title, wording[:_LONGEST_PREVIEW]
        self.setAccessibleName(f"{title}: {self._wording}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        c, pad, top = theme.colours(), theme.px(12), theme.px(36)
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), 3, c.card, c.line)
            painter.fillRect(1, top, self.width() - 2, 1, c.red_ink)
            title = QRect(pad, 0, self.width() - 2 * pad, top)
            draw_line(
                painter, title, self._title or "Untitled", c.ink if self._title else c.faint_ink, "title"
            )
            painter.setFont(theme.font())
            painter.setPen(c.ink)
            painter.drawText(
                self.rect().adjusted(pad, top + pad, -pad, -pad), Qt.TextFlag.TextWordWrap, self._wording
            )


class AdvancePage(Page):
    """Its subject is a PC's id, or that and the name of the page to come back to."""

    tables = SHEET_TABLES

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "A new move")
        self.character_id, self._came_from = 0, ""
        self._drafts = _unfinished.setdefault(self.campaign, {})
        self.back.on_click = self._leave
        self._kinds = {
            template: Button(blanks.label, partial(self._fill, "template", template), "tick", face="bold")
            for template, blanks in TEMPLATES.items()
        }
        kinds = (
            column(button, row(hint(template_wording(template)), margin=(24, 0, 0, 0)), gap=0)
            for template, button in self._kinds.items()
        )
        self._builder = MoveBuilder(self._filler, roomy=True)
        self._taker = Button("Take the move", self._take, "primary")
        take = row(self._taker, Button("Later", self._leave), None)
        self._preview, stats, moves = _Preview(), column(), column(gap=8)
        self._stats, self._held = Keyed(partial(Stats, desk), stats), Keyed(self._held_move, moves)
        columns = (
            column(caption("Kind of move"), *kinds, None, gap=10, margin=12),
            column(caption("The move"), self._builder, take, self._preview, None, gap=10, margin=12),
            column(caption("The sheet so far"), stats, moves, None, gap=10, margin=12),
        )
        self._columns = holding(row(*((Card(column(scrolling(each))), 1) for each in columns)))
        self.body.addWidget(self._columns, 1)
        self.body.addStretch(0)

    def _held_move(self, move: party.MoveView) -> QWidget:
        return holding(column(Label(move.label, "heading"), hint(move.wording[:_LONGEST_PREVIEW]), gap=1))

    def open(self, subject: object) -> None:
        wanted, self._came_from = subject if isinstance(subject, tuple) else (subject, "")
        due = (sheet.id for sheet in party.living(self.campaign) if sheet.advances_due)
        self.character_id = wanted if isinstance(wanted, int) else next(due, 0)
        self._builder.title.setFocus()

    @property
    def _draft(self) -> MoveDraft:
        return self._drafts.get(self.character_id, MoveDraft("specialty"))

    def _filler(self, blank: Blank) -> Callable[[Any], object]:
        return partial(self._fill, blank)

    def _fill(self, blank: Blank, value: Any) -> bool:
        self._drafts[self.character_id] = player_moves.filled(self._draft, blank, value)
        self.refresh(None)
        return True

    def _take(self) -> None:
        fields.flush()
        if self.desk.do(player_moves.add, self.character_id, self._draft, advance=True):
            self._drafts.pop(self.character_id, None)
            if not self.campaign.warnings:
                self.desk.say(f"{self.campaign.report}.", "success")
            self._leave()

    def _leave(self) -> None:
        self.desk.open_page(self._came_from, self.character_id if self._came_from == "sheet" else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self._builder.ask_next_blank():
                self._taker.setFocus(Qt.FocusReason.TabFocusReason)  # One more Enter spends the advance.
        else:
            super().keyPressEvent(event)

    def refresh(self, touched: Touched | None) -> None:
        sheet = next((each for each in party.everyone(self.campaign) if each.id == self.character_id), None)
        self._columns.setVisible(sheet is not None)
        if sheet is None:
            self.subtitle.setText("Nobody has an advance due.")
            return
        self.title.setText(f"A new move for {sheet.name}")
        self.subtitle.setText(f"{counted(sheet.advances_due, 'advance')} due")
        for template, button in self._kinds.items():
            button.setChecked(template == self._draft.template)
        self._builder.show_draft(sheet, self._draft)
        self._preview.show_move(self._draft.title, player_moves.wording(sheet, self._draft))
        self._stats.keep([sheet.id])
        self._stats[sheet.id].show_sheet(sheet)
        self._held.keep(sheet.moves)
        order_tabs(self)
