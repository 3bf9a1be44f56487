"""The roll bar: the modifier and where it comes from, the odds, and the ways to give a result."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import attempts, cover, party, roll_log, rolls
from simpleworld_desktop.campaign.attempts import Attempt, Bonus, Setup
from simpleworld_desktop.campaign.core import Touched
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import dice, relationships, text
from simpleworld_desktop.rules.game import Band
from simpleworld_desktop.rules.records import Who
from simpleworld_desktop.ui import theme
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import SHEET_TABLES, Live
from simpleworld_desktop.ui.rolling import asking
from simpleworld_desktop.ui.widgets.buttons import Button
from simpleworld_desktop.ui.widgets.fields import mark_refused, plain_field, prompt
from simpleworld_desktop.ui.widgets.labels import Label, tip
from simpleworld_desktop.ui.widgets.layout import Card, Flow, row
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.offers import Offer, Offers
from simpleworld_desktop.ui.widgets.painting import elided, text_width

_ROOM_FOR_ODDS = 960


class RollBar(Live):
    tables = SHEET_TABLES | {"roll"}
    options_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.attempt: Attempt | None = None
        self._interrupted: Attempt | None = None  # The roll that help is being given before.
        self._given: dice.Result | None = None  # A helper's result, waiting for the new band.
        self.heading, self.modifier = Label(face="bold"), Label(face="bold", tone="accent")
        self.heading.setMaximumWidth(theme.px(340))
        self.options = Flow(gap=5)
        self._shelf_row = row(self.options, margin=(8, 6, 8, 6))
        self.shelf = Card(self._shelf_row)  # The foot floats it over the panels.
        self.shelf.set_marked(True)
        self._offers = Offers(self.options)
        self.bands = {band: Button(dice.BAND_LABELS[band], partial(self._band, band)) for band in dice.BANDS}
        self.total = plain_field("total, or 2+5", "Total, or two dice")
        self.total.setFixedWidth(text_width("total, or 2+5") + theme.px(22))
        self.total.returnPressed.connect(self._typed)
        self.throw = Button("Roll for me", lambda: self._log(dice.throw()))
        self.more = Button(
            "…", self._show_more, help="A one-off modifier, help before the dice, a hopeless try"
        )
        self.more.setAccessibleName("More for this roll")
        self._cancel = Button(
            "×", partial(desk.roll_asked.emit, None), "link", help="Put the roll away (Esc)"
        )
        self._cancel.setAccessibleName("Cancel the roll")
        self._row = row(
            self.heading, self.modifier, *self.bands.values(), self.total, self.throw, self.more, self._cancel
        )
        self.setLayout(self._row)

    def start(self, attempt: Attempt | None) -> None:
        before = self.attempt
        helping_it = (
            before and attempt and attempt.toward == Who("pc", before.character_id) and not attempt.target_id
        )
        self._interrupted = before if helping_it and before and before.kind == "action" else None
        self.attempt, self._given = attempt, None
        self.total.clear()
        mark_refused(self.total, False)
        self.refresh(None)

    def refresh(self, touched: Touched | None) -> None:
        if self.attempt is None:
            return
        try:
            if party.sheet(self.campaign, self.attempt.character_id).archived:
                raise Refusal("That PC is out of the action.")
            self._show(self.attempt, attempts.setup(self.campaign, self.attempt))
        except Refusal:  # The PC, the stat or the roll being helped has gone.
            self.desk.roll_asked.emit(None)

    def _show(self, attempt: Attempt, setup: Setup) -> None:
        target = roll_log.roll(self.campaign, attempt.target_id) if attempt.target_id else None
        if self._given and target:
            rolled = self._given.total_with(setup.modifier)
            self.heading.setText(
                f"{f'{setup.who} rolls {rolled}. ' if rolled else ''}{target.who}'s roll is now:"
            )
        else:
            whom = (
                f" {attempt.kind}s {party.name_of(self.campaign, attempt.toward)}" if attempt.toward else ""
            )
            who = elided(f"{setup.who}{whom}", theme.px(190), "bold")  # The stat must stay in sight.
            self.heading.setText(f"{who} · {setup.label} {text.signed(setup.score)}")
        parts = [
            (setup.label, setup.score),
            *setup.bonuses,
            *((each.who, each.effect) for each in setup.assists),
        ]
        self.modifier.setText(f"= {text.signed(setup.modifier)}")
        self.modifier.setToolTip(tip(*(f"{text.signed(amount)} {label}" for label, amount in parts)))
        narrow = self.window().width() < theme.px(_ROOM_FOR_ODDS)
        for band, throws in dice.odds(setup.modifier).items():
            label = dice.BAND_LABELS[band]
            if self._given or narrow:
                self.bands[band].set_label(label, "")
            else:
                self.bands[band].set_label(f"{label} · {throws / 36:.0%}", f"{throws} throws in 36")
        for widget in (self.modifier, self.total, self.throw, self.more):
            widget.setVisible(not self._given)
        self._offers.show([] if self._given else self._options(attempt, setup))
        self.options_changed.emit()

    def _options(self, attempt: Attempt, setup: Setup) -> list[Offer]:
        game = cover.game(self.campaign)
        triggers = {move.name: move.trigger for move in game.moves}
        found = [
            Offer(
                move,
                partial(self._choose_move, move),
                help=triggers.get(move, ""),
                checked=move == attempt.move,
            )
            for move in (setup.moves if attempt.kind == "action" else ())
        ]
        for bonus in setup.offered:
            label = f"{bonus.label} {'+1 XP' if bonus.xp else text.signed(bonus.amount)}"
            found.append(
                Offer(label, partial(self._tick, setup, bonus), help=bonus.help, checked=bonus.ticked)
            )
        for assist in setup.assists:
            label = f"{assist.who} {assist.kind}s {text.signed(assist.effect)}"
            found.append(
                Offer(label, lambda _: self.desk.say("An announced total already holds this."), "accent")
            )
        if game.relationship.betrayal and attempt.kind == "action":
            whom = party.name_of(self.campaign, attempt.betrays) if attempt.betrays else "someone"
            label = f"Betray {whom} {text.signed(relationships.BETRAYAL_BONUS)}"
            found.append(
                Offer(
                    label,
                    self._betray,
                    help="The score toward them drops by 1.",
                    checked=bool(attempt.betrays),
                )
            )
        if attempt.extra:
            found.append(Offer(f"Modifier {text.signed(attempt.extra)}", self._ask_modifier, "accent"))
        return found

    def _show_more(self) -> None:
        if self.attempt is None:
            return
        menu, me = Menu(self), Who("pc", self.attempt.character_id)
        menu.add("A one-off modifier…", partial(self._ask_modifier, self.more))
        if self.attempt.kind == "action":
            for title, helps in (("Help before the dice", True), ("Hinder before the dice", False)):
                helpers = asking.fill_helpers(menu.submenu(title), self.desk, helps, me)
                helpers.setEnabled(not helpers.isEmpty())
            menu.add("Hopeless: an automatic failure, with no XP", partial(self._log, dice.AUTOMATIC_FAILURE))
        menu.show_at(self.more)

    def place_options(self, room: int) -> int:
        """In the bar if they fit in this room. Else they go on the shelf, and it returns their width."""
        chips = [chip for chip in self.options.widgets if not chip.isHidden()]
        wanted = sum(chip.sizeHint().width() + theme.px(5) for chip in chips)
        rest = (self.heading, self.modifier, *self.bands.values(), self.throw, self.more, self._cancel)
        inline = (
            wanted + self.total.width() + sum(each.sizeHint().width() + theme.px(6) for each in rest) <= room
        )
        middle = Qt.AlignmentFlag.AlignVCenter
        if inline != (self.options.parent() is self):
            (self._row if inline else self._shelf_row).insertWidget(int(inline), self.options, 0, middle)
            self.options.show()
        self.options.setMinimumWidth(wanted if inline else 0)
        self.options.setMaximumWidth(wanted if inline else self.maximumWidth())
        return 0 if inline else wanted

    def _change(self, **changes: object) -> None:
        if self.attempt:
            self.attempt = replace(self.attempt, **changes)
            self.refresh(None)

    def _choose_move(self, move: str, _: QWidget) -> None:
        self._change(move="" if self.attempt and self.attempt.move == move else move)

    def _tick(self, setup: Setup, bonus: Bonus, _: QWidget) -> None:
        self._change(ticked=frozenset(each.key for each in setup.offered if each.ticked) ^ {bonus.key})

    def _betray(self, anchor: QWidget) -> None:
        if self.attempt is None or self.attempt.betrays:
            self._change(betrays=None)
            return
        menu = Menu(anchor)
        for who, name in asking.in_the_scene(self.desk, but=Who("pc", self.attempt.character_id)).items():
            menu.add(name, partial(self._change, betrays=who))
        menu.show_at(anchor)

    def _ask_modifier(self, anchor: QWidget) -> None:
        def save(typed: str) -> object:
            return self.desk.attempt(lambda: self._change(extra=dice.typed_modifier(typed)))

        prompt(anchor, "A one-off modifier, such as +1 or -2", save, blank_too=True)

    def _band(self, band: Band) -> None:
        if self._given:
            self._log(self._given, band)
        else:
            self._log(dice.from_band(band))

    def _typed(self) -> None:
        typed = self.total.text().strip()
        read = self.desk.attempt(lambda: dice.typed_result(typed)) if typed else None
        mark_refused(self.total, bool(typed) and not read)
        if read:
            self._log(read.value)

    def _log(self, result: dice.Result, new_band: Band | None = None) -> None:
        attempt = self.attempt
        if attempt is None:
            return
        if new_band is None and rolls.needs_new_band(self.campaign, attempt, result):
            self._given = result
            self.refresh(None)
            self.bands["partial"].setFocus()
            return
        self.attempt = None  # It would only be refreshed to be put away.
        if self.desk.do(rolls.roll, attempt, result, new_band):
            self.desk.roll_asked.emit(self._interrupted)
        else:
            self.attempt = attempt

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.desk.roll_asked.emit(self._interrupted)
        else:
            super().keyPressEvent(event)
