"""The board of Danger cards and Bigger Pictures."""

from simpleworld_desktop.ui.panels.dangers.panel import DangersPanel

__all__ = ["DangersPanel"]
