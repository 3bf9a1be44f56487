"""Save a Copy and Rename."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QWidget

from simpleworld_desktop import paths
from simpleworld_desktop.campaign import cover, files
from simpleworld_desktop.ui import dialogs, opening, theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.notices import Notice, Offer
from simpleworld_desktop.ui.toolbar import Toolbar
from simpleworld_desktop.ui.widgets import fields


def _window(desk: Desk) -> QWidget:
    window = desk.parent()
    assert isinstance(window, QWidget)
    return window


def save_where_asked(desk: Desk, suggested: Path) -> Path | None:
    """None if the MC thought better of it, or it failed."""
    path = dialogs.ask_save(_window(desk), "Save a copy", dialogs.CAMPAIGNS, suggested)
    return (
        path if path and desk.attempt(partial(files.save_copy, desk.campaign, path, replace=True)) else None
    )


def save_copy(desk: Desk) -> None:
    fields.flush()
    own = desk.campaign.path
    if path := save_where_asked(desk, files.free_path(f"{own.stem[:100]} (copy)", own.parent)):
        desk.say(f"Saved a copy as {path.name}. You are still working in {own.name}.", "success")


def rename(desk: Desk) -> None:
    """The campaign's name, in a box over the title. Its file follows only if the MC says so."""
    window = _window(desk)
    toolbar = [each for each in window.findChildren(Toolbar) if not each.isHidden()][-1]

    def save(name: str) -> bool:
        done = desk.attempt(lambda: cover.rename(desk.campaign, name))
        if done:
            _offer_file_name(desk)
        return bool(done)

    fields.flush()
    title = toolbar.name
    place = QRect(title.mapTo(window, QPoint()), title.size()).adjusted(-3, -2, theme.px(240), 2)
    box = fields.Overlay(window, place, cover.cover(desk.campaign).name, save, "The campaign's name", "title")
    desk.closing.connect(box.dismiss)


def _offer_file_name(desk: Desk) -> None:
    own, name = desk.campaign.path, cover.cover(desk.campaign).name
    if paths.legal_name(name).casefold() not in ("", own.stem.casefold()):
        target = files.free_path(name, own.parent)
        offer = Offer("Rename the file too", partial(_rename_file, desk, target), f"To {target.name}")
        desk.notify(Notice("file", "Renamed.", f"Its file is still called {own.name}.", (offer,), "success"))


def _rename_file(desk: Desk, target: Path) -> None:
    old = str(desk.campaign.path)
    if desk.attempt(lambda: desk.campaign.file.move(target)):
        desk.settings.recent = [each for each in desk.settings.recent if each != old]
        opening.remember(desk, desk.campaign.path)
        desk.withdraw("file")
        desk.say(f"The file is now called {target.name}.", "success")
