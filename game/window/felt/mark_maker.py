"""Makes the lines, words and pictures of a felt. Places are in pixels and sizes in units."""

from collections.abc import Iterable

from pygame import FRect

from game.engine.hand import Throw
from game.window.art import TILT
from game.window.felt.geometry import corners, rounded
from game.window.felt.marks import DieFace, Ink, Label, Mark, Patch, Point, Polygon, Ring, Stroke
from game.window.theme.values import SMALLEST_TYPE, Face

LINE_HEIGHT = 0.86  # Capitals and figures need less than the font's whole size.

Weight = tuple[float, float]  # A line's thickness in units, and its opacity.
BOLD: Weight = (3, 0.95)
MEDIUM: Weight = (2, 0.6)
FINE: Weight = (1.3, 0.3)


class MarkMaker:
    def __init__(self, unit: float) -> None:
        self.unit = unit
        self.marks: list[Mark] = []

    def off(self, point: Point, right: float = 0, down: float = 0) -> Point:
        return (point[0] + right * self.unit, point[1] + down * self.unit)

    def line(
        self, *points: Point, weight: Weight = BOLD, ink: Ink = Ink.PLAIN, closed: bool = False
    ) -> None:
        self.marks.append(
            Stroke(points, max(1, round(weight[0] * self.unit)), ink, closed, weight[1])
        )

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
        self.marks.append(
            Patch(corners(shape) if isinstance(shape, FRect) else shape, Ink.SHADE, strength)
        )

    def panel(self, room: FRect, radius: float = 14) -> None:
        """A shaded box with round corners."""
        outline = rounded(room, radius * self.unit)
        self.shade(outline, 0.26)
        self.frame(outline, MEDIUM)

    def ring(
        self, centre: Point, radius: float, ink: Ink = Ink.GOLD, weight: Weight = (2, 0.8)
    ) -> None:
        self.marks.append(
            Ring(centre, radius * self.unit, max(1, weight[0] * self.unit), ink, weight[1])
        )

    def seat(self, centre: Point, radius: float = 28) -> None:
        """A faint ring that shows where chips go."""
        middle, weight = self.off(centre, 0, 3), max(1, 1.4 * self.unit)
        self.marks.append(Ring(middle, radius * self.unit, weight, Ink.PLAIN, 0.24, TILT * 0.92))

    def diamond(self, centre: Point, radius: float, ink: Ink = Ink.GOLD) -> None:
        tips = ((0, -radius), (radius, 0), (0, radius), (-radius, 0))
        self.marks.append(Patch(tuple(self.off(centre, *tip) for tip in tips), ink, 0.8))

    def wings(self, centre: Point, start: float, reach: float) -> None:
        """A tapering rule to either side, from `start` to `reach` units away."""
        for side in (-1, 1):
            taper = ((side * start, -1), (side * reach, 0), (side * start, 1))
            self.marks.append(Patch(tuple(self.off(centre, *p) for p in taper), Ink.GOLD, 0.65))

    def dice(
        self, throw: Throw, centre: Point, edge: float, ink: Ink = Ink.PLAIN, hollow: bool = False
    ) -> None:
        side, gap = round(edge * self.unit), max(2, round(edge * self.unit * 0.12))
        left = round(centre[0] - (len(throw) * (side + gap) - gap) / 2)
        for place, pips in enumerate(throw):
            room = FRect(left + place * (side + gap), round(centre[1] - side / 2), side, side)
            self.marks.append(DieFace(room, pips, ink, hollow))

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
        self.marks.append(Label(text, box, size, face, ink, tracking, turn))

    def note(
        self, text: str, centre: Point, width: float, size: float = 19, ink: Ink = Ink.QUIET
    ) -> None:
        """Small print. Capitals are spaced out."""
        self.title(
            text, centre, width, size, ink, 0.07 if text.isupper() else 0.035, face=Face.NARROW
        )

    def payout(
        self, text: str, centre: Point, width: float, size: float = 20, ink: Ink = Ink.QUIET_GOLD
    ) -> None:
        self.note(text, centre, width, size, ink)

    def heading(self, text: str, row: FRect) -> None:
        """A panel's name, between two rules."""
        self.title(text, row.center, row.w * 0.7, 21, Ink.GOLD, 0.2)
        start = len(text) * 10 + 16
        self.wings(row.center, start, start + 100)
