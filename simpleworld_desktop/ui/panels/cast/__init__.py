"""The cast of NPCs."""

from simpleworld_desktop.ui.panels.cast.panel import CastPanel

__all__ = ["CastPanel"]
