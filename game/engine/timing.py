"""When a bet may go up, when it may come down, and when it works."""

from game.engine.bets import Bet, Opens
from game.engine.hand import Hand
from game.engine.rules import Rules
from game.engine.state import Call, Layout, Wager
from game.engine.words import sentence


def why_closed(rules: Rules, hand: Hand, layout: Layout, bet: Bet) -> str | None:
    """Why the bet cannot be made or raised now, if it cannot."""
    name, puck_on = sentence(bet.title), hand.point is not None
    put = puck_on and rules.can_put(bet)
    has_odds = bool(layout.stake(bet.id)) and f"odds {bet.id}" in rules.bets
    add_odds = "Lay odds on it instead." if bet.wrong else "Take odds on it instead."
    match bet.opens:
        case Opens.PUCK_OFF if puck_on and not put:
            advice = add_odds if has_odds else "Wait for the puck to go OFF."
            return f"{name.removesuffix(' bet')} bets are made before the point is set. {advice}"
        case Opens.PUCK_ON if not puck_on:
            line = rules.bets["dontpass" if bet.wrong else "pass"].title
            return f"{name} bets need a point. Until there is one, bet the {line}."
        case Opens.BY_TRAVELLING if not put:
            box = rules.bets[bet.origin].title
            advice = add_odds if has_odds else f"Bet the {box} once there is a point."
            return f"A {box} bet moves to the {bet.number} only when it rolls. {advice}"
        case Opens.BEHIND_FLAT if bet.flat and not layout.stake(bet.flat):
            return f"Odds need a bet on {rules.bets[bet.flat].title} to stand behind."
        case Opens.BEHIND_FLAT if bet.number is None:
            return "Odds need a point. Roll one first."
        case Opens.NEW_SHOOTER if hand.rolls:
            return f"The {bet.title} is made before a shooter's first roll. Wait for the next."
        case Opens.CLEAN_TRACKER if hand.marks:
            return f"The {bet.title} is made before a shooter's first roll, or right after a 7."
    return None


def why_contract(rules: Rules, hand: Hand, layout: Layout, bet: Bet) -> str | None:
    """Why a standing bet cannot be lowered or taken down now, if it cannot."""
    if bet.kind.locks and why_closed(rules, hand, layout, bet):
        return f"The {bet.title} is under way. It stays until it wins or loses."
    on_its_point = bet.opens is Opens.PUCK_OFF and hand.point is not None
    if not bet.wrong and (on_its_point or bet.opens is Opens.BY_TRAVELLING):
        return f"{sentence(bet.title)} is a contract now. It stays until it wins or loses."
    return None


def is_under_way(rules: Rules, hand: Hand, bet: Bet) -> bool:
    """Whether rolls so far have changed a standing bet's chances, for better or worse."""
    if bet.kind.locks:
        return why_closed(rules, hand, Layout(), bet) is not None
    on_its_point = bet.opens is Opens.PUCK_OFF and hand.point is not None
    return on_its_point or bet.opens in (Opens.BY_TRAVELLING, Opens.BEHIND_FLAT)


def why_off(rules: Rules, hand: Hand, layout: Layout, wager: Wager) -> str | None:
    """Why the next roll cannot decide this bet, if it cannot."""
    bet = rules.bets[wager.bet]
    if bet.rests_as is None:
        return None
    if wager.call is not Call.ON:
        return "called off for one roll" if wager.call is Call.OFF_ONCE else "called off"
    if bet.flat and layout.odds_off:
        return "called off with all your odds"
    if hand.point is not None or bet.kind.dealt_as in layout.working:
        return None
    rests = bet.kind.dealt_as in layout.never_working
    return "off on the come-out" if rests or bet.rests_as not in rules.house.comeout_works else None
