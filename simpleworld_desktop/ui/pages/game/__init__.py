"""Build the game: all that an MC tailors, on one page."""

from simpleworld_desktop.ui.pages.game.page import GamePage

__all__ = ["GamePage"]
