"""A laid-out table: where each bet goes, and where everything else stands, in window pixels."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from pygame import FRect, Rect, Surface

from game.engine.rules import Rules
from game.window.felt.geometry import bounds, encloses
from game.window.felt.marks import Mark, Point, Polygon
from game.window.theme.values import MATE_STACK_WIDTH, STACK_WIDTH

Pixel = tuple[int, int]

DRAWER = "drawer"
PUCK, DIE = 72, 80  # In units.


class Layer(Enum):
    """Which printing a mark belongs to."""

    CLOTH = auto()
    LANE_SHUT = auto()
    LANE_OPEN = auto()
    DRAWER = auto()


@dataclass(frozen=True)
class Spot:
    id: str
    polygons: tuple[Polygon, ...]  # Its printed area, which is what lights up.
    anchor: Pixel  # The foot of the player's stack.
    payout: Pixel  # The foot of the winnings, beside that stack.
    mate_anchors: tuple[Pixel, ...]  # By seat, from seat 1.
    width: int  # Of a stack here: small cells have small stacks.
    tallest: int  # The most chips to draw, so that the stack hides no neighbour's total.
    button: str = ""  # Says what a stack is, where the stack hides the print.
    reach: FRect | None = None  # More area that takes clicks, as a numeral does for its place bet.
    hides: Rect | None = None  # Print that is blanked while a stack stands on it.
    in_drawer: bool = False
    in_lane: bool = False

    @cached_property
    def bounds(self) -> FRect:
        return bounds(point for polygon in self.polygons for point in polygon)

    def contains(self, pos: Point) -> bool:
        if self.reach and self.reach.collidepoint(pos):
            return True
        return self.bounds.collidepoint(pos) and any(encloses(p, pos) for p in self.polygons)


@dataclass(frozen=True)
class Lamp:
    """A number in a side bet's tracker, covered by a marker once it is made."""

    number: int
    centre: Point
    radius: float
    bets: frozenset[str]  # Its marker is quiet unless one of these stands.


@dataclass(frozen=True)
class Lane:
    """The lane behind the numbers, for lay and don't come bets. It opens over the boxes' tops."""

    shut: FRect
    open: FRect
    repainted: Rect  # All that looks different while it is open.


@dataclass(frozen=True, eq=False)
class Felt:
    rules: Rules
    area: Rect  # The whole table, with its rail.
    unit: float
    walls: Rect  # The cloth.
    spots: dict[str, Spot]
    dice_rest: Rect  # No stack of the player's stands here.
    plaque: Rect  # For the roll's result. It hides none of the player's stacks, nor the dice.
    lane_names: dict[str, Rect]  # The large print of the pass line, the come and the field, by bet.
    drawer: Rect | None
    tally_strip: Rect | None  # For the trackers of side bets in the drawer, if there are any.
    lane: Lane | None
    layers: dict[Layer, tuple[Mark, ...]]
    puck_places: dict[int | None, Pixel]
    point_boxes: dict[int, FRect]  # Each number's whole box.
    point_band: FRect  # The strip across the boxes that has no small print.
    rail_seats: tuple[Pixel, ...]  # The centre of each name plate, from the player's at seat 0.
    fire_lamps: tuple[Lamp, ...]
    fire_count: FRect | None  # For how many of its points are made.
    roll_lamps: tuple[Lamp, ...]
    try_boxes: tuple[FRect, ...]
    # Kept here, so that a resize frees them with the felt that they fit.
    overlays: dict[object, tuple[Surface, Rect]] = field(default_factory=dict, repr=False)

    @property
    def chip(self) -> int:
        return round(STACK_WIDTH * self.unit)

    @property
    def mate_chip(self) -> int:
        return round(MATE_STACK_WIDTH * self.unit)

    @property
    def puck(self) -> int:
        return round(PUCK * self.unit)

    @property
    def die(self) -> float:
        return DIE * self.unit

    @property
    def bank(self) -> Pixel:
        """Where the dealer's chips come from and go to: the far rail, behind the numbers."""
        return self.plaque.centerx, self.walls.top

    def puck_at(self, point: int | None, aside: bool = False) -> Pixel:
        """The puck's foot. `aside` leaves room for a come bet in the same box."""
        x, y = self.puck_places[point]
        if aside and point is not None:
            x = round(self.point_boxes[point].right - self.puck * 0.54)
        return x, y

    def lane_opens(self, pos: Point, is_open: bool) -> bool:
        """Whether a pointer here opens the lay lane, or keeps it open."""
        if self.lane is None:
            return False
        return (self.lane.open if is_open else self.lane.shut).collidepoint(pos)

    def spot_at(
        self,
        pos: Point,
        drawer_open: bool = False,
        lane_open: bool = True,
        without: Container[str] = (),
    ) -> Spot | None:
        """The spot at a position, passing over the ids in `without`. A small one wins a tie."""
        in_drawer = drawer_open and self.drawer is not None and self.drawer.collidepoint(pos)
        in_lane = self.lane_opens(pos, lane_open)
        under = (
            spot
            for spot in self.spots.values()
            if (spot.in_drawer == in_drawer or spot.id == DRAWER)
            and spot.in_lane == in_lane
            and spot.id not in without
            and spot.contains(pos)
        )
        return min(under, key=_claim_on(pos), default=None)


def _claim_on(pos: Point) -> Callable[[Spot], tuple[bool, float]]:
    """A sort key: a spot's own print comes before another's reach, and small before large."""
    return lambda spot: (not spot.bounds.collidepoint(pos), spot.bounds.w * spot.bounds.h)
