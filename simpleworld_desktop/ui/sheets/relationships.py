"""A PC's relationships: who is known best and least, each score, and what moves them in play."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import bonds, cast, cover, party
from simpleworld_desktop.rules import relationships
from simpleworld_desktop.rules.game import Trigger
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.rules.text import signed
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, SheetPart, section, short
from simpleworld_desktop.ui.sheets.picking import list_named
from simpleworld_desktop.ui.sheets.stats import ask_for_value
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Chooser, Stepper
from simpleworld_desktop.ui.widgets.labels import Label, caption
from simpleworld_desktop.ui.widgets.layout import Flow, column, row
from simpleworld_desktop.ui.widgets.menus import Menu

Known = Literal["best", "least"]


class BestAndLeast(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._caption, self._scores = caption(""), Aside()
        both: tuple[Known, Known] = ("best", "least")
        self._choosers = {
            known: Chooser[int](f"Knows {known}", partial(self._know, known), "chip") for known in both
        }
        self.setLayout(section(row(self._caption), row(*self._choosers.values(), None, gap=4), self._scores))

    def _know(self, known: Known, other_id: int) -> None:
        self.do(bonds.set_known, other_id, known)

    def show_sheet(self, sheet: party.Sheet) -> None:
        self._caption.setText(cover.game(self.campaign).relationship.name or "Relationships")
        pcs = [bond for bond in sheet.bonds if bond.toward.kind == "pc"]
        for fewest, (known, chooser) in enumerate(self._choosers.items(), 1):
            chosen = next((bond for bond in pcs if bond.known == known), None)
            chooser.show_options(
                ((bond.name, bond.toward.id) for bond in pcs), chosen.toward.id if chosen else None
            )
            if chosen:
                chooser.set_label(f"{known.capitalize()}: {chosen.name} ▾")
            chooser.setVisible(len(pcs) >= fewest)
        scores = [*(f"{short(bond.name)} {signed(bond.score)}" for bond in pcs), "NPCs 0"]
        self._scores.say(" · ".join(score.replace(" ", "\xa0") for score in scores))


class _Score(QWidget):
    def __init__(self, correct: Callable[[], object], step: Callable[[int], object]) -> None:
        super().__init__()
        self.name, self.note = Button("", correct, "row"), Label(face="small", tone="dim")
        self.stepper = Stepper("score", step)
        self.setLayout(row((self.name, 1), self.note, self.stepper))

    def show_score(self, name: str, score: int, note: str, help: str) -> None:
        self.name.set_label(name, help)
        self.note.setText(note)
        self.stepper.show_value(signed(score))
        self.stepper.down.setAccessibleName(f"Lower score toward {name}")
        self.stepper.up.setAccessibleName(f"Raise score toward {name}")


class Scores(SheetPart):
    """A line for each score. With `session_end`, only those toward PCs, moved by the game's rule."""

    def __init__(self, desk: Desk, character_id: int, session_end: bool = False) -> None:
        super().__init__(desk, character_id)
        self._session_end = session_end
        box = column(gap=1)
        self.setLayout(box)
        self._rows = Keyed(self._row, box)

    def _row(self, toward: Who) -> _Score:
        return _Score(partial(self._correct, toward), partial(self._step, toward))

    def _correct(self, toward: Who) -> None:
        set_score = partial(self.do, bonds.set_score, toward)
        ask_for_value(self.desk, self._rows[toward].name, self.sheet.score(toward), set_score)

    def _step(self, toward: Who, by: int) -> None:
        if self._session_end and cover.game(self.campaign).relationship.session_end:
            self.do(bonds.change_at_session_end, toward.id, by)
        else:
            self.do(bonds.change_score, toward, by)

    def show_sheet(self, sheet: party.Sheet) -> None:
        shown = [bond for bond in sheet.bonds if bond.toward.kind == "pc" or not self._session_end]
        moved = bonds.session_end_changes(self.campaign, sheet.id) if self._session_end else {}
        self._rows.keep(bond.toward for bond in shown)
        for bond in shown:
            if self._session_end:
                note = f"was {signed(bond.score - moved[bond.toward.id])}" if bond.toward.id in moved else ""
            else:
                note = "NPC" if bond.toward.kind == "npc" else bond.known and f"knows {bond.known}"
            self._rows[bond.toward].show_score(bond.name, bond.score, note, "Click to set the score by hand.")


class Relationships(SheetPart):
    """Every score, the game's triggers as buttons, and how scores change."""

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self.parts = [Scores(desk, character_id)]
        self._caption, self._how = caption(""), Aside()
        self._npcs = _Score(partial(self._step_an_npc, 1), self._step_an_npc)
        self._npcs.name.setEnabled(False)
        self._npcs.show_score(
            "NPCs", relationships.NPC_SCORE, "", "An NPC gets a score when it first changes."
        )
        flow = Flow(gap=4)
        self._triggers = Keyed(self._trigger_button, flow)
        scores = column(*self.parts, self._npcs, gap=1)
        self.setLayout(column(self._caption, scores, flow, self._how, gap=5))

    def _list_npcs(self, menu: Menu, anchor: QWidget, pick: Callable[[Who], object]) -> None:
        npcs = sorted(cast.npcs(self.campaign), key=lambda npc: not npc.in_scene)
        list_named(menu, self.desk, anchor, npcs, lambda npc_id: pick(Who("npc", npc_id)))
        if menu.isEmpty():
            self.desk.say("There is nobody to have a score toward yet.")
            menu.deleteLater()
        else:
            menu.show_at(anchor)

    def _step_an_npc(self, by: int) -> None:
        self._list_npcs(Menu(self), self._npcs.stepper, lambda who: self.do(bonds.change_score, who, by))

    def _trigger_button(self, trigger: Trigger) -> Button:
        label = f"{signed(trigger.change)} {trigger.label}"
        return Button(label, partial(self._ask_with_whom, trigger), "chip", help="Click, then say with whom.")

    def _ask_with_whom(self, trigger: Trigger) -> None:
        def pull(toward: Who) -> None:
            self.do(bonds.pull_trigger, toward, trigger)

        menu = Menu(self)
        for other in party.present(self.campaign):
            if other.id != self.character_id:
                menu.add(other.name, partial(pull, other.who))
        menu.addSeparator()
        self._list_npcs(menu, self._triggers[trigger], pull)

    def show_sheet(self, sheet: party.Sheet) -> None:
        super().show_sheet(sheet)
        system = cover.game(self.campaign).relationship
        self._caption.setText(system.name or "Relationships")
        self._triggers.keep(dict.fromkeys(relationships.triggers(system)))
        self._how.say("\n".join(relationships.how_scores_change(system)))
