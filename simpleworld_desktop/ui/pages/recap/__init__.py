"""The recap page: a session's lines with their stars, beside what players will get."""

from simpleworld_desktop.ui.pages.recap.page import RecapPage

__all__ = ["RecapPage"]
