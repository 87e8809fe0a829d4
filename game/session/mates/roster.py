"""Which mate sits where, and who has the dice."""

from collections.abc import Iterable
from dataclasses import replace

from game.session.remembered import MATE_COLOURS, Mate
from game.session.view import View

SEATS = range(1, len(MATE_COLOURS) + 1)


def seated(view: View) -> tuple[Mate, ...]:
    """Return the mates at the table, in order of seat."""
    # A replay copies the live view, but seats only the player.
    return tuple(mate for mate in view.remembered.mates if mate.seat < len(view.state.players))


def with_mate(view: View, mate: Mate) -> View:
    """Return a view with this mate in its seat."""
    others = without_mate(view, mate).remembered.mates
    return _with_mates(view, sorted((*others, mate), key=lambda each: each.seat))


def without_mate(view: View, mate: Mate) -> View:
    """Return a view with this mate's seat empty."""
    return _with_mates(view, (each for each in view.remembered.mates if each.seat != mate.seat))


def _with_mates(view: View, mates: Iterable[Mate]) -> View:
    return replace(view, remembered=replace(view.remembered, mates=tuple(mates)))


def shooter(view: View) -> int | None:
    """Return the seat with the dice, or None when everyone is watching."""
    return next(iter(view.state.shooters), None)


def name_of(seat: int) -> str:
    return MATE_COLOURS[seat - 1] if seat else "You"


def who_has_the_dice(view: View) -> str:
    seat = shooter(view)
    return f"{name_of(seat)} has the dice." if seat else "You have the dice."


def shooting_order(view: View) -> str:
    names = (name_of(seat) if seat else "you" for seat in view.state.shooters)
    return f"Shooting order: {', '.join(names)}."
