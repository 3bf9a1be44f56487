"""Starting the window."""

from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from simpleworld_desktop import paths
from simpleworld_desktop.ui import opening, settings
from simpleworld_desktop.ui.window import MainWindow


def make_window(file: Path | None = None) -> MainWindow:
    """On the file, else the last campaign, else the welcome page."""
    window = MainWindow(settings.load())
    problems: list[tuple[str, str]] = []
    listening = window.desk.said.connect(lambda *said: problems.append(said))
    recent = window.desk.settings.recent
    wanted = file or (Path(recent[0]) if recent else None)
    if not (wanted and opening.open_file(window.desk, wanted)):
        window.rebuild()
    window.desk.said.disconnect(listening)
    window.show()
    for said in problems:  # Only now has the window a size to place them in.
        window.desk.said.emit(*said)
    return window


def run_window(file: Path | None) -> None:
    app = QApplication(["simpleworld"])
    app.setApplicationName("Simple World")
    app.setDesktopFileName("simpleworld")
    app.setWindowIcon(QIcon(str(paths.resource("icons", "simpleworld.svg"))))
    window = make_window(file)
    app.exec()
    window.close()
