"""Keeps whatever takes many values outside the positions, in one list of registers.

Such a wager or number is called loose. A position has a placeholder for it, and a turn a symbol.
"""

from collections import defaultdict
from collections.abc import Collection, Hashable
from typing import Any, NamedTuple

from game.analysis.lab.engine_cache import BY_ORDER, Context, Spot
from game.analysis.lab.loose_wagers import Covered, LooseWager
from game.analysis.lab.programs import FUNDS, register_form
from game.analysis.lab.symbols import Guard, Symbol, exactly, value_of
from game.analysis.strategy import Memory, Strategy
from game.engine.hand import Hand
from game.engine.state import Call

BANKROLL, _HELD = 0, 1  # Registers. The second has the money that stands on the loose bets.
_MANY_STAKES, _MANY_VALUES = 4, 6  # A bet or number that takes so many may be made loose.
_LEAST_SAVING = 2  # Loose values must leave this many times fewer situations.
_MONEY = FUNDS, register_form(BANKROLL), register_form(_HELD)
_LOOSE: Any = object()
# The places in `_numbers`, from its end. The last two stay in the position while they are 0.
_PEAK, _SHOOTER_START, _IDLE = -4, -3, -2

Writes = list[tuple[int, Any]]
Settled = frozenset[tuple[Hashable, object]]  # Formulas of the registers, with their values.


class Situation(NamedTuple):
    """What makes a position: the bets, the hand and the strategy's memory just before a roll."""

    spots: tuple[Spot | Covered, ...]
    context: Context
    hand: Hand
    memory: Memory
    any_decided: bool  # Some bet has won, lost or pushed in this session.
    settled: Settled = frozenset()


def is_own_register(symbol: Symbol) -> bool:
    """Whether a symbol with no operands is a loose wager or number, and not money."""
    return symbol.form not in _MONEY


def _numbers(memory: Memory, hand: Hand) -> list[Any]:
    """Every number and list that a strategy carries from roll to roll, in a fixed order."""
    kept = memory.shooters, memory.points_made, memory.peak, memory.shooter_start, memory.idle
    return [*memory.counters, *memory.streaks, *memory.lists, *kept, hand.rolls]


def _with_numbers(memory: Memory, hand: Hand, numbers: list[Any]) -> tuple[Memory, Hand]:
    """The reverse of `_numbers`."""
    *own, shooters, made, peak, start, idle, rolls = numbers
    streaks_at = len(memory.counters)
    lists_at = streaks_at + len(memory.streaks)
    memory = memory._replace(
        counters=tuple(own[:streaks_at]),
        streaks=tuple(own[streaks_at:lists_at]),
        lists=tuple(own[lists_at:]),
        shooters=shooters,
        points_made=made,
        peak=peak,
        shooter_start=start,
        idle=idle,
    )
    return memory, hand if rolls is hand.rolls else hand._replace(rolls=rolls)


def _own_stakes(spots: tuple[Any, ...]) -> int:
    """The money on the bets that are not loose."""
    return sum([each.held for each in spots if type(each) is Spot])


