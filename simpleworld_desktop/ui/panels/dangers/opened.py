"""A card or a folder opened up: every word of it, its switches, its private notes and its history."""

import itertools
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import card_history, cast, dangers, pictures
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.campaign.journal import LineView
from simpleworld_desktop.rules import harm, text
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Live
from simpleworld_desktop.ui.panels.dangers.menus import fill_npcs
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser, Stepper
from simpleworld_desktop.ui.widgets.dial import Dial
from simpleworld_desktop.ui.widgets.fields import LineField, NoteField, Save
from simpleworld_desktop.ui.widgets.labels import caption
from simpleworld_desktop.ui.widgets.layout import Card, Flow, Part, clear, column, row, scrolling
from simpleworld_desktop.ui.widgets.menus import Menu


class Lines(NoteField):
    """As tall as its words, up to a limit."""

    def __init__(self, placeholder: str, save: Save, fewest: int = 1) -> None:
        super().__init__(placeholder, save, fewest)
        self._fewest = fewest
        self.document().setDocumentMargin(2)
        self.document().documentLayout().documentSizeChanged.connect(self._grow)
        self._grow(QSizeF())
        self.typing.forget()

    def _grow(self, size: QSizeF) -> None:
        lines = max(self._fewest, min(round(size.height()), 14))
        self.setFixedHeight(lines * (theme.metrics().lineSpacing() + 1) + theme.px(16))

    def show_lines(self, *stored: str) -> None:
        """Blank lines and spaces that saving dropped are left alone while the MC is typing."""
        typed = " ".join(self.toPlainText().split())
        if not (self.hasFocus() and typed == " ".join(" ".join(stored).split())):
            self.show_text("\n".join(stored))


class Opened(Live):
    close_asked = Signal()
    tables = frozenset({"danger", "picture", "npc", "line"})

    def __init__(
        self, desk: Desk, row_id: int, rename: Callable[..., object], set_notes: Callable[..., object]
    ) -> None:
        super().__init__(desk)
        self.row_id = row_id
        self.name = LineField("Name", partial(desk.do, rename, row_id), "title", on_pause=False, bare=True)
        self.notes = Lines("Private notes", desk.saver("edit notes", set_notes, row_id), 3)
        self.history = Lines("History", bool)
        self.history.setReadOnly(True)
        self.history.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.history.setFont(theme.font("small"))
        self._close = Button("Close", self.close_asked.emit, "link", help="Esc")

    def lay_out(self, *parts: Part) -> None:
        rest = (caption("Private notes"), self.notes, caption("History"), self.history, None)
        body = scrolling(column(*parts, *rest, gap=5, margin=(10, 0, 10, 10)))
        head = row((self.name, 1), self._close, margin=(7, 6, 6, 0))
        self.setLayout(column(Card(column(head, (body, 1), gap=4), raised=True), margin=(6, 2, 8, 0)))

    def take_focus(self) -> None:
        self._close.setFocus(Qt.FocusReason.TabFocusReason)

    def save_all(self) -> bool:
        written: list[LineField | Lines] = [self.name, *self.findChildren(Lines)]
        if not self.exists():
            for field in written:
                field.typing.forget()
        return all(field.typing.commit() for field in written)

    def exists(self) -> bool:
        raise NotImplementedError

    def show_all(self) -> list[LineView]:
        """Returns its history."""
        raise NotImplementedError

    def refresh(self, touched: Touched | None) -> None:
        if not self.exists():
            self.close_asked.emit()
            return
        sessions = itertools.groupby(self.show_all(), key=lambda line: line.session)
        told = [
            f"Session {number}\n" + "\n".join(f"› {line.text}" for line in lines)
            for number, lines in sessions
        ]
        self.history.show_text("\n".join(told))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close_asked.emit()
        else:
            super().keyPressEvent(event)

    def switch(self, label: str, operation: Callable[[Campaign, int, bool], object], help: str) -> Button:
        def run() -> None:
            if not self.desk.do(operation, self.row_id, button.isChecked()):
                button.toggle()

        button = Button(label, run, "chip", help=help, checked=False)
        return button


