"""Seat a mate: choose a strategy by a picture of its bets, and the money that it brings."""

from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Surface

from game.analysis.strategy import Strategy
from game.analysis.trips.ways import openings
from game.engine import commands as c
from game.engine.notation import amount_named
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import dollars
from game.session.files.strategies import Strategies
from game.session.following.playability import missing_bets_warning
from game.session.mates import roster
from game.session.mates.seating import usual_bankroll
from game.session.session import Reply
from game.window import gui, stacks
from game.window.context import Context
from game.window.felt.miniature import Miniature
from game.window.screens import page_leads
from game.window.theme import values as v

_POINT = 5  # It leaves the 6 and 8, which most strategies bet, free of the puck.


@lru_cache(maxsize=64)
def _first_bets(strategy: Strategy, rules: Rules, money: int) -> Miniature:
    """Return the felt as the strategy has it once there is a point."""
    point = _POINT if _POINT in rules.edition.numbers else None
    states = [each.after for each in openings(strategy, rules, money, point)]
    last = next((each for each in reversed(states) if each.player.layout.stakes), states[-1])
    return Miniature.of(rules, last.hand.point, last.player.layout.stakes)


def _paint(felt: Miniature, cloth: str, surface: Surface, unit: float) -> None:
    surface.blit(felt.picture(surface.size, unit, cloth))


class SeatMate(gui.Dialog):
    title = "Seat a mate"
    size = (1400, 900)

    def __init__(self, context: Context, on_seated: Callable[[Reply], object]) -> None:
        self.context, self.on_seated, self.chosen, self.problem = context, on_seated, 0, ""
        entries = Strategies(context.options.folder).entries()
        self.strategies = [entry.strategy for entry in entries if entry.strategy]
        self.bankroll = dollars(usual_bankroll(context.table.live.view))

    def build(self) -> gui.Node:
        titles = [strategy.title for strategy in self.strategies]
        listing = gui.Listing(
            "Strategy", titles, self.chosen, self.setter("chosen"), self.accept, focus=True
        )
        return gui.Column(
            gui.Row(listing, self.about(self.strategies[self.chosen])),
            gui.Entry("Their play money", self.bankroll, self.setter("bankroll"), limit=20),
            gui.Text(self.problem, v.LOSS) if self.problem else None,
            gui.Buttons(
                gui.Button("Cancel", self.close),
                gui.Button(
                    "Seat", lambda: self.accept(self.chosen), primary=True, icon="person-add"
                ),
            ),
        )

    def about(self, strategy: Strategy) -> gui.Node:
        view, settings = self.context.table.live.view, self.context.settings
        felt = _first_bets(strategy, view.rules, usual_bankroll(view))
        paint, cloth = partial(_paint, felt, settings.felt), settings.felt
        art = gui.Picture("Their first bets", paint, felt.words, 330, version=(felt, cloth))
        has_room = settings.text_size <= page_leads.LARGEST_TEXT_WITH_PICTURES
        free = set(roster.SEATS) - {mate.seat for mate in roster.seated(view)}
        seat = min(free, default=0)
        name = gui.Badge(f"Joins as {roster.name_of(seat)}", stacks.mate_colour(seat))
        warning = missing_bets_warning(strategy, view.rules)
        return gui.Card(
            gui.Heading(strategy.title),
            gui.Text(strategy.description or "One of yours."),
            gui.Text(warning, v.WARNING, style=v.NOTE) if warning else None,
            art=art if has_room else None,
            badge=name if free else None,
            tone="card",
            weight=2,
        )

    def accept(self, row: int) -> None:
        try:
            command = c.AddMate(self.strategies[row].name, amount_named(self.bankroll))
        except Refusal as refusal:
            self.problem = refusal.reason
        else:
            self.context.table.call_live(command, self.hear)

    def hear(self, reply: Reply) -> None:
        if reply.ok:
            self.close()
            self.on_seated(reply)
        else:
            self.problem = reply.say
            self.refresh()
