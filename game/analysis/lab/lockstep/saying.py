"""Carries out a strategy's commands in many sessions, from the engine's cached answers."""

from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from game.analysis.lab.engine_cache import NOTHING, Context, EngineCache
from game.analysis.lab.lockstep.amounts import Amounts, Who, amounts, union, without
from game.analysis.lab.lockstep.bets import Bets, Outcomes
from game.analysis.lab.lockstep.cases import NOBODY, Cases, but, only, split
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.settling import Settled
from game.engine import commands as c
from game.engine.dependence import (
    Scope,
    is_all_or_nothing,
    linked_bets,
    orders_named,
    resizes_as_new,
    scope_after_roll,
    scope_of,
)
from game.engine.hand import Hand
from game.engine.parts import Way, parts_of
from game.engine.state import Call, Layout, Wager

_STAKING = c.AddTo, c.SetTo
_MANY_STAKES = 6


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
    """Says commands for the sessions that hold `bets`. `last` is their last roll."""

    def __init__(self, engine: EngineCache, hands: Hands, bets: Bets, last: Settled) -> None:
        self._engine, self._rules, self._hands = engine, engine.rules, hands
        self._bets, self.last = bets, last
        self._is_for_winners = lru_cache(maxsize=1024)(
            lambda command: scope_of(engine.rules, command, None) == Scope(looks_back=True)
        )

    def stake(self, command: c.AddTo | c.SetTo, stakes: list[tuple[int, Who]]) -> Said:
        """Say a command with a different amount, in place of its own, in different sessions."""
        cases: Cases = [((amount,), who) for amount, who in stakes]
        holders = self._bets.spots.get(command.bet, NOBODY)
        if type(command) is not c.SetTo or min(len(cases), len(holders)) <= _MANY_STAKES:
            return self._say_whole(command, cases)
        said, done = self._make_anew(command, cases)
        cases = but(cases, done)
        return said | self._say_whole(command, cases) if cases else said

    def _make_anew(self, command: c.SetTo, cases: Cases) -> tuple[Said, Who]:
        """Set stakes by taking each bet down and making it anew, and tell for whom that served.

        Pairs of an old stake and a new one are too many to go through.
        """
        name, bets, rules = command.bet, self._bets, self._rules
        who = union([who for (amount,), who in cases if amount]) & bets.up[name]
        for other in linked_bets(rules, name) or ():
            who = without(who, bets.up.get(other, 0) if other != name else 0)
        if bets.any_called:
            called = (by for spot, by in bets.spots[name].items() if spot.call is not Call.ON)
            who = without(who, union(called))

        def free(context: Context) -> list[bool]:
            return [True] * resizes_as_new(rules, context.hand, Wager(name, 1))

        who = union([by for _, by in self._hands.by_context(("anew", name), free, who)])
        down = self._outcomes(command, [((0,), who)]) if who else []
        down = [(each, by) for each, by in down if each.gone and not each.calls]
        who = union([by for _, by in down])
        up = self._outcomes(command, only(cases, who), as_if_bare=True) if who else []
        up = [(each, by) for each, by in up if each.put and not each.calls]
        done = union([by for _, by in up])
        return self._all_or_none([but(down, who ^ done), up]), done

    def say(self, command: c.Command, who: Who) -> Said:
        """Say a command, bet by bet where it can be split."""
        if isinstance(command, c.SetTo) or (isinstance(command, c.AddTo) and not command.chips):
            return self.stake(command, [(command.amount, who)])
        if isinstance(command, c.Always):
            return self._change_orders(command, who)
        up, said = self._bets.up, Said()
        winners = self.last.winners(who, still_up=True) if isinstance(command, c.Press) else {}
        key = command, *up, None, *winners
        parts = self._hands.by_context(key, partial(self._parts, command, winners), who)
        way = parts[0][0][0] if parts else None
        if way is Way.PUT_BACK:
            return self._put_back(parts, who)
        holders, each = winners if way is Way.WINNERS_TOGETHER else up, []
        for (_, name, part), among in sorted(parts, key=lambda p: self._rules.order[p[0][1]]):
            may_be_new = way is Way.STAKED_TOGETHER and type(part) is not c.Down
            if found := among if may_be_new else among & up[name] & holders[name]:
                each.append((part, found))
        if each:
            said, done = self._in_turn(each) if way is Way.IN_TURN else self._together(each, way)
            who ^= done
        return said | self._say_whole(command, [((None,), who)]) if who else said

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
    ) -> Iterator[tuple[Way, str, c.Command]]:
        rules, point, odds_off = self._rules, context.hand.point, context.calls.odds_off
        way, parts = parts_of(rules, command, point, self._bets.up, winners, odds_off=odds_off)
        return ((way, name, part) for name, part in parts)

    def _together(self, parts: list[tuple[c.Command, Who]], way: Way | None) -> tuple[Said, Who]:
        """Carry out all of the parts or none. Also tells for whom that came to the whole."""
        asked = [self._outcomes(part, [((None,), who)]) for part, who in parts]
        refused = union([who for outcomes in asked for each, who in outcomes if each.refusal])
        said = self._all_or_none([but(outcomes, refused) for outcomes in asked])
        everyone = union([who for _, who in parts])
        if way is Way.ODDS_TOGETHER:
            return said, without(everyone, refused)
        return said | Said(refused=refused), everyone

    def _all_or_none(self, asked: list[Outcomes]) -> Said:
        """Carry out all the outcomes where the rack covers them together."""
        if not (everything := [each for outcomes in asked for each in outcomes]):
            return Said()
        short = self._bets.pay([[(each.spent, who) for each, who in by] for by in asked if by])
        self._bets.carry_out(everything := but(everything, short))
        return Said(union([who for _, who in everything]), short, short)

    def _in_turn(self, parts: list[tuple[c.Command, Who]]) -> tuple[Said, Who]:
        """Carry out the parts that are not refused. Also tells for whom that came to the whole."""
        said = Said()
        for part, who in parts:
            said |= self._say_whole(part, [((None,), who)])
        return Said(said.heeded), said.heeded | without(union([w for _, w in parts]), said.refused)

    def _put_back(self, parts: list[tuple[tuple[Way, str, c.Command], Who]], who: Who) -> Said:
        said, order = Said(), self._rules.order
        for (_, name, part), among in sorted(parts, key=lambda each: order[each[0][1]]):
            if gone := without(among & self.last.were_up.get(name, 0), self._bets.up[name]):
                said |= self._say_whole(part, [((None,), gone)], all_or_nothing=True)
        return said._replace(refused=who ^ said.heeded)

    def _say_whole(self, command: c.Command, cases: Cases, all_or_nothing: bool = False) -> Said:
        """Say a command in one piece. Each case has the amount to put in it, or None."""
        bets, outcomes = self._bets, self._outcomes(command, cases)
        refused = union([who for outcome, who in outcomes if outcome.refusal])
        if refused:
            outcomes = [each for each in outcomes if not each[0].refusal]
        if not outcomes:
            return Said(refused=refused)
        all_or_nothing = all_or_nothing or is_all_or_nothing(command)
        if all_or_nothing and all(each.need == each.spent for each, _ in outcomes):
            heeded, _, short = self._all_or_none([outcomes])
            return Said(heeded, refused | short if refused else short, short)
        left = self._rack_after(outcomes, "need")
        if short := left.negative & bets.limited:
            outcomes = but(outcomes, short)
            if all_or_nothing:
                refused |= short
            else:
                for rack, who in bets.rack.by_value(short):
                    outcomes += self._outcomes(command, [((None,), who)], rack)
                refused |= union([who for outcome, who in outcomes if outcome.refusal])
                outcomes = [each for each in outcomes if not each[0].refusal]
            left = self._rack_after(outcomes, "need")
        if any_back := any(outcome.need != outcome.spent for outcome, _ in outcomes):
            if left is not bets.rack:
                bets.note_rack(left)
            left = self._rack_after(outcomes, "spent")
        if left is not bets.rack:
            bets.spend(left, any_back)
        bets.carry_out(outcomes)
        return Said(union([who for _, who in outcomes]), refused, short)

    def _rack_after(self, outcomes: Outcomes, cost: str) -> Amounts:
        taken = amounts([(getattr(outcome, cost), who) for outcome, who in outcomes])
        return self._bets.rack - taken if taken else self._bets.rack

    def _outcomes(
        self, command: c.Command, cases: Cases, rack: int | None = None, as_if_bare: bool = False
    ) -> Outcomes:
        """What a command would do, with this rack or else one that cannot run short.

        Sessions in which it would do nothing are left out.
        """
        outcomes, everyone = [], union([who for _, who in cases])
        up, last = self._bets.up, self.last
        for (scope, context), among in self._scopes(command, everyone):
            names = scope.bets
            names = tuple(up if names is None else [name for name in names if name in up])
            names = () if as_if_bare else names
            found = cases if among is everyone else only(cases, among)
            for name in names:
                sized = scope.sizes is None or name in scope.sizes
                holders = self._bets.spots[name] if sized else self._bets.by_call(name)
                found = split(found, holders, up[name])
            for name in (
                sorted(names, key=self._rules.order.__getitem__) if scope.looks_back else ()
            ):
                decided = last.decided.get(name, NOBODY)
                found = split(found, last.stood.get(name, NOBODY), last.were_up.get(name, 0))
                found = split(found, decided, union(decided.values()))
            key = command, context.seen_as[scope.sees], rack, names
            answers = self._engine.calls(key, command, context, rack, len(names))
            outcomes += [(got, who) for case, who in found if (got := answers[case]) is not NOTHING]
        return outcomes

    def _scopes(self, command: c.Command, who: Who) -> list[tuple[tuple[Scope, Context], Who]]:
        """These sessions by what the command depends on, each with a context to ask it in."""
        if type(command) in _STAKING or not self._is_for_winners(command):
            return self._hands.by_context(
                (command, ()), partial(self._scope_in, command, (), {}), who
            )
        cases: Cases = [((), who)]
        for name, won in self.last.winners(who, still_up=False).items():
            cases = split(cases, {name: won}, won)
        scopes = []
        for winners, among in cases:
            key = command, tuple(filter(None, winners))
            scopes += self._hands.by_context(key, partial(self._scope_in, *key, {}), among)
        return scopes

    def _scope_in(
        self,
        command: c.Command,
        won: tuple[str, ...],
        examples: dict[Hashable, Context],
        context: Context,
    ) -> list[tuple[Scope, Context]]:
        """A command's scope, with the first context met that looks the same to it."""
        scope = scope_of(self._rules, command, context.hand.point)
        if self._is_for_winners(command):
            scope = scope_after_roll(self._rules, command, won, ())
        return [(scope, examples.setdefault((scope, context.seen_as[scope.sees]), context))]
