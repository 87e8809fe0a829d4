"""A hint names no command or amount that would itself be refused."""

import re

import pytest

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from tests.engine.playing import Table

HALF_SAID = ("bet", "set", "across", "inside", "outside", "center", "lay across", "hardways 1 2")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("house", HOUSES)
def test_a_sample_bet_is_taken_at_the_table_that_gives_it(house, edition):
    def table():
        return Table(bankroll=10_000, house=house, edition=edition)

    for line in (*HALF_SAID, "bet 30 on place 6 7", "down place 6"):
        for samples in re.findall(r"(?:like this|bought here): (.*)\.", table().refusal(line)):
            for sample in samples.split(", or "):
                assert sample.startswith("down") or table().say(sample).bets


@pytest.mark.parametrize(
    ("line", "table", "advice"),
    [
        ("bet", {"house": "strip"}, "Say it like this: bet 15 on pass."),
        ("set", {"house": "strip"}, "Say it like this: set 18 on place 6."),
        ("across", {"house": "high-limit"}, "Say it like this: across 5 except point."),
        ("across", {"edition": "new-york"}, "Type help across for its forms."),
        ("bet 5 on place", {"edition": "new-york", "minimum": 25}, "bet 40 on buy 4."),
        ("bet 7 on place 6", {"house": "classic"}, "Make it $6 or $12."),
        ("bet 7 on place 6", {"house": "classic", "bankroll": 11}, "Make it $6."),
        ("bet 21 on buy 4", {"house": "classic", "bankroll": 41}, "Make it $20."),
        ("bet 19 on buy 4", {"house": "classic", "bankroll": 20}, "Take a bet down or rebuy."),
        ("bet 5 on pass", {"house": "strip", "bankroll": 14}, "Take a bet down or rebuy."),
        ("hardways 4 high 4", {"edition": "simplified"}, "the bets that are open."),
        ("bet 4 on hop 7", {}, "Make it $3 or $6."),
        ("bet 4 on hop 7", {"bankroll": 5}, "Make it $3."),
        ("bet 2 on hop 7", {"bankroll": 2}, "Take a bet down or rebuy."),
        ("bet 16 on hop 7", {"prop_maximum": 5}, "Make it $15."),
    ],
)
def test_advice_keeps_to_the_limits_and_the_rack(line, table, advice):
    assert Table(**table).refusal(line).endswith(advice)


@pytest.mark.parametrize(
    ("line", "bankroll", "remark"),
    [
        ("bet 7 on place 6", 1000, "Its win is rounded down; $6 or $12 is paid in full."),
        ("bet 7 on place 6", 11, "Its win is rounded down; $6 is paid in full."),
        ("bet 5 on place 6", 5, "Its win is rounded down."),
        ("bet 5 on horn", 1000, "Its win is rounded down; $4 is paid in full."),
    ],
)
def test_a_word_on_rounding_keeps_to_the_rack_and_never_raises_a_split_bet(line, bankroll, remark):
    assert Table(line, bankroll).remarks == remark


@pytest.mark.parametrize(
    ("up", "bankroll", "line", "advice"),
    [
        (12, 1000, "bet 4 on hop 7", "Make it $3."),
        (15, 1000, "bet 4 on hop 7", "already at the limit."),
        (15, 15, "set 4 on hop 7", "Make it $3 or $6."),
    ],
)
def test_advice_on_a_spread_counts_what_is_on_it_already(up, bankroll, line, advice):
    assert Table(f"bet {up} on hop 7", bankroll, prop_maximum=5).refusal(line).endswith(advice)
