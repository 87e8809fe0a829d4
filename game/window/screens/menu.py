"""The main menu, from which a mouse, keyboard or controller can reach every screen."""

from functools import partial

import pygame

from game import __version__
from game.engine import commands as c
from game.session.wording import page as words
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import Action, finish
from game.window.keys import INTENTIONS, chord
from game.window.play.guide import Guide
from game.window.screens.reading import Reading

# Each item is an intention of the key table, or else a screen or page with no key.
COLUMNS = {
    "Game": ("tables", "mates", "rebuy", "profiles", "settings", "about", "quit"),
    "Bets": ("calls", "take_odds", "bet_info", "press", "again", "clear", "undo", "more"),
    "Learn": ("help", "rules", "coach", "lab", "stats", "why", "edges", "what_if"),
    "Screen and sound": (
        "full_screen", "noise", "speech", "read_rack", "read_point", "read_bets", "read_result",
    ),
}  # fmt: skip
_LABELS = {name: each.label for name, each in INTENTIONS.items()} | {
    "mates": "Table mates",
    "rebuy": "Rebuy",
    "profiles": "Profiles",
    "settings": "Settings",
    "about": "About",
    "rules": "Rules of this table",
    "stats": "Stats and history",
}
ABOUT = words.Page(
    "About Hardway",
    (
        f"Hardway {__version__}, a craps table for learning and practice.",
        "Play money only: nothing here can be bought, won or cashed. The game never goes online.",
        words.Heading("Credits and licences"),
        "By the Hardway contributors, under the MIT licence.",
        words.Table(
            ("Made with", "Licence"),
            (
                ("Python", "PSF"),
                ("pygame-ce", "LGPL 2.1"),
                ("SDL", "zlib"),
                ("pygame_gui and platformdirs", "MIT"),
                ("Prism, for speech", "MPL 2.0"),
                ("Atkinson Hyperlegible Next, Barlow Condensed, Besley", "OFL 1.1"),
            ),
        ),
        "The full terms are in LICENCES.txt, which comes with the program.",
    ),
)


class MainMenu(gui.Dialog):
    title = "Menu"
    size = (1640, 0)
    outside_click_closes = True

    def __init__(self, context: Context) -> None:
        self.context, self.spot = context, context.cursor.spot

    def build(self) -> gui.Node:
        table, back = self.context.table, None
        if table.visiting or type(table.guide) is not Guide:
            leave = partial(finish, self, table.dismiss)
            back = gui.Button("Back to my game", leave, primary=True, note=table.guide.title)
        columns = (
            gui.Column(gui.Heading(heading), *map(self.button, names))
            for heading, names in COLUMNS.items()
        )
        return gui.Column(back, gui.Row(*columns))

    def button(self, name: str) -> gui.Button:
        return gui.Button(
            _LABELS[name], partial(self.choose, name), self.context.keymap.label(name)
        )

    def choose(self, name: str) -> None:
        finish(self, partial(self.context.table.when_ready, self.action(name)))

    def action(self, name: str) -> Action:
        context = self.context
        if name in INTENTIONS:
            return partial(context.actions.do, name, self.spot)
        own: dict[str, Action] = {
            "rebuy": context.screens.rebuy,
            "mates": context.screens.mates,
            "profiles": context.screens.profiles,
            "settings": context.screens.settings,
            "rules": lambda: context.table.call(c.Look("rules")),
            "about": lambda: context.dialogs.open(Reading(ABOUT)),
        }
        return own[name]

    def on_key(self, event: pygame.Event) -> bool:
        """Handle the table's shortcut keys. The menu's own key closes it."""
        if getattr(event, "controller", False):
            name = "menu" if event.key == pygame.K_F10 else None
        else:
            name = self.context.keymap.intention(chord(event))
        if name == "menu":
            self.close()
        elif name and name != "roll":
            self.choose(name)
        return name not in (None, "roll")


def open_screen(context: Context) -> None:
    context.dialogs.open(MainMenu(context))
