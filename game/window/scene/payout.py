"""Follows the chips that a roll adds to the rack, and counts the rack's figure up."""

from game.engine.chips import NO_CHIPS
from game.engine.events import RACK
from game.window.play.table import Table

SHOWN_SECONDS = 2.5  # How long the rack shows what a payout added.
COUNT_RATE = 9  # The figure closes its gap this many times a second.


class Payout:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._before = self._held = table.shown.at(RACK)
        self._recent, self._paying = table.shown.recent, False
        self._seconds_left = self._uncounted = 0.0
        self.gained = NO_CHIPS

    @property
    def uncounted(self) -> int:
        """The dollars that are in the rack, but not yet in its figure."""
        return round(self._uncounted)

    def update(self, seconds: float) -> None:
        table, shown = self._table, self._table.shown
        held, was_paying = shown.at(RACK), self._paying
        # At the instant pace a whole roll passes between two frames.
        rolled = bool(shown.recent and table.last_result) and shown.recent != self._recent
        self._paying = table.rolling
        if shown.in_the_air or (not was_paying and (self._paying or rolled)):
            self._before = held if shown.in_the_air else self._held
        self._uncounted *= max(0, 1 - COUNT_RATE * seconds)
        if self._paying or was_paying or rolled:
            self.gained, self._seconds_left = held - (held & self._before), SHOWN_SECONDS
            arrived = 0 if table.instant else held.value - self._held.value
            self._uncounted = min(self.gained.value, max(0, self._uncounted + arrived))
        elif held != self._held or self._seconds_left <= 0:
            self.gained, self._uncounted = NO_CHIPS, 0
        self._seconds_left -= seconds
        self._held, self._recent = held, shown.recent
