"""Writing on cards and folders. One field exists at a time, laid over the line that is being written."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, QRect, Qt

from simpleworld_desktop.campaign import dangers, pictures
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.dangers import DangerView
from simpleworld_desktop.campaign.pictures import PictureView
from simpleworld_desktop.rules.records import Doom
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.panels.dangers.card_art import CardFace
from simpleworld_desktop.ui.panels.dangers.folder_art import FolderFace
from simpleworld_desktop.ui.panels.dangers.plan import FEWEST_MOVES, MOST_DOOMS, MOST_MOVES
from simpleworld_desktop.ui.panels.dangers.spots import BLANK, Item, Part, Spot
from simpleworld_desktop.ui.widgets.fields import Overlay

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.dangers.board import Board

_LINES: dict[Part, tuple[str, theme.Face]] = {
    "name": ("Name", "heading"),
    "ambition": ("Ambition: what does it want?", "italic"),
    "move": ("A move: what does it do?", "body"),
    "principle": ("Principle: how do you play it?", "italic"),
    "doom": ("Dark Future: what comes next?", "small"),
}
# The app's fields follow the theme, but ink must match the paper beneath it.
_INK = """
QLineEdit, QLineEdit:focus {{
    background: {paper}; color: {ink}; placeholder-text-color: {faint}; padding: 0;
    selection-background-color: {ink}; selection-color: {paper};
    border: none; border-bottom: 2px solid {ink}; border-radius: 0; padding-top: 2px;
}}
QLineEdit[refused="true"], QLineEdit[refused="true"]:focus {{ border: 2px solid {red}; }}
"""


class Pen(QObject):
    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self.board = board
        self.spot: Spot | None = None
        self.field: Overlay | None = None
        self._blank_in: int | None = None  # The folder of the card that has no name yet.
        self._was = ""
        self._saving = False

    @property
    def item(self) -> Item | None:
        return self.spot.item if self.spot else None

    def new_card(self, picture_id: int | None = None) -> None:
        if self.put_down():
            self._blank_in = picture_id
            self.board.uncover(picture_id)
            self.write(Spot(Item("danger", BLANK), "name"))

    def new_folder(self) -> None:
        self.write(Spot(Item("picture", BLANK), "name"))

    def with_blanks(
        self, folders: list[PictureView], cards: list[DangerView]
    ) -> tuple[list[PictureView], list[DangerView]]:
        """Adds what is being written but is not yet in the campaign."""
        spot = self.spot
        if spot is None:
            return folders, cards
        if spot.item == ("danger", BLANK):
            afoot = self.board.playing
            return folders, [
                *cards,
                DangerView(BLANK, "", "", (), "", self._blank_in, 0, afoot, False, False, 0, 0, None),
            ]
        if spot.item == ("picture", BLANK):
            return [*folders, PictureView(BLANK, "", "", (), "", self.board.playing, 0)], cards
        for at, folder in enumerate(folders):
            if spot == Spot(Item("picture", folder.id), "doom", len(folder.dark_future)):
                folders[at] = replace(folder, dark_future=(*folder.dark_future, Doom("")))
        return folders, cards

    def put_down(self) -> bool:
        """False if the words were refused; they stay where they are."""
        if self.field and not self.field.typing.commit():
            self.field.setFocus()
            return False
        if self.field:
            self.field.dismiss()
        return True

    def write(self, spot: Spot, click: QPoint | None = None) -> None:
        board = self.board
        if not self.put_down():
            return
        self.spot = spot
        if spot.item.kind == "picture" and spot.part != "name":
            board.fold([spot.item.id], False)
        board.lay_out()
        if (rect := self._rect()) is None:  # There is no line for it here, as on a chip.
            self.spot = None
            board.lay_out()
            board.open_asked.emit(spot.item)
            return
        if click is None:
            board.scroll_to(spot.item)
        c, (placeholder, face) = theme.colours(), _LINES[spot.part]
        self._was = self._text(spot)
        self.field = Overlay(board.viewport(), rect, self._was, self._save, placeholder, face)
        colours = (c.card, c.ink, c.faint_ink, c.red_ink)
        if spot.item.kind == "picture":
            colours = (c.folder, c.on_folder, c.on_folder, c.harm)
        paper, ink, faint, red = (colour.name() for colour in colours)
        self.field.setStyleSheet(_INK.format(paper=paper, ink=ink, faint=faint, red=red))
        self.field.setFont(theme.font(face))
        self.field.closed.connect(self._closed)
        self.follow()
        if click is not None:
            self.field.setCursorPosition(0)
            self.field.setCursorPosition(self.field.cursorPositionAt(click - rect.topLeft()))

    def _rect(self) -> QRect | None:
        plan, spot = self.board.plan, self.spot
        if not (spot and (found := plan.find(spot.item))) or found[0].kind == "chips":
            return None
        section, index = found
        if index >= 0:
            card = CardFace(section.cards[index], section.slot(index), plan.m)
            line = card.line(spot.part, spot.number)
            return line.adjusted(-2, 0, 0, 0) if spot.number < card.move_lines else None
        if spot.part == "doom" and (plan.playing or spot.number >= MOST_DOOMS):
            return None
        line = FolderFace(plan, section).line(spot.part, spot.number).adjusted(-2, 0, 0, 0)
        if spot.part == "name":
            line.setWidth(max(line.width(), min(theme.px(220), plan.width - line.left())))
        return line

    def follow(self) -> None:
        """Keeps the field on its line when the board scrolls or changes."""
        if self.field and self.spot and not self._saving:
            if rect := self._rect():
                self.field.setGeometry(rect.translated(-self.board.on_board(QPoint())))
                self.field.show_text(self._text(self.spot))
            elif not self.field.typing.dirty:
                self.field.dismiss()

    def _lines(self, item: Item) -> dict[Spot, str]:
        """All that can be written on it, in order, with a spare line where there is room."""
        campaign = self.board.desk.campaign
        if item.kind == "danger" and (card := dangers.by_id(campaign).get(item.id)):
            moves = [*card.moves, *[""] * (len(card.moves) < FEWEST_MOVES)][:MOST_MOVES]
            lines = {Spot(item, "name"): card.name, Spot(item, "ambition"): card.ambition}
            return lines | {Spot(item, "move", at): move for at, move in enumerate(moves)}
        if item.kind == "picture" and (folder := pictures.by_id(campaign).get(item.id)):
            dooms = [*(doom.text for doom in folder.dark_future), ""][
                : 0 if self.board.playing else MOST_DOOMS
            ]
            lines = {Spot(item, "name"): folder.name, Spot(item, "principle"): folder.principle}
            return lines | {Spot(item, "doom", at): doom for at, doom in enumerate(dooms)}
        return {}

    def _text(self, spot: Spot) -> str:
        return self._lines(spot.item).get(spot, "")

    def _save(self, text: str) -> object:
        self._saving = True  # The change comes back as a refresh, which must leave the field alone.
        try:
            return self._deliver(text)
        finally:
            self._saving = False

    def _deliver(self, text: str) -> object:
        board, spot = self.board, self.spot
        if spot is None or (spot.item.id == BLANK and not text.strip()):
            return True
        if spot.item.id != BLANK:
            return board.desk.do(_rewrite, spot, text)
        made = board.desk.do(partial(_invent, in_play=board.playing), spot.item, text, self._blank_in)
        if made:
            self.spot = Spot(Item(spot.item.kind, made.value), "name")
            board.choose(self.spot.item)
        return made

    def _closed(self, key: int) -> None:
        spot, empty = self.spot, not (self.field and self.field.text().strip())
        self.spot = self.field = None
        if not self.board.desk.is_open:
            return
        lines = list(self._lines(spot.item)) if spot else []
        onward = key == Qt.Key.Key_Tab or (key == Qt.Key.Key_Return and not empty)
        if spot and spot in lines and (onward or key == Qt.Key.Key_Backtab):
            closed_up = empty and self._was and spot.part in ("move", "doom")
            at = lines.index(spot) + ((0 if closed_up else 1) if onward else -1)
            if 0 <= at < len(lines):
                self.write(lines[at])
                return
        self.board.lay_out()


def _invent(campaign: Campaign, blank: Item, name: str, picture_id: int | None, in_play: bool) -> int:
    """What is made up in play is in play at once."""
    if blank.kind == "picture":
        with campaign.step("new Bigger Picture"):
            made = pictures.add(campaign, name)
            pictures.set_involved(campaign, made, in_play)
    else:
        with campaign.step("new Danger"):
            made = dangers.add(campaign, name, picture_id=picture_id)
            dangers.set_afoot(campaign, made, in_play)
    return made


def _rewrite(campaign: Campaign, spot: Spot, text: str) -> None:
    row_id, at = spot.item.id, spot.number
    if spot.part == "name":
        (dangers.rename if spot.item.kind == "danger" else pictures.rename)(campaign, row_id, text)
    elif spot.part == "ambition":
        dangers.set_ambition(campaign, row_id, text)
    elif spot.part == "principle":
        pictures.set_principle(campaign, row_id, text)
    elif spot.part == "move":
        moves = dangers.card(campaign, row_id).moves
        dangers.set_moves(campaign, row_id, (*moves[:at], text, *moves[at + 1 :]))
    else:
        dooms = pictures.picture(campaign, row_id).dark_future
        doom = Doom(text, at < len(dooms) and dooms[at].happened)
        pictures.set_dark_future(campaign, row_id, (*dooms[:at], doom, *dooms[at + 1 :]))
