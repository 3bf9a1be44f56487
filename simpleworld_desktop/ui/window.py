"""The main window: it holds the parts and routes between them."""

from typing import Any

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from simpleworld_desktop.campaign import cover, sessions
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.ui import actions, places, theme
from simpleworld_desktop.ui.banner import Banner
from simpleworld_desktop.ui.curtain import Curtain
from simpleworld_desktop.ui.desk import Desk, Findable
from simpleworld_desktop.ui.docks import Docks
from simpleworld_desktop.ui.foot import Foot
from simpleworld_desktop.ui.live import Page, Panel
from simpleworld_desktop.ui.settings import TEXT_SIZES, Layout, Settings
from simpleworld_desktop.ui.toolbar import Toolbar
from simpleworld_desktop.ui.widgets import fields
from simpleworld_desktop.ui.widgets.layout import column, discard, holding
from simpleworld_desktop.ui.widgets.toast import Toast

_TITLE_BAR = 40  # Not known until the window is shown, and it would push the entry line off a small screen.
_HOMES = {"npc": "cast", "danger": "dangers", "picture": "dangers", "line": "journal"}


class MainWindow(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        theme.apply(settings.theme, settings.text_size)
        self.desk: Desk = Desk(settings, self)
        self.docks: Docks | None = None
        self.toolbar: Toolbar | None = None
        self.foot: Foot | None = None
        self.page: Page | None = None
        self.page_name = ""
        self._closed = False
        self.commands = actions.build(self)
        self.banner = Banner(self.desk)
        self._stack = QStackedWidget()
        self._frame = column(self.banner, (self._stack, 1), gap=0)
        self._curtain = Curtain(holding(self._frame))
        self.setCentralWidget(self._curtain)
        self.toast = Toast(self)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray(settings.geometry)):
            room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
            self.resize(room.boundedTo(QSize(1366, 690)))
        self.desk.opened.connect(self.rebuild)
        self.desk.changed.connect(self._changed)
        self.desk.said.connect(self._say)
        self.desk.page_asked.connect(self._show_page)
        self.desk.find_asked.connect(self._go_to)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def rebuild(self) -> None:
        """For another campaign, or another text size."""
        if self._closed:
            return
        if self.docks:
            self.docks.remember()
            self.docks.show_floating(False)
        for part in (self.toolbar, self.docks, self.foot):
            if part:
                discard(part)
        self.toolbar = self.docks = self.foot = None
        if self.desk.is_open:
            self.toolbar, self.docks, self.foot = (
                Toolbar(self.desk, self.commands),
                Docks(self.desk),
                Foot(self.desk),
            )
            self._frame.insertWidget(0, self.toolbar)
            self._stack.addWidget(self.docks)
            self._frame.addWidget(self.foot)
        self._show_page("", None)
        self._changed(None)

    def _changed(self, touched: Touched | None) -> None:
        if touched is None or "cover" in touched:
            name = f"{cover.cover(self.desk.campaign).name} - " if self.desk.is_open else ""
            self.setWindowTitle(
                f"{name}Simple World".replace("[*]", "[*][*]")
            )  # Qt reads [*] as a placeholder.
        if touched is None:
            self.update_actions()

    def update_actions(self) -> None:
        for key, action in actions.ACTIONS.items():
            allowed = key in (*actions.FOR_PLAYERS, "quit") or not self.secrets_hidden
            self.commands[key].setEnabled(allowed and (self.desk.is_open or not action.needs_campaign))
            if action.checked:
                self.commands[key].setChecked(action.checked(self))
        if self.desk.is_open:
            self.commands["undo"].setText(f"Undo {self.desk.campaign.undo_name}".strip())
            self.commands["redo"].setText(f"Redo {self.desk.campaign.redo_name}".strip())

    def _say(self, sentence: str, tone: theme.Tone) -> None:
        if not self.secrets_hidden:
            self.toast.say(sentence, tone)

    # Pages and panels

    def _show_page(self, name: str, subject: object) -> None:
        name = name or ("" if self.desk.is_open else "welcome")
        old, self.page, self.page_name = self.page, None, name
        if name:
            self.page = page = places.load(f"pages.{places.PAGES[name]}")(self.desk)
            self._stack.addWidget(page)
            page.open(subject)
        wanted = self.page and self.page.focusWidget()
        shown = self.page or self.docks
        assert shown is not None
        self._stack.setCurrentWidget(shown)
        if old:
            self._stack.removeWidget(old)
            discard(old)
        if self.docks and self.foot:
            self.docks.show_floating(not name)
            self.foot.setVisible(name != "welcome")
        if self.page:
            (wanted or self.page).setFocus()
        elif self.foot and not name:
            self.foot.entry.setFocus()

    def toggle_page(self, name: str) -> None:
        self.desk.open_page("" if name == self.page_name else name)

    def bring_up(self, key: str) -> Panel:
        assert self.docks is not None
        if self.page:
            self.desk.close_page()
        return self.docks.bring_up(key)

    def toggle_panel(self, key: str) -> None:
        assert self.docks is not None
        self.docks.keep_changes()
        if not self.page and not self.docks.docks[key].isHidden():
            self.docks.docks[key].hide()
        else:
            self.bring_up(key)

    def focus_panel(self, key: str) -> None:
        panel = self.bring_up(key)
        panel.activateWindow()
        panel.take_focus()

    def focus_entry(self) -> None:
        if self.foot:
            self.activateWindow()
            self.foot.entry.setFocus()

    def _go_to(self, kind: Findable, row_id: int) -> None:
        if kind == "pc":
            self.desk.open_page("sheet", row_id)
        else:
            self.bring_up(_HOMES[kind]).reveal(kind, row_id)

    # Actions

    def travel(self, redo: bool) -> None:
        if self.desk.do(Campaign.redo if redo else Campaign.undo):
            self.desk.say(f"{self.desk.campaign.report}.")

    def confirm_saved(self) -> None:
        if self.desk.retry():
            self.desk.say("All is saved. Each action is written to the file as it happens.", "success")

    def new_scene(self) -> None:
        if made := self.desk.do(sessions.start_scene):
            self.desk.line_made.emit(made.value)

    def new_npc(self) -> None:
        cast_is_up = self.docks is not None and not self.docks.docks["cast"].isHidden()
        panel: Any = self.bring_up("cast" if cast_is_up else "clocks")
        panel.new_npc()

    def close_campaign(self) -> None:
        if self.desk.may_leave():
            self.desk.put(None)

    def set_layout(self, layout: Layout) -> None:
        assert self.docks is not None
        self.desk.close_page()
        if layout != self.desk.settings.layout:
            self.desk.settings.layout = layout
            self.docks.arrange()
        self.desk.layout_changed.emit()

    def reset_layout(self) -> None:
        assert self.docks is not None
        self.desk.close_page()
        self.docks.reset()

    def toggle_lock(self) -> None:
        assert self.docks is not None
        self.desk.settings.locked = not self.desk.settings.locked
        self.docks.set_locked(self.desk.settings.locked)

    def set_look(self, theme: Any) -> None:
        self.desk.settings.theme = theme
        self._apply_theme()

    def _apply_theme(self) -> None:
        theme.apply(self.desk.settings.theme, self.desk.settings.text_size)

    def step_text_size(self, step: int) -> None:
        settings = self.desk.settings
        size = TEXT_SIZES[max(0, min(TEXT_SIZES.index(settings.text_size) + step, len(TEXT_SIZES) - 1))]
        if size != settings.text_size and fields.flush():
            typed = self.foot.entry.text() if self.foot else ""
            settings.text_size = size
            self._apply_theme()
            self.rebuild()
            if self.foot:
                self.foot.entry.setText(typed)
        self.desk.say(f"Text size {settings.text_size}%.")

    @property
    def table_screen(self) -> QWidget | None:
        return self._curtain.table_screen

    @property
    def secrets_hidden(self) -> bool:
        return self.table_screen is not None

    def toggle_secrets(self) -> None:
        assert self.docks is not None
        if self.secrets_hidden:
            self._curtain.lift()
            self.focus_entry()
        else:
            self._curtain.draw(self.desk, self.toggle_secrets)
        self.menuBar().setVisible(not self.secrets_hidden)
        self.docks.show_floating(not self.secrets_hidden and not self.page)
        self.update_actions()

    # Events

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt would take cards and chips in the order they were made. Pages keep their own order."""
        if not self.page:
            from simpleworld_desktop.ui.widgets.focus import order_tabs, stops_by_place

            order_tabs(list(stops_by_place(self)))
        return super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        outside_text = event.source() is None and event.mimeData().hasText()
        files = any(url.isLocalFile() for url in event.mimeData().urls())
        if (files or outside_text) and not self.secrets_hidden:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        places.load("dropping.take_drop")(self.desk, event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._closed or not self.desk.may_leave():
            event.setAccepted(self._closed)
            return
        if self.docks:
            self.docks.remember()
            self.docks.show_floating(False)
        self.desk.settings.geometry = bytes(self.saveGeometry().data())
        self.desk.settings.save()
        self.hide()
        self._closed = True
        self.desk.put(None)
