"""The party as it stands now."""

from msgspec import Struct
from msgspec.structs import replace

from simpleworld_desktop.campaign import cover, party, roll_log, sessions
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.players.sheets import PlayerSheet, Rules, from_records, rules
from simpleworld_desktop.rules.game import Band


class LastRoll(Struct, frozen=True):
    who: str
    what: str  # The move or the stat.
    total: int | None
    outcome: Band
    refused: bool


class Table(Struct, frozen=True):
    campaign: str
    session: int  # 0 before the first.
    session_title: str
    rules: Rules
    party: tuple[PlayerSheet, ...]  # The living, in seat order.
    last_roll: LastRoll | None  # Of this session.


def table(campaign: Campaign) -> Table:
    living = {sheet.id: sheet for sheet in party.living(campaign)}
    latest, roll = sessions.latest(campaign), roll_log.last_action(campaign)
    last_roll = None
    if roll and roll.session == latest.number:
        last_roll = LastRoll(roll.who, roll.move or roll.label, roll.total, roll.outcome, roll.refused)
    return Table(
        campaign=cover.cover(campaign).name,
        session=sessions.played(campaign),
        session_title=latest.title,
        rules=rules(campaign),
        party=tuple(
            replace(
                sheet,
                seed=living[sheet.id].seed,
                sheet_field=living[sheet.id].sheet_field,
                specialties=tuple(each.text for each in living[sheet.id].specialties if each.text),
                taken_away=tuple(move.id for move in living[sheet.id].moves if move.taken_away),
            )
            for sheet in from_records(campaign, party.records(campaign))
            if sheet.id in living
        ),
        last_roll=last_roll,
    )
