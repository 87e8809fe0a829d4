"""Reading conditions and amounts."""

import operator
import re
from collections.abc import Callable

from game.analysis.strategy.lines import DEEPEST, Words, found
from game.analysis.strategy.phrases import names_a_bet, read_target
from game.analysis.strategy.scene import LARGEST, Formula, Scene, bounded, constant
from game.analysis.strategy.terms import Subject
from game.engine.notation.spelling import NUMBER_WORDS
from game.engine.refusal import Refusal
from game.engine.words import suggestion

Operation = Callable[[int, int], int]


def _flag(value: Callable[[Scene], int]) -> Formula:
    return Formula(value, is_condition=True)


_PUCK_ON = _flag(lambda scene: scene.hand.puck.point is not None)
_PUCK_OFF = _flag(lambda scene: scene.hand.puck.point is None)
_UNIT = Formula(lambda scene: scene.unit, fixed=True)
_ROLL = Formula(lambda scene: scene.seen.total)
_HARD = _flag(lambda scene: scene.seen.pair)
_SEVEN_OUT = _flag(lambda scene: scene.seen.seven_out)

# A phrase comes before any shorter one that begins it.
FACTS = {
    **dict.fromkeys(("puck is on", "puck on", "point is on"), _PUCK_ON),
    **dict.fromkeys(("puck is off", "puck off", "point is off", "come-out", "come out"), _PUCK_OFF),
    **dict.fromkeys(("roll is hard", "last roll is hard"), _HARD),
    **dict.fromkeys(("seven-out", "seven out"), _SEVEN_OUT),
    "point set": _flag(lambda scene: scene.seen.point_set),
    "point made": _flag(lambda scene: scene.seen.point_made),
    "new shooter": _flag(lambda scene: scene.hand.rolls == 0),
    "shooter rolls": Formula(lambda scene: scene.hand.rolls),
    "point": Formula(lambda scene: scene.hand.puck.point or 0),
    **dict.fromkeys(("roll", "last roll"), _ROLL),
    "rack": Formula(lambda scene: scene.rack, money=True),
    "profit": Formula(lambda scene: scene.profit, money=True),
    "unit": _UNIT,
    "minimum": Formula(lambda scene: scene.rules.house.minimum, fixed=True),
    "maximum": Formula(lambda scene: scene.rules.house.maximum, fixed=True),
}
_COMPARISONS: dict[str, Operation] = {
    **dict.fromkeys(("<=", "is at most"), operator.le),
    **dict.fromkeys((">=", "is at least"), operator.ge),
    **dict.fromkeys(("<", "is under"), operator.lt),
    **dict.fromkeys((">", "is over"), operator.gt),
    **dict.fromkeys(("!=", "is not"), operator.ne),
    **dict.fromkeys(("==", "=", "is"), operator.eq),
}
_LISTS: dict[Operation, Operation] = {operator.eq: operator.or_, operator.ne: operator.and_}
_ARITHMETIC: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": lambda left, right: bounded(left * right),
    "/": lambda left, right: left // right if right else 0,
}
_OTHER_WORDS = ("stake on", "wins on", "losses on", "result on", "won", "lost", "bets", "units")
KEYWORDS = frozenset(
    " ".join([*FACTS, *_COMPARISONS, *_OTHER_WORDS, "and or no up min max except"]).split()
)
_NUMBER = re.compile(r"[0-9][0-9,.]*")


def _joined(operation: Operation, left: Formula, right: Formula, condition: bool) -> Formula:
    first, second = left.value, right.value
    money, fixed = left.money or right.money, left.fixed and right.fixed
    return Formula(
        lambda scene: operation(first(scene), second(scene)),
        condition,
        money,
        fixed,
        (operation, left, right),
    )


def _negated(formula: Formula) -> Formula:
    return _joined(operator.eq, formula, constant(0), True)


def _as_number(formula: Formula) -> Formula:
    if formula.is_condition:
        raise Refusal("A number belongs here, not a condition. Try 10, 2 units or stake on pass.")
    return formula


def _as_condition(formula: Formula) -> Formula:
    if not formula.is_condition:
        raise Refusal("A number alone is not a condition. Compare it: rack > 500, or point is 6.")
    return formula


def added(left: Formula, right: Formula) -> Formula:
    return _joined(operator.add, left, right, False)


def _whole(word: str) -> int:
    digits = re.fullmatch(r"([0-9]{1,13})(\.0+)?", word.replace(",", ""))
    if not digits or int(digits[1]) > LARGEST:
        raise Refusal(f"{found(word)} will not do. Use a whole number, up to {LARGEST:,}.")
    return int(digits[1])


