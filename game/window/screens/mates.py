"""Table mates: seat them, unseat them, and set the clock."""

from functools import partial

from pygame import Surface, Vector2

from game.analysis.strategy import standing
from game.engine import commands as c
from game.engine.chips import cut_out
from game.engine.words import dollars
from game.session.mates import clock, roster
from game.session.mates.pages import bets_of
from game.session.remembered import Mate
from game.session.session import Reply
from game.session.view import View
from game.window import gui, stacks
from game.window.context import Context
from game.window.screens import page_leads
from game.window.screens.seat_mate import SeatMate
from game.window.theme import shapes, text
from game.window.theme import values as v
from game.window.theme.icons import icon

CLOCK_WORDS = {name: f"{clock.TO_BET * n} seconds" for name, n in clock.SLOWNESS.items()}
CLOCK_WORDS["off"] = "No limit"
_ROLES = {True: "Bet and shoot", False: "Just watch"}
_ART_HEIGHT = 230


def _paint_seat(seat: int, rack: int | None, surface: Surface, unit: float) -> None:
    """Paint a mate's chips on the cloth or the empty place for them, with a plus for None."""
    surface.blit(shapes.cloth(surface.size, 0, v.BAIZE if rack else v.CONTROL))
    width, middle = round(140 * unit), Vector2(surface.get_rect().center)
    if rack:
        chips = cut_out(rack)
        lift = stacks.rise(chips, width, 4) / 2
        piece = stacks.mate(seat, chips, width, 4).on(middle + Vector2(0, lift - 6 * unit))
    else:
        piece = stacks.outline(width * 4 // 5, stacks.mate_colour(seat)).on(middle)
    surface.blit(piece.image, piece.at)
    if rack is None:
        plus = icon("plus", round(44 * unit), stacks.mate_colour(seat))
        surface.blit(plus, plus.get_rect(center=middle + Vector2(0, 4 * unit)))


def _art(seat: int, rack: int | None) -> gui.Picture:
    paint = partial(_paint_seat, seat, rack)
    return gui.Picture("", paint, height=_ART_HEIGHT, version=(seat, rack), grow=not rack)


class Mates(gui.Screen):
    title = "Table mates"

    def __init__(self, context: Context) -> None:
        self.context, self.chosen = context, 0
        self.news, self.refused = "", False

    @property
    def view(self) -> View:
        return self.context.table.live.view

    @property
    def is_cramped(self) -> bool:
        """Whether the text is too large to leave room for pictures."""
        return self.context.settings.text_size > page_leads.LARGEST_TEXT_WITH_PICTURES

    def subtitle(self) -> str:
        return roster.shooting_order(self.view) if roster.seated(self.view) else ""

    def actions(self) -> list[gui.Node]:
        leave = self.context.dialogs.close_all
        return [gui.Button("Back to the table", leave, icon="dice", icon_only=self.is_cramped)]

    def build(self) -> gui.Node:
        view, mates = self.view, roster.seated(self.view)
        self.chosen = max(0, min(self.chosen, len(mates) - 1))
        taken = {mate.seat: self.card(row, mate) for row, mate in enumerate(mates)}
        seats = (taken.get(seat) or self.empty_seat(seat) for seat in roster.SEATS)
        has_room = len(mates) < len(roster.SEATS)
        playing = view.player.presence == "playing"
        about = (
            "Whoever is ahead has been lucky: no strategy beats the house."
            if mates
            else "Up to five computer players can bet beside you and take turns to shoot."
        )
        speeds = gui.Segments(
            "Time to bet",
            list(CLOCK_WORDS),
            view.settings.clock,
            self.set_clock,
            CLOCK_WORDS.__getitem__,
        )
        role = gui.Segments("You", list(_ROLES), playing, self.take_part, _ROLES.__getitem__)
        leaving = [
            gui.Button(f"Unseat {mate.colour}", self.unseat, "u")
            for mate in mates[self.chosen :][:1]
        ]
        if mates:
            leaving.append(gui.Button("Unseat all", partial(self.call, c.RemoveMate("all")), "a"))
        add = gui.Button("Seat a mate", self.seat, "s", primary=True, focus=True, icon="person-add")
        return gui.Column(
            gui.Text(about, style=v.LEAD),
            gui.Grid(*seats, columns=len(roster.SEATS), cell_width=290, grow=True),
            gui.Row(
                gui.Card(speeds, weight=2, min_width=560), gui.Card(role, min_width=420), grow=False
            ),
            gui.Text(self.news or " ", v.LOSS if self.refused else v.TEXT, key="news"),
            gui.Buttons(*leaving, add if has_room else None),
        )

    def card(self, row: int, mate: Mate) -> gui.Card:
        view = self.view
        player = view.state.players[mate.seat]
        return gui.Card(
            gui.Heading(mate.colour, stacks.mate_colour(mate.seat)),
            gui.Text(mate.title, style=v.STRONG),
            gui.Figure(
                text.net(standing(player)), note=f"so far, with {dollars(player.rack)} in the rack"
            ),
            gui.Text(f"Bets: {bets_of(view, mate)}", style=v.NOTE),
            art=None if self.is_cramped else _art(mate.seat, player.rack),
            badge=gui.Badge("Shooter") if roster.shooter(view) == mate.seat else None,
            label=mate.colour,
            on_press=partial(self.setter("chosen"), row),
            selected=row == self.chosen,
            tone="card",
        )

    def empty_seat(self, seat: int) -> gui.Card:
        """Return a seat's card. Only the first empty one, which is filled next, can be pressed."""
        taken = {mate.seat for mate in roster.seated(self.view)}
        is_next = seat == min(set(roster.SEATS) - taken)
        return gui.Card(
            gui.Heading("Empty seat", v.TEXT if is_next else v.MUTED),
            gui.Text("Choose who sits here" if is_next else " ", style=v.NOTE, quiet=True),
            art=None if self.is_cramped else _art(seat, None if is_next else 0),
            label="Empty seat" * is_next,
            on_press=self.seat if is_next else None,
        )

    def call(self, command: c.Command) -> None:
        self.context.table.call_live(command, self.hear)

    def hear(self, reply: Reply) -> None:
        self.news, self.refused = " ".join(filter(None, (reply.say, reply.notice))), not reply.ok
        self.refresh()

    def seat(self) -> None:
        self.open(SeatMate(self.context, self.hear))

    def unseat(self) -> None:
        for mate in roster.seated(self.view)[self.chosen :][:1]:
            self.call(c.RemoveMate(mate.colour))

    def set_clock(self, speed: str) -> None:
        self.context.table.call_live(c.Option("clock", speed), lambda _: self.refresh())

    def take_part(self, wanted: bool) -> None:
        self.call(c.Play() if wanted else c.Watch())


def open_screen(context: Context) -> None:
    context.dialogs.open(Mates(context))
