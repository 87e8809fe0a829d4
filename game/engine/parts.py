"""Splits a command on several bets into one for each, for callers that cache the engine's answers.

The combinations of several bets' stakes are too many to ask about.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.engine import commands as c
from game.engine.betting import added_by, cover_stakes, dropped_by
from game.engine.chips import NO_CHIPS
from game.engine.dealer import Dealer
from game.engine.dependence import named_among
from game.engine.hand import Hand, Puck
from game.engine.ids import odds_id
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import Player, State
from game.engine.talk.requests import BackOn, CoverNumbers, OnPoint, Resize, Talk
from game.engine.talk.resolve import commands_for

# Table talk that moves money only to the bets, or only from them.
_ONE_WAY = ("full", "half", "units", "by", "power", "regress", "down", "off")

_Commands = list[tuple[str, c.Command]]
_Staking = c.Cover | c.Hardways | c.LayAcross | Talk


class Way(Enum):
    """How a command's parts come to the whole. Each part is for one bet."""

    # For each bet that stands, or that won and stayed up, and all asked of the same felt. The whole
    # is refused if any is, or if the rack cannot cover them all.
    TOGETHER = auto()
    WINNERS_TOGETHER = auto()
    # For each bet that won and stayed up. The whole is the part for the only one that still stands,
    # and is refused if there are several or none.
    ONE_WINNER = auto()
    # As the first, but for each bet named, standing or not. A `Down` is only for a bet that stands.
    STAKED_TOGETHER = auto()
    # As the first, but if one is refused then they tell nothing about the whole.
    ODDS_TOGETHER = auto()
    # For each bet that stands, one after another, and taking no money. Those that are not refused
    # come to the whole, if one of them changes something or none is refused.
    IN_TURN = auto()
    # For each bet that stood for the last roll and has gone, one after another. The whole is
    # refused only if they all are.
    PUT_BACK = auto()


class Parts(NamedTuple):
    """A command as one for each bet. With none, it cannot be split."""

    way: Way = Way.IN_TURN
    commands: tuple[tuple[str, c.Command], ...] = ()


def parts_of(
    rules: Rules,
    command: c.Command,
    point: int | None,
    bets: Iterable[str],
    won: Iterable[str],
    *,
    odds_off: bool = True,
) -> Parts:
    """Split a command by these `bets`. `won` are those that just won and stayed up.

    "Back on" also undoes `odds off`, so it is split only if the odds are known to be on.
    """
    names = sorted(bets, key=rules.order.__getitem__)
    match command:
        case c.TakeOdds(flat=None):
            flats = (n for n in names if odds_id(n) in rules.bets)
            numbered = (n for n in flats if rules.bet(odds_id(n), point).number)
            return Parts(Way.ODDS_TOGETHER, tuple((n, replace(command, flat=n)) for n in numbered))
        case c.Press(target):
            names = _apart(named_among(rules, point, target, names, won))
            way = Way.TOGETHER if target else Way.WINNERS_TOGETHER
            return Parts(way, tuple((n, replace(command, target=n)) for n in names))
        case Talk(requests=(Resize(target=str(target)) as resize,)) if resize.change in _ONE_WAY:
            names = _apart(named_among(rules, point, target, names, ()))
            return Parts(Way.TOGETHER, _resizing(command, resize, names))
        case Talk(requests=(Resize(target=None) as resize,)) if resize.change != "parlay":
            names = named_among(rules, point, None, names, won)
            return Parts(Way.ONE_WINNER, _resizing(command, resize, names))
        case Talk(requests=(BackOn(),)) if not odds_off:
            resting = (n for n in names if rules.bets[n].rests_as)
            return Parts(Way.IN_TURN, tuple((n, c.CallOn(n)) for n in resting))
        case c.Cover() | c.Hardways() | c.LayAcross() | Talk():
            each = _staking(rules, command, point)
            wanted = ((n, part) for n, part in each if n in names or type(part) is not c.Down)
            return Parts(Way.STAKED_TOGETHER, tuple(wanted))
        case c.Unbet():
            return Parts(Way.IN_TURN, tuple((n, c.Down(n)) for n in names))
        case c.Down() | c.Regress() | c.CallOff() | c.CallOn():
            names = named_among(rules, point, command.target, names, ())
            return Parts(Way.IN_TURN, tuple((n, replace(command, target=n)) for n in names))
        case c.Again(target):
            names = named_among(rules, point, target, names, names)
            return Parts(Way.PUT_BACK, tuple((n, c.Again(n)) for n in names))
    return Parts()


def _resizing(talk: Talk, resize: Resize, names: list[str]) -> tuple[tuple[str, Talk], ...]:
    return tuple((n, replace(talk, requests=(replace(resize, target=n),))) for n in names)


def _apart(names: list[str]) -> list[str]:
    """The bets, or none if one is the odds on another, whose limit goes by it."""
    return [] if any(odds_id(name) in names for name in names) else names


def _staking(rules: Rules, command: _Staking, point: int | None) -> _Commands:
    """The parts of a command that puts up several bets, or none if they would not come to it."""
    dealer = Dealer(State(rules, (Player(NO_CHIPS, 0),), hand=Hand(Puck(point))), 0)
    try:
        parts = _stakes_asked_for(dealer, command)
    except Refusal:
        # It is refused whatever is on the felt. So is a bet of $0, which can stand in for it.
        any_bet = next(iter(rules.bets))
        return [(any_bet, c.AddTo(any_bet, 0))]
    names = [name for name, _ in parts]
    return parts if len(names) > 1 and _are_independent(rules, names) else []


def _are_independent(rules: Rules, names: list[str]) -> bool:
    """Whether each is one bet of this table, named once, and not the odds on another of them."""
    return rules.bets.keys() >= set(names) and len(set(_apart(names))) == len(names)


def _stakes_asked_for(dealer: Dealer, command: _Staking) -> _Commands:
    if isinstance(command, Talk):
        return _stakes_in_talk(dealer, command)
    if isinstance(command, c.Cover):
        parts: _Commands = [(name, c.Down(name)) for name in dropped_by(command, dealer.hand.point)]
        parts += [(name, c.SetTo(name, n)) for name, n in cover_stakes(dealer, command).items()]
        return parts
    return [(name, c.AddTo(name, n)) for name, n in added_by(dealer, command).items()]


def _stakes_in_talk(dealer: Dealer, talk: Talk) -> _Commands:
    parts: _Commands = []
    for request in talk.requests:
        # A cover may give money back, which would come too late for a request before it.
        is_first_cover = isinstance(request, CoverNumbers) and not parts
        if not (is_first_cover or isinstance(request, c.AddTo | OnPoint)):
            return []
        for each in commands_for(dealer, request):
            assert isinstance(each, c.AddTo | c.SetTo)
            # An added bet stays table talk, which may be told to leave a standing bet alone.
            parts.append((each.bet, each if is_first_cover else replace(talk, requests=(each,))))
    return parts
