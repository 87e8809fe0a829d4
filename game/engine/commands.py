"""Everything a player can ask for. `str(command)` is its typed form, which parses back."""

from typing import ClassVar, Literal

from game.engine.chips import Chips
from game.engine.frozen import frozen
from game.engine.hand import Given, Throw
from game.engine.state import PressSize

OddsSize = Literal["single", "double", "max"]


def _line(*words: object) -> str:
    return " ".join(str(word) for word in words if word not in (None, ""))


def _size(size: PressSize) -> str:
    return "" if size == "full" else size


@frozen
class Command:
    """A `target` is a bet's id, a group, a spread, `point`, or a cover such as `inside`.

    `Down`, `Again`, `CallOff` and `CallOn` take several too, joined by `targets.AND`.
    """

    word: ClassVar[str]

    def __str__(self) -> str:
        return _line(self.word, *vars(self).values())


@frozen
class AddTo(Command):
    """Add to a bet, or equally to each bet of a spread."""

    bet: str
    amount: int
    chips: Chips | None = None

    def __str__(self) -> str:
        return f"bet {self.chips or self.amount} on {self.bet}"


@frozen
class SetTo(Command):
    bet: str
    amount: int

    def __str__(self) -> str:
        return f"set {self.amount} on {self.bet}"


@frozen
class Down(Command):
    word = "down"
    target: str


@frozen
class Shift(Command):
    """Take a bet down and put the same chips on another."""

    source: str
    bet: str

    def __str__(self) -> str:
        return f"shift {self.source} to {self.bet}"


@frozen
class Roll(Command):
    throw: Throw | None = None  # The session draws the dice if the player names none.
    drawn: bool = False
    given: Given = "faces"  # Otherwise `throw` only stands in for any that fits.

    def __str__(self) -> str:
        if self.throw and self.given != "faces":
            return _line("roll", None if self.given == "total" else self.given, sum(self.throw))
        return _line("roll", *(() if self.drawn else self.throw or ()))


@frozen
class TakeOdds(Command):
    word = "odds"
    size: OddsSize
    flat: str | None = None


@frozen
class SwitchOdds(Command):
    on: bool

    def __str__(self) -> str:
        return f"odds {'on' if self.on else 'off'}"


@frozen
class Working(Command):
    on: bool
    group: str | None = None
    never: bool = False  # Not `on`, and resting on every come-out whatever the house does.

    def __str__(self) -> str:
        return _line("working", "on" if self.on else "never" if self.never else "off", self.group)


@frozen
class CallOff(Command):
    target: str
    once: bool = False

    def __str__(self) -> str:
        return _line("off", self.target, "once" if self.once else "")


@frozen
class CallOn(Command):
    word = "on"
    target: str


@frozen
class Press(Command):
    target: str | None = None  # None: the bets that just won.
    size: PressSize = "full"

    def __str__(self) -> str:
        return _line("press", self.target, _size(self.size))


@frozen
class Regress(Command):
    word = "regress"
    target: str


@frozen
class Parlay(Command):
    word = "parlay"
    bet: str


@frozen
class Always(Command):
    target: str
    size: PressSize | None  # None: collect.

    def __str__(self) -> str:
        if self.size is None:
            return f"always collect {self.target}"
        return _line("always press", self.target, _size(self.size))


@frozen
class Cover(Command):
    """Set the place bets across, inside, outside or in the center, by units or by total."""

    name: str
    amount: int
    except_point: bool = False
    by_total: bool = False

    def __str__(self) -> str:
        words = ("bet", self.amount, self.name) if self.by_total else (self.name, self.amount)
        return _line(*words, "except point" if self.except_point else "")


@frozen
class Move(Command):
    number: int | None = None  # None: the point.
    to: int | None = None  # None: the best number that is free.

    def __str__(self) -> str:
        source = "point" if self.number is None else f"place {self.number}"
        return _line("move", source, self.to and f"to {self.to}")


@frozen
class LayAcross(Command):
    word = "lay across"
    units: int


@frozen
class Hardways(Command):
    amount: int
    high: int | None = None

    def __str__(self) -> str:
        return _line("hardways", self.amount, self.high and f"high {self.high}")


@frozen
class Change(Command):
    count: int
    kind: int
    to: int

    def __str__(self) -> str:
        return f"change {self.count} x {self.kind} to {self.to}"


@frozen
class Rebuy(Command):
    word = "rebuy"
    amount: int


class Unbet(Command):
    word = "unbet"


@frozen
class Again(Command):
    word = "again"
    target: str | None = None  # None: every bet that has gone.


class Undo(Command):
    word = "undo"


class Redo(Command):
    word = "redo"


class ColorUp(Command):
    word = "color up"


class Watch(Command):
    word = "watch"


class Play(Command):
    word = "play"


class Stop(Command):
    word = "stop"


# The session answers the rest: they need a clock, a file or nothing but words.


class Autoroll(Command):
    word = "autoroll"


class Quit(Command):
    word = "quit"


@frozen
class Follow(Command):
    """Do as the coach advises."""

    word = "follow"
    number: int | None = None  # Its place in the list of advice. None: the first.


@frozen
class AddMate(Command):
    word = "mate add"
    strategy: str  # A name or a file.
    bankroll: int | None = None


@frozen
class RemoveMate(Command):
    word = "mate remove"
    who: str  # A seat's number, its colour, or `all`.


@frozen
class Practise(Command):
    word = "practise"
    strategy: str | None = None  # None asks how it is going.
    source: str | None = None  # The text, from a front end that has it already.

    def __str__(self) -> str:
        return _line(self.word, self.strategy)


@frozen
class Autoplay(Command):
    word = "autoplay"
    strategy: str | None = None
    source: str | None = None

    def __str__(self) -> str:
        return _line(self.word, self.strategy)


@frozen
class Option(Command):
    word = "option"
    name: str | None = None
    value: str | None = None


@frozen
class Keep(Command):
    """Keep a note, such as drill scores, with the profile. Only front ends send it."""

    word = "keep"
    name: str
    text: str


@frozen
class UseHouse(Command):
    word = "house"
    name: str  # A built-in house, a saved one or a file.


@frozen
class UseEdition(Command):
    word = "edition"
    name: str


@frozen
class UseRule(Command):
    word = "rule"
    rule: str  # KEY=VALUE


@frozen
class Look(Command):
    """`table`, `info`, `help` and the like."""

    page: str
    topic: str | None = None

    def __str__(self) -> str:
        return _line(self.page, self.topic)
