"""The keyboard's way through a page whose rows come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from simpleworld_desktop.ui.widgets.layout import Flow


def tab_stops(within: QWidget | QLayout | None) -> Iterator[QWidget]:
    """In the order of the layouts, which is the order of reading."""
    if isinstance(within, QLayout):
        for place in range(within.count()):
            if item := within.itemAt(place):
                yield from tab_stops(item.widget() or item.layout())
    elif isinstance(within, Flow):
        for widget in within.widgets:
            yield from tab_stops(widget)
    elif within is not None and within.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield within
    elif within is not None:
        yield from tab_stops(within.layout())


def order_tabs(stops: list[QWidget]) -> None:
    """Qt would put each new row last."""
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def focus_in(widget: QWidget, place: int = 0) -> None:
    stops = [stop for stop in tab_stops(widget) if stop.isVisibleTo(widget)]
    stops[min(place, len(stops) - 1)].setFocus(Qt.FocusReason.OtherFocusReason)
