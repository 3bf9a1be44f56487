"""The party panel."""

from simpleworld_desktop.ui.panels.party.panel import PartyPanel

__all__ = ["PartyPanel"]
