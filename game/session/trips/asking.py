"""Reads a typed request for a plan, for `craps plan` and for the `plan` command."""

import re
from collections.abc import Sequence
from fractions import Fraction

from game.analysis.strategy import Strategy
from game.analysis.trips.planner import MOST_ADDED, Outlook, Plan, make_plan
from game.analysis.trips.trip import FULL_TABLE, Trip
from game.engine.notation import whole_number
from game.engine.refusal import Refusal
from game.engine.words import listed, quoted
from game.session.files.strategies import Strategies
from game.session.following.playability import missing_bets_warning, why_unplayable
from game.session.trips import answers
from game.session.trips.pocket_card import pocket_card
from game.session.view import View
from game.session.wording.page import Hint, Page

_USAGE = "Give your money, the table minimum and the hours: plan 300 15 2."
_REQUEST = re.compile(
    r"(?P<money>\S+) (?:at )?(?:an? )?(?P<minimum>\S+) (?:table )?(?:for )?(?P<hours>\S+)"
    r"(?: hours?)?(?: pace (?P<pace>\S+))?(?: with (?P<strategy>.+?))?"
    r"(?P<card> card(?: (?P<way>\S+))?)?"
)


def read_hours(typed: str, name: str = "The time") -> Fraction:
    """Return typed hours, or raise a `Refusal`."""
    if not re.fullmatch(r"[0-9]{0,7}\.?[0-9]{1,6}", typed.strip()):
        raise Refusal(f"{name} takes a number of hours, such as 2 or 1.5, not {quoted(typed)}.")
    return Fraction(typed)


def read_whole(typed: str, name: str) -> int:
    """Return a typed whole number, or raise a `Refusal`."""
    if (number := whole_number(typed)) is None:
        raise Refusal(f"{name} takes a whole number, not {quoted(typed)}.")
    return number


def why_not_added(strategy: Strategy, trip: Trip) -> str | None:
    """Return why a strategy cannot join a plan."""
    if warning := missing_bets_warning(strategy, trip.rules):
        return f"{strategy.title}: {warning}"
    return why_unplayable(strategy, trip.rules, trip.money) if trip.money >= trip.minimum else None


def plan_with(trip: Trip, library: Strategies, names: Sequence[str]) -> Plan:
    """Return the plan for a trip with these strategies added, or raise a `Refusal`."""
    if len(names) > MOST_ADDED:
        raise Refusal(f"Add at most {MOST_ADDED} strategies. The lab compares more.")
    added = list(dict.fromkeys(map(library.load, names)))
    for strategy in added:
        if reason := why_not_added(strategy, trip):
            raise Refusal(reason)
    return make_plan(trip, added)


def chosen_way(plan: Plan, typed: str | None) -> Outlook | None:
    """Return the way with this number or name. With neither: the last added, or the best fit."""
    if not (typed and plan.outlooks):
        return next((each for each in plan.outlooks[::-1] if each.way.is_added), plan.best)
    for number, each in enumerate(plan.outlooks, 1):
        if typed in (str(number), each.way.strategy.name):
            return each
    ways = (f"{n} ({each.way.strategy.name})" for n, each in enumerate(plan.outlooks, 1))
    raise Refusal(f"This plan has no way {quoted(typed)}. Choose {listed(ways, 'or')}.")


def page(library: Strategies, view: View, topic: str | None) -> Page:
    """Return the `plan` page: a plan at the player's table, or one way's pocket card."""
    if not topic:
        return Page("Plan a trip", (_USAGE, answers.PACES, answers.LOSES))
    if not (asked := _REQUEST.fullmatch(topic)):
        raise Refusal(_USAGE)
    pace = read_whole(asked["pace"], "The pace") if asked["pace"] else FULL_TABLE
    money, hours = read_whole(asked["money"], "The money"), read_hours(asked["hours"])
    trip = Trip(money, view.rules, hours, pace)
    trip = trip.at_minimum(read_whole(asked["minimum"], "The table minimum"))
    plan = plan_with(trip, library, [asked["strategy"]] if asked["strategy"] else [])
    if asked["card"] and (way := chosen_way(plan, asked["way"])):
        return pocket_card(trip, way).page()
    answer = answers.page(plan)
    hint = [Hint(f"For a pocket card: plan {topic} card 1.")] * bool(plan.outlooks)
    return answer._replace(blocks=(*answer.blocks, *hint))
