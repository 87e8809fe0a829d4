"""Values that record how they were worked out, so that a turn can be repeated for other values.

A `Symbol` stands for a number, a list, a wager or an outcome. Arithmetic on it gives another.
Comparing it gives a plain answer, and records a guard: the turn holds only while that answer does.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

_PLUS = "{} + {}"


class Guard(NamedTuple):
    """Something that a turn found, and depends on."""

    symbol: "Symbol"
    found: object
    usual: bool = False  # All find the same, but for those who are short or at a stop-loss or goal.


class Symbol:
    """A value with its formula: `form` is Python source, with a blank for each operand."""

    __slots__ = ("form", "guards", "operands", "value")

    def __init__(self, guards: list[Guard], value: Any, form: str, *operands: Any) -> None:
        self.guards, self.value, self.form, self.operands = guards, value, form, operands

    def part(self, value: Any, path: str) -> Any:
        """The symbol for an attribute of this one, whose value is given."""
        return Symbol(self.guards, value, "{}." + path, self)

    def exactly(self) -> Any:
        """The value itself, with a guard that it is this one."""
        self.guards.append(Guard(self, self.value))
        return self.value

    __index__ = exactly

    def __bool__(self) -> bool:
        return not Symbol(self.guards, not self.value, "not {}", self).exactly()

    def __add__(self, other: Any) -> Any:
        if type(other) is Symbol:
            (base, offset), (other_base, more) = _split(self), _split(other)
            total = Symbol(self.guards, base.value + other_base.value, _PLUS, base, other_base)
            return total + (offset + more)
        base, offset = _split(self)
        offset += other
        return Symbol(self.guards, self.value + other, _PLUS, base, offset) if offset else base

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        if type(other) is Symbol:
            return Symbol(self.guards, self.value - other.value, "{} - {}", self, other)
        return self + -other

    def __rsub__(self, other: int) -> Any:
        return Symbol(self.guards, other - self.value, "{} - {}", other, self)

    def __mul__(self, other: Any) -> Any:
        return Symbol(self.guards, self.value * value_of(other), "{} * {}", self, other)

    __rmul__ = __mul__

    def __floordiv__(self, other: Any) -> Any:
        return Symbol(self.guards, self.value // value_of(other), "{} // {}", self, other)

    def __rfloordiv__(self, other: int) -> Any:
        return Symbol(self.guards, other // self.value, "{} // {}", other, self)

    def __mod__(self, other: int) -> Any:
        return 0 if other == 1 else Symbol(self.guards, self.value % other, "{} % {}", self, other)

    def _test(self, form: str, other: Any, found: bool) -> bool:
        left = self
        if type(other) is not Symbol:
            left, offset = _split(self)
            other -= offset
        self.guards.append(Guard(Symbol(self.guards, found, form, left, other), found))
        return found

    def __eq__(self, other: object) -> bool:
        return self._test("{} == {}", other, self.value == value_of(other))

    def __lt__(self, other: Any) -> bool:
        return self._test("{} < {}", other, self.value < value_of(other))

    def __gt__(self, other: Any) -> bool:
        return self._test("{} > {}", other, self.value > value_of(other))

    def __le__(self, other: Any) -> bool:
        return not self > other

    def __ge__(self, other: Any) -> bool:
        return not self < other

    __hash__ = None  # type: ignore[assignment]


def _split(number: Any) -> tuple[Any, int]:
    """A number as a symbol, or None, and the constant that is added to it."""
    if type(number) is not Symbol:
        return None, number
    if number.form is _PLUS and type(number.operands[1]) is not Symbol:
        return number.operands[0], number.operands[1]
    return number, 0


def value_of(each: Any) -> Any:
    """A symbol's value this time, or anything else as it is. No guard is recorded."""
    return each.value if type(each) is Symbol else each


def exactly(each: Any) -> Any:
    """As `value_of`, with a guard on the value."""
    return each.exactly() if type(each) is Symbol else each


def larger(first: Any, second: Any) -> Any:
    """The larger of two numbers, with no guard on which it is."""
    (base, offset), (other_base, other_offset) = _split(first), _split(second)
    if base is other_base:
        return first if offset >= other_offset else second
    most = max(value_of(first), value_of(second))
    guards = (other_base if base is None else base).guards
    return Symbol(guards, most, "{0} if {0} > {1} else {1}", first, second)


def call(function: Callable[..., Any], *arguments: Any) -> Any:
    """The result of a pure function: a symbol, if any argument is one."""
    for each in arguments:
        if type(each) is Symbol:
            form = "{}(" + "{}, " * len(arguments) + ")"
            result = function(*map(value_of, arguments))
            return Symbol(each.guards, result, form, function, *arguments)
    return function(*arguments)
