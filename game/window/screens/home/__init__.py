"""Home: the way to the table, to learning and to every other screen."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Surface

from game.engine.editions import EDITIONS
from game.engine.house import HOUSES
from game.engine.rules import Rules
from game.engine.words import dollars, sentence
from game.session.coach import lessons
from game.window import art, gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.keys import FOCUS_KEYS, chord
from game.window.play.guide import Guide
from game.window.screens.home import card_art, cards, hero
from game.window.screens.table_card import table_card
from game.window.screens.tables import sit_at
from game.window.theme import values as v

# The table's keys that open a screen over Home. Any other goes back to the table and acts there.
_OVER_HOME = ("stats", "help", "tables", "coach", "lab", "quit", "noise")
_LARGEST_TEXT_BESIDE_THE_DICE = 110


def featured_tables(now: Rules) -> list[Rules]:
    """Return the four tables to show, among them the one that the player is at."""
    tables = [Rules(HOUSES[name]) for name in ("vegas", "strip", "high-limit")]
    tables.append(Rules(edition=EDITIONS["crapless"]))
    return tables if now in tables else [now, *tables[1:]]


def _puck(on: bool, unit: float) -> Surface:
    return art.puck(on, round(78 * unit)).image


class Home(gui.Screen):
    title = "Home"
    has_header, padding = False, 64

    def __init__(self, context: Context, welcoming: bool = False) -> None:
        self.context, self.spot, self.welcoming = context, context.cursor.spot, welcoming
        self.guide, self.seen = context.table.guide, context.table.live.view
        hero.prepare_backdrop(context.display.surface.size, self.has_large_text)

    @property
    def in_practice_game(self) -> bool:
        """Whether a lesson, a drill, a replay or a strategy has the table."""
        return self.context.table.visiting or type(self.context.table.guide) is not Guide

    @property
    def has_large_text(self) -> bool:
        return self.context.settings.text_size > _LARGEST_TEXT_BESIDE_THE_DICE

    def paint_backdrop(self, surface: Surface) -> None:
        hero.paint_backdrop(surface, dimmed=self.has_large_text)

    def build(self) -> gui.Node:
        context, large = self.context, self.has_large_text
        name = gui.Picture(
            "", hero.paint_name, height=110 if large else 182, framed=False, version=0, grow=False
        )
        first_lesson = partial(finish, self, partial(context.screens.lesson, "1"))
        modes = cards.cards(context, first_lesson if self.welcoming else None)
        return gui.Column(
            gui.Buttons(*self.links(icons_only=large), gap=8),
            name,
            gui.Spacer(min_height=24, weight=0.3),
            gui.Row(*self.main_buttons()),
            gui.Spacer(min_height=24),
            gui.Grid(*modes, columns=len(modes), cell_width=340, gap=22),
            gui.Spacer(min_height=8, weight=0.2),
            gui.Row(gui.Label("Tables", weight=0), gui.Divider()),
            gui.Grid(*self.tables(), columns=5, cell_width=320),
            gap=8,
        )

    def links(self, icons_only: bool) -> list[gui.Button]:
        context, screens = self.context, self.context.screens
        waiting = context.table.live.view.recap_waiting
        link = partial(gui.Button, icon_only=icons_only, style=v.BODY.sized(21))
        played = [
            link("Your last session" if waiting else "Recap", screens.recap, icon="medal"),
            link("Stats", screens.stats, icon="stats"),
        ]
        return [
            *([] if self.welcoming else played),
            link("Table mates", screens.mates, icon="people"),
            link("Profiles", screens.profiles, icon="person"),
            link("Settings", screens.settings, icon="settings"),
            link("Help", partial(screens.help, "questions"), icon="help"),
            link("Quit", partial(context.actions.do, "quit"), icon="power"),
        ]

    def main_buttons(self) -> list[gui.Button]:
        table = self.context.table
        view = table.shown.view if table.rolling and not table.visiting else table.live.view
        house, point = view.rules.house, view.hand.point
        table_name = f"{dollars(house.minimum)} table"
        facts = [
            f"{dollars(view.player.rack)} of play money"
            if self.welcoming
            else f"Rack {dollars(view.player.rack)}",
            f"Point is {point}" if point else "",
            table_name if point else f"{sentence(house.title)}, {table_name}",
        ]
        main = gui.Button(
            "Play craps" if self.welcoming else "Back to the table",
            self.close,
            "enter",
            primary=True,
            focus=True,
            detail="  ·  ".join(filter(None, facts)),
            style=v.TITLE.sized(46),
            picture=partial(_puck, self.welcoming or bool(point)),
            weight=0,
            min_width=704,
            min_height=126,
        )
        if not self.in_practice_game:
            return [main]
        leave = partial(finish, self, table.dismiss)
        resume = gui.Button("Go on", self.close, "esc", detail=table.guide.title, weight=0)
        return [replace(main, label="Back to my game", on_press=leave), resume]

    def tables(self) -> list[gui.Card]:
        now = self.context.table.live.view.rules
        shown = [
            table_card(rules, partial(self.sit, rules), seated=rules == now)
            for rules in featured_tables(now)
        ]
        more = gui.Card(
            gui.Heading("More"),
            gui.Text("Other tables", quiet=True),
            gui.Text(f"{len(EDITIONS)} kinds of craps\nYour own rules", v.MUTED, style=v.CAPTION),
            art=gui.Picture("", card_art.more_tables, height=150, version=0, min_width=132),
            art_beside=True,
            label="More tables",
            on_press=self.context.screens.tables,
            gap=2,
            padding=(18, 12),
        )
        return [*shown, more]

    def sit(self, rules: Rules) -> None:
        dialogs = self.context.dialogs
        sit_at(self.context, rules, lambda why: dialogs.open(gui.Notice("Not yet", why)))

    def on_key(self, event: pygame.Event) -> bool:
        """Let the table's keys work from here. Home's own key closes it."""
        context = self.context
        if getattr(event, "controller", False):
            name = "menu" if event.key == pygame.K_F10 else None
        else:
            name = None if chord(event) in FOCUS_KEYS else context.keymap.intention(chord(event))
        if name in (None, "roll") or context.dialogs.control_with(chord(event)):
            return False
        if name not in _OVER_HOME:
            self.close()
        if name and name != "menu":
            context.table.when_ready(partial(context.actions.do, name, self.spot))
        return True

    def update(self, dt: float) -> None:
        table = self.context.table
        if table.guide is not self.guide and self.in_practice_game:
            self.close()  # A screen over this one has started a lesson or a drill.
        elif table.live.view is not self.seen and not table.rolling:
            self.seen = table.live.view
            self.refresh()

    def on_table_change(self) -> None:
        self.spot = None
        super().on_table_change()

    def on_close(self) -> None:
        if self.welcoming:
            self.context.table.call_live(lessons.OFFER_SEEN)


def open_screen(context: Context, welcoming: bool = False) -> None:
    """Open Home. `welcoming` is for a new player's first start."""
    context.dialogs.open(Home(context, welcoming))
