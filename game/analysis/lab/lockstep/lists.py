"""A strategy's list for each session, kept item by item. It does as `strategy/lists.py` says."""

from typing import NamedTuple

from game.analysis.lab.lockstep.amounts import ZERO, Amounts, Who, amounts, same, without
from game.analysis.strategy.lines import LONGEST_LIST
from game.analysis.strategy.lists import CROSSINGS
from game.analysis.strategy.scene import LARGEST


def bounded(numbers: Amounts, who: Who) -> Amounts:
    """These sessions' numbers, held within `LARGEST` of zero."""
    if len(numbers.digits) <= LARGEST.bit_length():
        return numbers
    return numbers.lesser(same(LARGEST, who)).greater(same(-LARGEST, who))


class _Column(NamedTuple):
    """One position in the list: who has an item there, and the items, which are 0 for others."""

    who: Who
    items: Amounts


_EMPTY = _Column(0, ZERO)


class Lists:
    def __init__(self, first: tuple[int, ...], everyone: Who) -> None:
        self._first = first
        self._columns = [_Column(everyone, same(number, everyone)) for number in first]
        self._last: Amounts | None = None

    def _column(self, place: int) -> _Column:
        return self._columns[place] if place < len(self._columns) else _EMPTY

    def _ending_at(self) -> list[Who]:
        """For each position, whose last item is there."""
        return [each.who ^ self._column(n).who for n, each in enumerate(self._columns, 1)]

    @property
    def not_empty(self) -> Who:
        return self._column(0).who

    def first(self) -> Amounts:
        return self._column(0).items

    def last(self) -> Amounts:
        if self._last is None:
            self._last = ZERO
            for column, who in zip(self._columns, self._ending_at(), strict=True):
                self._last = self._last.where(who, column.items)
        return self._last

    def ends(self) -> Amounts:
        return self.first() + self.last().only(self._column(1).who)

    def length(self) -> Amounts:
        return amounts(enumerate(self._ending_at(), 1))

    def sum(self) -> Amounts:
        return sum((column.items for column in self._columns), ZERO)

    def item(self, positions: Amounts, who: Who) -> Amounts:
        found, past_the_end = ZERO, 0
        positions = positions.lesser(same(LONGEST_LIST, who)).greater(same(1, who))
        for position, asking in positions.by_value(who):
            column = self._column(position - 1)
            found = found.where(asking, column.items)
            past_the_end |= without(asking, column.who)
        return found.where(past_the_end, self.last()) if past_the_end else found

    def _put(self, place: int, who: Who, new: _Column) -> None:
        """Give these sessions what the new column has for them, which may be no item."""
        if who:
            old, self._last = self._column(place), None
            having = old.who ^ (old.who ^ new.who) & who
            self._columns[place : place + 1] = [_Column(having, old.items.where(who, new.items))]

    def _trim(self) -> None:
        while self._columns and not self._columns[-1].who:
            self._columns.pop()

    def reset(self, who: Who) -> None:
        for place, number in enumerate(self._first):
            self._put(place, who, _Column(who, same(number, who)))
        for place in range(len(self._first), len(self._columns)):
            self._put(place, who & self._columns[place].who, _EMPTY)
        self._trim()

    def append(self, numbers: Amounts, who: Who) -> None:
        for place, ending in enumerate([without(who, self.not_empty), *self._ending_at()]):
            if place < LONGEST_LIST:
                self._put(place, who & ending, _Column(who, numbers))
            else:
                total = bounded(self._columns[-1].items + numbers, who)
                self._put(place - 1, who & ending, _Column(who, total))

    def cross_out(self, which: str, who: Who) -> None:
        first, last = CROSSINGS[which]
        for place, ending in enumerate(self._ending_at() if last else ()):
            self._put(place, who & ending, _EMPTY)
        for place in range(len(self._columns) if first else 0):
            self._put(place, who & self._columns[place].who, self._column(place + 1))
        self._trim()
