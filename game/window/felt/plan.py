"""Collects a layout's spots and marks, and makes a `Felt` of them.

Places are given as in a 1920x1080 window and stretched to the area; sizes are given in units and
keep their proportions. Everything that the plan holds is in window pixels.
"""

from collections.abc import Sequence

from pygame import FRect, Rect

from game.engine.rules import Rules
from game.window.felt.geometry import between, bounds, corners
from game.window.felt.mark_maker import MarkMaker
from game.window.felt.marks import Mark, Point, Polygon
from game.window.felt.model import Felt, Lamp, Lane, Layer, Pixel, Spot
from game.window.theme.values import MATE_STACK_WIDTH, STACK_WIDTH

TABLE_SIZE = (1920, 856)  # With its rail.
CLOTH = Rect(48, 112, 1824, 780)  # In the window.
FAR_RAIL, NEAR_RAIL, END_RAIL = 40, 36, 48
PLATES = (985, 1205, 460, 1475, 190, 1745)  # Along the near rail, by seat.
SMALL_STACK = 62
MATES_ROW = 32  # From one row of mates' stacks to the next.
Span = tuple[float, float]  # Where the print begins and ends, as shares of the cloth's width.


def _pixel(point: Point) -> Pixel:
    return round(point[0]), round(point[1])


class Plan(MarkMaker):
    def __init__(self, rules: Rules, area: Rect, unit: float, span: Span = (0, 1)) -> None:
        self.rules, self.area = rules, area.copy()
        super().__init__(min(unit, area.w / TABLE_SIZE[0], area.h / TABLE_SIZE[1]))
        far, near, end = (round(rail * self.unit) for rail in (FAR_RAIL, NEAR_RAIL, END_RAIL))
        self.walls = Rect(area.x + end, area.y + far, area.w - 2 * end, area.h - far - near)
        self._left = self.walls.left + span[0] * self.walls.w
        self._across = (span[1] - span[0]) * self.walls.w
        self.spots: list[Spot] = []
        self.layers: dict[Layer, list[Mark]] = {layer: [] for layer in Layer}
        self.print_on(Layer.CLOTH)
        self.lane_names: dict[str, Rect] = {}
        self.drawer: Rect | None = None
        self.tally_strip: Rect | None = None
        self.lane: Lane | None = None
        self.dice_rest, self.plaque = Rect(), Rect()
        self.puck_places: dict[int | None, Pixel] = {}
        self.point_boxes: dict[int, FRect] = {}
        self.point_band = FRect(self.walls)
        self.fire_lamps: list[Lamp] = []
        self.fire_count: FRect | None = None
        self.roll_lamps: list[Lamp] = []
        self.try_boxes: list[FRect] = []

    def x(self, design: float) -> int:
        return round(self._left + (design - CLOTH.left) * self._across / CLOTH.w)

    def y(self, design: float) -> int:
        return round(self.walls.top + (design - CLOTH.top) * self.walls.h / CLOTH.h)

    def box(self, left: float, top: float, right: float, bottom: float) -> FRect:
        return between(self.x(left), self.y(top), self.x(right), self.y(bottom))

    def print_on(self, layer: Layer) -> None:
        """Send the marks and spots that follow to this layer."""
        self._layer, self.marks = layer, self.layers[layer]

    def mates_along(self, box: FRect, y: float) -> list[Point]:
        """A place for each mate in rows from `y` down: two rows, or three in a narrow box."""
        places: tuple[Point, ...]
        if box.w >= (3 * MATE_STACK_WIDTH + 6) * self.unit:
            places = ((1, 0), (0, 0), (-1, 0), (0.5, 1), (-0.5, 1))
            pitch = min(60, box.w / self.unit / 3)
        else:
            places = ((0.5, 0), (-0.5, 0), (0, 1), (0.5, 2), (-0.5, 2))
            pitch = max(MATE_STACK_WIDTH + 2, box.w / self.unit - MATE_STACK_WIDTH - 4)
        return [self.off((box.centerx, y), n * pitch, row * MATES_ROW) for n, row in places]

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
                tuple(map(_pixel, mates or self.mates_along(room, room.bottom - 12 * self.unit))),
                round(width * self.unit),
                tallest,
                button,
                reach,
                Rect(hides.inflate(-6 * self.unit, -6 * self.unit)) if hides else None,
                in_drawer=self._layer is Layer.DRAWER,
                in_lane=self._layer is Layer.LANE_OPEN,
            )
        )

    def fitting(self, cell: FRect) -> float:
        """The widest stack, in units, that hides no neighbour of this cell."""
        return min(STACK_WIDTH, max(SMALL_STACK, min(1.3 * cell.h, cell.w) / self.unit))

    def small_spot(self, name: str, cell: FRect, button: str = "", aside: float = 0) -> None:
        """A spot whose stack stands on its print, and so carries a button that names it."""
        anchor = self.off(cell.center, aside, -3)
        width = self.fitting(cell.inflate(-2 * abs(aside) * self.unit, 0))
        self.spot(name, anchor, cell, width=width, tallest=3, button=button, hides=cell)

    def puck_place(self, point: int | None, centre: Point) -> None:
        self.puck_places[point] = _pixel(centre)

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
            self.lane_names,
            self.drawer,
            self.tally_strip,
            self.lane,
            {layer: tuple(marks) for layer, marks in self.layers.items()},
            self.puck_places,
            self.point_boxes,
            self.point_band,
            tuple((self.x(x), rail) for x in PLATES),
            tuple(self.fire_lamps),
            self.fire_count,
            tuple(self.roll_lamps),
            tuple(self.try_boxes),
        )
