"""Strategies: short texts in the game's own commands, with a few conditions. Never code.

    memory = begin(strategy, state, seat)
    turn = next_turn(strategy, memory, state, seat)    # apply turn.commands, then roll
    memory = after_roll(strategy, turn.memory, state, events, seat)

`turn.memory.ending` says why a strategy has ended, and `turn.finished` that its bets are settled.
"""

from game.analysis.strategy.from_felt import strategy_text
from game.analysis.strategy.lines import MOST_CHARACTERS, Mistake
from game.analysis.strategy.live import after_roll, begin, next_turn, standing, still_to_do
from game.analysis.strategy.memory import Ending, Memory
from game.analysis.strategy.reader import read_strategy, with_settings
from game.analysis.strategy.script import Strategy
from game.analysis.strategy.turns import Fired, Limits, Skipped, Turn, limits_at

__all__ = [
    "MOST_CHARACTERS",
    "Ending",
    "Fired",
    "Limits",
    "Memory",
    "Mistake",
    "Skipped",
    "Strategy",
    "Turn",
    "after_roll",
    "begin",
    "limits_at",
    "next_turn",
    "read_strategy",
    "standing",
    "still_to_do",
    "strategy_text",
    "with_settings",
]
