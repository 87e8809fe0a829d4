"""The whole game as one immutable, hashable value."""

from enum import Enum
from typing import Literal, NamedTuple

from game.engine.chips import Chips, buy_in
from game.engine.events import Decided, Rolled
from game.engine.frozen import frozen_with_slots
from game.engine.hand import Hand
from game.engine.rules import Rules

BANKROLL = 1000
MOST_MONEY = 1_000_000_000
RECENT_ROLLS = 16

PressSize = Literal["full", "half", "unit"]


class Call(Enum):
    """Whether the player has called a bet off."""

    ON = "on"
    OFF = "off"
    OFF_ONCE = "off once"


class Wager(NamedTuple):
    """A player's stake on one bet."""

    bet: str
    stake: int
    call: Call = Call.ON
    commission: int = 0  # Paid up front, and refunded if the bet comes down.


class Layout(NamedTuple):
    """A player's bets and calls. With the hand and the throw, it alone decides a roll."""

    wagers: tuple[Wager, ...] = ()
    odds_off: bool = False
    working: frozenset[str] = frozenset()
    orders: tuple[tuple[str, PressSize], ...] = ()
    never_working: frozenset[str] = frozenset()  # Kinds that rest on every come-out.

    def wager(self, bet: str) -> Wager | None:
        for wager in self.wagers:
            if wager.bet == bet:
                return wager
        return None

    def stake(self, bet: str) -> int:
        return wager.stake if (wager := self.wager(bet)) else 0

    @property
    def stakes(self) -> dict[str, int]:
        return {wager.bet: wager.stake for wager in self.wagers}

    @property
    def total(self) -> int:
        return sum(wager.stake for wager in self.wagers)


Stacks = tuple[tuple[str, Chips], ...]


class Bookmark(NamedTuple):
    """One step of undo or redo: the layout to go back to, and the command that changed it."""

    command: str
    layout: Layout
    stacks: Stacks


class LastRoll(NamedTuple):
    """The bets that stood for the last roll, and those that it decided."""

    stood: tuple[Wager, ...] = ()
    decided: tuple[Decided, ...] = ()

    @property
    def net(self) -> int:
        return sum(decision.net for decision in self.decided)


class Habits(NamedTuple):
    """The player's options for the dealer. Undo leaves these alone."""

    break_chips: bool = True
    off_and_on: bool = False


@frozen_with_slots
class Player:
    """One seat's chips, bets and undo history."""

    piles: Chips
    bought: int
    layout: Layout = Layout()
    stacks: Stacks = ()
    last: LastRoll = LastRoll()
    undo: tuple[Bookmark, ...] = ()
    redo: tuple[Bookmark, ...] = ()
    habits: Habits = Habits()
    presence: Literal["playing", "leaving", "watching"] = "playing"

    @property
    def rack(self) -> int:
        return self.piles.value

    @property
    def net(self) -> int:
        """Won or lost since the first buy-in, with standing bets at face value."""
        return self.rack + self.layout.total - self.bought


@frozen_with_slots
class State:
    """The table and everyone at it."""

    rules: Rules
    players: tuple[Player, ...]  # By seat. The human is in seat 0.
    shooters: tuple[int, ...] = (0,)  # The seats in shooting order; the first has the dice.
    hand: Hand = Hand()
    rolls: int = 0
    hands: int = 0  # Finished ones.
    recent: tuple[Rolled, ...] = ()

    @property
    def player(self) -> Player:
        return self.players[0]


def new_player(bankroll: int) -> Player:
    return Player(buy_in(bankroll), bankroll)


def new_game(rules: Rules | None = None, bankroll: int = BANKROLL) -> State:
    """A table with one player, who has bought in and has no bets up."""
    return State(rules or Rules(), (new_player(bankroll),))
