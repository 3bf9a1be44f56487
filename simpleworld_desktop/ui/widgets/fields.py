"""Text that saves itself: on a pause, on losing focus, and before anything that needs it saved."""

from collections.abc import Callable

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from simpleworld_desktop.rules.text import NOTE_LIMIT
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.widgets.labels import show_tip
from simpleworld_desktop.ui.widgets.painting import text_width

# Takes the text; a false answer means that it was refused, and the field keeps it.
Save = Callable[[str], object]

PAUSE_MS = 600
_unsaved: dict["_Typing", None] = {}


def flush(retry: bool = False) -> bool:
    """Saves all pending text, and with `retry` what was refused before. True if none is left unsaved."""
    for typing in list(_unsaved):
        if not shiboken6.isValid(typing):
            _unsaved.pop(typing, None)
        elif retry or not typing.refused:
            typing.commit()
    return not _unsaved


def unsaved() -> list[tuple[QWidget, str, Callable[[], None]]]:
    """Each field that holds unsaved text, with the text and a call that gives it up."""
    return [(each._field, each._read(), each.forget) for each in _unsaved if shiboken6.isValid(each)]


def mark_refused(field: QWidget, refused: bool) -> None:
    if bool(field.property("refused")) != refused:
        field.setProperty("refused", refused)
        field.style().polish(field)
        field.update()


def is_undo_key(event: QEvent) -> bool:
    """Whether Qt is asking a field if it wants Undo or Redo for itself."""
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    asking = event.type() == QEvent.Type.ShortcutOverride
    return asking and isinstance(event, QKeyEvent) and any(event.matches(key) for key in keys)


def plain_field(placeholder: str, name: str, face: theme.Face = "body") -> QLineEdit:
    """For text that is not kept, such as a filter. `name` is for screen readers."""
    field = QLineEdit(placeholderText=placeholder)
    field.setAccessibleName(name)
    field.setFont(theme.font(face))
    return field


class _Typing(QObject):
    """The saving that one-line and many-line fields share."""

    def __init__(self, field: QWidget, read: Callable[[], str], save: Save, on_pause: bool) -> None:
        super().__init__(field)
        self._field, self._read, self.save, self._on_pause = field, read, save, on_pause
        self._timer: QTimer | None = None
        self.refused = False

    @property
    def dirty(self) -> bool:
        return self in _unsaved

    def typed(self) -> None:
        _unsaved[self] = None
        self._set_refused(False)
        if self._on_pause:
            if self._timer is None:
                self._timer = QTimer(self, singleShot=True, interval=PAUSE_MS)
                self._timer.timeout.connect(self.commit)
            self._timer.start()

    def forget(self) -> None:
        _unsaved.pop(self, None)
        self._set_refused(False)

    def commit(self) -> bool:
        if not self.dirty:
            return True
        self.forget()
        saved: object = False
        try:
            saved = self.save(self._read())
        finally:  # Even after a bug of ours, the text must count as unsaved.
            if not saved:
                _unsaved[self] = None
                self._set_refused(True)
        return bool(saved)

    def wants(self, stored: str) -> bool:
        """Half-typed text is kept, and so is a trailing space that saving trimmed."""
        shown = self._read()
        return not self.dirty and stored != (shown.strip() if self._field.hasFocus() else shown)

    def _set_refused(self, refused: bool) -> None:
        self.refused = refused
        mark_refused(self._field, refused)


class LineField(QLineEdit):
    """With `on_pause` off it saves only when left, which suits names. `bare` shows no box until used."""

    def __init__(
        self,
        placeholder: str,
        save: Save,
        face: theme.Face = "body",
        *,
        on_pause: bool = True,
        bare: bool = False,
    ) -> None:
        super().__init__()
        self.typing = _Typing(self, self.text, save, on_pause)
        self._stored = ""
        self._face = face
        self.setProperty("bare", bare)
        self.setFont(theme.font(face))
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setMaxLength(10 * NOTE_LIMIT)  # Qt would silently cut a paste at 32,767.
        self.textEdited.connect(self.typing.typed)

    def show_text(self, stored: str) -> None:
        self._stored = stored
        if self.typing.wants(stored):
            self.setText(stored)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.typing.dirty:
            self.typing.forget()
            self.setText(self._stored)
        elif event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.typing.commit():
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason):
            self.typing.commit()
            self.setCursorPosition(0)

    def event(self, event: QEvent) -> bool:
        if is_undo_key(event):  # The campaign's history has this typing too, and more.
            return False
        if event.type() == QEvent.Type.ToolTip and text_width(self.text(), self._face) > self.width() - 12:
            return show_tip(self, event, self.text())
        return super().event(event)


