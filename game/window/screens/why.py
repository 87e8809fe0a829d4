"""Why: the last roll's dice and net, then a row for each bet that won or lost."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.words import dollars
from game.session.coach.why import NO_ROLL, Explanation, Reason, explain
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.keys import chord
from game.window.screens import pictures
from game.window.theme import parts, text
from game.window.theme import values as v

WIDTH = 496
_LEAST_HEIGHT, _ROW = 400, 72  # The first leaves room for one row to be opened.


class WhyCard:
    """Builds the card for a roll. A row that is pressed shows its whole arithmetic."""

    def __init__(self, close: Callable[[], object] | None = None) -> None:
        self._close = close and gui.Button(
            "Close", close, "esc", icon="close", icon_only=True, quiet=True, weight=0
        )
        self._opened: str | None = None

    def build(self, view: View, title: str, foot: Sequence[gui.Node] = ()) -> gui.Node:
        """Return the card for the last roll of `view`, with any `foot` under its rows."""
        if not (told := explain(view)):
            return gui.Card(
                gui.Row(gui.Label(title), self._close), gui.Text(NO_ROLL), gui.Spacer(), label=title
            )
        rows: list[gui.Node] = []
        for heading, reasons in (
            ("Won", told.won),
            ("Lost", told.lost),
            ("No money moved", told.others),
        ):
            rows += [gui.Label(heading), *map(self._row, reasons)] if reasons else []
        totals = None
        if told.won and told.lost:
            sides = f"{text.net(told.won_net)} won   {text.net(told.lost_net)} lost"
            totals = gui.Row(
                gui.Text(sides, style=v.MONEY.sized(27), quiet=True),
                gui.Text(f"= {text.net(told.net)}", style=v.MONEY, weight=0, quiet=True),
            )
        body = gui.Card(
            gui.Form(*rows or [gui.Text("You had no bets up.")], gap=6, key="bets", min_height=150),
            gui.Divider() if totals else None,
            totals,
            *foot,
            padding=16,
            tone="clear",
        )
        return gui.Card(_head(view, told, title, self._close), body, padding=0, gap=0)

    def _row(self, reason: Reason) -> gui.Node:
        def chips(unit: float) -> pygame.Surface:
            return pictures.stack(reason.stake, parts.px(48, unit), most=3)

        is_open, net = self._opened == reason.bet, reason.net
        figure = text.net(net) if net else dollars(reason.stake)
        return gui.Card(
            gui.Row(
                pictures.ornament(chips, 52, 54),
                gui.Column(
                    gui.Text(reason.title, style=v.STRONG.sized(21)),
                    gui.Text(reason.brief, style=v.NOTE),
                    gap=0,
                    justify="centre",
                    min_width=120,
                ),
                gui.Text(figure, None if net else v.MUTED, style=v.MONEY, weight=0),
                gap=12,
            ),
            gui.Text(reason.words, style=v.NOTE.inked(v.TEXT)) if is_open else None,
            label=reason.title,
            on_press=partial(setattr, self, "_opened", None if is_open else reason.bet),
            tone="win" if net > 0 else "loss" if net else "card",
            padding=(12, 4),
            gap=2,
        )


def _head(view: View, told: Explanation, title: str, close: gui.Node | None) -> gui.Node:
    roll = told.roll

    def paint(surface: pygame.Surface, unit: float) -> None:
        image = pictures.dice(roll.faces, roll.total, parts.px(72, unit), view)
        surface.blit(image, image.get_rect(midleft=surface.get_rect().midleft))

    dice = f"{' and '.join(map(str, roll.faces))}, making " * (len(roll.faces) > 1)
    reasons = (
        f"{each.title}, {text.net(each.net)}: {each.brief}." for each in (*told.won, *told.lost)
    )
    rolled = " ".join([f"Rolled {dice}{roll.total}.", *reasons])
    return gui.Card(
        gui.Row(gui.Label(title, v.TEXT), close),
        gui.Row(
            gui.Picture("", paint, rolled, 84, framed=False, grow=False, weight=0, min_width=156),
            gui.Figure(text.net(told.net), note=told.happened, align="r", min_width=200),
        ),
        label=title,
        cloth=v.BAIZE,
        padding=(24, 10 if close else 18),
        gap=4,
    )


class WhyPanel(gui.Dialog):
    """The card at the right of the felt, which stays in view."""

    title = "Why"
    about_table = keeps_to_dock = outside_click_closes = True
    padding = 0

    def __init__(self, context: Context, view: View) -> None:
        self.context, self.view, self.card = context, view, WhyCard(self.close)

    def dock(self) -> pygame.Rect:
        chrome = self.context.table.chrome
        margin = parts.px(16, chrome.unit)
        width = min(parts.px(WIDTH, chrome.text_unit), chrome.size[0] * 3 // 5)
        top = chrome.top.bottom + margin
        # It leaves the rack in view, unless large text needs the room.
        foot = chrome.bar.top if chrome.text_unit <= chrome.unit else chrome.size[1]
        needed = parts.px(_LEAST_HEIGHT + _ROW * len(self.view.player.last.stood), chrome.text_unit)
        height = min(needed, foot - margin // 4 - top)
        return pygame.Rect(chrome.size[0] - width - margin, top, width, height)

    def build(self) -> gui.Node:
        return self.card.build(self.view, "Why · the last roll")

    def on_key(self, event: pygame.Event) -> bool:
        if closes := self.context.keymap.intention(chord(event)) == "why":
            self.close()
        return closes


def open_screen(context: Context) -> None:
    context.dialogs.open(WhyPanel(context, context.view))
