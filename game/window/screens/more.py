"""More: every command of the table that has no button of its own, with its key."""

from functools import partial

import pygame
from pygame import Rect

from game.engine import commands as c
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import Action, finish
from game.window.keys import FOCUS_KEYS, INTENTIONS, chord
from game.window.theme import values as v

# The last column also takes every intention that is not named here, so that none is left out.
COLUMNS = {
    "Bets": (
        "take_odds", "press", "half_press", "unit_press", "take_down", "again", "clear", "undo",
        "redo", "follow",
    ),
    "Calls": (
        "calls", "call_line", "quick_bets", "bets_off", "odds", "working", "change", "real_dice",
    ),
    "Look": ("bet_info", "list", "why", "edges", "what_if", "stats", "coach", "lab", "tables"),
    "Keys and window": (),
}  # fmt: skip
_ELSEWHERE = (
    "roll", "more", "menu", "next_bet", "previous_bet", "next_area", "previous_area",
    "whole_table",
)  # fmt: skip
_LABELS = {"follow": "Coach's tip: do it", "call_line": "Type a call", "calls": "All calls"}


def commands(context: Context) -> dict[str, list[str]]:
    """Return the intentions under each heading."""
    shown = {*context.table.chrome.buttons, *_ELSEWHERE} - {"why", "tables"}
    named = {name for names in COLUMNS.values() for name in names}
    rest = [name for name in INTENTIONS if name not in named]
    return {
        heading: [name for name in names or rest if name in INTENTIONS and name not in shown]
        for heading, names in COLUMNS.items()
    }


class More(gui.Dialog):
    title = "More"
    size = (1400, 0)
    about_table = outside_click_closes = True
    sides = ("above", "below")

    def __init__(self, context: Context, spot: str | None) -> None:
        self.context, self.spot = context, spot

    def anchor(self) -> Rect:
        return self.context.table.chrome.button_or_rack("more")

    def build(self) -> gui.Node:
        columns = []
        for heading, names in commands(self.context).items():
            buttons = [self._intention(name) for name in names]
            buttons += self._without_keys() if heading == "Calls" else []
            if len(buttons) > 9:
                half = -(-len(buttons) // 2)
                columns += [(heading, buttons[:half]), (" ", buttons[half:])]
            else:
                columns.append((heading, buttons))
        lists = (gui.Column(gui.Label(name), *each, gap=0, min_width=240) for name, each in columns)
        return gui.Row(*lists, gap=12)

    def _button(self, label: str, action: Action, key: str = "") -> gui.Button:
        later = partial(self.context.table.when_ready, action)
        return gui.Button(label, partial(finish, self, later), key, quiet=True, style=v.CHOICE)

    def _intention(self, name: str) -> gui.Button:
        do = partial(self.context.actions.do, name, self.spot)
        return self._button(
            _LABELS.get(name, INTENTIONS[name].label), do, self.context.keymap.label(name)
        )

    def _without_keys(self) -> list[gui.Button]:
        context = self.context
        playing = context.view.player.presence == "playing"
        label, command = ("Autoroll", c.Autoroll()) if playing else ("Rejoin", c.Play())
        return [
            self._button(label, partial(context.table.call, command)),
            self._button("Rebuy", context.screens.rebuy),
        ]

    def on_key(self, event: pygame.Event) -> bool:
        """Let the table's keys work from here. More's own key closes it."""
        name = self.context.keymap.intention(chord(event))
        if (
            getattr(event, "controller", False)
            or name in (None, "roll")
            or chord(event) in FOCUS_KEYS
        ):
            return False
        self.close()
        if name and name != "more":
            self.context.table.when_ready(partial(self.context.actions.do, name, self.spot))
        return True


def open_screen(context: Context, spot: str | None = None) -> None:
    context.dialogs.open(More(context, spot))
