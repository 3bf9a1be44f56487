"""The dock panels, and the Play and Prep layouts that arrange them."""

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QGuiApplication, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow

from simpleworld_desktop.ui import places, theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Panel
from simpleworld_desktop.ui.settings import Layout
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import caption
from simpleworld_desktop.ui.widgets.layout import holding, row
from simpleworld_desktop.ui.widgets.painting import draw_box, smooth_painter, text_width

_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_STATE_VERSION = 1
_LOWEST_PANEL = 24
_LOWEST_JOURNAL = 96  # Its title, a line, and a row of the last roll's offers.


class Dock(QDockWidget):
    def __init__(self, desk: Desk, key: str) -> None:
        title, self._class = places.PANELS[key]
        super().__init__(title)
        self._desk = desk
        self._panel: Panel | None = None
        self.setObjectName(key)
        self.closer = Button("×", self.close, "link", help="Close this panel")
        self.closer.setAccessibleName(f"Close {title}")
        self._head = row(caption(title), None, self.closer, gap=4, margin=(8, 2, 4, 0))
        self._head.addStrut(theme.px(24))
        self.setTitleBarWidget(holding(self._head))

    @property
    def panel(self) -> Panel:
        """Made when it is first needed."""
        if self._panel is None:
            self._panel = panel = places.load(f"panels.{self._class}")(self._desk)
            self._head.insertLayout(2, panel.tools)
            # Less than its parts ask for, so that no layout pushes the window past a small screen.
            panel.setMinimumHeight(theme.px(_LOWEST_PANEL))
            self.setWidget(panel)
        return self._panel

    def showEvent(self, event: QShowEvent) -> None:
        self.panel.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_box(painter, self.rect(), 0 if self.isFloating() else 8, theme.colours().panel)


