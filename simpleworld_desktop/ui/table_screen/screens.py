"""The two places where the party is put on show."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QScreen, QShowEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import players
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Live
from simpleworld_desktop.ui.table_screen.stage import Stage
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.layout import column, row


class _Show(Live):
    tables = SHEET_TABLES | {"roll", "session"}

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.stage = Stage()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def refresh(self, touched: Touched | None) -> None:
        self.stage.show_table(players.table(self.campaign))


class TableScreen(_Show):
    """Takes the place of everything in the main window. No stray key leaves it, Escape included."""

    def __init__(self, desk: Desk, leave: Callable[[], object]) -> None:
        super().__init__(desk)
        back = Button("Back to the MC's side (F9)", leave, "link")
        self.setLayout(column((self.stage, 1), row(None, back), gap=0, margin=(0, 0, 8, 4)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.setFocus()


class Display(_Show):
    """A window without a parent, so that it stays up when the MC's is minimised."""

    def __init__(self, desk: Desk, keeper: QObject) -> None:
        super().__init__(desk)
        self._keeper = keeper
        self.setWindowTitle("Table screen - Simple World")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setLayout(column(self.stage))
        desk.closing.connect(self.close)

    def stand_on(self, screen: QScreen) -> None:
        self.setScreen(screen)
        self.setGeometry(screen.geometry())
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.showFullScreen()

    def screen_removed(self, screen: QScreen) -> None:
        if self.isFullScreen():  # It would land on top of the MC's own window.
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()
        elif event.key() == Qt.Key.Key_F11:
            self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._keeper.setParent(None)
        self.deleteLater()


class _Keeper(QObject):
    """Holds the display for as long as it is up, where the desk can find it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.display = Display(desk, self)


def toggle_display(desk: Desk) -> None:
    window = desk.parent()
    assert isinstance(window, QWidget)
    if keeper := desk.findChild(_Keeper):
        keeper.display.close()
    else:
        _put_up(_Keeper(desk).display, window)
    window.activateWindow()  # The MC goes on typing there.


def _put_up(display: Display, window: QWidget) -> None:
    desk = display.desk
    app = QGuiApplication.instance()
    assert isinstance(app, QGuiApplication)
    app.screenRemoved.connect(display.screen_removed)
    if other := next((screen for screen in app.screens() if screen is not window.screen()), None):
        display.stand_on(other)
        desk.say("The table screen is on the other display. Shift+F9 takes it down.")
    else:
        display.resize(window.screen().availableSize() * 0.7)
        display.show()
        desk.say("With one display, the table screen has a window of its own. F11 there fills the screen.")
