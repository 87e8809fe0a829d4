"""Finds the throws on which a side bet's tracker matters, so that positions need not hold it.

Trackers depend on the dice alone, and nearly every throw does to a side bet what it would do with
an empty tracker. The few others are looked for before a session is played.
"""

from collections.abc import Hashable
from fractions import Fraction
from operator import length_hint
from typing import Any, NamedTuple, cast

from game.engine.dependence import hand_for, outline, stays_down_after_winning
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.shapes import Shape, Stands, Step


class Exceptional(NamedTuple):
    """A throw that settles some side bets otherwise than it would with empty trackers."""

    kind: int
    hands: dict[str, Hand]  # For each such bet, a hand in which the throw does that.
    key: tuple[Hashable, ...]  # Equal for those that do the same.


def _ending(step: Step) -> Fraction | None:
    return None if isinstance(step, Stands) else step


# A state has the next state for each kind of throw, or None if that is exceptional or not yet
# known, and then its `_Progress`. It is a plain list, because the loop is faster for it.
_State = list[Any]
_Endings = tuple[tuple[str, str], ...]  # Bets, each with the ratio at which it settles.


class _Progress(NamedTuple):
    hand: Hand
    paid: frozenset[str]  # The bets that have won, and cannot be up.
    # By what the bets read of a throw: the next state, and how each that is exceptional ends.
    moves: dict[Hashable, tuple[_State, _Endings]]


class _Watcher:
    """Follows the side bets that share a tracker through a session, whether or not they are up."""

    def __init__(self, rules: Rules, names: list[str], kinds: tuple[Throw, ...]) -> None:
        self._rules, self._kinds = rules, kinds
        self._shapes: dict[str, Shape[Any]] = {name: rules.bets[name].shape for name in names}
        self._reads = [tuple(s.reads(throw) for s in self._shapes.values()) for throw in kinds]
        self._once = {name for name in names if stays_down_after_winning(rules, name)}
        self._until_seven = all(shape.until_seven for shape in self._shapes.values())
        self._states: dict[Hashable, _State] = {}
        self._usual: dict[tuple[Hand, int], list[Fraction | None]] = {}
        self._start = self._state(Hand(), frozenset())

    def note_exceptions(self, throws: bytes, found: dict[int, Exceptional]) -> None:
        """Add each exceptional throw to `found`, by its place."""
        state, left = self._start, iter(throws)
        for kind in left:
            if after := state[kind]:
                state = after
                continue
            hand, _, moves = state[-1]
            after, unusual = moves.get(self._reads[kind]) or self._learn(state[-1], kind)
            if unusual:
                place = len(throws) - length_hint(left) - 1
                _, hands, key = found.get(place) or (kind, {}, (kind,))
                hands = hands | {name: hand for name, _ in unusual}
                found[place] = Exceptional(kind, hands, key + unusual)
            else:
                state[kind] = after
            state = after

    def _state(self, hand: Hand, paid: frozenset[str]) -> _State:
        key = paid, *[shape.progress(hand) for shape in self._shapes.values()]
        if (state := self._states.get(key)) is None:
            hand = hand_for(self._rules, hand, next(iter(self._shapes)))
            state = self._states[key] = [*[None] * len(self._kinds), _Progress(hand, paid, {})]
        return state

    def _endings(self, hand: Hand, kind: int) -> list[Fraction | None]:
        throw = self._kinds[kind]
        return [_ending(each.step(each.progress(hand), throw)) for each in self._shapes.values()]

    def _learn(self, before: _Progress, kind: int) -> tuple[_State, _Endings]:
        hand, empty = before.hand, outline(before.hand)
        if (usual := self._usual.get((empty, kind))) is None:
            usual = self._usual[empty, kind] = self._endings(empty, kind)
        throw, paid, unusual = self._kinds[kind], before.paid, cast(_Endings, ())
        for name, ending, other in zip(self._shapes, self._endings(hand, kind), usual, strict=True):
            if ending != other and name not in paid:
                unusual += ((name, str(ending)),)
                paid |= {name} & self._once if ending and ending > 0 else set()
        hand = self._rules.advance(hand, throw)
        emptied = not hand.rolls or (self._until_seven and sum(throw) == 7)
        after = self._state(hand, frozenset() if emptied else paid)
        before.moves[self._reads[kind]] = after, unusual
        return after, unusual


class SideBets:
    """The side bets that a strategy has been seen to make."""

    def __init__(self, rules: Rules, kinds: tuple[Throw, ...]) -> None:
        self._rules, self._kinds = rules, kinds
        self.watched: list[str] = []
        self._watchers: dict[frozenset[str], _Watcher] = {}  # By what their bets follow.

    def watch(self, name: str) -> None:
        """Look for this bet's exceptional throws from now on."""
        self.watched.append(name)
        bets = self._rules.bets
        follows = bets[name].shape.follows
        alike = [each for each in self.watched if bets[each].shape.follows == follows]
        self._watchers[follows] = _Watcher(self._rules, alike, self._kinds)

    def marked(self, throws: bytes, mark: int) -> tuple[bytes, list[Exceptional]]:
        """The throws with `mark` in place of each exceptional one, and those in order."""
        found: dict[int, Exceptional] = {}
        for watcher in self._watchers.values():
            watcher.note_exceptions(throws, found)
        if not found:
            return throws, []
        marked = bytearray(throws)
        for place in found:
            marked[place] = mark
        return bytes(marked), [found[place] for place in sorted(found)]
