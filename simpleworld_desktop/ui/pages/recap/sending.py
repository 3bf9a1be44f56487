"""The buttons that copy or save a recap."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QMimeData, QStringListModel
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.exports import discord, formats, recap, web
from simpleworld_desktop.exports.document import Document
from simpleworld_desktop.exports.formats import Format
from simpleworld_desktop.exports.markdown import markdown
from simpleworld_desktop.exports.plain import plain_text
from simpleworld_desktop.exports.progress import Progress
from simpleworld_desktop.ui import exporting
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.layout import row
from simpleworld_desktop.ui.widgets.menus import Menu

_DISCORD = "Copy for Discord"
_COPIES: dict[Format, str] = {"txt": "Plain text", "html": "Rich text, for mail", "md": "Markdown"}


def _empty_mime_data() -> QMimeData:
    """Made by Qt: one made in Python can crash the exit, when a clipboard that outlives Python frees it."""
    maker = QStringListModel([""])
    data = maker.mimeData([maker.index(0)])
    data.clear()
    return data


class Sending(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._session: int | None = None
        self._messages: list[str] = []
        self._copied = 0
        self._discord = Button(_DISCORD, self._copy_for_discord, "primary")
        self._files = Button("Save ▾", partial(self._offer, exporting.KINDS, self._save))
        self._copies = Button("Copy as ▾", partial(self._offer, _COPIES, self._copy))
        self.setLayout(row(self._files, self._copies, self._discord))

    def aim(self, session: int | None) -> None:
        """At a session, or the chronicle. A run of messages starts again, since they may have changed."""
        self._session, self._messages, self._copied = session, [], 0
        self._discord.set_label(_DISCORD)

    def _offer(self, kinds: Mapping[Format, str], send: Callable[[Format], None]) -> None:
        menu, copying = Menu(self), kinds is _COPIES
        for form, kind in kinds.items():
            menu.add(kind if copying else f"{kind}…", partial(send, form))
        menu.show_at(self._copies if copying else self._files)

    def _made(self) -> tuple[Document, str] | None:
        """The document, and the warning that goes with it."""

        def make(progress: Progress) -> tuple[Document, str]:
            told = recap.stories(self._desk.campaign, self._session, progress)
            document = recap.chronicle(told) if self._session is None else recap.recap(told[0])
            return document, recap.warning(self._desk.campaign, told)

        done = exporting.watched(self._desk, make)
        return done.value if done else None

    def _say(self, sentence: str, warning: str) -> None:
        self._desk.say(f"{sentence} {warning}".strip(), "accent" if warning else "success")

    def _copy(self, form: Format) -> None:
        if made := self._made():
            blocks, data = made[0].blocks, _empty_mime_data()
            data.setText(markdown(blocks) if form == "md" else plain_text(blocks))
            if form == "html":
                data.setHtml(f'<meta charset="utf-8">{web.rich_text(blocks)}')
            QGuiApplication.clipboard().setMimeData(data)
            self._say("Copied.", made[1])

    def _copy_for_discord(self) -> None:
        warning = ""
        if not self._messages:
            if not (made := self._made()):
                return
            self._messages, warning = discord.messages(made[0].blocks), made[1]
        QGuiApplication.clipboard().setText(self._messages[self._copied])
        self._copied, total = self._copied + 1, len(self._messages)
        which = f" message {self._copied} of {total}" * (total > 1)
        if self._copied < total:
            self._discord.set_label(f"Copy message {self._copied + 1} of {total}")
            self._say(f"Copied{which}. Send it, then copy the next.", warning)
        else:
            self.aim(self._session)
            self._say(f"Copied{which}.", warning)

    def _save(self, form: Format) -> None:
        made = self._made()
        if made and (target := exporting.ask_target(self._desk, "Save for players", made[0].title, form)):
            exporting.save(self._desk, target, partial(formats.rendered, made[0], form, None), made[1])
