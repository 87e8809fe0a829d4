"""Reading conditions and amounts."""

import operator
import re
from collections.abc import Callable

from game.analysis.strategy.facts import FACTS, UNRESERVED_FACTS
from game.analysis.strategy.lines import DEEPEST, Words, found
from game.analysis.strategy.lists import READINGS, item
from game.analysis.strategy.phrases import (
    NUMBERS,
    check_verb_after_bet,
    names_a_bet,
    number_fact,
    read_target,
    with_number,
)
from game.analysis.strategy.scene import (
    LARGEST,
    AboutBets,
    ByNumber,
    Formula,
    FromList,
    Kept,
    Scene,
    bounded,
    constant,
)
from game.analysis.strategy.terms import Subject
from game.engine.notation.spelling import NUMBER_WORDS
from game.engine.refusal import Refusal
from game.engine.words import suggestion

Operation = Callable[[int, int], int]

_COMPARISONS: dict[str, Operation] = {
    **dict.fromkeys(("<=", "is at most"), operator.le),
    **dict.fromkeys((">=", "is at least"), operator.ge),
    **dict.fromkeys(("<", "is under"), operator.lt),
    **dict.fromkeys((">", "is over"), operator.gt),
    **dict.fromkeys(("!=", "is not"), operator.ne),
    **dict.fromkeys(("==", "=", "is"), operator.eq),
}
_LISTS: dict[Operation, Operation] = {operator.eq: operator.or_, operator.ne: operator.and_}


def multiplied(left: int, right: int) -> int:
    return bounded(left * right)


def divided(left: int, right: int) -> int:
    return left // right if right else 0


_ARITHMETIC: dict[str, Operation] = {
    "+": operator.add,
    "-": operator.sub,
    "*": multiplied,
    "/": divided,
}
_OTHER_WORDS = ("stake on", "wins on", "losses on", "result on", "won", "lost", "bets", "units")
_RESERVED_FACTS = [phrase for phrase in FACTS if phrase not in UNRESERVED_FACTS]
KEYWORDS = frozenset(
    " ".join(
        [*_RESERVED_FACTS, *_COMPARISONS, *_OTHER_WORDS, "and or no up min max except"]
    ).split()
)
_COMES_UP = ("hits", "hit", "wins", "rolls", "rolled", "comes", "pays")
_NUMBER = re.compile(r"[0-9][0-9,.]*")


def _combined(operation: Operation, left: Formula, right: Formula) -> Callable[[Scene], int]:
    """The function that works out an operation on two formulas."""
    first, second = left.value, right.value
    if operation is operator.and_:
        return lambda scene: first(scene) and second(scene)
    if operation is operator.or_:
        return lambda scene: first(scene) or second(scene)
    return lambda scene: operation(first(scene), second(scene))


