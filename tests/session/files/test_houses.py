import os
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine import commands as c
from game.engine.house import HOUSES, VEGAS
from game.engine.house_keys import differing
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.session.files.house_file import house_toml, read_house
from game.session.files.houses import Houses
from game.session.files.text import safe_name
from tests.engine import arbitrary

CLEAN = 'base = "club"\nminimum = 5\nodds = "3-4-5"\nput = true\nwinners_stay = ["place", "buy"]\n'
MEANT = replace(HOUSES["club"], minimum=5, put=True, winners_stay=frozenset({"place", "buy"}))
CAREFREE = """
# Bob’s notes
[House]
BASE = Club   # the closest
Minimum = $5
"Odds" = “3x4x5x”
PUT = True
Winners Stay = [
  Place,  # always [I think]
  "BUY",
]
"""


@pytest.fixture
def houses(tmp_path):
    return Houses(tmp_path / "houses")


def load(houses, content, name="downtown.toml"):
    path = houses.folder.parent / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return houses.load(str(path))


@pytest.mark.parametrize("text", [CLEAN, CAREFREE])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(houses, text, end, encoding):
    house = load(houses, text.replace("\n", end).encode(encoding))
    assert house == replace(MEANT, name="downtown")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("minimun = 5", '"minimun". Did you mean minimum?'),
        ("odds = 500", "odds takes a number from 1 to 100"),
        ("minimum = 50\nmaximum = 25", "minimum of $50 is above the maximum of $25"),
        ('base = "reno"', "base takes vegas, classic, club, resort, downtown, strip or high-limit"),
        ("minimum = 5\nMINIMUM = 10", "minimum is given twice"),
        ("put = true\nminimum 5", "Line 2"),
        ("minimum =", "Line 1"),
        ('winners_stay = ["place",\n', "never closed"),
        ("minimum = " + "[" * 900 + "]" * 900, "minimum takes"),
        ("minimum = " + "9" * 5000, "Line 1"),
        ("# nothing", "no keys"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        ("put = true\n" + "#" * 65_536, "at most 64 KB"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_file_is_refused_by_name_with_what_would_work(houses, content, reason):
    with pytest.raises(Refusal) as refused:
        load(houses, content)
    assert "downtown.toml" in refused.value.reason
    assert reason in refused.value.reason


def test_a_key_that_has_no_effect_is_no_error(houses):
    assert load(houses, 'base = "classic"\nfire_pays = "10/200/2000"').fire_pays == (10, 200, 2000)


def test_a_file_cannot_pass_for_a_built_in_house(houses):
    assert load(houses, "minimum = 25", "vegas.toml").name == "custom vegas"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("reno", "vegas, classic, club, resort, downtown, strip, high-limit or a house file"),
        ("reno.toml", "no file reno.toml"),
        ("~nobody-at-all/reno.toml", "no file"),
        ("a\0b.toml", "no file"),
        ("x" * 900, "There is no house"),
        (".", "is a folder"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_what_is_no_house_is_refused(houses, name, reason):
    with pytest.raises(Refusal, match=reason):
        houses.load(name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="This system has no FIFOs.")
def test_a_pipe_is_refused_without_waiting_for_it(houses, tmp_path):
    os.mkfifo(tmp_path / "pipe.toml")
    with pytest.raises(Refusal, match="not an ordinary file"):
        houses.load(str(tmp_path / "pipe.toml"))


def test_a_saved_file_is_its_base_and_the_keys_that_differ(houses):
    houses.save("downtown", MEANT)
    assert tomllib.loads((houses.folder / "downtown.toml").read_text()) == {
        "base": "club",
        "minimum": 5,
        "winners_stay": ["place", "buy"],
        "put": True,
    }


@settings(max_examples=30)
@given(arbitrary.houses())
def test_any_house_is_written_as_toml_that_reads_back(house):
    text = house_toml(house)
    assert "base" in tomllib.loads(text)
    assert read_house(text, house.name) == house


@pytest.mark.parametrize(
    "name",
    ["My Casino", "../../up", "CON", "澳门 🎲", 'a "b" \\ #1', "[x] = 1", ".", "x.toml", "12"],
)
def test_a_house_of_any_name_is_saved_found_and_deleted(houses, name):
    saved = houses.save(name, MEANT)
    assert (saved.name, differing(saved, MEANT)) == (name, [])
    assert houses.load(name.upper()) == houses.available()[name] == saved
    assert [path.parent for path in houses.folder.parent.rglob("*.toml")] == [houses.folder]
    houses.delete(name)
    assert houses.available() == HOUSES


def test_saving_again_replaces_the_house(houses):
    houses.save("Mine", VEGAS)
    houses.save("mine", MEANT)
    assert list(houses.available()) == [*HOUSES, "mine"]
    assert houses.load("mine").put


@pytest.mark.parametrize("name", ["", "  ", "Vegas", "x" * 61, "x" * 60 + " y"])
def test_a_saved_house_needs_a_name_of_its_own(houses, name):
    with pytest.raises(Refusal, match="name"):
        houses.save(name, MEANT)


def test_a_folder_that_cannot_be_written_is_a_refusal(houses):
    houses.folder.write_text("in the way")
    with pytest.raises(Refusal, match="cannot be written"):
        houses.save("mine", MEANT)


def test_a_damaged_saved_house_hides_no_other_and_tells_its_fault(houses):
    houses.save("good", MEANT)
    (houses.folder / "bad.toml").write_text("odds = lots")
    assert list(houses.available()) == [*HOUSES, "good"]
    assert [(name, "bad.toml" in why) for name, why in houses.unreadable()] == [("bad", True)]
    with pytest.raises(Refusal, match="odds takes"):
        houses.load("bad")


def test_a_table_keeps_whatever_is_not_named(houses):
    table = houses.table(Rules(), "Classic", "crapless", ["minimum=9000", "maximum=$10,000"])
    table = houses.changed(table, c.UseRule("comeout_works = place,buy"))
    assert (table.house.odds, table.house.minimum) == (2, 9000)
    assert table.house.comeout_works == {"place", "buy"}
    assert houses.changed(table, c.UseEdition("bank")).house == table.house
    assert houses.changed(table, c.UseHouse("vegas")) == Rules(VEGAS, table.edition)
    assert houses.table(table) == table


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (c.UseRule("minimum"), "KEY=VALUE"),
        (c.UseRule("ods=2"), "Did you mean odds"),
        (c.UseEdition("french"), "bank, crapless"),
    ],
)
def test_a_wrong_table_is_refused(houses, command, reason):
    with pytest.raises(Refusal, match=reason):
        houses.changed(Rules(), command)


@given(st.text() | st.sampled_from(["nul", "com1", "a" * 300, "\udc80"]))
def test_a_safe_name_is_one_short_file_name_of_its_own(name):
    safe = safe_name(name)
    assert safe.isascii()
    assert safe == safe.lower() == Path(safe).stem
    assert 0 < len(safe) < 64
    assert safe not in ("nul", "com1")
    others = {name.swapcase(), f"{name} ", f"{name}.", safe} - {name}
    assert safe not in map(safe_name, others)
