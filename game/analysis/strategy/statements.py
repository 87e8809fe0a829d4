"""Reads one command of a strategy: in its own language, as table talk, or with blanks to fill."""

import re
from contextlib import suppress
from fractions import Fraction

from game.analysis.strategy.blanks import filled_stake, filled_text
from game.analysis.strategy.formulas import Formulas, added
from game.analysis.strategy.lines import Words, found
from game.analysis.strategy.lists import CROSSINGS
from game.analysis.strategy.phrases import (
    CALLS,
    NUMBER_FACTS,
    number_fact,
    read_command,
    read_cover_in_units,
    read_spoken,
    read_stakeable,
    read_target,
)
from game.analysis.strategy.scene import Formula, constant
from game.analysis.strategy.script import ChangeList, Count, Halt, OddsTimes, Say, Stake, Statement
from game.engine import commands as c
from game.engine.notation import amount_named
from game.engine.refusal import Refusal
from game.engine.rules import SAMPLE_TABLES
from game.engine.talk.requests import Odds, Talk
from game.engine.targets import COVERS
from game.engine.words import suggestion

TEXT = re.compile(r"(title|about)\b\s*[:=]?\s*(.*)", re.IGNORECASE)
SETTING = re.compile(
    r"(unit|stop[- ]?loss|win[- ]?goal|goal|counter|(?:list|ladder|setting)(?![ $]*=))"
    r"\b ?[:=]? ?(.*)"
)
BRANCH = re.compile(r"(if|else if|elif|else)\b(.*)")
OPENERS = (
    *("if", "else", "title", "about", "unit", "stop loss", "win goal", "counter"),
    *("add", "stop", "quit"),
)
_UNRESERVED_OPENERS = ("list", "ladder", "setting", "append", "cross out", "reset")
_MEANT_AS_IF = ("when", "whenever", "while", "once", "after", "until", "unless")
_WORKED_OUT = ("unit", "units", "+", "-", "*", "/")
_TIMES = r"(?:(?P<triple>triple)|(?P<times>.+?)(?:(?<=[0-9) ])x| ?\*| times))"
_BEHIND = r"(?: (?:on |behind )?(?P<flat>.+))?"
_ODDS = re.compile(f"odds {_TIMES}{_BEHIND}"), re.compile(f"{_TIMES} odds{_BEHIND}")
_MULTIPLES = re.compile(r"[0-9]{1,4}(\.[05])?((-[0-9]{1,4}(\.[05])?){2})?")


def _spoken(line: int, text: str) -> Statement | None:
    """The statement that a line of table talk makes, if it makes one."""
    if (command := read_spoken(text)) is None:
        return None
    if isinstance(command, c.AddTo):
        return Stake(line, (command.bet,), command.amount, resizes=False)
    # A dealer would ask which bet is meant. A strategy cannot answer, so it means them all.
    match command:
        case Talk(requests=(Odds(how="max", flats=(), number=None),)):
            return Say(line, c.TakeOdds("max"))
        case Talk(requests=(Odds(how="times", flats=(), number=None, amount=times),)):
            return OddsTimes(line, constant(times), None)
    return Say(line, command)


def _typed_or_spoken(line: int, text: str) -> Statement | None:
    """The statement for a command that has had its blanks filled."""
    with suppress(Refusal):
        if Words(text).peek() in CALLS and not isinstance(typed := read_command(text), c.AddTo):
            return Say(line, typed)
    with suppress(Refusal):
        return _spoken(line, text)
    return None


