"""Bet Info: all about one bet, and every call that can be made on it."""

from functools import partial

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.targets import SPREADS
from game.engine.words import dollars, sentence
from game.session import pages
from game.session.offers import odds_answers, odds_note, press_answers
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.screens.reading import blocks
from game.window.theme.values import MUTED

Call = tuple[str, c.Command, str]  # A label, what it asks for, and its key.


def _odds(view: View, name: str) -> list[Call]:
    flat = ids.flat_id(name)
    if flat not in view.flats_open_to_odds():
        return []
    answers = odds_answers(view, flat)
    return [(f"Odds: {a.label.lower()}", a.command, a.code) for a in answers if a.command]


def _on_standing(view: View, name: str) -> list[Call]:
    wager, bet = view.layout.wager(name), view.bet(name)
    if wager is None:
        return []
    keys = {"p": "p", "hp": "h", "u": "u"}
    calls = [(a.label, a.command, keys[a.code]) for a in press_answers(view, name) if a.command]
    if wager.stake > (smallest := view.stakes(name).smallest):
        calls.append((f"Regress to {dollars(smallest)}", c.Regress(name), "r"))
    calls.append(("Parlay the win", c.Parlay(name), ""))
    if wager.call.value == "on":
        calls += [("Off", c.CallOff(name), "o"), ("Off for one roll", c.CallOff(name, True), "")]
    else:
        calls.append(("On", c.CallOn(name), "o"))
    if name in dict(view.layout.orders):
        calls.append(("Always collect", c.Always(name, None), "a"))
    elif bet.kind is not kinds.LINE:
        calls.append(("Always press", c.Always(name, "full"), "a"))
    return [*calls, ("Take down", c.Down(name), "t")]


def calls_on(view: View, name: str) -> list[Call]:
    """Return the calls on a bet that the dealer would accept now."""
    if name in SPREADS:
        least = len(SPREADS[name])
        calls = [
            (f"Bet {dollars(least)}", c.AddTo(name, least), "b"),
            ("Take down", c.Down(name), "t"),
        ]
    else:
        calls = [*_odds(view, name), *_on_standing(view, name)]
        if not (view.layout.stake(name) or view.why_closed(name) or view.bet(name).flat):
            least = view.stakes(name).smallest
            calls.append((f"Bet {dollars(least)}", c.AddTo(name, least), "b"))
    return [call for call in calls if not view.why_not(call[1])]


class BetInfo(gui.Dialog):
    size = (1500, 980)
    outside_click_closes = True

    def __init__(self, context: Context, name: str) -> None:
        self.context, self.name, self.page = context, name, pages.info(context.view, name)
        self.title = self.page.title

    def build(self) -> gui.Node:
        view, call = self.context.view, self.context.table.call
        buttons = [
            gui.Button(label, partial(finish, self, partial(call, command)), key)
            for label, command, key in calls_on(view, self.name)
        ]
        if view.layout.stake(self.name) and view.bet(self.name).kind is kinds.PLACE:
            buttons.insert(-1, gui.Button("Move…", partial(finish, self, self.move), "m"))
        flat = ids.flat_id(self.name)
        note = odds_note(view, flat) if flat in view.flats_open_to_odds() else ""
        calls = gui.Form(gui.Text(note, MUTED, size=0.9) if note else None, *buttons)
        page = gui.Page(self.title, blocks(self.page), weight=2.4, focus=self.context.speech.on)
        return gui.Column(
            gui.Row(page, calls) if buttons else page,
            gui.Buttons(gui.Button("Close", self.close, primary=True, focus=True)),
        )

    def move(self) -> None:
        open_moves(self.context, self.context.view.bet(self.name).number)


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
        context.dialogs.open(gui.Menu(f"Move place {number}", items))
    else:
        context.table.call(c.Move(number))  # Refused, which tells the player why.


class WhichBet(gui.Dialog):
    title = "Bet info"
    size = (760, 820)
    outside_click_closes = True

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
    known = spot is not None and (spot in context.view.rules.bets or spot in SPREADS)
    context.dialogs.open(BetInfo(context, spot) if spot and known else WhichBet(context))
