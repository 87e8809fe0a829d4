"""Words a plan: its headline, its advice, its figures as a page, and its JSON."""

from collections.abc import Sequence

from game.analysis.trips.estimates import rounded_cost
from game.analysis.trips.planner import LOWER_TABLES, Alternative, Outlook, Plan
from game.analysis.trips.trip import FULL_TABLE, LONE_PLAYER, Trip
from game.engine import kinds
from game.engine.words import counted, dollars, listed, sentence, signed
from game.session.wording.page import Block, Heading, Page

LOSES = "Every way loses on average. Bring only what you can afford to lose."
_TOO_GOOD = "No casino pays as well as this table. Bring only what you can afford to lose."
PACES = f"A full table throws about {FULL_TABLE} rolls an hour, a lone player about {LONE_PLAYER}."
_TIMES_THE_MONEY, _TIMES_THE_LINE = 2, 5


def headline(plan: Plan) -> tuple[str, str, str]:
    """Return the answer as a sentence in three parts, of which the middle is to be stressed."""
    trip, best = plan.trip, plan.best
    money = dollars(trip.money)
    if not trip.rolls:
        return "With no time at the table, ", f"you keep your {money}", "."
    if not best:
        return f"{money} is ", "not enough for one bet", f" at {table(trip)}."
    if not plan.is_likely:
        return f"{money} is ", "not likely to last", f" {trip.duration} at {table(trip)}."
    chance = f"{best.lasts} chance".replace("over", "better than")
    return f"{best.way.lead}: {_article(chance)} ", chance, f" that {money} lasts {trip.duration}."


def _article(words: str) -> str:
    """Return "a" or "an", for words that may begin with a number."""
    first = words.lstrip("$").split()[0].rstrip("%").split(",")[0]
    return "an" if first[0] == "8" or first in ("11", "18") else "a"


def table(trip: Trip) -> str:
    """Return "a $15 table"."""
    minimum = dollars(trip.minimum)
    return f"{_article(minimum)} {minimum} table"


def change(trip: Trip, other: Alternative) -> str:
    """Return what an alternative changes: "a $5 table", "30 minutes", or both."""
    parts = [other.trip.duration] * (other.trip.hours != trip.hours)
    return " at ".join(parts + [table(other.trip)] * (other.trip.minimum != trip.minimum))


def advice(plan: Plan) -> str:
    """Return what would last where the plan may not, and a word on a table with few ways."""
    trip, said = plan.trip, []
    if plan.alternatives:
        options = (
            f"{'at' if alt.trip.hours == trip.hours else 'for'} {change(trip, alt)} ({alt.lasts})"
            for alt in plan.alternatives
        )
        said.append(f"On the pass line, it would probably last {listed(options, 'or')}.")
    elif trip.rolls and not plan.is_safe:
        lowest = trip.at_minimum(min(trip.minimum, LOWER_TABLES[-1]))
        if trip.money < lowest.minimum:
            said.append("Watching a table costs nothing, and neither does playing here.")
        else:
            said.append(f"You could play at {table(lowest)}, but even a short visit may use it up.")
    if plan.outlooks and trip.rules.kinds == (kinds.LINE,):
        said.append(f"{trip.rules.edition.title} has one bet, so there is one way to play.")
    elif plan.outlooks and kinds.ODDS not in trip.rules.kinds:
        said.append(f"In {trip.rules.edition.title}, only the pass line is planned.")
    return " ".join(said)


def is_priced_hourly(trip: Trip, outlooks: Sequence[Outlook]) -> bool:
    """Whether costs are given by the hour, since the money would not buy the whole time."""
    too_dear = any(each.cost > trip.money for each in outlooks)
    return too_dear or not any(each.is_likely for each in outlooks)


def cost(outlook: Outlook, hourly: bool) -> tuple[str, str]:
    """Return the label of the average cost or gain, and its amount with no sign."""
    amount = abs(rounded_cost(outlook.hourly_cost if hourly else outlook.cost))
    word = "gain" if outlook.cost < 0 else "cost"
    label = sentence(f"{word} an hour" if hourly else f"average {word}")
    return label, dollars(amount) if amount else "under $1"


