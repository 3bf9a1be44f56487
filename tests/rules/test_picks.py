import pytest

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import picks
from simpleworld_desktop.rules.game import NamedMove, Option, Outcome

MOVE = NamedMove(
    "Brace",
    "harm",
    full=Outcome(
        picks=1, options=(Option("Worse", harm_taken=1), Option("Two small", opens="partial", picks=2))
    ),
    partial=Outcome(
        picks=1, options=(Option("Trip"), Option("Drop", harm_dealt=1), Option("Loop", opens="full"))
    ),
    miss=Outcome(picks=1, options_from="partial", harm_taken=-1),
)


def ticked(band, *ticks):
    chosen = ()
    for tick in ticks:
        chosen = picks.toggled(MOVE, band, chosen, tick)
    return chosen


def test_an_option_opens_another_list_and_closes_it_again():
    opened = [("full", 1), ("partial", 0), ("partial", 2)]
    assert [choice.allowed for choice in picks.choices(MOVE, "full", ticked("full", *opened))] == [1, 2]
    assert ticked("full", *opened, ("full", 1)) == ()
    assert ticked("full", *opened, ("full", 0)) == (("full", 0),)


def test_no_more_picks_than_the_band_gives():
    with pytest.raises(Refusal, match="2 picks"):
        ticked("full", ("full", 1), ("partial", 0), ("partial", 1), ("partial", 2))
    with pytest.raises(Refusal, match="not on offer"):
        ticked("full", ("partial", 0))


def test_a_bands_harm_waits_for_a_pick():
    assert picks.harm_adjustments(MOVE, "miss", ()) == (0, 0)
    assert picks.harm_adjustments(MOVE, "miss", ticked("miss", ("miss", 1))) == (-1, 1)
    assert picks.harm_adjustments(NamedMove("Hit", "a", full=Outcome(harm_dealt=1)), "full", ()) == (0, 1)


def test_picks_carry_over_only_to_a_band_that_shares_their_list():
    chosen = ticked("partial", ("partial", 1))
    assert picks.carried_over(MOVE, "partial", "miss", chosen) == (("miss", 1),)
    assert picks.carried_over(MOVE, "partial", "full", chosen) == ()
