"""Running totals over a stretch of play, so that no page has to read the history through."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import NamedTuple

from game.engine.events import Rolled
from game.session.records.rolls import RollRecord

TOTAL_ONLY = "="  # Starts the key of a throw whose faces were not given.
MOST_REBUYS = 50


class BetTotals(NamedTuple):
    """The totals of one bet's decisions. A bet taken down or still standing is not counted."""

    title: str
    won: int = 0
    lost: int = 0
    pushed: int = 0
    staked: int = 0
    net: int = 0
    expected: Fraction = Fraction(0)

    @property
    def made(self) -> int:
        return self.won + self.lost + self.pushed

    @property
    def luck(self) -> Fraction:
        return self.net - self.expected

    def plus(self, other: "BetTotals") -> "BetTotals":
        return BetTotals(
            self.title,
            self.won + other.won,
            self.lost + other.lost,
            self.pushed + other.pushed,
            self.staked + other.staked,
            self.net + other.net,
            self.expected + other.expected,
        )


class Mark(NamedTuple):
    """An amount of money at a roll, or just after it."""

    roll: int
    amount: int


class HandLength(NamedTuple):
    """A hand's number, and how many rolls it had."""

    hand: int = 0
    rolls: int = 0


class HandResult(NamedTuple):
    """What a hand came to, counting only its rolls within a stretch of play."""

    hand: int = 0
    first_roll: int = 0
    rolls: int = 0
    points: int = 0
    net: int = 0

    def rolled(self, record: RollRecord, roll: Rolled) -> "HandResult":
        old = self if record.hand == self.hand else HandResult(record.hand, record.number)
        return old._replace(
            rolls=old.rolls + 1, points=old.points + roll.point_made, net=old.net + record.net
        )


@dataclass(frozen=True)
class Tally:
    """The totals of a stretch of play."""

    opening: Mark  # The last roll before the stretch, and the bankroll then.
    unreal_net: int  # As the stretch began.
    bankroll: int  # The opening one, with what is counted here.
    high: Mark
    low: Mark
    bets: dict[str, BetTotals] = field(default_factory=dict)
    throws: dict[str, int] = field(default_factory=dict)  # By faces, such as "34".
    sources: dict[str, int] = field(default_factory=dict)
    hands: int = 0
    points: int = 0
    latest: HandLength = HandLength()
    longest: HandLength = HandLength()
    best: Mark | None = None
    worst: Mark | None = None
    bought: int = 0
    rebuys: tuple[Mark, ...] = ()  # The latest.
    this_hand: HandResult = HandResult()
    best_past_hand: HandResult = HandResult()

    @staticmethod
    def starting(opening: Mark, unreal_net: int) -> "Tally":
        return Tally(opening, unreal_net, opening.amount, opening, opening)

    @property
    def rolls(self) -> int:
        return sum(self.sources.values())

    @property
    def best_hand(self) -> HandResult:
        """The hand that won most. Its number is 0 if none came out ahead."""
        return max(self.best_past_hand, self.this_hand, key=lambda hand: hand.net)

    def rolled(
        self, record: RollRecord, roll: Rolled, decided: list[tuple[str, BetTotals]]
    ) -> "Tally":
        bets = dict(self.bets)
        for name, line in decided:
            bets[name] = bets[name].plus(line) if name in bets else line
        new_hand = record.hand != self.latest.hand
        latest = HandLength(record.hand, 1 if new_hand else self.latest.rolls + 1)
        net = Mark(record.number, record.net)
        return replace(
            self._changed_by(net),
            bets=bets,
            throws=_one_more(self.throws, _throw_key(record)),
            sources=_one_more(self.sources, record.source),
            hands=self.hands + new_hand,
            points=self.points + roll.point_made,
            latest=latest,
            this_hand=self.this_hand.rolled(record, roll),
            best_past_hand=self.best_hand if new_hand else self.best_past_hand,
            longest=latest if latest.rolls > self.longest.rolls else self.longest,
            best=net if net.amount > (self.best.amount if self.best else 0) else self.best,
            worst=net if net.amount < (self.worst.amount if self.worst else 0) else self.worst,
        )

    def rebought(self, rebuy: Mark) -> "Tally":
        rebuys = (*self.rebuys, rebuy)[-MOST_REBUYS:]
        return replace(self._changed_by(rebuy), bought=self.bought + rebuy.amount, rebuys=rebuys)

    def _changed_by(self, change: Mark) -> "Tally":
        now = Mark(change.roll, self.bankroll + change.amount)
        high = now if now.amount > self.high.amount else self.high
        low = now if now.amount < self.low.amount else self.low
        return replace(self, bankroll=now.amount, high=high, low=low)


def _one_more(counts: dict[str, int], key: str) -> dict[str, int]:
    return counts | {key: counts.get(key, 0) + 1}


class Tallies(NamedTuple):
    """The totals of all rolls, and of only those that were neither entered nor seeded."""

    every: Tally
    real: Tally


def _throw_key(record: RollRecord) -> str:
    """The faces, as in "35", or the total alone, as in "=8", for a roll entered without them.

    Even an 11 counts no faces: counting only those that a total gives away would skew them.
    """
    if record.given == "faces":
        return "".join(map(str, sorted(record.throw)))
    return f"{TOTAL_ONLY}{sum(record.throw)}"
