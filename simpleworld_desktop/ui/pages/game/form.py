"""Widgets tied to places in the campaign's game: each shows what is there and changes only that."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import cover
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.games.checking import RANGES
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser, Stepper
from simpleworld_desktop.ui.widgets.fields import LineField, NoteField, Save
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import holding, row

T = TypeVar("T")
Step = str | int  # A field's name, or a place in a list.
Change = Callable[[Any], Any]


def _part(whole: Any, step: Step) -> Any:
    if isinstance(step, str):
        return getattr(whole, step)
    # A seed's card has lines for specialties that are yet to be written.
    return whole[step] if step < len(whole) else ""


def _changed(whole: Any, path: tuple[Step, ...], change: Change) -> Any:
    if not path:
        return change(whole)
    if isinstance(whole, str):  # Text that was kept after a refusal can outlive its place.
        raise Refusal("That part of the game has been removed.")
    step = path[0]
    part = _changed(_part(whole, step), path[1:], change)
    if isinstance(step, str):
        return replace(whole, **{step: part})
    return (*whole[:step], *[""] * (step - len(whole)), part, *whole[step + 1 :])


class Form:
    """One place in the game. `at` leads further in, and `show` hands each place its value."""

    def __init__(self, desk: Desk, undo_name: str = "", path: tuple[Step, ...] = ()) -> None:
        self.desk, self.undo_name, self.path = desk, undo_name, path
        self.value: Any = None
        self._watchers: list[Callable[[Any], object]] = []

    def show(self, value: Any) -> None:
        self.value = value
        for watcher in self._watchers:
            watcher(value)

    def watch(self, watcher: Callable[[Any], object]) -> None:
        self._watchers.append(watcher)

    def at(self, step: Step, undo_name: str = "") -> "Form":
        inner = Form(self.desk, undo_name or self.undo_name, (*self.path, step))
        self.watch(lambda value: inner.show(_part(value, step)))
        return inner

    def item(self, place: int) -> "Form":
        """For a place in this list that may go again. Whoever asks for it shows it."""
        return Form(self.desk, self.undo_name, (*self.path, place))

    def change(self, change: Change) -> bool:
        def run(campaign: Campaign) -> None:
            with campaign.step(self.undo_name):
                self._apply(campaign, change)

        return bool(self.desk.do(run))

    def put(self, value: object) -> bool:
        return self.change(lambda _: value)

    def _apply(self, campaign: Campaign, change: Change) -> None:
        cover.change_game(campaign, _changed(cover.game(campaign), self.path, change))

    def _saver(self) -> Save:
        return self.desk.saver(self.undo_name, lambda campaign, text: self._apply(campaign, lambda _: text))

    def line(self, placeholder: str, face: theme.Face = "body", bare: bool = False) -> LineField:
        field = LineField(placeholder, self._saver(), face, bare=bare)
        if bare:
            field.setFixedHeight(theme.px(26))
        self.watch(field.show_text)
        return field

    def note(self, placeholder: str, lines: int) -> NoteField:
        field = NoteField(placeholder, self._saver(), lines)
        self.watch(field.show_text)
        return field

    def tick(self, label: str, help: str = "") -> Button:
        return self._switch(Button(label, style="tick", help=help), lambda on: not on, bool)

    def preset(self, label: str, value: object, name: str) -> Button:
        """Sets a whole value in one click, and is ticked while that is the value."""
        button = Button(label, style="chip", checked=False)
        button.setAccessibleName(name)
        return self._switch(button, lambda _: value, lambda now: bool(now == value))

    def _switch(self, button: Button, change: Change, is_on: Callable[[Any], bool]) -> Button:
        def clicked() -> None:
            self.change(change)
            button.setChecked(is_on(self.value))  # Qt has toggled it, even if nothing changed.

        button.on_click = clicked
        self.watch(lambda value: button.setChecked(is_on(value)))
        return button

    def stepper(self, name: str, worded: Callable[[int], str] = str) -> Stepper:
        lowest, highest = RANGES[str(self.path[-1])]
        stepper = Stepper(name, lambda by: self.change(lambda now: max(lowest, min(now + by, highest))))
        self.watch(lambda value: stepper.show_value(worded(value)))
        self.watch(lambda value: stepper.figure.set_tone("text" if value else "dim"))
        return stepper

    def number(self, label: str, worded: Callable[[int], str] = str, name: str = "") -> QWidget:
        stepper = self.stepper(name or label, worded)
        return holding(row((Label(label, "small", "dim"), 1), stepper, gap=4))

    def chooser(self, placeholder: str, options: Callable[[], Iterable[tuple[str, T]]]) -> Chooser[T]:
        chooser: Chooser[T] = Chooser(placeholder, self.put, "chip")
        self.watch(lambda value: chooser.show_options(options(), value))
        return chooser
