"""Saves the trip that the player is planning, and restores it at their present table."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from game.analysis.strategy import Strategy
from game.analysis.trips.trip import FULL_TABLE, USUAL_HOURS, Trip
from game.session.files.strategies import Strategies
from game.session.remembered import PlannedTrip, Remember
from game.session.trips.asking import why_not_added
from game.session.view import View

_FIRST_MONEY, _FIRST_MINIMUM = 300, 15
_RARE_MINIMUM = 5  # Few casinos have a table this low, so a first plan does not assume one.


def keep(trip: Trip, added: Sequence[Strategy], chosen: str) -> Remember:
    """Return the command that saves a trip, its added strategies and the chosen way's name."""
    names = tuple(each.name for each in added)
    kept = PlannedTrip(trip.money, trip.minimum, int(60 * trip.hours), trip.pace, names, chosen)
    return Remember(lambda old: replace(old, planned_trip=kept))


def kept(live: View) -> PlannedTrip:
    """Return what was last planned, or else a usual first trip."""
    own = live.rules.house.minimum
    minimum = _FIRST_MINIMUM if own <= _RARE_MINIMUM else own
    first = PlannedTrip(_FIRST_MONEY, minimum, int(60 * USUAL_HOURS), FULL_TABLE)
    return live.remembered.planned_trip or first


def kept_trip(live: View) -> Trip:
    """Return the trip last planned, under the rules of the player's present table."""
    saved, house = kept(live), live.rules.house
    trip = Trip(saved.money, live.rules, Fraction(saved.minutes, 60), saved.pace)
    return trip.at_minimum(saved.minimum if saved.minimum <= house.maximum else house.minimum)


def kept_strategies(live: View, library: Strategies) -> tuple[Strategy, ...]:
    """Return the strategies last added, less any that are gone or do not suit this table."""
    if not (names := kept(live).added):
        return ()
    known = {each.strategy.name: each.strategy for each in library.entries() if each.strategy}
    found = (known[name] for name in names if name in known)
    return tuple(each for each in found if not why_not_added(each, kept_trip(live)))