def _joined(operation: Operation, left: Formula, right: Formula, condition: bool) -> Formula:
    money, fixed = left.money or right.money, left.fixed and right.fixed
    return Formula(
        _combined(operation, left, right),
        condition,
        money,
        fixed,
        (operation, left, right),
        in_dollars=left.in_dollars or right.in_dollars,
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
        self.lists: list[str] = []
        self.settings: dict[str, Formula] = {}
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
        return Formula(
            lambda scene: scene.counters[place], text=name, reading=Kept("counter", place)
        )

    def fact(self, phrase: str) -> Formula:
        self.reads.add(FACTS[phrase])
        return FACTS[phrase]

    def list_named(self, name: str) -> int:
        if name not in self.lists:
            advice = suggestion(name, self.lists, "Declare one first: list steps = 1, 2, 3")
            raise Refusal(f"A list's name belongs here, not {found(name)}. {advice}")
        return self.lists.index(name)

    def _written(self, read: Callable[[], Formula]) -> Formula:
        """Read a formula, and note the words that it was written in."""
        start, formula = self._words.at, read()
        return formula if formula.text else formula._replace(text=self._words.since(start))

    def _either(self) -> Formula:
        left = self._both()
        while self._words.take("or"):
            left = _joined(operator.or_, _as_condition(left), _as_condition(self._both()), True)
        return left

    def _both(self) -> Formula:
        left = self._written(self._negation)
        while self._words.take("and"):
            right = _as_condition(self._written(self._negation))
            left = _joined(operator.and_, _as_condition(left), right, True)
        return left

    def _negation(self) -> Formula:
        if self._words.take("not"):
            return _negated(_as_condition(self._negation()))
        if self._words.take("no"):
            return _negated(self._standing(self._subject()))
        return self._comparison()

    def _comparison(self) -> Formula:
        words, left = self._words, self._written(self._sum)
        if not (sign := words.take(*_COMPARISONS)):
            return left
        compare = _COMPARISONS[sign]
        result = _joined(compare, _as_number(left), _as_number(self._written(self._sum)), True)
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
            return _joined(_ARITHMETIC["*"], _as_number(formula), FACTS["unit"], False)
        return formula

    def _atom(self) -> Formula:
        words = self._words
        if phrase := words.take("points made"):  # Even where a counter is called points.
            return self.fact(phrase)
        if words.peek() in READINGS and words.peek(1) == "of" and self.lists:
            what, _, place = words.next(), words.next(), self.list_named(words.next())
            read, reading = READINGS[what], FromList(what, place)
            return Formula(lambda scene: read(scene.lists[place]), reading=reading)
        if words.peek() in self.counters:
            return self.counter(words.next())
        if words.peek() in self.settings:
            return self.settings[words.next()]
        if words.peek() in self.lists:
            return self._emptiness()
        if words.take("item"):
            return self._item()
        if opening := words.take("(", "min (", "max ("):
            return self._bracketed(opening)
        if measure := words.take("stake", "wins", "losses", "result"):
            return self._measured(measure, self._subject() if words.take("on") else Subject())
        if words.peek() in ("won", "lost", "bets"):
            return self._about(Subject())
        if phrase := words.take(*FACTS):
            return self.fact(phrase)
        if words.peek() in NUMBER_WORDS and words.peek(1) not in ("won", "lost", "bets"):
            return constant(NUMBER_WORDS[words.next()])
        if names_a_bet(words):
            return self._about(self._subject())
        check_verb_after_bet(words)
        word = words.next()
        if word in map(str, NUMBERS) and words.peek() in _COMES_UP:
            ways = f"place {word} won, or roll is {word}"
            raise Refusal(f"{found(words.peek())} cannot follow a number. Say {ways}.")
        if _NUMBER.fullmatch(word):
            return constant(_whole(word))
        known = [*FACTS, *_OTHER_WORDS, *self.counters, *self.settings]
        advice = "Try 2 units, rack, point is 6, puck is on, pass won or a counter."
        for typed in (f"{word} {words.peek()}", word):
            advice = suggestion(typed, known, advice)
        if word in READINGS and words.peek() == "of":
            self.list_named(words.peek(1))
        if word == "puck":
            advice = "Say puck is on, or puck is off."
        raise Refusal(f"A number or a fact belongs here, not {found(word)}. {advice}")

    def _emptiness(self) -> Formula:
        name = self._words.next()
        place, test = self.lists.index(name), self._words.take("is empty", "is not empty")
        if test is None:
            raise Refusal(f"{name} is a list. Try item 2 of {name}, or {name} is empty.")
        wanted = test == "is not empty"
        return Formula(
            lambda scene: bool(scene.lists[place]) == wanted,
            is_condition=True,
            reading=FromList(test, place),
        )

    def _item(self) -> Formula:
        position = _as_number(self._sum())
        if not self._words.take("of"):
            raise Refusal("Say which item of which list, such as: item 2 of steps.")
        if position.money:
            raise Refusal("An item cannot be chosen by money. Put the number in a counter first.")
        place, at = self.list_named(self._words.next()), position.value
        return Formula(
            lambda scene: item(scene.lists[place], at(scene)),
            reading=FromList("item", place, position),
        )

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
        if self._is_numbered(subject):
            return self._for_each_number(subject, self._standing)
        return Formula(
            lambda scene: scene.standing(subject), reading=AboutBets("standing", subject)
        )

    def _result_sign(self, subject: Subject) -> Formula:
        if self._is_numbered(subject):
            return self._for_each_number(subject, self._result_sign)
        return Formula(lambda scene: scene.result_sign(subject), reading=AboutBets("sign", subject))

    def _is_numbered(self, subject: Subject) -> bool:
        return bool(subject.target and number_fact(subject.target))

    def _for_each_number(self, subject: Subject, read: Callable[[Subject], Formula]) -> Formula:
        """A formula about a bet such as `hard point`. It is 0 while there is no such bet."""
        target = subject.target or ""
        number = self.fact(number_fact(target) or "")
        bets = {each: bet for each in NUMBERS if (bet := with_number(target, each))}
        formulas = {each: read(subject._replace(target=bet)) for each, bet in bets.items()}
        nothing, some = constant(0), next(iter(formulas.values()))
        return some._replace(
            value=lambda scene: formulas.get(number.value(scene), nothing).value(scene),
            reading=ByNumber(number, tuple(formulas.items())),
        )

    def _about(self, subject: Subject) -> Formula:
        words = self._words
        counted = subject.family or words.take("bets")
        if verb := words.take("won", "lost"):
            compare = operator.gt if verb == "won" else operator.lt
            return _joined(compare, self._result_sign(subject), constant(0), True)
        if words.take("is up", "are up") or not counted:
            return _joined(operator.gt, self._standing(subject), constant(0), True)
        return self._standing(subject)

    def _measured(self, measure: str, subject: Subject) -> Formula:
        if self._is_numbered(subject):
            if measure not in ("stake", "result"):
                raise Refusal(f"Count {measure} on a bet that keeps its number, or in a counter.")
            return self._for_each_number(subject, lambda each: self._measured(measure, each))
        if measure == "stake":
            return Formula(
                lambda scene: sum(scene.stakes(subject)),
                in_dollars=True,
                reading=AboutBets("stake", subject),
            )
        if measure == "result":
            return Formula(
                lambda scene: scene.result(subject),
                in_dollars=True,
                reading=AboutBets("result", subject),
            )
        if subject not in self.watched:
            self.watched.append(subject)
        place, sign = self.watched.index(subject), 1 if measure == "wins" else -1
        return Formula(
            lambda scene: max(sign * scene.streaks[place], 0), reading=Kept(measure, place)
        )
