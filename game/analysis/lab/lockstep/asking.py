"""What a command would do in each of many sessions, from the engine's cached answers."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from game.analysis.lab.engine_cache import NOTHING, Context, EngineCache
from game.analysis.lab.lockstep.amounts import Who, union
from game.analysis.lab.lockstep.bets import Bets, Outcomes
from game.analysis.lab.lockstep.cases import NOBODY, Cases, only, split
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.settling import Settled
from game.analysis.strategy.turns import puts_up_bets
from game.engine import commands as c
from game.engine.dependence import Scope, is_all_or_nothing, scope_after_roll, scope_of
from game.engine.rules import Rules

Staking = type[c.AddTo] | type[c.SetTo]


class Question:
    """A command to ask about. Equal commands share one, since they are slow to hash."""

    __slots__ = ("all_or_nothing", "command", "is_for_winners", "puts_up_bets")

    def __init__(self, rules: Rules, command: c.Command) -> None:
        self.command, self.puts_up_bets = command, puts_up_bets(command)
        self.all_or_nothing = is_all_or_nothing(command)
        self.is_for_winners = scope_of(rules, command, None) == Scope(looks_back=True)


class Asked(NamedTuple):
    """The outcomes that change something, all of their sessions, and those that are refused."""

    outcomes: Outcomes
    changed: Who
    refused: Who = 0

    def but(self, who: Who) -> "Asked":
        """The same, with no change for these sessions."""
        if not (dropped := self.changed & who):
            return self
        left = self.changed ^ dropped
        return Asked(only(self.outcomes, left), left, self.refused)

    def having(self, wanted: str) -> "Asked":
        """Only the outcomes with any wagers `gone`, or any `put`, that leave the calls alone."""
        return self.but(union([by for o, by in self.outcomes if o.calls or not getattr(o, wanted)]))


class Questions:
    def __init__(self, engine: EngineCache, hands: Hands) -> None:
        self.engine, self.hands, self._rules = engine, hands, engine.rules
        self._known: dict[c.Command | tuple[Staking, str], Question] = {}

    def of(self, command: c.Command) -> Question:
        if (question := self._known.get(command)) is None:
            question = self._known[command] = Question(self._rules, command)
        return question

    def staking(self, kind: Staking, name: str) -> Question:
        """The question for any amount on a bet."""
        if (question := self._known.get((kind, name))) is None:
            question = self._known[kind, name] = self.of(kind(name, 1))
        return question

    def forget(self) -> None:
        """Drop all that has been asked and worked out."""
        self._known.clear()
        self.engine.forget_answers()
        self.hands.forget()


class Asker:
    """Asks about the sessions that hold `bets`. `last` is their last roll."""

    def __init__(self, questions: Questions, bets: Bets, last: Settled) -> None:
        self._engine, self._hands, self._bets = questions.engine, questions.hands, bets
        self._rules, self.last = questions.engine.rules, last

    def ask(
        self, question: Question, cases: Cases, rack: int | None = None, as_if_bare: bool = False
    ) -> Asked:
        """What a command would do, with this rack or else one that cannot run short.

        Each case has the amount to put in the command, or None.
        """
        everyone = cases[0][1] if len(cases) == 1 else union([who for _, who in cases])
        bets, up = self._bets, self._bets.up
        outcomes, unchanged, refused = [], [], []
        for (scope, context), among in self._scopes(question, everyone):
            names = tuple(up if scope.bets is None else filter(up.__contains__, scope.bets))
            names = () if as_if_bare else names
            found = cases
            if among != everyone:
                found = [(cases[0][0], among)] if len(cases) == 1 else only(cases, among)
            for name in names:
                sized = scope.sizes is None or name in scope.sizes
                found = split(found, bets.spots[name] if sized else bets.by_call(name), up[name])
            if scope.looks_back:
                found = self._by_last_roll(found, names)
            key = question, context.seen_as[scope.sees], rack, names
            answers = self._engine.calls(key, question.command, context, rack, len(names))
            for case, who in found:
                if (outcome := answers[case]) is NOTHING:
                    unchanged.append(who)
                elif outcome.refusal:
                    refused.append(who)
                else:
                    outcomes.append((outcome, who))
        if not (unchanged or refused):
            return Asked(outcomes, everyone)
        turned_down = union(refused)
        changed = everyone ^ union([turned_down, *unchanged]) if outcomes else 0
        return Asked(outcomes, changed, turned_down)

    def _by_last_roll(self, cases: Cases, names: tuple[str, ...]) -> Cases:
        """Lengthen each case by the wagers on these bets for the last roll, and their outcomes."""
        last = self.last
        for name in sorted(names, key=self._rules.order.__getitem__):
            stood, were_up = last.stood.get(name, NOBODY), last.were_up.get(name, 0)
            decided, before = last.decided(name), []
            for case, who in cases:
                now = case[1 + names.index(name)]  # It is most often the one that stood.
                unchanged = who & stood.get(now, 0)
                if unchanged:
                    before.append(((*case, now), unchanged))
                if unchanged != who:
                    before += split([(case, who ^ unchanged)], stood, were_up)
            cases = []
            for case, who in before:
                outcomes = decided.get(case[-1].stake, NOBODY) if case[-1] else NOBODY
                cases += split([(case, who)], outcomes, union(outcomes.values()))
        return cases

    def _scopes(self, question: Question, who: Who) -> list[tuple[tuple[Scope, Context], Who]]:
        """These sessions by what the command depends on, each with a context to ask it in."""
        if not question.is_for_winners:
            return self._hands.by_context(question, partial(self._scope_in, question, (), {}), who)
        cases: Cases = [((), who)]
        for name, won in self.last.winners(who, still_up=False).items():
            cases = split(cases, {name: won}, won)
        scopes = []
        for winners, among in cases:
            key = question, tuple(filter(None, winners))
            scopes += self._hands.by_context(key, partial(self._scope_in, *key, {}), among)
        return scopes

    def _scope_in(
        self,
        question: Question,
        won: tuple[str, ...],
        examples: dict[Hashable, Context],
        context: Context,
    ) -> list[tuple[Scope, Context]]:
        """A command's scope, with the first context met that looks the same to it."""
        if question.is_for_winners:
            scope = scope_after_roll(self._rules, question.command, won, ())
        else:
            scope = scope_of(self._rules, question.command, context.hand.point)
        return [(scope, examples.setdefault((scope, context.seen_as[scope.sees]), context))]