class Docks(QMainWindow):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._settings = desk.settings
        self._arranged: Layout | None = None
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setDockOptions(QMainWindow.DockOption.AllowNestedDocks | QMainWindow.DockOption.AllowTabbedDocks)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setContentsMargins(6, 0, 6, 0)
        self.docks = {key: Dock(desk, key) for key in places.PANELS}
        self._own_making = False  # Whether the MC has changed this layout. Until then it follows the window.
        self._tucked = False
        self._floating: list[Dock] = []
        self.set_locked(self._settings.locked)
        for dock in self.docks.values():
            self.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, dock)
            dock.hide()
            for changed_by_hand in (dock.closer.clicked, dock.topLevelChanged):
                changed_by_hand.connect(self.keep_changes)

    def set_locked(self, locked: bool) -> None:
        feature = QDockWidget.DockWidgetFeature
        features = feature.DockWidgetClosable
        if not locked:
            features |= feature.DockWidgetMovable
            if QGuiApplication.platformName() != "wayland":  # It cannot reliably take one back.
                features |= feature.DockWidgetFloatable
        for dock in self.docks.values():
            dock.setFeatures(features)
            dock.closer.setVisible(not locked)

    def arrange(self) -> None:
        """Puts the panels as the current layout was last left."""
        self.remember()
        self._arranged = self._settings.layout
        state = self._settings.docks.get(self._arranged)
        self._own_making = bool(state and self.restoreState(QByteArray(state), _STATE_VERSION))
        if not self._own_making:
            self.reset()

    def remember(self) -> None:
        self.show_floating(True)
        if self._arranged and self._own_making:
            self._settings.docks[self._arranged] = bytes(self.saveState(_STATE_VERSION).data())

    def reset(self) -> None:
        d, playing = self.docks, self._settings.layout == "play"
        self._settings.docks.pop(self._settings.layout, None)
        shown = (
            ("party", "moves", "dangers", "clocks", "journal")
            if playing
            else ("dangers", "loose_ends", "cast")
        )
        for dock in d.values():
            dock.setFloating(False)
            self.removeDockWidget(dock)
        area = Qt.DockWidgetArea.LeftDockWidgetArea
        self.addDockWidget(area, d[shown[0]])
        if playing:
            splits = [
                ("party", "moves", _DOWN),
                ("moves", "dangers", _ACROSS),
                ("dangers", "clocks", _ACROSS),
            ]
            splits += [
                ("clocks", "journal", _DOWN),
                ("dangers", "cast", _DOWN),
                ("moves", "loose_ends", _DOWN),
            ]
        else:
            self.splitDockWidget(d["dangers"], d["loose_ends"], _ACROSS)
            splits = [("loose_ends", "cast", _DOWN), ("cast", "journal", _DOWN), ("journal", "clocks", _DOWN)]
            splits += [("dangers", "party", _DOWN), ("loose_ends", "moves", _DOWN)]
        for first, second, way in splits:
            self.splitDockWidget(d[first], d[second], way)
        for key, dock in d.items():
            dock.setVisible(key in shown)
        self._tucked = False
        self._give_room(playing)
        self._own_making = False

    def _give_room(self, playing: bool) -> None:
        d, width, height = self.docks, self.width() - 12, self.height()
        if playing:
            party, clocks = d["party"].panel.sizeHint().height() + theme.px(26), theme.px(78)
            party = min(party, height * 61 // 100)
            two_moves = min(2 * text_width("Consequences, then ask") + theme.px(36), width * 36 // 100)
            moves, journal = max(two_moves, width * 27 // 100), width * 345 // 1000
            journal = min(journal, max(theme.px(340), width - moves - theme.px(500)))
            journal = min(journal, max(width * 3 // 10, width - moves - theme.px(260)))
            under_clocks = height - party - clocks - 12
            self._tuck_clocks(under_clocks < theme.px(_LOWEST_JOURNAL))
            party = min(party, max(height // 2, height - theme.px(140)))
            self._resize([d["party"], d["dangers"]], [party, height - party - 6], _DOWN)
            if not self._tucked:
                self._resize([d["clocks"], d["journal"]], [clocks, under_clocks], _DOWN)
            widths = [moves, width - moves - journal - 12, journal]
            self._resize([d["moves"], d["dangers"], d["journal"]], widths, _ACROSS)
        else:
            side = theme.px(318)
            self._resize([d["dangers"], d["cast"]], [width - side - 6, side], _ACROSS)
            self._resize([d["loose_ends"], d["cast"]], [height // 2, height // 2], _DOWN)

    def _tuck_clocks(self, tucked: bool) -> None:
        """With large text on a small screen they become a tab behind the Dangers."""
        d = self.docks
        if tucked and not self._tucked:
            self.tabifyDockWidget(d["dangers"], d["clocks"])
            d["dangers"].raise_()
        elif self._tucked and not tucked:
            self.splitDockWidget(d["journal"], d["clocks"], _DOWN)
            self.splitDockWidget(d["clocks"], d["journal"], _DOWN)
        self._tucked = tucked

    def _resize(self, docks: list[Dock], sizes: list[int], way: Qt.Orientation) -> None:
        self.resizeDocks(docks, [max(1, size) for size in sizes], way)

    def bring_up(self, key: str) -> Panel:
        dock = self.docks[key]
        dock.show()
        dock.raise_()
        dock.panel.catch_up()
        return dock.panel

    def show_floating(self, shown: bool) -> None:
        """Floating docks are windows of their own, so they do not hide with the rest."""
        if shown:
            while self._floating:
                self._floating.pop().show()
            return
        for dock in self.docks.values():
            if dock.isFloating() and dock.isVisible():
                self._floating.append(dock)
                dock.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._arranged is None:  # Only now is there a size to share out.
            self.arrange()
        elif not self._own_making:
            self._give_room(self._arranged == "play")

    def keep_changes(self) -> None:
        self._own_making = True

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.MouseButtonPress and event.isAccepted():  # On a divider.
            self.keep_changes()
        return handled