class Registers:
    """Which bets and numbers are loose, and their values in the session in play."""

    def __init__(self, strategy: Strategy, first: Memory, guards: list[Guard]) -> None:
        self.values: list[Any] = [0, 0]
        self.bets: dict[str, int] = {}  # The register of each loose bet.
        self._numbers: dict[int, int] = {}  # And of each loose number, by its place in `_numbers`.
        self._guards, self._count = guards, len(_numbers(first, Hand()))
        self._covers: dict[tuple[str, Call], Covered] = {}
        for fact, place in (("peak", _PEAK), ("shooter profit", _SHOOTER_START)):
            if fact in strategy.reads:
                self._numbers[self._count + place] = self._new()

    @property
    def any_loose(self) -> bool:
        return bool(self.bets or self._numbers)

    def _new(self) -> int:
        self.values.append(None)
        return len(self.values) - 1

    def symbol(self, register: int) -> Symbol:
        return Symbol(self._guards, self.values[register], register_form(register))

    def read(self, situation: Situation) -> tuple[dict[str, Any], Any, Memory, Hand]:
        """The wagers, the money on them, the memory and the hand, with symbols for the loose."""
        spots, _, hand, memory, *_ = situation
        wagers: dict[str, Any] = {spot.bet: spot for spot in spots}
        held: Any = _own_stakes(spots)
        if self.bets and (covered := [spot for spot in spots if type(spot) is Covered]):
            held += self.symbol(_HELD)
            for spot in covered:
                wagers[spot.bet] = LooseWager(self.symbol(self.bets[spot.bet]))
        if self._numbers:
            numbers = _numbers(memory, hand)
            for place, register in self._numbers.items():
                if numbers[place] is _LOOSE:
                    numbers[place] = self.symbol(register)
            memory, hand = _with_numbers(memory, hand, numbers)
        return wagers, held, memory, hand

    def cover(
        self, wagers: dict[str, Any], held: Any, memory: Memory, hand: Hand
    ) -> tuple[tuple[Any, ...], Memory, Hand, Writes]:
        """The reverse of `read`: the parts of a situation, and the registers' new values."""
        spots, writes = sorted(wagers.values(), key=BY_ORDER), Writes()
        if self.bets and not self.bets.keys().isdisjoint(wagers):
            for place, spot in enumerate(spots):
                if register := self.bets.get(spot.bet):
                    writes.append((register, spot.symbol if type(spot) is LooseWager else spot))
                    spots[place] = self._covered(spot)
            writes.append((_HELD, held - _own_stakes(tuple(spots))))
        if not memory.ending and (
            self._numbers or Symbol in map(type, memory.counters + memory.lists)
        ):
            numbers, resets = _numbers(memory, hand), self._count + _IDLE
            for place, register in self._numbers.items():
                if place < resets or type(numbers[place]) is Symbol or numbers[place]:
                    writes.append((register, numbers[place]))
                    numbers[place] = _LOOSE
            memory, hand = _with_numbers(memory, hand, list(map(exactly, numbers)))
        writes = writes and [
            (register, new)
            for register, new in writes
            if type(new) is not Symbol or new.form != register_form(register)
        ]
        return tuple(spots), memory, hand, writes

    def _covered(self, spot: Spot | LooseWager) -> Covered:
        key = spot.bet, spot.call
        return self._covers.get(key) or self._covers.setdefault(key, Covered(*key))

    def write(self, writes: Writes) -> None:
        for register, new in writes:
            self.values[register] = value_of(new)

    def loosen(self, situations: Collection[Situation], odds: Collection[str]) -> bool:
        """Make loose what takes many values, if that leaves far fewer situations. True if it did.

        `odds` are the odds bets, whose few sizes go with the point.
        """
        stakes, values = defaultdict[str, set[Spot]](set), defaultdict[int, set[Hashable]](set)
        for spots, _, hand, memory, *_ in situations:
            for spot in spots:
                if type(spot) is Spot:
                    stakes[spot.bet].add(spot)
            for place, value in enumerate(_numbers(memory, hand)):
                values[place].add(value)
        places = {place for place, met in values.items() if len(met) >= _MANY_VALUES}
        places -= self._numbers.keys()
        bets = {name for name, met in stakes.items() if len(met) >= _MANY_STAKES}
        if bets:  # Those that vary at all are likely to follow.
            bets |= {name for name, met in stakes.items() if len(met) > 1 and name not in odds}
        left = {
            (
                *(spot.bet if spot.bet in bets else spot for spot in spots),
                *(n for place, n in enumerate(_numbers(memory, hand)) if place not in places),
                *(context, memory.ending),
            )
            for spots, context, hand, memory, *_ in situations
        }
        if not (bets or places) or len(left) * _LEAST_SAVING > len(situations):
            return False
        self.bets |= {name: self._new() for name in sorted(bets - self.bets.keys())}
        self._numbers |= {place: self._new() for place in sorted(places)}
        return True
