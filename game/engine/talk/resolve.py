"""Turns table talk into ordinary commands, given the player's bets and the last roll.

Whether a command is allowed is never decided here: the dealer judges each as if it were typed.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from game.engine import commands as c
from game.engine import ids, kinds
from game.engine.betting import cover_stakes
from game.engine.chips import KINDS, Chips
from game.engine.dealer import Dealer
from game.engine.events import RACK, Decided, Remark
from game.engine.refusal import Refusal
from game.engine.stakes import odds_of, unit
from game.engine.state import MOST_MONEY, Call
from game.engine.talk import requests as r
from game.engine.targets import AND, NO_POINT, members, offered
from game.engine.timing import why_closed
from game.engine.words import dollars, listed, sentence

_PLENTY = Chips((MOST_MONEY,) * len(KINDS))


def carry_out(dealer: Dealer, talk: r.Talk, run: Callable[[Dealer, c.Command], None]) -> None:
    """Pass each command that the talk stands for to `run`, or raise the first refusal."""

    resolved = 0  # How many requests have been turned into commands.

    def run_all() -> None:
        nonlocal resolved
        for request in talk.requests:
            commands = commands_for(dealer, request)
            resolved += 1
            for command in commands:
                if not (talk.only_new and _adds_to_standing(dealer, command)):
                    run(dealer, command)

    with dealer.attempt() as reasons:
        run_all()
    if reasons and resolved:
        # If money was short, give the cost of the whole call and not that of its last part.
        rack = dealer.held[RACK].value
        dealer.held[RACK] += _PLENTY
        run_all()
        if (cost := rack + _PLENTY.value - dealer.held[RACK].value) > rack:
            short = f"That takes {dollars(cost)} and your rack has {dollars(rack)}."
            raise Refusal(f"{short} Bet less, take a bet down or rebuy.")
    if reasons:
        raise Refusal(reasons[0])
    dealer.events = [
        event
        for place, event in enumerate(dealer.events)
        if not (isinstance(event, Remark) and event in dealer.events[:place])
    ]


def _adds_to_standing(dealer: Dealer, command: c.Command) -> bool:
    if not isinstance(command, c.AddTo):
        return False
    return any(map(dealer.layout.stake, members(dealer.rules, dealer.hand.point, command.bet)))


def commands_for(dealer: Dealer, request: r.Request) -> list[c.Command]:
    """The ordinary commands that do what is requested, as the table stands."""
    point = dealer.hand.point
    match request:
        case c.Command():
            return [request]
        case r.OnPoint(amount, kind):
            if point is None:
                raise Refusal(NO_POINT)
            return [c.AddTo(offered(dealer.rules, f"{kind} {point}"), amount)]
        case r.CoverNumbers():
            return _cover(dealer, request)
        case r.Odds():
            return _odds(dealer, request)
        case r.Resize():
            return [_resized(dealer, name, request) for name in _meant(dealer, request)]
        case r.BackOn():
            return _calls_on(dealer, None) or [_all_on(dealer)]
        case r.Work():
            return _work(dealer, request)
        case r.NoAction():
            return [c.Down(_just_moved(dealer))]
        case r.TellPoint():
            dealer.say("There is no point." if point is None else f"The point is {point}.")
        case r.Acknowledge(answer):
            dealer.say(answer)
        case _:
            assert_never(request)
    return []


def _cover(dealer: Dealer, request: r.CoverNumbers) -> list[c.Command]:
    cover = c.Cover(request.name, request.amount, request.with_point is False, request.by_total)
    stakes = None
    try:
        stakes = cover_stakes(dealer, cover)
    except Refusal:
        if request.with_point is None:
            with suppress(Refusal):
                stakes = cover_stakes(dealer, replace(cover, except_point=True))
        if stakes is None:
            raise
        dealer.say(f"That leaves out the point, {dealer.hand.point}.")
    if stakes.items() <= dealer.layout.stakes.items():
        dealer.say(f"You have {request} already.")
    # What comes down is back in the rack before anything goes up.
    in_order = sorted(stakes.items(), key=lambda each: each[1] > dealer.layout.stake(each[0]))
    return [c.SetTo(name, total) for name, total in in_order]


def _odds(dealer: Dealer, request: r.Odds) -> list[c.Command]:
    rules = dealer.rules
    behind = [name for name in map(ids.odds_id, dealer.layout.stakes) if name in rules.bets]
    names = [
        name
        for name in behind
        if not why_closed(rules, dealer.hand, dealer.layout, dealer.bet(name))
        and request.number in (None, dealer.bet(name).number)
        and (not request.flats or rules.front(name).origin in request.flats)
    ]
    if not names:
        if kinds.ODDS not in rules.kinds:
            raise Refusal(f"{rules.edition.title} has no odds bets.")
        which = "No such bet of yours" if request.number or request.flats else "No bet"
        raise Refusal(f"{which} can take odds yet. A line or come bet can, once it has a number.")
    if len(names) > 1 and not request.every:
        titles = listed((rules.front(name).title for name in names), "or")
        raise Refusal(f"Those odds could go on {titles}. Say which.")
    return [_odds_on(dealer, name, request) for name in names]


def _odds_on(dealer: Dealer, name: str, request: r.Odds) -> c.Command:
    if request.how == "dollars":
        return c.AddTo(name, request.amount)
    if request.how == "max":
        return c.TakeOdds("max", ids.flat_id(name))
    return c.SetTo(name, odds_of(dealer.bet(name), dealer.stakes(name).flat, request.amount))


def _wins(dealer: Dealer) -> dict[str, Decided]:
    return {each.bet: each for each in dealer.player.last.decided if each.ratio > 0}


def _meant(dealer: Dealer, request: r.Resize) -> list[str]:
    """The bets to be changed: those named, or else the one that just won."""
    if request.target is not None:
        return [wager.bet for wager in dealer.standing(request.target)]
    wins = _wins(dealer)
    if request.change == "parlay":  # It may have been handed back, so long as it can go up again.
        table = dealer.rules, dealer.hand, dealer.layout
        names = [name for name in wins if not why_closed(*table, dealer.bet(name))] or [*wins]
    else:
        names = [name for name, win in wins.items() if win.stays and dealer.layout.stake(name)]
    if not names:
        raise Refusal("No bet has just won and stayed up. Say which bet you mean.")
    if len(names) > 1:
        titles = listed((dealer.bet(name).title for name in names), "or")
        raise Refusal(f"That could be {titles}, which have just won. Say which.")
    return names


def _resized(dealer: Dealer, name: str, request: r.Resize) -> c.Command:
    bet, stake = dealer.bet(name), dealer.layout.stake(name)
    match request.change:
        case "full" | "half" as size:
            return c.Press(name, size)
        case "parlay":
            return c.Parlay(name)
        case "regress":
            return c.Regress(name)
        case "down":
            return c.Down(name)
        case "off":
            return c.CallOff(name)
        case "move":
            if bet.kind is not kinds.PLACE:
                raise Refusal(f"Only a place bet can be moved, and not {bet.title}.")
            return c.Move(bet.number, request.amount)
        case "to":
            return c.SetTo(name, request.amount)
        case "by" | "units":
            total = stake + request.amount * (unit(bet) if request.change == "units" else 1)
            if total < 0:
                raise Refusal(f"{sentence(bet.title)} is only {dollars(stake)}.")
            return c.SetTo(name, total)
        case "power":
            if (win := _wins(dealer).get(name)) is None:
                raise Refusal(f"A power press adds a win, and {bet.title} has not just won.")
            total = dealer.stakes(name).round_up(win.stake + win.paid)
            if total <= stake:
                raise Refusal(f"{sentence(bet.title)} is pressed already, to {dollars(stake)}.")
            return c.SetTo(name, total)
    assert_never(request.change)


def _calls_on(dealer: Dealer, names: tuple[str, ...] | None) -> list[c.Command]:
    """The commands that call on whichever of these bets, or of all bets, are called off."""
    wagers = [wager for wager in dealer.layout.wagers if names is None or wager.bet in names]
    commands: list[c.Command] = []
    if dealer.layout.odds_off and (names is None or any(dealer.bet(n).flat for n in names)):
        commands.append(c.SwitchOdds(True))
    if off := [wager.bet for wager in wagers if wager.call is not Call.ON]:
        commands.append(c.CallOn(AND.join(off)))
    return commands


def _all_on(dealer: Dealer) -> c.Command:
    """With nothing called off, this only has the dealer say which bets are working."""
    if not (names := [name for name in dealer.layout.stakes if dealer.bet(name).rests_as]):
        raise Refusal("You have no bets that are off.")
    return c.CallOn(AND.join(names))


def _work(dealer: Dealer, request: r.Work) -> list[c.Command]:
    rules, point = dealer.rules, dealer.hand.point
    names = members(rules, point, request.target) if request.target else None
    commands = _calls_on(dealer, names)
    if commands and point is not None and not request.comeout:
        return commands
    if names is None:
        return [c.Working(True), *commands]
    resting = dict.fromkeys(kind for name in names if (kind := dealer.bet(name).kind).can_rest)
    if not resting:
        raise Refusal("That bet always works.")
    for kind in resting:
        others = [bet for bet in rules.of_kind(kind) if bet.id not in names]
        if up := [bet.title for bet in others if dealer.layout.stake(bet.id)]:
            raise Refusal(
                f"On a come-out your {kind.plural} work together, so {listed(up)} would work "
                f"too. For that, say: {c.Working(True, kind.name)}."
            )
    return [*(c.Working(True, kind.name) for kind in resting), *commands]


def _just_moved(dealer: Dealer) -> str:
    last = dealer.player.last
    unmoved = {wager.bet for wager in last.stood} - {each.bet for each in last.decided}
    if ids.DONT_COME in unmoved:
        for name in dealer.layout.stakes:
            if dealer.bet(name).travelled and dealer.bet(name).wrong and name not in unmoved:
                return name
    raise Refusal("No action is for a don't come bet that has just moved, and none has.")
