"""Finds presses of other bets where the winner was likely meant."""

from collections.abc import Iterator

from game.analysis.strategy import Strategy
from game.analysis.strategy.lines import split_lines
from game.analysis.strategy.script import Choice, Say, statements_in
from game.analysis.traps.trap import Trap
from game.engine import commands as c

_HEADING = "This presses every place bet, and not only the one that won."
_ADVICE = 'For the winner, write "press place roll". For all of them, write "press across".'
_FACE_HEADING = 'The "1" here is read as a bet on face 1, so the winner is not pressed.'
_FACE_ADVICE = 'Write "press unit".'


def face_traps(strategy: Strategy) -> Iterator[Trap]:
    """Yield a warning for each `press 1 unit`."""
    lines = split_lines(strategy.source.lower())
    for statement in statements_in(strategy.body):
        match statement:
            case Say(line, c.Press("face 1", "unit")) if "face" not in lines[line - 1]:
                yield Trap(line, _FACE_HEADING, _FACE_ADVICE)


def press_traps(strategy: Strategy) -> Iterator[Trap]:
    """Yield a warning for each `press place` under `if place won`."""
    choices = (each for each in statements_in(strategy.body) if isinstance(each, Choice))
    for test, branch in (each for choice in choices for each in choice.branches):
        for statement in branch if test and test.text == "place won" else ():
            match statement:
                case Say(line, c.Press(target="place")):
                    yield Trap(line, _HEADING, _ADVICE)
