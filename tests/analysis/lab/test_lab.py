import multiprocessing
import statistics
import time
import weakref
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from game.analysis import lab
from game.analysis.lab import Experiment
from game.analysis.lab.background import LabRun
from game.analysis.lab.sessions import CACHE, Simulator, Simulators, rare_garbage_collection
from game.analysis.strategy import Ending, read_strategy
from game.engine.commands import Roll
from game.engine.refusal import Refusal

PASS, FIELD = read_strategy("bet 5 on pass", "pass"), read_strategy("bet 5 on field", "field")
ENDLESS = Experiment((PASS,), sessions=5_000_000)


def result_of(text, **sizes):
    return lab.run(Experiment((read_strategy(text),), **sizes), workers=1).results[0]


@pytest.mark.parametrize(
    ("text", "edge"),
    [
        ("bet 5 on pass", 7 / 495),
        ("bet 5 on dontpass", 3 / 220),
        ("bet 5 on come", 7 / 495),
        ("bet 6 on place 6", 1 / 66),
        ("bet 5 on hard 8", 1 / 11),
        ("bet 5 on pass\nodds max", 7 / 495 / (34 / 9)),
    ],
)
def test_the_mean_is_within_four_standard_errors_of_the_exact_odds(text, edge):
    result = result_of(text, sessions=6000, rolls=60, bankroll=100_000, seed=1)
    expected = -edge * result.staked / result.sessions
    assert abs(result.mean_net - expected) < 4 * result.stderr_net


def test_the_field_loses_a_thirty_sixth_of_each_bet():
    result = result_of("bet 5 on field", sessions=5000, rolls=72, seed=2)
    assert (result.rolls, result.staked) == (360_000, 1_800_000)
    assert abs(result.mean_net + 10) < 4 * result.stderr_net
    assert abs(result.edge - 1 / 36) < 4 * result.stderr_edge


def test_the_chance_of_the_goal_is_that_of_the_gamblers_ruin():
    result = result_of("bet 5 on pass", sessions=4000, rolls=5000, bankroll=25, win_goal=25)
    odds = 251 / 244
    goal = (1 - odds**5) / (1 - odds**10)
    assert abs(result.chance(Ending.GOAL) - goal) < 4 * (0.25 / 4000) ** 0.5
    assert result.endings[Ending.GOAL] + result.endings[Ending.BROKE] == 4000
    assert result.ahead == result.endings[Ending.GOAL]


def test_the_figures_are_those_of_the_sessions():
    experiment = Experiment((PASS, FIELD), sessions=201, rolls=30, bankroll=40, seed=5)
    report = lab.run(experiment)
    simulator = Simulator(experiment, FIELD)
    played, result = [simulator.play(session) for session in range(201)], report.results[1]
    nets = sorted(each.net for each in played)
    assert result.mean_net == pytest.approx(statistics.mean(nets))
    assert result.stderr_net == pytest.approx(statistics.stdev(nets) / 201**0.5)
    assert [s.net for s in (result.worst, result.median, result.best)] == nets[::100]
    assert (result.percentiles[25], result.percentiles[95]) == (nets[50], nets[190])
    assert result.ahead == sum(net > 0 for net in nets)
    assert result.endings[Ending.BROKE] == nets.count(-40) > 0
    assert result.worst_drawdown == max(each.drawdown for each in played)
    assert sum(bar.sessions for bar in result.histogram) == 201
    for bar, other in zip(result.histogram, report.results[0].histogram, strict=True):
        assert bar == (other.low, other.high, sum(bar.low <= net <= bar.high for net in nets))
    assert (result.fan.bands[50][0], result.fan.bands[50][-1]) == (40, 40 + nets[100])
    assert lab.fan_table(result).rows[0] == ("0", *["$40"] * 5)
    assert len(lab.histogram_table(report).rows) == len(result.histogram)


