"""The betting clock that runs with table mates. Front ends count the seconds."""

from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from game.session.mates.roster import seated, shooter
from game.session.view import View

TO_BET, LAST_CALL, TO_SHOOT = 10, 3, 60
AUTOROLL_SECONDS = 3
SLOWNESS = {"on": 1, "slow": 2, "slowest": 4}


class Phase(Enum):
    """What the table is waiting for."""

    BETS = auto()
    LAST_CALL = auto()
    SHOOT = auto()  # The player has the dice, and the table is waiting.
    THROW = auto()


class Reading(NamedTuple):
    """What the clock shows."""

    phase: Phase
    seconds: int  # Left to bet or to shoot, rounded up.


def is_running(view: View) -> bool:
    return view.settings.clock in SLOWNESS and bool(seated(view))


def reading(view: View, waited: float) -> Reading | None:
    """Return the clock `waited` seconds after the last roll was paid, or None if it is off."""
    if not is_running(view):
        return None
    slowness = SLOWNESS[view.settings.clock]
    left = TO_BET * slowness - waited
    if left > 0:
        return Reading(Phase.BETS if left > LAST_CALL * slowness else Phase.LAST_CALL, ceil(left))
    left += TO_SHOOT * slowness
    if left > 0 and shooter(view) == 0 and not view.autorolling:
        return Reading(Phase.SHOOT, ceil(left))
    return Reading(Phase.THROW, 0)


def autoroll_seconds(view: View) -> int:
    """Return the pause between autorolls: with the clock on, the whole time to bet."""
    return TO_BET * SLOWNESS[view.settings.clock] if is_running(view) else AUTOROLL_SECONDS
