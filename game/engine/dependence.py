"""What each bet and command depends on, for callers that cache the engine's answers.

Anything left out here must make no difference to the answer. When in doubt, it is left in.
"""

from collections.abc import Hashable, Iterable
from enum import IntEnum
from typing import NamedTuple, assert_never

from game.engine import commands as c
from game.engine.bets import Bet, Opens
from game.engine.hand import Hand, Throw
from game.engine.ids import DONT_COME, odds_id
from game.engine.kinds import HARD, LAY, ODDS, PLACE
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.shapes import Come, Stands
from game.engine.state import Call, Layout, Wager
from game.engine.talk import requests as r
from game.engine.talk.requests import Resize, Talk
from game.engine.targets import AND, POINT, members
from game.engine.timing import is_under_way, why_off

_SOME_MARKS = frozenset({0})  # Stands for any marks at all: no throw totals 0.
_ON_A_TARGET = (c.Down, c.Press, c.Regress, c.CallOff, c.CallOn)
_ON_A_KIND = {c.Cover: PLACE, c.Move: PLACE, c.LayAcross: LAY, c.Hardways: HARD}
_ALL_OR_NOTHING = (c.AddTo, c.SetTo, c.TakeOdds, c.Press, c.Parlay, c.Shift, *_ON_A_KIND)


def outline(hand: Hand) -> Hand:
    """The hand cut down to what commands depend on: the puck, and whether anything has rolled."""
    return Hand(hand.puck, min(hand.rolls, 1), marks=_SOME_MARKS if hand.marks else frozenset())


def tracked_bets(rules: Rules) -> frozenset[str]:
    """The ids of the bets whose fate depends on more of the hand than its outline."""
    return frozenset(bet.id for bet in rules.bets.values() if bet.shape.follows)


def stays_down_after_winning(rules: Rules, name: str) -> bool:
    """Whether a side bet that has won cannot stand again until its tracker has been emptied."""
    bet = rules.bets[name]
    after_a_seven = bet.opens is Opens.CLEAN_TRACKER and bet.shape.until_seven
    starts_empty = after_a_seven or bet.opens is Opens.NEW_SHOOTER
    return starts_empty and not rules.house.keeps_up(bet.kind)


def hand_for(rules: Rules, hand: Hand, name: str) -> Hand:
    """The outline of a hand, with the trackers that this bet follows."""
    follows = rules.bets[name].shape.follows
    whole = {field: getattr(hand, field) for field in follows.intersection(Hand._fields)}
    counts = tuple(each for each in hand.counts if each[0] in follows)
    return outline(hand)._replace(counts=counts, **whole)


def settlement_key(
    rules: Rules, name: str, hand: Hand, calls: Layout, throw: Throw
) -> Hashable | None:
    """Cache key: rolls with the same key settle a wager on this bet alike. None if it just stands.

    `calls` is the player's layout without its wagers.
    """
    bet = rules.bet(name, hand.point)
    step = bet.step(hand, throw)
    if isinstance(step, Stands) and not isinstance(bet.shape, Come):
        return None
    rests = why_off(rules, hand, calls, Wager(name, 1)) is not None
    if rests and not bet.flat:  # Odds that are off are handed back.
        return None
    # A standing order is carried out once the puck has moved.
    after: Hashable = None
    if calls.orders:
        moved = outline(rules.advance(hand, throw))
        after = moved.point is None if _sees(rules, (name,)) is Sees.PUCK_ON else moved
    return step, rests, calls, after


class Sees(IntEnum):
    """How much of the hand's outline and the player's calls a command depends on."""

    PUCK_ON = 0  # Only whether there is a point.
    POINT = 1
    ALL = 2


class Scope(NamedTuple):
    """The part of the table that a command depends on, and can change."""

    bets: tuple[str, ...] | None = None  # None is every bet.
    sees: Sees = Sees.ALL
    looks_back: bool = False  # The last roll matters.
    # The only bets whose stakes matter, besides any that are called off. None is all of them.
    # Of the rest it matters only that they stand, and the command never changes them.
    sizes: tuple[str, ...] | None = None


def scope_of(rules: Rules, command: c.Command, point: int | None) -> Scope:
    """The least that the engine must be shown to answer a command as it would at the table."""
    if isinstance(command, c.AddTo | c.SetTo):
        bet = rules.bets.get(command.bet)
        return Scope(linked_bets(rules, command.bet), _staking_sees(bet) if bet else Sees.ALL)
    if isinstance(command, c.TakeOdds):
        odds = odds_id(command.flat) if command.flat else ODDS.name
        on_its_own_number = odds in rules.bets and rules.bets[odds].number
        return Scope(linked_bets(rules, odds), Sees.PUCK_ON if on_its_own_number else Sees.POINT)
    if isinstance(command, _ON_A_TARGET) and command.target is not None:
        is_point = command.target == POINT and point is not None
        names = linked_bets(rules, PLACE.on(point or 0) if is_point else command.target)
        return Scope(names, _sees(rules, names) if names and _resizes(command) else Sees.ALL)
    if isinstance(command, c.Move):
        moved = PLACE.on(command.number or point or 0)
        return Scope(linked_bets(rules, PLACE.name), sizes=(moved,))
    if kind := _ON_A_KIND.get(type(command)):
        return Scope(linked_bets(rules, kind.name))
    if isinstance(command, c.Shift):
        return Scope(_all_linked(rules, (command.source, command.bet)))
    if isinstance(command, c.Parlay):
        return Scope(linked_bets(rules, command.bet), looks_back=True)
    if isinstance(command, c.Again) and command.target:
        names = linked_bets(rules, command.target)
        sees = _sees(rules, names) if names and POINT not in command.target else Sees.ALL
        return Scope(names, sees, looks_back=True)
    if isinstance(command, c.Working | c.SwitchOdds | c.Always):
        return Scope(())
    if isinstance(command, Talk):
        return _scope_of_talk(rules, command, point)
    return Scope(looks_back=isinstance(command, c.Press | c.Again | c.Parlay))


