"""A small backtracking matcher for the grammar's patterns.

In a pattern, `a|b` are alternatives, `( )` groups, `[ ]` may be left out, and a word in capitals is
a slot, which a function reads. Every way to match is found, so that ambiguity shows.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from game.engine.notation.talk.tokens import FILLERS, Token
from game.engine.rules import Rules

Found = dict[str, Any]  # The value of each slot, by its name in lower case.
Slot = Callable[["Utterance", int], Iterable[tuple[Any, int]]]  # Each value, and where it ends.
_Choice = tuple[tuple["str | _Choice", ...], ...]  # Alternatives, each of them a sequence.

_END = Token("")
_NOTHING: _Choice = ((),)  # It matches anywhere, and takes no token.
_PART = re.compile(r"[\w,]+|\S")


@cache
def _compiled(pattern: str) -> _Choice:
    parts = iter(_PART.findall(pattern))

    def choice() -> _Choice:
        sequences: list[list[str | _Choice]] = [[]]
        for part in parts:
            if part in ")]":
                break
            if part == "|":
                sequences.append([])
            elif part in "([":
                sequences[-1].append((*choice(), ()) if part == "[" else choice())
            else:
                sequences[-1].append(part)
        return tuple(map(tuple, sequences))

    return choice()


@cache
def _words_in(pattern: str) -> frozenset[str]:
    return frozenset(_PART.findall(pattern))


@lru_cache(maxsize=2048)
def _narrowed(pattern: str, said: frozenset[str]) -> _Choice:
    """The pattern without the alternatives that need a word which was not said. It may be empty."""

    def choice(whole: _Choice) -> _Choice:
        sequences = ([part(each) for each in sequence] for sequence in whole)
        return tuple(tuple(p for p in each if p != _NOTHING) for each in sequences if all(each))

    def part(each: str | _Choice) -> str | _Choice:
        if isinstance(each, str):
            return each if each.isupper() or each in said else ()
        return choice(each)

    return choice(_compiled(pattern))


class Utterance:
    """One line's tokens, at one table. A position is an index into the tokens."""

    def __init__(self, tokens: list[Token], rules: Rules, slots: Mapping[str, Slot]) -> None:
        self.tokens, self.rules, self._slots = tokens, rules, slots
        self._words = frozenset(token.text for token in tokens)
        self._read: dict[tuple[str, int], list[tuple[Any, int]]] = {}

    def __getitem__(self, at: int) -> Token:
        """The token there, or an empty one past the end."""
        return self.tokens[at] if at < len(self.tokens) else _END

    def skip(self, at: int, unless: str = "") -> int:
        """The first position from here that holds no filler, or holds `unless`."""
        while self[at].text in FILLERS and self[at].text != unless:
            at += 1
        return at

    def ends(self, pattern: str, at: int) -> list[int]:
        """Each position at which a match of the pattern from here could end."""
        choice = self._choice(pattern)
        if choice in ((), _NOTHING):  # Most patterns come to one of these.
            return [at] * len(choice)
        return list(dict.fromkeys(end for end, _ in self._part(choice, at, {})))

    def matches(self, pattern: str, at: int) -> Iterator[tuple[int, Found]]:
        """Each match of the pattern from here: its end, and the values of its slots."""
        return self._part(self._choice(pattern), at, {})

    def _choice(self, pattern: str) -> _Choice:
        return _narrowed(pattern, self._words & _words_in(pattern))

    def _part(self, part: str | _Choice, at: int, found: Found) -> Iterator[tuple[int, Found]]:
        if not isinstance(part, str):
            for sequence in part:
                yield from self._sequence(sequence, at, found)
        elif part.isupper():
            start = self.skip(at)
            if (part, start) not in self._read:
                self._read[part, start] = list(dict.fromkeys(self._slots[part](self, start)))
            for value, end in self._read[part, start]:
                yield end, found | {part.lower(): value}
        elif self[at := self.skip(at, unless=part)].text == part:
            yield at + 1, found

    def _sequence(
        self, parts: tuple[str | _Choice, ...], at: int, found: Found
    ) -> Iterator[tuple[int, Found]]:
        if not parts:
            yield at, found
            return
        for end, more in self._part(parts[0], at, found):
            yield from self._sequence(parts[1:], end, more)


def words(meanings: Mapping[str, Any]) -> Slot:
    """A slot whose value is the meaning of whichever of these patterns matches."""

    def read(said: Utterance, at: int) -> Iterator[tuple[Any, int]]:
        for pattern, meaning in meanings.items():
            yield from ((meaning, end) for end in said.ends(pattern, at))

    return read
