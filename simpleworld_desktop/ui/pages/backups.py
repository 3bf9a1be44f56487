"""The backups of each campaign, by session and date."""

import itertools
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import cover, restoring
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.install.launching import open_outside
from simpleworld_desktop.rules.text import counted
from simpleworld_desktop.store import backups
from simpleworld_desktop.store.backups import Backup, Shelf
from simpleworld_desktop.ui import rescue, theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Page
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label, caption, hint
from simpleworld_desktop.ui.widgets.layout import Card, clear, column, fill, row, scrolling

_HOW = (
    "A backup is made when a campaign is opened, when a session ends and when it is closed, if anything has "
    "changed. Older ones are thinned out."
)


class BackupsPage(Page):
    """Its subject is the path of a campaign, which need not open; without one, the open campaign."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Backups", "Restoring makes a new file. Nothing is ever written over.")
        self._asked: Path | None = None
        self._shelves: list[Shelf] | None = None
        self._chosen: Shelf | None = None
        self._buttons: list[Button] = []
        self._campaigns, self._list = column(gap=2), column(gap=4, margin=(0, 0, 4, 0))
        self._name, self._place = Label(face="title"), Label(face="small", tone="dim")
        side = Card(column(caption("Campaigns"), (scrolling(self._campaigns), 1), hint(_HOW), margin=12))
        side.setFixedWidth(theme.px(260))
        main = Card(column(self._name, self._place, (scrolling(self._list), 1), gap=4, margin=12))
        fill(self.body, (row(side, (main, 1), margin=(0, 0, 0, 4)), 1))
        self._folder = Button("Open the folder", self._open_folder, help=str(backups.folder()))
        fill(self.tools, self._folder)

    def open(self, subject: object) -> None:
        self._asked = subject if isinstance(subject, Path) else None

    def shows(self, touched: Touched) -> bool:
        return "session" in touched

    def refresh(self, touched: Touched | None) -> None:
        if self.desk.is_open:
            self.campaign.file.await_backup()
        shelves = backups.shelves()
        if shelves == self._shelves:
            return
        self._shelves = shelves
        clear(self._campaigns)
        self._buttons = [self._campaign_button(shelf) for shelf in shelves]
        fill(self._campaigns, *self._buttons, None)
        self._folder.setEnabled(bool(shelves))
        self._choose(self._wanted(shelves))

    def _wanted(self, shelves: list[Shelf]) -> Shelf | None:
        if self._chosen:
            return backups.shelf_of(self._chosen.path, self._chosen.uid)
        if self._asked:
            return backups.shelf_of(self._asked)
        if self.desk.is_open:
            return backups.shelf_of(self.campaign.path, cover.cover(self.campaign).uid)
        return shelves[0] if shelves else None

    def _campaign_button(self, shelf: Shelf) -> Button:
        label = shelf.path.stem or shelf.name
        return Button(label, partial(self._choose, shelf), "row", help=str(shelf.path))

    def _choose(self, shelf: Shelf | None) -> None:
        self._chosen = shelf
        for each, button in zip(self._shelves or (), self._buttons, strict=True):
            button.set_label(f"{'› ' * (each == shelf)}{each.path.stem or each.name}")
            button.set_tone("accent" if each == shelf else "text")
        clear(self._list)
        if shelf is None:
            problem = self.campaign.file.backup_problem if self.desk.is_open else ""
            self._name.setText("No backups yet")
            self._place.setText(problem or "The first is made when a campaign is opened.")
        else:
            self._name.setText(shelf.name)
            self._place.setText(f"{counted(len(shelf.backups), 'backup')} of {shelf.path}")
            for session, run in itertools.groupby(shelf.backups, restoring.session_of):
                fill(self._list, row(caption(session), margin=(0, 10, 0, 0)))
                fill(self._list, *(self._backup_row(shelf, backup) for backup in run))
        fill(self._list, None)

    def _backup_row(self, shelf: Shelf, backup: Backup) -> QWidget:
        date = Label(restoring.date_of(backup), "bold")
        date.setFixedWidth(theme.px(210))
        occasion = restoring.OCCASIONS[backup.occasion]
        restore = Button("Restore as a copy", partial(rescue.restore, self.desk, shelf, backup))
        restore.setAccessibleName(f"Restore the backup of {restoring.described(backup)}, {occasion.lower()}")
        return Card(row(date, (Label(occasion, tone="dim"), 1), restore, margin=(12, 5, 6, 5)), raised=True)

    def _open_folder(self) -> None:
        folder = self._chosen.backups[0].path.parent if self._chosen else backups.folder()
        self.desk.attempt(partial(open_outside, folder))
