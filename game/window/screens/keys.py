"""The Keys tab of the settings: move any key, or put them all back."""

from collections.abc import Callable
from functools import partial

import pygame

from game.window import gui
from game.window.keys import INTENTIONS, can_be_moved_to, chord, key_label, keymap
from game.window.theme.values import LOSS, MUTED

HINT = "Choose a command, then press its new key. If that key is in use, the two swap."


class KeyMover:
    def __init__(self, change: Callable[[str], object]) -> None:
        self.change = change
        self.news = gui.Text(HINT, MUTED)

    def nodes(self, setting: str) -> list[gui.Node]:
        keys = keymap(setting)
        captures = (
            gui.KeyCapture(
                each.label, keys.label(name) or "None", partial(self.move, setting, name)
            )
            for name, each in INTENTIONS.items()
        )
        reset = gui.Button("Reset to the standard keys", self.reset, icon="restart", weight=0)
        cards = (gui.Card(capture, padding=(18, 6)) for capture in captures)
        grid = gui.Grid(*cards, columns=3, cell_width=490, gap=10)
        return [gui.Row(self.news, reset), gui.Form(grid, key="keys")]

    def move(self, setting: str, name: str, event: pygame.Event) -> None:
        key, keys = chord(event), keymap(setting)
        if not can_be_moved_to(key):
            why = "Arrows, Tab, Enter, Delete, 1 to 8, plus, minus and comma cannot be used."
            self.news = gui.Text(f"{why} Try a letter or a function key.", LOSS)
            return
        moved = keys.moved(name, key)
        words = f"{INTENTIONS[name].label} is on {key_label(key)}."
        for other, own in keys.keys.items():
            if own == key and other != name:
                now = keymap(moved).label(other) or "no key"
                words += f" {INTENTIONS[other].label} had that key, and is now on {now}."
        self.news = gui.Text(words)
        self.change(moved)

    def reset(self) -> None:
        self.news = gui.Text("Every key is back in its standard place.")
        self.change("standard")
