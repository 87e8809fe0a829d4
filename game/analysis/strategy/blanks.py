"""Commands with blanks: `roll`, `point` or `sister` for a number, or a formula for an amount."""

import re
from collections.abc import Callable
from functools import lru_cache

from game.analysis.strategy.formulas import Formulas
from game.analysis.strategy.lines import Words
from game.analysis.strategy.phrases import NUMBER_FACTS, NUMBERS, number_fact, with_number
from game.analysis.strategy.scene import Formula
from game.analysis.strategy.script import Filled, Stake, Statement
from game.engine.targets import COVERS

Meant = Callable[[tuple[int, ...]], tuple[Statement, ...]]

_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"
_PIECE = re.compile(rf"(\$?)((?:min|max)?{_BRACKETS}|\w+)")
_TAKES_A_NUMBER = frozenset(
    {"place", "buy", "lay", "lose", "hard", "hop", "come", "dontcome", "dc", "big", "high", "no"}
    | {"to", "repeat", "face"}
)
_MOST_KEPT = 256  # Meanings of one command.


def _filled(line: int, blanks: list[Formula], meant: Meant) -> Filled | None:
    """The statement, or None if no values make sense of it."""
    meant = lru_cache(maxsize=_MOST_KEPT)(meant)
    tries = (
        (number, 14 - number)[: len(blanks)] + (number,) * (len(blanks) - 2) for number in NUMBERS
    )
    example = next(filter(None, map(meant, tries)), None)
    return Filled(line, tuple(blanks), meant, example) if example else None


def filled_stake(stake: Stake, formulas: Formulas) -> Statement:
    """A `bet` or `set` line on bets such as `hard point`. Those that do not exist are left out."""
    facts = list(dict.fromkeys(filter(None, map(number_fact, stake.targets))))

    def meant(numbers: tuple[int, ...]) -> tuple[Statement, ...]:
        bets = (
            with_number(target, numbers[facts.index(fact)])
            if (fact := number_fact(target))
            else target
            for target in stake.targets
        )
        targets = tuple(filter(None, bets))
        return (stake._replace(targets=targets),) if targets else ()

    return _filled(stake.line, list(map(formulas.fact, facts)), meant) or stake


def filled_text(
    line: int, text: str, formulas: Formulas, read: Callable[[int, str], Statement | None]
) -> Filled | None:
    """Any other command with blanks, or None if this is not one. `read` reads it once filled."""
    blanks: list[Formula] = []

    def blank(piece: re.Match[str]) -> str:
        sign, word = piece.groups()
        earlier = [each for each in text[: piece.start()].split() if each not in ("the", "my")]
        before, after = "".join(earlier[-1:]), "".join(text[piece.end() :].split()[:1])
        if word.endswith(")") or word in formulas.counters or word in formulas.settings:
            blanks.append(formulas.number(Words(word)))
            is_a_count = not sign and (before in COVERS or after in ("unit", "units", "x", "times"))
            return "{}" if is_a_count else "${}"
        if word in NUMBER_FACTS and earlier and before != "except":
            blanks.append(formulas.fact(word))
            return "{}" if before in _TAKES_A_NUMBER else "place {}"
        return piece[0]

    form = _PIECE.sub(blank, text.replace("{", "{{").replace("}", "}}"))

    def meant(numbers: tuple[int, ...]) -> tuple[Statement, ...]:
        statement = read(line, form.format(*numbers)) if min(numbers) > 0 else None
        return (statement,) if statement else ()

    return _filled(line, blanks, meant) if blanks else None
