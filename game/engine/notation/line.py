"""What follows the verb on a typed line, taken a word at a time."""

from collections.abc import Mapping
from typing import TypeVar

from game.engine.notation.names import bet_named, target_named
from game.engine.notation.spelling import amount_named, folded, words_of
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.targets import AND, members
from game.engine.words import listed, sentence

T = TypeVar("T")


class Misspoken(Exception):
    """The words do not fit the verb. The parser answers with an example that does."""


class Line:
    """The words after a verb. Each method takes some of them off the line."""

    def __init__(self, text: str, rules: Rules) -> None:
        self.rules, self.words = rules, words_of(text)
        self._text = text

    @property
    def in_dollars(self) -> bool:
        """Whether an amount in it is marked as money."""
        return any(mark in folded(self._text) for mark in ("$", "dollar"))

    def as_typed(self) -> str:
        """Take the rest of the line in its own letter case, for file names and the like."""
        self.words = []
        return self._text

    def rest(self) -> str:
        text, self.words = " ".join(self.words), []
        if not text:
            raise Misspoken
        return text

    def skip(self, *any_of: str) -> bool:
        found = bool(self.words) and self.words[0] in any_of
        del self.words[:found]
        return found

    def choice(self, meanings: Mapping[str, T]) -> T:
        if not self.words or self.words[0] not in meanings:
            raise Misspoken
        return meanings[self.words.pop(0)]

    def ending(self, meanings: Mapping[str, T], otherwise: T) -> T:
        found = bool(self.words) and self.words[-1] in meanings
        return meanings[self.words.pop()] if found else otherwise

    def before(self, word: str) -> "Line":
        """Split off everything up to a word, which must be there."""
        if word not in self.words:
            raise Misspoken
        place = self.words.index(word)
        first, self.words = self.words[:place], self.words[place + 1 :]
        return Line(" ".join(first), self.rules)

    def amount(self, least: int = 1) -> int:
        if not self.words:
            raise Misspoken
        word = self.words.pop(0)
        try:
            return amount_named(word, least)
        except Refusal:
            if word.isalpha():
                raise Misspoken from None
            raise

    def bet(self) -> str:
        return bet_named(self.rest(), self.rules)

    def single_bet(self) -> str:
        name = self.bet()
        bets = members(self.rules, None, name)
        if len(bets) > 1:
            raise Refusal(f"{sentence(name)} is {len(bets)} bets: {listed(bets)}. Name one.")
        return bets[0]

    def target(self) -> str:
        return target_named(self.rest(), self.rules)

    def targets(self) -> str:
        return AND.join(target_named(each, self.rules) for each in self.rest().split("+"))
