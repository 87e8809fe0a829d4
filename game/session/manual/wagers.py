"""A page for each bet, spread and kind of bet, worked out from the table's rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.analysis.odds import began_as, edge_of, fate, odds_for
from game.engine import ids, kinds
from game.engine.bets import Bet, Opens
from game.engine.house import TRADE_NAMES
from game.engine.house_keys import ROUNDED
from game.engine.payouts import COMMISSION, can_auto_buy, is_paid_up_front
from game.engine.shapes import NoPoint
from game.engine.targets import SPREADS, members
from game.engine.words import counted, dollars, figure, listed, sentence, to_one
from game.session.view import View
from game.session.wording.describe import bet_status, how_it_wins, list_titles, what_it_pays
from game.session.wording.figures import percent
from game.session.wording.page import Heading, Page, Table

_LONGEST_FRACTION = 100_000  # A larger denominator tells a reader nothing.

_OPENS = {
    Opens.ANY_TIME: "It can be made at any time.",
    Opens.PUCK_OFF: "It is made while there is no point.",
    Opens.PUCK_ON: "It is made while there is a point.",
    Opens.BY_TRAVELLING: "A bet gets here by moving, when its first roll is this number.",
    Opens.BEHIND_FLAT: "It can be made once the bet in front of it has a number.",
    Opens.NEW_SHOOTER: "It is made before a shooter's first roll.",
    Opens.CLEAN_TRACKER: "It is made before a shooter's first roll, or right after a 7.",
}


def _exactly(share: Fraction) -> str:
    short = 1 < share.denominator <= _LONGEST_FRACTION
    return percent(share, 3) + (f", exactly {share}" if short else "")


def wager_page(view: View, name: str) -> Page:
    """Return the page of a bet or a spread."""
    return _spread_page(view, name) if name in SPREADS else _bet_page(view, name)


def _bet_page(view: View, name: str) -> Page:
    bet = view.bet(name)
    stake = view.layout.stake(name)
    # A kind of bet that shares its name with one of them has no page of its own.
    about = [bet.kind.about] if name == bet.kind.name else []
    if bet.family in TRADE_NAMES:
        about.append(f"Casinos may call it {TRADE_NAMES[bet.family]}.")
    return Page(
        sentence(bet.title),
        (
            *about,
            how_it_wins(bet, view.hand.point if stake else None),
            what_it_pays(view, name, stake),
            f"{'Your bet' if stake else 'Now'}: {bet_status(view, name)}",
            *_how_to_say(view, name),
            Heading("The odds"),
            Table(("Figure", "Value"), tuple(_figures(view, bet))),
            Heading("At this table"),
            _OPENS[bet.opens],
            *_stakes(view, bet),
            *_handling(view, bet),
        ),
        odds_for(view.rules, name, view.hand.point),
    )


def _how_to_say(view: View, name: str) -> Iterator[str]:
    if phrase := view.how_to_say(name):
        yield f"At a real table, say: {phrase}."


def _figures(view: View, bet: Bet) -> Iterator[tuple[str, str]]:
    rules, stake = view.rules, view.layout.stake(bet.id)
    odds = odds_for(rules, bet.id, view.hand.point)
    if bet.travelled and odds == odds_for(rules, began_as(rules, bet.id).id):
        yield "Reckoned from", "the moment the bet was made, before it moved"
    yield "House edge", _exactly(odds.edge)
    mine = edge_of(rules, view.hand, bet.id, stake) if stake else odds.edge
    if mine != odds.edge:
        yield f"Edge on your {dollars(stake)}", _exactly(mine)
    yield "Chance to win", _exactly(odds.win)
    yield "Chance to lose", _exactly(odds.lose)
    if odds.push:
        yield "Chance to push", _exactly(odds.push)
    ahead = sum((p for ratio, p in fate(rules, bet, view.hand).endings if ratio > 0), Fraction(0))
    if stake and ahead != odds.win:
        yield "Chance to win from here", _exactly(ahead)
    if odds.rolls != 1:
        yield "Rolls to a decision", f"{float(odds.rolls):.2f} on average"
        yield "Edge per roll", percent(mine / odds.rolls, 3)
    yield "Spread", f"{odds.spread:.2f} times the stake"


def _stakes(view: View, bet: Bet) -> Iterator[str]:
    house, stakes = view.rules.house, view.stakes(bet.id)
    if bet.flat is None:
        yield f"Stakes run from {dollars(stakes.smallest)} to {dollars(stakes.largest)}."
    elif bet.number is not None:
        yield f"The most is {odds_limit(view, bet.number, bet.wrong)}."
    if stakes.multiple > 1:
        yield f"A proper stake is a multiple of {dollars(stakes.multiple)}."
    if bet.commissioned:
        yield f"The commission on the {'win' if bet.wrong else 'stake'} is {commission(view, bet)}."
    if can_auto_buy(house, bet):
        yield f"From {dollars(house.auto_buy_from)} it is paid as a buy bet."


def odds_limit(view: View, number: int, wrong: bool) -> str:
    """Return in words the most odds that may be taken or, if `wrong`, laid on a number."""
    house = view.rules.house
    if wrong and house.lay_odds != "match":
        return f"{counted(house.lay_odds, 'time')} the flat bet"
    times = house.odds_multiple(number)
    return f"{'what wins ' * wrong}{figure(times)} time{'s' * (times != 1)} the flat bet"


def commission(view: View, bet: Bet) -> str:
    """Return in words the commission on a bet and when it is paid."""
    house = view.rules.house
    least = f"at least {dollars(house.commission_min)}, " if house.commission_min else ""
    due = "paid up front" if is_paid_up_front(house, bet) else "taken only on a win"
    return f"{100 * COMMISSION}%, {ROUNDED[house.commission_rounding]}, {least}{due}"


def _handling(view: View, bet: Bet) -> Iterator[str]:
    """Yield sentences on taking a bet down, when it works, and how to make it."""
    house = view.rules.house
    on_a_number = bet.opens in (Opens.PUCK_OFF, Opens.BY_TRAVELLING)
    if bet.kind.locks:
        yield "Once under way it cannot be taken down."
    elif on_a_number and bet.wrong:
        yield "Once it has a number it can be lowered or taken down, but not put back."
    elif on_a_number and not isinstance(bet.shape, NoPoint):
        yield "Once it has a number it is a contract, and cannot be taken down."
        if house.put:
            yield "This house also lets you put it on, or raise it, after the point is set."
    else:
        yield "It can be taken down at any time."
    if bet.rests_as and not (bet.flat and view.rules.front(bet.id).kind is kinds.LINE):
        works = bet.rests_as in house.comeout_works
        yield f"On a come-out it is {'working' if works else 'off unless you call working on'}."
    stays = house.keeps_up(bet.kind)
    yield f"After a win it {'stays up' if stays else 'comes back to your rack'}."
    if bet.flat:
        yield f"To make it: odds max {bet.flat}."
    elif not bet.travelled:
        yield f"To make it: bet {view.stakes(bet.id).smallest} on {bet.id}."


def pay_table(view: View, names: Iterable[str]) -> Table:
    """Return a table of payouts and edges. Bets that pay and cost alike share a row."""
    alike: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for name in names:
        bet = view.rules.bets[name]
        pays = what_it_pays(view, name).removeprefix("Pays ").removesuffix(".")
        pays = re.sub(r"^(\S+) wins (.*)", r"\2, for each \1", pays)
        edge = percent(odds_for(view.rules, name).edge)
        alike[bet.family, pays, edge].append(bet.title)
    rows = (
        (sentence(list_titles(titles)), pays, edge) for (_, pays, edge), titles in alike.items()
    )
    return Table(("Bet", "Pays", "Edge"), tuple(rows))


def odds_table(view: View) -> Table:
    """Return a table of what odds pay on each number, and the most allowed."""
    rules = view.rules
    alike: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for flat in rules.of_kind(kinds.LINE):
        for number in rules.edition.numbers:
            pays = rules.bet(ids.odds_id(flat.id), number).pays or Fraction(1)
            side = "Laid against" if flat.wrong else "Taken on"
            alike[side, to_one(pays), odds_limit(view, number, flat.wrong)].append(number)
    rows = ((f"{side} {listed(numbers)}", *rest) for (side, *rest), numbers in alike.items())
    return Table(("Odds", "Pays", "Up to"), tuple(rows))


def made_directly(view: View, kind: kinds.Kind | None = None) -> list[str]:
    """Return the ids of the bets that are neither odds nor travelled, of one kind or all."""
    return [
        bet.id
        for bet in view.rules.bets.values()
        if kind in (None, bet.kind) and not (bet.flat or bet.travelled)
    ]


def kind_page(view: View, kind: kinds.Kind) -> Page:
    """Return the page of a kind of bet."""
    table = odds_table(view) if kind is kinds.ODDS else pay_table(view, made_directly(view, kind))
    return Page(sentence(kind.plural), (kind.about, table))


def overview(view: View) -> Page:
    """Return the page that lists this table's kinds of bet."""
    offered = dict.fromkeys(bet.kind for bet in view.rules.bets.values())
    rows = tuple((f"help {kind.name}", kind.about) for kind in offered)
    return Page("The bets at this table", (Table(("Type", "For"), rows),))


def _spread_page(view: View, name: str) -> Page:
    parts = members(view.rules, None, name)
    edge = sum((odds_for(view.rules, part).edge for part in parts), Fraction(0)) / len(parts)
    return Page(
        sentence(name),
        (
            f"One roll. The amount is divided equally over {counted(len(parts), 'bet')}, each of "
            "which wins or loses by itself.",
            pay_table(view, parts),
            f"House edge: {_exactly(edge)}.",
            f"To make it: bet {len(parts)} on {name}.",
        ),
    )
