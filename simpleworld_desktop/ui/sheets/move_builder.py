"""One Player Move being made: its template, its title and its blanks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import party, player_moves
from simpleworld_desktop.campaign.player_moves import Blank, MoveDraft
from simpleworld_desktop.rules.characters import HIGHEST, TEMPLATES, Template, move_wording
from simpleworld_desktop.rules.text import listed, signed
from simpleworld_desktop.ui.sheets.parts import Aside
from simpleworld_desktop.ui.widgets.choosers import Chooser
from simpleworld_desktop.ui.widgets.fields import LineField, prompt
from simpleworld_desktop.ui.widgets.layout import column, row

# Gives the call that fills one blank; a false answer from that call is a refusal.
Filler = Callable[[Blank], Callable[[Any], object]]

_NEW_SPECIALTY = -1


def template_wording(template: Template) -> str:
    return "Anything that the table agrees on." if template == "free" else move_wording(template, "", "", ())


class MoveBuilder(QWidget):
    """`roomy` is for a page of its own, which lists the templates and shows the wording itself."""

    def __init__(self, filler: Filler, roomy: bool = False) -> None:
        super().__init__()
        self._filler, self._roomy = filler, roomy
        self._draft = MoveDraft("free")
        self.title = LineField("Title of the move", filler("title"), "heading" if roomy else "bold")
        self._template = Chooser[Template]("Kind of move", filler("template"), "chip")
        self._words = LineField("Words", filler("text"))
        self._specialty = Chooser[int]("Specialty", self._choose_specialty)
        self._stats = [
            Chooser[str](name, partial(self._choose_stat, at))
            for at, name in enumerate(("Stat", "Second stat"))
        ]
        self._wording = Aside()
        self._rule, self._warning = Aside(), Aside(warning=True)
        lists = row(self._specialty, *self._stats, None, gap=4)
        parts = (self._words, lists, self._wording, self._rule, self._warning)
        self.setLayout(column(self.title, row(self._template, None), *parts, gap=8 if roomy else 4))
        self._template.setHidden(roomy)

    def ask_next_blank(self) -> bool:
        """False if none is left. A list drops down, and the caret stays, so that Enter can go on."""
        if self._words.isVisible() and not self._words.text().strip() and not self._words.hasFocus():
            self._words.setFocus()
            return True
        for chooser in (self._specialty, self._stats[0]):
            if chooser.isVisible() and chooser.value is None:
                chooser.click()
                return True
        return False

    def _choose_specialty(self, specialty_id: int) -> None:
        if specialty_id == _NEW_SPECIALTY:
            prompt(
                self._specialty, "The new specialty", self._filler("new_specialty"), self._draft.new_specialty
            )
        else:
            self._filler("specialty_id")(specialty_id)

    def _choose_stat(self, at: int, key: str) -> None:
        stats = [*self._draft.stats, "", ""][:2]
        stats[at] = key
        self._filler("stats")(tuple(dict.fromkeys(filter(None, stats))))

    def show_draft(self, sheet: party.Sheet, draft: MoveDraft) -> None:
        self._draft, blanks = draft, TEMPLATES[draft.template]
        self.title.show_text(draft.title)
        self._template.show_options(((each.label, key) for key, each in TEMPLATES.items()), draft.template)
        self._words.show_text(draft.text)
        self._words.setVisible(bool(blanks.text))
        self._words.setPlaceholderText(blanks.text.capitalize())
        self._words.setAccessibleName(blanks.text.capitalize())
        self._show_specialties(sheet, draft)
        for at, chooser in enumerate(self._stats):
            options = [(stat.name, stat.key) for stat in sheet.stats if stat.key not in draft.stats[:at]]
            chosen = draft.stats[at] if at < len(draft.stats) else None
            chooser.show_options([*options, ("None", "")] if at and chosen else options, chosen)
            chooser.setVisible(at < blanks.stats)
        self._wording.say("" if self._roomy else player_moves.wording(sheet, draft))
        full = [stat for stat in sheet.stats if stat.key in draft.stats[:1] and stat.value >= HIGHEST]
        wasted = self._roomy and draft.template == "stat" and full
        self._warning.say(
            f"{full[0].name} stops at {signed(HIGHEST)}, so this would add nothing." if wasted else ""
        )

    def _show_specialties(self, sheet: party.Sheet, draft: MoveDraft) -> None:
        asked = TEMPLATES[draft.template].specialty
        options = [(each.text, each.id) for each in sheet.specialties]
        if sheet.may_add_specialty or draft.new_specialty:
            options.append((draft.new_specialty or "A new specialty…", _NEW_SPECIALTY))
        self._specialty.show_options(options, _NEW_SPECIALTY if draft.new_specialty else draft.specialty_id)
        self._specialty.setVisible(asked)
        used = {move.specialty_id for move in sheet.moves}
        unused = listed([each.text for each in sheet.specialties if each.id not in used])
        rule = f"No new specialty until each has a move. Still without: {unused}."
        rule = rule if unused else "Each specialty has a move, so this one may bring a new specialty."
        self._rule.say(rule if asked and self._roomy and sheet.specialties else "")
