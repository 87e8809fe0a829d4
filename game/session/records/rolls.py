"""The rows of history. They are saved without their fields' names: add new fields at the end."""

from typing import Literal, NamedTuple

from game.engine.chips import Chips
from game.engine.events import Decided, Event, Rested, Travelled
from game.engine.hand import Given, Hand, Throw, known_faces
from game.engine.state import Call, Habits, Player, PressSize

Source = Literal["real", "seeded", "entered"]
Result = Literal["stood", "won", "lost", "pushed", "off", "returned", "moved"]


class RollBet(NamedTuple):
    """A bet that was up for a roll, and what it did."""

    bet: str
    stake: int
    result: Result = "stood"
    net: int = 0
    call: Call = Call.ON
    commission: int = 0  # Paid up front.


class Calls(NamedTuple):
    """The player's standing orders and habits at a roll, which a replay needs."""

    orders: tuple[tuple[str, PressSize], ...] = ()
    working: frozenset[str] = frozenset()
    odds_off: bool = False
    habits: Habits = Habits()
    presence: Literal["playing", "leaving", "watching"] = "playing"
    never_working: frozenset[str] = frozenset()


class RollRecord(NamedTuple):
    """One roll, with the player's chips and bets."""

    number: int
    time: int  # Seconds since 1970.
    hand: int
    table: int
    source: Source
    throw: Throw
    before: Hand
    piles: Chips  # The rack before the roll.
    bankroll: int  # After it.
    unreal_net: int  # Won or lost on all entered and seeded rolls so far.
    bets: tuple[RollBet, ...] = ()
    calls: Calls = Calls()
    given: Given = "faces"  # Otherwise `throw` only stands in for any that fits.

    @property
    def faces(self) -> Throw:
        """The faces to show: none for a roll entered by a total that leaves them open."""
        return known_faces(self.throw, self.given)

    @property
    def net(self) -> int:
        return sum(each.net for each in self.bets)


class HandRecord(NamedTuple):
    """One shooter's rolls at one table."""

    number: int
    first_roll: int
    shooter: int  # A seat.
    rolls: int = 0
    points: int = 0
    net: int = 0
    unreal_rolls: int = 0
    finished: bool = False  # The dice passed, which they do not if the player changes tables.

    @property
    def roll_numbers(self) -> range:
        return range(self.first_roll, self.first_roll + self.rolls)


def bankroll(player: Player) -> int:
    """Return what would be in the rack if every bet came down."""
    return player.rack + sum(wager.stake + wager.commission for wager in player.layout.wagers)


def calls_of(player: Player) -> Calls:
    layout = player.layout
    return Calls(
        layout.orders,
        layout.working,
        layout.odds_off,
        player.habits,
        player.presence,
        layout.never_working,
    )


def what_each_did(player: Player, events: tuple[Event, ...]) -> tuple[RollBet, ...]:
    """Return each of the player's bets with its result among a roll's events."""
    did: dict[str, tuple[Result, int]] = {}
    for event in events:
        match event:
            case Decided(seat=0):
                won = event.ratio > 0
                did[event.bet] = ("won" if won else "lost" if event.ratio else "pushed", event.net)
            case Rested(seat=0):
                did[event.bet] = ("returned" if event.returned else "off", 0)
            case Travelled(seat=0):
                did[event.bet] = ("moved", 0)
    return tuple(
        RollBet(bet, stake, *did.get(bet, ("stood", 0)), call, commission)
        for bet, stake, call, commission in player.layout.wagers
    )
