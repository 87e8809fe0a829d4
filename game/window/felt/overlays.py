"""What is laid over the printed felt: the light on a spot, and the markers that follow the roll."""

from collections.abc import Callable
from math import cos, pi, sin
from typing import Literal

from pygame import FRect, Rect, Surface

from game.engine.hand import Hand
from game.window.felt.cloths import CLOTHS, Cloth
from game.window.felt.geometry import corners, rounded
from game.window.felt.marks import Ink, Label, Polygon
from game.window.felt.model import Felt, Lamp
from game.window.felt.printing import filled, rasterise, set_type, stroked
from game.window.theme.values import BRASS, NIGHT, WHITE, Face

Overlay = tuple[Surface, Rect]
Kind = Literal["open", "hover", "win"]

EMBER = (255, 138, 61)
# In radii from a lamp's centre, clockwise from the tip.
FLAME = (
    (0.12, -1.36), (0.3, -0.92), (0.52, -0.66), (0.68, -0.94), (0.9, -0.42), (0.98, 0.06),
    (0.9, 0.46), (0.66, 0.8), (0.34, 0.96), (0, 1), (-0.34, 0.96), (-0.66, 0.8), (-0.9, 0.46),
    (-0.98, 0.06), (-0.9, -0.36), (-0.7, -0.8), (-0.5, -0.56), (-0.3, -1),
)  # fmt: skip
ROSETTE = tuple(
    (reach * sin(step * pi / 12), -reach * cos(step * pi / 12))
    for step, reach in enumerate((1.06, 0.87) * 12)
)


def _kept(felt: Felt, key: object, make: Callable[[], Overlay]) -> Overlay:
    if key not in felt.overlays:
        felt.overlays[key] = make()
    return felt.overlays[key]


def _drawn(elements: list[str], box: FRect, margin: float) -> Overlay:
    room = Rect(box.inflate(2 * margin + 4, 2 * margin + 4))
    return rasterise(elements, room), room


def _light(polygons: tuple[Polygon, ...], kind: Kind, unit: float) -> list[str]:
    colour, fill, edges = {
        "open": ((255, 246, 160), 0.14, ((BRASS, 9, 0.12), (WHITE, 3, 0.6))),
        "hover": (WHITE, 0.08, ((NIGHT, 9, 0.5), (WHITE, 4.5, 1))),
        "win": (BRASS, 0.15, (*((BRASS, w, 0.11) for w in (22, 17, 12, 8)), (BRASS, 4.5, 1))),
    }[kind]
    return [filled(polygon, colour, fill) for polygon in polygons] + [
        stroked(polygon, ink, max(1, round(weight * unit)), strength)
        for ink, weight, strength in edges
        for polygon in polygons
    ]


def highlight(felt: Felt, spot_id: str, kind: Kind) -> Overlay:
    """A light for a spot, and where it goes in the window. It is shared: do not draw on it."""
    spot = felt.spots[spot_id]
    return _kept(
        felt,
        (spot_id, kind),
        lambda: _drawn(_light(spot.polygons, kind, felt.unit), spot.bounds, 11 * felt.unit),
    )


def _marker(lamp: Lamp, shape: Polygon, cloth: Cloth) -> Overlay:
    (x, y), radius = lamp.centre, lamp.radius
    points = tuple((x + dx * radius, y + dy * radius) for dx, dy in shape)
    colour = EMBER if shape is FLAME and not cloth.flat else cloth.gold
    box = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=lamp.centre)
    edge = stroked(points, NIGHT, 2 * max(1, round(radius / 14)), 0.55)
    surface, room = _drawn([edge, filled(points, colour)], box, radius / 2)
    label = Label(str(lamp.number), box, radius * 1.25, Face.NARROW, Ink.SHADE)
    letters, place = set_type(label, cloth)
    surface.blit(letters, place.move(-room.x, -room.y))
    return surface, room


def _lit(box: FRect, cloth: Cloth, unit: float) -> Overlay:
    outline = rounded(box.inflate(-round(4 * unit) * 2, -round(4 * unit) * 2), 9 * unit)
    elements = [filled(outline, cloth.gold, 0.1)]
    for weight, strength in ((9, 0.16), (3, 1)):
        elements.append(stroked(outline, cloth.gold, max(2, round(weight * unit)), strength))
    return _drawn(elements, box, unit)


def _spent(box: FRect, cloth: Cloth, unit: float) -> Overlay:
    inner = box.inflate(-8 * unit, -8 * unit)
    a, b, c, d = corners(FRect(0, 0, 64 * unit, 64 * unit).move_to(center=box.center))
    cross = [stroked(arm, cloth.warm, round(7 * unit), closed=False) for arm in ((a, c), (b, d))]
    return _drawn([filled(rounded(inner, 9 * unit), NIGHT, 0.72), *cross], box, 0)


def trackers(felt: Felt, hand: Hand, cloth: str = "green") -> list[Overlay]:
    """Light the point and the try in hand, cross off the misses and mark the side bets' numbers."""
    inks = CLOTHS[cloth]
    overlays = []

    def cover(box: FRect, make: Callable[[FRect, Cloth, float], Overlay]) -> None:
        overlays.append(_kept(felt, (make, box.topleft, cloth), lambda: make(box, inks, felt.unit)))

    def mark(lamp: Lamp, shape: Polygon) -> None:
        overlays.append(_kept(felt, (lamp, cloth), lambda: _marker(lamp, shape, inks)))

    if hand.point is not None:
        cover(felt.point_boxes[hand.point], _lit)
        for tried, box in enumerate(felt.try_boxes[: hand.puck.misses + 1]):
            cover(box, _lit if tried == hand.puck.misses else _spent)
    for lamps, made, shape in (
        (felt.fire_lamps, hand.points, FLAME),
        (felt.roll_lamps, hand.marks, ROSETTE),
    ):
        for lamp in lamps:
            if lamp.number in made:
                mark(lamp, shape)
    return overlays
