"""Pools of resource points, and bonuses carried forward."""

from simpleworld_desktop.campaign import characters, naming, party
from simpleworld_desktop.campaign.core import Campaign, operation
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text
from simpleworld_desktop.store.models import Forward, Pool


def add_points(
    campaign: Campaign,
    character_id: int,
    points: int,
    name: str,
    function: str,
    options: tuple[str, ...] = (),
) -> Pool:
    """Within an operation that writes its own line. Points of a name already held join that pool."""
    if points < 1:
        raise Refusal("A pool needs at least 1 point.")
    name, function = text.name(name) or "points", text.line(function)
    held = party.sheet(campaign, character_id).pools
    same = next(
        (pool for pool in held if naming.same_name_key(pool.name) == naming.same_name_key(name)), None
    )
    if same is None:
        columns = {"name": name, "function": function, "options": options}
        return Pool.create(character_id=character_id, points=characters.within_limit(points), **columns)
    Pool.change(
        same.id, points=characters.within_limit(same.points + points), function=function or same.function
    )
    return Pool.fetch(same.id)


def take_points(pool_id: int, points: int) -> int:
    """Within an operation. An emptied pool goes. Returns how many of the points were not there."""
    held = int(Pool.select(Pool.points).where(Pool.id == pool_id).scalar() or 0)
    if held > points:
        Pool.change(pool_id, points=held - points)
    else:
        Pool.discard(pool_id)
    return max(0, points - held)


@operation("points")
def give_points(campaign: Campaign, character_id: int, points: int, name: str, function: str = "") -> int:
    pool = add_points(campaign, character_id, points, name, function)
    characters.log(campaign, character_id, "points", f" gets {text.points(points, pool.name)}")
    return pool.id


@operation("spend")
def spend(campaign: Campaign, pool_id: int, on: str = "") -> None:
    pool = Pool.get_or_none(Pool.id == pool_id)
    if pool is None:
        raise Refusal("That pool is empty.")
    take_points(pool_id, 1)
    which = f"1 of {pool.points}" if pool.points > 1 else "the last of their"
    what = f" spends {which} {pool.name}" + (f" · {on}" if on else "")
    characters.log(campaign, pool.character_id, "points", what)


@operation("pin pool")
def set_pinned(campaign: Campaign, pool_id: int, pinned: bool) -> None:
    """A pinned pool outlasts the scene."""
    Pool.change(pool_id, pinned=pinned)


@operation("drop pool")
def drop_pool(campaign: Campaign, pool_id: int) -> None:
    pool = Pool.fetch(pool_id)
    Pool.discard(pool_id)
    characters.log(campaign, pool.character_id, "points", f" loses {text.points(pool.points, pool.name)}")


@operation("forward")
def give_forward(campaign: Campaign, character_id: int, label: str = "") -> int:
    label = text.name(label)
    characters.log(campaign, character_id, "forward", " takes +1 forward" + (f" ({label})" if label else ""))
    return Forward.create(character_id=character_id, label=label).id


@operation("drop forward")
def drop_forward(campaign: Campaign, forward_id: int) -> None:
    forward = Forward.fetch(forward_id)
    Forward.discard(forward_id)
    what = f" no longer has {forward.amount:+d} {forward.label or 'forward'}"
    characters.log(campaign, forward.character_id, "forward", what)


def end_scene(campaign: Campaign) -> None:
    """Within an operation."""
    for sheet in party.everyone(campaign):
        for pool in sheet.pools:
            if not pool.pinned:
                Pool.discard(pool.id)
                ends = "ends" if pool.points == 1 else "end"
                what = f"'s {text.points(pool.points, pool.name)} {ends} with the scene"
                characters.log(campaign, sheet.id, "points", what)
    Forward.delete().where(Forward.for_scene).execute()