def warning(outlooks: Sequence[Outlook]) -> str:
    """Return the caution that goes with these ways' figures."""
    return _TOO_GOOD if any(each.cost < 0 for each in outlooks) else LOSES


def figures(outlook: Outlook, hourly: bool) -> str:
    """Return a way's two chances and its cost, as a line of text."""
    label, amount = cost(outlook, hourly)
    return f"Money lasts: {outlook.lasts}. Leave ahead: {outlook.ahead}. {label}: {amount}."


def about(outlook: Outlook) -> str:
    """Return the line under a way's title."""
    if (stops := outlook.stops_early).hits:
        return f"Stops itself early in {stops} of trips"
    if outlook.ahead.hits > outlook.lasts.hits:  # Some trips run short while still ahead.
        return "Its bets outgrow the money"
    return outlook.way.about


def ends(outlook: Outlook) -> str:
    """Return how trips end, in a sentence."""
    return f"Nine trips in ten end between {signed(outlook.low)} and {signed(outlook.high)}."


def why_no_bankroll(plan: Plan, outlook: Outlook) -> str:
    """Return what to say in place of the money that lasts 19 times in 20, if anything.

    A sum far beyond both the player's money and the pass line's could be taken as advice.
    """
    if not (needed := outlook.bankroll_95):
        return "Its bets grow with the money"
    money, line = plan.trip.money, plan.outlooks[0].bankroll_95 or 0
    if needed > max(_TIMES_THE_MONEY * money, _TIMES_THE_LINE * line):
        return f"Far too risky for {dollars(money)}"
    return ""


def sample(plan: Plan) -> str:
    """Return what the figures rest on."""
    trips = counted(plan.outlooks[0].lasts.trips, "simulated trip")
    if is_priced_hourly(plan.trip, plan.outlooks):
        return f"From {trips}. Costs are averages for an hour of play."
    return f"From {trips}. Costs are for the whole {plan.trip.duration}."


def page(plan: Plan) -> Page:
    """Return the whole plan as text, the answer first."""
    trip, lead = plan.trip, "".join(headline(plan))
    blocks: list[Block] = [*filter(None, [advice(plan)]), warning(plan.outlooks)]
    for number, each in enumerate(plan.outlooks, 1):
        best = " (best fit)" * (each is plan.best and plan.is_likely)
        needs = f"A 95% chance of lasting takes {dollars(each.bankroll_95 or 0)}"
        blocks += (
            Heading(f"{number}. {each.way.title}{best}"),
            f"{sentence(about(each))}.",
            figures(each, is_priced_hourly(trip, plan.outlooks)),
            f"{ends(each)} {why_no_bankroll(plan, each) or needs}.",
        )
    if plan.outlooks:
        blocks += (
            Heading("The trip"),
            f"{sentence(table(trip))}, {trip.rules.title}. "
            f"{counted(trip.rolls, 'roll')} at {trip.pace} an hour.",
            PACES,
            sample(plan),
        )
    return Page(lead.removesuffix("."), tuple(blocks))


def as_json(plan: Plan) -> list[dict[str, object]]:
    """Return one object for each way."""
    return [
        {
            "strategy": each.way.strategy.name,
            "title": each.way.title,
            "best_fit": each is plan.best,
            "chance_lasts": round(each.lasts.share, 3),
            "stderr_lasts": round(each.lasts.stderr, 4),
            "chance_ahead": round(each.ahead.share, 3),
            "stderr_ahead": round(each.ahead.stderr, 4),
            "mean_net": round(each.mean_net, 2),
            "cost": round(each.cost, 2),
            "bankroll_95": each.bankroll_95,
            "histogram": [bar._asdict() for bar in each.ends],
            "sessions": each.lasts.trips,
            "rolls": plan.trip.rolls,
            "seed": plan.trip.seed,
            "source": each.way.strategy.source,
        }
        for each in plan.outlooks
    ]
