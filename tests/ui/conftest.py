import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.driver import Driver


@pytest.fixture
def start(qtbot):
    """Starts the real window, on a campaign (which it takes over), a path, or nothing."""
    drivers = []

    def start_window(source=None, **options):
        drivers.append(Driver(source, **options))
        return drivers[-1]

    yield start_window
    for driver in drivers:
        driver.quit()
    QApplication.clipboard().clear()  # Offscreen, Python's data left there crashes the interpreter at exit.


@pytest.fixture
def mc(start, example):
    """The window on the example campaign."""
    return start(example)
