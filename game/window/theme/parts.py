"""Panels, key caps, pills, meters and the focus ring."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Rect, Surface

from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import Icon, icon
from game.window.theme.shapes import Box, Glow, Size, box, draw_box, glow
from game.window.theme.text import Rich
from game.window.theme.values import Colour, Style, mix

Tone = Literal[
    "panel", "card", "well", "floating", "selected", "win", "loss", "info", "warning", "paper",
    "clear",
]  # fmt: skip
# Each tone's fill and edge.
TONES: dict[Tone, tuple[Colour | None, Colour | None]] = {
    "panel": (v.PANEL, v.RULE),
    "card": (v.CARD, mix(v.CARD, v.RULE, 0.6)),
    "well": (v.WELL, v.RULE),
    "floating": (v.PANEL, mix(v.EDGE, v.MUTED, 0.25)),
    "selected": (v.SELECTED, v.TEXT),
    "win": (v.WIN_GROUND, None),
    "loss": (v.LOSS_GROUND, None),
    "info": (v.INFO_GROUND, None),
    "warning": (v.WARNING_GROUND, mix(v.WARNING_GROUND, v.WARNING, 0.45)),
    "paper": (v.TEXT, None),
    "clear": (None, None),
}


def px(design: float, unit: float) -> int:
    """A length at 1920x1080 as whole pixels at this scale, and at least one."""
    return max(1, round(design * unit))


def panel_box(tone: Tone, unit: float) -> Box:
    fill, edge = TONES[tone]
    return Box(fill, v.CORNER * unit, edge, px(1.2, unit))


def panel(size: Size, unit: float, tone: Tone = "panel") -> Surface:
    return box(size, panel_box(tone, unit))


def shadow(size: Size, unit: float) -> Surface:
    """What a floating panel casts: centre it a little below the panel."""
    return glow(size, Glow(px(22, unit)))


def ring_reach(unit: float) -> int:
    """How far the focus ring stands out from its control."""
    return px(6, unit)


def draw_focus_ring(
    surface: Surface, rect: Rect, unit: float, radius: float = v.CORNER, colour: Colour = v.TEXT
) -> None:
    """Draw a light ring with dark rims, which shows on any ground, around `rect`."""
    reach, rim = ring_reach(unit), px(1, unit)
    weight = max(2, px(3, unit))
    for ink, out, thick in ((v.NIGHT, reach, weight + 2 * rim), (colour, reach - rim, weight)):
        draw_box(
            surface, rect.inflate(2 * out, 2 * out), Box(None, radius * unit + out, ink, thick)
        )


@lru_cache(maxsize=16)
def focus_ring(
    size: Size, unit: float, radius: float = v.CORNER, colour: Colour = v.TEXT
) -> Surface:
    """The ring for a control of this size, to be centred on it."""
    reach = ring_reach(unit)
    image = Surface((size[0] + 2 * reach, size[1] + 2 * reach), pygame.SRCALPHA)
    draw_focus_ring(image, Rect((reach, reach), size), unit, radius, colour)
    return image


def beside(*images: Surface | None, gap: int = 0) -> Surface:
    """A new surface with the images in a row, centred on one line."""
    shown = [image for image in images if image and image.width]
    width = sum(image.width + gap for image in shown) - gap
    row = Surface((max(0, width), max((each.height for each in shown), default=0)), pygame.SRCALPHA)
    left = 0
    for image in shown:
        row.blit(image, (left, (row.height - image.height) // 2))
        left += image.width + gap
    return row


def above(*images: Surface | None, gap: int = 0, align: text.Align = "c") -> Surface:
    """A new surface with the images in a column."""
    shown = [image for image in images if image and image.width]
    height = sum(image.height + gap for image in shown) - gap
    width = max((each.width for each in shown), default=0)
    column = Surface((width, max(0, height)), pygame.SRCALPHA)
    top = 0
    for image in shown:
        column.blit(image, ((width - image.width) * "lcr".index(align) // 2, top))
        top += image.height + gap
    return column


def _boxed(content: Surface, look: Box, height: int, padding: int) -> Surface:
    image = Surface((max(height, content.width + 2 * padding), height), pygame.SRCALPHA)
    draw_box(image, image.get_rect(), look)
    image.blit(content, ((image.width - content.width) // 2, (height - content.height) // 2))
    return image


@lru_cache(maxsize=128)
def key_cap(name: str, unit: float, ink: Colour = v.MUTED, ground: Colour = v.CONTROL) -> Surface:
    """A key's name, such as "Esc", in an outline that suits `ground`."""
    look = Box(None, v.SMALL_CORNER * unit, mix(ground, ink, 0.5), px(1.2, unit))
    return _boxed(text.line(name, v.KEY.scaled(unit).inked(ink)), look, px(27, unit), px(8, unit))


@lru_cache(maxsize=256)
def pill(
    words: Rich,
    style: Style,
    fill: Colour = v.PANEL,
    edge: Colour | None = None,
    sign: Icon | None = None,
    room: float | None = None,
) -> Surface:
    """A few words, in a style already scaled, on a ground with round ends."""
    height, padding = round(style.pixels * 1.45), round(style.pixels * 0.52)
    mark = icon(sign, style.pixels, style.colour, 2.8) if sign else None
    gap = style.pixels // 5
    spare = room and room - 2 * padding - (mark.width + gap if mark else 0)
    content = beside(mark, text.line(words, style, spare), gap=gap)
    return _boxed(content, Box(fill, height / 2, edge, px(style.pixels, 0.06)), height, padding)


def badge(words: str, unit: float, colour: Colour = v.TEXT, sign: Icon | None = None) -> Surface:
    """Dark capitals on a bright pill, such as BEST FIT."""
    return pill(words, v.LABEL.scaled(unit).inked(v.INK), colour, sign=sign)


@lru_cache(maxsize=64)
def meter(size: Size, share: float, colour: Colour = v.WIN, steps: int = 0) -> Surface:
    """A bar filled to `share`, from 0 to 1: in one piece, or in so many `steps`."""
    image = Surface(size, pygame.SRCALPHA)
    track, (width, height) = mix(v.RULE, v.EDGE, 0.3), size
    share = max(0, min(1, share))
    if steps:
        gap = max(1, height // 3)
        for step in range(steps):
            left, right = ((width + gap) * each // steps for each in (step, step + 1))
            look = Box(colour if step < round(share * steps) else track, height / 3)
            draw_box(image, Rect(left, 0, right - left - gap, height), look)
    else:
        draw_box(image, image.get_rect(), Box(track, height / 2))
        if share:
            filled = Rect(0, 0, max(height, round(width * share)), height)
            draw_box(image, filled, Box(colour, height / 2))
    return image
