"""What can be done to the selected cards or the current folder, alike from the menu and the keyboard."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from simpleworld_desktop.campaign import card_copies, dangers, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.rules.text import counted
from simpleworld_desktop.ui.panels.dangers.spots import Item, Spot

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board

CARDS_TYPE = "application/x-simpleworld-cards+json"

State = Literal["afoot", "revealed", "resolved"]
_SWITCHES = {
    "afoot": ("afoot", dangers.set_afoot),
    "revealed": ("reveal", dangers.set_revealed),
    "resolved": ("resolve", dangers.set_resolved),
}


def _switch_all(campaign: Campaign, state: State, ids: Sequence[int], on: bool) -> None:
    undo_name, switch = _SWITCHES[state]
    with campaign.step(undo_name):
        for danger_id in ids:
            switch(campaign, danger_id, on)


class Deeds:
    def __init__(self, board: "Board") -> None:
        self.board, self.desk = board, board.desk

    @property
    def ids(self) -> list[int]:
        return [card.id for card in self.board.chosen()]

    @property
    def folder_id(self) -> int | None:
        """The current folder, unless cards are selected."""
        current = self.board.current
        return current.id if current and current.kind == "picture" and not self.board.selected else None

    def write(self) -> None:
        if self.board.current:
            self.board.pen.write(Spot(self.board.current, "name"))

    def open(self) -> None:
        if self.board.current:
            self.board.open_asked.emit(self.board.current)

    def holds(self, state: State) -> bool:
        return all(getattr(card, state) for card in self.board.chosen())

    def switch(self, state: State, on: bool | None = None) -> None:
        ids, on = self.ids, not self.holds(state) if on is None else on
        if ids and self.desk.do(_switch_all, state, ids, on):
            self.board.scroll_to(self.board.current if self.board.by_keys else None)
            if state == "resolved" and on and not self.board.shows_resolved:
                self.desk.say(
                    f"{counted(len(ids), 'card')} resolved and put away. Show resolved brings them out."
                )

    def toggle(self) -> None:
        """The main switch of whatever is current."""
        if self.folder_id is None:
            self.switch("afoot")
        elif self.board.playing:
            self.involve()
        else:
            self.board.fold([self.folder_id], self.folder_id not in self.board.folded)

    def involve(self) -> None:
        if self.folder_id is not None:
            involved = pictures.picture(self.desk.campaign, self.folder_id).involved
            self.desk.do(pictures.set_involved, self.folder_id, not involved)

    def count_down(self, step: int) -> None:
        for card in self.board.chosen()[:1]:
            if card.countdown_segments:
                self.desk.do(dangers.set_countdown, card.id, card.countdown + step)
            elif step > 0:
                self.desk.do(dangers.set_countdown_segments, card.id)

    def file(self, picture_id: int | None) -> None:
        if ids := self.ids:
            self.board.fold([] if picture_id is None else [picture_id], False)
            self.desk.do(dangers.place, ids, picture_id)
            self.board.scroll_to(self.board.current)

    def gather(self, ids: Sequence[int] = ()) -> None:
        if (ids := ids or self.ids) and (made := self.desk.do(dangers.gather, ids)):
            self.board.choose(folder := Item("picture", made.value))
            self.board.pen.write(Spot(folder, "name"))

    def shift(self, step: int) -> None:
        """One place earlier or later among those on show."""
        plan, folder_id = self.board.plan, self.folder_id
        if folder_id is not None:
            moving, order = [folder_id], [each.folder.id for each in plan.sections if each.folder]
        elif (moving := self.ids) and (found := plan.find(Item("danger", moving[0]))) and not found[0].chips:
            order = [card.id for card in found[0].cards]
        else:
            return
        staying = [each for each in order if each not in moving]
        at = order.index(moving[0]) + step
        if 0 <= at <= len(staying):
            before = staying[at] if at < len(staying) else None
            if folder_id is not None:
                self.desk.do(pictures.place, folder_id, before)
            else:
                self.desk.do(dangers.place, moving, self.board.chosen()[0].picture_id, before)
            self.board.scroll_to(self.board.current)

    def carry(self, step: int) -> None:
        """Cards go to the folder above or below; a folder changes places with that one."""
        if not (cards := self.board.chosen()):
            self.shift(step)
            return
        homes = [*(folder.id for folder in pictures.pictures(self.desk.campaign)), None]
        if 0 <= (at := homes.index(cards[0].picture_id) + step) < len(homes):
            self.file(homes[at])

    def duplicate(self) -> None:
        if (ids := self.ids) and (made := self.desk.do(card_copies.duplicate, ids)):
            self._show(made.value)

    def copy(self) -> None:
        copied = card_copies.copy(self.desk.campaign, self.ids, self.folder_id)
        if copied.cards or copied.folder:
            data = QMimeData()
            data.setText(card_copies.as_text(copied))
            data.setData(CARDS_TYPE, card_copies.as_json(copied))
            QGuiApplication.clipboard().setMimeData(data)
            what = f"{copied.folder.name} and " if copied.folder else ""
            self.desk.say(f"Copied {what}{counted(len(copied.cards), 'card')}, private notes included.")

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and data.hasFormat(CARDS_TYPE):
            found = self.board.plan.find(self.board.current)
            raw, home = bytes(data.data(CARDS_TYPE).data()), found[0].picture_id if found else None
            if made := self.desk.do(card_copies.paste, raw, home):
                self.board.uncover(home)
                self._show(made.value)
        elif data and data.text().strip():
            self.desk.open_page("import", data.text())
        else:
            self.desk.say("There are no cards or notes on the clipboard.")

    def _show(self, ids: list[int]) -> None:
        if ids:
            self.board.choose(Item("danger", ids[0]))
            self.board.select(set(ids))
            self.board.scroll_to(self.board.current)

    def delete(self) -> None:
        if self.folder_id is not None:
            if self.desk.do(pictures.delete, self.folder_id):
                self.desk.say("The Bigger Picture is deleted and its cards are loose. Undo brings it back.")
        elif (ids := self.ids) and self.desk.do(dangers.delete, ids):
            self.desk.say(
                f"{counted(len(ids), 'card')} deleted. Undo brings {'them' if ids[1:] else 'it'} back."
            )
