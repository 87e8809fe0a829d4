"""Finds the throws on which a side bet's tracker matters, so that positions need not hold it.

Trackers depend on the dice alone, and nearly every throw does to a side bet what it would do with
an empty tracker. The few others are looked for before a session is played.
"""

from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from itertools import repeat
from operator import call, length_hint
from typing import Any, NamedTuple, cast

from game.engine.dependence import hand_for, outline, stays_down_after_winning
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.shapes import Shape, Stands, Step

_Endings = tuple[tuple[str, str], ...]  # Bets, each with the ratio at which it settles.


class NewSideBet(Exception):
    """A tracker must be followed that was not, so the sessions in hand must be played again."""


class Exceptional(NamedTuple):
    """A throw that settles some side bets otherwise than it would with empty trackers."""

    kind: int
    hands: dict[str, Hand]  # For each such bet, a hand in which the throw does that.
    endings: _Endings  # Throws of one kind with the same ending do the same to that bet.


def _ending(step: Step) -> Fraction | None:
    return None if isinstance(step, Stands) else step


# A state has the next state for each kind of throw, or else an `_Unknown`, and then its
# `_Progress`. It is a plain list, and the loop tests nothing, for speed.
_State = list[Any]


class _Unknown:
    """Stands for the state after a throw that is exceptional or new, until the next is read."""

    __slots__ = ("_watcher", "state")

    def __init__(self, watcher: "_Watcher", state: _State) -> None:
        self._watcher, self.state = watcher, state

    def __getitem__(self, kind: int) -> Any:
        return self._watcher.follow(self.state, ahead=1)[kind]


class _Progress(NamedTuple):
    hand: Hand
    paid: frozenset[str]  # The bets that have won, and cannot be up.
    own: tuple[Any, ...]  # Each bet's progress.
    usual: list[list[Fraction | None]]  # For each kind of throw, how each ends with no tracker.
    # By kind of throw: the next state, and how each that is exceptional ends.
    moves: dict[int, tuple[_State, _Endings]]


class _Watcher:
    """Follows the side bets that share a tracker through a session, whether or not they are up."""

    def __init__(self, rules: Rules, names: list[str], kinds: tuple[Throw, ...]) -> None:
        self._rules, self._kinds = rules, kinds
        self._shapes: dict[str, Shape[Any]] = {name: rules.bets[name].shape for name in names}
        reads = [tuple(s.reads(throw) for s in self._shapes.values()) for throw in kinds]
        self._reads = list(map(reads.index, reads))  # The first kind that looks the same to them.
        self._alike = {
            r: [k for k, each in enumerate(self._reads) if each == r] for r in self._reads
        }
        self._step_of_each = [cache(shape.step) for shape in self._shapes.values()]
        self._all_stand: list[Fraction | None] = [None] * len(names)
        self._once = {name for name in names if stays_down_after_winning(rules, name)}
        self._until_seven = all(shape.until_seven for shape in self._shapes.values())
        self._states: dict[Hashable, _State] = {}
        self._usual: dict[Hand, list[list[Fraction | None]]] = {}
        self._start = self._state(Hand(), frozenset())

    def note_exceptions(self, throws: bytes, found: dict[int, Exceptional]) -> None:
        """Add each exceptional throw to `found`, by its place."""
        self._found, self._throws, self._left = found, throws, iter(throws)
        state: Any = self._start
        for kind in self._left:
            state = state[kind]
        if type(state) is _Unknown:
            self.follow(state.state, ahead=0)

    def follow(self, state: _State, ahead: int) -> _State:
        """The state after the throw that was so many before the one last read."""
        place = len(self._throws) - length_hint(self._left) - 1 - ahead
        before, kind = state[-1], self._throws[place]
        read = self._reads[kind]
        if (move := before.moves.get(read)) is None:
            move = before.moves[read] = self._learn(before, kind)
        after: _State = move[0]
        if unusual := move[1]:
            _, hands, endings = self._found.get(place) or (kind, {}, ())
            for name, _ in unusual:
                hands[name] = before.hand
            self._found[place] = Exceptional(kind, hands, endings + unusual)
        else:
            for each in self._alike[read]:
                state[each] = after
        return after

    def _state(self, hand: Hand, paid: frozenset[str]) -> _State:
        own = self._progress(hand)
        if (state := self._states.get((paid, own))) is None:
            hand = hand_for(self._rules, hand, next(iter(self._shapes)))
            progress = _Progress(hand, paid, own, self._usual_endings(outline(hand)), {})
            state = self._states[paid, own] = []
            state += [*[_Unknown(self, state)] * len(self._kinds), progress]
        return state

    def _progress(self, hand: Hand) -> tuple[Any, ...]:
        return tuple([shape.progress(hand) for shape in self._shapes.values()])

    def _steps(self, own: tuple[Any, ...], throw: Throw) -> list[Step]:
        return list(map(call, self._step_of_each, own, repeat(throw)))

    def _usual_endings(self, empty: Hand) -> list[list[Fraction | None]]:
        if empty not in self._usual:
            steps = (self._steps(self._progress(empty), throw) for throw in self._kinds)
            self._usual[empty] = [list(map(_ending, each)) for each in steps]
        return self._usual[empty]

    def _learn(self, before: _Progress, kind: int) -> tuple[_State, _Endings]:
        """The state after a throw, and the bets for which it is exceptional."""
        throw, paid, unusual = self._kinds[kind], before.paid, cast(_Endings, ())
        steps = self._steps(before.own, throw)
        # If every bet stands, their steps name the next state, which is quicker than a whole hand.
        own = tuple([step.progress for step in steps if type(step) is Stands])
        known = self._states.get((paid, own))
        if known and not paid and before.usual[kind] == self._all_stand:
            return known, ()
        for name, step, other in zip(self._shapes, steps, before.usual[kind], strict=True):
            if (ending := _ending(step)) is not other and ending != other and name not in paid:
                unusual += ((name, str(ending)),)
                paid |= {name} & self._once if ending and ending > 0 else set()
        hand = self._rules.advance(before.hand, throw)
        emptied = not hand.rolls or (self._until_seven and sum(throw) == 7)
        return self._state(hand, frozenset() if emptied else paid), unusual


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

    def exceptions(self, throws: bytes) -> dict[int, Exceptional]:
        """The exceptional throws among a session's, by their places."""
        found: dict[int, Exceptional] = {}
        for watcher in self._watchers.values():
            watcher.note_exceptions(throws, found)
        return found

    def marked(self, throws: bytes, mark: int) -> tuple[bytes, list[Exceptional]]:
        """The throws with `mark` in place of each exceptional one, and those in order."""
        found = self.exceptions(throws)
        if not found:
            return throws, []
        marked = bytearray(throws)
        for place in found:
            marked[place] = mark
        return bytes(marked), [found[place] for place in sorted(found)]
