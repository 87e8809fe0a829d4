"""The game as it is drawn, which lags behind the real game while a roll is animated."""

import re
from typing import NamedTuple

from game.engine.chips import NO_CHIPS, Chips
from game.engine.events import RACK
from game.session.view import View
from game.window.dice import Toss

Place = tuple[int, str]  # A seat, and its rack or one of its bets.
BESIDE = "beside "  # A payout waits at this and the bet's id.


class News(NamedTuple):
    """The latest message in the bar."""

    sentences: tuple[str, ...] = ()
    call: str = ""
    refused: bool = False
    notice: str = ""


class Drop(NamedTuple):
    """Chips that the player has let go of, waiting for the dealer's answer."""

    chips: Chips
    source: str
    at: tuple[float, float]


class Slide(NamedTuple):
    """A move of the puck from one point to another. None is off."""

    start: int | None
    end: int | None
    begins: float
    seconds: float


class Moment(NamedTuple):
    """A banner that celebrates a roll."""

    title: str
    words: str
    grand: bool = False


def sentences(text: str) -> tuple[str, ...]:
    return tuple(filter(None, re.split(r"(?<=[.?!])\s+(?=[A-Z$])", text)))


def chips_of(view: View) -> dict[Place, Chips]:
    return {
        (seat, place): chips
        for seat, player in enumerate(view.state.players)
        for place, chips in ((RACK, player.piles), *player.stacks)
        if chips
    }


class Shown:
    def __init__(self, view: View) -> None:
        self.toss: Toss | None = None
        self.in_the_air = False
        self.news = News()
        self.results: dict[str, int] = {}  # What the last roll won or lost, by bet.
        self.moment: Moment | None = None
        self.since_paid = 0.0
        self.catch_up(view)

    def catch_up(self, view: View) -> None:
        self.view = view
        self.chips = chips_of(view)
        self.hand = view.hand
        self.recent = view.state.recent
        self.slide: Slide | None = None
        self.count_up(view)

    def count_up(self, view: View) -> None:
        self.nets = view.player.last.net, view.session_net

    def at(self, place: str) -> Chips:
        return self.chips.get((0, place), NO_CHIPS)

    def add(self, place: Place, chips: Chips) -> None:
        # A new dict each time lets the scene see at a glance that nothing has moved.
        self.chips = self.chips | {place: self.chips.get(place, NO_CHIPS) + chips}
        if not self.chips[place]:
            del self.chips[place]

    def take(self, place: Place, chips: Chips) -> None:
        self.add(place, NO_CHIPS - chips)
