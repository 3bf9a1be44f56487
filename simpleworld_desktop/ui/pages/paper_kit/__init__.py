"""The paper kit page: pick a piece, see its pages, and print or save it."""

from simpleworld_desktop.ui.pages.paper_kit.page import PaperKitPage

__all__ = ["PaperKitPage"]
