"""What happens next after a roll, and all that can follow from it, offered in place."""

from functools import partial

from PySide6.QtWidgets import QWidget

from simpleworld_desktop.campaign import books, outcomes, party, roll_log
from simpleworld_desktop.campaign.roll_log import RollView
from simpleworld_desktop.rules import picks, reference, text
from simpleworld_desktop.ui.desk import Desk
from simpleworld_desktop.ui.live import run_command
from simpleworld_desktop.ui.rolling import asking
from simpleworld_desktop.ui.widgets.fields import prompt
from simpleworld_desktop.ui.widgets.labels import Label
from simpleworld_desktop.ui.widgets.layout import Flow, column
from simpleworld_desktop.ui.widgets.menus import Menu
from simpleworld_desktop.ui.widgets.offers import Offer, Offers


def worth_showing(logged: RollView) -> bool:
    return not logged.assists or logged.outcome == "partial" or logged.hard_move_due


class Outcome(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.words = Label(face="small", wrap=True)
        ticks, questions, chips = column(gap=0), column(gap=0), Flow(gap=5)
        self._column = column(self.words, ticks, questions, chips, gap=2)
        self.setLayout(self._column)
        self._ticks, self._questions, self._chips = (
            Offers(ticks, "tick"),
            Offers(questions, "row"),
            Offers(chips),
        )

    def show_roll(self, logged: RollView) -> None:
        campaign = self._desk.campaign
        choices = roll_log.choices(campaign, logged)
        left = sum(choice.allowed - len(choice.picked) for choice in choices)
        picking = f" Pick {left}." if left else ""
        self.words.setText(f"{logged.who}, {logged.result}. {roll_log.what_next(campaign, logged)}{picking}")
        self._ticks.show(
            [self._pick(logged, choice, place) for choice in choices for place in range(len(choice.options))]
        )
        self._questions.show(self._pool_options(logged))
        self._chips.show(self._offers(logged))

    def measure(self) -> None:
        """Now, not at Qt's next pass, so that the journal is laid out and painted only once."""
        self._column.activate()
        self.updateGeometry()

    def _pick(self, logged: RollView, choice: picks.Choice, place: int) -> Offer:
        label = reference.option_text(choice.options[place])
        toggle = partial(self._desk.do, outcomes.toggle_pick, logged.id, (choice.band, place))
        return Offer(label, lambda _: toggle(), checked=place in choice.picked)

    def _pool_options(self, logged: RollView) -> list[Offer]:
        given = {award.row for award in logged.awards if award.kind == "points"}
        pools = (
            pool for pool in party.sheet(self._desk.campaign, logged.character_id).pools if pool.id in given
        )
        return [
            Offer(
                f"› {option}",
                partial(self._spend, pool.id, option),
                "accent",
                f"Spends 1 of {pool.points} {pool.name}.",
            )
            for pool in pools
            for option in pool.options
        ]

    def _spend(self, pool_id: int, option: str, _: QWidget) -> None:
        self._desk.do(books.spend, pool_id, option)

    def _offers(self, logged: RollView) -> list[Offer]:
        desk, found = self._desk, []
        if logged.hard_move_due:
            found.append(Offer("Make a hard move", lambda _: run_command(desk, "filter_moves"), "harm"))
        if logged.outcome == "partial" and logged.kind != "harm":
            found += self._bargain(logged)
        if logged.kind == "action":
            if logged.source != "automatic" and len(party.present(desk.campaign)) > 1:
                found.append(Offer("Help", partial(asking.helper, desk, True, logged)))
                found.append(Offer("Hinder", partial(asking.helper, desk, False, logged)))
            found += self._awards(logged)
        correct = Offer(
            "Correct", lambda at: asking.fill_corrections(Menu(at), desk, logged, at).show_at(at), "dim"
        )
        return [*found, correct]

    def _bargain(self, logged: RollView) -> list[Offer]:
        desk = self._desk

        def ask_cost(anchor: QWidget) -> None:
            def save(cost: str) -> object:
                return desk.do(outcomes.name_cost, logged.id, cost)

            prompt(anchor, "What does it cost them?", save, roll_log.cost(desk.campaign, logged.id))

        def refuse(_: QWidget) -> None:
            desk.do(outcomes.set_refused, logged.id, not logged.refused)

        found = [Offer("Cost…", ask_cost, "accent", "Name it. It stays a loose end until it is paid.")]
        if roll_log.can_refuse(desk.campaign, logged):
            found.append(
                Offer(
                    "Refused", refuse, help="A 7–9 counts as accepted until ticked.", checked=logged.refused
                )
            )
        return found

    def _awards(self, logged: RollView) -> list[Offer]:
        desk, found = self._desk, []
        forward = partial(desk.do, outcomes.award_forward, logged.id)
        taken, dealt = roll_log.harm_adjustments(desk.campaign, logged)
        if logged.succeeded:
            found += [
                Offer("Points…", lambda at: asking.points(desk, at, outcomes.award_points, logged.id)),
                Offer(_adjusted("Deals harm", dealt), partial(asking.harm_dealt, desk, logged)),
                Offer("+1 forward", lambda _: forward(), help="For their next roll."),
                Offer(
                    "+1 for what?",
                    lambda at: prompt(at, "+1 forward for what?", forward),
                    help="Waits for its moment.",
                ),
            ]
        if roll_log.named_move(desk.campaign, logged):
            found.append(Offer(_adjusted("Takes harm", taken), partial(asking.harm_taken, desk, logged)))
        return found


def _adjusted(label: str, by: int) -> str:
    return f"{label} {text.signed(by)}" if by else label
