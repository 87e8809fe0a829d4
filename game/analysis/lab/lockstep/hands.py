"""Where the puck is in each session, and who is in which case after a throw."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from game.analysis.lab.engine_cache import Context, EngineCache
from game.analysis.lab.lockstep.amounts import Who, union, without
from game.analysis.lab.lockstep.cases import but
from game.engine.hand import Hand, Throw
from game.engine.state import Layout

T = TypeVar("T")
_Places = tuple[int, ...]  # Of contexts, or of kinds of throw.
# Each is any of some contexts with any of some throws.
_Cases = tuple[tuple[_Places, _Places], ...]
_Values = Callable[[Context], Iterable[tuple[Throw, T | None]]]


class _Unions(dict[_Places, Who]):
    """Who is in any of some sets, worked out once."""

    def __init__(self, sets: list[Who]) -> None:
        self.sets = sets

    def __missing__(self, places: _Places) -> Who:
        who = self[places] = union(map(self.sets.__getitem__, places))
        return who


class Hands:
    """Each session's `Context`: its puck, and its calls other than standing orders.

    What a function gives for every context, or for every context and throw, is worked out once and
    kept under a key. From then on only sets are joined.
    """

    def __init__(self, engine: EngineCache, kinds: tuple[Throw, ...]) -> None:
        self._engine, self._kinds = engine, kinds
        self._contexts: dict[Context, int] = {}
        self._sorted: dict[Hashable, list[Any]] = {}
        self._by_kind: dict[Hashable, list[dict[Any, _Places]]] = {}  # A row for each context.
        self._now = self._before = self._thrown = _Unions([])
        self._numbers: dict[_Cases, int] = {}  # Numbers are quicker to look up.
        self._cases: dict[int, Who] = {}

    def begin(self, everyone: Who) -> None:
        self._before, self._thrown = _Unions([]), _Unions([])
        self._move([(self._engine.context(Hand(), Layout()), everyone)])

    def forget(self) -> None:
        """Drop what has been worked out."""
        self._sorted.clear()
        self._by_kind.clear()

    def _move(self, moves: list[tuple[Context, Who]]) -> None:
        for context, _ in moves:
            if context not in self._contexts:
                self._learn(context)
        sets = [0] * len(self._contexts)
        for context, who in moves:
            place = self._contexts[context]
            sets[place] = sets[place] | who if sets[place] else who
        self._now = _Unions(sets)
        self._before.sets += [0] * (len(sets) - len(self._before.sets))

    def _learn(self, first: Context) -> None:
        """Add a context and all that throws lead to, so that few calls find a new one."""
        found = [first]
        for context in found:
            self._contexts[context] = len(self._contexts)
            after = {self._engine.thrown(context, throw).context: 0 for throw in self._kinds}
            found += [each for each in after if each not in self._contexts and each not in found]
        self._sorted.clear()

    def throw(self, kinds: list[Who]) -> None:
        """Move the pucks. `kinds` is who has each kind of throw."""
        self._before, self._thrown, self._cases = self._now, _Unions(kinds), {}
        self._move(self.by_throw("next", lambda *case: self._engine.thrown(*case).context))

    def change_calls(self, changes: list[tuple[Layout, Who]]) -> None:
        """Give sessions new calls. Where one is given two, the later holds."""
        moves, moved = [], 0
        for calls, who in reversed(changes):
            for hand, there in self.by_context("hand", lambda c: [c.hand], without(who, moved)):
                moves.append((self._engine.context(hand, calls), there))
            moved |= who
        self._move(moves + but(list(zip(self._contexts, self._now.sets, strict=True)), moved))

    def before(self, who: Who) -> Iterable[tuple[Context, Who]]:
        """These sessions by their context before the last throw."""
        sets = zip(self._contexts, self._before.sets, strict=True)
        return [(context, there) for context, everyone in sets if (there := everyone & who)]

    def thrown(self, who: Who) -> Iterable[tuple[Throw, Who]]:
        """These sessions by their last throw."""
        sets = zip(self._kinds, self._thrown.sets, strict=True)
        return [(throw, there) for throw, everyone in sets if (there := everyone & who)]

    def by_context(
        self, key: Hashable, values: Callable[[Context], Iterable[T]], who: Who
    ) -> list[tuple[T, Who]]:
        """Each value that some of these sessions' contexts give, with those sessions."""
        if (known := self._sorted.get(key)) is None:
            places = defaultdict[T, list[int]](list)
            for context, place in self._contexts.items():
                for value in values(context):
                    places[value].append(place)
            known = self._sorted[key] = [
                (value, tuple(each) if len(each) < len(self._contexts) else None)
                for value, each in places.items()
            ]
        return [
            (value, found)
            for value, among in known
            if (found := self._now[among] & who if among else who)
        ]

    def by_throw(
        self, key: Hashable, value_of: Callable[[Context, Throw], T | None]
    ) -> list[tuple[T, Who]]:
        """Each value but None that the last throw gave in its context, with its sessions."""
        return self.by_throws(key, lambda c: [(each, value_of(c, each)) for each in self._kinds])

    def by_throws(self, key: Hashable, values: _Values[T]) -> list[tuple[T, Who]]:
        """As `by_throw`, from a context's throws with their values. Any may be left out."""
        if not self._thrown.sets:
            return []
        if (known := self._sorted.get(key)) is None:
            known = self._sorted[key] = [
                (value, cases, self._numbers.setdefault(cases, len(self._numbers)))
                for value, cases in self._sort_throws(key, values)
            ]
        found = []
        for value, cases, number in known:
            if (who := self._cases.get(number)) is None:
                who = self._cases[number] = self._having(cases)
            if who:
                found.append((value, who))
        return found

    def _having(self, cases: _Cases) -> Who:
        if len(cases) == 1 and len(cases[0][0]) == len(self._contexts):
            return self._thrown[cases[0][1]]
        return union([self._before[among] & self._thrown[kinds] for among, kinds in cases])

    def _sort_throws(self, key: Hashable, values: _Values[T]) -> list[tuple[T, _Cases]]:
        rows = self._by_kind.setdefault(key, [])
        for context in list(self._contexts)[len(rows) :]:  # Only those that are new.
            kinds = defaultdict[T, list[int]](list)
            for throw, value in values(context):
                if value is not None:
                    kinds[value].append(self._kinds.index(throw))
            rows.append({value: tuple(each) for value, each in kinds.items()})
        cases = defaultdict[T, dict[_Places, list[int]]](dict)
        for place, row in enumerate(rows):
            for value, each in row.items():
                cases[value].setdefault(each, []).append(place)
        return [
            (value, tuple([(tuple(among), kinds) for kinds, among in each.items()]))
            for value, each in cases.items()
        ]
