"""Lines about sheets, harm and rolls."""

from functools import partial

from simpleworld_desktop.campaign import (
    attempts,
    bonds,
    books,
    characters,
    harm,
    journal,
    naming,
    outcomes,
    party,
    roll_log,
    rolls,
)
from simpleworld_desktop.entry import names
from simpleworld_desktop.entry.arguments import Arguments, Plan
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import dice, text


def pc(arguments: Arguments) -> Plan:
    campaign = arguments.campaign
    name = naming.new_name(arguments.rest(), "a PC", party.everyone(campaign))
    numbers = Arguments(campaign, arguments.tail().replace(",", " "), "/pc Name: 1 1 -1 2 0")
    stats = []
    while numbers:
        stats.append(numbers.number())
    numbers.finish()
    return Plan(f"New PC: {name}", partial(characters.add, campaign, name, stats))


def hurt(arguments: Arguments, heals: bool) -> Plan:
    victim, amount = arguments.name(names.HURTABLE), arguments.number(1)
    preview = f"{victim.name} {'heals' if heals else 'takes'} {amount} harm"
    return Plan(preview, partial(harm.heal if heals else harm.deal, arguments.campaign, victim.value, amount))


def treat(arguments: Arguments) -> Plan:
    sheet = arguments.pc()
    return Plan(f"Treat {sheet.name}", partial(harm.treat, arguments.campaign, sheet.id))


def xp(arguments: Arguments) -> Plan:
    sheet, points = arguments.pc(), arguments.number(1)
    return Plan(
        f"{sheet.name} marks {points} XP", partial(characters.mark_xp, arguments.campaign, sheet.id, points)
    )


def highlight(arguments: Arguments) -> Plan:
    sheet, first, second = arguments.pc(), arguments.name(names.STAT), arguments.name(names.STAT)
    run = partial(characters.set_highlights, arguments.campaign, sheet.id, first.value, second.value)
    return Plan(f"Highlight {sheet.name}'s {first.name} and {second.name}", run)


def bond(arguments: Arguments) -> Plan:
    sheet, other, word = arguments.pc(), arguments.name(names.CHARACTER), arguments.word()
    sets = word.startswith("=")
    number = text.whole_number(arguments.word() if word == "=" else word.removeprefix("="))
    if number is None:
        raise arguments.misuse()
    preview = (
        f"{sheet.name}'s score toward {other.name} {'becomes' if sets else 'moves by'} {text.signed(number)}"
    )
    change = bonds.set_score if sets else bonds.change_score
    return Plan(preview, partial(change, arguments.campaign, sheet.id, other.value, number))


def forward(arguments: Arguments) -> Plan:
    sheet = arguments.pc()
    run = partial(books.give_forward, arguments.campaign, sheet.id, arguments.tail())
    return Plan(f"{sheet.name} takes +1 forward", run)


def points(arguments: Arguments) -> Plan:
    sheet, count, name = arguments.pc(), arguments.number(), arguments.rest()
    run = partial(books.give_points, arguments.campaign, sheet.id, count, name, arguments.tail())
    return Plan(f"{sheet.name} gets {count} {name or 'points'}", run)


def spend(arguments: Arguments) -> Plan:
    sheet, pool = arguments.pc(), arguments.name(names.POOL)
    run = partial(books.spend, arguments.campaign, pool.value, arguments.tail())
    return Plan(f"{sheet.name} spends 1 of the {pool.name}", run)


def absent(arguments: Arguments, is_absent: bool) -> Plan:
    sheet = arguments.pc()
    run = partial(characters.set_absent, arguments.campaign, sheet.id, is_absent)
    return Plan(f"{sheet.name} is {'absent' if is_absent else 'back'}", run)


def fate(arguments: Arguments) -> Plan:
    sheet = arguments.pc()
    run = partial(characters.take_out, arguments.campaign, sheet.id, arguments.tail() or sheet.fate)
    return Plan(f"{sheet.name} is taken out of the action", run)


def _described(result: dice.Result | None, modifier: int) -> str:
    if result is None:
        return f"the app rolls at {text.signed(modifier)}"
    total, band = result.total_with(modifier), dice.BAND_LABELS[result.band_with(modifier)]
    return band if total is None else f"{total} ({band})"


def roll(arguments: Arguments) -> Plan:
    campaign, sheet, rolled = arguments.campaign, arguments.pc(), arguments.name(names.ROLLABLE)
    typed = arguments.rest()
    result = (
        dice.AUTOMATIC_FAILURE if typed.lower() == "fail" else dice.typed_result(typed) if typed else None
    )
    attempt = attempts.Attempt(sheet.id, *rolled.value)
    preview = (
        f"{sheet.name} · {rolled.name} · {_described(result, attempts.setup(campaign, attempt).modifier)}"
    )
    return Plan(preview, lambda: rolls.roll(campaign, attempt, result or dice.throw()))


def assist(arguments: Arguments, helps: bool) -> Plan:
    campaign, sheet = arguments.campaign, arguments.pc()
    words = arguments.rest().split()
    new_band = dice.typed_band(words[-1]) if len(words) > 1 else None
    result = dice.typed_result(" ".join(words[:-1] if new_band else words)) if words else None
    target = roll_log.last_action(campaign)
    if target is None:
        raise Refusal("There is no roll yet to help or hinder.")
    attempt = attempts.assisting(campaign, sheet.id, helps, target)
    described = _described(result, attempts.setup(campaign, attempt).modifier)
    preview = f"{sheet.name} {attempt.kind}s {target.who} · {described}"
    return Plan(preview, lambda: rolls.roll(campaign, attempt, result or dice.throw(), new_band))


def refuse(arguments: Arguments) -> Plan:
    campaign, whose = arguments.campaign, arguments.pc().id if arguments else None
    logged = roll_log.latest_partial(campaign, journal.current_session(campaign), whose)
    return Plan(f"{logged.who} refuses the 7–9", partial(outcomes.set_refused, campaign, logged.id, True))


def cost(arguments: Arguments) -> Plan:
    campaign, words = arguments.campaign, arguments.everything()
    if not words:
        raise arguments.misuse()
    logged = roll_log.latest_partial(campaign, journal.current_session(campaign))
    return Plan(f"The cost of {logged.who}'s 7–9", partial(outcomes.name_cost, campaign, logged.id, words))
