"""Reads a line of table talk as the one thing that it can mean, or refuses it."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import pairwise

from game.engine import commands as c
from game.engine.hand import FACES
from game.engine.kinds import PLACE
from game.engine.notation.names import name_words
from game.engine.notation.spelling import amount_named, visible
from game.engine.notation.talk import amounts, bets, grammar
from game.engine.notation.talk.meanings import Ambiguous, NoAmount, odds_with
from game.engine.notation.talk.patterns import Found, Utterance
from game.engine.notation.talk.tokens import FILLERS, Token, tokens_of
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.talk.requests import Request, Talk
from game.engine.words import dollars, listed, quoted

MOST_WORDS = 60
_MOST_READINGS = 3  # Two are enough to refuse, and more would take time for nothing.
_ALIKE = 0.8  # Stricter than for commands: among so many words, some are near anything.

Reading = tuple[Request, ...] | Refusal


def read_talk(line: str, rules: Rules) -> c.Command | None:
    """The command that a line of talk stands for, or None if it fits no pattern.

    That is an ordinary command where one does the whole job, and otherwise a `Talk`.
    """
    tokens = tokens_of(line)
    spoken = [token for token in tokens if token.text not in FILLERS]
    numbers = [token.number for token in spoken if token.text != "bet"]
    if len(tokens) > MOST_WORDS or not spoken or (len(numbers) == 1 and numbers[0] is not None):
        return None
    if len(spoken) == 2 and all(each.text.isdecimal() and each.number in FACES for each in spoken):
        raise Refusal("That could be a throw or a bet. Start with roll, or put $ on the amount.")
    readings = _Reader(Utterance(tokens, rules, grammar.SLOTS)).readings()
    if not readings:
        return None
    requests = _only(readings, rules)
    _refuse_a_throw(tokens, requests)
    if len(requests) == 1 and isinstance(requests[0], c.Command):
        return requests[0]
    return Talk(" ".join(visible(line).split()), requests)


def _refuse_a_throw(tokens: list[Token], requests: tuple[Request, ...]) -> None:
    """Refuse "$5 on 5-4", where two numbers in a row may be a throw to hop."""
    placed = [each.bet for each in requests if isinstance(each, c.AddTo)]
    if any(token.text in ("place", "each") for token in tokens):
        return
    for first, second in pairwise(token.number or 0 for token in tokens):
        if max(first, second) in FACES and placed == [PLACE.on(first), PLACE.on(second)]:
            raise Ambiguous(f"place {first} and {second}", f"hop {first} {second}")


def _only(readings: list[Reading], rules: Rules) -> tuple[Request, ...]:
    """The one reading that makes sense. A reading that names no bet of this table does not."""
    sound = [each for each in readings if not isinstance(each, Refusal)]
    refusals = [each for each in readings if isinstance(each, Refusal)]
    doubts = [each for each in refusals if isinstance(each, Ambiguous | NoAmount)]
    if len(sound) > 1:
        raise Ambiguous(*(_in_words(each, rules) for each in sound))
    if sound and doubts and isinstance(doubts[0], NoAmount):
        raise Ambiguous(_in_words(sound[0], rules), "a bet with its amount left out")
    if doubts or not sound:
        raise (doubts or refusals)[0]
    return sound[0]


def _in_words(requests: Sequence[Request], rules: Rules) -> str:
    return listed(
        f"{dollars(each.amount)} on {rules.bets[each.bet].title}"
        if isinstance(each, c.AddTo) and each.bet in rules.bets
        else each
        for each in requests
    )


class _Reader:
    """Finds the readings of a line that take the fewest calls."""

    def __init__(self, said: Utterance) -> None:
        self._said = said
        self._from: dict[int, dict[int, list[Reading]]] = {}

    def readings(self) -> list[Reading]:
        by_calls = self._calls_from(0)
        alone = [each for end, each in self._matches(grammar.ALONE, 0) if self._is_end(end)]
        by_calls[1] = _distinct([*by_calls.get(1, []), *alone])
        in_order = [by_calls[count] for count in sorted(by_calls) if by_calls[count]]
        # "hard 6 and 5 field" has no hard 5 in it, so it is two calls.
        usable = (each for each in in_order if any(type(one) is not Refusal for one in each))
        return next(usable, in_order[0] if in_order else [])

    def _is_end(self, at: int) -> bool:
        said = self._said
        return any(said.skip(end) >= len(said.tokens) for end in said.ends(grammar.CLOSING, at))

    def _calls_from(self, at: int) -> dict[int, list[Reading]]:
        """The readings of the rest of the line, by the number of calls in them."""
        if at not in self._from:
            found: dict[int, list[Reading]] = {}
            for end, first in self._matches(grammar.CALLS, at):
                if self._is_end(end):
                    found.setdefault(1, []).append(first)
                for start in self._said.ends(grammar.JOINING, end):
                    for count, rests in self._calls_from(start).items():
                        if self._said[start - 1].text == "with":
                            rests = [_after_with(first, each, self._said.rules) for each in rests]
                        found.setdefault(count + 1, []).extend(_both(first, each) for each in rests)
            self._from[at] = {count: _distinct(each) for count, each in found.items()}
        return self._from[at]

    def _matches(
        self, rows: Sequence[tuple[str, grammar.Meaning]], at: int
    ) -> Iterator[tuple[int, Reading]]:
        said = self._said
        for start in said.ends(grammar.OPENING, at):
            for pattern, meaning in rows:
                for end, found in said.matches(pattern, start):
                    if self._is_end(end) or said.ends(grammar.JOINING, end):
                        yield end, _meant(meaning, found, said)


def _meant(meaning: grammar.Meaning, found: Found, said: Utterance) -> Reading:
    try:
        if 0 in (found.get("amount"), found.get("money"), found.get("count")):
            amount_named(next(token.text for token in said.tokens if token.number == 0))  # Raises.
        return tuple(meaning(found, said.rules))
    except Refusal as refusal:
        return refusal


def _after_with(first: Reading, rest: Reading, rules: Rules) -> Reading:
    if isinstance(first, Refusal) or isinstance(rest, Refusal):
        return rest
    try:
        return odds_with(first[-1], rest[0], rules), *rest[1:]
    except Refusal as refusal:
        return refusal


def _both(first: Reading, rest: Reading) -> Reading:
    if isinstance(first, Refusal):
        return rest if type(rest) is Refusal and type(first) is not Refusal else first
    return rest if isinstance(rest, Refusal) else first + rest


def _distinct(readings: list[Reading]) -> list[Reading]:
    """A few different readings, and the first refusal of each class."""
    sound = dict.fromkeys(each for each in readings if not isinstance(each, Refusal))
    refusals = {type(each): each for each in reversed(readings) if isinstance(each, Refusal)}
    return [*list(sound)[:_MOST_READINGS], *refusals.values()]


@cache
def vocabulary() -> frozenset[str]:
    """Every word that the grammar knows."""
    patterns = [pattern for pattern, _ in (*grammar.CALLS, *grammar.ALONE)]
    patterns += [pattern for meanings in grammar.WORD_SLOTS.values() for pattern in meanings]
    patterns += [grammar.OPENING, grammar.CLOSING, grammar.JOINING, *bets.NICKNAMES, "hopping"]
    return frozenset(re.findall("[a-z]+", " ".join(patterns))) | amounts.WORDS | name_words()


def not_understood(line: str) -> Refusal | None:
    """The refusal for a line that starts like talk but fits no pattern. None for any other."""
    tokens = [token for token in tokens_of(line) if token.text not in FILLERS]
    strange = [each for each in tokens if each.number is None and each.text not in vocabulary()]
    if len(tokens) < 2 or tokens[0] in strange:
        return None
    if len(tokens) > MOST_WORDS:
        return Refusal(f"That is too much at once. Say it in parts of under {MOST_WORDS} words.")
    advice = "Type help talk for what the dealer understands."
    if not strange:
        return Refusal(f"The dealer could not follow that. {advice}")
    near = get_close_matches(strange[0].text, sorted(vocabulary()), n=1, cutoff=_ALIKE)
    nearest = f"Did you mean {near[0]}?" if near else advice
    return Refusal(f"The dealer does not know the word {quoted(strange[0].text)}. {nearest}")
