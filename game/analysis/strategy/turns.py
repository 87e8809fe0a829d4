"""A strategy's turn: read its lines from the top, and say each command that the dealer takes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.analysis.strategy.lists import appended, crossed_out
from game.analysis.strategy.memory import PATIENCE, Ending, Memory, Seen
from game.analysis.strategy.scene import Formula, Scene, bounded
from game.analysis.strategy.script import (
    ChangeList,
    Choice,
    Count,
    Filled,
    OddsTimes,
    Say,
    Stake,
    Statement,
    Strategy,
)
from game.analysis.strategy.terms import named_by
from game.engine import commands as c
from game.engine.events import Decided, Event, Rolled
from game.engine.hand import Hand, is_pair
from game.engine.ids import ends_in_number, odds_id
from game.engine.rules import Rules
from game.engine.state import Call, Layout
from game.engine.talk.requests import Talk
from game.engine.targets import SPREADS
from game.engine.timing import is_under_way
from game.engine.words import listed


class Skipped(NamedTuple):
    """A command of the strategy that the dealer refused."""

    line: int
    reason: str
    short: bool  # A larger rack would have got it through.


class Fired(NamedTuple):
    """A line whose condition held, or that changed something, with why in plain words."""

    line: int  # 0 is the end of the strategy, which takes its bets down.
    text: str
    changes_felt: bool = False

    @property
    def words(self) -> str:
        """The sentence with its line: "Line 11: Take down place 6."."""
        return f"Line {self.line}: {self.text}." if self.line else f"{self.text}."


class Turn(NamedTuple):
    """What a strategy does between two rolls."""

    commands: tuple[c.Command, ...]  # The dealer takes each of them, in this order.
    lines: tuple[int, ...]  # Where in the text each command comes from; 0 clears the felt.
    layout: Layout  # As it stands after them.
    memory: Memory
    skipped: tuple[Skipped, ...] = ()
    fired: tuple[Fired, ...] = ()
    counters: tuple[tuple[str, int | tuple[int, ...]], ...] = ()  # By name, after the last line.

    @property
    def why(self) -> str:
        """A sentence naming the lines that changed the felt, if any did."""
        acted = [each for each in self.fired if each.changes_felt]
        if len(lines := [each.line for each in acted if each.line]) > 1:
            return f"Lines {listed(lines)} made the move."
        return acted[0].words if acted else ""

    @property
    def finished(self) -> bool:
        """The strategy has ended, and none of its bets is still to be decided."""
        return self.memory.ending is not None and not self.layout.wagers


class Seat(Protocol):
    """Where a turn is taken: at a live table, or in the lab."""

    scene: Scene

    def ending(self, limits: "Limits") -> Ending | None: ...

    def say(self, line: int, command: c.Command) -> Skipped | None:
        """Carry the command out on the scene, or tell why not."""


class Limits(NamedTuple):
    """A strategy's settings, in dollars at one table."""

    unit: int
    stop_loss: int | None
    win_goal: int | None
    counters: tuple[int, ...]
    lists: tuple[tuple[int, ...], ...] = ()

    def ending(self, profit: int) -> Ending | None:
        if self.stop_loss is not None and profit <= -self.stop_loss:
            return Ending.STOP_LOSS
        return Ending.GOAL if self.win_goal is not None and profit >= self.win_goal else None


def limits_at(strategy: Strategy, rules: Rules) -> Limits:
    scene = Scene(rules, Hand(), {}, 0, 0, rules.house.minimum)

    def amount(formula: Formula | None) -> int | None:
        return formula and max(formula.value(scene), 1)

    scene.unit = amount(strategy.unit) or scene.unit
    counters = tuple(bounded(first.value(scene)) for first in strategy.counters)
    lists = tuple(tuple(bounded(n.value(scene)) for n in numbers) for _, numbers in strategy.lists)
    return Limits(
        scene.unit, amount(strategy.stop_loss), amount(strategy.win_goal), counters, lists
    )


def first_memory(strategy: Strategy, rules: Rules, start: int = 0) -> Memory:
    limits = limits_at(strategy, rules)
    return Memory(limits.counters, (0,) * len(strategy.watched), start, lists=limits.lists)


