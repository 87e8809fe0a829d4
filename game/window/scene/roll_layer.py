"""Draws a roll: the dice, the stick, chips in flight, the puck, and the result."""

from collections.abc import Iterator

from pygame import Rect, Vector2

from game.window import art
from game.window.canvas import Piece
from game.window.chrome import Chrome
from game.window.dice import stick
from game.window.felt import Felt
from game.window.input.mouse import Mouse
from game.window.play.showing import Showing
from game.window.play.table import Table
from game.window.play.timeline import Flight
from game.window.scene import celebration, figures, motion, plaque, spotlight
from game.window.scene.result import ResultPictures
from game.window.work_ahead import shared

_ENDED = 1e9  # A time by which every animation is over.


class RollLayer:
    def __init__(self, table: Table, mouse: Mouse) -> None:
        self._table, self._mouse = table, mouse
        self._pictures: dict[tuple[Showing, Chrome], ResultPictures] = {}
        self._warmed: Felt | None = None
        # By a flight's id, which stays its own because the entry holds the flight.
        self._sprites: dict[int, tuple[Flight, art.Sprite]] = {}

    def warm_up(self) -> Iterator[None]:
        """Draw ahead of need what every roll shares, one picture at each step."""
        felt = self._table.chrome.felt
        if felt is self._warmed:
            return
        yield from plaque.warm_up(felt)
        yield from celebration.warm_up(felt)
        yield from spotlight.warm_up(felt)
        figures.offsets()
        yield
        stick.picture(felt.die)
        self._warmed = felt

    def draw_ahead(self) -> Iterator[None]:
        """Draw the dice in the air as they will lie, and their result, a little at each step."""
        shown = self._table.shown
        if shown.coming:
            pictures = self._pictures_for(shown.coming)
            yield from shown.toss.draw_ahead(self._table.chrome.arena) if shown.toss else ()
            yield from shared(pictures.steps)

    def draw_flights_ahead(self) -> Iterator[None]:
        """Draw the stacks that the dealer will move, one at each step."""
        dealing = self._table.dealing
        for flight in dealing.planned if dealing else ():
            motion.flight_sprite(self._table.chrome, flight)
            yield

    def covered(self) -> list[Rect]:
        """Return the places of the plaque and the figures, if they stay after the dealing."""
        showing = self._table.shown.showing
        return self._result(showing).rects if showing and showing.lingers else []

    def under_bets(self) -> list[Piece]:
        """Return the light and shade, the puck, and the mates' chips, which hide no bet."""
        table, shown = self._table, self._table.shown
        if not (shown.coming or shown.showing):
            self._pictures.clear()
        return [
            *(self._result(shown.showing).light() if shown.showing else ()),
            *self._flights(mine=False),
            *motion.puck(table.chrome, shown, self._time),
        ]

    def resting_dice(self) -> list[Piece]:
        """Return the dice once they have stopped, with the stick and the result."""
        shown, chrome = self._table.shown, self._table.chrome
        pieces = [] if shown.in_the_air else self._dice(_ENDED)
        if pieces and shown.toss and 0 < shown.stick_time < stick.SECONDS:
            die = Vector2(shown.toss.hook(chrome.arena))
            pieces += stick.pieces(chrome.arena, die, shown.stick_time, chrome.felt.area.bottom)
        if shown.showing:
            pieces += self._result(shown.showing).words(shown.results)
        return pieces

    def in_the_air(self) -> list[Piece]:
        flights = self._flights(mine=True)
        return flights + self._dice(self._time) if self._table.shown.in_the_air else flights

    @property
    def _time(self) -> float:
        return self._table.dealing.time if self._table.dealing else _ENDED

    def _pictures_for(self, showing: Showing) -> ResultPictures:
        table, shown = self._table, self._table.shown
        key = showing, table.chrome
        if key not in self._pictures:
            wanted = (shown.showing, table.chrome)
            self._pictures = {k: each for k, each in self._pictures.items() if k == wanted}
            flights = table.dealing.planned if table.dealing else []
            self._pictures[key] = ResultPictures(table.chrome, shown, showing, flights)
        return self._pictures[key]

    def _result(self, showing: Showing) -> ResultPictures:
        pictures = self._pictures_for(showing)
        for _ in pictures.steps:
            pass
        return pictures

    def _flights(self, mine: bool) -> list[Piece]:
        chrome, dealing = self._table.chrome, self._table.dealing
        if not (dealing and dealing.flights):
            self._sprites.clear()
            return []
        pieces = []
        for flight in dealing.flights:
            if (flight.seat == 0) == mine:
                if id(flight) not in self._sprites:
                    self._sprites[id(flight)] = flight, motion.flight_sprite(chrome, flight)
                pieces += motion.flight(chrome, flight, self._sprites[id(flight)][1], dealing.time)
        return pieces

    def _dice(self, time: float) -> list[Piece]:
        toss, arena = self._table.shown.toss, self._table.chrome.arena
        return toss.pieces(arena, time) if toss and not self._mouse.holds_dice else []
