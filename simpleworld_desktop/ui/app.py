"""Starting the window, and stopping it cleanly."""

import gc
import logging
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QSocketNotifier, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from simpleworld_desktop import paths
from simpleworld_desktop.ui import opening, settings
from simpleworld_desktop.ui.bugs import Catcher
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.window import MainWindow


class _Watcher(QObject):
    """Waits for the window's first paint, and then for each return to the app."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._desk = window.desk
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            QTimer.singleShot(0, self, self._painted)
        return False

    def _painted(self) -> None:
        if not gc.isenabled():  # The command line turned it off for the start.
            gc.freeze()
            gc.enable()
        self._desk.get_ready()
        if isinstance(app := QApplication.instance(), QApplication):
            app.applicationStateChanged.connect(self._state_changed)

    def _state_changed(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive:
            self._desk.look_at_file()
        else:
            fields.flush()  # The lid may be about to close.


class FinderApplication(QApplication):
    """On macOS a double-clicked campaign comes as an event, not as an argument."""

    window: MainWindow | None = None

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or self.window is None:
            return super().event(event)
        if self.window.secrets_hidden:  # The players are looking.
            self.beep()
        else:
            opening.open_file(self.window.desk, Path(event.file()))
        return True


def make_window(file: Path | None = None) -> MainWindow:
    """With no file it carries on with the last one, or welcomes a newcomer."""
    window = MainWindow(settings.load())
    recent = window.desk.settings.recent
    wanted = file or (Path(recent[0]) if recent else None)
    if not (wanted and opening.open_file(window.desk, wanted)):
        window.rebuild()
    _Watcher(window)
    window.show()
    return window


def _close_on_signals(window: MainWindow) -> None:
    """Python runs a handler only when it has control, so the signal also wakes Qt through a pipe."""
    heard, told = os.pipe()
    os.set_blocking(told, False)

    def close() -> None:
        os.read(heard, 64)
        window.desk.may_leave(unattended=True)
        window.close()
        QApplication.exit()

    QSocketNotifier(heard, QSocketNotifier.Type.Read, window).activated.connect(close)
    signal.set_wakeup_fd(told)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if signal.getsignal(number := signal.Signals[name]) != signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


def run_window(file: Path | None) -> None:
    app = (FinderApplication if sys.platform == "darwin" else QApplication)(["simpleworld"])
    app.setApplicationName("Simple World")
    app.setDesktopFileName("simpleworld")
    app.setCursorFlashTime(0)  # A blinking caret would be the only thing to wake an idle laptop.
    app.setWindowIcon(QIcon(str(paths.resource("icons", "simpleworld.svg"))))
    logging.getLogger("simpleworld_desktop").addHandler(logging.NullHandler())  # The banner says it.
    sys.excepthook = catcher = Catcher()
    window = make_window(file)
    catcher.desk = window.desk
    if isinstance(app, FinderApplication):
        app.window = window
    if sys.platform != "win32":
        _close_on_signals(window)
    try:
        app.exec()
        window.close()
    finally:
        sys.excepthook = sys.__excepthook__
        if window.desk.is_open:
            window.desk.campaign.close()
