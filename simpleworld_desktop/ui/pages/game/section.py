"""One card of the page."""

from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Card, Part, column, row


class Section(Card):
    def __init__(self, title: str, advice: str, *parts: Part) -> None:
        super().__init__()
        self.name = title
        # The warning stands in the heading, so that nothing moves under the pointer when it comes.
        self._advice, self._warning = Label(advice, "small", "dim"), Label("", "small_bold", "accent")
        head = row(
            Label(title, "heading"), (self._advice, 1), (self._warning, 1), gap=10, margin=(3, 0, 0, 2)
        )
        self.setLayout(column(head, *parts, None, gap=4, margin=(11, 10, 12, 10)))
        self.warn([])

    def warn(self, sentences: list[str]) -> None:
        self._warning.setText(" ".join(sentences))
        self._warning.setVisible(bool(sentences))
        self._advice.setVisible(not sentences)
