"""`dice`: what has been rolled against what fair dice would roll."""

from collections import Counter
from fractions import Fraction
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

from game.engine.hand import FACES, ways
from game.engine.words import counted
from game.session.records.book import Book
from game.session.records.scope import Scope, read_scope, unreal_rolls, unreal_words, words_of
from game.session.records.tally import TOTAL_ONLY
from game.session.wording.page import Block, Heading, Page, Table

FEWEST_ROLLS = 180  # Then even a 2 is expected five times, which the test needs.

_USAGE = (
    "Type dice for all time or dice session for this session. Add real to leave out entered and "
    "seeded rolls."
)
ORIGIN = {
    "Where the dice come from": "Each die is drawn on its own from your computer's secure source "
    "of randomness, the one that makes encryption keys, and every face has exactly one chance in "
    "six. The cards of Diceless Craps are drawn the same way.",
    "They never see your bets": "The code that draws the dice is told only how many to throw, so "
    "they never see the bets. The roll is settled and saved before it is shown, and the tumble on "
    "screen only acts it out.",
    "Nothing is due": "Dice have no memory, so no number is ever due. A seeded game uses a "
    "repeatable sequence instead, and an entered roll is whatever was typed. Both are marked in "
    "the history. A roll entered by its total counts among the totals, and never among the faces.",
}


class Bar(NamedTuple):
    value: int  # A total or a face.
    rolled: int
    expected: Fraction


class Chart(NamedTuple):
    bars: tuple[Bar, ...]
    chance: float | None  # That fair dice look at least this odd. None with too few rolls.


class Fairness(NamedTuple):
    scope: Scope
    rolls: int
    totals: Chart  # Of throws of two dice.
    faces: Chart
    unreal: tuple[str, ...]  # A sentence on entered and seeded rolls, if there were any.


def chi_square_tail(statistic: float, freedom: int) -> float:
    """Return the chance of a chi-square at least this large, by its finite series."""
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    series = sum(exp(power * log(half) - half - lgamma(power + 1)) for power in powers)
    return min(series + odd * erfc(sqrt(half)), 1.0)


def _chart(seen: Counter[int], shares: dict[int, Fraction], rolls: int) -> Chart:
    bars = tuple(Bar(value, seen[value], seen.total() * share) for value, share in shares.items())
    if rolls < FEWEST_ROLLS:
        return Chart(bars, None)
    statistic = sum((bar.rolled - bar.expected) ** 2 / bar.expected for bar in bars)
    return Chart(bars, chi_square_tail(float(statistic), len(bars) - 1))


def page(book: Book, topic: str | None) -> Page:
    scope = read_scope(words_of(topic), True, _USAGE)
    tally = scope.tally(book)
    totals: Counter[int] = Counter()
    faces: Counter[int] = Counter()
    with_faces = 0
    for digits, count in tally.throws.items():
        if digits.startswith(TOTAL_ONLY):
            totals[int(digits.removeprefix(TOTAL_ONLY))] += count
            continue
        with_faces += count
        throw = [int(digit) for digit in digits]
        if len(throw) == 2:
            totals[sum(throw)] += count
        for face in throw:
            faces[face] += count
    figures = Fairness(
        scope,
        tally.rolls,
        _chart(totals, {n: Fraction(ways(n), 36) for n in range(2, 13)}, totals.total()),
        _chart(faces, dict.fromkeys(FACES, Fraction(1, 6)), with_faces),
        unreal_words(book, scope),
    )
    blocks: list[Block] = [*verdict(figures), *unreal_rolls(book, scope, "dice")]
    for name, chart in (("Total", figures.totals), ("Face", figures.faces)):
        if any(bar.rolled for bar in chart.bars):
            rows = tuple(
                (f"{name} {bar.value}", f"{bar.rolled:,}", f"{float(bar.expected):,.1f}")
                for bar in chart.bars
            )
            blocks += (Heading(f"{name}s"), Table((name, "Rolled", "Expected"), rows))
    blocks += (Heading("Where the dice come from"), *ORIGIN.values())
    return Page(f"Fair dice, {scope.title}", tuple(blocks), figures)


def how_often(chance: float) -> str:
    if chance >= 0.995:
        return "nearly every time"
    if chance >= 0.015:
        return f"about {round(chance * 100)} times in 100"
    if chance >= 1e-6:
        return f"about once in {int(float(f'{1 / chance:.2g}')):,} times"
    return "less than once in a million times"


def verdict(figures: Fairness) -> list[str]:
    """Return a sentence on whether the dice look fair, and then the chances behind it."""
    charts = (("totals", figures.totals), ("faces", figures.faces))
    chances = {name: chart.chance for name, chart in charts if chart.chance is not None}
    rolls = counted(figures.rolls, "roll")
    if not chances:
        return [
            f"{rolls} so far: too few to judge.",
            f"A verdict takes {FEWEST_ROLLS} rolls, {FEWEST_ROLLS - figures.rolls} more.",
        ]
    # There are two tests, so each is held to half of the share that the words claim.
    least = min(chances.values())
    if least >= 0.025:
        words = "nothing unusual."
    elif least >= 0.0005:
        words = "a little unusual, as fair dice are now and then. Roll on and look again."
    else:
        words = "very unusual for fair dice."
    return [
        f"{rolls}: {words}",
        *(
            f"Fair dice give {name} at least this odd {how_often(chance)}."
            for name, chance in chances.items()
        ),
    ]
