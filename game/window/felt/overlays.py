"""What is laid over the printed felt: lights, dimming, and the markers that follow the roll."""

from collections.abc import Callable, Collection, Iterable
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.engine.hand import Hand
from game.window import art
from game.window.felt.cloths import CLOTHS, Cloth
from game.window.felt.geometry import arc, between, corners, rounded
from game.window.felt.marks import Ink, Label, Polygon
from game.window.felt.model import Felt, Lamp, Spot
from game.window.felt.printing import filled, rasterise, set_type, stroked
from game.window.felt.tallies import paint_tallies, standing
from game.window.theme.values import INK, NIGHT, WHITE, Face, mix

Overlay = tuple[Surface, Rect]
Kind = Literal["open", "hover", "win"]

GLOW = (255, 226, 130)
_AMBER = (255, 160, 0)  # Warms a spot without lightening it, which would drown the print.
DIMMED = 196  # The opacity of the dark over the spots that are not lit.


def _kept(felt: Felt, key: object, make: Callable[[], Overlay]) -> Overlay:
    if key not in felt.overlays:
        felt.overlays[key] = make()
    return felt.overlays[key]


def _drawn(elements: list[str], box: FRect, margin: float) -> Overlay:
    room = Rect(box.inflate(2 * margin + 4, 2 * margin + 4))
    return rasterise(elements, room), room


def light_elements(polygons: tuple[Polygon, ...], kind: Kind, unit: float) -> list[str]:
    colour, fill, edges = {
        "open": (WHITE, 0.055, ((GLOW, 2, 0.6),)),
        "hover": (_AMBER, 0.09, ((GLOW, 9, 0.14), (GLOW, 3, 1))),
        "win": (_AMBER, 0.09, (*((GLOW, w, 0.08) for w in (22, 17, 12, 8)), (GLOW, 4, 1))),
    }[kind]
    return [filled(polygon, colour, fill) for polygon in polygons] + [
        stroked(polygon, ink, max(1, round(weight * unit)), strength)
        for ink, weight, strength in edges
        for polygon in polygons
    ]


def highlight(felt: Felt, spot_id: str, kind: Kind) -> Overlay:
    """A light for a spot, and where it goes in the window."""
    spot = felt.spots[spot_id]
    polygons = spot.polygons
    if kind == "open" and spot.in_lane and felt.lane:  # The lane may well be shut.
        polygons = (corners(spot.bounds.clip(felt.lane.shut)),)
    return _drawn(light_elements(polygons, kind, felt.unit), spot.bounds, 11 * felt.unit)


def _printed_area(spot: Spot) -> tuple[Polygon, ...]:
    return (*spot.polygons, corners(spot.reach)) if spot.reach else spot.polygons


def dimming(felt: Felt, lit: Iterable[str | int]) -> Overlay:
    """Darkness over the whole table, but for these spots (by id) and boxes (by number)."""
    shapes: list[Polygon] = []
    for name in lit:
        if isinstance(name, int):
            shapes.append(corners(felt.point_boxes[name]))
        elif name in felt.spots:
            shapes += _printed_area(felt.spots[name])
    edge = max(2, round(4 * felt.unit))
    holes = (filled(shape, NIGHT) + stroked(shape, NIGHT, edge) for shape in shapes)
    dark = Surface(felt.area.size, pygame.SRCALPHA)
    dark.fill((*NIGHT, DIMMED))
    dark.blit(rasterise(holes, felt.area), special_flags=pygame.BLEND_RGBA_SUB)
    return dark, felt.area


def _marker(lamp: Lamp, cloth: Cloth, quiet: bool) -> Overlay:
    """A disc over a tracker's number: gold if a bet stands on it, and otherwise pale."""
    box = FRect(0, 0, 2 * lamp.radius, 2 * lamp.radius).move_to(center=lamp.centre)
    dye = cloth.colour(Ink.SHADE)
    ground, ink = (mix(dye, cloth.plain, 0.27), cloth.plain) if quiet else (cloth.gold, INK)
    surface, room = _drawn([filled(arc(lamp.centre, lamp.radius + 0.6, 0, 360), ground)], box, 1)
    size = lamp.radius * 1.25
    letters, place = set_type(Label(str(lamp.number), box, size, Face.NARROW, Ink.PLAIN), ink)
    surface.blit(letters, place.move(-room.x, -room.y))
    return surface, room


def _flame(lamp: Lamp) -> Overlay:
    piece = art.flame(round(lamp.radius * 2.15), str(lamp.number)).on(lamp.centre)
    return piece.image, piece.rect


def _fire_count(felt: Felt, room: FRect, made: int, cloth: Cloth) -> Overlay:
    words = f"{made} OF {len(felt.fire_lamps)} MADE"
    label = Label(words, room, 19 * felt.unit, Face.NARROW, Ink.PLAIN, 0.04)
    return _kept(felt, (words, cloth), lambda: set_type(label, cloth.plain))


def _tinted(box: FRect, cloth: Cloth, unit: float) -> Overlay:
    """The point's box, a little lighter than the rest."""
    if cloth.flat:
        return _outlined(box, cloth, unit)
    return _drawn([filled(corners(box), (190, 255, 210), 0.1)], box, 0)


def _outlined(box: FRect, cloth: Cloth, unit: float) -> Overlay:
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


def trackers(
    felt: Felt,
    hand: Hand,
    cloth: str = "green",
    staked: Collection[str] = (),
    lane_open: bool = False,
) -> list[Overlay]:
    """Light the point and the try in hand, cross off the misses and mark the side bets' numbers.

    A tracker is quiet unless one of its bets is among those `staked`.
    """
    inks = CLOTHS[cloth]
    overlays = []

    def cover(box: FRect, make: Callable[[FRect, Cloth, float], Overlay]) -> None:
        overlays.append(_kept(felt, (make, box.topleft, cloth), lambda: make(box, inks, felt.unit)))

    def mark(lamp: Lamp, burns: bool) -> None:
        quiet = lamp.bets.isdisjoint(staked)
        if burns and not quiet:
            overlays.append(_flame(lamp))
        else:
            overlays.append(_kept(felt, (lamp, cloth, quiet), lambda: _marker(lamp, inks, quiet)))

    if hand.point is not None:
        box = felt.point_boxes[hand.point].clip(felt.point_band)
        if lane_open and felt.lane:
            box = between(box.left, felt.lane.open.bottom, box.right, box.bottom)
        cover(box, _tinted)
        for tried, box in enumerate(felt.try_boxes[: hand.puck.misses + 1]):
            cover(box, _outlined if tried == hand.puck.misses else _spent)
    for lamps, made in ((felt.fire_lamps, hand.points), (felt.roll_lamps, hand.marks)):
        for lamp in lamps:
            if lamp.number in made:
                mark(lamp, burns=lamps is felt.fire_lamps)
    if felt.fire_count and "fire" in staked:
        made_points = sum(lamp.number in hand.points for lamp in felt.fire_lamps)
        overlays.append(_fire_count(felt, felt.fire_count, made_points, inks))
    if felt.tally_strip and (tallies := standing(felt, hand, staked)):
        overlays.append((paint_tallies(felt.tally_strip, tallies, felt.unit), felt.tally_strip))
    return overlays
