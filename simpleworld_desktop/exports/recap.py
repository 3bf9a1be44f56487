"""The recap for players. It knows the campaign only through campaign.players."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from simpleworld_desktop.campaign import players
from simpleworld_desktop.campaign.core import Campaign
from simpleworld_desktop.campaign.players import Story, names
from simpleworld_desktop.exports import party_words
from simpleworld_desktop.exports.document import (
    Block,
    Document,
    dotted,
    heading,
    italic,
    item,
    paragraph,
    section,
)
from simpleworld_desktop.exports.drafts import read_draft
from simpleworld_desktop.exports.markdown import markdown
from simpleworld_desktop.exports.plain import plain_text
from simpleworld_desktop.exports.progress import Progress, tracked, unwatched
from simpleworld_desktop.rules.text import listed

_DEEPEST_HEADING = 6
_MOST_NAMED = 8


def stories(campaign: Campaign, session: int | None, progress: Progress = unwatched) -> list[Story]:
    """Of one session, or with None of them all."""
    numbers = players.session_numbers(campaign) if session is None else (session,)
    return [players.story(campaign, number) for number in tracked(numbers, "Reading sessions", progress)]


def recap(story: Story) -> Document:
    """The MC's draft, if there is one."""
    written = _written(story)
    title = f"{story.campaign} - {f'Session {story.number}' if story.started else 'Before the first session'}"
    if not story.draft:
        return Document(title, tuple(written))
    # A sheet's line keeps its dial for as long as it is left as it was.
    clocks = {block.text: block.clock for block in written if block.clock}
    edited = (
        replace(block, clock=clocks.get(block.text)) if block.kind == "item" else block
        for block in read_draft(story.draft)
    )
    return Document(title, tuple(edited))


def chronicle(told: Sequence[Story], standing: bool = True) -> Document:
    """All sessions in order, then how things stand after the last."""
    last = told[-1]
    blocks = [heading(1, last.campaign), paragraph(italic("The chronicle"))]
    for story in told:
        body = read_draft(story.draft) or [_title(story), *_events(story), *_left_off(story)]
        if body[0].kind != "heading" or body[0].level != 1:
            body.insert(0, _title(story))
        blocks += (replace(b, level=min(b.level + 1, _DEEPEST_HEADING)) if b.level else b for b in body)
    blocks += _standing(last) if standing and not last.draft else []
    return Document(f"{last.campaign} - Chronicle", tuple(blocks))


def first_draft(story: Story) -> str:
    """What the app would write, in the form that the MC edits."""
    return markdown(_written(story)).strip()


def read_aloud(campaign: Campaign, session_number: int) -> str:
    """Plain text. The sheets are left out, since they lie on the table."""
    story = players.story(campaign, session_number)
    blocks = read_draft(story.draft) or [_title(story), *_events(story), *_open(story), *_left_off(story)]
    return plain_text(blocks, underlined=False).strip()


def warning(campaign: Campaign, told: Sequence[Story], discreet: bool = False) -> str:
    """For the MC, when words meant for players name something that is still secret."""
    named = list(names.secrets_in(campaign, "\n".join(words for story in told for words in _words(story))))
    if len(named) > _MOST_NAMED:
        named[_MOST_NAMED - 1 :] = [f"{len(named) - _MOST_NAMED + 1} more"]
    which = "." if discreet else f": {listed(named)}."
    return f"Your own words here name something that is still secret{which}" if named else ""


def _words(story: Story) -> Iterator[str]:
    if story.draft:
        yield from (block.text for block in read_draft(story.draft))
        return
    yield from (story.title, story.left_off, *story.still_open)
    for scene in story.scenes:
        yield from (scene.title, *scene.lines)
    for sheet in (deeds.after for deeds in story.party):
        yield from (sheet.concept, sheet.fate, *sheet.forwards, *(name for name, _ in sheet.pools))
    for deeds in story.party:
        had = {move.id for move in (deeds.before or deeds.after).moves}
        yield from (move.label for move in deeds.after.moves if move.id not in had)
        yield from (roll.what for roll in deeds.rolls)


def _written(story: Story) -> list[Block]:
    blocks = [_title(story), paragraph(italic(story.campaign)), *_events(story), *_standing(story)]
    blocks += _left_off(story)
    return blocks if len(blocks) > 2 else [*blocks, paragraph("Nothing to tell yet.")]


def _title(story: Story) -> Block:
    when = f"Session {story.number}" if story.started else "Before the first session"
    return heading(1, f"{when}: {story.title}" if story.title else when)


def _events(story: Story) -> list[Block]:
    blocks: list[Block] = []
    for scene in story.scenes:
        blocks += [heading(2, scene.title or ("Then" if blocks else "The story")), *map(item, scene.lines)]
    party = (party_words.deeds_line(deeds, story) for deeds in story.party if story.started)
    blocks += section(2, "The party", party)
    return blocks + section(2, "New faces", [paragraph(dotted(*story.new_faces))])


def _open(story: Story) -> list[Block]:
    return section(2, "Still open", map(item, story.still_open))


def _standing(story: Story) -> list[Block]:
    living = (deeds.after for deeds in story.party if not deeds.after.archived)
    sheets = (party_words.sheet_line(sheet, story.rules) for sheet in living)
    return _open(story) + section(2, "The sheets", sheets)


def _left_off(story: Story) -> list[Block]:
    return section(2, "Where we left off", [paragraph(story.left_off)])
