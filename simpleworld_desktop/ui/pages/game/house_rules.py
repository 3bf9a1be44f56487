"""Help, harm, the clock's face and the miss: separate settings, each of which can be borrowed."""

from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.rules.game import ClockFace, Game
from simpleworld_desktop.rules.harm import PC_SEGMENTS
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.pages.game.form import Form
from simpleworld_desktop.ui.pages.game.section import Section
from simpleworld_desktop.ui.widgets.dial import draw_dial
from simpleworld_desktop.ui.widgets.labels import Label, caption
from simpleworld_desktop.ui.widgets.layout import Card, Flow, Part, column, row
from simpleworld_desktop.ui.widgets.painting import smooth_painter

_PARTIALS = (("a cost, which can be refused", "cost"), ("exposure, which cannot", "exposure"))
_FACES = {"wedges": "Six equal wedges", "hours": "Three quarters and three slivers"}


def house_rules_section(game: Form, lenders: tuple[Game, ...]) -> Section:
    rules = game.at("house_rules", "edit house rules")

    def presets(form: Form, title: str) -> list[QWidget]:
        key = str(form.path[-1])
        return [
            form.preset(it.name, getattr(it.house_rules, key), f"{title} as in {it.name}") for it in lenders
        ]

    def setting(form: Form, title: str, *parts: Part) -> tuple[Card, int]:
        box = column(caption(title), Flow(presets(form, title)), *parts, None, gap=4, margin=10)
        return Card(box, raised=True), 1

    help, harm, face, miss = (rules.at(key) for key in ("help", "harm", "clock_face", "miss"))
    settings = row(
        setting(help, "Help", *_help(help)),
        setting(harm, "Harm", *_harm(harm)),
        setting(face, "Clock face", *_face(face)),
        gap=8,
    )
    words = miss.line("The MC makes a hard move.")
    words.setAccessibleName("What a miss means")
    return Section(
        "House rules",
        "Borrow a rule in one click, or set your own numbers.",
        settings,
        row(caption("A miss"), (words, 1), *presets(miss, "A miss"), margin=(3, 4, 0, 4)),
        rules.at("notes").note("Any other rules of your table", 2),
    )


def _help(rule: Form) -> tuple[Part, ...]:
    return (
        rule.at("bonus").number("Help adds"),
        rule.at("penalty").number("Hindrance takes away"),
        rule.at("most_helps").number("Helps that count on a roll"),
        rule.at("most_hinders").number("Hindrances that count"),
        row((Label("On 7–9", "small", "dim"), 1), rule.at("partial").chooser("On 7–9", lambda: _PARTIALS)),
    )


def _harm(rule: Form) -> tuple[Part, ...]:
    treatment, treated_to = rule.at("treatment"), rule.at("treated_to").number("Treatment heals down to")
    treatment.watch(treated_to.setVisible)
    return (
        rule.at("npc_capacity").number("A new NPC is out at"),
        rule.at("unstable_from").number("A PC is unstable from", lambda harm: str(harm or "never")),
        treatment.tick("PCs can be treated"),
        treated_to,
    )


def _face(face: Form) -> tuple[Part, ...]:
    clock, words = _Clock(), Label("", "small", "dim")
    face.watch(clock.show_face)
    face.watch(lambda it: words.setText(_FACES[it]))
    return row(None, clock, None, margin=(0, 4, 0, 0)), row(None, words, None)


class _Clock(QWidget):
    """Only a picture."""

    def __init__(self) -> None:
        super().__init__()
        self._face: ClockFace = "wedges"
        self.setFixedSize(theme.px(96), theme.px(96))

    def show_face(self, face: ClockFace) -> None:
        self._face = face
        self.setAccessibleName(f"A clock: {_FACES[face]}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_dial(painter, self.rect(), 2, PC_SEGMENTS, self._face)