def seen_in(events: Iterable[Event], seat: int) -> Seen | None:
    """What one seat saw of the roll among these events, if there was one."""
    roll, results = None, []
    for event in events:
        if isinstance(event, Rolled):
            roll = event
        elif isinstance(event, Decided) and event.seat == seat:
            results.append((event.bet, event.net))
    if roll is None:
        return None
    flags = is_pair(roll.throw), roll.point_set, roll.point_made, roll.dice_pass
    return Seen(roll.total, *flags, tuple(results))


def memory_after(strategy: Strategy, memory: Memory, scene: Scene) -> Memory:
    """The memory with its streaks and profits brought up to the roll that the scene has seen."""
    if scene.seen.results and memory.streaks:
        nets = map(scene.result_sign, strategy.watched)
        streaks = (
            max(streak, 0) + 1 if net > 0 else min(streak, 0) - 1 if net < 0 else streak
            for net, streak in zip(nets, memory.streaks, strict=True)
        )
        memory = memory._replace(streaks=tuple(streaks))
    if scene.seen.results and "peak" in strategy.reads:
        memory = memory._replace(peak=max(memory.peak, scene.profit))
    if scene.seen.seven_out and "shooter profit" in strategy.reads:
        memory = memory._replace(shooter_start=scene.profit)
    return memory


_PUT_UP = (c.AddTo, c.SetTo, c.Cover, c.LayAcross, c.Hardways)
_UNSEEN, _OFF = Seen(), Call.OFF


@lru_cache(maxsize=4096)
def spots_of(target: str, point: int | None, except_point: bool) -> tuple[str, ...]:
    """The bets that one target of a `bet` or `set` line puts chips on."""
    names = named_by(target, point)
    return tuple(name for name in names if not (except_point and ends_in_number(name, point)))


def puts_up_bets(command: c.Command) -> bool:
    return isinstance(command, _PUT_UP) or (isinstance(command, Talk) and command.makes_bets)


def flats_meant(rules: Rules, standing: Iterable[str], named: str | None) -> list[str]:
    """The flat bets that an `odds` line with this name is for, in the table's order."""
    flats = (name for name in standing if odds_id(name) in rules.bets)
    meant = (name for name in flats if named in (None, name, rules.bets[name].origin))
    return sorted(meant, key=rules.order.__getitem__)


