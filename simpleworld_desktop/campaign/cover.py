"""The campaign's name and its game."""

from msgspec import Struct
from msgspec.structs import replace

from simpleworld_desktop.campaign import journal
from simpleworld_desktop.campaign.core import Campaign, operation, select_views, view
from simpleworld_desktop.errors import FileError, Refusal
from simpleworld_desktop.rules import tailoring, text
from simpleworld_desktop.rules.game import Game
from simpleworld_desktop.store.models import Character, Cover


class CoverView(Struct, frozen=True):
    id: int
    uid: str
    name: str
    game: Game


@view(Cover)
def cover(campaign: Campaign) -> CoverView:
    found = select_views(campaign, Cover, CoverView)
    if not found:
        raise FileError(f"{campaign.path.name} is damaged: its game is missing.")
    return found[0]


def game(campaign: Campaign) -> Game:
    return cover(campaign).game


@operation("rename campaign")
def rename(campaign: Campaign, name: str) -> None:
    before, name = cover(campaign), text.name(name)
    if not name:
        raise Refusal("A campaign needs a name.")
    if name != before.name:
        Cover.change(before.id, name=name)
        journal.write(campaign, "game", f"The campaign is now called {name}")


@operation("change game")
def change_game(campaign: Campaign, changed: Game) -> None:
    """Stats are known by key. A dropped stat's values stay on the sheets, in case its key returns."""
    from simpleworld_desktop.games.checking import check

    retired = {key for sheet in Character.select(Character.stats) for key in sheet.stats}
    changed = check(replace(changed, stats=tailoring.with_keys(changed.stats, retired)))
    if changed != game(campaign):
        Cover.change(cover(campaign).id, game=changed)
        journal.write_once(campaign, "game", "The game is changed")
