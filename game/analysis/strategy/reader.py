"""From a strategy's text to a `Strategy`, or to the first mistake in it."""

import copyreg
import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.analysis.strategy.formulas import FACTS, KEYWORDS, Formulas, added
from game.analysis.strategy.lines import (
    DEEPEST,
    MOST_COUNTERS,
    Mistake,
    SourceLine,
    Words,
    found,
    plain,
    read_lines,
)
from game.analysis.strategy.phrases import (
    CALLS,
    is_usual_bet,
    read_command,
    read_spoken,
    read_stakeable,
)
from game.analysis.strategy.scene import Formula
from game.analysis.strategy.script import Choice, Count, Halt, Say, Stake, Statement, Strategy
from game.engine import commands as c
from game.engine.notation import amount_named
from game.engine.refusal import Refusal
from game.engine.targets import COVERS, POINT
from game.engine.words import suggestion

LONGEST_TITLE = 60

_TEXT = re.compile(r"(title|about)\b\s*[:=]?\s*(.*)", re.IGNORECASE)
_SETTING = re.compile(r"(unit|stop[- ]?loss|win[- ]?goal|goal|counter)\b ?[:=]? ?(.*)")
_BRANCH = re.compile(r"(if|else if|elif|else)\b(.*)")
_SETTING_NAMES = {"u": "unit", "s": "stop loss", "w": "win goal", "g": "win goal"}
_WORKED_OUT = ("unit", "units", "+", "-", "*", "/")
_OPENERS = (
    *("if", "else", "title", "about", "unit", "stop loss", "win goal", "counter"),
    *("add", "stop", "quit"),
)
_RESERVED = KEYWORDS | {*CALLS, *_OPENERS, "elif", "then", "goal", "stoploss"}


def read_strategy(source: str, name: str = "strategy") -> Strategy:
    """Parse a strategy, or raise `Mistake`. A bet that only some tables offer is allowed."""
    return _Reader(read_lines(source)).strategy(name, source)


# Formulas cannot be pickled, so another process reads the text again.
copyreg.pickle(Strategy, lambda strategy: (read_strategy, (strategy.source, strategy.name)))


@contextmanager
def _mistakes_on(line: SourceLine) -> Iterator[None]:
    """Turn a `Refusal` into a `Mistake` on this line."""
    try:
        yield
    except Mistake:
        raise
    except Refusal as refusal:
        raise Mistake(refusal.reason, line.number) from None


