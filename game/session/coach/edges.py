"""The house edge in words: of one stake, and of every bet from best to worst."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.analysis import odds
from game.engine import ids, kinds
from game.engine.payouts import can_auto_buy, up_front
from game.engine.rules import Rules
from game.engine.targets import SPREADS
from game.engine.words import dollars, listed, sentence
from game.session.view import View
from game.session.wording.describe import list_titles
from game.session.wording.figures import decimal, money, percent
from game.session.wording.page import Page, Table

_MOST_NAMED = 4


class Grade(NamedTuple):
    """A band of house edges, from Best to Worst."""

    level: int  # 0 is the best.
    label: str
    up_to: Fraction  # The highest edge that earns it.


GRADES = (
    Grade(0, "Best", Fraction(0)),
    Grade(1, "Good", Fraction(2, 100)),
    Grade(2, "So-so", Fraction(5, 100)),
    Grade(3, "Poor", Fraction(10, 100)),
    Grade(4, "Worst", Fraction(1)),
)


class Ranked(NamedTuple):
    """A bet's row in the ranking by edge."""

    bet: str
    title: str
    grade: Grade
    odds: odds.Odds


def grade_of(edge: Fraction) -> Grade:
    return next(grade for grade in GRADES if edge <= grade.up_to)


def grade_range(grade: Grade) -> str:
    """Return in words the edges that earn a grade."""
    if grade is GRADES[-1]:
        return f"over {100 * GRADES[-2].up_to}%"
    return f"up to {100 * grade.up_to}%" if grade.up_to else "none"


def ranking(rules: Rules) -> list[Ranked]:
    """Return the bets by edge, best first. `come 6` is listed only if it can be bet directly."""
    table = odds.table_odds(rules)
    origins = {name: odds.began_as(rules, name).id for name in table}
    rows = [(n, row) for n, row in table.items() if origins[n] == n or row != table[origins[n]]]
    rows.sort(key=lambda row: row[1].edge)
    return [Ranked(n, sentence(rules.bets[n].title), grade_of(row.edge), row) for n, row in rows]


def _spread_edge(rules: Rules, name: str) -> Fraction:
    parts = SPREADS[name]
    return sum((odds.odds_for(rules, part).edge for part in parts), Fraction(0)) / len(parts)


def _edge_near(view: View, name: str, amount: int) -> tuple[Fraction, int]:
    """Return the edge at the first proper stake from this amount up, and that stake."""
    stakes = view.stakes(name)
    stake = 0 if view.bet(name).flat else max(stakes.smallest, stakes.round_up(amount))
    return odds.edge_of(view.rules, view.hand, name, stake), stake


def grades(view: View, chip: int) -> dict[str, Grade]:
    """Return each bet's grade for a player who bets chips of this size."""
    return {name: grade_of(_edge_near(view, name, chip)[0]) for name in view.rules.bets}


def edge_phrase(view: View, name: str, stake: int | None = None) -> str:
    """Return a sentence on the edge of `stake`, or the player's own, or else a proper stake."""
    rules = view.rules
    if name in SPREADS:
        return f"House edge {percent(_spread_edge(rules, name))}."
    stake = view.layout.stake(name) if stake is None else stake
    edge = odds.edge_of(rules, view.hand, name, stake)
    if not edge:
        return "No house edge."
    if not stake:
        small, least = _edge_near(view, name, 1)
        but = f", but {percent(small)} on {dollars(least)}" if small > edge else ""
        return f"House edge {percent(edge)}{but}."
    cost = edge * (stake + up_front(rules.house, view.bet(name), stake))
    return f"House edge {percent(edge)} ({money(cost)} a bet)."


def _cells(row: Ranked) -> tuple[str, ...]:
    each = row.odds
    chances = (percent(chance) for chance in (each.win, each.lose, each.push))
    edges = percent(each.edge, 3), percent(each.edge_per_roll, 3)
    return row.title, row.grade.label, *edges, *chances, decimal(each.rolls), f"{each.spread:.2f}"


def _merged_rows(rules: Rules, rows: tuple[Ranked, ...]) -> Iterator[tuple[str, ...]]:
    """Yield table rows. Bets with the same figures share one, as do come and line odds."""
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for row in rows:
        bet = rules.bets[row.bet]
        if bet.flat and bet.number:
            continue
        come = ids.DONT_COME if bet.wrong else ids.COME
        title = bet.title
        if bet.flat and come in rules.bets:
            title = f"{title.removesuffix(' odds')} or {rules.bets[come].title} odds"
        alike[bet.family, *_cells(row)[1:]].append(title)
    for (_, *cells), titles in alike.items():
        many = f"{titles[0]} and {len(titles) - 1} like it"
        yield sentence(many if len(titles) > _MOST_NAMED else list_titles(titles)), *cells


def edges_page(rules: Rules) -> Page:
    """Return the page that ranks every bet at a table."""
    rows = tuple(ranking(rules))
    header = ("Bet", "Grade", "Edge", "Per roll", "Win", "Lose", "Push", "Rolls", "Spread")
    notes = [
        "Edge is the average loss as a share of each bet made, with a proper stake and "
        "commission at exactly 5%.",
        f"Grades, by edge: {listed(f'{each.label} {grade_range(each)}' for each in GRADES)}.",
        "Rolls is how long a bet lasts on average. Spread is its standard deviation per dollar.",
    ]
    if kinds.ODDS in rules.kinds:
        notes.append("Odds have no edge on any number. Their other figures average the numbers.")
    if bought := [bet.title for bet in rules.bets.values() if can_auto_buy(rules.house, bet)]:
        start = dollars(rules.house.auto_buy_from)
        notes.append(f"From {start}, {listed(bought)} are paid as buy bets.")
    return Page(
        f"Edges at {rules.title}", (Table(header, tuple(_merged_rows(rules, rows))), *notes), rows
    )


def page(view: View, _: str | None = None) -> Page:
    """Return the `edges` page for the player's own table."""
    return edges_page(view.rules)
