import pytest
from hypothesis import given, settings

from game.engine.house import HOUSES, KEYS, VEGAS
from game.engine.house_keys import (
    HOUSE_KEYS,
    differences,
    edition_named,
    read_value,
    shown,
    with_keys,
)
from game.engine.refusal import Refusal
from tests.engine.arbitrary import houses


def test_every_key_is_described():
    assert tuple(HOUSE_KEYS) == KEYS


@pytest.mark.parametrize(
    ("key", "value", "spellings"),
    [
        ("minimum", 5, [5, 5.0, "$5", " 5.00 ", "five"]),
        ("maximum", 10_000, ["$10,000"]),
        ("odds", "3-4-5", ["3x4x5x", "3-4-5X", "3/4/5", "345", "3x-4x-5x", "3, 4, 5", [3, 4, 5]]),
        ("odds", 2, [2, "2x", "2 X", "Double"]),
        ("lay_odds", "match", ["MATCH"]),
        ("field_12", 3, ["triple", "3:1", "3 to 1"]),
        ("improper_stakes", "round_up", ["Round Up", "round-up", "roundup"]),
        ("commission", "up_front", ["UPFRONT"]),
        ("auto_buy_from", 0, [0, "never"]),
        ("winners_stay", frozenset(), [[], "", "None", ["none"]]),
        ("winners_stay", {"place", "buy"}, ["Place, BUY", "place buy", ["buy", "place", "buy"]]),
        ("comeout_works", {"lay", "dont_odds"}, ["lay,dont_odds", "lay, Don't Odds"]),
        ("put", True, [True, "TRUE", "yes", "on"]),
        ("put", False, [False, "No"]),
        ("fire_pays", (10, 200, 2000), ["10/200/2,000", "10,200,2000", [10, 200, 2000]]),
        ("hop_pays", (29, 14), ["29 / 14", "29-14", ["29 to 1", "14 to 1"]]),
    ],
)
def test_a_value_is_read_however_it_is_spelled(key, value, spellings):
    assert [read_value(key, each) for each in spellings] == [value] * len(spellings)


@pytest.mark.parametrize(
    ("key", "given_value", "works"),
    [
        ("minimum", 0, "from 1"),
        ("minimum", -5, "from 1"),
        ("minimum", 2.5, "whole number"),
        ("minimum", True, "whole number"),
        ("minimum", "5x", "whole number"),
        ("maximum", "double", "whole number"),
        ("odds", 101, "from 1 to 100.*3-4-5"),
        ("commission", "never", "on_win or up_front"),
        ("winners_stay", "place, come", "line, place"),
        ("put", "maybe", "true or false"),
        ("ats_pays", "30/150", "small/tall/all"),
        ("hop_pays", "30/2", "from 5"),
    ],
)
def test_a_bad_value_is_refused_with_what_would_work(key, given_value, works):
    with pytest.raises(Refusal, match=f"{key} takes .*{works}"):
        read_value(key, given_value)


@settings(max_examples=30)
@given(houses())
def test_what_is_shown_reads_back(house):
    assert all(read_value(key, shown(house, key)) == getattr(house, key) for key in KEYS)
    assert all(differences(house))


def test_a_changed_house_says_so_until_it_is_changed_back():
    changed = with_keys(VEGAS, {"Field 12": 2})
    assert (changed.name, changed.field_12) == ("custom vegas", 2)
    assert with_keys(changed, {"field_12": 3}) == VEGAS


def test_limits_are_compared_once_all_keys_are_in():
    assert with_keys(VEGAS, {"minimum": 10_000, "maximum": 50_000}).minimum == 10_000
    with pytest.raises(Refusal, match=r"minimum of \$10,000 is above the maximum of \$5,000"):
        with_keys(VEGAS, {"minimum": 10_000})


def test_what_sets_a_house_apart_is_put_into_words():
    assert differences(VEGAS) == []
    assert differences(HOUSES["resort"])[:3] == [
        "$1 minimum",
        "10x lay odds",
        "automatic buy from $10",
    ]


@pytest.mark.parametrize("text", ["new-york", "New York", "NEW_YORK", "New York Craps"])
def test_an_edition_is_found_by_name_or_title(text):
    assert edition_named(text).name == "new-york"
