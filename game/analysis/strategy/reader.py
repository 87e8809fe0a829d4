"""From a strategy's text to a `Strategy`, or to the first mistake in it."""

import copyreg
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Literal

from game.analysis.strategy.facts import FACTS
from game.analysis.strategy.formulas import KEYWORDS, Formulas
from game.analysis.strategy.lines import (
    DEEPEST,
    LONGEST_LIST,
    MOST_COUNTERS,
    MOST_LISTS,
    Mistake,
    SourceLine,
    Words,
    found,
    plain,
    read_lines,
    split_lines,
)
from game.analysis.strategy.phrases import (
    CALLS,
    is_usual_bet,
)
from game.analysis.strategy.scene import Formula
from game.analysis.strategy.script import Choice, Statement, Strategy
from game.analysis.strategy.statements import BRANCH, OPENERS, SETTING, TEXT, Statements
from game.engine.refusal import Refusal

LONGEST_TITLE = 60

_SETTING_NAMES = {"u": "unit", "s": "stop loss", "w": "win goal", "g": "win goal"}
_EXAMPLES = {
    "counter": "counter hits = 0",
    "list": "list steps = 1, 2, 3",
    "setting": "setting wins_wanted = 2",
}
_RESERVED = KEYWORDS | {*CALLS, *OPENERS, "elif", "then", "goal", "stoploss"}


def read_strategy(source: str, name: str = "strategy") -> Strategy:
    """Parse a strategy, or raise `Mistake`. A bet that only some tables offer is allowed."""
    return _Reader(read_lines(source)).strategy(name, source)


def with_settings(strategy: Strategy, values: Mapping[str, int]) -> Strategy:
    """The strategy with these values written into its `setting` lines. Other names are ignored."""
    lines = split_lines(strategy.source)
    for line in read_lines(strategy.source):
        setting = SETTING.fullmatch(plain(line.text))
        if setting and setting[1] == "setting" and (name := Words(setting[2]).peek()) in values:
            units = " units" * bool(re.search(r"\bunits?$", setting[2]))
            lines[line.number - 1] = f"{' ' * line.indent}setting {name} = {values[name]}{units}"
    return read_strategy("\n".join(lines), strategy.name)


