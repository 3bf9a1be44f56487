"""The journal panel."""

from simpleworld_desktop.ui.panels.journal.panel import JournalPanel

__all__ = ["JournalPanel"]
