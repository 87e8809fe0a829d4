"""Parses and completes typed commands."""

from game.engine.notation.completion import complete
from game.engine.notation.names import PROP_CODES, bet_named, target_named
from game.engine.notation.spelling import LONGEST_LINE, amount_named, whole_number
from game.engine.notation.verbs import VERBS, parse

__all__ = [
    "LONGEST_LINE",
    "PROP_CODES",
    "VERBS",
    "amount_named",
    "bet_named",
    "complete",
    "parse",
    "target_named",
    "whole_number",
]
