"""The game as it is drawn, which lags behind the real game while a roll is animated."""

import re
from math import inf
from typing import NamedTuple

from game.engine.chips import NO_CHIPS, Chips
from game.engine.events import RACK
from game.session.view import View
from game.window.dice import Toss, stick
from game.window.play.showing import Showing

Place = tuple[int, str]  # A seat, and its rack or one of its bets.
BESIDE = "beside "  # A payout waits at this and the bet's id.


class News(NamedTuple):
    """The latest message for the player."""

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
        self.results: dict[str, int] = {}  # The net of each bet that the dealer has settled.
        self.showing: Showing | None = None
        self.coming: Showing | None = None  # The result of the dice in the air: not to be shown.
        self.stick_time = -inf  # Seconds since the stick set out for the dice.
        self.stick_waits = False  # Under an offer the dice stay where they fell.
        self.catch_up(view)

    @property
    def is_changing(self) -> bool:
        """Whether a result is on show, or the stick has yet to draw the dice back."""
        drawing_back = -inf < self.stick_time < stick.SECONDS and not self.stick_waits
        return self.showing is not None or drawing_back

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
