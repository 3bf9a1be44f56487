"""What an import would do: a row for each draft, and beside them the whole of the current one."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from simpleworld_desktop.imports import game_changes
from simpleworld_desktop.imports.describing import gist_of, kind_of, name_of, whole_of
from simpleworld_desktop.imports.drafts import KIND_NAMES, Draft, GameList, Item, Kind, Reading
from simpleworld_desktop.imports.planning import Plan, State
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, Flow, column, row, scrolling
from simpleworld_desktop.ui.widgets.row_list import Look, RowList

_TONES: dict[State, theme.Tone] = {"new": "success", "adds": "accent", "same": "dim", "left": "harm"}
_COUNTS: dict[State, str] = {"new": "new", "adds": "added to", "same": "already here", "left": "left out"}
_LONGEST_SHOWN = 20_000
_MOST_REMARKS = 40


class Preview(QWidget):
    """It changes the reading's drafts as the MC ticks and reclasses, and then calls `changed`."""

    def __init__(self, reading: Reading, changed: Callable[[], None]) -> None:
        super().__init__()
        self.reading, self._changed = reading, changed
        self._plan: Plan | None = None
        self._game = Game("")
        self.list: RowList[int] = RowList("What would be imported", self._look)
        self.list.ticked.connect(self._tick)
        self.list.chosen.connect(self._show_current)
        self.counts = Label(face="small", tone="dim")
        ticks = (
            Button(f"Tick {word}", partial(self._tick_all, word == "all"), "link") for word in ("all", "none")
        )
        head = row(caption("Found"), (self.counts, 1), *ticks, gap=10, margin=(6, 0, 0, 0))
        found = Card(column(head, (self.list, 1), gap=2, margin=6))
        self.kinds = {
            kind: Button(name, partial(self._reclass, kind), "chip", checked=False)
            for kind, name in KIND_NAMES.items()
            if kind != "unread"
        }
        self.ways = {
            replaces: Button(words, partial(self._switch, replaces), "chip", checked=False)
            for replaces, words in ((False, "Add to the game's list"), (True, "Replace the game's list"))
        }
        self.whole = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.whole.setAccessibleName("The whole item")
        self._heading, self.verdict = caption(""), hint("")
        choices = Flow([*self.kinds.values(), *self.ways.values()])
        current = Card(column(self._heading, choices, (self.whole, 1), self.verdict, margin=12))
        self.stats, self.remarks = Label(face="small", wrap=True), hint("")
        self._captions = caption("The PCs' stats"), caption("Also")
        effects = column(self._captions[0], self.stats, self._captions[1], self.remarks, None)
        area = scrolling(effects)
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setAccessibleName("What else would happen")
        self._effects = Card(column(area, margin=12))
        self._side = column((current, 3), (self._effects, 1))
        self.setLayout(row((found, 3), (self._side, 2)))

    def show_plan(self, plan: Plan, game: Game) -> None:
        self._plan, self._game = plan, game
        self.list.show_things(range(len(self.reading.drafts)))
        if self.list.current is None:
            self.list.go_to_row(0)
        counts = Counter(verdict.state for verdict in plan.verdicts)
        self.counts.setText(
            " · ".join(f"{counts[state]} {words}" for state, words in _COUNTS.items() if counts[state])
        )
        remarks = plan.warnings + self.reading.remarks
        if len(remarks) > _MOST_REMARKS:
            remarks[_MOST_REMARKS:] = [f"And {len(remarks) - _MOST_REMARKS} more like these."]
        told = (plan.stat_changes, remarks)
        for heading, label, sentences in zip(self._captions, (self.stats, self.remarks), told, strict=True):
            label.setText("\n".join(f"› {sentence}" for sentence in sentences))
            label.setVisible(bool(sentences))
            heading.setVisible(bool(sentences))
        self._effects.setVisible(any(told))
        self._side.setStretch(1, 3 if told[0] else 1)
        self._show_current()

    def _look(self, at: int) -> Look:
        assert self._plan is not None
        draft, verdict = self.reading.drafts[at], self._plan.verdicts[at]
        tone = "dim" if verdict.words == "Unticked" else _TONES[verdict.state]
        filed = isinstance(draft, Item) and draft.kind == "danger" and bool(draft.folder)
        detail = " · ".join(filter(None, (kind_of(draft), gist_of(draft))))
        return Look(
            name_of(draft),
            detail,
            verdict.words,
            tone,
            draft.taken,
            indented=filed and self._under_folder(at),
        )

    def _under_folder(self, at: int) -> bool:
        """Whether the nearest rows above are the card's folder and its other cards."""
        folder = getattr(self.reading.drafts[at], "folder", "")
        for above in reversed(self.reading.drafts[max(0, at - 50) : at]):
            if getattr(above, "folder", "") != folder:
                return isinstance(above, Item) and (above.kind, above.name) == ("picture", folder)
        return at > 0

    @property
    def _current(self) -> Draft | None:
        return None if self.list.current is None else self.reading.drafts[self.list.current]

    def _show_current(self) -> None:
        draft = self._current
        if draft is None or self._plan is None:
            return
        self._heading.setText(
            f"{kind_of(draft)} · {draft.where}" if isinstance(draft, Item) else kind_of(draft)
        )
        for kind, chip in self.kinds.items():
            chip.setVisible(isinstance(draft, Item))
            chip.setChecked(isinstance(draft, Item) and draft.kind == kind)
        for replaces, chip in self.ways.items():
            chip.setVisible(isinstance(draft, GameList))
            chip.setChecked(
                isinstance(draft, GameList) and game_changes.replaces(self._game, draft) == replaces
            )
        whole = whole_of(draft)
        whole = whole if len(whole) <= _LONGEST_SHOWN else f"{whole[:_LONGEST_SHOWN]}…"
        if whole != self.whole.toPlainText():
            self.whole.setPlainText(whole)
        unread = isinstance(draft, Item) and draft.kind == "unread"
        verdict = self._plan.verdicts[self.list.currentIndex().row()].words
        self.verdict.setText("To keep these words, choose above what they are." if unread else verdict)

    def _tick(self, at: int) -> None:
        draft = self.reading.drafts[at]
        draft.taken = not draft.taken
        if isinstance(draft, Item) and draft.kind == "unread":
            draft.kind = "note"
        self._changed()

    def _tick_all(self, taken: bool) -> None:
        for draft in self.reading.drafts:
            draft.taken = taken and getattr(draft, "kind", "") != "unread"
        self._changed()

    def _reclass(self, kind: Kind) -> None:
        if isinstance(draft := self._current, Item):
            draft.kind, draft.taken = kind, True
            self._changed()

    def _switch(self, replaces: bool) -> None:
        if isinstance(draft := self._current, GameList):
            draft.replaces, draft.taken = replaces, True
            self._changed()
