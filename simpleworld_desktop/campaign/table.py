"""All that the MC can see now, as plain data. Its keys are a public interface."""

from typing import Any

from simpleworld_desktop.campaign import (
    cast,
    cover,
    dangers,
    journal,
    mc,
    party,
    pictures,
    roll_log,
    sessions,
)
from simpleworld_desktop.campaign.core import Campaign


def _pc(sheet: party.Sheet) -> dict[str, Any]:
    scores: dict[str, int] = {}
    for bond in sheet.bonds:  # PCs come first, and keep the plain name where an NPC shares it.
        scores[f"{bond.name} (NPC)" if bond.name in scores else bond.name] = bond.score
    return {
        "name": sheet.name,
        "stats": {stat.name: stat.value for stat in sheet.stats},
        "highlighted": [stat.name for stat in sheet.stats if stat.highlighted],
        "harm": sheet.harm,
        "unstable": sheet.unstable,
        "xp": sheet.xp,
        "advances_due": sheet.advances_due,
        "forward": sum(not forward.label for forward in sheet.forwards),
        "labelled_forwards": [forward.label for forward in sheet.forwards if forward.label],
        "points": {pool.name: pool.points for pool in sheet.pools},
        "relationships": scores,
        "moves": [move.label for move in sheet.moves],
        "absent": sheet.absent,
    }


def _npc(npc: cast.NpcView) -> dict[str, Any]:
    return {
        key: getattr(npc, key)
        for key in ("name", "description", "harm", "capacity", "out", "in_scene", "revealed")
    }


def _danger(campaign: Campaign, card: dangers.DangerView) -> dict[str, Any]:
    folder = pictures.picture(campaign, card.picture_id).name if card.picture_id else None
    written = {
        "name": card.name,
        "ambition": card.ambition,
        "moves": list(card.moves),
        "bigger_picture": folder,
    }
    return written | {key: getattr(card, key) for key in ("afoot", "revealed", "resolved", "notes")}


def _picture(folder: pictures.PictureView) -> dict[str, Any]:
    return {
        "name": folder.name,
        "principle": folder.principle,
        "dark_future": [doom.text for doom in folder.dark_future],
        "happened": [doom.text for doom in folder.dark_future if doom.happened],
        "notes": folder.notes,
    }


def table(campaign: Campaign) -> dict[str, Any]:
    game, roll = cover.game(campaign), roll_log.last_action(campaign)
    lines = journal.lines(campaign, journal.current_session(campaign))
    return {
        "campaign": cover.cover(campaign).name,
        "game": game.name,
        "session": sessions.played(campaign),
        "stats": [stat.name for stat in game.stats],
        "party": [_pc(sheet) for sheet in party.living(campaign)],
        "npcs": [_npc(npc) for npc in cast.npcs(campaign)],
        "dangers": [_danger(campaign, card) for card in dangers.cards(campaign)],
        "bigger_pictures": [_picture(folder) for folder in pictures.pictures(campaign)],
        "agendas": [entry.label for entry in mc.agendas(campaign)],
        "principles": [entry.label for entry in mc.principles(campaign)],
        "mc_moves": [move.label for move in mc.moves(campaign)],
        "last_roll": roll and {"character": roll.who, "total": roll.total, "outcome": roll.outcome},
        "journal": [{"text": line.text, "starred": line.starred} for line in lines],
    }
