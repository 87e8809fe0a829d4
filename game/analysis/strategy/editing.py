"""What an editor needs: the roles of a line's words, and completions, for unfinished text."""

import re
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.analysis.strategy.facts import FACTS
from game.analysis.strategy.lines import LONGEST_LINE
from game.analysis.strategy.phrases import CALLS
from game.engine.notation.completion import complete
from game.engine.notation.names import target_names
from game.engine.rules import Rules


class Role(Enum):
    """What a piece of a line is, for its colour."""

    PLAIN = "plain"
    KEYWORD = "keyword"  # `if`, `else` and the words that open a setting.
    COMMAND = "command"
    NUMBER = "number"
    NAME = "name"  # Of a counter, a list or a setting.
    COMMENT = "comment"


class Span(NamedTuple):
    """A piece of a line. A line's spans, joined, are the line."""

    text: str
    role: Role


class Completions(NamedTuple):
    """Phrases, any of which may replace the line from the column `start` up to the caret."""

    start: int
    options: tuple[str, ...]


_DECLARING = ("counter", "list", "ladder", "setting")
_SETTINGS = ("title", "about", "unit", "stop loss", "win goal", *_DECLARING)
_COMMANDS = (*CALLS, "add", "append", "cross out", "reset", "stop", "quit")
_DECLARED = re.compile(rf"^[ \t]*(?:{'|'.join(_DECLARING)})[ \t:]+([^\W\d]\w*)", re.I | re.M)
_TITLE = re.compile(r"(\s*(?:title|about)\b)(.*)", re.I | re.S)
_OPENING = re.compile(
    r"\s*(?:(?P<branch>else\s+if|elif|if|else)|(?P<setting>unit|stop[- ]?loss|win[- ]?goal|goal"
    rf"|{'|'.join(_DECLARING)})|(?P<command>{'|'.join(_COMMANDS)}))\b",
    re.I,
)
_PIECE = re.compile(r"\$?[0-9]+(?:[,.][0-9]+)*x?\b|\w+(?:['’-][^\W\d]+)*|\s+|.", re.S)
_SIZES = ("single", "double", "triple", "half")
_MEASURES = ("stake on", "result on", "wins on", "losses on")
_OF_A_LIST = ("item", "first of", "last of", "ends of", "length of", "sum of")
_NUMBERED = ("place roll", "place sister", "lay point", "buy point", "hard point", "hard roll")
_MOST_OPTIONS = 30
_LONGEST_PHRASE = 4  # Words.


@lru_cache(maxsize=4)
def declared_names(source: str) -> tuple[str, ...]:
    """The counters, lists and settings that a text declares, in lower case."""
    return tuple(dict.fromkeys(name.lower() for name in _DECLARED.findall(source)))


def spans(line: str, names: Iterable[str] = ()) -> list[Span]:
    """A line in pieces, each with its role. `names` are the text's `declared_names`."""
    if title := _TITLE.fullmatch(line):
        pieces = [Span(title[1], Role.KEYWORD), Span(title[2], Role.PLAIN)]
    else:
        code, sign, comment = line.partition("#")
        pieces = [*_code_spans(code, frozenset(names)), Span(sign + comment, Role.COMMENT)]
    joined: list[Span] = []
    for piece in pieces:
        if joined and joined[-1].role is piece.role:
            joined[-1] = Span(joined[-1].text + piece.text, piece.role)
        elif piece.text:
            joined.append(piece)
    return joined


def _code_spans(code: str, names: frozenset[str]) -> Iterable[Span]:
    at, starts = 0, True
    while piece := _PIECE.match(code, at):
        word, role = piece[0].lower(), Role.PLAIN
        assigns = word in names and code[piece.end() :].lstrip().startswith("=")
        if starts and word.strip() and not assigns and (opening := _OPENING.match(code, at)):
            piece, role = opening, Role.COMMAND if opening["command"] else Role.KEYWORD
        elif word in names:
            role = Role.NAME
        elif word == "then":
            role = Role.KEYWORD
        elif word.lstrip("$")[:1].isdecimal() or word in _SIZES:
            role = Role.NUMBER
        starts = word in (":", ";", "then") or (starts and word.isspace())
        at = piece.end()
        yield Span(piece[0], role)


def completions(source: str, line: str, column: int, rules: Rules) -> Completions:
    """What could be typed at this column of a line of the text. Columns count from 0."""
    before = line[:column]
    if "#" in before or column > LONGEST_LINE or re.match(r"\s*(title|about)\s", before, re.I):
        return Completions(column, ())
    clause = re.split(r"[:;]|\bthen\b", before, flags=re.I)[-1].lstrip()
    opens_line, names = clause == before.lstrip(), declared_names(source)
    starts = [word.start() for word in re.finditer(r"[\w'-]+", clause)][-_LONGEST_PHRASE:]
    if not re.search(r"[\w'-]$", clause):
        starts.append(len(clause))
    for start in starts:
        earlier, typed = clause[:start].lower(), clause[start:].lower()
        known = _phrases(earlier, opens_line, names, rules)
        if options := [each for each in known if each.startswith(typed) and each != typed]:
            found = tuple(dict.fromkeys(options))[:_MOST_OPTIONS]
            return Completions(column - len(clause) + start, found)
    return Completions(column, ())


def _phrases(earlier: str, opens_line: bool, names: tuple[str, ...], rules: Rules) -> list[str]:
    """The phrases that may follow these words of a condition or command."""
    words = re.findall(r"[\w'-]+|\S", earlier)
    if not words:
        return [*(("if", "else if", "else:", *_SETTINGS) * opens_line), *_COMMANDS, *names]
    first, last = words[0], words[-1]
    bets = [*target_names(rules), *_NUMBERED]
    facts = [phrase for phrase, fact in FACTS.items() if not fact.is_condition]
    numbers = [*names, *facts, *_MEASURES, *_OF_A_LIST]
    if first in _DECLARING and "=" not in words:
        return []
    if last == "of" or (last == "to" and first in ("add", "append")) or first == "reset":
        return list(names)
    if first == "cross":
        return ["first of", "last of", "first and last of"] if last == "out" else []
    if last in ("on", "no") and first != "working":
        return bets
    if first in ("if", "else", "elif"):
        if last in ("if", "elif", "and", "or", "not", "("):
            return [*names, *FACTS, *numbers, *bets, "not", "no"]
        ends_value = last[-1].isalnum() and last not in ("is", "item")
        return ["won", "lost", "is", "is up", "is not", "and", "or"] if ends_value else numbers
    if first in ("bet", "set") and "on" in words:
        return bets if last in (",", "and") else ["and", "except point"]
    if first in CALLS and first not in ("bet", "set"):
        called = [each[len(earlier) :] for each in complete(earlier, rules)]
        return called + (list(_NUMBERED) if "place 6" in called else [])
    ends_value = last == ")" or (last[-1].isalnum() and len(words) > 1 and last != "item")
    if not ends_value:
        return numbers
    return ["units", "to"] if first in ("add", "append") else ["on", "units", "unit", "of"]
