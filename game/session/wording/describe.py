"""Describes a bet from the rules: how it wins, what it pays and how it stands."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import assert_never

from game.engine import shapes
from game.engine.bets import THROWS, Bet, rolling, true_odds
from game.engine.hand import Hand, Throw, is_pair
from game.engine.payouts import can_auto_buy, payout
from game.engine.targets import SPREADS
from game.engine.words import dollars, listed, sentence, to_one
from game.session.view import View


def throw_words(throw: Throw) -> str:
    """Return a throw's total and, with two dice, its faces: 8 (5-3)."""
    return f"{sum(throw)} ({throw[0]}-{throw[1]})" if len(throw) == 2 else str(sum(throw))


def _throws(throws: Iterable[Throw]) -> str:
    """Return throws in words: a total if every way to roll it counts, or else the faces."""
    by_total: dict[int, list[Throw]] = defaultdict(list)
    for throw in sorted(throws, key=sum):
        by_total[sum(throw)].append(throw)
    words = []
    for total, ways in by_total.items():
        every = rolling(total)
        if len(ways[0]) == 1 or set(ways) == every:
            words.append(str(total))
        elif total % 2 == 0 and set(ways) == {way for way in every if not is_pair(way)}:
            words.append(f"easy {total}")
        else:
            words += (f"{first}-{second}" for first, second in sorted(ways))
    return listed(words, "or")


def list_titles(titles: Iterable[str]) -> str:
    """Join titles, naming a run of one kind once, as in: place 5, 6 and 8."""
    said, before = [], None
    for title in titles:
        kind, _, number = title.rpartition(" ")
        numbered = number[:1].isdigit()
        said.append(number if numbered and kind == before else title)
        before = kind if numbered else None
    return listed(said)


def _either(totals: Iterable[int]) -> str:
    return listed(sorted(totals), "or")


def _line_rule(line: shapes.Line, point: int | None, first: str) -> str:
    if point is not None:
        return f"Wins if {'7' if line.wrong else point} rolls before {point if line.wrong else 7}."
    loses = f", loses on {_either(line.loses)}" if line.loses else ""
    bar = f", ties on {_either(line.barred)}" if line.barred else ""
    then = "7 must then roll before it" if line.wrong else "it must roll again before a 7"
    return f"{first} wins on {_either(line.wins)}{loses}{bar}. Any other is the point: {then}."


def how_it_wins(bet: Bet, point: int | None = None) -> str:
    """Return a sentence or two on what wins and loses the bet."""
    match bet.shape:
        case shapes.Line() as line:
            return _line_rule(line, point, "The first roll")
        case shapes.Come(shapes.Line() as line):
            return _line_rule(line, None, "Its first roll")
        case shapes.NoPoint(prizes):
            return f"One roll: wins on {_either(total for total, _ in prizes)}."
        case shapes.HighPoint() if point:
            return f"Wins if the next roll is higher than {point}."
        case shapes.HighPoint():
            return "11 or 12 wins, 2 or 3 rolls again. 4 to 10 is the point: then roll higher."
        case shapes.DieRich(tries):
            start = "" if point else "A first 6 wins and 2 to 5 is the point. "
            goal = f"Roll {point or 'it again'} within {len(tries)} tries."
            return f"{start}{goal} A 1 loses."
        case shapes.Race(wins, loses) if wins:
            return f"Wins if {_throws(wins)} rolls before {_throws(loses)}."
        case shapes.OneRoll(prizes):
            return f"One roll: wins on {_throws(throw for throw, _ in prizes)}."
        case shapes.Split() as split:
            winners = _throws(throw for throw in THROWS if split.step(None, throw) > 0)
            return f"One roll, in {len(bet.parts)} equal parts: wins on {winners}."
        case shapes.SideBet() as side:
            return side.how_it_wins()
        case shapes.Race() | shapes.Come():
            return "Wins and loses with the bet that it stands behind."
        case _:
            assert_never(bet.shape)


