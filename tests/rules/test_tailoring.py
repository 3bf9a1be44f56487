from simpleworld_desktop.rules import tailoring
from simpleworld_desktop.rules.game import Entry, Game, NamedMove, Seed, Stat, in_force


def test_keys_are_new_and_kept():
    stats = tailoring.with_keys(
        [Stat("Harm"), Stat("Wits"), Stat("Renamed", "wits"), Stat("?")], retired=["wits-2"]
    )
    assert [stat.key for stat in stats] == ["harm-2", "wits-3", "wits", "stat"]


def test_a_half_made_game_only_warns():
    game = Game(
        "G",
        stats=(Stat("A", "a"), Stat("a", "b")),
        agendas=(Entry("x"),) * 4,
        mc_moves=(Entry("x", added=True),) * 4 + (Entry(""), Entry("y", struck=True)),
        seeds=(Seed("Witch", ("curses",)),),
        moves=(NamedMove("Lost", "gone"),),
    )
    assert tailoring.warnings(game).keys() == {"stats", "agendas", "mc_moves", "seeds", "moves"}
    assert len(in_force(game.mc_moves)) == 4
    assert (game.stat_name("a"), game.stat_name("gone"), game.moves_rolling("a")) == ("A", "", ())


def test_a_fourth_move_on_a_card_warns():
    assert [bool(tailoring.card_warning(("m",) * count)) for count in (3, 4)] == [False, True]
