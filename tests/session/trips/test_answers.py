from dataclasses import replace
from fractions import Fraction

import pytest

from game.analysis.strategy import read_strategy
from game.analysis.trips import planner
from game.analysis.trips.trip import Trip
from game.engine.house import VEGAS
from game.engine.rules import Rules
from game.session.files.strategies import Strategies
from game.session.trips import answers
from game.session.trips.pocket_card import pocket_card


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    for name in "_ROLLS", "_ADDED_ROLLS":
        monkeypatch.setattr(planner, name, 40_000)


def test_money_that_will_not_last_is_priced_by_the_hour_in_the_cheapest_ways():
    trip = Trip(50, Rules(), Fraction(7)).at_minimum(25)
    plan = planner.make_plan(trip)
    assert {each.way.kind for each in plan.outlooks} == {"line", "place", "dont"}
    line = plan.outlooks[0]
    assert line.hourly_cost == pytest.approx(100 / (557 / 165) * 25 * 7 / 495, rel=0.05)
    for text in answers.page(plan).plain(), pocket_card(trip, line).text():
        assert "Cost an hour: $1" in text
        assert "Average cost" not in text


def test_a_progression_that_runs_short_while_ahead_says_so(tmp_path):
    doubling = Strategies(tmp_path).load("field-martingale")
    plan = planner.make_plan(Trip(300, Rules()).at_minimum(15), [doubling])
    assert answers.about(plan.outlooks[-1]) == "Its bets outgrow the money"


def test_a_huge_bankroll_for_a_martingale_is_not_printed_as_if_to_bring_it(tmp_path):
    doubling = Strategies(tmp_path).load("martingale")
    plan = planner.make_plan(Trip(300, Rules()).at_minimum(15), [doubling])
    usual, added = answers.page(plan).plain().split("4. Martingale")
    assert usual.count("A 95% chance of lasting takes") == 3
    assert "Far too risky for $300" in added and "95% chance" not in added
    assert answers.as_json(plan)[-1]["bankroll_95"] > 15 * 2**6


def test_a_way_that_a_generous_house_lets_win_shows_a_gain():
    trip = Trip(1000, Rules(replace(VEGAS, field_2=10))).at_minimum(5)
    plan = planner.make_plan(trip, [read_strategy("bet 5 on field", "field")])
    for text in answers.page(plan).plain(), pocket_card(trip, plan.outlooks[-1]).text():
        assert "Average gain: $190." in text  # 200 rolls of $5, at 7 in 36.
        assert "loses on average" not in text
