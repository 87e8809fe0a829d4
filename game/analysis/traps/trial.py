"""Plays a strategy on one fixed run of throws, weighted to rare ones, to see what its lines do."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random

from game.analysis.lab.engine_cache import EngineCache
from game.analysis.lab.seat import LabSeat
from game.analysis.strategy import Strategy
from game.analysis.strategy.memory import Seen
from game.analysis.strategy.turns import first_memory, memory_after
from game.analysis.traps.trap import Trap
from game.analysis.traps.watcher import Watcher, only_firing_matters
from game.engine.hand import FACES, Hand, Throw
from game.engine.rules import Rules
from game.engine.state import Layout
from game.engine.words import dollars

_SESSIONS = (100, 200, 300, 600, 1300)  # Unequal, so a growing count meets new values.
_FEWEST_ROLLS = 300
_MOST_STATEMENTS = 150_000  # Run in all, which keeps a long strategy's trial short.
_MINIMUMS = 2_000  # The bankroll, in table minimums.
_REPEATS = 0.2  # The share of throws that repeat the last, so that rare runs turn up.


def trial_traps(strategy: Strategy, rules: Rules, impossible: set[int]) -> Iterator[Trap]:
    """Yield the warnings that play gives. The `impossible` lines are known never to fire."""
    seat = LabSeat(EngineCache(rules), strategy)
    watcher = Watcher(strategy, seat, impossible)
    fewest = 0 if only_firing_matters(strategy, rules) else _FEWEST_ROLLS
    bankroll = _MINIMUMS * rules.house.minimum
    for rolls, _ in enumerate(_turns(strategy, seat, watcher, bankroll)):
        is_done = rolls >= fewest and watcher.firing.all_have_fired()
        if is_done or watcher.cut_short or watcher.statements_run > _MOST_STATEMENTS:
            break
    for trap in watcher.traps():
        if "rack" in strategy.reads and "$" in trap.advice:  # They may not be the player's own.
            tried = f"(Tried with a bankroll of {dollars(bankroll)}.)"
            trap = trap._replace(advice=f"{trap.advice} {tried}")
        yield trap


def _throws(dice: int) -> Iterator[Throw]:
    random, kinds = Random(0), list(combinations_with_replacement(FACES, dice))
    while True:
        throw = random.choice(kinds)
        yield throw
        while random.random() < _REPEATS:
            yield throw


def _turns(strategy: Strategy, seat: LabSeat, watcher: Watcher, bankroll: int) -> Iterator[None]:
    """Take turn after turn. A strategy that ends begins again."""
    scene, rules = seat.scene, seat.scene.rules
    throws = _throws(rules.edition.dice)
    for length in _SESSIONS:
        memory = None
        for _ in range(length):
            if memory is None or memory.ending:
                seat.sit({}, seat.engine.context(Hand(), Layout()), Hand(), bankroll, 0)
                memory, scene.seen = first_memory(strategy, rules), Seen()
                watcher.new_session()
            else:
                seat.sit(seat.wagers, seat.context, scene.hand, scene.rack, scene.profit)
                scene.seen = seat.roll(next(throws), {})
                memory = memory_after(strategy, memory, scene)
            memory = watcher.take_turn(memory)
            yield