def _prizes(bet: Bet) -> dict[Fraction, list[int]]:
    """Return the totals that win each ratio, for a bet that one roll decides."""
    prizes: dict[Fraction, set[int]] = defaultdict(set)
    for throw in THROWS:
        ratio = bet.step(Hand(), throw)
        if isinstance(ratio, Fraction) and ratio > 0:
            prizes[ratio].add(sum(throw))
    return {ratio: sorted(prizes[ratio]) for ratio in sorted(prizes)}


def what_it_pays(view: View, name: str, stake: int = 0) -> str:
    """Return a sentence on a bet's payout, in dollars too if a stake is given."""
    house, bet = view.rules.house, view.bet(name)
    match bet.shape:
        case shapes.SideBet() as side:
            if prizes := side.pay_table():
                return prizes
        case shapes.DieRich(tries):
            return f"Pays 1 to 1 on a first 6; the point pays {listed(tries, 'or')} to 1, by try."
        case shapes.Split():
            stake = stake or len(bet.parts)
            wins = (
                f"{dollars(payout(house, bet, stake, ratio).net)} on {_either(totals)}"
                for ratio, totals in _prizes(bet).items()
            )
            return f"{dollars(stake)} wins {listed(wins)}."
        case shapes.OneRoll() | shapes.NoPoint():
            if len(by_ratio := _prizes(bet)) > 1:
                usual, *better = by_ratio
                extras = (f"{to_one(ratio)} on {_either(by_ratio[ratio])}" for ratio in better)
                return f"Pays {to_one(usual)}, but {listed(extras)}."
        case shapes.Line() | shapes.Come() | shapes.HighPoint() | shapes.Race():
            pass  # One ratio says it all.
        case _:
            assert_never(bet.shape)
    if bet.pays is None:
        return "Pays true odds."
    win = payout(house, bet, stake, bet.pays)
    text = f"Pays {to_one(win.ratio)}"
    if win.as_buy:
        text = f"Bought for you: pays {to_one(win.ratio)} less 5%"
    elif bet.commissioned:
        text += ", with 5% up front" if win.up_front else " less 5%"
    elif bet.number and can_auto_buy(house, bet):
        bought = f"{to_one(true_odds(bet.number))} less 5%"
        text += "" if stake else f", or {bought} from {dollars(house.auto_buy_from)}"
    return f"{text} ({dollars(win.paid)})." if stake else f"{text}."


def still_needs(view: View, name: str) -> str | None:
    """Return in words what a side bet still needs, or None for any other bet."""
    shape = view.bet(name).shape
    return shape.needs(view.hand) if isinstance(shape, shapes.SideBet) else None


def tries_left(view: View) -> list[str]:
    """Return a sentence on the tries left at the point, if the edition counts them."""
    line, puck = view.rules.edition.line, view.hand.puck
    if not (isinstance(line, shapes.DieRich) and puck.point):
        return []
    left = len(line.tries) - puck.misses
    return [f"{left} {'try' if left == 1 else 'tries'} left."]


def bet_status(view: View, name: str) -> str:
    """Return the stake and whether it works or, with none up, whether the bet is open."""
    if stake := view.layout.stake(name):
        status = view.why_off(name) or still_needs(view, name) or "working"
        return f"{dollars(stake)}, {status}."
    if reason := view.why_closed(name):
        return reason
    stakes = view.stakes(name)
    if view.bet(name).flat:
        return f"Open, up to {dollars(stakes.limit)}."
    return f"Open, from {dollars(stakes.smallest)}."


def describe(view: View, name: str) -> tuple[str, list[str]]:
    """Return the title of a bet or a spread, and sentences on it, the most urgent first."""
    if name in SPREADS:
        parts = [view.bet(part).title for part in SPREADS[name]]
        shared = listed(parts) if len(parts) <= 5 else f"all {len(parts)} of those throws"
        return sentence(name), [f"One roll: equal bets on {shared}.", f"From ${len(parts)}."]
    bet, stake = view.bet(name), view.layout.stake(name)
    rule = how_it_wins(bet, view.hand.point)
    return sentence(bet.title), [bet_status(view, name), what_it_pays(view, name, stake), rule]
