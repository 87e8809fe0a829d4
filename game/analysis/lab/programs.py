"""Turns a recorded roll and turn into a Python function that repeats it for other values.

The source is put together from the forms in `symbols` and numbered names alone. No text of a
strategy gets into it: every constant is passed in as an object.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple

from game.analysis.lab.symbols import Guard, Symbol

Row = list[Any]
# The next row, the gain, and the least funds that it takes or else `SHORT`.
Step = tuple[Row | None, int, int]
Run = Callable[[int], Step]  # It is given the funds.

FUNDS = "funds"
SHORT = -(10**18)  # In place of the least funds: the rack could not cover something.
_DEEPEST, _LONGEST_INLINED = 100, 150  # These keep within Python's limits on nesting.
_VALUE = re.compile(r"v[0-9]+_")
_UNKNOWN: Step = None, 0, 0


def register_form(register: int) -> str:
    """The form of a register's symbol."""
    return f"registers[{register}]"


def unknown(funds: int) -> Step:
    """Stands for a program that has yet to be recorded."""
    return _UNKNOWN


class Recorded(NamedTuple):
    """What a roll and the turn after it did. Any number in it may be a symbol."""

    guards: list[Guard]
    needs: list[Guard]  # The same for all who are not short. They end in no branch.
    writes: list[tuple[int, Any]]  # Each register's place and new value.
    counted: list[Any]  # Whatever has its `times` go up by one.
    row: Row
    gain: Any
    least: Any
    is_rare: bool = False  # It is worth less time in compiling than it would save in running.


class Program:
    """The function for one way through a turn, with a branch wherever a guard has found otherwise.

    A branch starts from the beginning again, and skips the guards up to the one that led to it.
    """

    __slots__ = ("_branches", "_depth", "_exits", "_first", "_found", "_numbers", "run")

    def __init__(
        self, recorded: Recorded, registers: list[Any], first: int = 0, depth: int = 0
    ) -> None:
        self._first, self._depth = first, depth
        self._branches: dict[Hashable, Program] = {}
        self._exits: dict[Hashable, Run] = {}
        self._write(recorded, registers)

    def _write(self, recorded: Recorded, registers: list[Any]) -> None:
        self._found = [guard.found for guard in recorded.guards]
        source = _Source(recorded.is_rare)
        self._numbers = list(map(source.guard, recorded.guards[self._first :]))
        source.finish(recorded)
        maker = _compiled("\n".join(source.lines), len(source.constants))
        self.run: Run = maker(registers, self._exits.get, *source.constants)

    def grow(self, recorded: Recorded, registers: list[Any]) -> None:
        """Add another way through the same turn. One with no guard of its own replaces this one."""
        for place in range(self._first, min(len(self._found), len(recorded.guards))):
            if (found := recorded.guards[place].found) != self._found[place]:
                number = self._numbers[place - self._first]
                key = number if type(found) is bool else (number, found)
                if key in self._branches:
                    self._branches[key].grow(recorded, registers)
                elif self._depth < _DEEPEST:
                    self._branches[key] = Program(recorded, registers, place + 1, self._depth + 1)
                else:
                    return
                self._exits[key] = self._branches[key].run
                return
        self._write(recorded, registers)


class _Source:
    """A function's lines. Each value is worked out once, and only if something uses it."""

    def __init__(self, any_registers: bool) -> None:
        self._any_registers = any_registers  # Their places are constants, so more bodies are alike.
        self.lines: list[str] = []
        self.constants: list[object] = []
        self._names: dict[object, str] = {FUNDS: FUNDS}  # By a constant's key or a formula.
        self._symbols: dict[int, str] = {}  # By id.
        self._tested: dict[str, int] = {}

    def _name(self, value: Any) -> str:
        if type(value) is Symbol:
            return self._symbols.get(id(value)) or self._work_out(value)
        key = value if type(value) is int else (id(value),)
        if (name := self._names.get(key)) is None:
            name = self._names[key] = f"k{len(self.constants)}"
            self.constants.append(value)
        return name

    def _work_out(self, symbol: Symbol) -> str:
        """Write the lines for a symbol. A long strategy's are too deep for recursion."""
        waiting, named = [symbol], self._symbols
        while waiting:
            for each in waiting[-1].operands:
                if type(each) is Symbol and id(each) not in named:
                    waiting.append(each)
                    break
            else:
                ready = waiting.pop()
                if (name := self._names.get(text := self._text(ready))) is None:
                    name = self._names[text] = f"v{len(self.lines)}_"
                    self.lines.append(f"{name} = {text}")
                named[id(ready)] = name
        return named[id(symbol)]

    def _text(self, symbol: Symbol) -> str:
        if not symbol.operands:
            return symbol.form if symbol.form == FUNDS else self._register(symbol.form)
        return symbol.form.format(*map(self._name, symbol.operands))

    def _register(self, form: str) -> str:
        if not self._any_registers:
            return form
        if (name := self._names.get((form,))) is None:
            name = self._names[form,] = f"registers[k{len(self.constants)}]"
            self.constants.append(int(form[len("registers[") : -1]))
        return name

    def _failure(self, guard: Guard) -> str:
        """The condition that is true when a guard finds something else."""
        if type(guard.found) is bool:
            return f"{'not ' * guard.found}({self._text(guard.symbol)})"
        return f"{self._name(guard.symbol)} != {self._name(guard.found)}"

    def guard(self, guard: Guard) -> int:
        """Leave by the guard's own branch unless it finds the same again. Returns its number."""
        if (failure := self._failure(guard)) not in self._tested:
            number = self._tested[failure] = len(self._tested)
            key = number if type(guard.found) is bool else f"({number}, {self._text(guard.symbol)})"
            self.lines.append(f"if {failure}: return branch({key}, unknown)({FUNDS})")
        return self._tested[failure]

    def finish(self, recorded: Recorded) -> None:
        """Write the last lines. Nothing changes until all guards pass and all values are read."""
        for need in recorded.needs:
            failure = self._failure(need)
            self.lines.append(f"if {failure}: return UNKNOWN")
        counts = [f"{self._name(each)}.times += 1" for each in recorded.counted]
        writes = [
            f"{self._register(register_form(place))} = {self._name(new)}"
            for place, new in recorded.writes
        ]
        result = ", ".join(map(self._name, (recorded.row, recorded.gain, recorded.least)))
        self.lines += [*counts, *writes, f"return {result}"]


def _inlined(body: str) -> str:
    """The body with each value that is used once put where it is used, which runs faster.

    A register is read where it was, since it may be written before the value is used.
    """
    kept, waiting, mentions = [], dict[str, str](), Counter(_VALUE.findall(body))
    for line in body.splitlines():
        whole = _VALUE.sub(lambda name: waiting.pop(name[0], name[0]), line)
        name, _, formula = whole.partition(" = ")
        if mentions[name] == 2 and len(formula) < _LONGEST_INLINED and "registers" not in formula:
            waiting[name] = f"({formula})"
        else:
            kept.append(whole)
    return "\n  ".join(kept)


@lru_cache(maxsize=4096)
def _compiled(body: str, constants: int) -> Callable[..., Run]:
    """What makes a function with this body from its constants. Most bodies recur many times."""
    names = "".join(f", k{place}" for place in range(constants))
    scope: dict[str, Any] = {"unknown": unknown, "UNKNOWN": _UNKNOWN}
    head = f"def make(registers, branch{names}):\n def run({FUNDS}):"
    exec(f"{head}\n  {_inlined(body)}\n return run", scope)
    maker: Callable[..., Run] = scope["make"]
    return maker
