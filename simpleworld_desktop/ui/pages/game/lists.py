"""The game's lists: a widget for each place, a blank line to write the next on, and a menu for each."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.pages.game.form import Form
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import LineField
from simpleworld_desktop.ui.widgets.focus import focus_in, keep_in_view
from simpleworld_desktop.ui.widgets.layout import Flow, column, discard
from simpleworld_desktop.ui.widgets.menus import Menu


class Rows:
    """Widgets belong to places, not to entries, so only the last is ever made or deleted."""

    def __init__(
        self, form: Form, make: Callable[[Form], QWidget], flow: bool = False, least: int = 0
    ) -> None:
        self._form, self._make, self._least = form, make, least
        self._items: list[Form] = []
        self.widgets: list[QWidget] = []
        self.box = Flow(gap=8, line_gap=8) if flow else QWidget()
        self._column = column(gap=0)
        if not flow:
            self.box.setLayout(self._column)
        form.watch(self._show)

    def _show(self, values: Sequence[object]) -> None:
        values = [*values, *[""] * (self._least - len(values))]
        gone, new = self.widgets[len(values) :], range(len(self.widgets), len(values))
        del self._items[len(values) :], self.widgets[len(values) :]
        for place in new:
            self._items.append(self._form.item(place))
            self.widgets.append(self._make(self._items[place]))
        if isinstance(self.box, Flow):
            self.box.set_widgets(self.widgets)
        else:
            for widget in gone:
                discard(widget)
            for place in new:
                self._column.addWidget(self.widgets[place])
                self.widgets[place].show()
        self.box.setVisible(bool(values))
        for item, value in zip(self._items, values, strict=True):
            item.show(value)

    def go_on(self) -> None:
        """To the second field of the newest entry, whose first was written on the blank line."""
        focus_in(self.widgets[-1], 1)


def blank_line(
    form: Form, placeholder: str, make: Callable[[str], object], then: Callable[[], object] | None = None
) -> LineField:
    """What is written here joins the list. `then` follows if Enter added it."""

    def save(words: str) -> bool:
        if words.strip() and not form.change(lambda values: (*values, make(words))):
            return False
        field.clear()
        if words.strip() and field.hasFocus():
            (then or partial(keep_in_view, field))()
        return True

    field = LineField(f"+ {placeholder}", save, on_pause=False, bare=True)
    field.setAccessibleName(placeholder)
    field.setFixedHeight(theme.px(26))
    return field


def more(
    whole: Form,
    item: Form,
    name: Callable[[Any], str],
    own: Callable[[Menu], object] | None = None,
    removable: Callable[[Any], bool] = lambda _: True,
    moved: Callable[[int], object] | None = None,
) -> Button:
    """The menu of one entry of a list. `own` adds to it, and `moved` is told the entry's new place."""
    place = int(item.path[-1])

    def swap(other: int) -> None:
        order = {place: other, other: place}
        done = whole.change(lambda values: tuple(values[order.get(at, at)] for at in range(len(values))))
        if done and moved:
            moved(other)

    def remove() -> None:
        words = name(item.value)
        if whole.change(lambda values: values[:place] + values[place + 1 :]):
            whole.desk.say(f"Removed {words or 'a blank line'}. Undo brings it back.")

    def drop() -> None:
        menu = Menu(button.window())
        if own:
            own(menu)
            menu.addSeparator()
        menu.add("Move earlier", lambda: swap(place - 1), enabled=place > 0)
        menu.add("Move later", lambda: swap(place + 1), enabled=place + 1 < len(whole.value))
        if removable(item.value):
            menu.add("Remove", remove)
        menu.show_at(button)

    button = Button("···", drop, "link")
    item.watch(lambda value: button.setAccessibleName(f"More for {name(value) or 'a blank line'}"))
    return button
