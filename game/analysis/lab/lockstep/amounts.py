"""A whole number for each session, with exact arithmetic on all of them at once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count, repeat, zip_longest

Who = int  # A set of sessions: bit n stands for the nth.


@lru_cache(maxsize=1 << 16)
def _ones(number: int) -> tuple[int, ...]:
    """The places of a number's binary ones, whatever its sign."""
    return tuple([place for place in range(number.bit_length()) if abs(number) >> place & 1])


def without(who: Who, these: Who) -> Who:
    """The sessions that are not among these. It is quicker than `& ~`, which makes a negative."""
    return who ^ both if (both := who & these) else who


def union(sets: Iterable[Who]) -> Who:
    everyone = 0
    for who in sets:
        if who:
            everyone = everyone | who if everyone else who
    return everyone


def places(who: Who) -> list[int]:
    """The numbers of the sessions in a set."""
    return list(compress(count(), f"{who:b}"[::-1].encode().replace(b"0", b"\0")))


def set_of(sessions: list[int]) -> Who:
    """The reverse of `places`."""
    octets = bytearray(max(sessions) // 8 + 1)
    for session in sessions:
        octets[session // 8] |= 1 << session % 8
    return int.from_bytes(octets, "little")


class Amounts:
    """Numbers in two's complement: `digits[n]` is who has a one in place n, and the last the sign.

    A session that has been given no number has 0.
    """

    __slots__ = ("digits",)

    def __init__(self, digits: list[Who]) -> None:
        while len(digits) > 1 and digits[-1] == digits[-2]:
            digits.pop()
        self.digits = digits

    def __bool__(self) -> bool:
        return any(self.digits)

    @property
    def negative(self) -> Who:
        return self.digits[-1]

    @property
    def not_zero(self) -> Who:
        return union(self.digits)

    def _beside(self, other: "Amounts") -> Iterable[tuple[Who, Who]]:
        """The digits of both, place by place, with one place to spare."""
        ours, theirs = self.digits, other.digits
        size = max(len(ours), len(theirs)) + 1
        ours, theirs = ours + ours[-1:] * (size - len(ours)), theirs + theirs[-1:] * size
        return zip(ours, theirs, strict=False)

    def __add__(self, other: "Amounts") -> "Amounts":
        digits, carry = [], 0
        for ours, theirs in self._beside(other):
            if not (ours and theirs):
                ours = ours or theirs
                if carry:
                    ours, carry = ours ^ carry, ours & carry
            elif carry:
                odd = ours ^ theirs
                ours, carry = odd ^ carry, ours & theirs | odd & carry
            else:
                ours, carry = ours ^ theirs, ours & theirs
            digits.append(ours)
        return Amounts(digits)

    def __sub__(self, other: "Amounts") -> "Amounts":
        digits, borrow = [], 0
        for ours, theirs in self._beside(other):
            if theirs and borrow:
                odd = ours ^ theirs
                ours, borrow = odd ^ borrow, borrow ^ odd & (borrow ^ theirs)
            elif taken := theirs or borrow:
                ours ^= taken
                borrow = ours & taken
            digits.append(ours)
        return Amounts(digits)

    def __mul__(self, other: "Amounts") -> "Amounts":
        if sum(map(bool, self.digits)) < sum(map(bool, other.digits)):
            return other * self
        product = ZERO
        for place, who in enumerate(other.digits, 1):
            if who:
                part = Amounts([0] * (place - 1) + self.only(who).digits)
                product = product - part if place == len(other.digits) else product + part
        return product

    def __floordiv__(self, other: "Amounts") -> "Amounts":
        """The quotient rounded down, or 0 where the divisor is."""
        who, turned = other.not_zero, other.negative
        if turned:
            return self.where(turned, ZERO - self) // other.where(turned, ZERO - other)
        # Below zero, a // b is ~(~a // b).
        below, left, digits = self.negative & who, ZERO, []
        for digit in reversed(self.digits[:-1]):
            left = Amounts([digit & who ^ below, *left.digits])
            less = left - other
            fits = who ^ less.negative
            left = left.where(fits, less)
            digits.append(fits ^ below)
        return Amounts([*reversed(digits), below])

    def only(self, who: Who) -> "Amounts":
        """These sessions' numbers, and 0 for the others."""
        return Amounts([digit & who for digit in self.digits])

    def but(self, who: Who) -> "Amounts":
        """0 for these sessions, and the others' numbers."""
        return Amounts([without(digit, who) for digit in self.digits]) if who else self

    def where(self, who: Who, other: "Amounts") -> "Amounts":
        """The other's numbers for these sessions, and its own for the rest."""
        if not who:
            return self
        pairs = self._beside(other)
        return Amounts([a if a is b else a ^ (a ^ b) & who for a, b in pairs])

    def less(self, cost: "Amounts", limited: Who) -> tuple["Amounts", Who]:
        """The numbers less a cost, and who among the `limited` cannot cover it, and so pays none.

        Their numbers must not be below zero.
        """
        size = len(cost.digits) - 1
        if cost.negative or size >= len(self.digits):
            left = self - cost
            return left.where(short := left.negative & limited, self), short
        flips, borrow, upper = [], 0, self.digits[size:]
        for ours, theirs in zip(self.digits, cost.digits[:size], strict=False):
            if theirs and borrow:
                flip = theirs ^ borrow
                borrow = (theirs | borrow) ^ flip & ours
            elif flip := theirs or borrow:
                borrow = flip ^ flip & ours
            flips.append(flip)
        short = borrow & limited
        if short and (short := without(short, union(upper))):
            paying = cost.not_zero ^ short
            flips, borrow = [flip & paying for flip in flips], borrow ^ short
        digits = [a ^ flip if flip else a for a, flip in zip(self.digits, flips, strict=False)]
        upper.append(upper[-1])
        for digit in upper:
            if borrow:
                digit ^= borrow
                borrow &= digit
            digits.append(digit)
        return Amounts(digits), short

    def below(self, other: "Amounts") -> Who:
        """Whose number is less than the other."""
        *pairs, (our_sign, their_sign) = self._beside(other)
        less = 0
        for ours, theirs in pairs:
            if ours and theirs:
                less ^= (ours ^ theirs) & (less ^ theirs)
            elif theirs:
                less |= theirs
            elif less:
                less ^= less & ours
        return less ^ our_sign ^ their_sign

    def unlike(self, other: "Amounts") -> Who:
        """Whose number differs from the other."""
        return union([a ^ b for a, b in self._beside(other) if a is not b])

    def lesser(self, other: "Amounts") -> "Amounts":
        return self.where(other.below(self), other)

    def greater(self, other: "Amounts") -> "Amounts":
        return self.where(self.below(other), other)

    def by_value(self, who: Who) -> list[tuple[int, Who]]:
        """Each number that these sessions have, with those that have it."""
        groups, sign = [(0, who)] if who else [], len(self.digits) - 1
        for place in range(sign, -1, -1):
            if not (digit := self.digits[place] & who):
                continue
            worth, split = -(1 << place) if place == sign else 1 << place, []
            for value, group in groups:
                if not (ones := group & digit):
                    split.append((value, group))
                elif ones == group:
                    split.append((value + worth, group))
                else:
                    split += (value, group ^ ones), (value + worth, ones)
            groups = split
        return groups

    def listed(self, sessions: int) -> list[int]:
        """The numbers of the first so many sessions."""
        first, sign = (1 << sessions) - 1, 1 << len(self.digits) - 1
        raised = [*self.digits[:-1], ~self.negative]  # By `sign`, so that none is below zero.
        rows = [format(digit & first, f"0{sessions}b") for digit in reversed(raised)]
        text = bytearray(b" " * (len(rows) + 1) * sessions)
        for place, row in enumerate(rows):
            text[place :: len(rows) + 1] = row.encode()
        return [n - sign for n in map(int, reversed(bytes(text).split()), repeat(2))]


ZERO = Amounts([0])


def _digits(numbers: Iterable[tuple[int, Who]]) -> tuple[list[Who], list[Who]]:
    """The digits of the numbers above zero, and those of the numbers below it with no sign."""
    above: list[Who] = []
    below: list[Who] = []
    for number, who in numbers:
        if number and who:
            digits, ones = above if number > 0 else below, _ones(number)
            if ones[-1] >= len(digits):
                digits += [0] * (ones[-1] + 1 - len(digits))
            for place in ones:
                digit = digits[place]
                digits[place] = digit | who if digit else who
    return above, below


def amounts(numbers: Iterable[tuple[int, Who]]) -> Amounts:
    """The amounts of sessions that are each given one number at most."""
    above, below = _digits(numbers)
    above.append(0)
    return Amounts(above) - Amounts([*below, 0]) if below else Amounts(above)


def same(number: int, who: Who) -> Amounts:
    """One number for all of these sessions."""
    return Amounts([who if number >> place & 1 else 0 for place in range(number.bit_length() + 1)])


class Total:
    """A sum in the making. Numbers for different sessions share a layer, and need no carrying."""

    __slots__ = ("_layers", "_taken")

    def __init__(self) -> None:
        self._layers: list[dict[int, Who]] = []
        self._taken: list[Who] = []

    def add(self, numbers: Iterable[tuple[int, Who]], who: Who) -> None:
        """Give some of these sessions one number each."""
        for place, taken in enumerate(self._taken):
            if not taken & who:
                self._taken[place], layer = taken | who, self._layers[place]
                break
        else:
            self._taken.append(who)
            self._layers.append(layer := {})
        for number, these in numbers:
            layer[number] = layer[number] | these if number in layer else these

    def amounts(self) -> Amounts:
        return total_of([layer.items() for layer in self._layers])


def total_of(lists: Sequence[Iterable[tuple[int, Who]]]) -> Amounts:
    """The sum of some lists, each of which gives a session one number at most.

    Their digits are heaped by place and carried once. Gains and losses are kept apart.
    """
    if len(lists) < 2:
        return amounts(lists[0]) if lists else ZERO
    gains, losses = zip(*map(_digits, lists), strict=True)
    return _carried(gains) - _carried(losses) if any(losses) else _carried(gains)


def _carried(numbers: Sequence[list[Who]]) -> Amounts:
    """The sum of some numbers with no sign, each given by its digits."""
    digits: list[Who] = []
    carries: list[Who] = []
    columns = zip_longest(*numbers, fillvalue=0)
    while (column := next(columns, ())) or carries:
        heap, carries = [*carries, *filter(None, column)], []
        digit = heap.pop() if heap else 0
        while len(heap) > 1:
            first, second = heap.pop(), heap.pop()
            odd = first ^ second
            if carry := first & second | odd & digit:
                carries.append(carry)
            digit ^= odd
        for last in heap:
            if carry := digit & last:
                carries.append(carry)
            digit ^= last
        digits.append(digit)
    return Amounts([*digits, 0])
