"""The lasting notice that something was not saved."""

from simpleworld_desktop.errors import NotSaved
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Card, row


class Banner(Card):
    def __init__(self, desk: Desk) -> None:
        self.words = Label(tone="harm", wrap=True)
        super().__init__(row(self.words, margin=8))
        self.hide()
        desk.not_saved.connect(self._raise)
        desk.changed.connect(self.hide)

    def _raise(self, error: NotSaved) -> None:
        self.words.setText(f"Not saved. {error}")
        self.show()
