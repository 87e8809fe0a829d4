"""Calls on bets that already stand: off and on, presses and standing orders."""

from collections.abc import Iterable

from game.engine import commands as c
from game.engine.dealer import Dealer
from game.engine.editions import GROUPS
from game.engine.events import Decided
from game.engine.hand import Hand
from game.engine.kinds import Kind
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.stakes import pressed
from game.engine.state import Call, Layout, Wager
from game.engine.targets import RESTING_GROUPS, SEE_TABLE, members, resting_groups
from game.engine.timing import why_off
from game.engine.words import listed, sentence

_PRESSES = {"full": "a full press", "half": "a half press", "unit": "one more unit"}


def _call(dealer: Dealer, target: str, call: Call) -> tuple[list[Wager], str]:
    wagers = [w._replace(call=call) for w in dealer.standing(target) if dealer.bet(w.bet).rests_as]
    if not wagers:
        can = listed(resting_groups(dealer.rules) or RESTING_GROUPS)
        raise Refusal(f"That bet always works. Only {can} bets can be called off.")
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
    offered = [kind for kind in dealer.rules.kinds if kind.can_rest]
    named = [kind for kind in offered if command.group in (None, kind.name)]
    if not named:
        if command.group:
            raise Refusal(f"This table has no {command.group} bets. {SEE_TABLE}")
        raise Refusal("Every bet at this table always works.")
    groups = frozenset([named[0].dealt_as] if command.group else RESTING_GROUPS)
    layout, never = dealer.layout, command.never and not command.on
    dealer.layout = layout._replace(
        working=layout.working | groups if command.on else layout.working - groups,
        never_working=layout.never_working | groups if never else layout.never_working - groups,
    )
    called = [kind for kind in offered if kind.dealt_as in groups]
    which = f"Your {listed(k.name for k in called)} bets" if command.group else "All your bets"
    if command.on:
        dealer.say(f"{which} work on the come-out.")
    elif never:
        which = which if command.group else f"Your {listed(k.name for k in called)} bets"
        dealer.say(f"{which} are off on every come-out.")
    else:
        dealer.say(f"{which} follow the house rule on the come-out.{_still_work(dealer, called)}")


def _still_work(dealer: Dealer, called: list[Kind]) -> str:
    """A sentence on the player's bets of these kinds that the house works, or else on the kinds."""
    rules, layout = dealer.rules, dealer.layout
    works = [bet for bet in rules.of_kind(*called) if bet.rests_as in rules.house.comeout_works]
    works = [bet for bet in works if bet.number]  # Odds on the line never see a come-out.
    wagers = ((bet, layout.wager(bet.id)) for bet in works)
    names = [bet.title for bet, w in wagers if w and not why_off(rules, Hand(), layout, w)]
    names = names or [
        f"{rules.bets[rules.front(bet.id).origin].title} odds" if bet.flat else bet.kind.plural
        for bet in works
    ]
    if not names:
        return ""
    return f" That leaves {listed(dict.fromkeys(names))} working; working never rests them."


def won_and_stayed(decided: Iterable[Decided]) -> tuple[str, ...]:
    """The bets that a press with no target is for."""
    return tuple(each.bet for each in decided if each.ratio > 0 and each.stays)


def press(dealer: Dealer, command: c.Press) -> None:
    if command.target is None:
        winners = won_and_stayed(dealer.player.last.decided)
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
        if not rules.house.keeps_up(rules.bets[names[0]].kind):
            raise Refusal(f"A winning {command.target} bet is handed back here. Use parlay.")
        orders |= dict.fromkeys(names, command.size)
        dealer.say(f"Every win on {what} gets {_PRESSES[command.size]}.")
    dealer.layout = dealer.layout._replace(orders=tuple(sorted(orders.items())))


def working_calls(rules: Rules, now: Layout, wanted: Layout) -> list[c.Working]:
    """The `working` calls that take one layout's come-out habits to another's."""
    changed = (now.working ^ wanted.working) | (now.never_working ^ wanted.never_working)
    return [
        c.Working(group in wanted.working, group, group in wanted.never_working)
        for group in sorted(changed & rules.edition.groups)
    ]
