"""Carries out a strategy's commands in many sessions, as far as their racks allow."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.analysis.lab.engine_cache import Context
from game.analysis.lab.lockstep.amounts import Amounts, Total, Who, amounts, union, without
from game.analysis.lab.lockstep.asking import Asked, Asker, Question, Questions
from game.analysis.lab.lockstep.bets import Bets, Outcomes
from game.analysis.lab.lockstep.cases import NOBODY, Cases, but, only
from game.engine import commands as c
from game.engine.dependence import linked_bets, orders_named, resizes_as_new
from game.engine.hand import Hand
from game.engine.parts import Way, parts_of
from game.engine.state import Call, Layout, Wager

_MANY_STAKES = 6
_Parts = list[tuple[Question, Who]]


class _Part(NamedTuple):
    """A command's part for one bet."""

    way: Way
    bet: str
    question: Question


class Said(NamedTuple):
    """How a command went. It changed nothing for those who are in neither of the first two."""

    heeded: Who = 0
    refused: Who = 0
    short: Who = 0  # Whose rack could not cover it, or some part of it.

    def __or__(self, other: "Said") -> "Said":
        if not any(other):
            return self
        return Said(*map(int.__or__, self, other)) if any(self) else other


class Speaker:
    """Says commands for the sessions that hold `bets`."""

    def __init__(self, questions: Questions, asker: Asker, bets: Bets) -> None:
        self._questions, self._asker, self._ask, self._bets = questions, asker, asker.ask, bets
        self._engine, self._hands = questions.engine, questions.hands
        self._rules = questions.engine.rules

    def stake(self, question: Question, name: str, stakes: list[tuple[int, Who]]) -> Said:
        """Say a command for this bet with different amounts in different sessions."""
        cases: Cases = [((amount,), who) for amount, who in stakes]
        if (
            len(cases) <= _MANY_STAKES
            or type(question.command) is not c.SetTo
            or len(self._bets.spots.get(name, NOBODY)) <= _MANY_STAKES
        ):
            return self._say_whole(question, cases)
        said, done = self._make_anew(question, name, cases)
        rest = done ^ union([who for _, who in cases])
        return said | self._say_whole(question, only(cases, rest)) if rest else said

    def _make_anew(self, question: Question, name: str, cases: Cases) -> tuple[Said, Who]:
        """Set stakes by taking each bet down and making it anew, and tell for whom that served.

        Pairs of an old stake and a new one are too many to go through.
        """
        bets, rules = self._bets, self._rules
        who = union([who for (amount,), who in cases if amount]) & bets.up[name]
        for other in linked_bets(rules, name):
            who = without(who, bets.up.get(other, 0) if other != name else 0)
        if bets.any_called:
            called = (by for spot, by in bets.spots[name].items() if spot.call is not Call.ON)
            who = without(who, union(called))

        def free(context: Context) -> list[bool]:
            return [True] * resizes_as_new(rules, context.hand, Wager(name, 1))

        who = union([by for _, by in self._hands.by_context(("anew", name), free, who)])
        down = self._ask(question, [((0,), who)]).having("gone")
        up = self._ask(question, only(cases, down.changed), as_if_bare=True).having("put")
        return self._all_or_none([down.but(down.changed ^ up.changed), up]), up.changed

    def say(self, question: Question, who: Who) -> Said:
        """Say a command, bet by bet where it can be split."""
        command, up, said = question.command, self._bets.up, Said()
        if isinstance(command, c.SetTo) or (isinstance(command, c.AddTo) and not command.chips):
            staking = self._questions.staking(type(command), command.bet)
            return self.stake(staking, command.bet, [(command.amount, who)])
        if isinstance(command, c.Always):
            return self._change_orders(command, who)
        winners = self._asker.last.winners(who, still_up=True) if question.is_for_winners else {}
        key = question, *up, None, *winners
        parts = self._hands.by_context(key, partial(self._parts, command, winners), who)
        parts.sort(key=lambda each: self._rules.order[each[0].bet])
        way = parts[0][0].way if parts else None
        if way is Way.PUT_BACK:
            return self._put_back(parts, who)
        holders, each = winners if way in (Way.WINNERS_TOGETHER, Way.ONE_WINNER) else up, []
        for (_, name, part), among in parts:
            may_be_new = way is Way.STAKED_TOGETHER and type(part.command) is not c.Down
            if found := among if may_be_new else among & up[name] & holders[name]:
                each.append((part, found))
        if way is Way.ONE_WINNER:
            return self._one_of(each, who)
        if each:
            said, done = self._in_turn(each) if way is Way.IN_TURN else self._together(each, way)
            who ^= done
        return said | self._say_whole(question, [((None,), who)]) if who else said

    def _change_orders(self, command: c.Always, who: Who) -> Said:
        engine, orders, said = self._engine, self._bets.orders, Said()
        examples: dict[tuple[str, ...], Hand] = {}

        def named(context: Context) -> list[tuple[tuple[str, ...], Hand]]:
            names = orders_named(self._rules, command, context.hand.point)
            return [(names, examples.setdefault(names, context.hand))]

        for (names, hand), among in self._hands.by_context(command, named, who):
            for before, found in orders.on(names, among):
                context = engine.context(hand, Layout(orders=before))
                outcome = engine.calls((command, context), command, context, None, 0)[None,]
                if outcome.refusal:
                    said |= Said(refused=found)
                elif outcome.calls is not None:
                    orders.change(before, outcome.calls.orders, found)
                    said |= Said(found)
        return said

    def _parts(
        self, command: c.Command, winners: Iterable[str], context: Context
    ) -> Iterator[_Part]:
        rules, point, odds_off = self._rules, context.hand.point, context.calls.odds_off
        way, parts = parts_of(rules, command, point, self._bets.up, winners, odds_off=odds_off)
        return (_Part(way, n, self._questions.of(part)) for n, part in parts)

    def _together(self, parts: _Parts, way: Way | None) -> tuple[Said, Who]:
        """Carry out all of the parts or none. Also tells for whom that came to the whole."""
        asked = [self._ask(part, [((None,), who)]) for part, who in parts]
        refused = union([each.refused for each in asked])
        heeded, _, short = self._all_or_none([each.but(refused) for each in asked])
        everyone = union([who for _, who in parts])
        if way is Way.ODDS_TOGETHER:
            return Said(heeded, short, short), without(everyone, refused)
        return Said(heeded, union([refused, short]), short), everyone

    def _one_of(self, parts: _Parts, who: Who) -> Said:
        """Carry out the part that a session has, and refuse those that have several or none."""
        one = several = 0
        for _, having in parts:
            one, several = one | having, several | one & having
        said, done = self._together(but(parts, several), Way.ONE_WINNER)
        return said | Said(refused=who ^ done)

    def _all_or_none(self, asked: list[Asked]) -> Said:
        """Carry out all the outcomes where the rack covers them together."""
        if not (asked := [each for each in asked if each.changed]):
            return Said()
        cost = Total()
        for outcomes, changed, _ in asked:
            cost.add([(each.spent, who) for each, who in outcomes], changed)
        if short := self._bets.pay(cost.amounts()):
            asked = [each.but(short) for each in asked]
        self._bets.carry_out([outcome for each in asked for outcome in each.outcomes])
        return Said(union([each.changed for each in asked]), short, short)

    def _in_turn(self, parts: _Parts) -> tuple[Said, Who]:
        """Carry out the parts that are not refused. Also tells for whom that came to the whole."""
        said = Said()
        for part, who in parts:
            said |= self._say_whole(part, [((None,), who)])
        return Said(said.heeded), said.heeded | without(union([w for _, w in parts]), said.refused)

    def _put_back(self, parts: list[tuple[_Part, Who]], who: Who) -> Said:
        said, were_up = Said(), self._asker.last.were_up
        for (_, name, part), among in parts:
            if gone := without(among & were_up.get(name, 0), self._bets.up[name]):
                said |= self._say_whole(part, [((None,), gone)], all_or_nothing=True)
        return said._replace(refused=who ^ said.heeded)

    def _say_whole(self, question: Question, cases: Cases, all_or_nothing: bool = False) -> Said:
        """Say a command in one piece. Each case has the amount to put in it, or None."""
        bets, (outcomes, changed, refused) = self._bets, self._ask(question, cases)
        if not outcomes:
            return Said(0, refused)
        all_or_nothing = all_or_nothing or question.all_or_nothing
        costs = [(each.spent, who) for each, who in outcomes if each.need == each.spent]
        if all_or_nothing and len(costs) == len(outcomes):
            if short := bets.pay(amounts(costs)):
                changed ^= short
                outcomes, refused = only(outcomes, changed), refused | short if refused else short
            bets.carry_out(outcomes)
            return Said(changed, refused, short)
        left = self._rack_after(outcomes, "need")
        if short := left.negative & bets.limited:
            changed ^= short
            outcomes = only(outcomes, changed)
            if all_or_nothing:
                refused |= short
            else:
                for rack, who in bets.rack.by_value(short):
                    asked = self._ask(question, [((None,), who)], rack)
                    outcomes += asked.outcomes
                    changed, refused = changed | asked.changed, refused | asked.refused
            left = self._rack_after(outcomes, "need")
        if any_back := any(outcome.need != outcome.spent for outcome, _ in outcomes):
            if left is not bets.rack:
                bets.note_rack(left)
            left = self._rack_after(outcomes, "spent")
        if left is not bets.rack:
            bets.spend(left, any_back)
        bets.carry_out(outcomes)
        return Said(changed, refused, short)

    def _rack_after(self, outcomes: Outcomes, cost: str) -> Amounts:
        taken = amounts([(getattr(outcome, cost), who) for outcome, who in outcomes])
        return self._bets.rack - taken if taken else self._bets.rack
