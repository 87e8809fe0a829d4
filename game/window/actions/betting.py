"""Intentions that send the dealer a command."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.engine import commands as c
from game.engine.state import PressSize
from game.engine.words import sentence
from game.session import layouts
from game.window.actions.dispatch import Handlers
from game.window.gui import BetMenu, Column, Dialogs, Heading, Node
from game.window.input.gestures import Gestures
from game.window.play.prompts import Prompts, flat_for_odds
from game.window.play.table import Table


def handlers(table: Table, gestures: Gestures, prompts: Prompts, dialogs: Dialogs) -> Handlers:
    return {
        "roll": lambda _: _roll(table, gestures),
        "take_odds": partial(_take_odds, table, prompts, dialogs),
        "odds": lambda _: table.call(c.SwitchOdds(table.view.layout.odds_off)),
        "working": lambda _: table.call(c.Working(not table.view.layout.working)),
        "press": partial(_press, table, "full"),
        "half_press": partial(_press, table, "half"),
        "unit_press": partial(_on_bet, table, lambda spot: c.Press(spot, "unit")),
        "take_down": partial(_on_bet, table, c.Down),
        "again": lambda _: table.call(layouts.again(table.view)),
        "bets_off": lambda _: _switch_bets(table, dialogs),
        "clear": lambda _: table.call(c.Unbet()),
        "undo": lambda _: table.call(c.Undo()),
        "redo": lambda _: table.call(c.Redo()),
        "list": lambda _: table.call(c.Look("bets")),
        "why": lambda _: table.call(c.Look("why")),
        "follow": lambda _: prompts.follow(),
    }


def _roll(table: Table, gestures: Gestures) -> None:
    """Throw the dice, or skip to the end of the throw that is showing."""
    if table.rolling and not table.instant:
        if not table.shown.in_the_air:  # The result has been told, so the key would seem dead.
            table.acknowledge("Ready to roll.")
        table.finish()
    else:
        gestures.put_back()
        table.call(c.Roll())


class _RestingMenu(BetMenu):
    """The come-out's choices, at the button and clear of the bets that they are about."""

    sides = ("above", "below")

    def __init__(self, table: Table, items: Sequence[tuple[str, Callable[[], None], str]]) -> None:
        super().__init__("Off until there is a point", items)
        self._table = table

    def anchor(self) -> Rect:
        return self._table.chrome.button_or_rack("bets_off")

    def build(self) -> Node:
        return Column(Heading(self.title), super().build())


def _switch_bets(table: Table, dialogs: Dialogs) -> None:
    view = table.view
    command = layouts.switch_bets(view)
    if command and layouts.resting(view) and not layouts.called_off(view):
        choices = (
            ("Work on every come-out", c.Working(True), "w"),
            ("Rest on every come-out, hard ways too", c.Working(False, never=True), "r"),
            ("Off until I call them on", command, "o"),
        )
        items = [
            (label, partial(table.call, each), key)
            for label, each, key in choices
            if not view.why_not(each)
        ]
        dialogs.open(_RestingMenu(table, items))
    elif command:
        table.call(command)
    else:
        table.say("You have no place, buy, lay or hard way bet to call off.", refused=True)


def _take_odds(table: Table, prompts: Prompts, dialogs: Dialogs, spot: str | None) -> None:
    flats = table.view.flats_open_to_odds()
    if not flats:
        table.call(c.TakeOdds("max"))  # Refused, which tells the player why.
    elif meant := flat_for_odds(table.view, spot):
        prompts.ask_odds(meant)
    else:
        items = [
            (
                sentence(table.view.bet(flat).title),
                partial(prompts.ask_odds, flat),
                str(key) if key < 10 else "",
            )
            for key, flat in enumerate(flats, 1)
        ]
        dialogs.open(BetMenu("Odds on which bet?", items))


def _on_bet(table: Table, command: Callable[[str], c.Command], spot: str | None) -> None:
    if spot:
        table.call(command(spot))
    else:
        table.say("Move to one of your bets first.", refused=True)


def _press(table: Table, size: PressSize, spot: str | None) -> None:
    table.call(c.Press(spot if spot and table.view.layout.stake(spot) else None, size))