class Follower:
    """Runs a strategy in a seat."""

    def __init__(self, strategy: Strategy, seat: Seat) -> None:
        self.seat, self.scene, self._body = seat, seat.scene, strategy.body
        self.limits = limits_at(strategy, seat.scene.rules)
        self.scene.unit = self.limits.unit
        self._bet_refused = self._short = False
        self._counts_shooters = "shooters" in strategy.reads
        self._counts_points = "points made" in strategy.reads

    def take_turn(self, memory: Memory) -> Memory:
        """Run the strategy's lines once, and return its memory afterwards."""
        scene = self.scene
        scene.counters, self._bet_refused, self._short = memory.counters, False, False
        scene.lists, scene.streaks = memory.lists, memory.streaks
        scene.peak, scene.shooter_start = memory.peak, memory.shooter_start
        if self._counts_shooters:
            scene.shooters = memory.shooters + scene.seen.seven_out
        if self._counts_points:
            scene.points_made = (
                0 if scene.seen.seven_out else memory.points_made + scene.seen.point_made
            )
        ending, idle, refused = memory.ending or self.seat.ending(self.limits), 0, False
        if not ending and not self._follow(self._body):
            ending = Ending.STOPPED
        if not ending and not self._in_action():
            idle = memory.idle + 1
            refused = memory.refused or self._bet_refused
            if self._short and not scene.wagers:
                ending = Ending.BROKE
            elif idle > PATIENCE:
                ending = Ending.REFUSED if refused else Ending.NEVER_BETS
        if not ending:
            return Memory(
                scene.counters,
                scene.streaks,
                memory.start,
                _UNSEEN,
                True,
                idle,
                refused,
                None,
                scene.lists,
                scene.shooters,
                scene.points_made,
                memory.peak,
                memory.shooter_start,
            )
        self._take_bets_down()
        # Nothing else matters now, and the lab has the fewer states for it.
        zeros = (0,) * len(memory.counters), (0,) * len(memory.streaks)
        return Memory(
            *zeros, memory.start, moved=True, ending=ending, lists=((),) * len(memory.lists)
        )

    def _value(self, formula: Formula) -> int:
        """Every formula of a turn is worked out here, so that the lab can note those on money."""
        return formula.value(self.scene)

    def _in_action(self) -> bool:
        return any(wager.call is not _OFF for wager in self.scene.wagers.values())

    def _follow(self, block: tuple[Statement, ...]) -> bool:
        """Run a block of statements. Returns False once a `stop` is reached."""
        scene = self.scene
        for statement in block:
            if type(statement) is Choice:
                for test, branch in statement.branches:
                    if test is None or self._value(test):
                        if not self._follow(branch):
                            return False
                        break
            elif type(statement) is Stake:
                self._stake(statement)
            elif type(statement) is Say:
                self._say(statement.line, statement.command)
            elif type(statement) is Count:
                counters = list(scene.counters)
                counters[statement.counter] = bounded(self._value(statement.value))
                scene.counters = tuple(counters)
            elif type(statement) is Filled:
                blanks = tuple([bounded(self._value(blank)) for blank in statement.blanks])
                self._follow(statement.meant(blanks))
            elif type(statement) is OddsTimes:
                self._odds(statement)
            elif type(statement) is ChangeList:
                self._change_list(statement)
            else:
                return False
        return True

    def _say(self, line: int, command: c.Command) -> None:
        if skipped := self.seat.say(line, command):
            self._short |= skipped.short
            self._bet_refused |= puts_up_bets(command)

    def _change_list(self, statement: ChangeList) -> None:
        _, place, change, value = statement
        lists = list(self.scene.lists)
        if change == "reset":
            lists[place] = self.limits.lists[place]
        elif change == "append":
            lists[place] = appended(lists[place], bounded(self._value(value)))
        else:
            lists[place] = crossed_out(lists[place], change)
        self.scene.lists = tuple(lists)

    def _odds(self, statement: OddsTimes) -> None:
        line, multiple, named = statement
        scene = self.scene
        for flat in flats_meant(scene.rules, scene.wagers, named):
            name, stake = odds_id(flat), scene.wagers[flat].stake
            times = (
                (bounded(self._value(multiple)),) * 3 if isinstance(multiple, Formula) else multiple
            )
            wanted = scene.terms.odds(name, scene.hand.puck.point, times, stake)
            if wanted != (scene.wagers[name].stake if name in scene.wagers else 0):
                self._say(line, c.SetTo(name, wanted))

    def _stake(self, stake: Stake) -> None:
        line, targets, amount, resizes, except_point = stake
        scene, point = self.scene, self.scene.hand.puck.point
        for target in targets:
            if target in SPREADS and isinstance(amount, int) and not resizes:
                if scene.wagers.keys().isdisjoint(SPREADS[target]):
                    self._say(line, c.AddTo(target, amount))
                continue
            for name in spots_of(target, point, except_point):
                if name not in scene.wagers:
                    if wanted := self._amount(name, amount):
                        self._say(line, c.AddTo(name, wanted))
                elif resizes and (wanted := self._amount(name, amount)) != scene.wagers[name].stake:
                    self._say(line, c.SetTo(name, wanted))

    def _amount(self, name: str, amount: Formula | int) -> int:
        """The stake for a bet: a number as written, or a formula's value made a proper stake."""
        if isinstance(amount, int):
            return amount
        scene, base = self.scene, self.scene.unit
        if name not in scene.rules.bets:
            return max(self._value(amount), 0)
        flat = scene.wagers.get(scene.terms.flats.get(name, ""))
        sizes = scene.terms.sizes(name, scene.hand.puck.point, flat.stake if flat else 0, base)
        scene.unit = sizes.unit
        wanted = sizes.proper(self._value(amount))
        scene.unit = base
        return wanted

    def _take_bets_down(self) -> None:
        """Take down all but the bets under way, which either side may be favoured to win."""
        scene, rules = self.scene, self.scene.rules
        for name in sorted(scene.wagers, key=rules.order.__getitem__):
            if not is_under_way(rules, scene.hand, rules.bets[name]):
                self._say(0, c.SetTo(name, 0))
