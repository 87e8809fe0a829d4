"""Words a plan: its headline, its advice, its figures as a page, and its JSON."""

from game.analysis.trips.estimates import rounded_cost
from game.analysis.trips.planner import LOWER_TABLES, Alternative, Outlook, Plan
from game.analysis.trips.trip import FULL_TABLE, LONE_PLAYER, Trip
from game.engine import kinds
from game.engine.words import counted, dollars, listed, sentence, signed
from game.session.wording.page import Block, Heading, Page

LOSES = "Every way loses on average. Bring only what you can afford to lose."
PACES = f"A full table throws about {FULL_TABLE} rolls an hour, a lone player about {LONE_PLAYER}."
_LIKELY = 0.5


def is_likely(plan: Plan) -> bool:
    """Whether the best fit lasts more often than not."""
    return plan.best is not None and plan.best.lasts.share > _LIKELY


def headline(plan: Plan) -> tuple[str, str, str]:
    """Return the answer as a sentence in three parts, of which the middle is to be stressed."""
    trip, best = plan.trip, plan.best
    money = dollars(trip.money)
    if not trip.rolls:
        return "With no time at the table, ", f"you keep your {money}", "."
    if not best:
        return f"{money} is ", "not enough for one bet", f" at {table(trip)}."
    if not is_likely(plan):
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
        options = (f"{change(trip, each)} ({each.lasts})" for each in plan.alternatives)
        said.append(f"On the pass line, it would probably last with {listed(options, 'or')}.")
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


def cost(outlook: Outlook) -> str:
    """Return the average cost, with no sign."""
    return dollars(amount) if (amount := rounded_cost(outlook.cost)) else "under $1"


def about(outlook: Outlook) -> str:
    """Return the line under a way's title."""
    stops = outlook.stops_early
    return f"Stops itself early in {stops} of trips" if stops.hits else outlook.way.about


def ends(outlook: Outlook) -> str:
    """Return how trips end, in a sentence."""
    return f"Nine trips in ten end between {signed(outlook.low)} and {signed(outlook.high)}."


def sample(plan: Plan) -> str:
    """Return what the figures rest on."""
    trips = counted(plan.outlooks[0].lasts.trips, "simulated trip")
    return f"From {trips}. Costs are for the whole {plan.trip.duration}."


def page(plan: Plan) -> Page:
    """Return the whole plan as text, the answer first."""
    trip, lead = plan.trip, "".join(headline(plan))
    blocks: list[Block] = [*filter(None, [advice(plan)]), LOSES]
    for number, each in enumerate(plan.outlooks, 1):
        best = " (best fit)" * (each is plan.best and is_likely(plan))
        needs = f"To last 19 times in 20 it takes {dollars(each.bankroll_95 or 0)}."
        blocks += (
            Heading(f"{number}. {each.way.title}{best}"),
            f"{sentence(about(each))}.",
            f"Money lasts: {each.lasts}. Leave ahead: {each.ahead}. Average cost: {cost(each)}.",
            f"{ends(each)} {needs}" if each.bankroll_95 else ends(each),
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
