"""Small smooth shapes: plates, tags and pointers. All are cached and shared."""

from functools import lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from game.engine.words import dollars
from game.window.theme.fonts import lettering
from game.window.theme.values import BRASS, NIGHT, TEXT, WHITE, Colour, Face

# Each plate's top, bottom and edge.
PLATES: dict[str, tuple[Colour, Colour, Colour]] = {
    "button": ((58, 42, 30), (34, 24, 18), (116, 90, 52)),
    "lit": ((92, 66, 42), (62, 44, 30), BRASS),
    "pressed": ((28, 20, 15), (44, 32, 23), BRASS),
    "flat": ((30, 32, 33), (24, 26, 27), (62, 60, 54)),
    "gold": ((252, 222, 128), (214, 160, 40), (255, 236, 176)),
    "bright": ((255, 238, 170), (238, 190, 72), WHITE),
    "dull": ((204, 176, 108), (180, 140, 54), (196, 166, 96)),
    "paper": ((250, 245, 228), (236, 228, 204), (120, 92, 50)),
    "answer": ((26, 78, 54), (14, 52, 36), (14, 52, 36)),
    "answer lit": ((26, 84, 58), (22, 78, 54), NIGHT),
    "tray": ((14, 9, 6), (36, 24, 16), (104, 78, 44)),
    "banner": ((28, 22, 14), (10, 9, 8), BRASS),
}


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _svg(size: tuple[int, int], body: str, box: tuple[int, int] | None = None) -> Surface:
    width, height = box or size
    text = f'<svg viewBox="0 0 {width} {height}" width="{width}" height="{height}">{body}</svg>'
    drawn = pygame.image.load_sized_svg(BytesIO(text.encode()), size)
    return drawn.convert(Surface((1, 1), pygame.SRCALPHA, 32))


def _rounded(size: tuple[int, int], radius: float, edge: float, paint: str) -> str:
    box = f'x="{edge / 2}" y="{edge / 2}" width="{size[0] - edge}" height="{size[1] - edge}"'
    return f'<rect {box} rx="{radius}" stroke-width="{edge}" {paint}/>'


@lru_cache(maxsize=96)
def plate(style: str, size: tuple[int, int], unit: float, radius: float = 10) -> Surface:
    top, bottom, edge = map(_hex, PLATES[style])
    shade = (
        f'<defs><linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" '
        f'y2="{size[1]}"><stop offset="0" stop-color="{top}"/>'
        f'<stop offset="1" stop-color="{bottom}"/></linearGradient></defs>'
    )
    paint = f'fill="url(#g)" stroke="{edge}"'
    return _svg(size, shade + _rounded(size, radius * unit, max(1, round(1.4 * unit)), paint))


@lru_cache(maxsize=128)
def _pill(size: tuple[int, int], ink: Colour, ground: Colour) -> Surface:
    paint = f'fill="{_hex(ground)}" stroke="{_hex(ink)}" stroke-opacity="0.45"'
    return _svg(size, _rounded(size, size[1] * 0.42, 1, paint))


@lru_cache(maxsize=256)
def tag(
    text: str, pixels: float, ink: Colour = TEXT, ground: Colour = NIGHT, room: float | None = None
) -> Surface:
    """A few words on a pill, no wider than `room`."""
    pad, height = round(pixels * 0.27), round(pixels * 1.14)
    words = lettering(text, Face.NARROW, pixels, ink, room and room - 2 * pad)
    size = max(height, words.width + 2 * pad), height
    pill = _pill(size, ink, ground).copy()
    pill.blit(words, words.get_rect(center=(size[0] / 2, height / 2 - pixels * 0.03)))
    return pill


def brief(amount: int) -> str:
    """Dollars for a tag. Large ones are cut short, never rounded up; the bar has them whole."""
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if abs(amount) >= max(size, 10_000):
            whole, rest = divmod(abs(amount), size)
            tenth = f".{rest * 10 // size}".removesuffix(".0") if whole < 100 else ""
            return f"{'-' * (amount < 0)}${whole}{tenth}{letter}"
    return dollars(amount)


def brief_net(amount: int) -> str:
    return f"+{brief(amount)}" if amount > 0 else brief(amount).replace("-", "−")


def _outlined(path: str, colour: Colour, weight: int, fill: str = "none") -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return "".join(
        f'<path d="{path}" fill="{fill}" stroke="{_hex(ink)}" stroke-width="{width}" {ends}/>'
        for ink, width in ((NIGHT, weight + 7), (colour, weight))
    )


@lru_cache(maxsize=4)
def arrow(side: int) -> Surface:
    """Pointing down."""
    path = "M36 8H64V46H86L50 92L14 46H36Z"
    return _svg((side, side), _outlined(path, WHITE, 3, _hex(BRASS)), (100, 100))


@lru_cache(maxsize=8)
def spark(side: int) -> Surface:
    path = "M50 0Q54 46 100 50Q54 54 50 100Q46 54 0 50Q46 46 50 0Z"
    return _svg((side, side), f'<path d="{path}" fill="#fff0b0"/>', (100, 100))
