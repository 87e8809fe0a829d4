"""Prints a strategy's session roll by roll, for `craps sim --trace`."""

import json
from collections.abc import Iterator

from game.analysis.lab import Experiment
from game.analysis.strategy import Ending, Strategy
from game.analysis.strategy.lines import plain, split_lines
from game.analysis.tracing import Step, steps_of
from game.analysis.tracing.words import counters_words, felt_words, refusal_words, roll_words
from game.console.sim_warnings import warning_lines, warnings_json
from game.console.streams import say
from game.engine.words import counted, dollars, signed


def print_traces(experiment: Experiment, as_json: bool) -> None:
    """Print each strategy's first session as it is played, so that any length fits in memory."""
    for place, strategy in enumerate(experiment.strategies):
        if as_json:
            print(", " if place else "[", end="")
            _print_json(experiment, strategy)
            continue
        if place:
            say("")
        for line in _lines(experiment, strategy):
            say(line)
    if as_json:
        print("]")


def _lines(experiment: Experiment, strategy: Strategy) -> Iterator[str]:
    dice = experiment.recording.name if experiment.recording else f"seed {experiment.seed}"
    yield f"{strategy.title} with {dollars(experiment.bankroll)}. {experiment.rules.title}, {dice}."
    yield from warning_lines(strategy, experiment.rules)
    for step in steps_of(experiment, strategy):
        yield (
            f"Roll {step.number:,}: {roll_words(step)}" if step.number else "Before the first roll:"
        )
        told = [(each.line, each.words) for each in step.fired]
        told += [(each.line, refusal_words(each)) for each in step.refusals]
        yield from (f"  {words}" for _, words in sorted(told, key=lambda e: (not e[0], e[0])))
        money = f"Rack {dollars(step.rack)}, profit {signed(step.profit)}."
        yield f"  Felt: {felt_words(step)}. {money} {counters_words(step)}".rstrip()
    ending, rolls = step.ending or Ending.TIME, counted(step.number, "roll")
    yield f"{strategy.title} {ending.words}: {signed(step.profit)} in {rolls}."
    if step.stakes:
        yield "The bets still up count at face value."
    source = split_lines(strategy.source)
    for line, times in step.times_fired.items():
        yield f"Line {line} fired {counted(times, 'time')}: {plain(source[line - 1])}"


def _print_json(experiment: Experiment, strategy: Strategy) -> None:
    head = {"strategy": strategy.name, "title": strategy.title, "seed": experiment.seed}
    print(json.dumps(head)[:-1], end=', "steps": [')
    for step in steps_of(experiment, strategy):
        print(", " * bool(step.number) + json.dumps(_step_object(step)), end="")
    tail = {
        "warnings": warnings_json(strategy, experiment.rules),
        "rolls": step.number,
        "net": step.profit,
        "ending": (step.ending or Ending.TIME).value,
        "times_fired": [{"line": line, "times": n} for line, n in step.times_fired.items()],
    }
    print("], " + json.dumps(tail)[1:], end="")


def _step_object(step: Step) -> dict[str, object]:
    return {
        "roll": step.number,
        "dice": step.rolled.throw if step.rolled else None,
        "results": [
            {"bet": each.bet, "stake": each.stake, "net": each.net} for each in step.results
        ],
        "fired": [{"line": each.line, "text": each.text} for each in step.fired],
        "refusals": [{"line": each.line, "reason": each.reason} for each in step.refusals],
        "point": step.point,
        "bets": dict(step.stakes),
        "counters": dict(step.counters),
        "shooter": step.shooter,
        "rack": step.rack,
        "profit": step.profit,
    }
