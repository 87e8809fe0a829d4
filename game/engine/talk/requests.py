"""What table talk can ask for, where the command depends on the bets and the last roll.

A `target` is one as in `Command`. None means the bet that just won.
"""

from typing import Literal

from game.engine import commands as c
from game.engine.frozen import frozen
from game.engine.words import counted, dollars


@frozen
class OnPoint:
    """Place, buy or lay the number that is the point."""

    amount: int
    kind: str = "place"

    def __str__(self) -> str:
        how = "on" if self.kind == "place" else f"to {self.kind}"
        return f"{dollars(self.amount)} {how} the point"


@frozen
class CoverNumbers:
    """Set the place bets of a cover such as `inside`, and leave every other bet alone."""

    name: str
    amount: int
    by_total: bool = True  # Otherwise the amount is in units.
    with_point: bool | None = None  # None: unless the total fits only without it.

    def __str__(self) -> str:
        size = dollars(self.amount) if self.by_total else counted(self.amount, "unit")
        return f"{size} {self.name}"


@frozen
class Odds:
    """Odds on the one bet that can take them and fits what was said of it."""

    how: Literal["dollars", "times", "max"]
    amount: int = 0
    flats: tuple[str, ...] = ()  # The bets meant, as they were made: "come" covers come 6.
    number: int | None = None
    every: bool = False  # On all that fit, however many.

    def __str__(self) -> str:
        sizes = {"dollars": dollars(self.amount), "times": f"{self.amount}x", "max": "max"}
        return f"{sizes[self.how]} odds" + (f" on the {self.number}" if self.number else "")


Change = Literal[
    "to", "by", "units", "full", "half", "power", "parlay", "regress", "down", "off", "move"
]


@frozen
class Resize:
    """Change bets that stand. `by` and `units` may be negative; `move` takes a number."""

    target: str | None
    change: Change
    amount: int = 0

    def __str__(self) -> str:
        way = "up" if self.amount > 0 else "down"
        changes = {
            "to": f"set to {dollars(self.amount)}",
            "by": f"{way} by {dollars(abs(self.amount))}",
            "units": f"{way} by {counted(abs(self.amount), 'unit')}",
            "parlay": "parlayed",
            "regress": "regressed",
            "down": "taken down",
            "off": "called off",
            "move": f"moved to the {self.amount}",
        }
        change = changes.get(self.change, f"given a {self.change} press")
        return f"{self.target or 'the winner'} {change}"


@frozen
class BackOn:
    """Call on whatever is called off."""

    def __str__(self) -> str:
        return "your bets back on"


@frozen
class Work:
    """Have bets work on the next roll: call them on, and on a come-out call them working."""

    target: str | None  # None: all of them.
    comeout: bool = False  # The come-out was named.

    def __str__(self) -> str:
        return f"{self.target or 'your bets'} working"


@frozen
class NoAction:
    """Take down the don't come bet that has just moved."""

    def __str__(self) -> str:
        return "no action"


@frozen
class TellPoint:
    """Say what the point is."""

    def __str__(self) -> str:
        return "a question about the point"


@frozen
class Acknowledge:
    """Answer, and change nothing."""

    answer: str

    def __str__(self) -> str:
        return "no change"


Request = (
    c.Command
    | OnPoint
    | CoverNumbers
    | Odds
    | Resize
    | BackOn
    | Work
    | NoAction
    | TellPoint
    | Acknowledge
)


@frozen
class Talk(c.Command):
    """A line of table talk. It happens whole or not at all, and is one step for undo."""

    words: str
    requests: tuple[Request, ...]
    only_new: bool = False  # Add nothing to a bet that stands, as a strategy's `bet` does not.

    def __str__(self) -> str:
        return self.words

    @property
    def makes_bets(self) -> bool:
        """Whether it puts up any bet that need not stand already."""
        kinds = c.AddTo | c.SetTo | OnPoint | CoverNumbers
        return any(isinstance(request, kinds) for request in self.requests)

    @property
    def looks_back(self) -> bool:
        """Whether its meaning may depend on the last roll."""
        return any(
            each.target is None or each.change in ("power", "parlay")
            if isinstance(each, Resize)
            else isinstance(each, NoAction | c.Again | c.Parlay)
            for each in self.requests
        )
