"""Amounts as they are said: in digits, in words or as chips."""

from collections.abc import Iterator

from game.engine.notation.spelling import NUMBER_WORDS
from game.engine.notation.talk.patterns import Utterance

_TEENS = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ROUND = {word: 10 * count for count, word in enumerate(_TENS.split(), 2)} | {"fourty": 40}
_SMALL = NUMBER_WORDS | {word: number for number, word in enumerate(_TEENS.split(), 13)}
_SCALES = {"hundred": 100, "thousand": 1000, "grand": 1000}
_CHIPS = {"dollar": 1, "nickel": 5, "dime": 10, "quarter": 25, "green": 25, "black": 100}
_SEVERAL_CHIPS = {f"{name}s": value for name, value in _CHIPS.items()} | {"green": 25, "black": 100}

# A number before one of these is part of an amount, and never a number on the dice.
AFTER_A_COUNT = frozenset({*_SCALES, *_SEVERAL_CHIPS, "dollar", "unit", "x", "times"})
WORDS = frozenset({*AFTER_A_COUNT, *_ROUND, *_SMALL, *_CHIPS})


def _below_hundred(said: Utterance, at: int) -> Iterator[tuple[int, int]]:
    word, following = said[at].text, said[at + 1].text
    if word in _SMALL:
        yield _SMALL[word], at + 1
    elif word in _ROUND:
        joined = 0 < _SMALL.get(following, 0) < 10 and not said[at + 1].named
        if joined:
            yield _ROUND[word] + _SMALL[following], at + 2
        if not joined or said[at + 2].text == "and":  # "thirty six and eight"
            yield _ROUND[word], at + 1


def _in_words(said: Utterance, at: int, below: int) -> Iterator[tuple[int, int]]:
    """Each number that starts here and uses only scales under `below`."""
    counts = [*_below_hundred(said, at), (1, at + (said[at].text == "a"))]
    yield from counts[:-1]
    for count, end in counts:
        if (scale := _SCALES.get(said[end].text, below)) >= below:
            continue
        end += 1
        rests = list(_in_words(said, end + (said[end].text == "and"), scale))
        yield from ((count * scale + rest, last) for rest, last in rests)
        if not rests or "and" in (said[end].text, said[end + 1].text):
            yield count * scale, end


def _numbers(said: Utterance, at: int) -> Iterator[tuple[int, int]]:
    token = said[at]
    if token.number is not None and not token.text.isalpha():
        scale = _SCALES.get(said[at + 1].text)
        yield token.number * (scale or 1), at + 1 + bool(scale)
    else:
        yield from _in_words(said, at, below=1_000_000)
        if token.number in (1, 2) and said[at + 1].text in ("ten", *_ROUND):  # "one ten inside"
            hundreds = 100 * token.number
            yield from ((hundreds + rest, end) for rest, end in _below_hundred(said, at + 1))


def _amounts(said: Utterance, at: int) -> Iterator[tuple[int, int, bool]]:
    """Each amount that starts here, its end, and whether it is marked as money."""
    at += said[at].text in ("a", "an")
    if (chip := _CHIPS.get(said[at].text)) is not None:
        yield from ((chip, end, True) for end in said.ends("[chip]", at + 1))
    for number, end in _numbers(said, at):
        following = said[end].text
        if chip := (_SEVERAL_CHIPS | (_CHIPS if number == 1 else {"dollar": 1})).get(following):
            yield from ((number * chip, last, True) for last in said.ends("[chip|chips]", end + 1))
        elif said[at].money or not said[at].named:
            yield number, end, said[at].money


def amount(said: Utterance, at: int) -> Iterator[tuple[int, int]]:
    """The slot for dollars, however they are said."""
    return ((value, end) for value, end, _ in _amounts(said, at))


def money(said: Utterance, at: int) -> Iterator[tuple[int, int]]:
    """The slot for an amount that is marked as money: "$6", "six dollars", "a nickel"."""
    return ((value, end) for value, end, marked in _amounts(said, at) if marked)


def count(said: Utterance, at: int) -> Iterator[tuple[int, int]]:
    """The slot for a number of units or times."""
    if said[at].text in ("a", "another"):
        yield 1, at + 1
    if not (said[at].money or said[at].named):
        yield from _numbers(said, at)
