"""Collects a layout's spots and marks, and makes a `Felt` of them.

Places are given as in a 1920x1080 window and stretched to the area; sizes are given in units and
keep their proportions. Everything that the plan holds is in window pixels.
"""

from collections.abc import Iterable, Sequence

from pygame import FRect, Rect

from game.engine.hand import Throw
from game.engine.rules import Rules
from game.window.art import TILT
from game.window.felt.geometry import between, bounds, corners
from game.window.felt.marks import DieFace, Ink, Label, Mark, Patch, Point, Polygon, Ring, Stroke
from game.window.felt.model import Felt, Lamp, Lane, Layer, Pixel, Spot
from game.window.theme.values import SMALLEST_TYPE, STACK_WIDTH, Face

TABLE_SIZE = (1920, 856)  # With its rail.
CLOTH = Rect(48, 112, 1824, 780)  # In the window.
FAR_RAIL, NEAR_RAIL, END_RAIL = 40, 36, 48
PLATES = (985, 1205, 560, 1475, 280, 1745)  # Along the near rail, by seat.
MATES = len(PLATES) - 1
SMALL_STACK = 62
LINE_HEIGHT = 0.86  # Capitals and figures need less than the font's whole size.

Weight = tuple[float, float]  # A line's thickness in units, and its opacity.
BOLD: Weight = (3, 0.95)
MEDIUM: Weight = (2, 0.6)
FINE: Weight = (1.3, 0.3)


def _pixel(point: Point) -> Pixel:
    return round(point[0]), round(point[1])


