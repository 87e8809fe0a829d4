"""The drawing board on which a layout is put together.

Places are given on a 1920 by 790 board and stretched to the area; sizes are given in units and
keep their proportions. Everything that the plan holds is in window pixels.
"""

from dataclasses import replace
from functools import cache, partial

from pygame import FRect, Rect

from game.engine.hand import Throw
from game.engine.rules import Rules
from game.window.felt.geometry import between, corners
from game.window.felt.marks import DieFace, Ink, Label, Mark, Patch, Point, Polygon, Ring, Stroke
from game.window.felt.mates import seat_mates
from game.window.felt.model import Felt, Lamp, Pixel, Spot
from game.window.theme.values import Face

BOARD = (1920, 790)
RAIL, END_RAIL = 40, 52  # In units. The ends are thicker, for the back wall.
BOLD, FINE = 3, 1.4
LINE_HEIGHT = 0.86  # Capitals and figures need less than the font's whole size.


class Plan:
    def __init__(self, rules: Rules, area: Rect, unit: float) -> None:
        self.rules, self.area = rules, area.copy()
        self.unit = min(unit, area.w / BOARD[0], area.h / BOARD[1])
        self.walls = area.inflate(-2 * round(END_RAIL * self.unit), -2 * round(RAIL * self.unit))
        self.spots: list[Spot] = []
        self.marks: list[Mark] = []
        self.drawer_marks: list[Mark] = []
        self.drawer: Rect | None = None
        self.dice_rest = Rect()
        self.puck_places: dict[int | None, Pixel] = {}
        self.point_boxes: dict[int, FRect] = {}
        self.fire_lamps: list[Lamp] = []
        self.roll_lamps: list[Lamp] = []
        self.try_boxes: list[FRect] = []

    def x(self, board: float) -> int:
        return round(self.walls.left + (board - RAIL) * self.walls.w / (BOARD[0] - 2 * RAIL))

    def y(self, board: float) -> int:
        return round(self.walls.top + (board - RAIL) * self.walls.h / (BOARD[1] - 2 * RAIL))

    def box(self, left: float, top: float, right: float, bottom: float) -> FRect:
        return between(self.x(left), self.y(top), self.x(right), self.y(bottom))

    def off(self, point: Point, right: float = 0, down: float = 0) -> Point:
        return (point[0] + right * self.unit, point[1] + down * self.unit)

    def open_drawer(self, room: FRect) -> None:
        """From here on, spots and marks belong to the drawer, so it is laid out last."""
        self.drawer = Rect(room)

    def add(self, mark: Mark) -> None:
        (self.drawer_marks if self.drawer else self.marks).append(mark)

    def spot(self, name: str, anchor: Point, *shapes: FRect | Polygon) -> None:
        polygons = tuple(corners(s) if isinstance(s, FRect) else s for s in shapes)
        foot = (round(anchor[0]), round(anchor[1]))
        self.spots.append(Spot(name, polygons, foot, in_drawer=self.drawer is not None))

    def puck_place(self, point: int | None, centre: Point) -> None:
        self.puck_places[point] = (round(centre[0]), round(centre[1]))

    def rest_dice(self, centre: Point) -> None:
        self.dice_rest = Rect(0, 0, 450 * self.unit, 124 * self.unit).move_to(center=centre)

    def line(
        self, *points: Point, weight: float = BOLD, ink: Ink = Ink.PLAIN, closed: bool = False
    ) -> None:
        strength = 0.6 if weight == FINE else 1
        self.add(Stroke(points, max(1, round(weight * self.unit)), ink, closed, strength))

    def frame(self, shape: FRect | Polygon, weight: float = BOLD, ink: Ink = Ink.PLAIN) -> None:
        points = corners(shape) if isinstance(shape, FRect) else shape
        self.line(*points, weight=weight, ink=ink, closed=True)

    def divide(self, cells: list[FRect], weight: float = FINE) -> None:
        """Rule a line between each cell of a row and the next."""
        for cell in cells[1:]:
            self.line(cell.topleft, cell.bottomleft, weight=weight)

    def shade(self, shape: FRect | Polygon, strength: float = 0.3) -> None:
        self.add(Patch(corners(shape) if isinstance(shape, FRect) else shape, Ink.SHADE, strength))

    def ring(self, centre: Point, radius: float, ink: Ink = Ink.GOLD, weight: float = 2) -> None:
        self.add(Ring(centre, radius * self.unit, weight * self.unit, ink))

    def seat(self, centre: Point) -> None:
        """A faint circle that shows where chips go."""
        self.add(Ring(centre, 20 * self.unit, max(1, FINE * self.unit), Ink.PLAIN, 0.3))

    def diamond(self, centre: Point, radius: float, ink: Ink = Ink.GOLD) -> None:
        tips = ((0, -radius), (radius, 0), (0, radius), (-radius, 0))
        self.add(Patch(tuple(self.off(centre, *tip) for tip in tips), ink))

    def flourish(self, centre: Point, reach: float) -> None:
        """A diamond between two tapering rules, `reach` units to either side."""
        self.diamond(centre, 7)
        for side in (-1, 1):
            self.diamond(self.off(centre, side * 17), 3.5)
            taper = ((side * 28, -1.4), (side * reach, 0), (side * 28, 1.4))
            self.add(Patch(tuple(self.off(centre, *p) for p in taper), Ink.GOLD, 0.85))

    def dice(self, throw: Throw, centre: Point, edge: float, ink: Ink = Ink.PLAIN) -> None:
        side, gap = round(edge * self.unit), max(2, round(edge * self.unit * 0.12))
        left = round(centre[0] - (len(throw) * (side + gap) - gap) / 2)
        for place, pips in enumerate(throw):
            room = FRect(left + place * (side + gap), round(centre[1] - side / 2), side, side)
            self.add(DieFace(room, pips, ink))

    def _label(
        self, text: str, centre: Point, width: float, size: float, face: Face, ink: Ink
    ) -> Label:
        room = FRect(0, 0, width - 8 * self.unit, size * self.unit * LINE_HEIGHT)
        return Label(text, room.move_to(center=centre), size * self.unit, face, ink)

    def title(
        self,
        text: str,
        centre: Point,
        width: float,
        size: float,
        ink: Ink = Ink.PLAIN,
        tracking: float = 0,
        turn: int = 0,
    ) -> None:
        """Words in the felt's own face. `width` is in pixels, like the cell that it comes from."""
        label = self._label(text, centre, width, size, Face.FELT, ink)
        room = FRect(0, 0, label.room.h, label.room.w) if turn else label.room
        self.add(replace(label, room=room.move_to(center=centre), tracking=tracking, turn=turn))

    def note(
        self, text: str, centre: Point, width: float, size: float = 20, ink: Ink = Ink.PLAIN
    ) -> None:
        self.add(self._label(text, centre, width, size, Face.NARROW, ink))

    def payout(
        self, text: str, centre: Point, width: float, size: float = 21, ink: Ink = Ink.GOLD
    ) -> None:
        self.add(replace(self._label(text, centre, width, size, Face.NARROW, ink), payout=True))

    def finish(self) -> Felt:
        spots: list[Spot] = []
        for in_drawer, marks in ((False, self.marks), (True, self.drawer_marks)):
            layer = [spot for spot in self.spots if spot.in_drawer == in_drawer]
            seating = cache(partial(seat_mates, layer, marks, self.walls, self.unit))
            spots += [replace(spot, seating=seating) for spot in layer]
        return Felt(
            self.rules,
            self.area,
            self.unit,
            self.walls,
            {spot.id: spot for spot in spots},
            self.dice_rest,
            self.drawer,
            tuple(self.marks),
            tuple(self.drawer_marks),
            self.puck_places,
            self.point_boxes,
            tuple(self.fire_lamps),
            tuple(self.roll_lamps),
            tuple(self.try_boxes),
        )
