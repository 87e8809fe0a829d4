"""Line icons at any size. build/make_icons.py draws them."""

import json
from functools import cache, lru_cache
from typing import Literal

from pygame import Surface

from game.resources import ASSETS
from game.window.theme.shapes import css, svg
from game.window.theme.values import TEXT, Colour

Icon = Literal[
    "again", "arrow-left", "arrow-right", "arrow-up", "bolt", "book", "bulb",
    "calculator", "card", "cards", "change", "check", "chevron-down", "chevron-left",
    "chevron-right", "chip", "chips", "clear", "clock", "close", "compare", "controller", "dice",
    "display", "dollar", "drop", "edit", "export", "eye", "folder", "grid", "hand", "help",
    "history", "home", "info", "keyboard", "lab", "leave", "list", "medal", "menu", "minus", "more",
    "mouse", "mute", "next", "pause", "people", "percent", "person", "person-add", "play", "plus",
    "power", "previous", "redo", "restart", "save", "scales", "school", "search", "settings",
    "shield", "skip", "sound", "speech", "star", "stats", "table", "target", "text", "timer",
    "toggle-off", "toggle-on", "trash", "trip", "trophy", "undo", "unlock", "wallet", "warning",
]  # fmt: skip
GRID = 24


@cache
def _paths() -> dict[str, str]:
    paths: dict[str, str] = json.loads((ASSETS / "sprites" / "icons.json").read_bytes())
    return paths


@lru_cache(maxsize=256)
def icon(
    name: Icon, side: int, colour: Colour = TEXT, weight: float = 1.9, filled: bool = False
) -> Surface:
    """An icon `side` pixels square. `weight` is its line's width on a grid of 24."""
    path = (
        f'<path d="{_paths()[name]}" fill="{css(colour if filled else None)}"'
        f' stroke="{css(colour)}" stroke-width="{weight}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return svg((side, side), path, (GRID, GRID))
