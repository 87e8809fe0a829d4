"""A strategy's text as numbered lines and words, and the limits on its size."""

import re
import unicodedata
from typing import NamedTuple

from game.engine.refusal import Refusal
from game.engine.words import quoted

MOST_CHARACTERS = 20_000
MOST_LINES = 400
LONGEST_LINE = 1_000
MOST_WORDS = 120  # In one condition or command.
DEEPEST = 8  # Of `if` within `if`, and of brackets within brackets.
MOST_COUNTERS = 16  # And as many settings.
MOST_LISTS, LONGEST_LIST = 8, 50

_PLAINER = str.maketrans(
    {"’": "'", "‘": "'", "−": "-", "–": "-", "×": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
)
_WORD = re.compile(
    r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+\.[0-9]+"
    r"|\w+(?:(?:['&]|(?<=[a-z])-(?=[a-z]))\w+)*|[<>=!]=|[^\s$]"
)


class Mistake(Refusal):
    """What is wrong with a strategy's text, and what would work. Line 0 is the whole text."""

    def __init__(self, problem: str, line: int = 0) -> None:
        super().__init__(f"Line {line}: {problem}" if line else problem)
        self.problem, self.line = problem, line


class SourceLine(NamedTuple):
    """One line of a strategy's text."""

    number: int
    indent: int
    text: str


def split_lines(source: str) -> list[str]:
    """A text's lines, as its mistakes number them."""
    return re.split(r"\r*\n|[\r\u2028\x85]", source)


def read_lines(source: str) -> list[SourceLine]:
    """The lines that are neither blank nor comments."""
    if len(source) > MOST_CHARACTERS:
        raise Mistake(f"A strategy has at most {MOST_CHARACTERS:,} characters. Shorten this one.")
    lines = []
    for number, raw in enumerate(split_lines(source), 1):
        if len(raw) > LONGEST_LINE:
            raise Mistake(f"A line has at most {LONGEST_LINE:,} characters. Split it.", number)
        raw = "".join(map(_visible, raw.expandtabs(4)))
        text = raw.strip()
        if text and not text.startswith("#"):
            lines.append(SourceLine(number, len(raw) - len(raw.lstrip()), text))
        if len(lines) > MOST_LINES:
            raise Mistake(f"A strategy has at most {MOST_LINES} lines. Shorten it.", number)
    return lines


def _visible(letter: str) -> str:
    if letter.isspace():
        return " "
    return "" if unicodedata.category(letter) in ("Cc", "Cf", "Cs") else letter


def plain(text: str) -> str:
    """A line without its comment, in lower case and with plain ASCII signs."""
    return " ".join(text.partition("#")[0].translate(_PLAINER).lower().split())


def found(word: str) -> str:
    """A word as a message names it. No word is "the end of the line"."""
    return quoted(word) if word else "the end of the line"


class Words:
    """A cursor over the words and signs of one condition or command."""

    def __init__(self, text: str) -> None:
        self.words, self.at = _WORD.findall(text), 0
        if len(self.words) > MOST_WORDS:
            raise Refusal(f"This has over {MOST_WORDS} words and signs. Split it, with counters.")

    def peek(self, ahead: int = 0) -> str:
        place = self.at + ahead
        return self.words[place] if place < len(self.words) else ""

    def next(self) -> str:
        word = self.peek()
        self.at += 1
        return word

    def take(self, *phrases: str) -> str | None:
        """Step over the first of these phrases that comes next."""
        for phrase in phrases:
            wanted = phrase.split()
            if self.words[self.at : self.at + len(wanted)] == wanted:
                self.at += len(wanted)
                return phrase
        return None

    def since(self, start: int) -> str:
        """The words read since that place, as text."""
        text = " ".join(self.words[start : self.at])
        return re.sub(r"(?<=\() | (?=[,)])|(?<=\bmin) (?=\()|(?<=\bmax) (?=\()", "", text)

    def finish(self, advice: str) -> None:
        if self.peek():
            raise Refusal(f"{quoted(self.peek())} does not belong here. {advice}")
