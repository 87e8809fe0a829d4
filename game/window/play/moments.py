"""Chooses the banner and the chime for a roll."""

from collections.abc import Sequence

from game.analysis.odds import rolls_per_shooter
from game.engine import kinds
from game.engine.events import Decided, Event, Rolled
from game.engine.words import dollars, signed
from game.session.view import View
from game.window.audio import Effect
from game.window.play.shown import Moment

LONG_HAND, LONGER_BY = 20, 10
BIG_WIN_MINIMUMS = 20
MOMENT_SECONDS = 2.2


def _mine(events: Sequence[Event]) -> list[Decided]:
    return [event for event in events if isinstance(event, Decided) and event.seat == 0]


def moment_of(roll: Rolled, events: Sequence[Event], view: View) -> Moment | None:
    """Return the roll's banner, if any. A roll that loses more than it wins has none."""
    decided = _mine(events)
    net = sum(each.net for each in decided)
    if net < 0:
        return None
    side = [each for each in decided if each.ratio > 0 and view.bet(each.bet).kind is kinds.SIDE]
    if side:
        best = max(side, key=lambda each: each.paid)
        return Moment(f"{view.bet(best.bet).title} wins", dollars(best.paid), grand=True)
    if roll.point_made:
        return Moment("Point made", signed(net) if net else f"The shooter rolls {roll.total}")
    rolls = roll.after.rolls
    if rolls >= LONG_HAND and rolls % LONGER_BY == 0:
        usual = float(rolls_per_shooter(view.rules))
        return Moment(f"{rolls} rolls", f"A long hand: the average is {usual:.1f}")
    return None


def chime_of(roll: Rolled, events: Sequence[Event], view: View) -> Effect | None:
    net = sum(each.net for each in _mine(events))
    if moment := moment_of(roll, events, view):
        return Effect.FANFARE if moment.grand else Effect.POINT_MADE
    if net > 0:
        return Effect.BIG_WIN if net >= BIG_WIN_MINIMUMS * view.rules.house.minimum else Effect.WIN
    return Effect.SEVEN_OUT if roll.dice_pass and roll.before.point is not None else None
