"""Runs the casino clock: counts down, announces each phase, and rolls when time is up."""

from collections.abc import Callable

from game.engine import commands as c
from game.session.mates import clock
from game.session.mates.clock import Phase, Reading
from game.session.mates.roster import shooter
from game.window.audio import Audio, Effect
from game.window.play.guide import Guide
from game.window.play.table import Table
from game.window.speech import Speech, speaking_seconds

_CALLS = {
    Phase.BETS: "{} seconds to bet.",
    Phase.LAST_CALL: "Last call.",
    Phase.SHOOT: "Your dice. The dealer rolls in {} seconds.",
}
_HOW_TO_SLOW = (
    "The clock runs while you listen. To slow or stop it, press {} and type "
    "option clock slow, or option clock off."
)


class CasinoClock:
    """The countdown. It requests no frames, since the idle loop wakes several times a second."""

    def __init__(
        self, table: Table, speech: Speech, audio: Audio, roll: Callable[[], object]
    ) -> None:
        self._table, self._speech, self._audio, self._roll = table, speech, audio, roll
        self._waited = self._since_roll = 0.0
        self._round: object = None
        self._explained = False
        self._called: Phase | None = None

    @property
    def reading(self) -> Reading | None:
        """The phase and time left. None in solo play, lessons, replays and autoplay."""
        table = self._table
        own_play = not table.visiting and (type(table.guide) is Guide or table.view.autorolling)
        return clock.reading(table.view, self._waited) if own_play or table.guide.timed else None

    def update(self, seconds: float, in_front: bool, holding_dice: bool) -> None:
        """Advance the clock. Not called while a dialog is open."""
        self._pace_autoroll(seconds)
        table = self._table
        view = table.view
        speed = clock.is_running(view) and view.settings.clock
        this_round = view.state.rolls, view.rules, speed, shooter(view)
        if this_round != self._round:
            self._round, self._waited, self._called = this_round, 0, None
        if table.rolling or not in_front or self.reading is None:
            return
        if self._speech.on and not self._explained:
            self._explained = True
            words = _HOW_TO_SLOW.format(self._table.keymap.label("call_line"))
            self._speech.tell(words)
            self._waited -= speaking_seconds(words)  # Hearing it takes none of the time to bet.
        if self._called:  # The frame that ends a roll is no part of the time to bet.
            self._waited += seconds
        phase, left = self.reading
        if phase is not self._called and phase in _CALLS:
            self._speech.tell(_CALLS[phase].format(left))
            if phase is Phase.LAST_CALL:
                self._audio.play(Effect.TICK)
        self._called = phase
        if phase is Phase.THROW and table.ready and not (table.has_waiting or holding_dice):
            self._roll()

    def _pace_autoroll(self, seconds: float) -> None:
        """Roll at a fixed interval during an autoroll that has no casino clock."""
        table = self._table
        unclocked = table.view.autorolling and not self.reading
        self._since_roll = self._since_roll + seconds if unclocked else 0
        if self._since_roll >= clock.AUTOROLL_SECONDS and table.ready and not table.has_waiting:
            self._since_roll = 0
            table.call(c.Roll())
