"""What a command did. Animation, sound, words and statistics all read this one stream."""

from enum import Enum, auto
from fractions import Fraction

from game.engine.chips import Chips
from game.engine.frozen import frozen_with_slots
from game.engine.hand import Given, Hand, Throw, known_faces

# Chips are in one of these places, or on the spot named by a bet's id.
RACK, HOUSE, CASHIER = "rack", "house", "cashier"


class Why(Enum):
    """The reason why chips moved."""

    BET = auto()
    TAKEN_DOWN = auto()
    COMMISSION = auto()
    REFUND = auto()
    LOST = auto()
    WON = auto()
    RETURNED = auto()
    TRAVELLED = auto()
    BOUGHT = auto()
    CASHED_OUT = auto()


@frozen_with_slots
class Moved:
    """Chips went from one place to another. Money moves in no other way."""

    seat: int
    source: str
    target: str
    chips: Chips
    why: Why
    bet: str | None = None


@frozen_with_slots
class Changed:
    """Chips in one place were exchanged for others of the same value."""

    seat: int
    place: str
    gave: Chips
    got: Chips


@frozen_with_slots
class Restaked:
    """A bet's stake was changed by a command or a standing order."""

    seat: int
    bet: str
    before: int
    after: int


@frozen_with_slots
class Rolled:
    """The dice were thrown."""

    throw: Throw
    before: Hand
    after: Hand
    line: Fraction | None  # The ratio at which the pass line settled, if it did.
    entered: bool = False  # Thrown with real dice and typed in.
    given: Given = "faces"  # Otherwise `throw` only stands in for any that fits.

    @property
    def faces(self) -> Throw:
        """The faces to show: none for a roll entered by a total that leaves them open."""
        return known_faces(self.throw, self.given)

    @property
    def total(self) -> int:
        return sum(self.throw)

    @property
    def point_set(self) -> bool:
        return self.before.point is None and self.after.point is not None

    @property
    def point_made(self) -> bool:
        return self.before.point is not None and self.line is not None and self.line > 0

    @property
    def dice_pass(self) -> bool:
        return self.after.rolls == 0


@frozen_with_slots
class Decided:
    """A bet won, lost or pushed."""

    seat: int
    bet: str
    stake: int
    ratio: Fraction  # Above zero for a win, zero for a push, -1 for a loss.
    paid: int = 0  # Handed over, after any commission taken from the win.
    commission: int = 0  # Taken from the win, or paid up front and now kept.
    up_front: bool = False
    as_buy: bool = False
    stays: bool = False

    @property
    def net(self) -> int:
        kept = self.commission if self.up_front else 0
        return (-self.stake if self.ratio < 0 else self.paid) - kept


@frozen_with_slots
class Rested:
    """The roll would have decided this bet, but it was off."""

    seat: int
    bet: str
    stake: int
    ratio: Fraction
    returned: bool


@frozen_with_slots
class Travelled:
    """A come or don't come bet moved to its number."""

    seat: int
    bet: str
    to: str
    stake: int


@frozen_with_slots
class Remark:
    """Something that the dealer says: the answer to a call, or a hint."""

    seat: int
    text: str


Event = Moved | Changed | Restaked | Rolled | Decided | Rested | Travelled | Remark
