"""Run as a script: starts the app on a campaign, or the floor on "floor", and says when it takes a key.

It then stays up until it is ended, so that its memory and its idling can be read from outside.
"""

import sys


def _when_ready(app):
    from PySide6.QtCore import QEvent, QEventLoop, Qt
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import QMainWindow

    window = next(
        each for each in app.topLevelWidgets() if isinstance(each, QMainWindow) and each.isVisible()
    )
    while not window.windowHandle().isExposed():  # Exposure paints it.
        app.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    field = window.focusWidget()
    app.postEvent(
        field, QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Space, Qt.KeyboardModifier.NoModifier, " ")
    )
    while not field.text():
        app.processEvents()
    print("ready", flush=True)


def _floor():
    import peewee  # noqa: F401
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QApplication, QDockWidget, QLabel, QLineEdit, QMainWindow

    app, window, field = QApplication([]), QMainWindow(), QLineEdit()
    for number in range(6):
        dock = QDockWidget(f"Dock {number}")
        dock.setWidget(QLabel("Empty"))
        window.addDockWidget(Qt.DockWidgetArea(1 << number % 4), dock)
    window.setCentralWidget(field)
    window.resize(1366, 690)
    window.show()
    field.setFocus()
    app.exec()


def main(target):
    from PySide6.QtWidgets import QApplication

    run = QApplication.exec
    QApplication.exec = lambda app: _when_ready(app) or run()
    if target == "floor":
        _floor()
    else:
        from simpleworld_desktop import cli

        cli.main([target])


if __name__ == "__main__":
    main(sys.argv[1])
