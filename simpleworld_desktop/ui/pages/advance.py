"""Taking a new move with an advance."""

from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from simpleworld_desktop.campaign import party, player_moves
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.campaign.player_moves import Blank, MoveDraft
from simpleworld_desktop.rules.characters import TEMPLATES
from simpleworld_desktop.rules.text import counted
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Page
from simpleworld_desktop.ui.sheets.move_builder import MoveBuilder, template_wording
from simpleworld_desktop.ui.sheets.moves import Moves
from simpleworld_desktop.ui.sheets.parts import SheetPart, order_tabs, section
from simpleworld_desktop.ui.sheets.stats import Stats
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, column, fill, row, scrolling

# By PC. Play may call the MC away half-way, and the move is then as it was left.
_unfinished: WeakKeyDictionary[Campaign, dict[int, MoveDraft]] = WeakKeyDictionary()


class AdvancePage(Page):
    """Its subject is a PC's id, or that and the name of the page to come back to."""

    tables = SHEET_TABLES

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "A new move")
        self.character_id, self._came_from = 0, ""
        self._drafts = _unfinished.setdefault(self.campaign, {})
        self._parts: list[SheetPart] = []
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
        take = row(Button("Take the move", self._take, "primary"), Button("Later", self._leave), None)
        self._held = column(gap=12)
        columns = (
            column(caption("Kind of move"), *kinds, None, gap=8, margin=12),
            column(caption("The move"), self._builder, take, None, gap=10, margin=12),
            column(self._held, None, margin=12),
        )
        self.body.addLayout(row(*((Card(column(scrolling(each))), 1) for each in columns)), 1)

    def open(self, subject: object) -> None:
        wanted, self._came_from = subject if isinstance(subject, tuple) else (subject, "")
        due = (sheet.id for sheet in party.living(self.campaign) if sheet.advances_due)
        self.character_id = wanted if isinstance(wanted, int) else next(due, 0)
        stats, moves = Stats(self.desk, self.character_id), Moves(self.desk, self.character_id, in_play=True)
        self._parts = [stats, moves]
        fill(self._held, section("The sheet so far", stats), moves)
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
        else:
            super().keyPressEvent(event)

    def refresh(self, touched: Touched | None) -> None:
        sheet = next((each for each in party.everyone(self.campaign) if each.id == self.character_id), None)
        for card in self.findChildren(Card, options=Qt.FindChildOption.FindDirectChildrenOnly):
            card.setVisible(sheet is not None)
        if sheet is None:
            self.subtitle.setText("Nobody has an advance due.")
            return
        self.title.setText(f"A new move for {sheet.name}")
        self.subtitle.setText(f"{counted(sheet.advances_due, 'advance')} due")
        for template, button in self._kinds.items():
            button.setChecked(template == self._draft.template)
        self._builder.show_draft(sheet, self._draft)
        for part in self._parts:
            part.show_sheet(sheet)
        order_tabs(self)
