"""Warnings about lines that are valid but unlikely to do what was meant. They change nothing."""

from game.analysis.traps.finding import find_traps
from game.analysis.traps.trap import Trap

__all__ = ["Trap", "find_traps"]
