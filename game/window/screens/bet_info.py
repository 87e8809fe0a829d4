"""Bet info: a popover at the stack with the bet, its odds, and every call on them."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.state import Call
from game.engine.targets import SPREADS
from game.engine.words import dollars, sentence
from game.session import pages
from game.session.coach.edges import edge_phrase
from game.session.offers import distinct, odds_answers, odds_note, press_answers
from game.session.view import View
from game.session.wording.describe import bet_status, describe, what_it_pays
from game.session.wording.self_service import PUT_IT_DOWN, SELF_SERVICE
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import Action, finish
from game.window.keys import chord, key_label
from game.window.play.places import stack_room
from game.window.screens.reading import Reading
from game.window.theme import text
from game.window.theme import values as v

_PRESS_KEYS = {"p": "p", "hp": "shift+p", "u": "g"}
_SECOND_KEYS = {"h": "shift+p", "u": "g", "t": "x", "delete": "x"}


class BetCall(NamedTuple):
    """One thing to ask of the dealer. With no label it has no button, but its key works."""

    label: str
    command: c.Command
    key: str = ""


def _odds(view: View, name: str) -> list[BetCall]:
    flat = ids.flat_id(name)
    behind, calls = ids.odds_id(flat), []
    if flat in view.flats_open_to_odds():
        answers = odds_answers(view, flat)
        new = distinct(view, answers)
        calls = [
            BetCall(a.label.replace(" ", " odds ") * (a in new), a.command, a.code)
            for a in answers
            if a.command
        ]
    if view.layout.stake(behind):
        calls.append(BetCall("Remove odds", c.Down(behind), "x" if name == behind else ""))
        if view.layout.odds_off:
            calls.append(BetCall("Turn odds on", c.SwitchOdds(True), "o"))
    return calls


def _presses(view: View, name: str) -> list[BetCall]:
    answers = press_answers(view, name)
    shown = distinct(view, answers)
    calls = [
        BetCall(a.label * (a in shown), a.command, _PRESS_KEYS[a.code])
        for a in answers
        if a.command
    ]
    if view.layout.stake(name) > (smallest := view.stakes(name).smallest):
        calls.append(BetCall(f"Regress to {dollars(smallest)}", c.Regress(name), "r"))
    calls.append(BetCall("Parlay the win", c.Parlay(name)))
    if name in dict(view.layout.orders):
        calls.append(BetCall("Always collect", c.Always(name, None), "a"))
    elif view.bet(name).kind is not kinds.LINE:
        calls.append(BetCall("Always press", c.Always(name, "full"), "a"))
    return calls


def _off_or_on(view: View, name: str) -> list[BetCall]:
    """Return the calls that rest a bet or, for one that always works, the odds behind it."""
    wager = view.layout.wager(name if view.bet(name).rests_as else ids.odds_id(name))
    if wager is None or (view.layout.odds_off and view.bet(wager.bet).flat):
        return []
    verb = "Turn odds" if view.bet(wager.bet).flat else "Turn"
    if wager.call is not Call.ON:
        return [BetCall(f"{verb} on", c.CallOn(wager.bet), "o")]
    once = BetCall("Off for one roll", c.CallOff(wager.bet, True))
    return [BetCall(f"{verb} off", c.CallOff(wager.bet), "o"), *[once] * (wager.bet == name)]


def calls_on(view: View, name: str) -> list[BetCall]:
    """Return the calls on a bet and its odds that the dealer would accept now."""
    down = BetCall("Take down", c.Down(name), "x")
    if name in SPREADS:
        least = len(SPREADS[name])
        calls = [BetCall(f"Bet {dollars(least)}", c.AddTo(name, least), "b"), down]
    elif view.layout.stake(name):
        calls = [*_odds(view, name), *_presses(view, name), *_off_or_on(view, name)]
        calls += [] if view.bet(name).flat else [down]
    elif view.bet(name).flat or view.why_closed(name):
        calls = _odds(view, name)
    else:
        least = view.stakes(name).smallest
        calls = [BetCall(f"Bet {dollars(least)}", c.AddTo(name, least), "b")]
    return [call for call in calls if not view.why_not(call.command)]


def _part(view: View, name: str, label: str) -> gui.Node:
    """One stake of a bet: whether it works, what it pays and its edge."""
    status, pays = bet_status(view, name), what_it_pays(view, name, view.layout.stake(name))
    return gui.Text((text.bold(label), f"{status} {pays} {edge_phrase(view, name)}"))


class BetInfo(gui.Dialog):
    size = (620, 0)
    about_table = outside_click_closes = True
    sides = ("below", "right", "left", "above")
    padding = 20

    def __init__(self, context: Context, name: str) -> None:
        view = context.view
        self.context, self.name = context, name
        self.flat = ids.flat_id(name) if view.layout.stake(ids.flat_id(name)) else name
        self.title = describe(view, self.flat)[0]

    def anchor(self) -> Rect:
        context = self.context
        return stack_room(context.table.chrome, self.name, context.cursor.drawer_open)

    def build(self) -> gui.Node:
        view = self.context.view
        total = view.layout.stake(self.flat) + view.layout.stake(ids.odds_id(self.flat))
        buttons = [
            self._button(call.label, partial(self.context.table.call, call.command), call.key)
            for call in calls_on(view, self.name)
            if call.label
        ]
        if view.layout.stake(self.name) and view.bet(self.name).kind is kinds.PLACE:
            move = partial(open_moves, self.context, view.bet(self.name).number)
            buttons.insert(-1, self._button("Move…", move, "m"))
        # The focus starts here, so that Enter changes no bet.
        details = self._button("All about it", self._details, "i")
        details.focus = True
        stake = gui.Text(dollars(total), style=v.HEADING, quiet=True, weight=0) if total else None
        return gui.Column(
            gui.Row(gui.Heading(self.title), stake),
            *self._facts(),
            gui.Grid(*buttons, details, columns=2, cell_width=240, gap=8),
            gap=10,
        )

    def _facts(self) -> list[gui.Node | None]:
        view, flat = self.context.view, self.flat
        behind, (_, sentences) = ids.odds_id(flat), describe(view, flat)
        if flat in SPREADS:
            parts: list[gui.Node] = [gui.Text(" ".join([*sentences, edge_phrase(view, flat)]))]
        elif view.layout.stake(behind) or behind == self.name:
            parts = [_part(view, flat, "Bet  "), _part(view, behind, "Odds  ")]
        else:
            parts = [_part(view, flat, "")]
        notes = [] if flat in SPREADS else [sentences[-1]]
        notes += [odds_note(view, flat)] if flat in view.flats_open_to_odds() else []
        return [*parts, gui.Text(" ".join(notes), style=v.NOTE) if notes else None, self._how()]

    def _how(self) -> gui.Text | None:
        """Return how the bet is made at a casino."""
        if not (phrase := self.context.view.how_to_say(self.name)):
            return None
        if self.name in SELF_SERVICE:
            return gui.Text(PUT_IT_DOWN, v.BRASS_LIGHT, icon="chip")
        return gui.Text(f"To bet it, say “{phrase}”", v.BRASS_LIGHT, icon="speech")

    def _button(self, label: str, action: Action, key: str) -> gui.Button:
        return gui.Button(
            label, partial(finish, self, action), key and key_label(key), style=v.CHOICE
        )

    def _details(self) -> None:
        self.open(Reading(pages.info(self.context.view, self.name)))

    def on_key(self, event: pygame.Event) -> bool:
        """Make the call that has this key, even one that has no button."""
        key = "" if getattr(event, "controller", False) else chord(event)
        for call in calls_on(self.context.view, self.name) if key else ():
            if call.key == _SECOND_KEYS.get(key, key):
                finish(self, partial(self.context.table.call, call.command))
                return True
        return False


def open_moves(context: Context, number: int | None) -> None:
    moves = (c.Move(number, to) for to in context.view.rules.edition.numbers)
    items = [
        (
            f"To the {move.to}",
            partial(context.table.call, move),
            str(move.to)[-1] * ((move.to or 0) <= 10),
        )
        for move in moves
        if not context.view.why_not(move)
    ]
    if items:
        context.dialogs.open(gui.BetMenu(f"Move place {number}", items))
    else:
        context.table.call(c.Move(number))  # Refused, which tells the player why.


class WhichBet(gui.Dialog):
    title = "Bet info"
    size = (760, 820)
    about_table = outside_click_closes = True

    def __init__(self, context: Context) -> None:
        view = context.view
        self.context, self.chosen = context, 0
        self.names = sorted(view.rules.bets, key=lambda name: not view.layout.stake(name))

    def build(self) -> gui.Node:
        view = self.context.view
        rows = [
            (sentence(view.bet(n).title), dollars(stake) if (stake := view.layout.stake(n)) else "")
            for n in self.names
        ]
        listing = gui.Listing(
            "Bets", rows, self.chosen, self.setter("chosen"), self.show, header=("Bet", "Yours")
        )
        show = gui.Button("Show", lambda: self.show(self.chosen), primary=True)
        return gui.Column(listing, gui.Buttons(show, gui.Button("Close", self.close)))

    def show(self, row: int) -> None:
        finish(self, partial(open_screen, self.context, self.names[row]))


def open_screen(context: Context, spot: str | None = None) -> None:
    context.dialogs.open(BetInfo(context, spot) if spot else WhichBet(context))
