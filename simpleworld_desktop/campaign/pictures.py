"""Bigger Pictures: the folders that Danger cards lie in."""

from collections.abc import Iterable

from msgspec import Struct

from simpleworld_desktop.campaign import journal, naming, positions
from simpleworld_desktop.campaign.core import Campaign, operation, rows_view, view
from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text
from simpleworld_desktop.rules.records import Doom
from simpleworld_desktop.store.models import Picture


class PictureView(Struct, frozen=True):
    id: int
    name: str
    principle: str
    dark_future: tuple[Doom, ...]
    notes: str
    involved: bool
    position: int


by_id = rows_view(Picture, PictureView)


@view(Picture)
def pictures(campaign: Campaign) -> tuple[PictureView, ...]:
    return tuple(sorted(by_id(campaign).values(), key=lambda picture: (picture.position, picture.id)))


def picture(campaign: Campaign, picture_id: int) -> PictureView:
    if picture_id not in by_id(campaign):
        raise Refusal("That Bigger Picture is no longer in the campaign.")
    return by_id(campaign)[picture_id]


def _log(campaign: Campaign, picture_id: int, summary: str) -> None:
    journal.write(campaign, "picture", summary, facts={"picture_id": picture_id})


def _tidied(dark_future: Iterable[Doom]) -> tuple[Doom, ...]:
    return tuple(Doom(line, doom.happened) for doom in dark_future if (line := text.line(doom.text)))


@operation("new Bigger Picture")
def add(campaign: Campaign, name: str, principle: str = "", dark_future: Iterable[Doom] = ()) -> int:
    name = naming.new_name(name, "a Bigger Picture", pictures(campaign))
    position = positions.at_end([other.position for other in pictures(campaign)])
    row = Picture.create(
        name=name, principle=text.line(principle), dark_future=_tidied(dark_future), position=position
    )
    _log(campaign, row.id, f"New Bigger Picture: {name}")
    return row.id


@operation("rename Bigger Picture")
def rename(campaign: Campaign, picture_id: int, name: str) -> None:
    before = picture(campaign, picture_id).name
    name = naming.new_name(name, "a Bigger Picture", pictures(campaign), picture_id)
    if name != before:
        Picture.change(picture_id, name=name)
        _log(campaign, picture_id, f"{before} is now called {name}")


@operation("edit Principle")
def set_principle(campaign: Campaign, picture_id: int, principle: str) -> None:
    Picture.change(picture_id, principle=text.line(principle))


@operation("edit Dark Future")
def set_dark_future(campaign: Campaign, picture_id: int, dark_future: Iterable[Doom]) -> None:
    Picture.change(picture_id, dark_future=_tidied(dark_future))


@operation("edit Dark Future")
def rewrite_dark_future(campaign: Campaign, picture_id: int, lines: str) -> None:
    """From one step to a line. A step keeps its tick when it is moved or reworded."""
    before = picture(campaign, picture_id).dark_future
    steps = [step for line in lines.split("\n") if (step := text.line(line))]
    ticks = {doom.text: doom.happened for doom in before}
    reworded = iter([doom.happened for doom in before if doom.text not in steps])
    dooms = [Doom(step, ticks[step] if step in ticks else next(reworded, False)) for step in steps]
    set_dark_future(campaign, picture_id, dooms)


@operation("tick Dark Future")
def tick(campaign: Campaign, picture_id: int, index: int, happened: bool) -> None:
    folder = picture(campaign, picture_id)
    dooms = list(folder.dark_future)
    if index < len(dooms) and dooms[index].happened != happened:
        dooms[index] = Doom(dooms[index].text, happened)
        Picture.change(picture_id, dark_future=tuple(dooms))
        what = "comes true" if happened else "is unticked"
        _log(campaign, picture_id, f"{folder.name}: “{dooms[index].text}” {what}")


@operation("edit notes")
def set_notes(campaign: Campaign, picture_id: int, notes: str) -> None:
    Picture.change(picture_id, notes=text.note(notes))


@operation("involve Bigger Picture")
def set_involved(campaign: Campaign, picture_id: int, involved: bool) -> None:
    before = picture(campaign, picture_id)
    if involved != before.involved:
        Picture.change(picture_id, involved=involved)
        _log(campaign, picture_id, f"{before.name} is {'' if involved else 'no longer '}involved")


@operation("move Bigger Picture")
def place(campaign: Campaign, picture_id: int, before: int | None) -> None:
    there = [(other.id, other.position) for other in pictures(campaign)]
    for row_id, position in positions.moved(there, [picture_id], before).items():
        Picture.change(row_id, position=position)


@operation("delete Bigger Picture")
def delete(campaign: Campaign, picture_id: int) -> None:
    """Its cards become loose."""
    _log(campaign, picture_id, f"{picture(campaign, picture_id).name} is deleted")
    Picture.discard(picture_id)
