"""Finds the sessions in which a side bet's tracker changes what a throw does.

Nearly every throw does to a side bet what it would do with an empty tracker. Where the engine can
say how full a tracker must be for that to fail, its members are followed here as sets of sessions.
The other trackers are followed session by session.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Any

from game.analysis.lab.engine_cache import Context
from game.analysis.lab.lockstep.amounts import (
    Who,
    places,
    set_of,
    union,
)
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.settling import Keyed, Settler
from game.analysis.lab.lockstep.throws import Throws
from game.analysis.lab.side_bets import NewSideBet, SideBets
from game.engine.dependence import tracked_bets
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.shapes import Shape, Stands, Threshold

# The sessions in which a throw settles a bet as it would in this hand, whatever their own puck.
_Found = list[tuple[Hand, Throw, Who]]
_OLD = 0  # Stands for whatever members a tracker had before a throw: no throw totals 0.


@lru_cache(maxsize=256)
def _with_members(hand: Hand, field: str, bits: int) -> Hand:
    """The hand with a member in this field for each of these bits."""
    members: Any = frozenset(places(bits))
    return hand._replace(**{field: members})


@lru_cache(maxsize=1024)
def _throws_ending(shape: Shape[Any], progress: Any, kinds: tuple[Throw, ...]) -> list[Throw]:
    examples = {shape.reads(throw): throw for throw in kinds}
    steps = {read: shape.step(progress, throw) for read, throw in examples.items()}
    return [throw for throw in kinds if not isinstance(steps[shape.reads(throw)], Stands)]


def _by_members(members: dict[int, Who], who: Who, spare: int) -> list[tuple[int, Who]]:
    """Those of these sessions that lack `spare` members at most, by a bit for each they have."""
    if spare < 0:
        return []
    # For each place, the bits from there on and who has them all.
    rests = [(0, who)]
    for member, having in reversed(members.items()):
        rests.append((rests[-1][0] | 1 << member, rests[-1][1] & having))
    complete, groups = [rests.pop()], [(0, who, spare)] if spare else []
    for member, having in members.items():
        (later_bits, has_later), longer = rests.pop(), []
        for bits, among, may_lack in groups:
            if has := among & having:
                longer.append((bits | 1 << member, has, may_lack))
            if lacks := among ^ has:
                complete.append((bits | later_bits, lacks & has_later))
                longer += [(bits, lacks, may_lack - 1)] * (may_lack > 1)
        groups = longer
    return [each for each in complete if each[1]]


class Trackers:
    """Follows the trackers of the side bets that a strategy has been seen to make."""

    def __init__(
        self, rules: Rules, hands: Hands, settler: Settler, kinds: tuple[Throw, ...]
    ) -> None:
        self._rules, self._hands, self._key, self._kinds = rules, hands, settler.key, kinds
        self._unwatched, self._others = set(tracked_bets(rules)), SideBets(rules, kinds)
        self._thresholds: dict[str, Threshold] = {}
        self._members: dict[str, dict[int, Who]] = {}  # By the field of `Hand`.
        self._found: dict[int, dict[str, _Found]] = {}  # For the others, by roll.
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

    def unusual(self, throws: Throws, roll: int, up: dict[str, Who]) -> dict[str, Keyed]:
        """By bet, the exceptions to the throw that the hands have just had. It is then counted."""
        if self._others.watched and self._rows is not throws.rows:
            self._look_through(throws.rows)
        found = {
            name: [
                (self._key(name, context, hand, throw), who)
                for hand, throw, by in cases
                for context, who in self._hands.before(throws.with_twins(by))
            ]
            for name, cases in self._found.pop(roll, {}).items()
        }
        for name, threshold in self._thresholds.items():
            if up.get(name) and (keyed := self._past(name, threshold, up[name])):
                found[name] = keyed
        for field, members in self._members.items():
            self._count(field, members)
        return found

    def _look_through(self, rows: list[bytes]) -> None:
        alike = defaultdict[tuple[int, str, int, str], list[int]](list)
        hands: dict[tuple[int, str, int, str], Hand] = {}
        for place, row in enumerate(rows):
            for roll, (kind, in_hands, endings) in self._others.exceptions(row).items():
                for name, ending in endings:
                    alike[key := (roll, name, kind, ending)].append(place)
                    hands[key] = in_hands[name]
        self._rows, self._found = rows, {}
        for key, sessions in alike.items():
            roll, name, kind, _ = key
            case = hands[key], self._kinds[kind], set_of(sessions)
            self._found.setdefault(roll, {}).setdefault(name, []).append(case)

    def _past(self, name: str, threshold: Threshold, up: Who) -> Keyed:
        """The exceptions among those whose tracker is full enough for there to be any."""
        field, wanted, least = threshold
        members = {n: who for n, who in self._members[field].items() if not wanted or n in wanted}
        found: dict[int, Who] = {}
        for bits, who in _by_members(members, up, len(members) - least):
            exceptions = partial(self._exceptions, name, field, bits)
            for key, by in self._hands.by_throws((name, bits), exceptions):
                if by := by & who:
                    found[key] = found[key] | by if key in found else by
        return list(found.items())

    def _exceptions(
        self, name: str, field: str, bits: int, context: Context
    ) -> Iterator[tuple[Throw, int]]:
        """The throws that have unusual settlement keys with these members in the tracker."""
        hand, shape = _with_members(context.hand, field, bits), self._rules.bets[name].shape
        for throw in _throws_ending(shape, shape.progress(hand), self._kinds):
            key = self._key(name, context, hand, throw)
            if key != self._key(name, context, context.hand, throw):
                yield throw, key

    def _count(self, field: str, members: dict[int, Who]) -> None:
        def after(context: Context, throw: Throw) -> frozenset[int]:
            hand = _with_members(context.hand, field, 1 << _OLD)
            return frozenset(getattr(self._rules.advance(hand, throw), field))

        moves = self._hands.by_throw(("members", field), after)
        kept = union([who for now, who in moves if _OLD in now])
        for member in members:
            members[member] &= kept
        for now, who in moves:
            for member in now - {_OLD}:
                members[member] = members.get(member, 0) | who