class _Reader:
    def __init__(self, lines: list[SourceLine]) -> None:
        self.formulas = Formulas()
        self.texts: dict[str, list[str]] = {"title": [], "about": []}
        self.settings: dict[str, Formula] = {}
        self.first_values: list[Formula] = []
        self.lines: list[SourceLine] = []
        self.at = 0
        self.all_lines = lines

    def strategy(self, name: str, source: str) -> Strategy:
        if not self.all_lines:
            raise Mistake("This strategy is empty. Start with a line such as: bet 1 unit on pass")
        for line in self.all_lines:
            with _mistakes_on(line):
                self._take_setting(line)
        body = self._block(0) if self.lines else ()
        if self.at < len(self.lines):
            raise self._misaligned()
        return Strategy(
            name,
            source,
            "".join(self.texts["title"]) or name,
            " ".join(self.texts["about"]),
            body,
            self.settings.get("unit"),
            self.settings.get("stop loss"),
            self.settings.get("win goal"),
            tuple(self.first_values),
            tuple(self.formulas.watched),
            FACTS["shooter rolls"] in self.formulas.reads,
            FACTS["roll"] in self.formulas.reads,
            FACTS["roll is hard"] in self.formulas.reads,
        )

    def _take_setting(self, line: SourceLine) -> None:
        """Read a line now if it is a setting, or else keep it for the body."""
        text = plain(line.text)
        words, setting = _TEXT.fullmatch(line.text), _SETTING.fullmatch(text)
        under_if = self.lines and line.indent > self.lines[0].indent
        if (words or setting) and under_if:
            raise Refusal("A setting holds for the whole strategy. Move it to the left margin.")
        if words:
            self._text(words[1].lower(), " ".join(words[2].split()))
        elif setting and setting[1] == "counter":
            self._counter(Words(setting[2]))
        elif setting:
            self._setting(_SETTING_NAMES[setting[1][0]], Words(setting[2]))
        else:
            self.lines.append(line._replace(text=text))

    def _text(self, key: str, words: str) -> None:
        if key != "about" and (self.texts["title"] or len(words) > LONGEST_TITLE):
            raise Refusal(f"Give one title, of at most {LONGEST_TITLE} characters.")
        self.texts["about" if key == "about" else "title"].append(words)

    def _fixed(self, words: Words) -> Formula:
        formula = self._amount(words)
        if not formula.fixed:
            raise Refusal("This is fixed before play. Use numbers, unit, minimum and maximum.")
        return formula

    def _setting(self, key: str, words: Words) -> None:
        if key in self.settings:
            raise Refusal(f"The {key} is given twice. Remove one.")
        if words.peek() == "-" or words.words == ["0"]:
            raise Refusal(f"The {key} is an amount above zero, such as: {key} 100")
        self.settings[key] = self._fixed(words)

    def _counter(self, words: Words) -> None:
        name, counters = words.next(), self.formulas.counters
        if not re.fullmatch(r"[^\W\d]\w{0,29}", name):
            raise Refusal("A counter's name is one short word, such as: counter hits = 0")
        # A single letter is fair game, though some are also the codes of bets.
        if name in counters or name in _RESERVED or (len(name) > 1 and is_usual_bet(name)):
            raise Refusal(f"{found(name)} means something already. Try my_{name}.")
        if len(counters) == MOST_COUNTERS:
            raise Refusal(f"A strategy has at most {MOST_COUNTERS} counters. Use one again.")
        words.take("=", ":")
        self.first_values.append(self._fixed(words if words.peek() else Words("0")))
        counters.append(name)

    def _amount(self, words: Words) -> Formula:
        formula = self.formulas.number(words)
        words.finish("Join numbers with + - * or /.")
        return formula

    def _misaligned(self) -> Mistake:
        problem = "This line does not line up with those above. Indent only under an if or else."
        return Mistake(problem, self.lines[self.at].number)

    def _block(self, depth: int) -> tuple[Statement, ...]:
        indent = self.lines[self.at].indent
        block: list[Statement] = []
        while self.at < len(self.lines) and (line := self.lines[self.at]).indent >= indent:
            if line.indent > indent:
                raise self._misaligned()
            self.at += 1
            with _mistakes_on(line):
                if branch := _BRANCH.fullmatch(line.text):
                    self._branch(block, line, branch[1], branch[2], depth)
                else:
                    block += self._statements(line, line.text)
        return tuple(block)

    def _branch(
        self, block: list[Statement], line: SourceLine, word: str, rest: str, depth: int
    ) -> None:
        if depth == DEEPEST:
            raise Refusal(f"An if goes at most {DEEPEST} deep. Join conditions with and.")
        test, *then = re.split(r":|\bthen\b:?", rest, maxsplit=1)
        inline, words = "".join(then).strip(), Words(test)
        if word == "else":
            words.finish("Write else: alone, or else if and a condition.")
            condition = None
        else:
            condition = self.formulas.condition(words)
            words.finish("Join conditions with and or or, and end them with a colon.")
        if inline:
            body = tuple(self._statements(line, inline))
        elif self.at < len(self.lines) and self.lines[self.at].indent > line.indent:
            body = self._block(depth + 1)
        else:
            raise Refusal("Nothing follows this. Put a command after the colon, or indent one.")
        if word == "if":
            block.append(Choice(line.number, ((condition, body),)))
            return
        above = block.pop() if block else None
        if not isinstance(above, Choice) or above.branches[-1][0] is None:
            raise Refusal("This else has no if. SourceLine it up straight below one.")
        block.append(above._replace(branches=(*above.branches, (condition, body))))

    def _statements(self, line: SourceLine, text: str) -> list[Statement]:
        parts = [part.strip() for part in text.split(";")]
        return [self._statement(line.number, part) for part in parts if part]

    def _statement(self, line: int, text: str) -> Statement:
        """A statement of the strategy language or, failing that, table talk."""
        try:
            return self._written_statement(line, text)
        except Refusal:
            if (command := read_spoken(text)) is None:
                raise
        if isinstance(command, c.AddTo):
            return Stake(line, (command.bet,), command.amount, resizes=False)
        return Say(line, command)

    def _written_statement(self, line: int, text: str) -> Statement:
        words, counters = Words(text), self.formulas.counters
        first = words.peek()
        if text in ("stop", "quit"):
            return Halt(line)
        if _BRANCH.fullmatch(text) or _SETTING.fullmatch(text) or _TEXT.fullmatch(text):
            raise Refusal(f"{found(first)} starts a line. Give it one of its own.")
        if words.peek(1) == "=":
            place = self._counter_named(words.next())
            words.next()
            return Count(line, place, self._amount(words))
        if words.take("add"):
            more = self.formulas.number(words)
            if not words.take("to"):
                raise Refusal("add is for counters: add 1 to hits. Raise a bet with set or press.")
            place = self._counter_named(words.next())
            words.finish("One counter at a time.")
            return Count(line, place, added(self.formulas.counter(counters[place]), more))
        if first in ("bet", "set"):
            return self._stake(line, text, words)
        if first not in CALLS:
            advice = "A line is a bet, a call such as press or down, an if or a setting."
            advice = suggestion(first, (*CALLS, *_OPENERS, *counters), advice)
            raise Refusal(f"A strategy cannot say {found(first)}. {advice}")
        return Say(line, read_command(text))

    def _counter_named(self, name: str) -> int:
        counters = self.formulas.counters
        if name not in counters:
            advice = suggestion(name, counters, f"Declare it first: counter {name[:30]} = 0")
            raise Refusal(f"{found(name)} is not a counter. {advice}")
        return counters.index(name)

    def _stake(self, line: int, text: str, words: Words) -> Statement:
        resizes = words.next() == "set"
        plain_number = words.peek()[:1].isdecimal() and words.peek(1) not in _WORKED_OUT
        if plain_number or words.peek() == "-":
            try:
                command = read_command(text)
            except Refusal:
                if not {",", "and", "except", *COVERS, POINT} & set(words.words):
                    raise
            else:
                if isinstance(command, c.AddTo | c.SetTo):
                    return Stake(line, (command.bet,), command.amount, resizes)
                return Say(line, command)
        first = words.peek()
        formula = self.formulas.number(words)
        words.take("on")
        targets = [read_stakeable(words)]
        while words.take(", and", ",", "and"):
            targets.append(read_stakeable(words))
        except_point = bool(words.take("except point", "except the point"))
        words.finish("Name the bets, such as: on place 6 and place 8 except point.")
        amount = amount_named(first, least=not resizes) if plain_number else formula
        return Stake(line, tuple(targets), amount, resizes, except_point)
