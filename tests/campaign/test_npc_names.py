import pytest

from simpleworld_desktop.campaign import npc_names
from tests.playing import play


@pytest.mark.parametrize("flavour", npc_names.flavours())
def test_a_flavour_never_runs_out_or_repeats(campaign, flavour):
    names = npc_names.suggest(campaign, 1500, flavour)
    assert len(set(names)) == 1500


def test_names_in_use_are_never_suggested(campaign):
    play(campaign, "/pc ada", "/npc Hugo Novak", "/danger Milo")
    names = npc_names.suggest(campaign, 1500, "Everyday")
    assert not {"Ada", "Hugo Novak", "Milo"} & set(names)
    assert not {"Ada", "Hugo", "Novak", "Milo"} & {word for name in names[:40] for word in name.split()}
