"""Works out a lesson's pictures from the rules and the bets on the table."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from itertools import product

from game.analysis import odds
from game.engine import commands as c
from game.engine import ids, shapes
from game.engine.apply import apply
from game.engine.events import Decided
from game.engine.hand import FACES, Throw
from game.engine.payouts import payout
from game.engine.refusal import Refusal
from game.engine.stakes import odds_of
from game.engine.words import figure
from game.session import lesson_pictures as p
from game.session.view import View
from game.session.wording.figures import money

Illustration = Callable[[View], p.Picture]
_SEVEN = 7


def _price(view: View, name: str, stake: int, title: str = "") -> p.Price:
    bet = view.bet(name)
    ratio = bet.shape.ratio if isinstance(bet.shape, shapes.Collection) else bet.pays or Fraction(1)
    won = payout(view.rules.house, bet, stake, ratio)
    return p.Price(title or bet.title, stake, ratio, won.paid, won.commission)


def all_throws(_: View) -> p.Picture:
    return p.Throws()


def throws(name: str) -> Illustration:
    """Show which of the 36 throws would win or lose a bet that is on the table."""

    def draw(view: View) -> p.Picture:
        decided: dict[Throw, Decided] = {}
        for throw in product(FACES, FACES):
            outcome = apply(view.state, c.Roll(throw))
            if isinstance(outcome, Refusal):
                raise outcome
            for each in outcome.state.player.last.decided:
                if each.bet == name:
                    decided[throw] = each
        wins = {throw: each for throw, each in decided.items() if each.ratio > 0}
        title = view.bet(name).title
        prices = {p.Price(title, w.stake, w.ratio, w.paid, w.commission) for w in wins.values()}
        loses = frozenset(throw for throw, each in decided.items() if each.ratio < 0)
        return p.Throws(frozenset(wins), loses, prices.pop() if len(prices) == 1 else None)

    return draw


def _line(view: View, name: str) -> shapes.Line:
    shape = view.bet(name).shape
    line = shape.line if isinstance(shape, shapes.Come) else shape
    assert isinstance(line, shapes.Line)
    return line


def _first_roll(line: shapes.Line) -> tuple[p.Rule, ...]:
    rules = (
        p.Rule(tuple(sorted(line.wins)), "", "win", "you win"),
        p.Rule(tuple(sorted(line.loses)), "", "lose", "you lose"),
        p.Rule(tuple(sorted(line.barred)), "", "other", "a tie"),
    )
    return tuple(rule for rule in rules if rule.totals)


def _race(line: shapes.Line, point: int | None) -> tuple[p.Rule, ...]:
    own, seven = (point,) if point else (), (_SEVEN,)
    wins, loses = (seven, own) if line.wrong else (own, seven)
    return (
        p.Rule(wins, "Same number", "win", "you win"),
        p.Rule(loses, "Same number", "lose", "you lose"),
    )


def round_of(name: str) -> Illustration:
    """Show the come-out and the point for a line bet, marking the stage that has been reached."""

    def draw(view: View) -> p.Picture:
        line, point = _line(view, name), view.hand.point
        onward = p.Rule(tuple(view.rules.edition.numbers), "", "other", "on to stage 2")
        other = p.Rule((), "Any other", "other", "roll again")
        return p.Round((*_first_roll(line), onward), (*_race(line, point), other), point)

    return draw


def journey(name: str, number: int) -> Illustration:
    """Show a come or don't come bet going to a number."""

    def draw(view: View) -> p.Picture:
        line, there = _line(view, name), view.layout.stake(ids.travelled_id(name, number))
        stake, numbers = there or view.layout.stake(name), tuple(view.rules.edition.numbers)
        first, then = _first_roll(line), _race(line, number)
        return p.Journey(view.bet(name).title, stake, numbers, number, bool(there), first, then)

    return draw


def last_roll(view: View) -> p.Picture:
    """Show what the last roll decided, or else the bets that it left alone."""
    rows = [(each.bet, each.stake, each.net) for each in view.player.last.decided]
    rows = rows or [(name, stake, 0) for name, stake in view.layout.stakes.items()]
    named = tuple((view.bet(name).title, stake, net) for name, stake, net in rows)
    return p.Outcome(view.state.recent[-1].faces, named)


def prices(*rows: tuple[str, int, str]) -> Illustration:
    """Show what stakes win. Each row is a bet's id, a stake and a title."""
    return lambda view: p.Prices(tuple(_price(view, *row) for row in rows))


def fire_prizes(view: View) -> p.Picture:
    """Show what the Fire bet wins for each number of points made."""
    shape, stake = view.bet("fire").shape, view.layout.stake("fire")
    assert isinstance(shape, shapes.Fire)
    rows = (p.Price(f"{n} points", stake, Fraction(pays), stake * pays) for n, pays in shape.prizes)
    return p.Prices(tuple(rows))


def most_odds(name: str) -> Illustration:
    """Show the most odds allowed behind a line bet, for each pair of points."""

    def draw(view: View) -> p.Picture:
        house, stake = view.rules.house, view.layout.stake(name)
        times = {n: house.odds_multiple(n) for n in view.rules.edition.numbers if n < _SEVEN}
        behind = {n: view.rules.bet(ids.odds_id(name), n) for n in times}
        rows = (
            (f"{n} or {2 * _SEVEN - n}", f"{figure(each)} times", odds_of(behind[n], stake, each))
            for n, each in times.items()
        )
        return p.OddsLimits(stake, tuple(rows))

    return draw


def costs(*names: str, with_odds: bool = False, untaught: str = "") -> Illustration:
    """Show the house edge of some bets, and perhaps of the first with full odds.

    `untaught` is a bet to compare with, which is not named.
    """

    def draw(view: View) -> p.Picture:
        edges = {view.bet(name).title: odds.odds_for(view.rules, name).edge for name in names}
        if untaught:
            edges["some other bets"] = odds.odds_for(view.rules, untaught).edge
        if with_odds:
            edges["both, with full odds"] = odds.edge_with_odds(view.rules, names[0])
        return p.Costs(tuple((t, 100 * edge, money(100 * edge)) for t, edge in edges.items()))

    return draw


def checklist(name: str) -> Illustration:
    """Show the totals that Small, Tall or All still needs."""

    def draw(view: View) -> p.Picture:
        bet = view.bet(name)
        assert isinstance(bet.shape, shapes.Collection)
        totals, price = bet.shape.totals, _price(view, name, view.layout.stake(name))
        return p.Checklist(bet.title, tuple(sorted(totals)), totals & set(view.hand.marks), price)

    return draw


def scene(
    point: int | None, stakes: Mapping[str, int], *marked: str, roll: Throw = ()
) -> Illustration:
    """Show the table that a question asks about, without giving its answer away."""
    return lambda view: p.Scene(view.rules, point, tuple(stakes.items()), marked, roll)


def chip_colours(_: View) -> p.Picture:
    return p.ChipColours((1, 5, 25, 100))


def crew(marked: p.Role) -> Illustration:
    return lambda _: p.Crew(marked)
