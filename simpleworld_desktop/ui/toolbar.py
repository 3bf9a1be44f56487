"""The row under the menus: the layout, where the campaign stands, and the actions used most."""

from collections.abc import Mapping

from PySide6.QtGui import QAction, QKeySequence, QResizeEvent

from simpleworld_desktop.campaign import cover, sessions
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Live
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import row
from simpleworld_desktop.ui.widgets.painting import text_width

_ROOM_FOR_UNDO_NAME = 1000
_LABELS = {
    "find": "Search",
    "game": "Game",
    "recap": "Recap",
    "print": "Print",
    "scene": "New scene",
    "end_session": "End session",
    "start_session": "Start session",
    "undo": "↶ Undo",
    "secrets": "Hide secrets",
}


class Toolbar(Live):
    def __init__(self, desk: Desk, actions: Mapping[str, QAction]) -> None:
        super().__init__(desk)
        self.buttons: dict[str, Button] = {}
        for key, label in {"play": "Play", "prep": "Prep", **_LABELS}.items():
            keys = actions[key].shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            checked = False if key in ("play", "prep") else None
            self.buttons[key] = Button(label, actions[key].trigger, help=keys, checked=checked)
            if key in _LABELS:  # All of them at once would widen the window.
                self.buttons[key].hide()
        self._narrow = False
        self.name, self.place = Label(face="title"), Label(tone="dim")
        play, prep, *others = self.buttons.values()
        titles = row(self.name, (self.place, 1), gap=9, margin=(8, 0, 0, 0))
        self.setLayout(row(play, prep, (titles, 1), *others, gap=7, margin=(8, 4, 8, 5)))
        desk.layout_changed.connect(self._show_layout)

    def shows(self, touched: Touched) -> bool:
        return True

    def _show_layout(self) -> None:
        self.refresh(None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._narrow = self.width() < theme.px(_ROOM_FOR_UNDO_NAME)
        self._show_undo()

    def _show_undo(self) -> None:
        undo, name = self.buttons["undo"], self.campaign.undo_name if self.desk.is_open else ""
        # A button that changed width at every action would shift its neighbours under the pointer.
        width, whole = theme.px(84 if self._narrow else 184), f"↶ Undo {name}".strip()
        fits = text_width(whole) <= width - theme.px(22)
        undo.setFixedSize(width, undo.sizeHint().height())
        undo.set_label("↶ Undo" if self._narrow else whole if fits else f"↶ {name}")
        undo.setAccessibleName(whole[2:])
        undo.setEnabled(bool(name))

    def refresh(self, touched: Touched | None) -> None:
        last, played = sessions.latest(self.campaign), sessions.played(self.campaign)
        playing = self.desk.settings.layout == "play"
        if last.running:
            place = " · ".join(filter(None, (f"Session {played}", sessions.scene_title(self.campaign))))
        else:
            place = f"Between sessions {played} and {played + 1}" if played else "Before the first session"
        self.name.setText(cover.cover(self.campaign).name)
        self.place.setText(place)
        self._show_undo()
        self.buttons["start_session"].set_label(f"Start session {played + 1}")
        self.buttons["play"].setChecked(playing)
        self.buttons["prep"].setChecked(not playing)
        shown = {
            "find": not playing,
            "game": not playing,
            "recap": not (playing and last.running),
            "print": not playing,
        }
        shown |= {"scene": playing and last.running, "secrets": playing, "undo": True}
        shown |= {"end_session": last.running, "start_session": not last.running}
        for key, visible in shown.items():
            self.buttons[key].setVisible(visible)
