"""Takes the pictures in docs/images from the real window: `dev.py screenshots`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from simpleworld_desktop.entry.example import create_example
from tests.playing import ROOT
from tests.ui.boarding import Hand
from tests.ui.driver import Driver

IMAGES = ROOT / "docs" / "images"


def play(mc):
    mc.enter("/harm Odile 1")
    mc.roll("June Vale", "Voice", "7–9")
    mc.click("Iron", mc.card("Bram"))


def prep(mc):
    mc.enter("/session end")
    hand = Hand(mc)
    hand.lift("Lantern Men", hand.after("The Sleeper") + QPoint(60, -5))


def party(mc):
    mc.menu("party")


def recap(mc):
    mc.desk.open_page("recap", 2)


def main():
    QApplication([])
    IMAGES.mkdir(exist_ok=True)
    shots = (
        (play, "dark", "play"),
        (prep, "light", "prep"),
        (party, "light", "play"),
        (recap, "dark", "play"),
    )
    for pose, theme, layout in shots:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["SIMPLEWORLD_HOME"] = folder
            mc = Driver(create_example(Path(folder, "example.simpleworld")), theme=theme, layout=layout)
            pose(mc)
            mc.picture(IMAGES / f"{pose.__name__}.png")
            mc.quit()


main()