class Plan:
    def __init__(self, rules: Rules, area: Rect, unit: float) -> None:
        self.rules, self.area = rules, area.copy()
        self.unit = min(unit, area.w / TABLE_SIZE[0], area.h / TABLE_SIZE[1])
        far, near, end = (round(rail * self.unit) for rail in (FAR_RAIL, NEAR_RAIL, END_RAIL))
        self.walls = Rect(area.x + end, area.y + far, area.w - 2 * end, area.h - far - near)
        self.spots: list[Spot] = []
        self.layer = Layer.CLOTH  # Where marks and spots go.
        self.layers: dict[Layer, list[Mark]] = {layer: [] for layer in Layer}
        self.drawer: Rect | None = None
        self.lane: Lane | None = None
        self.dice_rest, self.plaque = Rect(), Rect()
        self.puck_places: dict[int | None, Pixel] = {}
        self.point_boxes: dict[int, FRect] = {}
        self.fire_lamps: list[Lamp] = []
        self.roll_lamps: list[Lamp] = []
        self.try_boxes: list[FRect] = []

    def x(self, design: float) -> int:
        return round(self.walls.left + (design - CLOTH.left) * self.walls.w / CLOTH.w)

    def y(self, design: float) -> int:
        return round(self.walls.top + (design - CLOTH.top) * self.walls.h / CLOTH.h)

    def box(self, left: float, top: float, right: float, bottom: float) -> FRect:
        return between(self.x(left), self.y(top), self.x(right), self.y(bottom))

    def off(self, point: Point, right: float = 0, down: float = 0) -> Point:
        return (point[0] + right * self.unit, point[1] + down * self.unit)

    def add(self, mark: Mark) -> None:
        self.layers[self.layer].append(mark)

    def mates_along(self, box: FRect, y: float) -> list[Point]:
        """A place for each mate across a box, from the right, staggered so that totals show."""
        margin = 25 * self.unit
        pitch = min(56 * self.unit, (box.w - 2 * margin) / (MATES - 1))
        stagger = 6 * self.unit if pitch < 48 * self.unit else 0
        steps = (0, 2, 4, 1, 3)  # The first three mates stand well apart.
        return [(box.right - margin - n * pitch, y + stagger * (n % 2 * 2 - 1)) for n in steps]

    def spot(
        self,
        name: str,
        anchor: Point,
        *shapes: FRect | Polygon,
        width: float = STACK_WIDTH,
        tallest: int = 6,
        payout: Point | None = None,
        mates: Sequence[Point] = (),
        button: str = "",
        reach: FRect | None = None,
        hides: FRect | None = None,
    ) -> None:
        """Add a spot. By default it is paid on its left, and mates stand on its near edge."""
        polygons = tuple(corners(s) if isinstance(s, FRect) else s for s in shapes)
        room = bounds(polygons[0])
        self.spots.append(
            Spot(
                name,
                polygons,
                _pixel(anchor),
                _pixel(payout or self.off(anchor, -1.06 * width)),
                tuple(map(_pixel, mates or self.mates_along(room, room.bottom - 6 * self.unit))),
                round(width * self.unit),
                tallest,
                button,
                reach,
                Rect(hides.inflate(-6 * self.unit, -6 * self.unit)) if hides else None,
                in_drawer=self.layer is Layer.DRAWER,
                in_lane=self.layer is Layer.LANE_OPEN,
            )
        )

    def small_spot(self, name: str, cell: FRect, button: str = "", aside: float = 0) -> None:
        """A spot whose stack stands on its print, and so carries a button that names it."""
        anchor = self.off(cell.center, aside, -3)
        self.spot(name, anchor, cell, width=SMALL_STACK, tallest=3, button=button, hides=cell)

    def puck_place(self, point: int | None, centre: Point) -> None:
        self.puck_places[point] = _pixel(centre)

    def line(
        self, *points: Point, weight: Weight = BOLD, ink: Ink = Ink.PLAIN, closed: bool = False
    ) -> None:
        self.add(Stroke(points, max(1, round(weight[0] * self.unit)), ink, closed, weight[1]))

    def frame(self, shape: FRect | Polygon, weight: Weight = BOLD, ink: Ink = Ink.PLAIN) -> None:
        points = corners(shape) if isinstance(shape, FRect) else shape
        self.line(*points, weight=weight, ink=ink, closed=True)

    def divide(self, cells: list[FRect], weight: Weight = FINE) -> None:
        """Rule a line between each cell of a row and the next."""
        for cell in cells[1:]:
            self.line(cell.topleft, cell.bottomleft, weight=weight)

    def rule_above(self, cells: Iterable[FRect], weight: Weight = FINE) -> None:
        for cell in cells:
            self.line(cell.topleft, cell.topright, weight=weight)

    def shade(self, shape: FRect | Polygon, strength: float = 0.3) -> None:
        self.add(Patch(corners(shape) if isinstance(shape, FRect) else shape, Ink.SHADE, strength))

    def ring(
        self, centre: Point, radius: float, ink: Ink = Ink.GOLD, weight: Weight = (2, 0.8)
    ) -> None:
        self.add(Ring(centre, radius * self.unit, max(1, weight[0] * self.unit), ink, weight[1]))

    def seat(self, centre: Point, radius: float = 28) -> None:
        """A faint ring that shows where chips go."""
        middle, weight = self.off(centre, 0, 3), max(1, 1.4 * self.unit)
        self.add(Ring(middle, radius * self.unit, weight, Ink.PLAIN, 0.24, TILT * 0.92))

    def diamond(self, centre: Point, radius: float, ink: Ink = Ink.GOLD) -> None:
        tips = ((0, -radius), (radius, 0), (0, radius), (-radius, 0))
        self.add(Patch(tuple(self.off(centre, *tip) for tip in tips), ink, 0.8))

    def wings(self, centre: Point, start: float, reach: float) -> None:
        """A tapering rule to either side, from `start` to `reach` units away."""
        for side in (-1, 1):
            taper = ((side * start, -1), (side * reach, 0), (side * start, 1))
            self.add(Patch(tuple(self.off(centre, *p) for p in taper), Ink.GOLD, 0.65))

    def dice(
        self, throw: Throw, centre: Point, edge: float, ink: Ink = Ink.PLAIN, hollow: bool = False
    ) -> None:
        side, gap = round(edge * self.unit), max(2, round(edge * self.unit * 0.12))
        left = round(centre[0] - (len(throw) * (side + gap) - gap) / 2)
        for place, pips in enumerate(throw):
            room = FRect(left + place * (side + gap), round(centre[1] - side / 2), side, side)
            self.add(DieFace(room, pips, ink, hollow))

    def title(
        self,
        text: str,
        centre: Point,
        width: float,
        size: float,
        ink: Ink = Ink.PLAIN,
        tracking: float = 0,
        turn: int = 0,
        face: Face = Face.FELT,
    ) -> None:
        """Words in the felt's own face. `width` is in pixels, like the cell that it comes from."""
        size = max(size, SMALLEST_TYPE) * self.unit
        room = (width - 6 * self.unit, size * LINE_HEIGHT)
        box = FRect((0, 0), room[::-1] if turn else room).move_to(center=centre)
        self.add(Label(text, box, size, face, ink, tracking, turn))

    def note(
        self, text: str, centre: Point, width: float, size: float = 19, ink: Ink = Ink.QUIET
    ) -> None:
        """Small print. Capitals are spaced out."""
        self.title(text, centre, width, size, ink, 0.07 * text.isupper(), face=Face.NARROW)

    def payout(
        self, text: str, centre: Point, width: float, size: float = 20, ink: Ink = Ink.QUIET_GOLD
    ) -> None:
        self.note(text, centre, width, size, ink)

    def heading(self, text: str, row: FRect) -> None:
        """A panel's name, between two rules."""
        self.title(text, row.center, row.w * 0.7, 21, Ink.GOLD, 0.2)
        start = len(text) * 10 + 16
        self.wings(row.center, start, start + 100)

    def finish(self) -> Felt:
        rail = (self.walls.bottom + self.area.bottom) // 2
        return Felt(
            self.rules,
            self.area,
            self.unit,
            self.walls,
            {spot.id: spot for spot in self.spots},
            self.dice_rest,
            self.plaque,
            self.drawer,
            self.lane,
            {layer: tuple(marks) for layer, marks in self.layers.items()},
            self.puck_places,
            self.point_boxes,
            tuple((self.x(x), rail) for x in PLATES),
            tuple(self.fire_lamps),
            tuple(self.roll_lamps),
            tuple(self.try_boxes),
        )