def _scope_of_talk(rules: Rules, talk: Talk, point: int | None) -> Scope:
    match talk.requests:
        case (r.BackOn() | r.Work(),):
            return Scope(sizes=())
        case (Resize(str(target), "move"),) if target in rules.bets:
            return Scope(_all_linked(rules, (target, PLACE.name)), sizes=(target,))
    names: list[str] = []
    for request in talk.requests:
        if (bets := _bets_of(rules, request, point)) is None:
            return Scope(looks_back=talk.looks_back)
        names += bets
    sees = _sees(rules, names) if _resizes(talk) else Sees.ALL
    return Scope(tuple(dict.fromkeys(names)), sees, talk.looks_back)


def _bets_of(rules: Rules, request: r.Request, point: int | None) -> tuple[str, ...] | None:
    """The bets that one request of table talk depends on. None is all of them."""
    match request:
        case c.Command():
            return scope_of(rules, request, point).bets
        case Resize(str(target), change) if change != "move":
            return scope_of(rules, c.Down(target), point).bets
        case r.OnPoint(_, kind):  # With no point, or no such bet, it is always refused.
            return linked_bets(rules, f"{kind} {point}")
        case r.CoverNumbers():
            return linked_bets(rules, PLACE.name)
        case r.Odds():
            return linked_bets(rules, ODDS.name)
        case r.NoAction():
            return tuple(name for name in rules.bets if rules.front(name).origin == DONT_COME)
        case r.TellPoint() | r.Acknowledge():
            return ()
    return None


def scope_after_roll(
    rules: Rules, command: c.Command, won: tuple[str, ...], gone: tuple[str, ...]
) -> Scope:
    """The scope of a command that names no bet, but looks back.

    `won` are the bets that won the last roll, and `gone` those that stood for it and no longer do.
    """
    match command:
        case c.Again():
            return Scope(_all_linked(rules, gone), looks_back=True)
        case c.Press(target=None) | Talk(requests=(Resize(target=None),)) if _resizes(command):
            return Scope(names := _all_linked(rules, won), _sees(rules, names), True)
    return Scope(looks_back=True)


def orders_named(rules: Rules, command: c.Always, point: int | None) -> tuple[str, ...]:
    """The bets whose standing orders are all that this command depends on, and can change.

    No other command reads an order, and a roll follows one only for its own bet, if that stays up.
    """
    return tuple(named_among(rules, point, command.target, list(rules.bets), ()))


def _all_linked(rules: Rules, names: Iterable[str]) -> tuple[str, ...]:
    """The bets linked to each name. One that the table lacks leaves the others in."""
    return tuple(dict.fromkeys(each for name in names for each in linked_bets(rules, name)))


def _resizes(request: object) -> bool:
    """Whether a command or request only changes the stakes of bets that it names, or that won."""
    if isinstance(request, Talk):
        return all(map(_resizes, request.requests))
    if isinstance(request, Resize):
        return request.change not in ("move", "off") and POINT not in (request.target or "")
    return isinstance(request, c.Press) and POINT not in (request.target or "")


def _sees(rules: Rules, names: Iterable[str]) -> Sees:
    """How much of the hand a change to the stakes of these bets depends on."""
    return max((_staking_sees(rules.bets[name]) for name in names), default=Sees.PUCK_ON)


def named_among(
    rules: Rules, point: int | None, target: str | None, names: list[str], won: Iterable[str]
) -> list[str]:
    """Those of these bets that a target stands for or, with no target, that are in `won`."""
    try:
        meant = members(rules, point, target) if target else tuple(won)
    except Refusal:
        return []
    return [name for name in names if name in meant]


def resizes_as_new(rules: Rules, hand: Hand, wager: Wager) -> bool:
    """Whether setting this wager to another stake comes to taking it down and making it anew.

    That holds only where both are allowed, and where it has no odds behind it.
    """
    return wager.call is Call.ON and not is_under_way(rules, hand, rules.bets[wager.bet])


def is_all_or_nothing(command: c.Command) -> bool:
    """Whether the command is simply refused when the rack cannot cover all of it."""
    if isinstance(command, Talk):
        return not any(isinstance(request, c.Again) for request in command.requests)
    return isinstance(command, _ALL_OR_NOTHING)


def linked_bets(rules: Rules, target: str) -> tuple[str, ...]:
    """The bets that a name may stand for, with their odds and flat bets.

    A name that this table lacks has none, since it is refused whatever is on the felt.
    """
    meant = AND.join(PLACE.name if each == POINT else each for each in target.split(AND))
    try:
        names = members(rules, None, meant)
    except Refusal:
        return ()
    related = (each for name in names for each in (name, odds_id(name), rules.bets[name].flat))
    return tuple(dict.fromkeys(name for name in related if name and name in rules.bets))


def _staking_sees(bet: Bet) -> Sees:
    match bet.opens:
        case Opens.ANY_TIME | Opens.PUCK_ON | Opens.BY_TRAVELLING:
            return Sees.PUCK_ON
        case Opens.PUCK_OFF | Opens.BEHIND_FLAT:
            return Sees.POINT
        case Opens.NEW_SHOOTER | Opens.CLEAN_TRACKER:
            return Sees.ALL
        case _:
            assert_never(bet.opens)
