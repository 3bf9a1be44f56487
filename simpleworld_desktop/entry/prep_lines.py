"""Lines about NPCs, Dangers, MC moves, scenes and sessions."""

from functools import partial

from simpleworld_desktop.campaign import cast, dangers, journal, mc, naming, pictures, sessions
from simpleworld_desktop.entry import names
from simpleworld_desktop.entry.arguments import Arguments, Plan
from simpleworld_desktop.rules.records import Doom


def _parts(arguments: Arguments) -> tuple[str, list[str]]:
    first, *others = arguments.tail().split("|")
    return first, others


def npc(arguments: Arguments) -> Plan:
    campaign = arguments.campaign
    name = naming.new_name(arguments.rest(), "an NPC", cast.npcs(campaign))
    return Plan(f"New NPC: {name}", partial(cast.add, campaign, name, arguments.tail()))


def danger(arguments: Arguments) -> Plan:
    campaign = arguments.campaign
    name = naming.new_name(arguments.rest(), "a Danger", dangers.cards(campaign))
    return Plan(f"New Danger: {name}", partial(dangers.add, campaign, name, *_parts(arguments)))


def picture(arguments: Arguments) -> Plan:
    campaign = arguments.campaign
    name = naming.new_name(arguments.rest(), "a Bigger Picture", pictures.pictures(campaign))
    principle, future = _parts(arguments)
    return Plan(
        f"New Bigger Picture: {name}", partial(pictures.add, campaign, name, principle, map(Doom, future))
    )


def file(arguments: Arguments) -> Plan:
    card = arguments.name(names.DANGER)
    folder = arguments.name(names.PICTURE) if arguments else None
    preview = f"File {card.name} in {folder.name}" if folder else f"Make {card.name} a loose card"
    return Plan(
        preview, partial(dangers.place, arguments.campaign, [card.value], folder.value if folder else None)
    )


def afoot(arguments: Arguments, is_afoot: bool) -> Plan:
    card = arguments.name(names.DANGER)
    preview = f"{card.name} is afoot" if is_afoot else f"{card.name} goes off screen"
    return Plan(preview, partial(dangers.set_afoot, arguments.campaign, card.value, is_afoot))


def resolve(arguments: Arguments) -> Plan:
    card = arguments.name(names.DANGER)
    return Plan(f"Resolve {card.name}", partial(dangers.set_resolved, arguments.campaign, card.value, True))


def reveal(arguments: Arguments) -> Plan:
    campaign, secret = arguments.campaign, arguments.name(names.SECRET)

    def run() -> None:
        with campaign.step("reveal"):
            for each in cast.npcs(campaign):
                if naming.same_name_key(each.name) == secret.value:
                    cast.set_revealed(campaign, each.id, True)
            for card in dangers.cards(campaign):
                if naming.same_name_key(card.name) == secret.value:
                    dangers.set_revealed(campaign, card.id, True)

    return Plan(f"Let players know the name {secret.name}", run)


def mc_move(arguments: Arguments, hard: bool) -> Plan:
    move = arguments.name(names.MC_MOVE)
    preview = f"{'Hard move' if hard else 'MC move'}: {move.name}"
    return Plan(preview, partial(mc.make_move, arguments.campaign, move.value, hard, arguments.tail()))


def question(arguments: Arguments) -> Plan:
    return Plan(
        "An open question", partial(journal.add_note, arguments.campaign, arguments.everything(), open=True)
    )


def scene(arguments: Arguments) -> Plan:
    return Plan("A new scene", partial(sessions.start_scene, arguments.campaign, arguments.everything()))


def session(arguments: Arguments) -> Plan:
    campaign = arguments.campaign
    if arguments.name(names.SESSION_WORD).value:
        return Plan("Start the next session", partial(sessions.start, campaign))
    return Plan("End the session", partial(sessions.end, campaign))
