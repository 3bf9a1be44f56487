"""Who a PC is: name, player and pronouns, seed and specialties."""

from functools import partial

from simpleworld_desktop.campaign import characters, cover, party
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.sheets.parts import Aside, Keyed, SheetPart
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import LineField, prompt
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Flow, column, holding, row
from simpleworld_desktop.ui.widgets.menus import Menu


class Name(SheetPart):
    def __init__(self, desk: Desk, character_id: int) -> None:
        super().__init__(desk, character_id)
        save = desk.saver("rename PC", characters.rename, character_id)
        self.field = LineField("Name", save, "title", on_pause=False, bare=True)
        self.setLayout(row(self.field))

    def show_sheet(self, sheet: party.Sheet) -> None:
        self.field.show_text(sheet.name)


class Details(SheetPart):
    """Player and pronouns, the concept if asked for, and the game's own extra line if it has one."""

    def __init__(self, desk: Desk, character_id: int, concept: bool = False) -> None:
        super().__init__(desk, character_id)
        self._fields: dict[characters.Detail, LineField] = {}
        self._extra_name = Label(face="small", tone="dim")
        self._extra = holding(row(self._extra_name, (self._field("sheet_field"), 1), margin=(4, 0, 0, 0)))
        people = row((self._field("player"), 1), (self._field("pronouns"), 1), gap=4)
        first = [self._field("concept")] if concept else []
        self.setLayout(column(*first, people, self._extra, gap=1))

    def _field(self, detail: characters.Detail) -> LineField:
        save = self.desk.saver("edit sheet", characters.set_detail, self.character_id, detail)
        self._fields[detail] = LineField(detail.capitalize(), save, bare=True)
        # A bare "Player" would read as the label of the pronouns beside it.
        self._fields[detail].setPlaceholderText(f"+ {detail}")
        return self._fields[detail]

    def show_sheet(self, sheet: party.Sheet) -> None:
        for detail, field in self._fields.items():
            field.show_text(getattr(sheet, detail))
        extra = cover.game(self.campaign).relationship.sheet_field
        self._extra.setVisible(bool(extra))
        self._extra_name.setText(extra)
        self._fields["sheet_field"].setAccessibleName(extra)
        self._fields["sheet_field"].setPlaceholderText("Write it here")


class SeedChoice(SheetPart):
    """One of the game's seeds, or a write-in, and then the specialties.

    Room for `chip_lines` of them is always kept, so that cards side by side line up.
    """

    def __init__(self, desk: Desk, character_id: int, chip_lines: int = 0) -> None:
        super().__init__(desk, character_id)
        self._seed, self._warning = Button("", self._offer), Aside(warning=True)
        self._seed.setAccessibleName("Seed")
        self._add = Button("+ Specialty", self._add_specialty, "link")
        flow = Flow(gap=4)
        flow.setMinimumHeight(chip_lines * theme.px(25))
        self._chips = Keyed(self._chip, flow)
        self.setLayout(column(row(self._seed, None, self._add), flow, self._warning, gap=4))

    def _offer(self) -> None:
        seeds = [seed for seed in cover.game(self.campaign).seeds if seed.title]
        if not seeds:
            self._write_in()
            return
        holders = {
            each.seed: each.name for each in party.living(self.campaign) if each.id != self.character_id
        }
        menu = Menu(self)
        for seed in seeds:
            taken = f" (taken by {holders[seed.title]})" if seed.title in holders else ""
            label = " · ".join(filter(None, (seed.title + taken, ", ".join(filter(None, seed.specialties)))))
            menu.add(
                label, partial(self.do, characters.choose_seed, seed), checked=seed.title == self.sheet.seed
            )
        menu.addSeparator()
        menu.add("Write one in…", self._write_in)
        menu.show_at(self._seed)

    def _write_in(self) -> None:
        sheet, titles = self.sheet, {"", *(seed.title for seed in cover.game(self.campaign).seeds)}
        written = f"{sheet.seed}: {', '.join(each.text for each in sheet.specialties)}"
        save = partial(self.do, characters.write_in_seed)
        prompt(
            self._seed,
            "Title: specialty, specialty, specialty",
            save,
            "" if sheet.seed in titles else written,
        )

    def _chip(self, specialty_id: int) -> Button:
        return Button("", partial(self._edit_specialty, specialty_id), "chip")

    def _add_specialty(self) -> None:
        prompt(self._add, "What they excel at", partial(self.do, characters.add_specialty))

    def _edit_specialty(self, specialty_id: int) -> None:
        for each in self.sheet.specialties:
            if each.id == specialty_id:  # The very click may have saved an editor that emptied it.
                save = self.desk.saver("edit specialty", characters.set_specialty, specialty_id)
                prompt(self._chips[specialty_id], "Left empty, it goes", save, each.text)

    def show_sheet(self, sheet: party.Sheet) -> None:
        has_seeds = any(seed.title for seed in cover.game(self.campaign).seeds)
        self._seed.set_label(
            f"{sheet.seed or 'Choose a seed'} ▾" if has_seeds else sheet.seed or "Write in a seed"
        )
        self._seed.set_tone("text" if sheet.seed else "accent")
        self._chips.keep(each.id for each in sheet.specialties)
        for each in sheet.specialties:
            self._chips[each.id].set_label(each.text or "____", "A specialty. Click to change or remove it.")
        rivals = [
            each.name for each in party.living(self.campaign) if each.seed == sheet.seed and each != sheet
        ]
        shared = sheet.seed and rivals and not sheet.archived
        self._warning.say(f"{rivals[0]} has this seed too." if shared else "")
