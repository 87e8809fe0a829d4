"""Draws the table mates' name plates, and the sign for the shooter and the clock."""

from game.window.canvas import Piece
from game.window.play.clock import CasinoClock
from game.window.play.table import Table
from game.window.scene import mates
from game.window.scene.memo import Memo
from game.window.state import WindowState


class MatesLayer:
    def __init__(self, table: Table, clock: CasinoClock, state: WindowState) -> None:
        self._table, self._clock, self._state = table, clock, state
        self._memo = Memo()

    def pieces(self, in_dialog: bool) -> list[Piece]:
        chrome, shown = self._table.chrome, self._table.shown
        reading = None if self._table.rolling else self._clock.reading
        paused = in_dialog or not self._state.in_front
        return [
            *self._memo(mates.plates, chrome, shown.view, mates.racks(shown)),
            *self._memo(mates.sign, chrome, shown.view, reading, paused),
        ]
