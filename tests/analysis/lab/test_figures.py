"""The bankroll, the cost an hour, the accounts and comparisons, each held to another source."""

import statistics
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from game.analysis import lab
from game.analysis.lab import Experiment
from game.analysis.lab.background import CurveRun, LabRun
from game.analysis.lab.sessions import Simulator
from game.analysis.strategy import read_strategy
from game.engine.events import Decided, Rolled
from game.engine.house import VEGAS
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from tests.analysis.lab.agreeing import agree

PASS, FIELD = read_strategy("bet 5 on pass", "pass"), read_strategy("bet 5 on field", "field")


def experiment_of(text, **sizes):
    return Experiment((read_strategy(text),), **sizes)


def result_of(text, **sizes):
    return lab.run(experiment_of(text, **sizes), workers=1).results[0]


def felt_by_felt(experiment, session):
    """Every layout of a session, as the engine itself plays it."""
    steps = lab.replay(experiment, experiment.strategies[0], session)
    return [state.player.layout for _, (state, _) in steps]


@pytest.mark.parametrize(
    "text",
    [
        "bet 5 on pass\nif come bets < 2: bet 5 on come\nodds max",
        "counter n = 1\nif won: n = 1\nif lost: n = n * 2\nset n units on field",
        "always press place 6\nworking on\nbet 6 on 6\nbet 5 on field\nbet 40 on lay 4",
        "stop loss 40\nif profit < 0: bet 12 on 8\nbet 5 on dontpass",
    ],
)
def test_the_bankroll_is_the_least_with_which_the_engine_plays_19_sessions_in_20_unhindered(text):
    experiment = experiment_of(text, sessions=20, rolls=8, seed=2)
    figures = {
        lab.run(replace(experiment, bankroll=bankroll)).results[0].bankroll_95
        for bankroll in (3, 45, 100_000)
    }
    (needed,) = figures
    rich = [felt_by_felt(replace(experiment, bankroll=100_000), n) for n in range(20)]

    def unhindered(bankroll):
        return sum(
            felt_by_felt(replace(experiment, bankroll=bankroll), n) == rich[n] for n in range(20)
        )

    assert unhindered(needed - 1) < 19 <= unhindered(needed)


def test_there_is_no_bankroll_figure_where_stakes_depend_on_the_rack():
    assert result_of("bet rack / 50 on pass", sessions=5).bankroll_95 is None


def test_finding_the_bankroll_leaves_no_trace_in_the_other_figures():
    result = result_of("bet 5 on pass\nbet 2000 on field", sessions=9, rolls=9)
    assert result.unheeded == {2: result.unheeded[2]}
    assert (result.largest_stake, result.bankroll_95 > 2000) == (5, True)


def test_the_cost_an_hour_is_the_published_one_even_from_few_sessions():
    # The field loses 1/36 of each bet. A pass bet loses 7/495, and lasts 557/165 rolls.
    assert result_of("bet 18 on field", sessions=3, pace=120).loss_per_hour == 60
    pass_line = result_of("bet 15 on pass\nodds max", sessions=200, bankroll=10**5).loss_per_hour
    assert pass_line == pytest.approx(100 * 15 * 7 / 495 * 165 / 557, rel=0.02)


@pytest.mark.parametrize(
    ("text", "a_roll"),
    [
        # Of 36 come-outs, 3 win and 8 lose.
        ("if puck is off: bet 36 on dontpass\nelse: down dontpass", 5 * 165 / 557),
        # A put bet on the 4 wins one time in three. There is one in 12 come-outs.
        ("if point set and point is 4: bet 36 on pass", 165 / 557),
    ],
)
def test_a_line_bet_moved_while_under_way_is_charged_what_that_gives_up(text, a_roll):
    rules = Rules(replace(VEGAS, put=True))
    result = result_of(text, rules=rules, sessions=400, bankroll=10**5, pace=1)
    assert result.loss_per_hour == pytest.approx(a_roll, rel=0.08)


def test_the_result_bet_by_bet_is_that_of_the_engines_decisions():
    text = "bet 5 on pass, come and field\nif won: press\nodds single"
    experiment = experiment_of(text, sessions=4, rolls=25)
    nets, largest = Counter(), 0
    for session in range(4):
        for _, (_, events) in lab.replay(experiment, experiment.strategies[0], session):
            for each in (event for event in events if isinstance(event, Decided)):
                nets[each.bet.rstrip(" 0123456789")] += each.net
                largest = max(largest, each.stake)
    (result,) = lab.run(experiment).results
    assert {bet.bet: bet.net for bet in result.bets} == nets
    assert (result.largest_stake, result.total_net) == (largest, sum(nets.values()))
    assert len(lab.bets_table(result).rows) == 5


