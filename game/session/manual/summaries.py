"""The few figures that lead a bet's page: what it pays, what it costs and where it goes."""

from fractions import Fraction
from typing import NamedTuple

from game.analysis.odds import odds_for
from game.engine import ids, kinds
from game.engine.targets import SPREADS, members
from game.engine.words import dollars, sentence, to_one
from game.session.manual.wagers import made_directly
from game.session.view import View
from game.session.wording.describe import what_it_pays
from game.session.wording.figures import money, percent

PER = 100  # Costs are given for this many dollars bet.
COST_NOTE = f"per {dollars(PER)} bet, on average"
_FAMILIAR = (ids.odds_id(ids.PASS), ids.PASS, kinds.PLACE.on(6), "field", kinds.HARD.on(8), "seven")


class Summary(NamedTuple):
    """A bet in a few words each."""

    title: str
    pays: str
    pays_note: str  # What `pays` leaves out, if anything.
    edge: Fraction
    cost: str
    chance: str


def summary(view: View, name: str) -> Summary:
    """Return the summary of one of the table's bets."""
    bet, in_full = view.bet(name), what_it_pays(view, name)
    odds = odds_for(view.rules, name, view.hand.point)
    pays = "True odds" if bet.flat and bet.pays is None else "It varies"
    note = "by the number" if bet.flat else in_full.removeprefix("Pays ").removesuffix(".")
    if bet.pays and in_full.startswith(lead := f"Pays {to_one(bet.pays)}"):
        pays, note = to_one(bet.pays), in_full.removeprefix(lead).strip(" ,.")
    if bet.flat and bet.number:
        note = f"on the {bet.number}"
    cost = money(odds.edge * PER)
    return Summary(sentence(bet.title), pays, note, odds.edge, cost, percent(odds.win, 1))


def bets_of_topic(view: View, topic: str) -> list[str]:
    """Return the ids of the bets that a topic of the manual is about, if any."""
    rules = view.rules
    if topic in SPREADS:
        return list(members(rules, None, topic))
    if named := [n for n, bet in rules.bets.items() if topic in (n, bet.title.lower())]:
        return named[:1]
    kind = kinds.KINDS.get(topic)
    if kind is kinds.ODDS:
        return [name for name in (ids.odds_id(ids.PASS),) if name in rules.bets]
    return made_directly(view, kind) if kind else []


def familiar_bets(view: View) -> list[Summary]:
    """Return the table's best-known bets, the cheapest first."""
    offered = (summary(view, name) for name in _FAMILIAR if name in view.rules.bets)
    return sorted(offered, key=lambda each: each.edge)