def test_strategies_meet_the_same_dice_and_a_session_can_be_replayed():
    experiment = Experiment((PASS, FIELD), sessions=50, rolls=20, seed=9)
    best = lab.run(experiment).results[1].best
    dice = list(islice(lab.throws(experiment, best.session), 20))
    for strategy in (PASS, FIELD):
        steps = list(lab.replay(experiment, strategy, best.session))
        assert [command.throw for command, _ in steps if isinstance(command, Roll)][:20] == dice
    assert steps[-1][1].state.player.rack == best.path[-1] == 1000 + best.net


def test_the_dice_favour_no_throw_and_differ_by_seed():
    counts = Counter(islice(lab.throws(ENDLESS, 0), 360_000))
    assert len(counts) == 36
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 66.6  # p = 0.001
    firsts = {tuple(islice(lab.throws(replace(ENDLESS, seed=s), 0), 9)) for s in (5, -5, 6)}
    assert len(firsts) == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("title A\nbet 2000 on pass", "A went broke in 3 of 3 sessions."),
        ("title A\nif rack < 0: bet 5 on pass", "A never found a bet to make in 3 of 3 sessions."),
        ("title A\nbet 1 on pass", "A had every bet refused in 3 of 3 sessions."),
        ("title A\nbet 5 on pass\nbet 1 on field", "A: line 3 was always refused. At first: The"),
    ],
)
@pytest.mark.parametrize("rolls", [30, 1000])
def test_a_strategy_that_cannot_play_says_so(text, words, rolls):
    assert words in " ".join(lab.notes(result_of(text, sessions=3, rolls=rolls)))


def test_a_gain_that_is_only_luck_is_called_so():
    results = [result_of("bet 5 on pass", sessions=30, rolls=9, seed=seed) for seed in range(8)]
    gains = [result.mean_net > 0 for result in results]
    assert ["luck" in " ".join(lab.notes(result)) for result in results] == gains
    assert any(gains) and not all(gains)


def test_any_number_of_workers_gives_the_same_report():
    experiment = Experiment((PASS, FIELD), sessions=2500, rolls=40, bankroll=60, seed=4)
    assert lab.run(experiment, workers=3) == lab.run(experiment, workers=1)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("workers", [1, 2])
def test_a_run_tells_its_progress_and_can_be_cancelled(workers):
    told = []
    with pytest.raises(lab.Cancelled):
        lab.run(ENDLESS, workers, lambda *message: told.append(message), lambda: len(told) == 2)
    (first, total), (second, _) = told
    assert 0 < first <= second < total == 5_000_000
    assert not multiprocessing.active_children()


@rare_garbage_collection()
def test_one_strategys_caches_are_freed_before_the_next_is_played():
    simulators = Simulators(Experiment((PASS, PASS), rolls=5), CACHE)
    simulators.simulator(0).in_lockstep(range(3))
    cache = weakref.ref(simulators.simulator(0)._lockstep.engine)
    simulators.simulator(1)
    assert cache() is None


def test_a_background_run_gives_the_same_report():
    experiment = Experiment((PASS,), sessions=1500, rolls=20)
    run = LabRun(experiment, workers=2)
    run.wait(60)
    assert (run.running, run.fraction, run.problem) == (False, 1, None)
    assert run.report == lab.run(experiment)


@pytest.mark.parametrize("killed", [False, True])
def test_a_background_run_ends_when_cancelled_or_killed(killed):
    run = LabRun(ENDLESS, workers=1)
    while run.running and not run.done:
        time.sleep(0.01)
    (coordinator,) = multiprocessing.active_children()
    coordinator.kill() if killed else run.cancel()
    run.wait(60)
    assert (run.running, run.report, run.cancelled) == (False, None, not killed)
    assert bool(run.problem) == killed
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("sizes", [{"sessions": 0}, {"rolls": 10**7}, {"win_goal": -1}])
def test_a_size_out_of_range_is_refused(sizes):
    with pytest.raises(Refusal, match="must be from 1 to"):
        Experiment((PASS,), **sizes)
