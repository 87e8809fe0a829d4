"""What the coach can say about one bet. `advice.py` checks and ranks these suggestions."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from game.analysis.chain import throws
from game.analysis.odds import average_net, began_as, edge_of, net_of, odds_for
from game.analysis.what_if import ROLLS_PER_HOUR, nets, roll_cost
from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.bets import Bet
from game.engine.hand import Hand
from game.engine.payouts import payout, split_ratios, up_front
from game.engine.rules import Rules
from game.engine.state import Layout
from game.engine.words import dollars, sentence
from game.session.view import View
from game.session.wording.figures import money, percent

COSTLY_EDGE = Fraction(5, 100)  # Above this, `edges` grades a bet Poor or Worst.
_HEDGED_KINDS = (kinds.LINE, kinds.COME, kinds.PLACE, kinds.BUY, kinds.LAY, kinds.LOSE)


class Advice(NamedTuple):
    """One suggestion, with the commands that carry it out."""

    kind: Literal["cheaper", "costly", "rounding", "odds", "hedge"]
    bet: str  # The spot that it concerns.
    reason: str
    action: str  # What following it does, short enough for a button.
    commands: tuple[c.Command, ...]
    saves: Fraction = Fraction(0)  # Dollars an hour, on average.
    topic: str = ""  # Shared by advice that a player would think of as the same. It is saved.


def hourly_cost(view: View, name: str, stake: int) -> Fraction:
    """Return the average loss in an hour with this stake kept up and working."""
    return roll_cost(view.rules, view.hand.point, name, stake) * ROLLS_PER_HOUR


def is_costly(view: View, name: str, stake: int) -> bool:
    return edge_of(view.rules, view.hand, name, stake) > COSTLY_EDGE


def _about(amount: Fraction) -> str:
    """Format an estimate: in whole dollars, unless it is small."""
    return dollars(round(amount)) if amount >= 2 else money(amount)


def _hourly_words(view: View, bet: Bet, stake: int) -> str:
    cost = _about(hourly_cost(view, bet.id, stake))
    return f"{sentence(bet.title)} at {dollars(stake)} costs about {cost} an hour."


def _take_off(bet: Bet, stake: int) -> str:
    return f"Take your {dollars(stake)} off {bet.title}"


def _cost(view: View, bet: Bet, stake: int) -> Fraction:
    """Return the average loss from now until the bet is decided."""
    return _cached_cost(view.rules, view.hand, bet.id, stake)


@lru_cache(maxsize=512)
def _cached_cost(rules: Rules, hand: Hand, name: str, stake: int) -> Fraction:
    return -average_net(rules, rules.bet(name, hand.point), stake, hand) if stake else Fraction(0)


def _best_ratio(bet: Bet) -> Fraction:
    return bet.pays or max(split_ratios(bet))


def _wins(view: View, bet: Bet, stake: int) -> int:
    return net_of(view.rules, bet, stake, _best_ratio(bet))


def _better_spots(view: View, bet: Bet, stake: int, up: Layout) -> list[tuple[Fraction, str, int]]:
    """Return cheaper bets on the same number as (cost, id, amount to add), lowest edge first."""
    house, cost = view.rules.house, _cost(view, bet, stake)
    # Where a proper stake on the same bet would do as well, the advice on rounding is the one.
    own = stake, view.stakes(bet.id).round_up(stake)
    edge = min(_cost(view, bet, each) / (each + up_front(house, bet, each)) for each in own)
    found = []
    alike = view.rules.of_kind(kinds.PLACE, kinds.BUY)
    for name in (each.id for each in alike if each.number == bet.number and each.id != bet.id):
        other, stakes, there = view.bet(name), view.stakes(name), up.stake(name)
        whole = there + stake
        for total in {whole, stakes.round_up(whole), stakes.round_down(whole)}:
            added = total - there
            if added > 0 and not stakes.hint(total):
                new = _cost(view, other, total) * Fraction(added, total)
                new_edge = new / (added + up_front(house, other, added))
                if new < cost and new_edge < edge:
                    found.append((new_edge, abs(added - stake), new, name, added))
    return [each[2:] for each in sorted(found)]


def _cheaper(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    if bet.kind not in (kinds.BIG, kinds.PLACE, kinds.BUY):
        return
    for _, name, added in _better_spots(view, bet, stake, view.layout):
        other, there = view.bet(name), view.layout.stake(name)
        onward = _better_spots(view, other, there + added, Layout())
        if any(spot == bet.id for _, spot, _ in onward):  # It would only be sent back.
            continue
        wins = _wins(view, other, there + added) - (there and _wins(view, other, there))
        new = hourly_cost(view, name, there + added) * Fraction(added, there + added)
        reason = (
            f"{_hourly_words(view, bet, stake)} {dollars(added)}{' more' * bool(there)} on "
            f"{other.title} wins {dollars(wins)} on the same number, and costs {_about(new)}."
        )
        commands = c.Down(bet.id), c.AddTo(name, added)
        yield Advice("cheaper", bet.id, reason, f"Move {bet.title} to {other.title}", commands)


def _alternatives(view: View, bet: Bet) -> Iterator[tuple[str, str]]:
    """Yield bets with the same kind of action as (what they share, id), the most alike first."""
    if bet.number and not bet.wrong:
        for kind in (kinds.PLACE, kinds.BUY):
            yield f"To bet on the {bet.number}", kind.on(bet.number)
    results = nets(view.rules, view.hand, bet.id, view.layout.stake(bet.id))
    wants_7 = bet.wrong or {sum(throw) for throw, net in results.items() if net > 0} == {7}
    if wants_7 and not view.layout.stake(ids.PASS):  # It would pull against that bet.
        yield "To side with the 7", ids.DONT_COME if view.hand.point else ids.DONT_PASS
    if bet.kind is kinds.PROPS:
        for field in view.rules.of_kind(kinds.FIELD):
            yield "For one-roll action", field.id
    if bet.kind is not kinds.SIDE:
        yield "For frequent wins", kinds.PLACE.on(6)
    yield "To back the shooter", ids.PASS


def _costly(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    if not (is_costly(view, bet.id, stake) and is_costly(view, bet.id, _proper(view, bet, stake))):
        return
    cost, price = hourly_cost(view, bet.id, stake), _hourly_words(view, bet, stake)
    down = Advice("costly", bet.id, price, _take_off(bet, stake), (c.Down(bet.id),))
    others = [(w, view.bet(n)) for w, n in _alternatives(view, bet) if n in view.rules.bets]
    for shared, other in others:
        amount = _proper(view, other, stake)
        new = hourly_cost(view, other.id, amount)
        similar = amount <= max(2 * stake, stake + other.kind.unit)
        if similar and 2 * new <= cost and not is_costly(view, other.id, amount):
            reason = f"{price} {shared}, {dollars(amount)} on {other.title} costs {_about(new)}."
            # Only a move to the same number, for about the same chips, is made for the player.
            if bet.number and other.number == bet.number and stake >= view.stakes(other.id).minimum:
                commands = c.Down(bet.id), c.AddTo(other.id, amount)
                action = f"Move {bet.title} to {other.title}"
                yield Advice("costly", bet.id, reason, action, commands)
            yield down._replace(reason=reason)
            return
    # The table minimum rules out a better bet of about this size, so only the edges are compared.
    edge = edge_of(view.rules, view.hand, bet.id, stake)
    best = min((other for _, other in others), key=lambda b: odds_for(view.rules, b.id).edge)
    if (least := odds_for(view.rules, best.id).edge) <= COSTLY_EDGE:
        keeps = (
            f"The house keeps {percent(edge, 1)} of it, and {percent(least, 1)} of {best.title}."
        )
        yield down._replace(reason=f"{price} {keeps}")


def _proper(view: View, bet: Bet, amount: int) -> int:
    """Return the first proper stake from this amount up, within the table's limits."""
    stakes = view.stakes(bet.id)
    return max(stakes.smallest, min(stakes.round_up(amount), stakes.largest))


