"""What one throw does to one player's bets, in the dealer's order."""

from dataclasses import replace
from fractions import Fraction

from game.engine.dealer import Dealer
from game.engine.events import HOUSE, RACK, Decided, Rested, Rolled, Travelled, Why
from game.engine.hand import Puck
from game.engine.ids import odds_id, travelled_id
from game.engine.payouts import payout
from game.engine.shapes import Come, Stands, Step
from game.engine.stakes import pressed
from game.engine.state import Call, LastRoll, Wager
from game.engine.timing import why_off


def settle(dealer: Dealer, roll: Rolled) -> None:
    """Settle losers, then winners, then come bets; move the puck; carry out standing orders."""
    dealer.breaks_chips = True
    stood = dealer.layout.wagers
    steps = {wager.bet: dealer.bet(wager.bet).step(roll.before, roll.throw) for wager in stood}
    settled = [(w, ratio) for w in stood if isinstance(ratio := steps[w.bet], Fraction)]
    off = {w.bet for w, _ in settled if why_off(dealer.rules, roll.before, dealer.layout, w)}
    travelling = _travelling(dealer, steps)
    kept_up = _off_and_on(dealer, travelling, steps)

    for wager, ratio in sorted(settled, key=lambda each: each[1] >= 0):
        if wager.bet in off:
            _rest(dealer, wager, ratio, kept=wager.bet in kept_up)
        elif ratio < 0:
            _sweep(dealer, wager, ratio)
        elif ratio > 0:
            _pay(dealer, wager, ratio, kept=wager.bet in kept_up)
        else:
            dealer.events.append(Decided(dealer.seat, wager.bet, wager.stake, ratio, stays=True))
    for wager, number in travelling.items():
        if number not in kept_up:
            _travel(dealer, wager, number)
            continue
        dealer.say(f"Off and on: {dealer.bet(number).title} stays up.")
        if roll.after.point is None:
            _clear(dealer, wager, RACK, Why.RETURNED)

    dealer.hand = roll.after
    for wager in dealer.layout.wagers:
        if wager.call is Call.OFF_ONCE:
            dealer.book(wager._replace(call=Call.ON))
    decided = tuple(event for event in dealer.events if isinstance(event, Decided))
    _follow_orders(dealer, decided)
    dealer.player = replace(dealer.player, last=LastRoll(stood, decided), undo=(), redo=())


def _travelling(dealer: Dealer, steps: dict[str, Step]) -> dict[Wager, str]:
    """Each come or don't come bet that gets its number, with the spot it goes to."""
    travelling = {}
    for wager in dealer.layout.wagers:
        step = steps[wager.bet]
        if isinstance(dealer.bet(wager.bet).shape, Come) and isinstance(step, Stands):
            puck: Puck = step.progress
            assert puck.point is not None
            travelling[wager] = travelled_id(wager.bet, puck.point)
    return travelling


def _off_and_on(dealer: Dealer, travelling: dict[Wager, str], steps: dict[str, Step]) -> set[str]:
    """The winning come bets and odds that stay up, since an equal bet would replace them."""
    if not dealer.player.habits.off_and_on or dealer.player.presence != "playing":
        return set()
    return {
        name
        for wager, number in travelling.items()
        if dealer.layout.stake(number) == wager.stake and steps[number] == 1
        for name in (number, odds_id(number))
    }


def _clear(dealer: Dealer, wager: Wager, to: str, why: Why) -> None:
    dealer.move(wager.bet, to, wager.stake, why, wager.bet)
    dealer.book(wager._replace(stake=0))


def _rest(dealer: Dealer, wager: Wager, ratio: Fraction, kept: bool) -> None:
    """Record that a bet was off for a roll that would have decided it."""
    returned = dealer.bet(wager.bet).flat is not None and not kept
    dealer.events.append(Rested(dealer.seat, wager.bet, wager.stake, ratio, returned))
    if returned:
        _clear(dealer, wager, RACK, Why.RETURNED)


def _sweep(dealer: Dealer, wager: Wager, ratio: Fraction) -> None:
    kept = wager.commission
    dealer.events.append(Decided(dealer.seat, wager.bet, wager.stake, ratio, 0, kept, kept > 0))
    _clear(dealer, wager, HOUSE, Why.LOST)


def _pay(dealer: Dealer, wager: Wager, ratio: Fraction, kept: bool) -> None:
    house, bet = dealer.rules.house, dealer.bet(wager.bet)
    win = payout(house, bet, wager.stake, ratio)
    stays = kept or (house.keeps_up(bet.kind) and dealer.player.presence == "playing")
    dealer.events.append(
        Decided(
            dealer.seat,
            bet.id,
            wager.stake,
            win.ratio,
            paid=win.paid,
            commission=win.commission,
            up_front=win.up_front,
            as_buy=win.as_buy,
            stays=stays,
        )
    )
    dealer.move(HOUSE, RACK, win.paid, Why.WON, bet.id)
    if stays:
        # The win always covers this, or the bet would have been refused.
        dealer.move(RACK, HOUSE, wager.commission, Why.COMMISSION, bet.id)
    else:
        _clear(dealer, wager, RACK, Why.RETURNED)


def _travel(dealer: Dealer, wager: Wager, number: str) -> None:
    dealer.events.append(Travelled(dealer.seat, wager.bet, number, wager.stake))
    _clear(dealer, wager, number, Why.TRAVELLED)
    dealer.book(Wager(number, wager.stake))


def _follow_orders(dealer: Dealer, decided: tuple[Decided, ...]) -> None:
    orders = dict(dealer.layout.orders)
    for win in decided:
        if win.ratio > 0 and win.stays and win.bet in orders:
            bet = dealer.bet(win.bet)
            with dealer.attempt() as reasons:
                dealer.restake({bet.id: pressed(bet, win.stake, orders[bet.id])})
            if reasons:
                dealer.say(f"No press on {bet.title}. {reasons[0]}")
