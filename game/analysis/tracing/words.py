"""A step of a trace in words."""

from game.analysis.strategy import Skipped
from game.analysis.strategy.explaining import value_words
from game.analysis.tracing.steps import Step
from game.engine.betting import NO_ODDS_YET
from game.engine.events import Decided, Rested
from game.engine.words import dollars, listed, sentence

WAITING = "Waits for a bet that can take odds"


def roll_words(step: Step) -> str:
    """The throw and what it decided: "8 (2-6). Place 8 wins $21." Empty before the first roll."""
    if (roll := step.rolled) is None:
        return ""
    note = ", seven out" if roll.dice_pass and roll.total == 7 else ""
    note = ", the point is set" if roll.point_set else ", point made" if roll.point_made else note
    throw = f"{roll.total} ({'-'.join(map(str, roll.throw))}){note}."
    results = (_result_words(step, result) for result in step.results)
    return " ".join([throw, *results, *(_off_words(step, off) for off in step.bets_off)])


def _off_words(step: Step, off: Rested) -> str:
    title = sentence(step.state.rules.bets[off.bet].title)
    return f"{title} is off{f', so {dollars(off.stake)} comes back' * off.returned}."


def _result_words(step: Step, result: Decided) -> str:
    title = sentence(step.state.rules.bets[result.bet].title)
    if not result.net:
        return f"{title} pushes."
    return f"{title} {'wins' if result.net > 0 else 'loses'} {dollars(abs(result.net))}."


def felt_words(step: Step) -> str:
    """The bets that stand after the turn."""
    bets = step.state.rules.bets
    return listed(f"{dollars(n)} on {bets[bet].title}" for bet, n in step.stakes.items()) or "empty"


def counters_words(step: Step) -> str:
    """A sentence with each counter and list, or nothing if there are none."""
    values = ", ".join(f"{name} = {value_words(value)}" for name, value in step.counters.items())
    return values and f"Counters: {values}."


def is_waiting(refusal: Skipped) -> bool:
    """Whether the line only asked for odds before there was a point, which is no fault."""
    return refusal.reason == NO_ODDS_YET


def refusal_words(refusal: Skipped) -> str:
    """A refusal with its line."""
    if is_waiting(refusal):
        return f"Line {refusal.line}: {WAITING}."
    return f"Line {refusal.line} was refused: {refusal.reason}"