class NoteField(QPlainTextEdit):
    """Several lines. Tab moves on."""

    def __init__(self, placeholder: str, save: Save, lines: int = 0) -> None:
        super().__init__()
        self.typing = _Typing(self, self.toPlainText, save, on_pause=True)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.setTabChangesFocus(True)
        if lines:
            self.setFixedHeight(lines * theme.metrics().lineSpacing() + theme.px(20))
        self.textChanged.connect(self.typing.typed)

    def show_text(self, stored: str) -> None:
        if self.typing.wants(stored):
            self.setPlainText(stored)
            self.typing.forget()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.typing.commit()

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)


class Overlay(LineField):
    """A field laid over something painted. It goes once its text is saved, or on Escape."""

    closed = Signal(int)  # The key that closed it (Return, Tab, Backtab, Escape), or 0.

    def __init__(
        self,
        parent: QWidget,
        rect: QRect,
        text: str,
        save: Save,
        placeholder: str = "",
        face: theme.Face = "body",
    ) -> None:
        super().__init__(placeholder, self._save, face, on_pause=False)
        self._deliver, self._key, self._open = save, 0, True
        self.takes_blank = False
        self._returns_to = QApplication.focusWidget()
        self.setProperty("overlay", True)
        self.setParent(parent)
        self.setGeometry(rect)
        self.show_text(text)
        self.selectAll()
        self.show()
        self.setFocus()

    def _save(self, text: str) -> bool:
        answered = text != self._stored or (self.takes_blank and self._key == Qt.Key.Key_Return)
        saved = not answered or bool(self._deliver(text))
        if saved:
            self.dismiss()
        return saved

    def dismiss(self) -> None:
        if not self._open or not shiboken6.isValid(self):
            return
        self._open = False
        self.typing.forget()
        if self.hasFocus() and self._returns_to and shiboken6.isValid(self._returns_to):
            self._returns_to.setFocus()
        self.hide()
        self.deleteLater()
        self.closed.emit(self._key)

    def _leave(self, key: int) -> None:
        self._key = key
        if key == Qt.Key.Key_Return and self.takes_blank:
            self.typing.typed()
        if key == Qt.Key.Key_Escape or self.typing.commit():
            self.dismiss()
        self._key = 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._leave(Qt.Key.Key_Return)
        elif event.key() == Qt.Key.Key_Escape:
            self._leave(Qt.Key.Key_Escape)
        else:
            super().keyPressEvent(event)
            event.accept()  # What lies beneath has keys of its own.

    def focusNextPrevChild(self, forward: bool) -> bool:
        self._leave(Qt.Key.Key_Tab if forward else Qt.Key.Key_Backtab)
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        away = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
        if event.reason() not in away and not self.typing.dirty:
            self.dismiss()


def prompt(anchor: QWidget, placeholder: str, save: Save, text: str = "", blank_too: bool = False) -> Overlay:
    """Asks for one line beside a widget, without a dialog. With `blank_too`, Enter alone is an answer."""
    window = anchor.window()
    width = min(max(theme.px(260), text_width(placeholder) + theme.px(24)), window.width() - 16)
    rect = QRect(anchor.mapTo(window, QPoint(0, anchor.height() + 2)), QPoint())
    rect.setRect(max(8, min(rect.x(), window.width() - width - 8)), rect.y(), width, theme.px(30))
    if rect.bottom() > window.height():
        rect.moveBottom(rect.y() - anchor.height() - 4)
    field = Overlay(window, rect, text, save, placeholder)
    field.takes_blank = blank_too
    return field
