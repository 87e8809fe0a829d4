"""The felt: its geometry, its printing and the lights laid over it."""

from game.window.felt.cloths import CLOTHS
from game.window.felt.layout import lay_out
from game.window.felt.model import DRAWER, Felt, Spot
from game.window.felt.overlays import dimming, highlight, trackers
from game.window.felt.painting import paint, paint_blanks, paint_drawer, paint_lane

__all__ = [
    "CLOTHS",
    "DRAWER",
    "Felt",
    "Spot",
    "dimming",
    "highlight",
    "lay_out",
    "paint",
    "paint_blanks",
    "paint_drawer",
    "paint_lane",
    "trackers",
]
