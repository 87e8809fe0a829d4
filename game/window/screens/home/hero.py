"""Home's backdrop of dice and chips, and the game's name in gilt letters."""

from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Surface

from game.window import art
from game.window.memory import screen_cache
from game.window.theme import fonts, text
from game.window.theme import values as v

NAME, MOTTO = "HARDWAY", "Play craps. Know the odds."
_DIMMED = 70  # The picture's opacity when large text lies over it.


def _picture(width: int, dimmed: bool) -> Surface:
    loaded = pygame.image.load(art.SPRITES / "hero.jpg").convert(Surface((1, 1), 0, 32))
    picture = pygame.transform.smoothscale_by(loaded, width / loaded.width)
    picture.set_alpha(_DIMMED if dimmed else None)
    return picture


@screen_cache(maxsize=1)
def prepare_backdrop(size: tuple[int, int], dimmed: bool) -> Future[Surface]:
    """Start to decode and scale the picture for a window, which another core can do."""
    thread = ThreadPoolExecutor(1)
    picture = thread.submit(_picture, max(320, min(size[0], size[1] * 16 // 9)), dimmed)
    thread.shutdown(wait=False)
    return picture


def paint_backdrop(surface: Surface, dimmed: bool) -> None:
    """Fill the window, with the picture along its top."""
    picture = prepare_backdrop(surface.size, dimmed).result()
    surface.fill(v.NIGHT if dimmed else picture.get_at((0, picture.height - 1)))
    surface.blit(picture, picture.get_rect(midtop=surface.get_rect().midtop))


def _gilt(pixels: int) -> Surface:
    letters = fonts.font(v.Face.FELT, pixels).render(NAME, True, v.WHITE)
    letters = letters.subsurface(letters.get_bounding_rect())
    depth = max(2, pixels // 24)
    image = Surface((letters.width, letters.height + depth), pygame.SRCALPHA)
    side = letters.copy()
    side.fill((*v.mix(v.BRASS_DARK, v.INK, 0.55), 255), special_flags=pygame.BLEND_RGBA_MULT)
    image.fblits([(side, (0, down)) for down in range(1, depth + 1)])
    shades = Surface((1, 3), pygame.SRCALPHA)
    for row, colour in enumerate(((252, 248, 226), (250, 234, 186), v.BRASS)):
        shades.set_at((0, row), colour)
    face = pygame.transform.smoothscale(shades, letters.size)
    face.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(face)
    return image


def paint_name(surface: Surface, unit: float) -> None:
    """Letter the name and the motto, as large as there is room for."""
    motto = text.line(MOTTO, v.LABEL.sized(30).inked(v.TEXT).scaled(unit), surface.width)
    room = surface.height - motto.height - round(16 * unit)
    name = _gilt(fonts.fitted(NAME, v.Face.FELT, min(room * 1.22, 140 * unit), surface.width))
    surface.blit(name, name.get_rect(bottomleft=(0, room)))
    surface.blit(motto, motto.get_rect(bottomleft=(2 * unit, surface.height)))