class Formulas:
    """Reads one strategy's formulas, and notes what they need to have remembered."""

    def __init__(self) -> None:
        self.counters: list[str] = []
        self.watched: list[Subject] = []
        self.reads: set[Formula] = set()
        self._words, self._depth = Words(""), 0

    def condition(self, words: Words) -> Formula:
        self._words = words
        return _as_condition(self._either())

    def number(self, words: Words) -> Formula:
        self._words = words
        return _as_number(self._sum())

    def counter(self, name: str) -> Formula:
        place = self.counters.index(name)
        return Formula(lambda scene: scene.counters[place])

    def _either(self) -> Formula:
        left = self._both()
        while self._words.take("or"):
            left = _joined(operator.or_, _as_condition(left), _as_condition(self._both()), True)
        return left

    def _both(self) -> Formula:
        left = self._negation()
        while self._words.take("and"):
            right = _as_condition(self._negation())
            left = _joined(operator.and_, _as_condition(left), right, True)
        return left

    def _negation(self) -> Formula:
        if self._words.take("not"):
            return _negated(_as_condition(self._negation()))
        if self._words.take("no"):
            return _negated(self._standing(self._subject()))
        return self._comparison()

    def _comparison(self) -> Formula:
        words, left = self._words, self._sum()
        if not (sign := words.take(*_COMPARISONS)):
            return left
        compare = _COMPARISONS[sign]
        result = _joined(compare, _as_number(left), _as_number(self._sum()), True)
        gather = _LISTS.get(compare)
        while gather and self._list_goes_on():
            words.take(", or", ",", "or")
            another = _joined(compare, left, constant(_whole(words.next())), True)
            result = _joined(gather, result, another, True)
        return result

    def _list_goes_on(self) -> bool:
        """Whether another number of a list comes next, as in `point is 4, 5 or 6`."""
        first, second, third, fourth = map(self._words.peek, range(4))
        if (first, second) == (",", "or"):
            second, third = third, fourth
        ends = third in ("", ",", "or", "and", ")")
        return first in (",", "or") and bool(_NUMBER.fullmatch(second)) and ends

    def _sum(self) -> Formula:
        return self._chain(self._product, "+", "-")

    def _product(self) -> Formula:
        return self._chain(self._term, "*", "/")

    def _chain(self, part: Callable[[], Formula], *signs: str) -> Formula:
        left = part()
        while sign := self._words.take(*signs):
            left = _joined(_ARITHMETIC[sign], _as_number(left), _as_number(part()), False)
        return left

    def _term(self) -> Formula:
        if self._words.take("-"):
            return _joined(operator.sub, constant(0), _as_number(self._term()), False)
        formula = self._atom()
        if self._words.take("units", "unit"):
            return _joined(_ARITHMETIC["*"], _as_number(formula), _UNIT, False)
        return formula

    def _atom(self) -> Formula:
        words = self._words
        if words.peek() in self.counters:
            return self.counter(words.next())
        if opening := words.take("(", "min (", "max ("):
            return self._bracketed(opening)
        if measure := words.take("stake", "wins", "losses", "result"):
            return self._measured(measure, self._subject() if words.take("on") else Subject())
        if words.peek() in ("won", "lost", "bets"):
            return self._about(Subject())
        if phrase := words.take(*FACTS):
            self.reads.add(FACTS[phrase])
            return FACTS[phrase]
        if words.peek() in NUMBER_WORDS and words.peek(1) not in ("won", "lost", "bets"):
            return constant(NUMBER_WORDS[words.next()])
        if names_a_bet(words):
            return self._about(self._subject())
        word = words.next()
        if _NUMBER.fullmatch(word):
            return constant(_whole(word))
        known = [*FACTS, *_OTHER_WORDS, *self.counters]
        advice = "Try 2 units, rack, point is 6, puck is on, pass won or a counter."
        for typed in (f"{word} {words.peek()}", word):
            advice = suggestion(typed, known, advice)
        if word == "puck":
            advice = "Say puck is on, or puck is off."
        raise Refusal(f"A number or a fact belongs here, not {found(word)}. {advice}")

    def _bracketed(self, opening: str) -> Formula:
        self._depth += 1
        if self._depth > DEEPEST:
            raise Refusal(f"Brackets go at most {DEEPEST} deep. Put a part in a counter.")
        if opening == "(":
            formula = self._either()
        else:
            first = _as_number(self._sum())
            if not self._words.take(","):
                raise Refusal("min and max take two numbers, a comma and a space: min(5, 100).")
            formula = _joined(
                min if opening == "min (" else max, first, _as_number(self._sum()), False
            )
        if not self._words.take(")"):
            raise Refusal(f"A bracket is still open at {found(self._words.peek())}. Add a ).")
        self._depth -= 1
        return formula

    def _subject(self) -> Subject:
        if self._words.take("bets"):
            return Subject()
        return Subject(read_target(self._words), bool(self._words.take("bets")))

    def _standing(self, subject: Subject) -> Formula:
        return Formula(lambda scene: len(scene.stakes(subject)))

    def _about(self, subject: Subject) -> Formula:
        words = self._words
        counted = subject.family or words.take("bets")
        if verb := words.take("won", "lost"):
            compare = operator.gt if verb == "won" else operator.lt
            return _joined(compare, self._measured("result", subject), constant(0), True)
        if words.take("is up", "are up") or not counted:
            return _joined(operator.gt, self._standing(subject), constant(0), True)
        return self._standing(subject)

    def _measured(self, measure: str, subject: Subject) -> Formula:
        if measure == "stake":
            return Formula(lambda scene: sum(scene.stakes(subject)))
        if measure == "result":
            return Formula(lambda scene: scene.result(subject))
        if subject not in self.watched:
            self.watched.append(subject)
        place, sign = self.watched.index(subject), 1 if measure == "wins" else -1
        return Formula(lambda scene: max(sign * scene.streaks[place], 0))
