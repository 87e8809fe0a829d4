"""The whole static table: printed cloth under a lamp, inside rubber, wood and leather."""

from collections.abc import Iterable
from functools import cache
from math import hypot

import pygame
from pygame import Rect, Surface

from game.window.art import texture
from game.window.felt.cloths import CLOTHS, Cloth
from game.window.felt.marks import Ink, Mark
from game.window.felt.materials import Profile, inlay, tiles, whole
from game.window.felt.model import Felt, Layer
from game.window.felt.printing import print_marks
from game.window.theme.values import CORNER, NIGHT

BEND = 64  # The radius of the table's corners, in units.
LEATHER, NEAR_LEATHER, WOOD = 16, 28, 8  # The widths of the rail's parts.
DRAWER_LIGHT = 0.66

_CLEAR = (0, 0, 0, 0)
_SHEEN = (255, 214, 176)
# Multiplied into a texture: its shading, and where it ends.
_PADDING: Profile = (
    (0, (60, 60, 60, 255)),
    (6, (255, 255, 255, 255)),
    (20, (255, 255, 255, 255)),
    (NEAR_LEATHER, (130, 130, 130, 255)),
    (BEND - 20, (130, 130, 130, 255)),
    (BEND - 19, _CLEAR),
)
_POLISH: Profile = (
    (0, (*_SHEEN, 0)),
    (3, (*_SHEEN, 4)),
    (9, (*_SHEEN, 40)),
    (13, (*_SHEEN, 30)),
    (24, (*_SHEEN, 0)),
)
_MOULDING: Profile = (
    (0, (50, 50, 50, 255)),
    (2, (255, 255, 255, 255)),
    (WOOD + 2, (255, 255, 255, 255)),
    (WOOD + 3, _CLEAR),
)
# Laid over the wood: its varnish, a brass bead, and the shadow that the rail casts inwards.
_BEAD: Profile = (
    (0, (255, 170, 90, 0)),
    (2.5, (255, 170, 90, 70)),
    (WOOD - 2.6, (255, 170, 90, 10)),
    (WOOD - 2, (240, 200, 116, 235)),
    (WOOD, (170, 126, 58, 240)),
    (WOOD + 0.4, (0, 0, 0, 200)),
    (WOOD + 7, _CLEAR),
)
_WELL: Profile = ((0, (0, 0, 0, 150)), (3, (0, 0, 0, 84)), (12, (0, 0, 0, 34)), (34, _CLEAR))
_OPAQUE: Profile = ((0, (255, 255, 255, 255)), (1, (255, 255, 255, 255)))
_TRAY_EDGE: Profile = ((0, (0, 0, 0, 230)), (2, (0, 0, 0, 130)), (6, (0, 0, 0, 40)), (10, _CLEAR))


@cache
def _lamplight() -> Surface:
    """A small picture of the pool of light, to be stretched over the cloth."""
    pool = Surface((33, 17), depth=32)
    for x in range(pool.width):
        for y in range(pool.height):
            away = hypot((x - 14) / 18, (y - 7) / 11)
            pool.set_at((x, y), (round(255 * (max(0.5, 1 - 0.42 * away**2))),) * 3)
    return pool


