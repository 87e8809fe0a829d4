"""Calls on bets that already stand: off and on, presses and standing orders."""

from game.engine import commands as c
from game.engine.dealer import Dealer
from game.engine.editions import GROUPS
from game.engine.refusal import Refusal
from game.engine.stakes import pressed
from game.engine.state import Call, Wager
from game.engine.targets import RESTING_GROUPS, SEE_TABLE, members
from game.engine.timing import why_off
from game.engine.words import listed, sentence

_PRESSES = {"full": "a full press", "half": "a half press", "unit": "one more unit"}


def _call(dealer: Dealer, target: str, call: Call) -> tuple[list[Wager], str]:
    wagers = [w._replace(call=call) for w in dealer.standing(target) if dealer.bet(w.bet).rests_as]
    if not wagers:
        raise Refusal(
            f"That bet always works. Only {listed(RESTING_GROUPS)} bets can be called off."
        )
    for wager in wagers:
        dealer.book(wager)
    names = listed(dealer.bet(wager.bet).title for wager in wagers)
    plural = len(wagers) > 1 or dealer.bet(wagers[0].bet).group == "odds"
    return wagers, f"{sentence(names)} {'are' if plural else 'is'}"


def call_off(dealer: Dealer, command: c.CallOff) -> None:
    _, these_are = _call(dealer, command.target, Call.OFF_ONCE if command.once else Call.OFF)
    dealer.say(f"{these_are} off {'for one roll' if command.once else 'until you call on'}.")


def call_on(dealer: Dealer, command: c.CallOn) -> None:
    wagers, these_are = _call(dealer, command.target, Call.ON)
    resting = why_off(dealer.rules, dealer.hand, dealer.layout, wagers[0])
    dealer.say(f"{these_are} on, but still {resting}." if resting else f"{these_are} working.")


def switch_odds(dealer: Dealer, command: c.SwitchOdds) -> None:
    members(dealer.rules, None, "odds")
    dealer.layout = dealer.layout._replace(odds_off=not command.on)
    dealer.say("Your odds are on." if command.on else "Your odds are off until you call them on.")


def working(dealer: Dealer, command: c.Working) -> None:
    groups = frozenset(RESTING_GROUPS if command.group is None else [command.group])
    if not groups & dealer.rules.edition.groups & set(RESTING_GROUPS):
        if command.group:
            raise Refusal(f"This table has no {command.group} bets. {SEE_TABLE}")
        raise Refusal("Every bet at this table always works.")
    called = dealer.layout.working
    dealer.layout = dealer.layout._replace(
        working=called | groups if command.on else called - groups
    )
    which = f"Your {command.group} bets" if command.group else "All your bets"
    rule = "work" if command.on else "follow the house rule"
    dealer.say(f"{which} {rule} on the come-out.")


def press(dealer: Dealer, command: c.Press) -> None:
    if command.target is None:
        winners = {d.bet for d in dealer.player.last.decided if d.ratio > 0 and d.stays}
        wagers = [wager for wager in dealer.layout.wagers if wager.bet in winners]
        if not wagers:
            raise Refusal("No bet has just won and stayed up. Say which bet to press.")
    else:
        wagers = dealer.standing(command.target)
    dealer.restake({w.bet: pressed(dealer.bet(w.bet), w.stake, command.size) for w in wagers})


def regress(dealer: Dealer, command: c.Regress) -> None:
    wagers = dealer.standing(command.target)
    for wager in [w for w in wagers if not dealer.is_contract(w.bet)] or wagers:
        dealer.restake({wager.bet: min(wager.stake, dealer.stakes(wager.bet).smallest)})


def parlay(dealer: Dealer, command: c.Parlay) -> None:
    bet = dealer.bet(command.bet)
    win = next((d for d in dealer.player.last.decided if d.bet == bet.id and d.ratio > 0), None)
    if win is None:
        raise Refusal(f"{sentence(bet.title)} did not win on the last roll. Press it instead.")
    # With no proper stake to be had, asking for it all gives the reason.
    total = win.stake + win.paid
    dealer.restake({bet.id: dealer.stakes(bet.id).round_down(total) or total})


def always(dealer: Dealer, command: c.Always) -> None:
    rules, orders = dealer.rules, dict(dealer.layout.orders)
    names = members(rules, dealer.hand.point, command.target)
    titles = listed(rules.bets[name].title for name in names)
    what = f"each {command.target} bet" if len(names) > 1 and command.target in GROUPS else titles
    if command.size is None:
        if not orders.keys() & set(names):
            raise Refusal(f"There is no standing order on {what}: its wins are collected already.")
        orders = {name: size for name, size in orders.items() if name not in names}
        dealer.say(f"Wins on {what} go to your rack.")
    else:
        if rules.bets[names[0]].group not in rules.house.winners_stay:
            raise Refusal(f"A winning {command.target} bet is handed back here. Use parlay.")
        orders |= dict.fromkeys(names, command.size)
        dealer.say(f"Every win on {what} gets {_PRESSES[command.size]}.")
    dealer.layout = dealer.layout._replace(orders=tuple(sorted(orders.items())))