class OpenedCard(Opened):
    def __init__(self, desk: Desk, danger_id: int) -> None:
        super().__init__(desk, danger_id, dangers.rename, dangers.set_notes)
        self.ambition = Lines("Ambition", desk.saver("edit Ambition", dangers.set_ambition, danger_id))
        self.moves = Lines("Moves, one to a line", desk.saver("edit moves", _set_moves, danger_id), 2)
        self._afoot = self.switch("Afoot", dangers.set_afoot, "Its moves join the MC's")
        self._revealed = self.switch(
            "Revealed", dangers.set_revealed, "Its name, and no more, may reach players"
        )
        self._resolved = self.switch("Resolved", dangers.set_resolved, "Put away, but kept")
        self._dial = Dial(40)
        self._dial.asked.connect(self._count_down)
        self._size = Stepper("the countdown's size", self._resize)
        self._countdown = Button("Countdown", self._toggle_countdown, "chip", checked=False)
        self._folder: Chooser[int] = Chooser("Bigger Picture", self._file, "chip")
        self._npc = Button("NPC", self._show_npcs, "chip", help="Link an NPC to give this card a harm clock")
        self.lay_out(
            Flow([self._afoot, self._revealed, self._resolved]),
            *(caption("Ambition"), self.ambition, caption("Moves"), self.moves),
            row(self._countdown, self._size, self._dial, None),
            row(self._folder, self._npc, None),
        )
        _chain(self.name, self._close, self._afoot, self._revealed, self._resolved, self.ambition, self.moves)
        _chain(
            self.moves, self._countdown, self._size.down, self._size.up, self._dial, self._folder, self._npc
        )
        _chain(self._npc, self.notes, self.history)

    def exists(self) -> bool:
        return self.row_id in dangers.by_id(self.campaign)

    def show_all(self) -> list[LineView]:
        card = dangers.card(self.campaign, self.row_id)
        self.name.show_text(card.name)
        self.ambition.show_lines(card.ambition)
        self.moves.show_lines(*card.moves)
        self.notes.show_text(card.notes)
        self._afoot.setChecked(card.afoot)
        self._revealed.setChecked(card.revealed)
        self._resolved.setChecked(card.resolved)
        counts = card.countdown_segments > 0
        self._countdown.setChecked(counts)
        self._size.setVisible(counts)
        self._dial.setVisible(counts)
        self._size.show_value(text.counted(card.countdown_segments, "segment"))
        self._dial.show_clock(f"Countdown of {card.name}", card.countdown, max(1, card.countdown_segments))
        homes = [
            ("Loose card", 0),
            *((folder.name, folder.id) for folder in pictures.pictures(self.campaign)),
        ]
        self._folder.show_options(homes, card.picture_id or 0)
        npc = None if card.npc_id is None else cast.npc(self.campaign, card.npc_id)
        self._npc.set_label(f"NPC: {npc.name} ▾" if npc else "Link an NPC ▾")
        return card_history.of_card(self.campaign, card.id)

    def _count_down(self, filled: int) -> None:
        self.desk.do(dangers.set_countdown, self.row_id, filled)

    def _toggle_countdown(self) -> None:
        self.desk.do(
            dangers.set_countdown_segments, self.row_id, harm.COUNTDOWN_SEGMENTS * self._countdown.isChecked()
        )

    def _resize(self, step: int) -> None:
        segments = dangers.card(self.campaign, self.row_id).countdown_segments
        self.desk.do(dangers.set_countdown_segments, self.row_id, max(1, segments + step))

    def _file(self, picture_id: int) -> None:
        self.desk.do(dangers.place, [self.row_id], picture_id or None)

    def _show_npcs(self) -> None:
        menu = Menu(self)
        fill_npcs(menu, self.desk, dangers.card(self.campaign, self.row_id))
        menu.show_at(self._npc)


class OpenedFolder(Opened):
    def __init__(self, desk: Desk, picture_id: int) -> None:
        super().__init__(desk, picture_id, pictures.rename, pictures.set_notes)
        self.principle = Lines("Principle", desk.saver("edit Principle", pictures.set_principle, picture_id))
        save_dooms = desk.saver("edit Dark Future", pictures.rewrite_dark_future, picture_id)
        self.dooms = Lines("Dark Future, one step to a line", save_dooms, 3)
        self._involved = self.switch("Involved", pictures.set_involved, "Its Principle joins the MC's")
        self._ticks: list[Button] = []
        self._tick_column = column(gap=0)
        self.lay_out(
            row(self._involved, None),
            *(caption("Principle"), self.principle, caption("Dark Future"), self.dooms, self._tick_column),
        )
        _chain(self.name, self._close, self._involved, self.principle, self.dooms, self.notes, self.history)

    def exists(self) -> bool:
        return self.row_id in pictures.by_id(self.campaign)

    def show_all(self) -> list[LineView]:
        folder = pictures.picture(self.campaign, self.row_id)
        self.name.show_text(folder.name)
        self.principle.show_lines(folder.principle)
        self.dooms.show_lines(*(doom.text for doom in folder.dark_future))
        self.notes.show_text(folder.notes)
        self._involved.setChecked(folder.involved)
        if len(self._ticks) != len(folder.dark_future):
            clear(self._tick_column)
            self._ticks = [
                Button("", partial(self._tick, at), "tick") for at in range(len(folder.dark_future))
            ]
            for tick in self._ticks:
                self._tick_column.addWidget(tick)
            _chain(self.dooms, *self._ticks, self.notes)
        for tick, doom in zip(self._ticks, folder.dark_future, strict=True):
            tick.set_label(doom.text)
            tick.setChecked(doom.happened)
        return card_history.of_folder(self.campaign, folder.id)

    def _tick(self, at: int) -> None:
        self.desk.do(pictures.tick, self.row_id, at, self._ticks[at].isChecked())


def _chain(*widgets: QWidget) -> None:
    for first, second in itertools.pairwise(widgets):
        QWidget.setTabOrder(first, second)


def _set_moves(campaign: Campaign, danger_id: int, lines: str) -> None:
    dangers.set_moves(campaign, danger_id, lines.split("\n"))
