"""Table talk in a strategy."""

import pytest

from game.analysis import lab
from game.analysis.strategy import Mistake, read_strategy
from game.engine.rules import Rules


def figures(source):
    experiment = lab.Experiment((read_strategy(source),), Rules(), 20, 60, 100_000, seed=5)
    return lab.as_json(lab.run(experiment, 1))


@pytest.mark.parametrize(
    ("talk", "written"),
    [
        ("nickel on the field", "bet 5 on field"),
        ("$12 six and eight", "bet 12 on place 6; bet 12 on place 8"),
        ("inside $44", "inside 2"),
        ("$10 on the line; $20 odds", "bet 10 on pass; bet 20 on odds pass"),
        ("$6 on the six; go up one unit", "bet 6 on place 6; press unit"),
    ],
)
def test_talk_plays_in_the_lab_as_its_written_form_does(talk, written):
    (spoken,), (plain,) = figures(talk), figures(written)
    numbers = [key for key, value in plain.items() if isinstance(value, int | float)]
    assert len(numbers) > 5
    assert {key: spoken[key] for key in numbers} == {key: plain[key] for key in numbers}


@pytest.mark.parametrize("line", ["shoot", "buy in for 500", "color me up", "six eight"])
def test_talk_that_is_no_clear_bet_or_call_is_a_mistake(line):
    with pytest.raises(Mistake):
        read_strategy(f"bet 5 on pass\n{line}")


@pytest.mark.parametrize(
    ("released", "units"),
    [
        ("across $2", "across 2"),
        ("inside $3 except point", "inside 3 except point"),
        ("if puck is on: outside 5 dollars", "if puck is on: outside 5"),
        ("centre $2", "center 2"),
    ],
)
def test_dollars_that_can_be_no_total_are_units_as_in_the_release(released, units):
    (old,), (plain,) = figures(released), figures(units)
    numbers = [key for key, value in plain.items() if isinstance(value, int | float)]
    assert len(numbers) > 5
    assert {key: old[key] for key in numbers} == {key: plain[key] for key in numbers}