def test_a_session_of_shooters_ends_at_that_seven_out():
    experiment = Experiment((FIELD,), sessions=3, shooters=3, seed=4)
    for session in range(3):
        steps = lab.replay(experiment, FIELD, session)
        rolls = [event for _, (_, events) in steps for event in events if isinstance(event, Rolled)]
        assert (sum(roll.dice_pass for roll in rolls), rolls[-1].dice_pass) == (3, True)
    agree(experiment_of("bet 5 on pass, come and all", shooters=3), 4)
    rolls = result_of("bet 5 on field", sessions=2000, shooters=4).rolls
    assert rolls / 8000 == pytest.approx(1671 / 196, rel=0.03)


def test_hours_and_pace_set_the_rolls():
    assert Experiment((PASS,), hours=2).rolls == 200
    assert Experiment((PASS,), hours=Fraction(3, 2), pace=250).rolls == 375
    for sizes in ({"hours": 0}, {"hours": 10**5}, {"hours": 1, "shooters": 1}, {"pace": 0}):
        with pytest.raises(Refusal):
            Experiment((PASS,), **sizes)


def test_a_comparison_is_paired_on_the_same_dice():
    hedged = read_strategy("bet 5 on pass\nbet 1 on seven", "hedged")
    others = (hedged, read_strategy("bet 5 on dontpass", "dont"), read_strategy("bet 5 pass", "b"))
    experiment = Experiment((PASS, *others), sessions=300, rolls=40, seed=1)
    report = lab.run(experiment)
    ours, theirs = Simulator(experiment, hedged), Simulator(experiment, PASS)
    gaps = [ours.play(n).net - theirs.play(n).net for n in range(300)]
    gap = report.results[1].versus_first
    assert gap.mean == pytest.approx(statistics.mean(gaps))
    assert gap.stderr == pytest.approx(statistics.stdev(gaps) / 300**0.5)
    dear, close, same = lab.comparisons(report)
    assert "worse than pass" in dear and dear.endswith("That is more than luck.")
    assert close.endswith("Luck can explain that.") and same.endswith("every session alike.")


@pytest.mark.parametrize(
    ("typed", "second"),
    [
        ("bankroll=20,$40", {"bankroll": 40}),
        ("Stop Loss = 10, 20,", {"stop_loss": 20}),
        ("win_goal=10;1,000", {"win_goal": 1000}),
        ("unit=5,10", {"unit": 10}),
        ("minimum=5,15", {"rules": Rules(replace(VEGAS, minimum=15))}),
    ],
)
def test_a_varied_run_is_the_plain_run_at_each_value(typed, second):
    experiment = experiment_of("bet 1 unit on pass", sessions=20, rolls=20)
    curve = lab.run_variation(lab.read_variation(experiment, typed))
    low, high = (point.result for point in curve.points())
    assert high == lab.run(replace(experiment, **second)).results[0] != low
    assert len(lab.as_json(curve)) == len(lab.curve_table(curve).rows) == 2


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("bankroll", "Give a name and its values"),
        ("bankroll=", "from 1 to 50 values"),
        ("bankroll=1,000", "write a thousand as 1000"),
        ("goal=5,lots", "whole dollars"),
        ("bankrol=5", "Did you mean bankroll"),
        ("field_12=2,99", "field_12"),
    ],
)
def test_a_variation_that_cannot_be_run_is_refused(typed, words):
    with pytest.raises(Refusal, match=words):
        lab.read_variation(Experiment((PASS,)), typed)


@pytest.mark.parametrize("workers", [1, 2])
def test_first_figures_are_those_of_the_first_sessions_and_progress_ends_last(workers):
    experiment, told, early = Experiment((PASS, FIELD), sessions=120), [], []
    report = lab.run(experiment, workers, lambda *both: told.append(both), partial=early.append)
    assert report == lab.run(experiment)
    assert early[0].results == lab.run(replace(experiment, sessions=5)).results
    assert [done == total for done, total in told] == [False] * (len(told) - 1) + [True]


def test_background_runs_end_with_their_latest_figures():
    experiment = Experiment((PASS,), sessions=100)
    variation = lab.vary(experiment, "goal", [10, 20])
    runs = LabRun(experiment), CurveRun(variation)
    for run, expected in zip(
        runs, (lab.run(experiment), lab.run_variation(variation)), strict=True
    ):
        run.wait(60)
        assert (run.latest, run.report, run.fraction) == (expected, expected, 1)
