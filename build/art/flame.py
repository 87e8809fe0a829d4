"""The flame that marks a point made."""

import pygame

from game.window.theme.shapes import svg

# The round base is 100 across, centred on (80, 120), as `art.FLAME_ROOM` and `FLAME_FOOT` say.
OUTER = (
    "M84 30C86 54 100 62 106 80C112 74 114 66 113 58C126 76 131 98 130 120A50 50 0 0 1 30 120"
    "C29 102 36 86 47 74C47 82 50 88 54 91C54 66 66 44 84 30Z"
)
INNER = "M82 66C86 84 116 96 116 126A36 38 0 0 1 44 126C44 102 72 92 82 66Z"


def _gradient(name: str, top: int, *colours: str) -> str:
    stops = "".join(
        f'<stop offset="{place / (len(colours) - 1)}" stop-color="{colour}"/>'
        for place, colour in enumerate(colours)
    )
    ends = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top}" x2="0" y2="170"'
    return f'<linearGradient id="{name}" {ends}>{stops}</linearGradient>'


def _drawn(body: str) -> pygame.Surface:
    return svg((192, 240), body, (160, 200))


def flame() -> pygame.Surface:
    halo = pygame.transform.gaussian_blur(_drawn(f'<path d="{OUTER}" fill="#fff"/>'), 14)
    glow = pygame.Surface(halo.size, pygame.SRCALPHA)
    glow.fill((255, 255, 255, 0))
    glow.blit(halo, special_flags=pygame.BLEND_RGBA_MAX)
    glow.fill((255, 132, 40, 140), special_flags=pygame.BLEND_RGBA_MULT)
    shades = _gradient("a", 30, "#f2512a", "#ff8a2b", "#ffb53e")
    shades += _gradient("b", 66, "#ffab3a", "#ffd466", "#ffe9a0")
    paths = f'<path d="{OUTER}" fill="url(#a)"/><path d="{INNER}" fill="url(#b)"/>'
    glow.blit(_drawn(f"<defs>{shades}</defs>{paths}"))
    return glow
