"""Draws what the dealer moves: the dice, chips in flight, the puck, and a roll's banner."""

from game.window.canvas import Piece
from game.window.input.mouse import Mouse
from game.window.play.table import Table
from game.window.scene import motion

_ENDED = 1e9  # A time by which every animation is over.


class RollLayer:
    def __init__(self, table: Table, mouse: Mouse) -> None:
        self._table, self._mouse = table, mouse

    def under_bets(self) -> list[Piece]:
        """Return the puck and the mates' moving chips, which must not hide the player's."""
        table = self._table
        return [*self._flights(mine=False), *motion.puck(table.chrome, table.shown, self._time)]

    def resting_dice(self) -> list[Piece]:
        return [] if self._table.shown.in_the_air else self._dice(_ENDED)

    def in_the_air(self) -> list[Piece]:
        table, shown = self._table, self._table.shown
        pieces = self._flights(mine=True)
        if shown.in_the_air:
            pieces += self._dice(self._time)
        if shown.moment:
            pieces += motion.moment(table.chrome, shown.moment, shown.since_paid, table.instant)
        return pieces

    @property
    def _time(self) -> float:
        return self._table.dealing.time if self._table.dealing else _ENDED

    def _flights(self, mine: bool) -> list[Piece]:
        chrome, dealing = self._table.chrome, self._table.dealing
        flights = (f for f in (dealing.flights if dealing else ()) if (f.seat == 0) == mine)
        return [piece for flight in flights for piece in motion.flight(chrome, flight, self._time)]

    def _dice(self, time: float) -> list[Piece]:
        toss, arena = self._table.shown.toss, self._table.chrome.arena
        return toss.pieces(arena, time) if toss and not self._mouse.holds_dice else []
