"""Where a file is chosen or text is pasted."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.dropping import files_in
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, column, row, scrolling

_SHAPES = {
    "Notes": "Markdown or plain text, Obsidian's too. A name with an Ambition or moves under it is a Danger; "
    "one with a Principle or a Dark Future is a Bigger Picture. Front, threat, impulse, grim portent and "
    "impending doom are understood.",
    "Prep lists": "Under the headings Stats, Agendas, Principles, MC moves and Seeds.",
    "Spreadsheets": "CSV, TSV or xlsx of Dangers or NPCs, with a header row that has a Name column.",
    "Games": "A game file, or the stat names of a Foundry VTT PbtA sheet config.",
}


class _PasteBox(QPlainTextEdit):
    def __init__(self, take: Callable[[object], None]) -> None:
        super().__init__()
        self._take = take
        self.setPlaceholderText("Paste or type notes here, or drop a file anywhere on the window.")
        self.setAccessibleName("Notes to import")
        self.setTabChangesFocus(True)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A paste into the empty box goes straight to the preview, however long it is."""
        if files := files_in(source):
            self._take(files)
        elif self.document().isEmpty() and source.text().strip():
            self._take(source.text())
        else:
            super().insertFromMimeData(source)


class Start(QWidget):
    """`take` is given text, or a list of paths."""

    def __init__(self, take: Callable[[object], None], choose_file: Callable[[], None]) -> None:
        super().__init__()
        self.box = _PasteBox(take)
        self.problem = Label(tone="harm", wrap=True)
        self.problem.hide()
        choose = Button("Choose a file…", choose_file, "primary")
        preview = Button("Preview the text", lambda: take(self.box.toPlainText()))
        source = Card(column(row(choose, preview, None), self.problem, (self.box, 1), gap=10, margin=12))
        shapes = column(caption("What can be brought in"), margin=12)
        for title, words in _SHAPES.items():
            shapes.addSpacing(theme.px(4))
            shapes.addLayout(column(Label(title, "heading"), hint(words), gap=2))
        shapes.addStretch(1)
        self.setLayout(row((source, 5), (Card(column(scrolling(shapes))), 2)))

    def show_problem(self, sentence: str) -> None:
        self.problem.setText(sentence)
        self.problem.setVisible(bool(sentence))
