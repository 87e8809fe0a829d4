"""Decides how a roll is announced: its words, the size of its celebration, and its chimes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from game.analysis.odds import rolls_per_shooter
from game.engine import kinds
from game.engine.events import Decided, Event, Rolled
from game.engine.shapes import Line
from game.session.view import View
from game.window.audio import Effect

LONG_HAND, LONGER_BY = 20, 10
GOOD_MINIMUMS, HUGE_MINIMUMS = 5, 40
HARD_WAYS = (4, 6, 8, 10)


class Win(IntEnum):
    """The size of a roll's net win against the table minimum."""

    NONE = 0
    SMALL = 1
    GOOD = 2
    HUGE = 3


class Occasion(Enum):
    """What is marked besides the money."""

    NONE = auto()
    POINT_MADE = auto()
    SEVEN_OUT = auto()


_WIN_CHIMES = {Win.SMALL: Effect.WIN, Win.GOOD: Effect.BIG_WIN, Win.HUGE: Effect.FANFARE}
_OCCASION_CHIMES = {Occasion.POINT_MADE: Effect.POINT_MADE, Occasion.SEVEN_OUT: Effect.SEVEN_OUT}


@dataclass(frozen=True, eq=False)
class Moment:
    """All that is shown about one roll."""

    total: int
    title: str
    call: str
    ribbon: str  # A few words above the plaque, or none.
    nets: Mapping[str, int]  # By each of the player's bets that was decided.
    win: Win
    occasion: Occasion

    @property
    def net(self) -> int:
        return sum(self.nets.values())

    @property
    def landing_chime(self) -> Effect | None:
        return _OCCASION_CHIMES.get(self.occasion)

    @property
    def payout_chime(self) -> Effect | None:
        """The chime as winners are paid. A made point has its own, unless the win is huge."""
        if self.occasion is Occasion.POINT_MADE and self.win is not Win.HUGE:
            return None
        return _WIN_CHIMES.get(self.win)


def moment_of(roll: Rolled, events: Sequence[Event], view: View, call: str) -> Moment:
    """Return a roll's moment. One that loses more than it wins is never celebrated."""
    decided = [event for event in events if isinstance(event, Decided) and event.seat == 0]
    nets: dict[str, int] = {}
    for each in decided:
        nets[each.bet] = nets.get(each.bet, 0) + each.net
    net = sum(nets.values())
    win, occasion = _size_of(net, view.rules.house.minimum), Occasion.NONE
    if roll.point_made and net >= 0:
        occasion = Occasion.POINT_MADE
    elif _misses_the_point(roll) and net <= 0:
        occasion = Occasion.SEVEN_OUT
    ribbon = _ribbon(roll, decided, view, win) if net >= 0 else ""
    return Moment(roll.total, _title(roll, view, call), call, ribbon, nets, win, occasion)


def _size_of(net: int, minimum: int) -> Win:
    return Win(sum(net >= least for least in (1, GOOD_MINIMUMS * minimum, HUGE_MINIMUMS * minimum)))


def _misses_the_point(roll: Rolled) -> bool:
    return roll.before.point is not None and roll.line is not None and roll.line < 0


def _title(roll: Rolled, view: View, call: str) -> str:
    number = call.replace(".", ",").split(",")[0]  # Every call begins with the number's name.
    if roll.point_made:
        return "Point made"
    if _misses_the_point(roll):
        return "Seven out" if roll.total == 7 else "Point missed"
    if roll.point_set:
        return f"Point is {number.lower()}"
    pair = len(roll.faces) == 2 and roll.faces[0] == roll.faces[1]
    if pair and roll.total in HARD_WAYS and isinstance(view.rules.edition.line, Line):
        return f"Hard {number.lower()}"
    return number


def _ribbon(roll: Rolled, decided: Sequence[Decided], view: View, win: Win) -> str:
    side = [each for each in decided if each.ratio > 0 and view.bet(each.bet).kind is kinds.SIDE]
    if side:
        return f"{view.bet(max(side, key=lambda each: each.paid).bet).title} wins"
    if win is Win.HUGE:
        return "Big win"
    if win and _misses_the_point(roll):
        return "You win"
    rolls = roll.after.rolls
    if rolls >= LONG_HAND and rolls % LONGER_BY == 0:
        return f"{rolls} rolls: the average is {float(rolls_per_shooter(view.rules)):.1f}"
    return ""
