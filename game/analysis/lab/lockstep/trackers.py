"""Finds the sessions in which a side bet's tracker changes what a throw does.

Nearly every throw does to a side bet what it would do with an empty tracker. Where the engine can
say how full a tracker must be for that to fail, its members are followed here as sets of sessions.
The other trackers are followed session by session.
"""

from collections import defaultdict
from functools import partial
from typing import Any

from game.analysis.lab.engine_cache import Context
from game.analysis.lab.lockstep.amounts import Total, Who, same, set_of, union, without
from game.analysis.lab.lockstep.bets import Cases, split
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.throws import Throws
from game.analysis.lab.side_bets import NewSideBet, SideBets
from game.engine.dependence import tracked_bets
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.shapes import Shape, Stands, Threshold

# The sessions in which a throw settles a bet as it would in this hand, whatever their own puck.
Unusual = list[tuple[Hand, Throw, Who]]
_OLD = 0  # Stands for whatever members a tracker had before a throw: no throw totals 0.


def _with(hand: Hand, field: str, members: Any) -> Hand:
    return hand._replace(**{field: members})


class Trackers:
    """Follows the trackers of the side bets that a strategy has been seen to make."""

    def __init__(self, rules: Rules, hands: Hands, kinds: tuple[Throw, ...]) -> None:
        self._rules, self._hands, self._kinds = rules, hands, kinds
        self._unwatched, self._others = set(tracked_bets(rules)), SideBets(rules, kinds)
        self._thresholds: dict[str, Threshold] = {}
        self._members: dict[str, dict[int, Who]] = {}  # By the field of `Hand`.
        self._found: dict[int, dict[str, Unusual]] = {}  # For the others, by roll.
        self._rows: list[bytes] = []  # The throws in which those were looked for.

    def watch(self, names: dict[str, Who], roll: int) -> None:
        """Follow any side bets among these that are new. Raises `NewSideBet` if it is too late."""
        if new := sorted(self._unwatched.intersection(names)):
            self._unwatched.difference_update(new)
            for name in new:
                if threshold := self._rules.bets[name].shape.threshold:
                    self._thresholds[name] = threshold
                else:
                    self._others.watch(name)
            self._rows = []
            if roll:
                raise NewSideBet
        if not roll:
            self._members = {each.field: {} for each in self._thresholds.values()}

    def unusual(self, throws: Throws, roll: int, up: dict[str, Who]) -> dict[str, Unusual]:
        """By bet, the exceptions to the throw that the hands have just had. It is then counted."""
        if self._others.watched and self._rows is not throws.rows:
            self._look_through(throws.rows)
        found = self._found.pop(roll, {})
        for name, threshold in self._thresholds.items():
            if up.get(name) and (cases := self._past(name, threshold, up[name])):
                found[name] = cases
        for field, members in self._members.items():
            self._count(field, members)
        return found

    def _look_through(self, rows: list[bytes]) -> None:
        alike = defaultdict[tuple[int, str, int, str], list[int]](list)
        hands: dict[tuple[int, str, int, str], Hand] = {}
        for place, row in enumerate(rows):
            for roll, (kind, in_hands, (_, *endings)) in self._others.exceptions(row).items():
                for name, ending in endings:
                    alike[key := (roll, name, kind, ending)].append(place)
                    hands[key] = in_hands[name]
        self._rows, self._found = rows, {}
        for key, sessions in alike.items():
            roll, name, kind, _ = key
            case = hands[key], self._kinds[kind], set_of(sessions)
            self._found.setdefault(roll, {}).setdefault(name, []).append(case)

    def _past(self, name: str, threshold: Threshold, up: Who) -> Unusual:
        """The exceptions among those whose tracker is full enough for there to be any."""
        field, wanted, least = threshold
        members = [each for each in self._members[field].items() if not wanted or each[0] in wanted]
        count = Total()
        for _, who in members:
            count.add([(1, who)])
        if not (near := without(up, count.sum().below(same(least, up)))):
            return []
        cases: Cases = [((), near)]
        for member, who in members:
            cases = split(cases, {member: who}, who)
        found = []
        for held, who in cases:
            key = name, field, frozenset(filter(None, held))
            for (hand, throw), by in self._hands.by_throw(key, partial(self._exception, *key, {})):
                if by := by & who:
                    found.append((hand, throw, by))
        return found

    def _exception(
        self,
        name: str,
        field: str,
        members: frozenset[int],
        examples: dict[object, tuple[Hand, Throw] | None],
        context: Context,
        throw: Throw,
    ) -> tuple[Hand, Throw] | None:
        """A hand with these members, and a throw like this one, unless they make no difference."""
        shape: Shape[Any] = self._rules.bets[name].shape
        hand = _with(context.hand, field, members)
        if (case := (shape.progress(hand), shape.reads(throw))) not in examples:
            step, usual = (
                shape.step(case[0], throw),
                shape.step(shape.progress(context.hand), throw),
            )
            examples[case] = None if isinstance(step, Stands) or step == usual else (hand, throw)
        return examples[case]

    def _count(self, field: str, members: dict[int, Who]) -> None:
        def after(context: Context, throw: Throw) -> frozenset[int]:
            hand = _with(context.hand, field, frozenset({_OLD}))
            return frozenset(getattr(self._rules.advance(hand, throw), field))

        moves = self._hands.by_throw(("members", field), after)
        kept = union([who for now, who in moves if _OLD in now])
        for member in members:
            members[member] &= kept
        for now, who in moves:
            for member in now - {_OLD}:
                members[member] = members.get(member, 0) | who