class Statements:
    """Reads the commands of one strategy."""

    def __init__(self, formulas: Formulas) -> None:
        self.formulas = formulas

    def statement(self, line: int, text: str) -> Statement:
        """Read a command in the first way that fits it, or raise the clearest `Refusal`."""
        try:
            return self._written_statement(line, text)
        except Refusal as refusal:
            problem = refusal
        for read in (self._odds, self._units, _spoken, self._with_blanks):
            try:
                if statement := read(line, text):
                    return statement
            except Refusal as refusal:
                problem = refusal
        raise problem

    def amount(self, words: Words) -> Formula:
        """Read all the remaining words as a number."""
        formula = self.formulas.number(words)
        words.finish("Join numbers with + - * or /.")
        return formula

    def _odds(self, line: int, text: str) -> Statement | None:
        if not (said := _ODDS[0].fullmatch(text) or _ODDS[1].fullmatch(text)):
            return None
        flat, times = None, (said["times"] or "3").strip()
        if said["flat"]:
            flat = read_target(words := Words(said["flat"]))
            words.finish("Name one flat bet, or none for all of them.")
            fronts = (t.front(bet.id) for t in SAMPLE_TABLES for bet in t.bets.values() if bet.flat)
            if not any(flat in (front.id, front.origin) for front in fronts):
                return None
        if _MULTIPLES.fullmatch(times):
            multiples = tuple(map(Fraction, times.split("-")))
            return OddsTimes(line, multiples if multiples[1:] else multiples * 3, flat)
        return OddsTimes(line, self.amount(Words(times)), flat)

    def _units(self, line: int, text: str) -> Statement | None:
        """Read `2 units on the six` as `bet` would, so that a unit has one meaning."""
        with suppress(Refusal):
            if re.search(r"\bunits?\b", text):
                return self._written_statement(line, f"bet {text}")
        return None

    def _with_blanks(self, line: int, text: str) -> Statement | None:
        with suppress(Refusal):
            return filled_text(line, text, self.formulas, _typed_or_spoken)
        return None

    def _written_statement(self, line: int, text: str) -> Statement:
        words, counters = Words(text), self.formulas.counters
        first = words.peek()
        if text in ("stop", "quit"):
            return Halt(line)
        if BRANCH.fullmatch(text) or SETTING.fullmatch(text) or TEXT.fullmatch(text):
            raise Refusal(f"{found(first)} starts a line. Give it one of its own.")
        if words.peek(1) == "=":
            place = self._counter_named(words.next())
            words.next()
            return Count(line, place, self.amount(words))
        if words.take("add"):
            more = self.formulas.number(words)
            if not words.take("to"):
                raise Refusal("add is for counters: add 1 to hits. Raise a bet with set or press.")
            place = self._counter_named(words.next())
            words.finish("One counter at a time.")
            return Count(line, place, added(self.formulas.counter(counters[place]), more))
        if verb := words.take("append", "cross out", "cross off", "reset"):
            return self._list_change(line, verb, words)
        if first in ("bet", "set"):
            return self._stake(line, text, words)
        if first in _MEANT_AS_IF:
            raise Refusal(f'Write "if" for {found(first)}, as in: if puck is on: bet 18 on 6 and 8')
        if first not in CALLS:
            advice = "A line is a bet, a call such as press or down, an if or a setting."
            advice = suggestion(first, (*CALLS, *OPENERS, *_UNRESERVED_OPENERS, *counters), advice)
            raise Refusal(f"A strategy cannot say {found(first)}. {advice}")
        return Say(line, read_cover_in_units(text) or read_command(text))

    def _counter_named(self, name: str) -> int:
        counters = self.formulas.counters
        if name in self.formulas.lists:
            raise Refusal(f"{name} is a list. Change it with append, cross out or reset.")
        if name in self.formulas.settings:
            raise Refusal(f"{name} is a setting, which never changes. Make it a counter.")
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
                if not {",", "and", "except", *COVERS, *NUMBER_FACTS} & set(words.words):
                    raise
            else:
                if isinstance(command, c.AddTo | c.SetTo):
                    return Stake(line, (command.bet,), command.amount, resizes)
                return Say(line, command)
        first = words.peek()
        formula = self.formulas.number(words)
        words.take("each")
        words.take("on")
        targets = [read_stakeable(words)]
        while words.take(", and", ",", "and"):
            targets.append(read_stakeable(words))
        except_point = bool(words.take("except point", "except the point"))
        words.finish("Name the bets, such as: on place 6 and place 8 except point.")
        amount = amount_named(first, least=not resizes) if plain_number else formula
        stake = Stake(line, tuple(targets), amount, resizes, except_point)
        return filled_stake(stake, self.formulas) if any(map(number_fact, targets)) else stake

    def _list_change(self, line: int, verb: str, words: Words) -> Statement:
        change, value = verb, constant(0)
        if verb == "append":
            value = self.formulas.number(words)
            if not words.take("to"):
                raise Refusal("Say what goes on the end of which list: append 5 to steps.")
        elif verb != "reset":
            if not (which := words.take(*CROSSINGS)) or not words.take("of"):
                raise Refusal("Cross out first of, last of or ends of a list, such as steps.")
            change = which
        place = self.formulas.list_named(words.next())
        words.finish("One list at a time.")
        return ChangeList(line, place, change, value)
