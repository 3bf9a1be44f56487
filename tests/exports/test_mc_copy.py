from simpleworld_desktop.campaign import cast, dangers, pictures
from simpleworld_desktop.exports import formats
from simpleworld_desktop.exports.mc_copy import mc_copy
from simpleworld_desktop.imports import planning, sources
from simpleworld_desktop.rules.records import Doom
from tests.playing import play


def prep_of(campaign):
    folders = {
        each.id: (each.name, each.principle, each.dark_future, each.notes, each.involved)
        for each in pictures.pictures(campaign)
    }
    npcs = {
        n.id: (n.name, n.description, n.notes, n.harm, n.capacity, n.revealed) for n in cast.npcs(campaign)
    }
    fields = (
        "name",
        "ambition",
        "moves",
        "notes",
        "afoot",
        "revealed",
        "resolved",
        "countdown",
        "countdown_segments",
    )
    cards = {
        (*(getattr(card, field) for field in fields), folders.get(card.picture_id), npcs.get(card.npc_id))
        for card in dangers.cards(campaign)
    }
    return list(folders.values()), set(npcs.values()), cards


def test_importing_reads_the_prep_back_whole(example, new_campaign):
    odd = "<b>*Rats*</b> (horde) #1 [x] & 山_"
    notes = "First\n\n## Danger: no card\n- no move\n  indented\n**Ambition:** none"
    folder = pictures.add(example, odd, odd, [Doom(odd, True), Doom("[ ] 1. a")])
    pictures.set_notes(example, folder, notes)
    pictures.set_involved(example, folder, True)
    card = dangers.add(example, odd, odd, [odd, "- b: c"], folder)
    dangers.set_notes(example, card, notes)
    dangers.set_resolved(example, card, True)
    cast.set_notes(example, dangers.make_npc(example, card), notes)
    wanted, copy = prep_of(example), formats.rendered(mc_copy(example), "md")
    example.close()
    fresh = new_campaign()
    planning.bring_in(fresh, sources.read_bytes(copy, "copy.md"))
    assert prep_of(fresh) == wanted


def test_one_session_is_its_full_journal(campaign):
    play(
        campaign, "/session start", "old note", "/session end", "/session start", "/scene Gate", "* new note"
    )
    play(campaign, "/danger Riders")
    copy = formats.rendered(mc_copy(campaign, 2), "md").decode()
    assert "### Scene: Gate\n\n- ★ new note\n- New Danger: Riders\n" in copy
    assert "old note" not in copy
    assert "MC only" in mc_copy(campaign, 2).title