def _rounding(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    house, stakes = view.rules.house, view.stakes(bet.id)
    if not stakes.hint(stake):
        return
    ratios = [bet.pays] if bet.pays else [ratio for ratio in split_ratios(bet) if ratio > 0]
    wins = [payout(house, bet, stake, ratio) for ratio in sorted(ratios)]
    win = max(wins, key=lambda win: stake * win.ratio - win.gross)
    exact = stake * win.ratio
    for total in sorted({stakes.round_up(stake), stakes.round_down(stake)} - {0}, reverse=True):
        reason = (
            f"{dollars(stake)} on {bet.title} should win {money(exact)}, but rounding keeps "
            f"{money(exact - win.gross)} of it. {dollars(total)} is paid in full."
        )
        action = f"Make {bet.title} {dollars(total)}"
        yield Advice("rounding", bet.id, reason, action, (c.SetTo(bet.id, total),))


def _odds(view: View, flat: Bet, stake: int) -> Iterator[Advice]:
    name = ids.odds_id(flat.id)
    if name not in view.rules.bets or view.layout.stake(name) or view.why_closed(name):
        return
    stakes, behind = view.stakes(name), view.bet(name)
    amount = stakes.round_down(min(stakes.odds("single"), view.player.rack))
    if amount and not view.layout.odds_off:
        cost = -average_net(view.rules, began_as(view.rules, flat.id), stake)
        reason = (
            f"Your {dollars(stake)} on {flat.title} costs {money(cost)} on average. "
            f"{dollars(amount)} in odds would win {dollars(_wins(view, behind, amount))} and "
            "cost $0 on average, though it can lose too."
        )
        action = f"{'Lay' if flat.wrong else 'Take'} {dollars(amount)} odds"
        yield Advice("odds", name, reason, action, (c.SetTo(name, amount),))


def _is_hedge_for(view: View, hedge: Bet, main: Bet) -> bool:
    """Whether the hedge wins when the main bet loses, more often than they win together."""
    ours, theirs = (
        nets(view.rules, view.hand, bet.id, view.layout.stake(bet.id)) for bet in (hedge, main)
    )
    ways = throws(view.rules.edition.dice)
    shared = [throw for throw, net in ours.items() if net > 0 and theirs.get(throw)]
    return sum(ways[throw] * (1 if theirs[throw] < 0 else -1) for throw in shared) > 0


def _hedge(view: View, bet: Bet, stake: int) -> Iterator[Advice]:
    extra = bet.kind in (kinds.PROPS, kinds.HARD)
    if not (extra or bet.kind in _HEDGED_KINDS) or view.why_off(bet.id):
        return
    for wager in view.layout.wagers:
        main = view.bet(wager.bet)
        # Of two bets that pull against each other, the smaller is the hedge.
        smaller = (stake, view.rules.order[main.id]) < (wager.stake, view.rules.order[bet.id])
        opposed = main.kind in _HEDGED_KINDS and (extra or main.wrong != bet.wrong)
        if smaller and opposed and not view.why_off(main.id) and _is_hedge_for(view, bet, main):
            if _cost(view, bet, stake) > 0:
                reason = (
                    f"{dollars(stake)} on {bet.title} hedges your {main.title}. That softens a "
                    f"loss, but costs about {_about(hourly_cost(view, bet.id, stake))} an hour."
                )
                yield Advice("hedge", bet.id, reason, _take_off(bet, stake), (c.Down(bet.id),))
            return


# A bet gets the first suggestion that the engine would accept.
ADVISERS = (_cheaper, _costly, _rounding, _hedge, _odds)
