"""The tracks of a sheet: the harm clock, XP, and advances due."""

from functools import partial

from simpleworld_desktop.campaign import characters, cover, harm, party
from simpleworld_desktop.rules.harm import PC_SEGMENTS, reading
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import SheetPart
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.choosers import Stepper
from simpleworld_desktop.ui.widgets.dial import Dial
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import row
from simpleworld_desktop.ui.widgets.pips import Pips


class Clock(SheetPart):
    def __init__(self, desk: Desk, character_id: int, size: int) -> None:
        super().__init__(desk, character_id)
        self.dial = Dial(size)
        self.dial.asked.connect(self._asked)
        self.setLayout(row(self.dial))

    def _asked(self, filled: int) -> None:
        self.desk.do(harm.set_harm, self.sheet.who, filled)

    def show_sheet(self, sheet: party.Sheet) -> None:
        face = cover.game(self.campaign).house_rules.clock_face
        self.dial.show_clock(f"{sheet.name}'s harm", sheet.harm, PC_SEGMENTS, face)


class Condition(SheetPart):
    """The clock in words, and ways to heal it. It takes no room while the PC is unhurt."""

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._words = Label(face="small_bold", tone="harm")
        self._treat = Button("Treat", partial(self.do, harm.treat), "chip")
        heal = Button("Heal 1", lambda: desk.do(harm.heal, self.sheet.who, 1), "chip")
        self.setLayout(row((self._words, 1), self._treat, heal, gap=4))

    def show_sheet(self, sheet: party.Sheet) -> None:
        rules = cover.game(self.campaign).house_rules
        hurt = "Clock full" if sheet.clock_full else f"Harm {reading(sheet.harm, rules.clock_face)}"
        self._words.setText(hurt + " · unstable" * sheet.unstable)
        self._treat.setVisible(rules.harm.treatment)
        self.setVisible(sheet.harm > 0)


class Xp(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self.pips = Pips()
        self.pips.asked.connect(self._asked)
        self.setLayout(row(Label("XP", "small", "dim"), self.pips, None, gap=2, margin=(4, 0, 0, 0)))

    def _asked(self, xp: int) -> None:
        self.do(characters.mark_xp, xp - self.sheet.xp)

    def show_sheet(self, sheet: party.Sheet) -> None:
        self.pips.show_xp(sheet.name, sheet.xp)


class Advances(SheetPart):
    """How many are due, and the way to the move builder, which comes back to the sheet."""

    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._due = Stepper("advances due", self._step)
        take = partial(desk.open_page, "advance", (character_id, "sheet"))
        self._take = Button("Take a new move", take, "chip", tone="accent")
        self.setLayout(
            row(Label("Advances due", "small", "dim"), self._due, None, self._take, margin=(4, 0, 0, 0))
        )

    def _step(self, by: int) -> None:
        self.do(characters.set_advances_due, self.sheet.advances_due + by)

    def show_sheet(self, sheet: party.Sheet) -> None:
        self._due.show_value(str(sheet.advances_due))
        self._take.setVisible(sheet.advances_due > 0)
