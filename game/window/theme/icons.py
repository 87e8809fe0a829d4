"""Line icons at any size. build/make_icons.py draws them."""

import json
from functools import cache, lru_cache
from typing import Literal

from pygame import Surface

from game.resources import ASSETS
from game.window.theme.shapes import css, svg
from game.window.theme.values import TEXT, Colour

Icon = Literal[
    "again", "arrow-down", "arrow-left", "arrow-right", "arrow-up", "bolt", "book", "bookmark",
    "bulb", "calculator", "card", "cards", "change", "chart", "check", "chevron-down",
    "chevron-left", "chevron-right", "chevron-up", "chip", "chips", "clear", "clock", "close",
    "code", "compare", "controller", "copy", "dice", "display", "dollar", "drop", "edit", "export",
    "eye", "eye-off", "file", "filter", "flag", "flame", "folder", "fullscreen", "gear", "grid",
    "hand", "help", "history", "home", "import", "info", "keyboard", "lab", "leave", "list", "lock",
    "medal", "menu", "minus", "more", "mouse", "move", "music", "mute", "next", "pause", "people",
    "percent", "person", "person-add", "pin", "play", "plus", "power", "previous", "print", "redo",
    "restart", "save", "scales", "school", "search", "settings", "shield", "skip", "sound",
    "speech", "star", "stats", "stop", "table", "target", "text", "timer", "toggle-off",
    "toggle-on", "trash", "trip", "trophy", "undo", "unlock", "wallet", "warning",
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
