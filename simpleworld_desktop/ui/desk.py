"""The one bridge between the window and the campaign: intents go down it, changes and sentences come back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, Literal, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.errors import NotSaved, UserError
from simpleworld_desktop.ui import places, theme
from simpleworld_desktop.ui.notices import Notice, Topic
from simpleworld_desktop.ui.settings import Settings
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.layout import lay_out_now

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
    not_saved = Signal()  # The disk said no, and the banner says why.
    notices_changed = Signal()
    layout_changed = Signal()
    page_asked = Signal(str, object)
    find_asked = Signal(str, int)
    line_made = Signal(int)  # A journal line that the MC may want to add words to.
    roll_asked = Signal(object)  # An Attempt for the roll bar, or None to put it away.
    _inspected = Signal()

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.notices: dict[Topic, Notice] = {}
        self.keep_unsent: Callable[[], str] = str  # The entry line's: saves its words, or returns them.
        self._campaign: Campaign | None = None
        self._painted = False
        self._owed: Callable[[], object] | None = None  # The last action that the disk would not take.
        self._steps = 0
        self._warned_of: list[str] = []
        self._backup_problem = ""
        self._inspected.connect(self._finish_getting_ready, Qt.ConnectionType.QueuedConnection)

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
        self._campaign, self._owed, self._backup_problem = campaign, None, ""
        self.withdraw("saving", "leaving", "file", "backups")
        if campaign is not None:
            campaign.listeners.append(self._announce)
        if same_story:
            self.changed.emit(None)
        else:
            self.opened.emit()
        if campaign is not None and (cause := campaign.file.read_only):
            places.load("rescue.tell_read_only")(self, cause)
        if self._painted:
            self.get_ready()

    def get_ready(self) -> None:
        """Once the window is painted: checks the whole file and backs it up, on another thread."""
        self._painted = True
        if self._campaign is not None:
            self._campaign.file.start_getting_ready(self._inspected.emit)

    def _finish_getting_ready(self) -> None:
        if self._campaign is None:
            return
        try:
            self._campaign.file.get_ready()
            if not self._campaign.file.read_only:
                self._campaign.file.get_writable()
        except NotSaved as error:
            places.load("rescue.tell_not_saved")(self, error, "Cannot save.")
        except UserError as error:
            path = self._campaign.path
            self.may_leave(unattended=True)
            self.put(None)
            places.load("rescue.tell_not_opened")(self, path, error)
        self._watch_backups()

    def look_at_file(self) -> None:
        """On coming back to the window, so that the MC hears of a changed file before typing into it."""
        if self._campaign is not None and "saving" not in self.notices and self._campaign.file.was_disturbed:
            self._finish_getting_ready()

    def _watch_backups(self) -> None:
        problem = self._campaign.file.backup_problem if self._campaign else ""
        if problem != self._backup_problem:
            self._backup_problem = problem
            if problem:
                self.notify(Notice("backups", "No backup was made.", problem, tone="accent"))
            else:
                self.withdraw("backups")

    def may_leave(self, page_only: bool = False, unattended: bool = False) -> bool:
        """False until the MC has seen that leaving would drop unsaved text, and has asked again."""
        fields.flush(retry=not page_only)
        unsaved = [each for each in fields.unsaved() if each[1].strip()]
        if page_only:
            unsaved = [each for each in unsaved if _is_on_a_page(each[0])]
        texts = [text for _, text, _ in unsaved]
        owed = self._owed
        if self._campaign is not None and not page_only and (unsent := self.keep_unsent()):
            texts.append(unsent)
            self._owed = owed  # The words are still in their box, and may yet be changed.
        if texts and not unattended and not (texts == self._warned_of and "leaving" in self.notices):
            seen = not getattr(self.parent(), "secrets_hidden", False)
            self._warned_of = texts if seen else []
            places.load("rescue.warn_of_leaving")(self, texts)
            return False
        if texts:
            places.load("rescue.set_aside")(texts)
            for _, _, give_up in unsaved:
                give_up()
        self.withdraw("leaving")
        return True

    def _announce(self, touched: Touched) -> None:
        self._steps += 1
        self.changed.emit(touched)
        lay_out_now()

    def notify(self, notice: Notice) -> None:
        self.notices[notice.topic] = notice
        self.notices_changed.emit()

    def withdraw(self, *topics: Topic) -> None:
        if [self.notices.pop(topic) for topic in topics if topic in self.notices]:
            self.notices_changed.emit()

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

            return self._run(write, None, typed=True) if self.is_open else True

        return save

    def attempt(
        self, action: Callable[[], T], refused: Callable[[str], object] | None = None
    ) -> Done[T] | None:
        """`refused` shows the reason in a place of the caller's own."""
        return self._run(action, refused, typed=False)

    def _run(
        self, action: Callable[[], T], refused: Callable[[str], object] | None, typed: bool
    ) -> Done[T] | None:
        """A field keeps its own text for another try. Any other action is kept here."""
        if self._campaign is not None:
            self._campaign.warnings = []
        steps = self._steps
        try:
            value = action()
        except NotSaved as error:
            if not typed:
                self._owed = lambda: self.attempt(action, refused)
            places.load("rescue.tell_not_saved")(self, error)
            self.not_saved.emit()
            return None
        except UserError as error:
            if refused:
                refused(str(error))
            else:
                self.say(str(error), "harm")
            return None
        if self._steps != steps:
            self._saved(typed)
        if self._campaign is not None and self._campaign.warnings:
            self.say(" ".join(self._campaign.warnings), "accent")
        return Done(value)

    def _saved(self, typed: bool) -> None:
        if not typed:
            self._owed = None  # It has been done again by hand, or the MC has moved on.
        if self.notices and not self._owed and not fields.unsaved():
            self.withdraw("saving", "leaving")
        self._watch_backups()

    def retry(self) -> bool:
        """Saves whatever the disk would not take before. True if all is saved now."""
        if self._campaign is None:
            return True
        self.withdraw("saving")
        if self._run(self._campaign.file.get_writable, None, typed=True):
            fields.flush(retry=True)
            owed, self._owed = self._owed, None
            if owed:
                owed()
        return "saving" not in self.notices and not fields.unsaved()

    def carry_over(self, campaign: Campaign) -> None:
        """To a copy of the open campaign, where what could not be saved is saved."""
        owed = self._owed
        self.put(campaign, same_story=True)
        self._owed = owed
        self.retry()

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
        if self.may_leave(page_only=True):
            self.page_asked.emit(name, subject)

    def close_page(self) -> None:
        self.open_page("")

    def go_to(self, kind: Findable, row_id: int) -> None:
        """Shows a thing wherever it lives."""
        self.find_asked.emit(kind, row_id)


def _is_on_a_page(widget: QObject | None) -> bool:
    return widget is not None and (widget.inherits("Page") or _is_on_a_page(widget.parent()))
