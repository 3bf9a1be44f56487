"""What the players may look at: on the laptop in place of the MC's side, or on a display of its own."""

from simpleworld_desktop.ui.table_screen.screens import TableScreen, toggle_display

__all__ = ["TableScreen", "toggle_display"]
