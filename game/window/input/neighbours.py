"""Finds what lies ahead of the cursor, from the shapes on the screen alone."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import Rect, Vector2

Thing = TypeVar("Thing")
SIDEWAYS_COST = 2.5  # A stop off to one side counts as this many times as far away.


@dataclass(frozen=True)
class Surroundings(Generic[Thing]):
    """The screen as a function from a position to what is there, looked at every `pitch` pixels."""

    thing_at: Callable[[Vector2], Thing | None]
    bounds: Rect
    pitch: float

    def along(self, start: Vector2, way: Vector2) -> Iterator[tuple[Vector2, Thing | None]]:
        """Yield each position from `start` to the edge of the screen, with what is there."""
        at, stride = Vector2(start), way.normalize() * self.pitch
        while self.bounds.collidepoint(at):
            yield at, self.thing_at(at)
            at = at + stride

    def neighbour(
        self, here: Thing | None, start: Vector2, way: Vector2, stops: Mapping[Thing, Vector2]
    ) -> tuple[Thing, Vector2] | None:
        """Return the next stop in a direction, and the middle of the line's path across it.

        With none straight ahead it is the nearest that lies beyond the edge of `here`.
        """
        edge, found, path = start, None, []
        for at, thing in self.along(start, way):
            if found is None and thing != here and thing in stops:
                found = thing
            if found is None:
                edge = at if thing == here and here is not None else edge
            elif thing == found:
                path.append(at)
            else:
                break
        if found is not None:
            return found, path[len(path) // 2]
        costs = {
            stop: ahead + SIDEWAYS_COST * abs(way.cross(place - edge))
            for stop, place in stops.items()
            if stop != here and (ahead := way.dot(place - edge)) > self.pitch
        }
        nearest = min(costs, key=costs.__getitem__, default=None)
        return None if nearest is None else (nearest, stops[nearest])

    def glide(self, start: Vector2, by: Vector2) -> Vector2 | None:
        """Return where a glide ends. It never leaves the last thing before the screen's edge.

        None means that there is nothing at `start` and nothing ahead of it.
        """
        for move in (by, Vector2(by.x, 0), Vector2(0, by.y)):
            if move and any(thing for _, thing in self.along(start + move, move)):
                return start + move
        return next((at for at, thing in reversed([*self.along(start, by)]) if thing), None)
