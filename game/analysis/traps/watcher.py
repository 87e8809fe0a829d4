"""Follows a strategy through a trial, and tells each check what every statement did."""

from collections import defaultdict
from collections.abc import Iterator

from game.analysis.lab.seat import LabSeat
from game.analysis.strategy import Memory, Strategy
from game.analysis.strategy.script import (
    Choice,
    Filled,
    Halt,
    OddsTimes,
    Say,
    Stake,
    Statement,
    statements_in,
)
from game.analysis.strategy.turns import Follower, spots_of
from game.analysis.traps.firing import Firing
from game.analysis.traps.requests import requests_in
from game.analysis.traps.resizing import (
    KeptWinners,
    UndonePresses,
    can_keep_a_winner,
    can_undo_a_press,
)
from game.analysis.traps.trap import Trap
from game.engine import commands as c
from game.engine.ids import odds_id
from game.engine.rules import Rules
from game.engine.talk.requests import Odds
from game.engine.words import listed

_MOST_FILLINGS = 100  # Of one line. Each is read as table talk, which is slow.


def only_firing_matters(strategy: Strategy, rules: Rules) -> bool:
    """Whether no more play can give a warning once every line has fired."""
    statements = list(statements_in(strategy.body))
    stakes = [each for each in statements if isinstance(each, Stake)]
    return not can_keep_a_winner(stakes, rules) and not any(
        isinstance(each, Filled) or can_undo_a_press(each) or _can_fix_odds(each, rules)
        for each in statements
    )


def _can_fix_odds(statement: Statement, rules: Rules) -> bool:
    """Whether it can ask for an amount of odds, which some points may refuse."""
    requests = requests_in(statement.command) if isinstance(statement, Say) else ()
    if isinstance(statement, OddsTimes) or any(isinstance(each, Odds) for each in requests):
        return True
    names = [each.bet for each in requests if isinstance(each, c.AddTo | c.SetTo)]
    names += statement.targets if isinstance(statement, Stake) else ()
    return any(rules.bets[name].flat for name in names if name in rules.bets)


class Watcher(Follower):
    """Takes a strategy's turns, and gathers the warnings that they give."""

    def __init__(self, strategy: Strategy, seat: LabSeat, impossible: set[int]) -> None:
        super().__init__(strategy, seat)
        self.firing, self.statements_run = Firing(strategy, self.scene, impossible), 0
        self._presses, self._winners = UndonePresses(), KeptWinners(self.scene.rules)
        self._lab_seat, self._stakes = seat, dict[str, int]()
        self._fillings: dict[int, set[tuple[int, ...]]] = defaultdict(set)  # By line.
        self.cut_short = False  # Whether a line's blanks have taken too many values to go on.
        # By line: the numbers on which its odds were taken, and those on which they were refused.
        self._odds_taken: dict[int, set[int]] = defaultdict(set)
        self._odds_refused: dict[int, dict[int, str]] = defaultdict(dict)

    def traps(self) -> Iterator[Trap]:
        """Yield the warnings so far."""
        yield from self._presses.traps.values()
        yield from self._winners.traps.values()
        for line, refused in self._odds_refused.items():
            if (taken := self._odds_taken[line]) and (never := sorted(refused.keys() - taken)):
                heading = f"These odds are refused on {listed(never)}, so the bet has none there."
                instead = 'Write "odds max", or a multiple such as "odds 3x", to suit every point.'
                yield Trap(line, heading, f"{refused[never[0]]} {instead}")
        if not self.cut_short:  # Or a line may only have had too few rolls to fire.
            yield from self.firing.traps(self._lab_seat.lines.refused)

    def new_session(self) -> None:
        """Forget the bets of the session before."""
        self._stakes = {}
        self._presses.forget()

    def take_turn(self, memory: Memory) -> Memory:
        results, before = dict(self.scene.seen.results), self._stakes
        self._stakes = self._standing()
        self._presses.begin_turn(results, before, self._stakes)
        self._winners.begin_turn(results)
        memory = super().take_turn(memory)
        if not memory.ending:
            self._presses.end_turn(self._stakes)
            self._winners.end_turn(self._stakes)
            self.firing.bets_made.update(self._stakes)
        return memory

    def _standing(self) -> dict[str, int]:
        return {name: wager.stake for name, wager in self.scene.wagers.items()}

    def _follow(self, block: tuple[Statement, ...]) -> bool:
        self.statements_run += len(block)
        return all(self._choose(s) if isinstance(s, Choice) else self._do(s) for s in block)

    def _choose(self, choice: Choice) -> bool:
        for line, (test, branch) in zip(choice.lines, choice.branches, strict=True):
            if self.firing.tested(line, test, test is None or bool(test.value(self.scene))):
                return self._follow(branch)
        return True

    def _do(self, statement: Statement) -> bool:
        if isinstance(statement, Filled):  # What it stands for comes back here.
            fillings = self._fillings[statement.line]
            fillings.add(tuple(blank.value(self.scene) for blank in statement.blanks))
            self.cut_short |= len(fillings) > _MOST_FILLINGS
            return super()._follow((statement,))
        scene, before = self.scene, self._stakes
        remembered = scene.counters, scene.lists
        if isinstance(statement, Stake) and not statement.resizes:
            for target in statement.targets:
                for name in spots_of(target, scene.hand.point, statement.except_point):
                    wanted = self._amount(name, statement.amount)
                    self._winners.wants(statement.line, name, wanted, before.get(name))
        goes_on = super()._follow((statement,))
        self._stakes = self._standing()
        self._presses.ran(statement, before, self._stakes)
        acted = statement.line in self._lab_seat.lines.heeded or isinstance(statement, Halt)
        self.firing.ran(statement, acted or remembered != (scene.counters, scene.lists))
        return goes_on

    def _say(self, line: int, command: c.Command) -> None:
        number = self._fixed_odds_on(command)
        if number is None:
            super()._say(line, command)
        elif (skipped := self.seat.say(line, command)) is None:
            self._odds_taken[line].add(number)
        elif not skipped.short:
            self._odds_refused[line].setdefault(number, skipped.reason)

    def _fixed_odds_on(self, command: c.Command) -> int | None:
        """The number on which a command puts an amount of odds behind a standing bet, if any."""
        rules, point = self.scene.rules, self.scene.hand.point
        for request in requests_in(command):
            if isinstance(request, Odds) and request.how != "max":
                behind = any(odds_id(name) in rules.bets for name in self._stakes)
                return request.number or point if behind else None
            if isinstance(request, c.AddTo | c.SetTo) and request.bet in rules.bets:
                bet = rules.bet(request.bet, point)
                return bet.number if bet.flat and bet.flat in self._stakes else None
        return None
