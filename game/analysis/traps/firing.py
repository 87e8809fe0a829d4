"""Decides which of the lines that never fired in a trial cannot fire, and which are only rare.

A condition cannot hold if all that it compares kept coming back to the same few values. One that
was still meeting new values, or that reads money or the table, draws no warning.
"""

import operator
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from game.analysis.strategy import Strategy
from game.analysis.strategy.scene import Formula, Scene
from game.analysis.strategy.script import Choice, Filled, Halt, Say, Stake, Statement
from game.analysis.traps.trap import NEVER_ACTS, NEVER_FIRES, Trap
from game.engine import commands as c
from game.engine.words import listed

_OFTEN = 25  # Times that each value must come back, or that a command must be tried.
_MOST_NAMED = 6


def _compared(formula: Formula) -> Iterator[Formula]:
    """The numbers and simple conditions that a condition is made of, without the constants."""
    if (
        formula.parts
        and formula.is_condition
        and (formula.parts[1].text or formula.parts[1].is_condition)
    ):
        for side in formula.parts[1:]:
            yield from _compared(side)
    elif not formula.fixed:
        yield formula


def _required(test: Formula) -> Iterator[Formula]:
    """Each condition that must hold for this one to, smallest first."""
    if test.parts and test.parts[0] is operator.and_:
        for side in test.parts[1:]:
            yield from _required(side)
    yield test


@dataclass
class _Condition:
    """A condition that has yet to hold, with how often its parts came to each set of values."""

    test: Formula
    parts: list[Formula]
    arrivals: Counter[tuple[int, ...]] = field(default_factory=Counter)
    last: tuple[int, ...] | None = None
    tests: int = 0

    def note(self, scene: Scene) -> None:
        values = tuple([part.value(scene) for part in self.parts])
        self.arrivals[values] += values != self.last
        self.last, self.tests = values, self.tests + 1

    def is_settled(self) -> bool:
        """Whether its parts have stopped taking new values."""
        if not self.parts or self.test.money or self.tests < _OFTEN:
            return False
        return len(self.arrivals) == 1 or min(self.arrivals.values()) >= _OFTEN

    def why(self) -> str:
        part, values = self.parts[0], sorted({each[0] for each in self.arrivals})
        if len(self.parts) > 1:
            return "Its parts are never true together. Join them with or, or remove the line."
        if part.is_condition or len(values) > _MOST_NAMED:
            said = self.test.text or part.text
            return f'"{said}" is never true here. Change the condition, or what it asks about.'
        return (
            f"When it is read, {part.text} is only ever {listed(values, 'or')}. "
            "Test for that, or change the lines that keep it so."
        )


class Firing:
    """Notes which lines fire during a trial."""

    def __init__(self, strategy: Strategy, scene: Scene, impossible: set[int]) -> None:
        self.bets_made: set[str] = set()
        self._scene, self._strategy, self._impossible = scene, strategy, impossible
        self._held: set[int] = set()
        self._conditions: dict[int, list[_Condition]] = {}
        self._tries, self._acted = Counter[int](), set[int]()
        self._waiting = set(strategy.acting_lines) - impossible

    def tested(self, line: int, test: Formula | None, holds: bool) -> bool:
        """Note that a branch was tested, and return `holds`."""
        if holds:
            self._held.add(line)
            self._waiting.discard(line)
        elif test and line not in self._held:
            if line not in self._conditions:
                self._conditions[line] = [
                    _Condition(e, list(_compared(e))) for e in _required(test)
                ]
            unmet = [each for each in self._conditions[line] if not each.test.value(self._scene)]
            self._conditions[line] = unmet
            for each in unmet:
                each.note(self._scene)
        return holds

    def ran(self, statement: Statement, acted: bool) -> None:
        """Note that a statement was run, and whether it changed anything."""
        self._tries[statement.line] += 1
        if acted:
            self._acted.add(statement.line)
            self._waiting.discard(statement.line)

    def all_have_fired(self) -> bool:
        return not self._waiting and self._acted >= self._tries.keys()

    def traps(self, refused: Mapping[int, str]) -> Iterator[Trap]:
        """Yield a warning for each line that cannot fire. `refused` has the dealer's reasons."""
        found = list(self._unfired(self._strategy.body, refused))
        if None not in found:  # A line that is only rare might set the others off.
            yield from filter(None, found)

    def _unfired(
        self, block: tuple[Statement, ...], refused: Mapping[int, str]
    ) -> Iterator[Trap | None]:
        """Yield a warning for each line that cannot fire, and None for each that is in doubt."""
        for statement in block:
            line = statement.line
            if isinstance(statement, Choice):
                for line, (_, branch) in zip(statement.lines, statement.branches, strict=True):
                    if line in self._held:
                        yield from self._unfired(branch, refused)
                    elif line not in self._impossible:
                        trap = self._never_holds(line)
                        if trap or not all(isinstance(each, Halt) for each in branch):
                            yield trap
            elif line not in self._acted and self._tries[line] >= _OFTEN:
                yield from self._never_acts(statement, refused.get(line))

    def _never_holds(self, line: int) -> Trap | None:
        for each in self._conditions.get(line, ()):
            if each.is_settled() and not any(map(self._could_be_decided, each.parts)):
                return Trap(line, NEVER_FIRES, each.why())
        return None

    def _could_be_decided(self, part: Formula) -> bool:
        """Whether it asks after a side bet that was made. Those win too rarely for a trial."""
        bets = self._scene.rules.bets
        if not any(bets[name].shape.follows for name in self.bets_made):
            return False
        return any(
            word in part.text.split() for word in ("won", "lost", "result", "wins", "losses")
        )

    def _never_acts(self, statement: Statement, reason: str | None) -> Iterator[Trap]:
        if isinstance(statement, Say) and self._suits_other_houses(statement.command):
            return
        # An `if` or `else` counts as fired when its branch is taken, and the margin says so.
        heading = NEVER_ACTS if statement.line in self._held else NEVER_FIRES
        if reason and isinstance(statement, Stake | Say | Filled):
            advice = f"The dealer always refuses it: {reason} Change the line, or when it runs."
            yield Trap(statement.line, heading, advice)
        elif isinstance(statement, Stake) and not statement.resizes:
            advice = 'The bet stands already, or comes to nothing. To resize it, write "set".'
            yield Trap(statement.line, heading, advice)

    def _suits_other_houses(self, command: c.Command) -> bool:
        """Whether a call may go unused only because this house hands winning bets back."""
        rules = self._scene.rules
        kinds = (rules.bets[name].kind for name in self.bets_made)
        hands_back = any(kind.can_stay and not rules.house.keeps_up(kind) for kind in kinds)
        return hands_back and isinstance(command, c.Down | c.Press)
