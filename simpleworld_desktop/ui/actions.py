"""Every action of the window in one table, from which menus, shortcuts and the sheet of keys are made."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from simpleworld_desktop.ui import opening, places

if TYPE_CHECKING:
    from simpleworld_desktop.ui.window import MainWindow

Run = Callable[["MainWindow"], object]


class Action(NamedTuple):
    key: str
    label: str
    run: Run
    keys: str = ""  # Alternatives are separated by spaces. None is a bare letter, so typing fires nothing.
    checked: "Callable[[MainWindow], bool] | None" = None
    needs_campaign: bool = True


def _page(name: str) -> Run:
    return lambda window: window.toggle_page(name)


def _late(function: str) -> Run:
    """A function of ui/ that takes the desk, imported when it is first used."""
    return lambda window: places.load(function)(window.desk)


def _in_panel(key: str, method: str) -> Run:
    return lambda window: getattr(window.bring_up(key), method)()


def _panel(key: str) -> Action:
    def shown(window: "MainWindow") -> bool:
        return window.docks is not None and not window.docks.docks[key].isHidden()

    return Action(f"panel_{key}", places.PANELS[key][0], lambda window: window.toggle_panel(key), "", shown)


def _focus(key: str, keys: str) -> Action:
    return Action(
        f"focus_{key}", f"Go to {places.PANELS[key][0]}", lambda window: window.focus_panel(key), keys
    )


def _theme(choice: str, label: str) -> Action:
    def chosen(window: "MainWindow") -> bool:
        return window.desk.settings.theme == choice

    return Action(f"theme_{choice}", label, lambda window: window.set_look(theme=choice), "", chosen, False)


# By menu; "/" makes a submenu and None a separator.
MENUS: dict[str, tuple[Action | None, ...]] = {
    "&File": (
        Action("new", "New or recent campaign…", _page("welcome"), "Ctrl+N", needs_campaign=False),
        Action("open", "Open…", lambda w: opening.choose_file(w.desk), "Ctrl+O", needs_campaign=False),
        Action("example", "Open the example", lambda w: opening.open_example(w.desk), needs_campaign=False),
        None,
        Action("save", "Check that all is saved", lambda w: w.confirm_saved(), "Ctrl+S"),
        Action("save_copy", "Save a copy…", _late("copies.save_copy")),
        Action("rename", "Rename…", _late("copies.rename")),
        Action("backups", "Backups…", _page("backups"), needs_campaign=False),
        None,
        Action("import", "Import notes…", _page("import"), "Ctrl+I"),
        Action("recap", "Recap for players…", _page("recap"), "Ctrl+R"),
        Action("mc_copy", "Export the MC's copy, with secrets…", _late("exporting.save_mc_copy")),
        Action("print", "Print the paper kit…", _page("print"), "Ctrl+P"),
        None,
        Action("close", "Close campaign", lambda w: w.close_campaign(), "Ctrl+W"),
        Action("quit", "Quit", lambda w: w.close(), "Ctrl+Q", needs_campaign=False),
    ),
    "&Edit": (
        Action("undo", "Undo", lambda w: w.travel(redo=False), "Ctrl+Z"),
        Action("redo", "Redo", lambda w: w.travel(redo=True), "Ctrl+Shift+Z Ctrl+Y"),
        None,
        Action("find", "Find anything…", _late("finder.show_finder"), "Ctrl+K Ctrl+F"),
        Action("entry", "Write a note", lambda w: w.focus_entry(), "Ctrl+L"),
        Action("star", "Star the last line", _in_panel("journal", "star_last"), "Ctrl+8"),
        None,
        Action("new_pc", "New PC", _in_panel("party", "new_pc")),
        Action("new_npc", "New NPC", lambda w: w.new_npc(), "Ctrl+Shift+N"),
        Action("new_danger", "New Danger", _in_panel("dangers", "new_danger"), "Ctrl+D"),
        Action("new_picture", "New Bigger Picture", _in_panel("dangers", "new_picture"), "Ctrl+Shift+D"),
        None,
        Action("game", "Build the game…", _page("game"), "Ctrl+G"),
        Action("party", "Make characters…", _page("party"), "Ctrl+Shift+P"),
    ),
    "&Session": (
        Action("start_session", "Start session…", _page("start_session"), "Ctrl+B"),
        Action("scene", "New scene", lambda w: w.new_scene(), "Ctrl+Return"),
        Action("end_session", "End session…", _page("end_session"), "Ctrl+Shift+B"),
        None,
        Action("filter_moves", "Find an MC move", _in_panel("moves", "start_filter"), "Ctrl+M"),
        Action("pick_move", "Pick an MC move for me", _in_panel("moves", "pick_for_me"), "Ctrl+Shift+M"),
        Action("principles", "Agendas and Principles", _in_panel("moves", "toggle_principles"), "F3"),
    ),
    "&View": (
        Action(
            "play",
            "Play",
            lambda w: w.set_layout("play"),
            "Ctrl+1",
            lambda w: w.desk.settings.layout == "play",
        ),
        Action(
            "prep",
            "Prep",
            lambda w: w.set_layout("prep"),
            "Ctrl+2",
            lambda w: w.desk.settings.layout == "prep",
        ),
        Action("lock", "Lock the layout", lambda w: w.toggle_lock(), "", lambda w: w.desk.settings.locked),
        Action("reset", "Reset the layout", lambda w: w.reset_layout()),
        None,
        Action("secrets", "Hide secrets", lambda w: w.toggle_secrets(), "F9", lambda w: w.secrets_hidden),
        Action(
            "table_screen",
            "Table screen on a second display",
            _late("table_screen.toggle_display"),
            "Shift+F9",
        ),
        None,
        Action("larger", "Larger text", lambda w: w.step_text_size(1), "Ctrl++ Ctrl+=", needs_campaign=False),
        Action("smaller", "Smaller text", lambda w: w.step_text_size(-1), "Ctrl+-", needs_campaign=False),
    ),
    "&View/Theme": (_theme("system", "As the system"), _theme("dark", "Dark"), _theme("light", "Light")),
    "&View/Panels": tuple(map(_panel, places.PANELS)),
    "&View/Go to": tuple(_focus(key, f"Alt+{number}") for number, key in enumerate(places.PANELS, 1)),
    "&Help": (
        Action("rules", "Rules at hand", _page("rules"), "F1"),
        Action("keys", "Keys and commands", _page("keys"), "Ctrl+/", needs_campaign=False),
        Action("about", "About Simple World Desktop", _page("about"), needs_campaign=False),
    ),
}

FOR_PLAYERS = ("secrets", "table_screen")
ACTIONS = {action.key: action for actions in MENUS.values() for action in actions if action}


def build(window: "MainWindow") -> dict[str, QAction]:
    """Fills the menu bar."""
    made: dict[str, QAction] = {}
    menus: dict[str, QMenu] = {}
    for path, actions in MENUS.items():
        parent, _, title = path.rpartition("/")
        menu = menus[path] = (menus[parent] if parent else window.menuBar()).addMenu(title)
        menu.aboutToShow.connect(window.update_actions)
        for action in actions:
            if action is None:
                menu.addSeparator()
                continue
            item = made[action.key] = QAction(action.label, window, checkable=action.checked is not None)
            item.setObjectName(action.key)
            item.setShortcuts([QKeySequence(keys) for keys in action.keys.split()])
            if action.key in FOR_PLAYERS:  # These work over an open menu too, and from any window.
                item.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
            item.triggered.connect(lambda _=False, run=action.run: run(window))
            menu.addAction(item)
            window.addAction(item)  # Its key must work while the menu bar is hidden.
    return made
