"""Running an export from the window: where it goes, how far it has come, and stopping it."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from simpleworld_desktop.exports import formats, mc_copy, saving
from simpleworld_desktop.exports.formats import Format
from simpleworld_desktop.exports.progress import Cancelled, Progress
from simpleworld_desktop.ui import dialogs
from simpleworld_desktop.ui.desk import Desk, Done
from simpleworld_desktop.ui.widgets import fields

T = TypeVar("T")

KINDS: dict[Format, str] = {"md": "Markdown", "html": "Web page", "pdf": "PDF", "txt": "Plain text"}
PATIENCE = 0.3  # Seconds before an export shows its progress.
_BREATH = 0.05


class _Watch:
    """The work stays on the one thread that may read the campaign, and lets the window breathe."""

    def __init__(self, window: QWidget | None) -> None:
        self._window = window
        self._dialog: QProgressDialog | None = None
        self._due = time.monotonic() + PATIENCE

    def __call__(self, doing: str, done: int, total: int) -> None:
        if time.monotonic() < self._due:
            return
        if self._dialog is None:
            self._dialog = QProgressDialog(self._window, autoClose=False, autoReset=False)
            self._dialog.setWindowTitle("Exporting")
            # Modal, so that the campaign cannot change or close under the export.
            self._dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            self._dialog.show()
        self._dialog.setLabelText(f"{doing}…")
        self._dialog.setMaximum(total)
        self._dialog.setValue(done)
        QApplication.processEvents()
        if self._dialog.wasCanceled() or not self._dialog.isVisible():
            raise Cancelled
        self._due = time.monotonic() + _BREATH

    def end(self) -> None:
        if self._dialog is not None:
            self._dialog.reset()
            self._dialog.hide()
            self._dialog.deleteLater()


def _window(desk: Desk) -> QWidget | None:
    parent = desk.parent()
    return parent if isinstance(parent, QWidget) else None


def watched(desk: Desk, work: Callable[[Progress], T]) -> Done[T] | None:
    """None: it failed or was cancelled, and the MC was told."""
    fields.flush()
    watch = _Watch(_window(desk))
    try:
        return desk.attempt(lambda: work(watch))
    except Cancelled:
        desk.say("Cancelled. Nothing was exported.")
        return None
    finally:
        watch.end()


def ask_target(desk: Desk, asking: str, title: str, *forms: Format) -> Path | None:
    """The first of the formats is the one suggested."""
    kinds = ";;".join(f"{KINDS[form]} (*.{form})" for form in forms)
    suggested = desk.campaign.path.with_name(formats.file_name(title, forms[0]))
    return dialogs.ask_save(_window(desk), asking, kinds, suggested)


def save(desk: Desk, target: Path, make: Callable[[Progress], bytes], remark: str = "") -> bool:
    def write(progress: Progress) -> None:
        saving.check_target(target, desk.campaign.path)
        saving.save(make(progress), target, desk.campaign.path)

    saved = watched(desk, write) is not None
    if saved:
        desk.say(f"Saved {target.name}. {remark}".strip(), "accent" if remark else "success")
    return saved


def save_mc_copy(desk: Desk) -> None:
    fields.flush()
    target = ask_target(desk, "Export the MC's copy, with secrets", mc_copy.title(desk.campaign), *KINDS)
    if target is None:
        return
    form = formats.named_by(target)

    def make(progress: Progress) -> bytes:
        return formats.rendered(mc_copy.mc_copy(desk.campaign, None, progress), form, None, progress)

    save(desk, target, make, "It holds every secret: keep it from the players.")
