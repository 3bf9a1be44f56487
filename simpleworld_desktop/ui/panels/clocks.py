"""Harm clocks: the NPCs in the scene, afoot cards' countdowns, and the PCs if asked for."""

from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import cast, cover, dangers, harm, party
from simpleworld_desktop.campaign.core import Campaign, Touched
from simpleworld_desktop.rules.game import ClockFace
from simpleworld_desktop.rules.harm import PC_SEGMENTS
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import Panel, run_command
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.dial import Dial
from simpleworld_desktop.ui.widgets.labels import Label, hint
from simpleworld_desktop.ui.widgets.layout import Card, Flow, column, fill, row, scrolling
from simpleworld_desktop.ui.widgets.menus import Menu

if TYPE_CHECKING:
    from simpleworld_desktop.ui.panels.cast.new_npc import NewNpc

_TALL_WINDOW = 660  # In a lower one, a second row of clocks scrolls.
MOST_NPCS = 24
_ROW_HEIGHT, _NARROWEST = 46, 128


class Clock(NamedTuple):
    kind: Literal["pc", "npc", "danger"]
    id: int
    name: str
    about: str
    filled: int
    segments: int
    face: ClockFace = "wedges"


class ClockItem(QWidget):
    def __init__(self, desk: Desk, clock: Clock) -> None:
        super().__init__()
        self._desk, self._clock = desk, clock
        self.dial, self._name, self._about = Dial(42), Label(), Label(face="small", tone="dim")
        self.dial.asked.connect(self._set)
        self.setLayout(row(self.dial, (column(None, self._name, self._about, None, gap=0), 1), gap=7))
        self._show()

    def show_clock(self, clock: Clock) -> None:
        if clock != self._clock:
            self._clock = clock
            self._show()

    def _show(self) -> None:
        clock = self._clock
        what = "countdown" if clock.kind == "danger" else "harm"
        self.dial.show_clock(f"{clock.name}'s {what}", clock.filled, clock.segments, clock.face)
        full = clock.filled >= clock.segments
        flag = {"pc": "clock full", "npc": "out", "danger": "time is up"}[clock.kind]
        self._name.setText(clock.name)
        self._about.setText(flag if full else clock.about)
        self._about.set_tone("harm" if full else "dim")
        self._about.setVisible(bool(self._about.text()))

    def _set(self, to: int) -> None:
        if self._clock.kind == "danger":
            self._desk.do(dangers.set_countdown, self._clock.id, to)
        else:
            self._desk.do(harm.set_harm, Who(self._clock.kind, self._clock.id), to)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        clock, do, menu = self._clock, self._desk.do, Menu(self)
        if clock.kind == "npc":
            revealed = cast.npc(self._desk.campaign, clock.id).revealed
            menu.add("Leaves the scene", partial(do, cast.set_in_scene, clock.id, False))
            menu.add(
                "Revealed to players",
                partial(do, cast.set_revealed, clock.id, not revealed),
                checked=revealed,
            )
            tough = menu.submenu("Can take")
            for capacity in range(1, 9):
                tough.add(
                    f"{capacity} harm",
                    partial(do, cast.set_capacity, clock.id, capacity),
                    checked=capacity == clock.segments,
                )
        menu.add("Open", partial(self._desk.go_to, clock.kind, clock.id))
        menu.show_at(event.globalPos())


def _clear_scene(campaign: Campaign) -> None:
    with campaign.step("clear the scene"):
        for npc in cast.npcs(campaign):
            cast.set_in_scene(campaign, npc.id, False)


