import pickle
from fractions import Fraction
from math import sqrt

import pytest

from game.analysis import lab
from game.analysis.strategy import Ending, read_strategy
from game.analysis.trips import planner
from game.analysis.trips.estimates import Chance, rounded_cost, rounded_inward, rounded_up
from game.analysis.trips.trip import Trip, duration
from game.analysis.trips.ways import usual_ways
from game.engine import kinds
from game.engine.editions import EDITIONS
from game.engine.refusal import Refusal
from game.engine.rules import Rules


def trip(money, minimum, hours, edition="bank"):
    return Trip(money, Rules(edition=EDITIONS[edition]), Fraction(hours)).at_minimum(minimum)


def names(plan):
    return [each.way.strategy.name for each in plan.outlooks]


@pytest.fixture(scope="module")
def example():
    return planner.make_plan(trip(300, 15, 2))


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(planner, "_ROLLS", 60_000)
    monkeypatch.setattr(planner, "_ADDED_ROLLS", 30_000)


def test_the_pass_line_lasts_99_times_in_100_and_ends_ahead_428_in_1000(example):
    line = example.outlooks[0]
    assert line.way.strategy.name == "pass-line"
    assert example.best is line
    for chance, expected in (line.lasts, 0.99), (line.ahead, 0.428):
        assert chance.trips >= 3000
        assert abs(chance.share - expected) < 3 * sqrt(expected * (1 - expected) / chance.trips)


def test_costs_follow_from_the_published_edges(example):
    line, odds, place = example.outlooks
    on_the_line = 200 / (557 / 165) * 15 * 7 / 495  # A decision takes 557/165 rolls.
    assert line.cost == pytest.approx(on_the_line, rel=0.02)
    assert odds.cost == pytest.approx(on_the_line, rel=0.02)  # The odds are free.
    assert place.cost == pytest.approx(200 * 392 / 557 * 2 * 18 * 11 / 36 / 66, rel=0.06)
    assert all(each.mean_net < 0 for each in example.outlooks)


def test_three_ways_differ_in_kind_and_fit_the_money(example):
    assert names(example) == ["pass-line", "pass-single-odds", "six-and-eight"]
    assert all(each.lasts.share > 0.7 for each in example.outlooks)
    assert example.alternatives == ()


def test_less_money_gets_gentler_ways(quick):
    plan = planner.make_plan(trip(200, 15, 2))
    assert names(plan)[0] == "pass-line"
    assert len({each.way.kind for each in plan.outlooks}) == 3
    assert not {"pass-single-odds", "six-and-eight"} & set(names(plan))


def test_what_would_last_is_a_lower_table_or_less_time_and_does_last(quick):
    asked = trip(150, 25, 4)
    plan = planner.make_plan(asked)
    assert plan.best.lasts.share < 0.5
    lower, shorter = (each.trip for each in plan.alternatives)
    assert (lower.minimum < 25, lower.hours, shorter.minimum, shorter.hours < 4) == (
        True,
        4,
        25,
        True,
    )
    for other in lower, shorter:
        assert other.money == 150
        line = read_strategy("bet 1 unit on pass", "line")
        again = lab.run(lab.Experiment((line,), other.rules, 400, other.rolls, 150, seed=9), 1)
        assert again.results[0].chance(Ending.BROKE) < 0.27


def test_the_amount_for_19_in_20_does_last_that_often(example):
    line = example.outlooks[0]
    experiment = lab.Experiment(
        (line.way.strategy,), example.trip.rules, 2000, 200, line.bankroll_95, 5
    )
    assert 0.02 < lab.run(experiment, 1).results[0].chance(Ending.BROKE) < 0.065


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_has_the_pass_line_first(edition, quick):
    plan = planner.make_plan(trip(500, 5, 1, edition))
    assert names(plan)[0] == "pass-line"
    assert len(plan.outlooks) == (1 if edition in ("simplified", "high-point", "die-rich") else 3)


def test_an_added_strategy_comes_last_and_is_never_the_best_fit(quick):
    timid = read_strategy("bet 1 unit on pass\nif profit < 0: stop", "timid")
    plan = planner.make_plan(trip(100, 15, 2), [timid])
    assert names(plan)[3] == "timid"
    assert plan.outlooks[3].stops_early.share > 0.5
    assert not plan.best.way.is_added


def test_a_table_sent_to_another_process_keeps_its_ways():
    rules = Rules()
    ways = usual_ways(rules)
    sent = pickle.loads(pickle.dumps(rules))
    assert kinds.ODDS in sent.kinds
    assert usual_ways(sent) == ways


@pytest.mark.parametrize(
    ("hits", "trips", "shown"),
    [
        (1712, 4000, "43%"), (171, 400, "45%"), (26, 60, "40%"), (4000, 4000, "over 99%"),
        (3990, 4000, "over 99%"), (60, 60, "over 95%"), (0, 4000, "under 1%"),
    ],
)  # fmt: skip
def test_a_chance_has_only_the_digits_that_its_sample_supports(hits, trips, shown):
    assert str(Chance(hits, trips)) == shown


def test_dollars_have_two_digits():
    assert [rounded_up(n) for n in (15, 240, 465, 1110)] == [15, 240, 470, 1200]
    assert [rounded_inward(n) for n in (-295, -300, 0, 187)] == [-290, -300, 0, 180]
    assert [rounded_cost(n) for n in (0.3, 12.57, 1234.5)] == [0, 13, 1200]


def test_times_in_words():
    said = [duration(minutes) for minutes in (15, 60, 90, 135)]
    assert said == ["15 minutes", "1 hour", "1.5 hours", "2 hours 15 minutes"]


@pytest.mark.parametrize("asked", [(300, 0, 2), (300, 5001, 2), (300, 15, 25)])
def test_a_trip_out_of_range_is_refused(asked):
    with pytest.raises(Refusal):
        trip(*asked)
