"""One record for each kind of bet. Every list of kinds in the game is derived from these."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, kw_only=True, eq=False)
class Kind:
    """What all bets of one kind have in common."""

    name: str  # Permanent: `Bet.group`, commands, house files and saved games use it.
    plural: str  # As it reads in a sentence: "place bets".
    about: str  # What help says of the whole kind.
    tab_rank: int  # The Tab key visits the felt's spots from the lowest rank up.
    table_minimum: bool = True  # Otherwise $1 is enough.
    can_stay: bool = True  # A house may leave its winners up.
    can_rest: bool = False  # It can be called off, and a house may rest it on the come-out.
    commissioned: bool = False
    maximum_key: Literal["prop_maximum", "side_maximum"] | None = None  # Its own house limit.
    locks: bool = False  # It cannot be taken down once it could no longer be made.
    unit: int = 5  # The dollars that a press of one unit adds.
    unit_on: tuple[tuple[int, int], ...] = ()  # (number, unit) where a number has its own.
    steps_by_unit: bool = False  # A notch of the wheel is a unit, not the next proper stake.
    like: "Kind | None" = None  # It stays up and rests with this kind, having no say of its own.

    @property
    def dealt_as(self) -> str:
        """Its name in `winners_stay`, `comeout_works` and the `working` call."""
        return (self.like or self).name

    def on(self, number: int) -> str:
        """The id of this kind's bet on a number: `PLACE.on(6)` is "place 6"."""
        return f"{self.name} {number}"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Pickle by name: kinds are compared by identity, in worker processes too."""
        return _named, (self.name,)


KINDS: dict[str, Kind] = {}  # By name, in the order in which they are listed to players.


def _named(name: str) -> Kind:
    return KINDS[name]


def register(kind: Kind) -> Kind:
    """Add a kind to `KINDS`, and return it."""
    KINDS[kind.name] = kind
    return kind


LINE = register(
    Kind(
        name="line",
        plural="line bets",
        about="The line bets follow the shooter's own round. Pass is with the dice, and don't "
        "pass, where it is offered, is against them.",
        tab_rank=10,
        steps_by_unit=True,
    )
)
COME = register(
    Kind(
        name="come",
        plural="come bets",
        about="A come bet is a line bet that starts after the point is set. Its own first roll is "
        "its come-out, and it then moves to a number of its own.",
        tab_rank=20,
        can_stay=False,
        steps_by_unit=True,
    )
)
ODDS = register(
    Kind(
        name="odds",
        plural="odds",
        about="Odds are a second bet behind a line or come bet that has its number. They are paid "
        "exactly what the chances deserve, so the house has no edge on them.",
        tab_rank=20,  # In practice each follows the bet that it stands behind.
        table_minimum=False,
        can_stay=False,
        can_rest=True,
    )
)
PLACE = register(
    Kind(
        name="place",
        plural="place bets",
        about="A place bet says that one number will roll before a 7. It can go up or come down "
        "at any time, and pays a little under true odds.",
        tab_rank=40,
        can_rest=True,
        unit_on=((6, 6), (8, 6)),
        steps_by_unit=True,
    )
)
BUY = register(
    Kind(
        name="buy",
        plural="buy bets",
        about="A buy bet says that one number will roll before a 7. It pays true odds, and the "
        "house charges a commission.",
        tab_rank=50,
        can_rest=True,
        commissioned=True,
    )
)
LAY = register(
    Kind(
        name="lay",
        plural="lay bets",
        about="A lay bet says that a 7 will roll before one number. You are the favourite, so you "
        "stake more than you win, and the house charges a commission.",
        tab_rank=60,
        can_rest=True,
        commissioned=True,
    )
)
LOSE = register(
    Kind(
        name="lose",
        plural="place-to-lose bets",
        about="A place-to-lose bet says that a 7 will roll before one number. It has no "
        "commission, and pays a little under true odds.",
        tab_rank=65,
        can_rest=True,
        unit_on=((4, 11), (5, 8), (9, 8), (10, 11)),
        like=LAY,
    )
)
BIG = register(
    Kind(
        name="big",
        plural="big 6 and 8",
        about="Big 6 and big 8 say that the number will roll before a 7. They pay less than other "
        "bets on the very same rolls.",
        tab_rank=70,
    )
)
HARD = register(
    Kind(
        name="hard",
        plural="hard ways",
        about="A hard way says that a number will roll as a pair before it rolls any other way, "
        "and before a 7.",
        tab_rank=80,
        table_minimum=False,
        can_rest=True,
        maximum_key="prop_maximum",
        unit=1,
    )
)
FIELD = register(
    Kind(
        name="field",
        plural="the field",
        about="The field is decided by the very next roll.",
        tab_rank=30,
        steps_by_unit=True,
    )
)
PROPS = register(
    Kind(
        name="props",
        plural="props",
        about="Props, the bets in the middle of the table, are decided by the very next roll.",
        tab_rank=90,
        maximum_key="prop_maximum",
        table_minimum=False,
    )
)
SIDE = register(
    Kind(
        name="side",
        plural="side bets",
        about="Side bets are long shots on a shooter's whole turn with the dice.",
        tab_rank=100,
        table_minimum=False,
        can_stay=False,
        maximum_key="side_maximum",
        locks=True,
    )
)