def without_limit(strategy: Strategy, limit: Literal["stop loss", "win goal"]) -> Strategy:
    """The strategy with the line that sets this limit left blank."""
    lines = split_lines(strategy.source)
    for line in read_lines(strategy.source):
        setting = SETTING.fullmatch(plain(line.text))
        if setting and setting[1] != "setting" and _SETTING_NAMES.get(setting[1][0]) == limit:
            lines[line.number - 1] = ""
    return read_strategy("\n".join(lines), strategy.name)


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
        self.statements = Statements(self.formulas)
        self.lists: list[tuple[str, tuple[Formula, ...]]] = []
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
            tuple(self.formulas.counters),
            tuple(self.lists),
            tuple(self.formulas.settings),
            frozenset(phrase for phrase, fact in FACTS.items() if fact in self.formulas.reads),
        )

    def _take_setting(self, line: SourceLine) -> None:
        """Read a line now if it is a setting, or else keep it for the body."""
        text = plain(line.text)
        words, setting = TEXT.fullmatch(line.text), SETTING.fullmatch(text)
        under_if = self.lines and line.indent > self.lines[0].indent
        if (words or setting) and under_if:
            raise Refusal("A setting holds for the whole strategy. Move it to the left margin.")
        if words:
            self._text(words[1].lower(), " ".join(words[2].split()))
        elif setting and setting[1] == "counter":
            self._counter(Words(setting[2]))
        elif setting and setting[1] in ("list", "ladder"):
            self._list(setting[2])
        elif setting and setting[1] == "setting":
            self._named_setting(Words(setting[2]))
        elif setting:
            self._setting(_SETTING_NAMES[setting[1][0]], Words(setting[2]))
        else:
            self.lines.append(line._replace(text=text))

    def _text(self, key: str, words: str) -> None:
        if key != "about" and (self.texts["title"] or len(words) > LONGEST_TITLE):
            raise Refusal(f"Give one title, of at most {LONGEST_TITLE} characters.")
        self.texts["about" if key == "about" else "title"].append(words)

    def _fixed(self, words: Words) -> Formula:
        return self._unchanging(self.statements.amount(words))

    def _unchanging(self, formula: Formula) -> Formula:
        if not formula.fixed:
            raise Refusal("This is fixed before play. Use numbers, unit, minimum and maximum.")
        return formula

    def _setting(self, key: str, words: Words) -> None:
        if key in self.settings:
            raise Refusal(f"The {key} is given twice. Remove one.")
        if words.peek() == "-" or words.words == ["0"]:
            raise Refusal(f"The {key} is an amount above zero, such as: {key} 100")
        self.settings[key] = self._fixed(words)

    def _new_name(self, kind: str, words: Words) -> str:
        """Read the name that a counter, list or setting is given, and the sign after it."""
        name, formulas = words.next(), self.formulas
        if not re.fullmatch(r"[^\W\d]\w{0,29}", name):
            raise Refusal(f"A {kind}'s name is one short word, such as: {_EXAMPLES[kind]}")
        taken = (*formulas.counters, *formulas.lists, *formulas.settings)
        taken += ("bankroll",) * (kind == "setting")  # A run varies that by the same word.
        # A single letter is fair game, though some are also the codes of bets.
        if name in taken or name in _RESERVED or (len(name) > 1 and is_usual_bet(name)):
            raise Refusal(f"{found(name)} means something already. Try my_{name}.")
        words.take("=", ":")
        return name

    def _counter(self, words: Words) -> None:
        name, counters = self._new_name("counter", words), self.formulas.counters
        if len(counters) == MOST_COUNTERS:
            raise Refusal(f"A strategy has at most {MOST_COUNTERS} counters. Use one again.")
        self.first_values.append(self._fixed(words if words.peek() else Words("0")))
        counters.append(name)

    def _named_setting(self, words: Words) -> None:
        name, settings = self._new_name("setting", words), self.formulas.settings
        if len(settings) == MOST_COUNTERS:
            raise Refusal(f"A strategy has at most {MOST_COUNTERS} settings. Remove one.")
        if others := [word for word in words.words if word in settings]:
            raise Refusal(f"One setting cannot be made from another. Use {others[0]} in the lines.")
        settings[name] = self._fixed(words)._replace(text=name)

    def _list(self, text: str) -> None:
        label, numbers = re.findall(r"(\w*) ?[:=]? ?(.*)", text)[0]
        name = self._new_name("list", Words(label))
        if len(self.lists) == MOST_LISTS:
            raise Refusal(f"A strategy has at most {MOST_LISTS} lists. Use one again.")
        if ", " not in numbers and re.fullmatch(r"[0-9$ ,-]*", numbers):  # As in 1-2-3 or 90,180.
            numbers = ", ".join(re.findall(r"(?:^-|(?<=[ ,])-(?=[0-9]))?[0-9]+", numbers))
            if re.search(r"\b0[0-9]", numbers):
                raise Refusal("Put a space after each comma that parts two numbers: 500, 1,000.")
        words, items = Words(numbers), list[Formula]()
        while words.peek():
            items.append(self._unchanging(self.formulas.number(words)))
            if not words.take(", and", ",", "and"):
                words.finish("Put a comma and a space between the numbers.")
        if len(items) > LONGEST_LIST:
            raise Refusal(f"A list has at most {LONGEST_LIST} numbers. Shorten this one.")
        self.lists.append((name, tuple(items)))
        self.formulas.lists.append(name)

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
                if branch := BRANCH.fullmatch(line.text):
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
            block.append(Choice(line.number, ((condition, body),), (line.number,)))
            return
        above = block.pop() if block else None
        if not isinstance(above, Choice) or above.branches[-1][0] is None:
            raise Refusal("This else has no if. Line it up straight below one.")
        branches = (*above.branches, (condition, body))
        block.append(Choice(above.line, branches, (*above.lines, line.number)))

    def _statements(self, line: SourceLine, text: str) -> list[Statement]:
        parts = [part.strip() for part in text.split(";")]
        return [self.statements.statement(line.number, part) for part in parts if part]
