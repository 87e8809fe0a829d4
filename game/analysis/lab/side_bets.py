"""Finds the throws on which a side bet's tracker matters, so that positions need not hold it.

Trackers depend on the dice alone, and nearly every throw does to a side bet what it would do with
an empty tracker. The few others are looked for before a session is played.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import reduce
from operator import getitem, length_hint
from typing import Any, NamedTuple

from game.engine.dependence import hand_for, outline
from game.engine.hand import Hand, Throw
from game.engine.rules import Rules
from game.engine.shapes import Shape, Stands, Step


class Exceptional(NamedTuple):
    """A throw that settles some side bets otherwise than it would with empty trackers."""

    kind: int
    hands: dict[str, Hand]  # For each such bet, a hand in which the throw does that.
    key: tuple[Hashable, ...]  # Equal for those that do the same.


class _Progress(dict[int, "_Progress"]):
    """A side bet's progress, with the next for each kind of throw that is not exceptional."""

    __slots__ = ("hand", "learn", "moves")

    def __init__(self, hand: Hand, learn: Callable[["_Progress", int], "_Progress"]) -> None:
        self.hand, self.learn = hand, learn
        self.moves: dict[Hashable, tuple[_Progress, str | None]] = {}

    def __missing__(self, kind: int) -> "_Progress":
        return self.learn(self, kind)


def _ending(step: Step) -> str:
    return "stands" if isinstance(step, Stands) else str(step)


class _Watcher:
    """Follows one side bet through the throws of a session, whether or not it is up."""

    def __init__(self, rules: Rules, name: str, kinds: tuple[Throw, ...]) -> None:
        self._rules, self._name, self._kinds = rules, name, kinds
        self._shape: Shape[Any] = rules.bets[name].shape
        self._reads = [self._shape.reads(throw) for throw in kinds]
        self._known: dict[Hashable, _Progress] = {}
        self._start = self._progress(Hand())
        self._left: Iterator[int] = iter(b"")
        self._found: list[tuple[int, str, Hand]] = []

    def exceptions(self, throws: bytes) -> list[tuple[int, str, Hand]]:
        """For each exceptional throw: how many follow it, what it does and the hand before it."""
        self._left, self._found = iter(throws), []
        reduce(getitem, self._left, self._start)
        return self._found

    def _progress(self, hand: Hand) -> _Progress:
        key = self._shape.progress(hand)
        if (known := self._known.get(key)) is None:
            hand = hand_for(self._rules, hand, self._name)
            known = self._known[key] = _Progress(hand, self._learn)
        return known

    def _learn(self, before: _Progress, kind: int) -> _Progress:
        if (move := before.moves.get(self._reads[kind])) is None:
            bet, hand, throw = self._rules.bets[self._name], before.hand, self._kinds[kind]
            ending, usual = (_ending(bet.step(each, throw)) for each in (hand, outline(hand)))
            after = self._progress(self._rules.advance(hand, throw))
            move = before.moves[self._reads[kind]] = after, None if ending == usual else ending
        after, unusual = move
        if unusual:
            self._found.append((length_hint(self._left), unusual, before.hand))
        else:
            before[kind] = after
        return after


class SideBets:
    """The side bets that a strategy has been seen to make."""

    def __init__(self, rules: Rules, kinds: tuple[Throw, ...]) -> None:
        self._rules, self._kinds = rules, kinds
        self.watched: dict[str, _Watcher] = {}

    def watch(self, name: str) -> None:
        self.watched[name] = _Watcher(self._rules, name, self._kinds)

    def marked(self, throws: bytes, mark: int) -> tuple[bytes, list[Exceptional]]:
        """The throws with `mark` in place of each exceptional one, and those in order."""
        found: dict[int, Exceptional] = {}
        for name, watcher in self.watched.items():
            for left, ending, hand in watcher.exceptions(throws):
                place = len(throws) - left - 1
                kind, hands, key = found.get(place) or (throws[place], {}, (throws[place],))
                found[place] = Exceptional(kind, {**hands, name: hand}, (*key, name, ending))
        if not found:
            return throws, []
        marked = bytearray(throws)
        for place in found:
            marked[place] = mark
        return bytes(marked), [found[place] for place in sorted(found)]
