"""A PC's two highlighted stats, and who picks them."""

from functools import partial

from simpleworld_desktop.campaign import characters, party, sessions
from simpleworld_desktop.rules.text import listed
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import SheetPart, short
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import column, row


class Highlights(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        self._choosers: list[Chooser[str]] = []
        self._pickers = [Label(face="small", wrap=True), Label("The MC picks", "small", wrap=True)]
        lines = column(gap=1)
        for by_mc, name in ((False, "First highlight"), (True, "MC's highlight")):
            self._choosers.append(Chooser(name, partial(self._chosen, by_mc), "chip"))
            lines.addLayout(row((self._pickers[by_mc], 1), self._choosers[by_mc]))
        self.setLayout(lines)
        self._mc_is_next: bool | None = None  # None where the picks are made from the lists alone.

    def _chosen(self, by_mc: bool, key: str) -> None:
        self.do(characters.pick_highlight, key, by_mc)

    def take_turns(self) -> None:
        """For use with `pick_next`: marks whose turn it is."""
        self._mc_is_next = False

    def pick_next(self, key: str) -> None:
        """The player's pick, then the MC's, and round again."""
        by_mc = bool(self._mc_is_next)
        if by_mc and key == self.sheet.player_highlight:
            self.desk.say("Highlight two different stats.", "harm")
        elif self.do(characters.pick_highlight, key, by_mc):
            self._mc_is_next = not by_mc
            self.show_sheet(self.sheet)

    def _who_picks(self, sheet: party.Sheet) -> str:
        session = sessions.played(self.campaign) + (not sessions.latest(self.campaign).running)
        pickers = characters.highlight_pickers(self.campaign, sheet.id, session)
        names = [each.name + (f" ({each.player})" if each.player else "") for each in pickers]
        if len(names) > 1:
            return f"Tie: {listed([short(each.name) for each in pickers], 'or')} picks"
        return f"{names[0] if names else 'The player'} picks"

    def show_sheet(self, sheet: party.Sheet) -> None:
        options = [(stat.name, stat.key) for stat in sheet.stats]
        for by_mc, key in enumerate((sheet.player_highlight, sheet.mc_highlight)):
            self._choosers[by_mc].show_options([*options, ("None", "")] if key else options, key)
            self._choosers[by_mc].set_tone("accent" if key else "dim")
            is_next = self._mc_is_next == bool(by_mc)
            words = "The MC picks" if by_mc else self._who_picks(sheet)
            self._pickers[by_mc].setText(f"› {words}" if is_next else words)
            self._pickers[by_mc].set_tone("text" if is_next or self._mc_is_next is None else "dim")
