"""What the stickman says about a roll: the number first, then what it did to the line.

He is not told the edition or the house, so he keeps to what is true under all of them: he never
mentions the don'ts, and calls craps only when the line has lost to it.
"""

import re
from enum import Enum, auto
from itertools import combinations_with_replacement, product


class Outcome(Enum):
    """What a roll did to the pass line."""

    POINT_SET = auto()
    WINNER = auto()
    LOSER = auto()
    NOTHING = auto()


VARIANTS = 3
_COUNTING = "one two three four five six seven eight nine ten eleven twelve"
_WORDS = dict(enumerate(_COUNTING.split(), start=1))
_HARD_WAYS = (4, 6, 8, 10)
# By the lower and the higher face: the usual name, then the colourful one.
_NAMES = {
    (1, 1): ("Two, aces", "Two, snake eyes"),
    (1, 2): ("Three, ace-deuce", "Three, the old ace-deuce"),
    (2, 2): ("Four, hard four", "Four, the hard way"),
    (1, 3): ("Four, easy four", "Four, Little Joe"),
    (1, 4): ("Five, no field five", "Five, fever five"),
    (2, 3): ("Five, no field five", "Five, fever five"),
    (4, 4): ("Eight, hard eight", "Eight, square pair"),
    (3, 6): ("Nine, center field", "Nine, Nina"),
    (4, 5): ("Nine, center field", "Nine, Jesse James"),
    (5, 5): ("Ten, hard ten", "Ten, puppy paws"),
    (4, 6): ("Ten, easy ten", "Ten, the big one"),
    (5, 6): ("Yo eleven", "Eleven, yo eleven"),
    (6, 6): ("Twelve, boxcars", "Twelve, midnight"),
}
_CRAPS = {
    2: (
        "Two craps, line away.",
        "Two craps, aces. Line away.",
        "Two craps, snake eyes. Line away.",
    ),
    3: ("Three craps, line away.", "Three craps, ace-deuce. Line away."),
    12: (
        "Twelve craps, line away.",
        "Twelve craps, boxcars. Line away.",
        "Twelve craps, midnight. Line away.",
    ),
}
_NATURALS = {
    7: (
        "Seven, front line winner.",
        "Seven, winner seven. Pay the line.",
        "Seven, a natural. Front line winner.",
    ),
    11: (
        "Yo eleven, front line winner.",
        "Yo eleven. Pay the line.",
        "Eleven, a natural. Front line winner.",
    ),
}
_SEVEN_OUT = ("Seven out, line away.", "Seven out, seven. Take the line.")


def call(
    faces: tuple[int, ...],
    *,
    point: int | None,
    outcome: Outcome,
    variant: int = 0,
    plain: bool = False,
) -> str:
    """Return the call for a roll.

    `point` is the point before it. Any whole number is a `variant`, and 0 is the simplest. `plain`
    gives only the number and the result, for editions that the traditional calls do not fit.
    """
    traditional = len(faces) == 2 and not plain
    calls = _traditional_calls(min(faces), max(faces), point, outcome) if traditional else ()
    return calls[variant % VARIANTS % len(calls)] if calls else _plain(sum(faces), outcome)


def _plain(total: int, outcome: Outcome) -> str:
    word = _WORDS[total]
    result = {
        Outcome.POINT_SET: f"the point is {word}",
        Outcome.WINNER: "winner",
        Outcome.LOSER: "line away",
        Outcome.NOTHING: "roll again",
    }[outcome]
    return f"{word.title()}, {result}."


def _names(low: int, high: int) -> tuple[str, str]:
    word, way = _WORDS[low + high], "hard" if low == high else "easy"
    usual = f"{word.title()}, {way} {word}", f"{word.title()}, the {way} way"
    return _NAMES.get((low, high), usual)


def _traditional_calls(low: int, high: int, point: int | None, outcome: Outcome) -> tuple[str, ...]:
    """Return bank craps' calls for this roll, or none if that game has no such result."""
    total = low + high
    if point is None and outcome is Outcome.WINNER:
        return _NATURALS.get(total, ())
    if point is None and outcome is Outcome.LOSER:
        return _CRAPS.get(total, ())
    if total == 7:
        return _SEVEN_OUT if outcome is Outcome.LOSER else ()
    word = _WORDS[total]
    usual, colourful = _names(low, high)
    hard = low == high and total in _HARD_WAYS
    if outcome is Outcome.POINT_SET:
        named = f"{usual}. The point is {word}."
        return named if hard else _plain(total, outcome), named, f"{colourful}. Mark the {word}."
    # Hard or easy decides a bet, so even the plainest call says which.
    bare = usual if total in _HARD_WAYS or total == 11 else word.title()
    if outcome is Outcome.WINNER:
        return (
            f"{bare}. Front line winner.",
            f"{word.title()}, winner. Pay the line.",
            f"{colourful}. Front line winner.",
        )
    if outcome is Outcome.NOTHING and point is not None:
        return f"{bare}.", f"{usual}.", f"{colourful}."
    return ()


def every_call() -> list[str]:
    """Return every distinct call, so that each can be recorded."""
    rolls = [faces for dice in (1, 2) for faces in combinations_with_replacement(range(1, 7), dice)]
    # The words depend on whether there is a point, never on which.
    cases = product(rolls, (None, 4), Outcome, range(VARIANTS), (False, True))
    return sorted(
        {
            call(faces, point=point, outcome=outcome, variant=variant, plain=plain)
            for faces, point, outcome, variant, plain in cases
        }
    )


def clips(words: str) -> dict[str, str]:
    """Split a call into its recorded sentences, in order, keyed by the name of each clip."""
    sentences = [sentence.strip() for sentence in re.findall(r"[^.]+\.", words)]
    return {"-".join(re.findall("[a-z]+", sentence.lower())): sentence for sentence in sentences}
