"""Every text that a campaign stores, classed, and a way to fill all the secret ones with markers."""

import msgspec.inspect
import peewee
from msgspec.structs import replace

from simpleworld_desktop.campaign import cast, cover, dangers, journal, pictures, rolls
from simpleworld_desktop.campaign.attempts import Attempt
from simpleworld_desktop.rules.dice import from_total
from simpleworld_desktop.rules.game import ROLLS_RELATIONSHIP, Entry
from simpleworld_desktop.rules.records import Doom, Who
from simpleworld_desktop.store import models
from tests.playing import card, folder, npc, pc, play

MARKER = "zqsecret"


def _named(**owners):
    return {f"{owner}.{field}" for owner, fields in owners.items() for field in fields.split()}


SECRET = _named(
    Cover="uid",
    Character="notes",
    Npc="description notes",
    Picture="name principle dark_future notes",
    Danger="ambition moves notes",
    Line="summary facts",
    Roll="toward",
    Doom="text",
    Entry="label help",
    Game="agendas principles mc_moves",
)
SECRET_UNTIL_REVEALED = _named(Npc="name", Danger="name")
SECRET_UNTIL_STARRED = _named(Line="words public")
PUBLIC = _named(
    Cover="name game",
    Session="title left_off recap_draft opening_sheets closing_sheets",
    Character="name player pronouns concept seed sheet_field stats player_highlight mc_highlight fate",
    Specialty="text",
    PlayerMove="template title stats text",
    Bond="known",
    Pool="name function options",
    Forward="label",
    Roll="kind who stat label move source dice bonuses band outcome picks picked awards new_band",
    Line="kind",
    SheetRecord="name player pronouns concept stats highlighted moves pools forwards fate",
    Award="text",
    Game="name premise credit stats seeds relationship house_rules moves",
    Stat="name key tendency",
    Seed="title specialties",
    Relationship="name triggers sheet_field",
    Trigger="label",
    HouseRules="miss notes",
    NamedMove="name roll trigger points_name bonus_label full partial miss",
    Outcome="text options",
    Option="text",
)


def stored_texts():
    """Each text column, and each field that holds text inside the values that columns keep whole."""
    found = set()

    def holds_text(kind):
        if isinstance(kind, msgspec.inspect.StructType):
            own = {f"{kind.cls.__name__}.{field.name}" for field in kind.fields if holds_text(field.type)}
            found.update(own)
            return bool(own)
        inner = [
            getattr(kind, part) for part in ("item_type", "key_type", "value_type") if hasattr(kind, part)
        ]
        inner += [*getattr(kind, "item_types", ()), *getattr(kind, "types", ())]
        return sum(map(holds_text, inner)) > 0 or isinstance(kind, msgspec.inspect.StrType)

    for model in models.TRACKED:
        for name, field in model._meta.fields.items():
            if isinstance(field, peewee.TextField | peewee.CharField | peewee.BlobField):
                found.add(f"{model.__name__}.{name}")
            if hasattr(field, "decoder"):
                holds_text(msgspec.inspect.type_info(field.decoder.type))
    return found


def marker(field):
    return f"{MARKER}{field.replace('.', '').replace('_', '').lower()}"


def fill_with_secrets(campaign):
    """Plays two sessions that touch every kind of secret, stars all it safely can, then marks each column."""
    tum, widow, plot = (marker(each) for each in ("Npc.name", "Danger.name", "Picture.name"))
    game = cover.game(campaign)
    lists = {
        name: (Entry(marker(f"Game.{name}"), marker("Entry.help")), Entry(marker("Entry.label")))
        for name in ("agendas", "principles", "mc_moves")
    }
    cover.change_game(campaign, replace(game, **lists))
    stat = game.stats[0].name
    play(campaign, "/pc Ivy", "/pc Ketch", f"/npc {tum}: {MARKER} guard", f"/npc Nan: {MARKER} clerk")
    play(campaign, f"/danger {widow}: {MARKER} | {MARKER}move", f"/danger Riders: {MARKER} | {MARKER}ride")
    play(campaign, f"/picture {plot}: {MARKER} | {MARKER}", f"/npc {MARKER}gone", f"/npc {MARKER}alias")
    for first in (True, False):
        play(campaign, "/session start", "/scene The gate", f"/file {widow} {plot}", f"/file Riders {plot}")
        play(
            campaign,
            f"/afoot {widow}",
            "/afoot Riders",
            f"/mc {MARKER}move: Dust rises.",
            f"/hard {MARKER}ride",
        )
        play(campaign, f"/roll Ivy {stat} 8", "/aid Ketch 10", f"/harm {tum} 1", f"/bond Ivy {tum} +1")
        play(
            campaign,
            "/bond Ivy Nan +1",
            f"/harm {MARKER}gone 1",
            f"/offscreen {widow}",
            "* Ivy pays the toll.",
        )
        if first:
            play(campaign, "/session end")
    play(
        campaign,
        "/reveal Nan",
        "/reveal Riders",
        f"/reveal {tum}",
        f"/reveal {widow}",
        f"/reveal {MARKER}gone",
    )
    hidden, danger = npc(campaign, tum).id, card(campaign, widow).id
    rolls.roll(
        campaign,
        Attempt(pc(campaign, "Ketch").id, ROLLS_RELATIONSHIP, toward=Who("npc", hidden)),
        from_total(10),
    )
    cast.set_revealed(campaign, hidden, False)
    dangers.set_revealed(campaign, danger, False)
    cast.delete(campaign, npc(campaign, f"{MARKER}gone").id)
    cast.rename(campaign, npc(campaign, f"{MARKER}alias").id, "Osk")
    play(campaign, "/reveal Osk")
    dangers.link(campaign, card(campaign, "Riders").id, hidden)
    dangers.set_resolved(campaign, danger, True)
    pictures.tick(campaign, folder(campaign, plot).id, 0, True)
    with campaign.step("star"):
        models.Line.update(starred=True, open=True).execute()
    journal.add_note(campaign, marker("Line.words"), open=True)
    play(campaign, f"/scene {MARKER} scene with no star", f"{MARKER} note", f"/hard {MARKER}ride: {MARKER}")
    _mark_columns(campaign)
    play(campaign, f"* {MARKER} undone", "/undo")


def _mark_columns(campaign):
    packed = {
        "Picture.dark_future": (Doom(marker("Picture.dark_future")), Doom(marker("Doom.text"), True)),
        "Danger.moves": (marker("Danger.moves"),),
        "Line.facts": {"move": marker("Line.facts")},
    }
    with campaign.step("mark"):
        for model in models.TRACKED:
            for name in model._meta.fields:
                if (field := f"{model.__name__}.{name}") in SECRET and field != "Cover.uid":
                    model.update({name: packed.get(field, marker(field))}).execute()
        models.Line.update(public=marker("Line.public")).where(models.Line.starred == 0).execute()


def leaks(campaign, text):
    """What a players' output holds that it must not: markers, the campaign's id and its file's path."""
    squeezed = "".join(text.split()).lower()
    wanted = (MARKER, cover.cover(campaign).uid, campaign.path.parent.name, campaign.path.name)
    return [squeezed[at : at + 40] for each in wanted if (at := squeezed.find(each.lower())) >= 0]