def _blank(size: tuple[int, int], cloth: Cloth, light: float = 1) -> Surface:
    """Bare cloth under the lamp."""
    pool = Surface(_lamplight().size, depth=32)
    pool.fill([round(channel * light) for channel in cloth.ground])
    if not cloth.flat:
        pool.blit(_lamplight(), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(pool, size)


def _marks(felt: Felt, *layers: Layer) -> list[Mark]:
    return [mark for layer in layers for mark in felt.layers[layer]]


def _printed(
    unit: float, sheet: Surface, room: Rect, cloth: Cloth, marks: Iterable[Mark]
) -> Surface:
    """Print on cloth that covers `room`. The ink takes the nap, as dye does."""
    print_marks(sheet, room, marks, cloth)
    if not cloth.flat:
        nap = tiles(texture("felt"), 384 * max(1, unit * 0.75))
        nap(sheet, room.topleft, pygame.BLEND_RGB_MULT)
    return sheet


def _bed(felt: Felt, cloth: Cloth) -> Surface:
    """The bare cloth between the walls, shaded by them."""
    sheet = _blank(felt.walls.size, cloth)
    inlay(sheet, 26, _WELL, felt.unit)
    return sheet


def paint_swatch(size: tuple[int, int], marks: Iterable[Mark], cloth: str, unit: float) -> Surface:
    """A printed piece of cloth with round corners and no rail."""
    inks = CLOTHS[cloth]
    sheet = _printed(unit, _blank(size, inks), Rect((0, 0), size), inks, marks)
    swatch = Surface(size, pygame.SRCALPHA)
    inlay(swatch, CORNER, _OPAQUE, unit, whole(sheet))
    return swatch


def paint(felt: Felt, cloth: str = "green") -> Surface:
    """The table with nothing on it and its lay lane shut, the size of `felt.area`."""
    unit, inks = felt.unit, CLOTHS[cloth]
    table = Surface(felt.area.size, depth=32)
    table.fill(NIGHT)
    inlay(table, BEND, _PADDING, unit, tiles(texture("leather"), 110 * unit))
    inlay(table, BEND, _POLISH, unit)

    side, near, wood = (round(width * unit) for width in (LEATHER, NEAR_LEATHER, WOOD))
    frame = Rect(side, side, table.width - 2 * side, table.height - side - near)
    inlay(
        table.subsurface(frame), BEND - LEATHER, _MOULDING, unit, tiles(texture("wood"), 384 * unit)
    )

    well, rubber = felt.walls.move(-felt.area.x, -felt.area.y), frame.inflate(-2 * wood, -2 * wood)
    pyramids = texture("pyramids")
    if cloth != "green":
        pyramids = pygame.transform.grayscale(pyramids)
    studs = tiles(pyramids, 4 * round((well.top - rubber.top) / 2))
    inlay(table.subsurface(rubber), BEND - LEATHER - WOOD, _OPAQUE, unit, studs)

    baize = _printed(
        felt.unit, _bed(felt, inks), felt.walls, inks, _marks(felt, Layer.CLOTH, Layer.LANE_SHUT)
    )
    inlay(table.subsurface(well), 26, _OPAQUE, unit, whole(baize))
    inlay(table.subsurface(frame), BEND - LEATHER, _BEAD, unit)
    return table


def paint_lane(felt: Felt, cloth: str = "green") -> Surface:
    """The open lay lane, the size of `felt.lane.repainted`. Empty if there is none."""
    if felt.lane is None:
        return Surface((0, 0))
    room, inks = felt.lane.repainted, CLOTHS[cloth]
    sheet = _bed(felt, inks).subsurface(room.move(-felt.walls.x, -felt.walls.y)).copy()
    return _printed(felt.unit, sheet, room, inks, _marks(felt, Layer.CLOTH, Layer.LANE_OPEN))


def paint_blanks(felt: Felt, cloth: str = "green") -> dict[str, Surface]:
    """Unprinted cloth for each spot's `hides`, so that no half of a word shows beside a stack."""
    inks, blanks = CLOTHS[cloth], {}
    beds = [(_bed(felt, inks), felt.walls, _marks(felt, Layer.CLOTH, Layer.LANE_OPEN))]
    if felt.drawer:
        tray = _blank(felt.drawer.size, inks, DRAWER_LIGHT)
        beds.append((tray, felt.drawer, _marks(felt, Layer.DRAWER)))
    for in_drawer, (bed, room, marks) in enumerate(beds):
        sheet = _printed(
            felt.unit, bed, room, inks, (mark for mark in marks if mark.ink is Ink.SHADE)
        )
        for spot in felt.spots.values():
            if spot.hides and spot.in_drawer == in_drawer:
                blanks[spot.id] = sheet.subsurface(spot.hides.move(-room.x, -room.y)).copy()
    return blanks


def paint_drawer(felt: Felt, cloth: str = "green") -> Surface:
    """The open drawer, the size of `felt.drawer`, with clear corners. Empty if there is none."""
    if felt.drawer is None:
        return Surface((0, 0), pygame.SRCALPHA)
    inks = CLOTHS[cloth]
    tray = _printed(
        felt.unit,
        _blank(felt.drawer.size, inks, DRAWER_LIGHT),
        felt.drawer,
        inks,
        _marks(felt, Layer.DRAWER),
    )
    inlay(tray, 22, _TRAY_EDGE, felt.unit)
    drawer = Surface(tray.size, pygame.SRCALPHA)
    inlay(drawer, 22, _OPAQUE, felt.unit, whole(tray))
    return drawer
