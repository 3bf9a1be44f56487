"""The import page: a source is chosen, previewed and brought in."""

from simpleworld_desktop.ui.pages.importing.page import ImportPage

__all__ = ["ImportPage"]
