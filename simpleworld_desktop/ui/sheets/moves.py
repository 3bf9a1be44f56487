"""A PC's moves. One at a time opens into the builder, where each change is saved as it is made."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from simpleworld_desktop.campaign import characters, party, player_moves
from simpleworld_desktop.rules.characters import STARTING_MOVES, TEMPLATES, Template
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.move_builder import MoveBuilder, template_wording
from simpleworld_desktop.ui.sheets.parts import (
    Aside,
    Keyed,
    SheetPart,
    heading,
    order_tabs,
    section,
)
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.focus import keep_in_view
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, column, row
from simpleworld_desktop.ui.widgets.menus import Menu

_LONGEST_WORDING = 400
_ROOM_FOR_THREE = 130


class _ShutMove(Card):
    def __init__(self, desk: Desk, move_id: int, open_it: Callable[[], object], in_play: bool) -> None:
        super().__init__(raised=in_play)
        self._desk, self._move_id, self._in_play = desk, move_id, in_play
        self.title = Button("", open_it, "row", face="heading" if in_play else "bold")
        self._use = Button("", self._used, "chip")
        self._wording = hint("") if in_play else Label(face="small", tone="dim")
        below = row(self._wording, margin=(4, 0, 0, 0))
        self.setLayout(
            column(row((self.title, 1), self._use), below, gap=0, margin=(6, 4, 6, 6) if in_play else 0)
        )

    def _used(self) -> None:
        move = player_moves.move(self._desk.campaign, self._move_id)
        if move.template == "xp":
            self._desk.do(player_moves.mark_xp, move.id)
        else:
            self._desk.do(player_moves.set_taken_away, move.id, not move.taken_away)

    def show_move(self, sheet: party.Sheet, move: party.MoveView) -> None:
        self.title.set_label(move.label + " (taken away)" * move.taken_away, "Click to change or remove it.")
        self.title.set_tone("dim" if move.taken_away else "text")
        cut = len(move.wording) > _LONGEST_WORDING
        self._wording.setText(move.wording[:_LONGEST_WORDING] + "…" * cut)
        use = "Mark XP" if move.template == "xp" else "Give back" if move.taken_away else "Take away"
        self._use.set_label(use)
        self._use.set_tone("dim" if use == "Take away" else "accent")
        self._use.setAccessibleName(f"{use}: {move.label}")
        self._use.setVisible(self._in_play and move.template in ("xp", "thing"))


class _OpenMove(Card):
    def __init__(self, desk: Desk, move_id: int, shut: Callable[[], object]) -> None:
        super().__init__()
        self._builder = MoveBuilder(partial(desk.saver, "edit move", player_moves.fill, move_id))
        self.title = self._builder.title
        remove = Button("Remove move", partial(desk.do, player_moves.remove, move_id), "link")
        self._shut = done = Button("Close move", shut, "link", tone="accent", help="Esc")
        self.setLayout(column(self._builder, row(remove, None, done), gap=0, margin=(6, 6, 6, 2)))
        self.set_marked(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape):
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape or not self._builder.ask_next_blank():
            self._shut.click()

    def show_move(self, sheet: party.Sheet, move: party.MoveView) -> None:
        self._builder.show_draft(sheet, player_moves.draft_of(sheet, move))


class Moves(SheetPart):
    """`in_play` adds the buttons that use a move. Without it, moves are counted against the first three."""

    def __init__(self, desk: Desk, character_id: int, in_play: bool) -> None:
        super().__init__(desk, character_id)
        self._in_play, self._open = in_play, 0
        self._caption, self._empty, self._warning = caption("Moves"), Aside(), Aside(warning=True)
        self._add = Button("+ Move", self._offer, "link")
        box = column(gap=5 if in_play else 2)
        self._rows = Keyed(self._row, box)
        moves = row((column(box, self._empty, self._warning, None, gap=3), 1), gap=0)
        if not in_play:  # Room for three, so that cards side by side line up.
            moves.addStrut(theme.px(_ROOM_FOR_THREE))
        self.setLayout(section(heading(self._caption, self._add), moves))

    def _row(self, key: tuple[int, bool]) -> _ShutMove | _OpenMove:
        move_id, is_open = key
        if is_open:
            return _OpenMove(self.desk, move_id, partial(self._show_open, 0))
        return _ShutMove(self.desk, move_id, partial(self._show_open, move_id), self._in_play)

    def _offer(self) -> None:
        menu = Menu(self)
        for template, blanks in TEMPLATES.items():
            menu.add(f"{blanks.label} · {template_wording(template)}", partial(self._begin, template))
        menu.show_at(self._add)

    def _begin(self, template: Template) -> None:
        if made := self.desk.do(player_moves.add, self.character_id, player_moves.MoveDraft(template)):
            self._show_open(made.value)

    def _show_open(self, move_id: int) -> None:
        fields.flush()
        last, self._open = self._open, move_id
        self.show_sheet(self.sheet)
        order_tabs(self)
        shown = self._rows[(move_id, True) if move_id else (last, False)]
        shown.title.setFocus()
        keep_in_view(shown)

    def show_sheet(self, sheet: party.Sheet) -> None:
        self._rows.keep((move.id, move.id == self._open) for move in sheet.moves)
        for move in sheet.moves:
            self._rows[move.id, move.id == self._open].show_move(sheet, move)
        count = len(sheet.moves)
        new = not self._in_play and not characters.has_played(self.campaign, sheet.id)
        self._caption.setText(f"Moves · {count} of {STARTING_MOVES}" if new else "Moves")
        self._add.set_tone("accent" if count < STARTING_MOVES else "dim")
        self._empty.say("" if count else "Pick three with + Move. A kind may repeat.")
        self._warning.say("A new PC starts with three moves." if new and count > STARTING_MOVES else "")
