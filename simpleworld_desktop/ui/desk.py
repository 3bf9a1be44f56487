"""The one bridge between the window and the campaign: intents go down it, changes and sentences come back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, Literal, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal

from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.errors import NotSaved, UserError
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.settings import Settings
from simpleworld_desktop.ui.widgets import fields

P = ParamSpec("P")
T = TypeVar("T")

Findable = Literal["pc", "npc", "danger", "picture", "line"]


@dataclass
class Done(Generic[T]):
    """Always true, whatever the operation returned."""

    value: T


class Desk(QObject):
    opened = Signal()  # Another campaign is on the desk, or none is.
    closing = Signal()  # This one is about to go.
    changed = Signal(object)  # What a step touched; None when anything may have changed.
    said = Signal(str, str)  # A sentence and its tone.
    not_saved = Signal(object, object)  # The error, and a call that tries again.
    layout_changed = Signal()
    page_asked = Signal(str, object)
    find_asked = Signal(str, int)
    line_made = Signal(int)  # A journal line that the MC may want to add words to.
    roll_asked = Signal(object)  # An Attempt for the roll bar, or None to put it away.

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self._campaign: Campaign | None = None

    @property
    def is_open(self) -> bool:
        return self._campaign is not None

    @property
    def campaign(self) -> Campaign:
        assert self._campaign is not None
        return self._campaign

    def put(self, campaign: Campaign | None, same_story: bool = False) -> None:
        """Closes the last one. With `same_story`, as after a reload, the panels and their typing stay."""
        if self._campaign is not None:
            if not same_story:
                fields.flush()
                self.closing.emit()
            self._campaign.close()
        self._campaign = campaign
        if campaign is not None:
            campaign.listeners.append(self._announce)
        if same_story:
            self.changed.emit(None)
        else:
            self.opened.emit()

    def may_leave(self) -> bool:
        """Whether the campaign can be closed without losing a word."""
        fields.flush()
        return True

    def _announce(self, touched: Touched) -> None:
        self.changed.emit(touched)

    def do(
        self, operation: Callable[Concatenate[Campaign, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> Done[T] | None:
        """Saves pending text, then runs the operation. None: it was refused, and the MC was told why."""
        fields.flush()
        return self.attempt(lambda: operation(self.campaign, *args, **kwargs))

    def saver(self, undo_name: str, operation: Callable[..., object], *args: object) -> fields.Save:
        """For a field: calls `operation(campaign, *args, text)`, and makes a run of typing one undo."""

        def save(text: str) -> object:
            def write() -> None:
                with self.campaign.step(undo_name, run=save):
                    operation(self.campaign, *args, text)

            return self.attempt(write) if self.is_open else True

        return save

    def attempt(
        self, action: Callable[[], T], refused: Callable[[str], object] | None = None
    ) -> Done[T] | None:
        """`refused` shows the reason in a place of the caller's own."""
        if self._campaign is not None:
            self._campaign.warnings = []
        try:
            value = action()
        except NotSaved as error:
            self.not_saved.emit(error, action)
            return None
        except UserError as error:
            if refused:
                refused(str(error))
            else:
                self.say(str(error), "harm")
            return None
        if self._campaign is not None and self._campaign.warnings:
            self.say(" ".join(self._campaign.warnings), "accent")
        return Done(value)

    def read(self, show: Callable[[], object]) -> None:
        """For showing what is in the file, which may turn out to be unreadable."""
        try:
            show()
        except UserError as error:
            self.say(str(error), "harm")

    def say(self, sentence: str, tone: theme.Tone = "text") -> None:
        self.said.emit(sentence, tone)

    def open_page(self, name: str, subject: object = None) -> None:
        """`name` is a key of places.PAGES."""
        fields.flush()
        self.page_asked.emit(name, subject)

    def close_page(self) -> None:
        self.open_page("")

    def go_to(self, kind: Findable, row_id: int) -> None:
        """Shows a thing wherever it lives."""
        self.find_asked.emit(kind, row_id)
