"""Table mates: seat them, unseat them, and set the clock."""

from game.analysis.strategy import standing
from game.engine import commands as c
from game.engine.notation import amount_named
from game.engine.refusal import Refusal
from game.engine.words import dollars, signed
from game.session.files.strategies import Strategies
from game.session.mates import clock, roster
from game.session.mates.pages import bets_of
from game.session.mates.seating import usual_bankroll
from game.session.remembered import Mate
from game.session.session import Reply
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.theme.values import LOSS, MUTED, TEXT

_SPEEDS = {name: f"{clock.TO_BET * n} seconds to bet" for name, n in clock.SLOWNESS.items()}
_SPEEDS["off"] = "Off"


class Mates(gui.Dialog):
    title = "Table mates"
    size = (1240, 860)

    def __init__(self, context: Context) -> None:
        self.context, self.chosen = context, 0
        self.news, self.refused = "", False

    @property
    def view(self) -> View:
        return self.context.table.live.view

    def build(self) -> gui.Node:
        view, mates = self.view, roster.seated(self.view)
        self.chosen = max(0, min(self.chosen, len(mates) - 1))
        listing = gui.Listing(
            "Mates", [self.row(mate) for mate in mates], self.chosen if mates else None,
            self.setter("chosen"), header=("Mate", "Strategy", "Rack", "Result"),
            empty="You have the table to yourself.",
        )  # fmt: skip
        if mates:
            mate = mates[self.chosen]
            about = [f"{mate.colour}'s bets: {bets_of(view, mate)}.", roster.shooting_order(view)]
        else:
            about = ["Up to five computer players can bet beside you and take turns to shoot."]
        has_room = len(mates) < len(roster.SEATS)
        watching = view.player.presence != "playing"
        return gui.Column(
            listing,
            *(gui.Text(words, MUTED, key=f"about {n}") for n, words in enumerate(about)),
            gui.Choice(
                "Clock", list(_SPEEDS), view.settings.clock, self.set_clock, _SPEEDS.__getitem__
            ),
            gui.Toggle("You bet and shoot", not watching, self.take_part),
            gui.Text(self.news or " ", LOSS if self.refused else TEXT, key="news"),
            gui.Buttons(
                gui.Button(
                    "Seat a mate…", self.seat, "s", enabled=has_room, primary=has_room, focus=True
                ),
                gui.Button("Unseat", self.unseat, "u", enabled=bool(mates)),
                gui.Button(
                    "Unseat all", lambda: self.call(c.RemoveMate("all")), "a", enabled=bool(mates)
                ),
                gui.Button("Close", self.close),
            ),
        )

    def row(self, mate: Mate) -> tuple[str, ...]:
        player = self.view.state.players[mate.seat]
        name = f"{mate.colour}, shooting" if roster.shooter(self.view) == mate.seat else mate.colour
        return name, mate.title, dollars(player.rack), signed(standing(player))

    def call(self, command: c.Command) -> None:
        self.context.table.call_live(command, self.hear)

    def hear(self, reply: Reply) -> None:
        self.news, self.refused = " ".join(filter(None, (reply.say, reply.notice))), not reply.ok
        self.refresh()

    def seat(self) -> None:
        self.open(AddMateDialog(self))

    def unseat(self) -> None:
        for mate in roster.seated(self.view)[self.chosen :][:1]:
            self.call(c.RemoveMate(mate.colour))

    def set_clock(self, speed: str) -> None:
        self.context.table.call_live(c.Option("clock", speed), lambda _: self.refresh())

    def take_part(self, wanted: bool) -> None:
        self.call(c.Play() if wanted else c.Watch())


class AddMateDialog(gui.Dialog):
    title = "Seat a mate"
    size = (1100, 860)

    def __init__(self, mates: Mates) -> None:
        self.mates, self.chosen, self.problem = mates, 0, ""
        entries = Strategies(mates.context.options.folder).entries()
        self.strategies = [entry.strategy for entry in entries if entry.strategy]
        self.bankroll = dollars(usual_bankroll(mates.view))

    def build(self) -> gui.Node:
        titles = [strategy.title for strategy in self.strategies]
        about = gui.Page("About it", [self.strategies[self.chosen].description or "One of yours."])
        return gui.Column(
            gui.Row(
                gui.Listing(
                    "Strategy", titles, self.chosen, self.setter("chosen"), self.accept, focus=True
                ),
                about,
            ),
            gui.Entry("Bankroll", self.bankroll, self.setter("bankroll"), limit=20),
            gui.Text(self.problem, LOSS) if self.problem else None,
            gui.Buttons(
                gui.Button("Seat", lambda: self.accept(self.chosen), primary=True),
                gui.Button("Cancel", self.close),
            ),
        )

    def accept(self, row: int) -> None:
        try:
            command = c.AddMate(self.strategies[row].name, amount_named(self.bankroll))
        except Refusal as refusal:
            self.problem = refusal.reason
        else:
            self.mates.context.table.call_live(command, self.hear)

    def hear(self, reply: Reply) -> None:
        if reply.ok:
            self.close()
            self.mates.hear(reply)
        else:
            self.problem = reply.say
            self.refresh()


def open_screen(context: Context) -> None:
    context.dialogs.open(Mates(context))
