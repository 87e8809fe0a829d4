"""Times the display of a roll's result, from the dice landing until the felt is clear again."""

from dataclasses import dataclass
from math import inf

from game.window.play.moments import Moment

SHORTEST = 1.7  # Seconds on show at the dealer's pace, however little there is to pay.
WHEN_SKIPPED = 3.5
STAGGER = 0.04  # Keeps the changes at the start and the end of a result out of one frame.
FADING = 0.18
LEAVING = 0.65  # From the end until the last of it has gone.


@dataclass(eq=False)
class Showing:
    """A roll's result while it is displayed. Times are seconds since the dice landed."""

    moment: Moment
    animated: bool = True  # False once it is known that the player will not watch it.
    age: float = -STAGGER
    paid_at: float = inf
    dealt_at: float = inf
    ends_at: float = inf
    yields_at: float = inf  # When the plaque goes early, to make room for an offer.
    has_plaque: bool = True  # False once an offer has taken the place of one that lingers.

    @property
    def over(self) -> bool:
        return self.age >= self.ends_at + (LEAVING if self.animated else 0)

    @property
    def lingers(self) -> bool:
        """Whether it will still be on show when the player can act again."""
        return self.age + STAGGER < self.ends_at - 1e-6

    def make_room(self) -> None:
        """Let the plaque go now, if it has been up for long enough."""
        if self.age >= SHORTEST:
            self.yields_at = self.age

    def finish_dealing(self, skipped: bool) -> None:
        """Set the end. A result that was skipped to stays for long enough to be read."""
        self.dealt_at = self.age + STAGGER
        self.ends_at = self.age + WHEN_SKIPPED if skipped else max(self.dealt_at, SHORTEST)

    def end(self) -> None:
        self.ends_at = min(self.ends_at, self.age)
