"""Choosing from a list, and stepping a number. Neither heeds the wheel, which trackpads send by accident."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.buttons import Button, Style
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import row
from simpleworld_desktop.ui.widgets.menus import Menu

T = TypeVar("T")


class Chooser(Button, Generic[T]):
    """A button that drops a list. It shows what it is told to, not what was last picked."""

    def __init__(self, placeholder: str, choose: Callable[[T], object], style: Style = "button") -> None:
        super().__init__(f"{placeholder} ▾", self._drop, style, tone="dim")
        self._placeholder, self._choose = placeholder, choose
        self._options: list[tuple[str, T]] = []
        self.value: T | None = None
        self.setAccessibleName(placeholder)

    def show_options(self, options: Iterable[tuple[str, T]], value: T | None = None) -> None:
        self._options, self.value = list(options), value
        label = next((label for label, each in self._options if each == value), "")
        self.set_label(f"{label or self._placeholder} ▾")
        self.setAccessibleName(f"{self._placeholder}: {label or 'not chosen'}")
        self.set_tone("text" if label else "dim")

    def _drop(self) -> None:
        menu = Menu(self)
        for label, value in self._options:
            menu.add(label, partial(self._choose, value), checked=value == self.value)
        menu.show_at(self)


class Stepper(QWidget):
    """A number between a − and a +. It asks for a step, and shows what it is told to."""

    def __init__(self, name: str, step: Callable[[int], object]) -> None:
        super().__init__()
        self.down, self.up = (Button(sign, partial(step, by), "chip") for sign, by in (("−", -1), ("+", 1)))
        self.down.setAccessibleName(f"Lower {name}")
        self.up.setAccessibleName(f"Raise {name}")
        self.figure = Label(face="bold")
        self.figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.figure.setMinimumWidth(theme.px(26))
        self.setLayout(row(self.down, self.figure, self.up, gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_value(self, text: str) -> None:
        self.figure.setText(text)
