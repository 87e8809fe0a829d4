"""Works out a strategy's formulas for many sessions at once."""

import operator
from collections.abc import Callable, Iterable
from typing import Any, assert_never

from game.analysis.lab.engine_cache import Context, EngineCache
from game.analysis.lab.lockstep.amounts import (
    ZERO,
    Amounts,
    Who,
    amounts,
    same,
    total_of,
    union,
    without,
)
from game.analysis.lab.lockstep.bets import Bets
from game.analysis.lab.lockstep.cases import only
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.lists import Lists, bounded
from game.analysis.lab.lockstep.settling import Settled
from game.analysis.strategy.formulas import divided, multiplied
from game.analysis.strategy.scene import (
    AboutBets,
    ByNumber,
    Formula,
    FromList,
    Kept,
    OnTheTable,
    Scene,
)
from game.analysis.strategy.terms import Subject
from game.engine.hand import Hand, Throw

_ARITHMETIC: dict[Any, Callable[[Amounts, Amounts], Amounts]] = {
    operator.add: operator.add,
    operator.sub: operator.sub,
    multiplied: operator.mul,
    divided: operator.floordiv,
    min: Amounts.lesser,
    max: Amounts.greater,
}
# Who passes each comparison, and whether that is the other way round.
_COMPARISONS: dict[Any, tuple[Callable[[Amounts, Amounts], Who], bool]] = {
    operator.lt: (Amounts.below, False),
    operator.ge: (Amounts.below, True),
    operator.gt: (lambda left, right: right.below(left), False),
    operator.le: (lambda left, right: right.below(left), True),
    operator.ne: (Amounts.unlike, False),
    operator.eq: (Amounts.unlike, True),
}


class Scenes:
    """What the strategy sees in each session. Answers are true only for the sessions asked about.

    `kept` has the numbers that it carries from roll to roll.
    """

    def __init__(self, engine: EngineCache, hands: Hands, bets: Bets, last: Settled) -> None:
        self._engine, self._hands, self._bets, self.last = engine, hands, bets, last
        self.scene = Scene(engine.rules, Hand(), {}, 0, 0)  # For what is the same in all of them.
        self.kept: dict[Kept, Amounts] = {}
        self.lists: list[Lists] = []

    def holds(self, formula: Formula, who: Who) -> Who:
        """For whom among these a condition is true."""
        if not who or formula.fixed:
            return who if who and formula.value(self.scene) else 0
        if formula.parts is None:
            if isinstance(formula.reading, OnTheTable):
                return union([found for value, found in self._by_value(formula, who) if value])
            return self.number(formula, who).not_zero & who
        operation, left, right = formula.parts
        if operation is operator.and_:
            return self.holds(right, self.holds(left, who))
        if operation is operator.or_:
            return (first := self.holds(left, who)) | self.holds(right, who ^ first)
        if left.is_condition:  # It is being negated.
            return who ^ self.holds(left, who)
        if isinstance(left.reading, OnTheTable) and right.fixed:
            other = right.value(self.scene)
            return union([by for value, by in self._by_value(left, who) if operation(value, other)])
        compare, turned = _COMPARISONS[operation]
        passing = compare(self.number(left, who), self.number(right, who)) & who
        return who ^ passing if turned else passing

    def values(self, formula: Formula, who: Who) -> list[tuple[int, Who]]:
        """Each value that a formula has in these sessions, with those that have it."""
        if formula.fixed:
            return [(formula.value(self.scene), who)]
        if isinstance(formula.reading, OnTheTable):
            return self._by_value(formula, who)
        return self.number(formula, who).by_value(who)

    def number(self, formula: Formula, who: Who) -> Amounts:
        if formula.fixed:
            return same(formula.value(self.scene), who)
        if formula.parts:
            operation, left, right = formula.parts
            result = _ARITHMETIC[operation](self.number(left, who), self.number(right, who))
            return bounded(result, who) if operation is multiplied else result
        assert formula.reading is not None
        match reading := formula.reading:
            case OnTheTable():
                return amounts(self._by_value(formula, who))
            case Kept():
                return self._kept(reading)
            case AboutBets(measure, subject):
                return self._about_bets(measure, subject, who)
            case FromList():
                return self._from_list(reading, who)
            case ByNumber(number, formulas):
                found = ZERO
                for value, asking in self.values(number, who):
                    if each := dict(formulas).get(value):
                        found = found.where(asking, self.number(each, asking))
                return found
            case _:
                assert_never(reading)

    def _kept(self, what: Kept) -> Amounts:
        if what.name == "rack":
            return self._bets.rack
        if what.name == "profit":
            return self._bets.profit
        return self.kept.get(what, ZERO)

    def _by_value(self, formula: Formula, who: Who) -> list[tuple[int, Who]]:
        """The values of a fact about the puck or the last roll."""
        rules = self._engine.rules

        def in_context(context: Context) -> list[int]:
            return [formula.value(Scene(rules, context.hand, {}, 0, 0))]

        def after_throw(context: Context, throw: Throw) -> int | None:
            seen = self._engine.thrown(context, throw).seen
            return formula.value(Scene(rules, Hand(), {}, 0, 0, seen=seen)) or None

        if formula.reading == OnTheTable("hand"):
            return self._hands.by_context(formula.value, in_context, who)
        values = only(self._hands.by_throw(formula.value, after_throw), who)
        rest = who ^ union([found for _, found in values])
        return [*values, (0, rest)] if rest else values

    def _from_list(self, reading: FromList, who: Who) -> Amounts:
        lists = self.lists[reading.place]
        if reading.position is not None:
            return lists.item(self.number(reading.position, who), who)
        if reading.what in ("is empty", "is not empty"):
            having = lists.not_empty & who
            return same(1, who ^ having if reading.what == "is empty" else having)
        found: Amounts = getattr(lists, reading.what)()
        return found

    def _covered(self, subject: Subject, who: Who) -> list[tuple[frozenset[str], Who]]:
        """The bets that a subject stands for, which may go by the point."""
        covered = self.scene.terms.covered
        return self._hands.by_context(subject, lambda c: [covered(subject, c.hand.point)], who)

    def _about_bets(self, measure: str, subject: Subject, who: Who) -> Amounts:
        if measure == "sign":
            won, lost = self.won_and_lost(subject, who)
            return Amounts([won | lost, lost])
        found, up = ZERO, self._bets.up
        for names, asking in self._covered(subject, who):
            if measure == "stake":
                value = self._bets.stakes(names.intersection(up))
            elif measure == "result":
                value = self._result(names)
            else:
                value = total_of([[(1, up[name])] for name in names.intersection(up)])
            found = value if asking is who else found.where(asking, value)
        return found

    def _nets(self, name: str) -> list[tuple[int, Who]]:
        decided = (each for by in self.last.decided(name).values() for each in by.items())
        return [(net, who) for each, who in decided for bet, net in each.results if bet == name]

    def _result(self, names: Iterable[str]) -> Amounts:
        return total_of([self._nets(name) for name in self.last.were_up.keys() & names])

    def won_and_lost(self, subject: Subject, who: Who) -> tuple[Who, Who]:
        """Who among these came out ahead on such bets in the last roll, and who behind."""
        winners = losers = 0
        for names, asking in self._covered(subject, who):
            signs = [(v.sign, by) for v, by in self.last.verdicts(names)]
            won = union([by for sign, by in signs if sign > 0]) & asking
            lost = union([by for sign, by in signs if sign < 0]) & asking
            if won & lost:
                result = self._result(names)
                lost = result.negative & asking
                won = without(result.not_zero & asking, lost)
            winners, losers = winners | won, losers | lost
        return winners, losers