class ClocksPanel(Panel):
    tables = frozenset({"npc", "danger", "character", "cover"})

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.items: dict[tuple[str, int], ClockItem] = {}
        self._with_pcs = desk.settings.layout != "play"
        self._flow = Flow(gap=4, line_gap=0)
        self._maker: NewNpc | None = None
        self._maker_card = Card()
        self._hint = hint("")
        self.setLayout(column(scrolling(column(self._flow, self._hint, None, gap=2)), margin=(8, 0, 6, 4)))
        self._pcs = Button("", self._toggle_pcs, "link", help="The PCs' dials are on their cards too.")
        self._clear = Button(
            "Clear", partial(desk.do, _clear_scene), "link", help="Every NPC leaves the scene."
        )
        self._new = Button("+ NPC", self.new_npc, "link")
        fill(self.tools, self._pcs, self._clear, self._new)
        desk.layout_changed.connect(self._follow_layout)

    def _follow_layout(self) -> None:
        self._with_pcs = self.desk.settings.layout != "play"
        self._changed(None)

    def _toggle_pcs(self) -> None:
        self._with_pcs = not self._with_pcs
        self.refresh(None)

    def refresh(self, touched: Touched | None) -> None:
        here = [npc for npc in cast.npcs(self.campaign) if npc.in_scene]
        clocks = [Clock("npc", n.id, n.name, n.description, n.harm, n.capacity) for n in here[-MOST_NPCS:]]
        ticking = (card for card in dangers.afoot(self.campaign) if card.countdown_segments)
        clocks += [
            Clock("danger", c.id, c.name, "countdown", c.countdown, c.countdown_segments) for c in ticking
        ]
        if self._with_pcs:
            face = cover.game(self.campaign).house_rules.clock_face
            for pc in party.living(self.campaign):
                clocks.append(
                    Clock("pc", pc.id, pc.name, "unstable" if pc.unstable else "", pc.harm, PC_SEGMENTS, face)
                )
        keys = list(self.items)
        self.items = {clock[:2]: self.items.get(clock[:2]) or ClockItem(self.desk, clock) for clock in clocks}
        for clock in clocks:
            self.items[clock[:2]].show_clock(clock)
        if keys != list(self.items):
            self._flow.set_widgets(self.items.values())
            self._share_width()
        more = len(here) - MOST_NPCS
        empty = "NPCs in the scene and countdowns show here. Add one with + NPC."
        self._hint.setText(
            f"{more} more in the scene: see the Cast." if more > 0 else "" if clocks else empty
        )
        self._hint.setVisible(bool(self._hint.text()))
        self._clear.setVisible(bool(here))
        self._pcs.set_label("Hide PCs" if self._with_pcs else "Show PCs")

    def _share_width(self) -> None:
        room = self.width() - theme.px(26)
        across = max(1, min(room // theme.px(_NARROWEST), max(2, len(self.items))))
        for item in self.items.values():
            item.setFixedSize(max(1, room // across - theme.px(4)), theme.px(_ROW_HEIGHT))
        self._flow.rearrange()
        two_rows = len(self.items) > across and self.window().height() >= theme.px(_TALL_WINDOW)
        self.setMinimumHeight(theme.px(_ROW_HEIGHT * (2 if two_rows else 1) + 6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_width()

    def new_npc(self) -> None:
        """The panel is too low for the line and its suggested names, so they float over what is below."""
        from simpleworld_desktop.ui.panels.cast.new_npc import NewNpc

        if self._maker is None:
            self._maker = NewNpc(self.desk)
            self._maker.closed.connect(self._close_maker)
            self._maker_card.setLayout(column(self._maker, margin=8))
            self._maker_card.set_marked(True)
            self.destroyed.connect(self._maker_card.deleteLater)
        # It belongs to the docks, so that it hides with them.
        dock = self.parentWidget() or self
        ground = dock if dock.isWindow() else dock.parentWidget() or dock
        self._maker_card.setParent(ground)
        self._maker_card.show()
        self._maker.begin()
        corner, width = self.mapTo(ground, QPoint()), max(self.width(), theme.px(320))
        height = self._maker_card.heightForWidth(width)
        left, top = min(corner.x(), ground.width() - width), min(corner.y(), ground.height() - height)
        self._maker_card.setGeometry(max(0, left), max(0, top), width, height)
        self._maker_card.raise_()

    def _close_maker(self) -> None:
        run_command(self.desk, "entry")
        self._maker_card.hide()
