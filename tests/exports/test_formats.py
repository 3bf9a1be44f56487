import html.parser
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from simpleworld_desktop.exports import discord, formats, web
from simpleworld_desktop.exports.document import Clock, bold, heading, item, paragraph, quote
from simpleworld_desktop.exports.drafts import read_draft
from simpleworld_desktop.exports.markdown import markdown
from simpleworld_desktop.exports.plain import plain_text

HOSTILE = [
    "<script>alert(1)</script>",
    "<img src=x onerror=y> <https://a.example>",
    "[a](https://a.example) ![b](b.png) [[Wiki]] [c]: d",
    "one\n# two\n===\n---\n1. three\n> four\n```\n    five\n| a | b |\n|---|---|",
    "*a* _b_ ~~c~~ `d` &amp; \\* back\\ #",
]
_PIECES = [*"\\`*_~<>[]()!#&;:|=+-.$%@/\n ", "  ", "a", "b", "1", "é", "山", "http://", "www.", "&lt;", "<b>"]
words = st.lists(st.sampled_from(_PIECES), min_size=1, max_size=12).map("".join).map(str.strip).filter(bool)
seeded = settings(max_examples=400, derandomize=True, database=None, deadline=None)


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.words = [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.words += data.split()


def everywhere(text):
    name = text.replace("\n", " ")
    return [heading(2, name), paragraph(text), item(text), item(bold(name), ": ", text), quote(text)]


def assert_only_words(source, text):
    page = Page(source)
    assert [tag for tag in page.tags if tag not in ("p", "br")] == [
        "h2",
        "ul",
        "li",
        "li",
        "strong",
        "blockquote",
    ]
    squeezed = "".join(text.split())
    assert "".join(page.words) == f"{squeezed * 4}:{squeezed * 2}"


def from_markdown(source):
    return MarkdownIt().enable(["table", "strikethrough"]).render(source)


@pytest.mark.parametrize("text", HOSTILE)
def test_words_stay_words(text):
    assert_only_words(from_markdown(markdown(everywhere(text))), text)
    assert_only_words(web.rich_text(everywhere(text)), text)
    assert paragraph(text).text in plain_text(everywhere(text))
    assert "https://" not in markdown(everywhere(text))


@seeded
@given(words)
def test_any_words_stay_words_in_markdown(text):
    assert_only_words(from_markdown(markdown(everywhere(text))), text)


@seeded
@given(words)
def test_an_untouched_draft_reads_back_as_it_was_written(text):
    def gist(blocks):
        return [(b.kind, b.text.split(), [span.text for span in b.spans if span.bold]) for b in blocks]

    name = text.replace("\n", " ")
    blocks = [heading(2, name), item(text), item(bold(name), ": ", text), paragraph(name)]
    assert gist(read_draft(markdown(blocks))) == gist(blocks)


@pytest.mark.parametrize(
    "name",
    [
        'Ivy "Nine" O\'Neil',
        "Salt & Iron (old)",
        "snake_case",
        "Zoë 山田 🎲",
        "No. 7 - go!",
        "2 * 3 < 7",
        "Rig #4",
        "A [b] $5",
    ],
)
def test_ordinary_words_read_as_typed_in_markdown(name):
    assert markdown([item(name)]) == f"- {name}\n"


def test_a_draft_has_no_links_images_or_html():
    page = Page(web.rich_text(read_draft("# A\n\n- **b** [c](d) ![e](f) <i>g</i>\n\n<script>h</script>")))
    assert page.tags == ["h1", "ul", "li", "strong", "p"]


def test_the_page_needs_nothing_else_and_draws_dials():
    source = web.page("</title><b>", [item("Ivy", clock=Clock(2, 6))])
    assert not re.search(r"src=|href=|url\(|@import|https?:|<b>", source)
    assert (source.count('class="filled"'), source.count('class="empty"')) == (2, 4)


def test_discord_splits_between_sections():
    blocks = [block for n in range(9) for block in (heading(2, f"Scene {n}"), *[item("🎲" * 100)] * 3)]
    messages = discord.messages(blocks)
    assert [message.count("## Scene") for message in messages] == [3, 3, 3]
    assert all(message.startswith("## Scene") for message in messages)


@pytest.mark.parametrize("unit", ["word ", "🎲", "*_", "# a ", "@everyone ", "e\u0301", "- 1. \n"])
def test_discord_cuts_a_long_note_without_losing_or_waking_any_of_it(unit):
    messages = discord.messages([heading(2, "Scene"), item((unit * 2500).strip()), item("Last")])
    assert all(0 < len(message.encode("utf-16-le")) <= 4000 for message in messages)
    assert len(messages[0]) > 500
    pages = [Page(from_markdown(message)) for message in messages]
    assert [tag for page in pages for tag in page.tags if tag not in ("p", "br", "ul", "li")] == ["h2"]
    read = "".join(word for page in pages for word in page.words).replace("\u200b", "")
    assert read == f"Scene{''.join(unit.split()) * 2500}Last"


def test_discord_pings_nobody_and_links_nowhere():
    (message,) = discord.messages(
        [item("@everyone @here <@123> <@&4> ||x|| https://a.example discord.gg/x --- 8< ---")]
    )
    assert not re.search(r"@everyone|@here|<@[&\d]|\|\||://|discord\.gg|--- 8< ---", message)


@pytest.mark.parametrize("name", ['A: "b"/c\\d?*<>|', "CON", "...", "山" * 200])
def test_suggested_names_are_legal_on_windows_and_keep_their_warning(name):
    suggested = formats.file_name(f"{name} - MC only, with secrets", "md")
    assert not re.search(r'[<>:"/\\|?*]|^CON\.|^[ .]', suggested)
    assert suggested.endswith("MC only, with secrets.md")
    assert len(suggested.encode()) < 160
