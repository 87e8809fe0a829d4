"""The game's own commands and names of bets, inside a strategy that may be played at any table."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import count, takewhile
from typing import TypeVar

from game.analysis.strategy.lines import Words, found
from game.engine import commands as c
from game.engine.apply import is_bet_or_call
from game.engine.kinds import KINDS, PLACE
from game.engine.notation import target_named
from game.engine.notation.talk.meanings import Ambiguous, NoAmount
from game.engine.notation.talk.reader import read_talk
from game.engine.notation.verbs import parse_typed
from game.engine.refusal import Refusal
from game.engine.rules import SAMPLE_TABLES, Rules
from game.engine.stakes import unit
from game.engine.talk.requests import Talk
from game.engine.targets import COVERS, POINT, members
from game.engine.words import suggestion

T = TypeVar("T")

CALLS = (
    *("bet", "set", "down", "unbet", "shift", "move", "odds", "off", "on", "working", "press"),
    *("regress", "parlay", "always", "lay", "hardways", "again", "centre", *COVERS),
)

# Words that stand for a bet's number, as in `place roll`, and the numbers that they can be.
NUMBER_FACTS, NUMBERS = ("roll", "point", "sister"), (6, 4, 2, 3, 5, 7, 8, 9, 10, 11, 12, 1)

_AFTER_A_BET = frozenset(
    {"and", "or", "is", "are", "on", "to", "won", "lost", "bets", "except", "unit", "units"}
)


def _at_any_table(read: Callable[[str, Rules], T], text: str) -> T:
    try:
        return read(text, SAMPLE_TABLES[0])
    except (Ambiguous, NoAmount):
        raise
    except Refusal:
        for rules in SAMPLE_TABLES[1:]:
            with suppress(Refusal):
                return read(text, rules)
        raise


def read_command(text: str) -> c.Command:
    return _at_any_table(parse_typed, text)


def read_cover_in_units(text: str) -> c.Cover | None:
    """Read `inside $2` as units, as released strategies mean it, if $2 can be no total."""
    bare, marks = re.subn(r"\$|\bdollars?\b", " ", text)
    with suppress(Refusal):
        cover = read_command(bare) if marks else None
        if isinstance(cover, c.Cover) and not cover.by_total:
            units = [unit(SAMPLE_TABLES[0].bets[PLACE.on(n)]) for n in COVERS[cover.name]]
            # The point may be left out of a total.
            if all(cover.amount % (sum(units) - left_out) for left_out in (0, *units)):
                return cover
    return None


def read_spoken(text: str) -> c.Command | None:
    """The bet or call that a line of table talk makes, or None if it makes none."""
    command = _at_any_table(read_talk, text)
    if command is None or not is_bet_or_call(command):
        return None
    return replace(command, only_new=True) if isinstance(command, Talk) else command


def _phrase(words: Words) -> list[str]:
    ahead = map(words.peek, count())
    return list(takewhile(lambda word: word[:1].isalnum() and word not in _AFTER_A_BET, ahead))


def number_fact(target: str) -> str | None:
    """The word that stands for this target's number, if one does. `point` alone is a target."""
    word = target.rpartition(" ")[2]
    return word if word in NUMBER_FACTS and target != POINT else None


@lru_cache(maxsize=1024)
def with_number(target: str, number: int) -> str | None:
    """The bet that a target such as `hard point` is for this number, if any table has one."""
    try:
        return _at_any_table(target_named, f"{target.rpartition(' ')[0]} {number}")
    except Refusal:
        return None


def _target_named(text: str) -> str:
    try:
        return _at_any_table(target_named, text)
    except Refusal:
        words = [word for word in text.split() if word not in ("the", "my")]
        target = " ".join(words if words[1:] else ["place", *words])
        if number_fact(target) and any(with_number(target, number) for number in NUMBERS):
            return target
        raise


def is_bet(text: str) -> bool:
    try:
        return bool(_target_named(text))
    except Refusal:
        return False


def is_usual_bet(text: str) -> bool:
    """Whether it names a bet that needs no `extra_bets`. A counter may be called streak."""
    for rules in SAMPLE_TABLES:
        with suppress(Refusal):
            if not rules.house.extra_bets and members(rules, 6, target_named(text, rules)):
                return True
    return False


def names_a_bet(words: Words) -> bool:
    """Whether a bet comes next. A bare number is a number, unless it won or lost."""
    phrase = _phrase(words)
    if words.peek(len(phrase)) in ("won", "lost", "bets"):
        return bool(phrase)
    return words.peek()[:1].isalpha() and is_bet(" ".join(phrase))


def check_verb_after_bet(words: Words) -> None:
    """Raise a `Refusal` if a bet comes next with a wrong word after it, as in `place wins`."""
    *bet, verb = _phrase(words) or [""]
    if bet and bet[0].isalpha() and verb.isalpha() and is_bet(name := " ".join(bet)):
        advice = suggestion(verb, ("won", "lost"), "Say won, lost or is up.")
        raise Refusal(f"{found(verb)} cannot follow {name}. {advice}")


def read_target(words: Words) -> str:
    """A bet's id, a group, a cover, a spread, `point`, or a name such as `lay point`."""
    phrase = _phrase(words)
    if not phrase:
        raise Refusal(f"Name a bet here, such as pass or place 6, not {found(words.peek())}.")
    words.at += len(phrase)
    return _target_named(" ".join(phrase))


def read_stakeable(words: Words) -> str:
    target = read_target(words)
    if target in KINDS and target not in SAMPLE_TABLES[0].bets:
        first = next(bet for rules in SAMPLE_TABLES for bet in rules.of_kind(KINDS[target]))
        raise Refusal(f"There are several {target} bets. Name one, such as {first.id}.")
    return target
