"""The sorts of value that a house key takes, and how each is read from text and shown."""

import re
from collections.abc import Callable
from typing import Any, Literal

from game.engine.frozen import frozen
from game.engine.house import TRADE_NAMES
from game.engine.notation.spelling import folded, number_in, words_of
from game.engine.words import listed

_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_TIMES = {"single": 1, "double": 2, "triple": 3}
_NOTHING = {"never": 0, "none": 0}
_THREE_FOUR_FIVE = re.compile(r"3[x /,-]*4[x /,-]*5 ?x?")
_BETWEEN_RUNGS = re.compile(r"[x\s/,-]+")


def squashed(text: str) -> str:
    """The text without spaces, punctuation or letter case."""
    return "".join(words_of(text))


@frozen
class Key:
    """How one house key is described, read and shown.

    `words` are a number's alternatives, a choice's values or a set's members.
    """

    label: str
    explanation: str
    kind: Literal["number", "choice", "switch", "set", "pays"]
    say: Callable[[Any], str]  # A value as a few words that stand by themselves.
    numbers: range = range(0)
    words: tuple[str, ...] = ()
    prizes: tuple[str, ...] = ()  # What each number of a pay table is paid for.
    money: bool = False  # Any other number is a multiple.
    optional_prizes: int = 0  # How many of a pay table's first prizes may be left out.

    @property
    def allowed(self) -> str:
        if self.kind == "switch":
            return "true or false"
        if self.kind == "choice":
            return listed(self.words, "or")
        if self.kind == "set":
            return f"none, or any of {listed(self.words)}"
        if len(self.numbers) == 2:
            return listed(self.numbers, "or")
        span = f"from {self.numbers[0]:,} to {self.numbers[-1]:,}"
        if self.kind == "pays":
            return f"{listed(self.lengths, 'or')} whole numbers {span}, as {'/'.join(self.prizes)}"
        return listed([*self.words, f"a whole number {span}"], "or")

    @property
    def lengths(self) -> range:
        """How many figures its pay table may have."""
        return range(len(self.prizes) - self.optional_prizes, len(self.prizes) + 1)

    def show(self, value: Any) -> str:
        """The text that reads back as this value."""
        if self.kind == "set":
            return ", ".join(word for word in self.words if word in value) or "none"
        return "/".join(map(str, value)) if self.kind == "pays" else str(value).lower()

    def read(self, text: str) -> object | None:
        if self.kind == "switch":
            return _SWITCH.get(squashed(text))
        if self.kind == "set":
            return self._members(text)
        if self.kind == "pays":
            pays = [self._number(part) for part in re.split("/" if "/" in text else "[,-]", text)]
            return tuple(pays) if len(pays) in self.lengths and None not in pays else None
        return self._word(text) or self._number(text)

    def _word(self, text: str) -> str | None:
        names = (
            (word, name) for word in self.words for name in (word, TRADE_NAMES.get(word, word))
        )
        return next((word for word, name in names if squashed(name) == squashed(text)), None)

    def _number(self, text: str) -> int | None:
        word = " ".join(words_of(text))
        if not self.money:
            word = re.sub(r"(?<=[0-9]) ?(x|to 1|: ?1)$", "", word)
        number = (_NOTHING if self.money else _TIMES).get(word, number_in(word))
        return number if number is not None and number in self.numbers else None

    def _members(self, text: str) -> frozenset[str] | None:
        if squashed(text) in ("", "none", "all"):
            return frozenset(self.words if squashed(text) == "all" else ())
        parts = [part for part in text.split(",") if part.strip()]
        said = [word for part in parts for word in ([part] if self._word(part) else part.split())]
        members = [self._word(word) for word in said]
        return None if None in members else frozenset(filter(None, members))


class OddsKey(Key):
    """The odds limit: one multiple or a ladder of three, each whole or a half."""

    @property
    def allowed(self) -> str:
        return (
            f"a number from {self.numbers[0]} to {self.numbers[-1]}, whole or a half as in 2.5, "
            "or a ladder of three such as 3-4-5"
        )

    def read(self, text: str) -> object | None:
        if _THREE_FOUR_FIVE.fullmatch(" ".join(words_of(text))):
            return "3-4-5"
        if whole := self._number(text):
            return whole
        rungs = [self._rung(part) for part in _BETWEEN_RUNGS.split(folded(text).rstrip("x "))]
        if len(rungs) not in (1, 3) or None in rungs:
            return None
        if len(set(rungs)) > 1:
            return "-".join(map(str, rungs))
        return rungs[0]

    def _rung(self, text: str) -> int | str | None:
        if half := re.fullmatch(r"([0-9]{1,3})\.50?", text):
            return f"{int(half[1])}.5" if int(half[1]) in self.numbers[:-1] else None
        return self._number(text)
