"""The keyboard's way through a page whose rows come and go."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLayout, QLineEdit, QScrollArea, QWidget

from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.layout import Flow, lay_out_now

_SAME_ROW = 10


def tab_stops(within: QWidget | QLayout | None) -> Iterator[QWidget]:
    """In the order of the layouts, which is the order of reading."""
    if isinstance(within, QLayout):
        for part in _parts(within):
            yield from tab_stops(part)
    elif isinstance(within, QScrollArea):
        yield from tab_stops(within.widget())
    elif isinstance(within, Flow):
        for widget in within.widgets:
            yield from tab_stops(widget)
    elif within is not None and within.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield within
    elif within is not None:
        yield from tab_stops(within.layout())


def _parts(layout: QLayout) -> list[QWidget | QLayout]:
    """Without itemAt, whose wrappers PySide goes on trusting after Qt has deleted the items."""
    holder = layout.parentWidget()
    near = (*layout.children(), *(holder.children() if holder else ()))
    places = {layout.indexOf(part): part for part in near if isinstance(part, QWidget | QLayout)}
    return [places[place] for place in sorted(places) if place >= 0]


def order_tabs(stops: list[QWidget]) -> None:
    """Qt would put each new row last."""
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)


def stops_by_place(within: QWidget) -> Iterator[QWidget]:
    """Those on show, in rows from left to right. For docks and cards, whose layouts do not tell the order."""
    if within.focusPolicy() & Qt.FocusPolicy.TabFocus and not within.focusProxy():
        yield within
    shown = [
        child
        for child in within.children()
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
    ]
    rows: list[list[QWidget]] = []
    for child in sorted(shown, key=QWidget.y):
        if not rows or child.y() - rows[-1][0].y() > theme.px(_SAME_ROW):
            rows.append([])
        rows[-1].append(child)
    for children in rows:
        for child in sorted(children, key=QWidget.x):
            yield from stops_by_place(child)


def focus_in(widget: QWidget, place: int = 0) -> None:
    stops = [stop for stop in tab_stops(widget) if stop.isVisibleTo(widget)]
    stop = stops[min(place, len(stops) - 1)]
    stop.setFocus(Qt.FocusReason.OtherFocusReason)
    keep_in_view(stop)


def to_next_line(field: QWidget) -> None:
    following = field.nextInFocusChain()
    while following and not (isinstance(following, QLineEdit) and following.isVisible()):
        following = following.nextInFocusChain()
    if following:
        focus_in(following)


def keep_in_view(widget: QWidget) -> None:
    def scroll() -> None:
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea):
            lay_out_now()  # A new row has no place until then.
            area.ensureWidgetVisible(widget, 0, theme.px(30))

    QTimer.singleShot(0, widget, scroll)
