"""A turn that reads money is reused only by those whose money gives the same answers."""

import gc

import pytest

from game.analysis.lab import Experiment
from game.analysis.lab.dice import dice_for
from game.analysis.lab.engine_cache import EngineCache
from game.analysis.lab.graph import Graph
from game.analysis.lab.money_reads import MoneyRead
from game.analysis.strategy import read_strategy
from tests.analysis.lab.agreeing import agree


@pytest.mark.parametrize(
    "text",
    [
        "bet 10 on field\nif rack > 60: bet 5 on pass\nif rack > 60: bet 6 on place 6",
        "bet 5 on pass\nodds (rack / 40)x",
        "bet 5 on pass\nif point set: bet rack / 12 on place point\n$(rack / 30) on the hard roll",
        "list steps = 1\nif lost: append profit / 25 to steps; cross out first of steps\n"
        "bet 10 + first of steps on field",
        "stop loss 30\nwin goal 30\nset 5 + max(profit, 0) / 4 on field",
        "bet 50 on field\nif rack < 40: bet 5 on pass\nif rack < 10: stop",
    ],
)
def test_each_place_that_reads_money_agrees_with_the_engine(text):
    agree(Experiment((read_strategy(text),), rolls=60, bankroll=90, seed=3), 12)


def test_few_rolls_are_worked_out_for_a_strategy_that_bets_by_its_rack():
    strategy = read_strategy("if puck is off: set rack / 200 on pass")
    experiment = Experiment((strategy,), rolls=10_000)
    graph = Graph(strategy, EngineCache(experiment.rules, 100_000), dice_for(experiment))
    assert graph.walk(0, 2_000, with_path=False).rolls >= 10_000 > 4 * graph.worked_out


def test_values_that_lead_to_a_short_rack_count_towards_the_cache():
    def values_kept():
        gc.collect()
        return sum(len(each.following) for each in gc.get_objects() if type(each) is MoneyRead)

    strategy = read_strategy("bet 5 on pass\nbet rack + 1 on field")
    experiment, before = Experiment((strategy,), rolls=5_000), values_kept()
    engine = EngineCache(experiment.rules, 100_000)
    graph = Graph(strategy, engine, dice_for(experiment))
    assert graph.walk(0, 1_000, with_path=False).ran_short
    assert 1_000 < values_kept() - before <= engine.size
