"""The relationship stat: its name, and the systems that move it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.rules.game import Trigger
from simpleworld_desktop.rules.text import signed
from simpleworld_desktop.ui.pages.game.form import Form
from simpleworld_desktop.ui.pages.game.lists import Rows, blank_line, more
from simpleworld_desktop.ui.pages.game.section import Section
from simpleworld_desktop.ui.widgets.labels import Label, caption
from simpleworld_desktop.ui.widgets.layout import Card, column, holding, row

_SYSTEMS = {
    "session_end": ("At the end of a session", "Each player may move one score by 1."),
    "scenes": ("By scenes", "+1 both ways for a special scene, −1 for opposing in public."),
    "betrayal": (
        "By betrayal and sacrifice",
        "Betraying gives +2 to a roll and costs 1. A sacrifice earns 1.",
    ),
}


def relationship_section(game: Form) -> Section:
    stat = game.at("relationship", "edit relationship stat")
    name = stat.at("name").line("The relationship stat's name", "heading")
    given = column(caption("Given systems"), gap=2, margin=10)
    for key, (label, effect) in _SYSTEMS.items():
        given.addWidget(stat.at(key).tick(label, effect))
        given.addLayout(row(Label(effect, "small", "dim"), margin=(24, 0, 0, 2)))
    given.addStretch()

    triggers = stat.at("triggers")
    rows = Rows(triggers, partial(_trigger_row, triggers))
    extra = stat.at("sheet_field").line("Its name, such as Virtue")
    invented = column(
        caption("A system of your own"),
        rows.box,
        blank_line(triggers, "Add something that moves a score", partial(Trigger, change=1)),
        stat.at("drops_when_rolled").tick("A score drops by 1 after it is rolled"),
        row(Label("An extra line on each sheet", "small", "dim"), (extra, 1), margin=(4, 0, 0, 0)),
        None,
        gap=4,
        margin=10,
    )
    systems = row((Card(given, raised=True), 1), (Card(invented, raised=True), 1), gap=8)
    advice = "Rolled to help or hinder. Tick all the ways in which it changes."
    return Section("Relationship stat", advice, row((name, 1), None, gap=8), systems)


def _trigger_row(triggers: Form, trigger: Form) -> QWidget:
    label = trigger.at("label").line("What happens", bare=True)
    change, both_ways = trigger.at("change").stepper("the change", signed), trigger.at("both_ways")
    menu = more(triggers, trigger, lambda it: it.label)
    return holding(row((label, 1), change, both_ways.tick("Both ways"), menu, gap=4))
