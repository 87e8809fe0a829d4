"""Finds stakes that do not change as their lines say: presses undone, and winners left up."""

from collections import Counter
from typing import NamedTuple

from game.analysis.strategy.script import Say, Stake, Statement
from game.analysis.strategy.terms import named_by
from game.analysis.traps.requests import requests_in
from game.analysis.traps.trap import Trap
from game.engine import commands as c
from game.engine.rules import Rules
from game.engine.talk.requests import CoverNumbers, Resize
from game.engine.words import dollars

Stakes = dict[str, int]


def _requests(statement: Statement) -> tuple[object, ...]:
    return requests_in(statement.command) if isinstance(statement, Say) else ()


def _cover_of(statement: Statement) -> str | None:
    covers = (each for each in _requests(statement) if isinstance(each, c.Cover | CoverNumbers))
    return next((cover.name for cover in covers), None)


def can_undo_a_press(statement: Statement) -> bool:
    """Whether it is one of the lines that `UndonePresses` can warn of."""
    return statement.resizes if isinstance(statement, Stake) else bool(_cover_of(statement))


def can_keep_a_winner(stakes: list[Stake], rules: Rules) -> bool:
    """Whether these lines can want two sizes for one bet, as `KeptWinners` needs."""
    named = Counter(
        name for stake in stakes for target in stake.targets for name in _ever_named(target, rules)
    )
    are_fixed = all(isinstance(each.amount, int) or each.amount.fixed for each in stakes)
    return not are_fixed or any(times > 1 for times in named.values())


def _ever_named(target: str, rules: Rules) -> set[str]:
    return {name for point in (None, *rules.edition.numbers) for name in named_by(target, point)}


class _Raise(NamedTuple):
    """The latest rise in one bet's stake."""

    line: int  # 0 is a standing order.
    before: int
    is_a_press: bool
    turn: int


class UndonePresses:
    """Watches for a line that runs on every roll and puts a raised stake straight back."""

    def __init__(self) -> None:
        self.traps: dict[int, Trap] = {}
        self._turn, self._results = 0, Stakes()
        self._raises: dict[str, _Raise] = {}
        self._undone: dict[str, tuple[Statement, _Raise]] = {}
        self._ran: set[tuple[int, int]] = set()  # Each is a line and a turn.

    def forget(self) -> None:
        """Forget the raises of a session that is over."""
        self._raises.clear()

    def begin_turn(self, results: Stakes, before: Stakes, after: Stakes) -> None:
        """Note a roll: what each bet won or lost, and the stakes on either side of it."""
        self._turn, self._results, self._undone = self._turn + 1, results, {}
        for name, net in results.items():
            self._raises.pop(name, None)
            if net > 0 and after.get(name, 0) > before.get(name, 0) > 0:
                self._raises[name] = _Raise(0, before[name], True, self._turn)

    def ran(self, statement: Statement, before: Stakes, after: Stakes) -> None:
        """Note a statement, with the stakes on either side of it."""
        self._ran.add((statement.line, self._turn))
        for name in dict.fromkeys((*before, *after)) if before != after else ():
            old, new = before.get(name, 0), after.get(name, 0)
            if new > old:
                presses = any(
                    isinstance(e, c.Press | c.Parlay | Resize) for e in _requests(statement)
                )
                is_a_press = old > 0 and (presses or self._results.get(name, 0) > 0)
                self._raises[name] = _Raise(statement.line, old, is_a_press, self._turn)
            elif new < old and (raised := self._raises.pop(name, None)):
                self._undone[name] = statement, raised

    def end_turn(self, stakes: Stakes) -> None:
        """Judge the turn by the stakes that it leaves."""
        for name, (statement, raised) in self._undone.items():
            line, cover = statement.line, _cover_of(statement)
            turns = (raised.turn - 1, raised.turn)
            is_constant = all((line, turn) in self._ran for turn in turns) and line != raised.line
            is_soon = self._turn <= raised.turn + 1 and stakes.get(name, 0) == raised.before
            sets = isinstance(statement, Stake) and raised.is_a_press
            if is_constant and is_soon and (cover or sets):
                self.traps.setdefault(line, _undoing(line, raised, name, cover))


def _undoing(line: int, raised: _Raise, name: str, cover: str | None) -> Trap:
    source = f"line {raised.line}" if raised.line else "a standing order"
    heading = f"This undoes every press by {source}."
    happens = f"It sets {name} back to {dollars(raised.before)} before each roll."
    if not raised.before:
        heading, happens = (
            f"This takes down {name}, which {source} puts up.",
            "It does so on each roll.",
        )
    if cover:
        instead = (
            f'Write "bet 1 unit on {cover}", with your own number of units: that leaves bets alone.'
        )
    else:
        instead = 'Write "bet" in place of "set": it leaves a standing bet alone.'
    return Trap(line, heading, f"{happens} {instead}")


class _Made(NamedTuple):
    """The line that put up a standing bet."""

    line: int
    stake: int
    after_a_loss: bool


class KeptWinners:
    """Watches for a `bet` line that wants a new size for a bet that has won and stayed up."""

    def __init__(self, rules: Rules) -> None:
        self.traps: dict[int, Trap] = {}
        self._rules, self._results = rules, Stakes()
        self._made: dict[str, _Made] = {}
        self._wanted: dict[str, tuple[int, int]] = {}  # The first line to ask, and its amount.

    def begin_turn(self, results: Stakes) -> None:
        """Note what each bet won or lost on the roll."""
        self._results, self._wanted = results, {}

    def wants(self, line: int, name: str, amount: int, standing: int | None) -> None:
        """Note that a `bet` line asks for this amount, and what stands there already."""
        if standing is None:
            self._made[name] = _Made(line, amount, self._results.get(name, 0) < 0)
        elif self._results.get(name, 0) > 0:
            self._wanted.setdefault(name, (line, amount))

    def end_turn(self, stakes: Stakes) -> None:
        """Judge the turn by the stakes that it leaves."""
        for name, (line, amount) in self._wanted.items():
            made, stake = self._made.get(name), stakes.get(name)
            if made and amount != made.stake == stake and (made.line == line or made.after_a_loss):
                title = self._rules.bets[name].title
                heading = f"After a win this never resizes the {title}, because winners stay up."
                stays = f"It stays at {dollars(made.stake)} where this line says {dollars(amount)}."
                instead = 'Write "set" in place of "bet": it also changes a bet that stands.'
                self.traps.setdefault(line, Trap(line, heading, f"{stays} {instead}"))
