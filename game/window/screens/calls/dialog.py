"""The Calls dialog."""

from collections.abc import Collection
from functools import partial

import pygame

from game.session.preview import preview
from game.window import gui
from game.window.audio import Effect
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.keys import chord
from game.window.screens.calls.cashier import MakeChange, RealDice, Rebuy
from game.window.screens.calls.choices import CallChoices
from game.window.screens.calls.tabs import TABS, Offer

_NAMES = tuple(TABS)


def _amounts(items: list[Offer | gui.Node]) -> list[gui.Amount]:
    return [item for item in items if isinstance(item, gui.Amount)]


class Calls(gui.Dialog):
    title = "Calls"
    size = (1340, 930)
    outside_click_closes = True

    def __init__(self, context: Context) -> None:
        self.context, self.choices = context, CallChoices.read(context.table.live.view)
        self.kept, self.typings, self.typed_on = self.choices.amounts(), 0, ""
        if (spot := context.cursor.spot) and context.view.layout.stake(spot):
            self.choices.pressing = self.choices.moving = self.choices.ordering = (
                self.choices.resting
            ) = spot

    def tabs(self) -> dict[str, list[Offer | gui.Node]]:
        tabs = {name: list(tab(self.context.view, self.choices)) for name, tab in TABS.items()}
        return {name: items for name, items in tabs.items() if items}

    def build(self) -> gui.Node:
        tabs = self.tabs()
        name = self.tab(tabs)
        for amount in _amounts(tabs[name])[:1]:  # A control with a new key takes the focus.
            amount.key, amount.focus = f"amount {self.typings}", self.typed_on == name
        nodes = [self.button(item) if isinstance(item, Offer) else item for item in tabs[name]]
        if name == "Table":
            nodes += (
                gui.Button(f"{other.title}…", partial(self.ask, other), note=other.about)
                for other in (MakeChange, Rebuy, RealDice)
            )
        strip = gui.Tabs("Kind of call", list(tabs), name, self.turn)
        return gui.Column(strip, gui.Form(*nodes, key=name))

    def tab(self, tabs: Collection[str]) -> str:
        name = _NAMES[self.choices.tab % len(_NAMES)]
        return name if name in tabs else next(iter(tabs))

    def turn(self, name: str) -> None:
        self.choices.tab, self.typed_on = _NAMES.index(name), ""

    def button(self, offer: Offer) -> gui.Button:
        words, refused = preview(self.context.view, offer.command)
        make = partial(self.make, offer)
        return gui.Button(offer.label, make, offer.key, note=words or offer.about, dim=refused)

    def make(self, offer: Offer) -> None:
        words, refused = preview(self.context.view, offer.command)
        if refused:
            self.say(words)
            self.context.audio.play(Effect.REFUSED)
        else:
            finish(self, partial(self.context.table.call, offer.command))

    def ask(self, other: type[MakeChange | Rebuy | RealDice]) -> None:
        self.close()
        self.open(other(self.context))

    def on_key(self, event: pygame.Event) -> bool:
        """Make the call that has this key, from any tab. A refusal shows its tab and reason."""
        key = "" if getattr(event, "controller", False) else chord(event)
        if key.isdecimal():
            self.aim_digits()
        for name, items in self.tabs().items() if len(key) == 1 and key.isalpha() else ():
            for offer in (item for item in items if isinstance(item, Offer) and item.key == key):
                self.turn(name)
                self.make(offer)
                return True
        return False

    def aim_digits(self) -> None:
        """Focus this tab's amount, or else the first tab's, so that typed digits go there."""
        tabs = self.tabs()
        focus = self.host.focused() if self.host else None
        name = next((each for each in (self.tab(tabs), *tabs) if _amounts(tabs[each])), None)
        if name and focus not in [amount.label for amount in _amounts(tabs[name])]:
            self.turn(name)
            self.typings, self.typed_on = self.typings + 1, name
            self.refresh()

    def on_close(self) -> None:
        if self.choices.amounts() != self.kept:
            self.context.table.call_live(self.choices.remember())
