"""Checks that the lab and the plain engine end the same sessions on the same dollar."""

from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from game.analysis.lab import Experiment, replay
from game.analysis.lab.accounts import by_bet
from game.analysis.lab.dice import LabDice
from game.analysis.lab.sessions import Simulator
from game.analysis.strategy import read_strategy, standing
from game.engine.bets import THROWS, rolling
from game.engine.events import Decided


def by_the_engine(experiment, strategy, session):
    """The net, rolls, stakes and drawdown, added up here from the engine's own states."""
    net = rolls = staked = peak = drawdown = 0
    for _, (state, events) in replay(experiment, strategy, session):
        net, rolls = standing(state.player), state.rolls
        decided = [event for event in events if isinstance(event, Decided)]
        staked += sum(each.stake + (each.commission if each.up_front else 0) for each in decided)
        peak = max(peak, net)
        drawdown = max(drawdown, peak - net)
    return net, rolls, staked, drawdown


def agree(experiment, sessions, **options):
    """The sessions are played twice one by one, to check what was cached, then in lockstep."""
    (strategy,) = experiment.strategies
    expected = [by_the_engine(experiment, strategy, session) for session in range(sessions)]
    simulator = Simulator(experiment, strategy, **options)
    for with_path in (False, True):
        played = [simulator.play(n, with_path) for n in range(sessions)]
        assert [(each.net, each.rolls, each.staked, each.drawdown) for each in played] == expected
    if experiment.recording:  # Its one session is never played in lockstep.
        return expected
    tally = simulator.in_lockstep(range(sessions))
    nets, rolls, _, drawdowns = zip(*expected, strict=True)
    assert (tuple(tally.nets), tally.rolls, tally.drawdowns) == (nets, sum(rolls), sum(drawdowns))
    entries = sum((each.entries for each in played), Counter())
    assert by_bet(experiment.rules, tally.entries) == by_bet(experiment.rules, entries)
    assert +tally.endings == Counter(each.ending for each in played)
    assert tally.paths == [each.path for each in played]
    summaries = [simulator._lockstep.last.summary(n) for n in range(sessions)]
    assert summaries == [(each.rolls, each.ending, each.path) for each in played]
    assert [each.path[-1] for each in summaries] == [each.net for each in played]
    return expected


def winning_throws(numbers):
    """Throws that win every bet: a hand that makes every point, two that make none, naturals."""

    def round_on(point):
        return [min(rolling(point)), *(each for each in THROWS if sum(each) not in (7, point))]

    throws = [each for point in numbers for each in (*round_on(point), max(rolling(point)))]
    for point in (4, 5, 4):
        throws += [*round_on(point), (3, 4)]
    return [*throws, (1, 6), (2, 5), (1, 1), (1, 2), (5, 6), (6, 6), (2, 2), (3, 4)]


def agree_on_bet(rules, name):
    """Keeps one bet up through two sessions, of which the first is rigged to win it."""
    front = rules.front(name)
    lines = f"bet 2 units on {front.origin}" + "\nodds max" * (front.id != name)
    throws = winning_throws(rules.edition.numbers) if rules.edition.dice == 2 else []
    fair = LabDice._draw

    def rigged(dice, session, count, table):
        first = [table[dice._throws.index(each)] for each in throws] if session == 0 else []
        return bytes(first) + fair(dice, session, count, table)

    strategy = read_strategy(lines)
    experiment = Experiment((strategy,), rules, rolls=len(throws) or 80, bankroll=50_000)
    with patch.object(LabDice, "_draw", rigged):
        wins = (
            state.rolls
            for _, (state, events) in replay(experiment, strategy, 0)
            if any(isinstance(e, Decided) and e.bet == name and e.net > 0 for e in events)
        )
        first_win = next(wins, None)
        assert first_win, f"{name} never won"
        agree(replace(experiment, rolls=first_win + 8), 2)
