"""The stickman's stick, which draws the dice back to the middle of the table."""

from functools import lru_cache

from pygame import Rect, Vector2

from game.window.canvas import Piece, in_tiles
from game.window.dice.toss import Arena
from game.window.theme.shapes import css, svg
from game.window.theme.values import BLACK, BRASS, BRASS_DARK, BRASS_LIGHT, INK, WINE, mix

REACH, PULL, WITHDRAW = 0.45, 0.85, 0.35  # seconds
SECONDS = REACH + PULL + WITHDRAW
# The drawing is in hundredths of a die's edge, about the centre of the die in the hook.
BOX = Rect(-110, -110, 520, 900)
HOOK = "M30-80C-50-100-112-30-72 44Q-60 66-40 108"
NECK, BUTT = Vector2(-40, 108), Vector2(290, 790)
GRIP = 0.5  # of the way down the shaft


def _smooth(share: float) -> float:
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


def pulled(time: float) -> float:
    """Return how much of the way home the dice are, `time` after the stick sets out."""
    return _smooth((time - REACH) / PULL)


def _shaft(start: float, end: float) -> str:
    return "M{} {}L{} {}".format(*NECK.lerp(BUTT, start), *NECK.lerp(BUTT, end))


@lru_cache(maxsize=1)
def picture(size: float) -> list[Piece]:
    """Return the stick in strips, placed about a die at the origin."""
    cane, rattan = f"{HOOK}L{BUTT.x} {BUTT.y}", mix(BRASS_DARK, WINE, 0.22)
    joints = "".join(_shaft(at, at + 0.004) for at in (0.03, 0.14, 0.26, 0.38))
    strokes = (
        *((cane, BLACK, width, 0.13, (13, 15)) for width in (24, 18, 12)),
        (cane, mix(rattan, INK, 0.6), 16, 1, (0, 0)),
        (cane, rattan, 12, 1, (-0.6, -0.6)),
        (cane, BRASS_LIGHT, 4, 0.9, (-2, -1.5)),
        (joints, mix(rattan, INK, 0.6), 17, 0.9, (0, 0)),
        (_shaft(GRIP, 1), INK, 22, 1, (0, 0)),
        (_shaft(GRIP, 1), mix(INK, BRASS_LIGHT, 0.25), 4, 1, (-4, 0)),
        (_shaft(GRIP - 0.02, GRIP), BRASS, 23, 1, (0, 0)),
    )
    body = "".join(
        f'<path d="{path}" fill="none" stroke="{css(colour)}" stroke-width="{width}" '
        f'stroke-linecap="{"round" if path is cane else "butt"}" opacity="{opacity}" '
        f'transform="translate({x - BOX.x} {y - BOX.y})"/>'
        for path, colour, width, opacity, (x, y) in strokes
    )
    scale = size / 100
    image = svg((round(BOX.w * scale), round(BOX.h * scale)), body, BOX.size)
    whole = Piece(image, (round(BOX.x * scale), round(BOX.y * scale)))
    return in_tiles(whole, (image.width, round(size)))


def pieces(arena: Arena, die: Vector2, time: float, edge: int) -> list[Piece]:
    """Return the stick with its hook at `die`, cut off at the table's near `edge`."""
    away = 1 - _smooth(time / REACH) + _smooth((time - REACH - PULL) / WITHDRAW)
    along = (BUTT - NECK) / (BUTT - NECK).y
    x, y = map(round, die + along * away * (edge + arena.size - die.y))
    shown = []
    for image, (left, top), _ in picture(arena.size):
        if (room := edge - y - top) > 0:
            part = image if room >= image.height else image.subsurface(0, 0, image.width, room)
            shown.append(Piece(part, (x + left, y + top)))
    return shown
