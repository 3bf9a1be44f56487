import pytest

from simpleworld_desktop.errors import Refusal
from simpleworld_desktop.rules import text


def test_users_words_are_kept_as_typed():
    typed = '<b>"Zoë" & 李</b> 🎲 👩‍🚒'
    assert text.name(f"  {typed}\r\n") == typed


def test_what_cannot_be_stored_or_seen_is_tidied():
    assert text.note("\ufeffa\x00\r\nb\ud800" + text.NAME_SLOT) == "a\nb\ufffd"
    assert text.line("a\n\n b\tc") == "a b c"


def test_limits_name_the_length():
    with pytest.raises(Refusal, match="200 characters; this has 201"):
        text.name("x" * 201)


def test_folding_ignores_case_and_accents():
    assert [text.fold(name) for name in ("IVY", "Søren Łukasz", "RENÉE")] == ["ivy", "soren lukasz", "renee"]


def test_wording():
    assert [text.signed(number) for number in (-1, 0, 2)] == ["−1", "0", "+2"]
    assert [text.listed(list(names)) for names in ("", "a", "abc")] == ["", "a", "a, b and c"]
    assert [text.counted(number, "pick") for number in (1, 2)] == ["1 pick", "2 picks"]


def test_one_point_of_a_pool():
    said = [text.points(1, pool) for pool in ("hold", "chaos", "tactics points")]
    assert said == ["1 hold", "1 point of chaos", "1 tactics point"]
    assert text.points(2, "echoes") == "2 echoes"


def test_escaped_bytes_are_read_as_utf8():
    assert text.from_system("caf\udcc3\udca9 \udcff") == "café \ufffd"
