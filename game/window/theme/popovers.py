"""Panels that point at something: popovers, callouts and tooltips.

Each comes back as a surface and the place of its top left corner.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.parts import TONES, beside, key_cap, px
from game.window.theme.shapes import Box, Glow, Size, css, draw_box, draw_glow, svg
from game.window.theme.text import Rich
from game.window.theme.values import Colour

Side = Literal["below", "above", "right", "left"]
Placed = tuple[Surface, tuple[int, int]]

SIDES: tuple[Side, ...] = ("below", "above", "right", "left")
FILL, EDGE = v.PANEL, TONES["floating"][1]
POINTER, SHADOW = 13, 18


class Placement(NamedTuple):
    """A popover's body, the side of its anchor that it is on, and where its pointer is."""

    rect: Rect
    side: Side
    pointer: int | None  # along the edge that faces the anchor; None if it covers the anchor


def place(
    size: Size, anchor: Rect, bounds: Rect, unit: float, sides: Sequence[Side] = SIDES
) -> Placement:
    """Put a body within `bounds` on the first of `sides` with room, or else the roomiest."""
    gap = px(POINTER + 2, unit)
    body = Rect((0, 0), size)
    wanted = {
        "below": body.move_to(midtop=(anchor.centerx, anchor.bottom + gap)),
        "above": body.move_to(midbottom=(anchor.centerx, anchor.top - gap)),
        "right": body.move_to(midleft=(anchor.right + gap, anchor.centery)),
        "left": body.move_to(midright=(anchor.left - gap, anchor.centery)),
    }

    def pushed_back(side: Side) -> int:
        axis = side in ("below", "above")
        return abs(wanted[side].clamp(bounds).topleft[axis] - wanted[side].topleft[axis])

    side = min(sides, key=pushed_back)
    rect, axis = wanted[side].clamp(bounds), side in ("right", "left")
    corner = min(px(v.CORNER + POINTER, unit), size[axis] // 2)
    along = max(corner, min(size[axis] - corner, anchor.center[axis] - rect.topleft[axis]))
    return Placement(rect, side, None if rect.colliderect(anchor) else along)


@lru_cache(maxsize=16)
def _pointer(side: Side, reach: int, look: Box) -> Surface:
    """A triangle whose open base overlaps the body's edge."""
    base, inset = reach + look.weight / 2, look.weight / 2
    outline = f"M0 {base}L{reach} {inset + 0.5}L{2 * reach} {base}"
    body = (
        f'<path d="{outline}V{base + look.weight}H0Z" fill="{css(look.fill)}"/>'
        f'<path d="{outline}" fill="none" stroke="{css(look.edge)}" stroke-width="{look.weight}"'
        ' stroke-linejoin="round"/>'
    )
    upward = svg((2 * reach, reach + round(look.weight) + 1), body)
    return pygame.transform.rotate(
        upward, {"below": 0, "right": 90, "above": 180, "left": 270}[side]
    )


def draw_popover(
    surface: Surface, at: Placement, unit: float, fill: Colour = FILL, edge: Colour | None = EDGE
) -> None:
    """Draw an empty popover with its shadow and pointer."""
    rect, reach = at.rect, min(px(POINTER, unit), min(at.rect.size) // 4)
    look = Box(fill, min(v.CORNER * unit, rect.h * 0.28), edge or fill, px(1.6, unit))
    draw_glow(surface, rect.move(0, px(5, unit)), Glow(px(SHADOW, unit)))
    draw_box(surface, rect, look)
    if at.pointer is not None:
        tip = _pointer(at.side, reach, look)
        x, y = rect.x + at.pointer, rect.y + at.pointer
        spots = {
            "below": tip.get_rect(midtop=(x, rect.top - reach)),
            "above": tip.get_rect(midbottom=(x, rect.bottom + reach)),
            "right": tip.get_rect(midleft=(rect.left - reach, y)),
            "left": tip.get_rect(midright=(rect.right + reach, y)),
        }
        surface.blit(tip, spots[at.side])


@lru_cache(maxsize=8)
def _drawn(
    size: Size,
    side: Side,
    pointer: int | None,
    unit: float,
    colours: tuple[Colour, Colour | None],
    content: Surface | None,
) -> Surface:
    margin = px(SHADOW + 6, unit)
    body = Rect((margin, margin), size)
    image = Surface(body.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    draw_popover(image, Placement(body, side, pointer), unit, *colours)
    if content:
        image.blit(content, content.get_rect(center=body.center))
    return image


def popover(
    at: Placement,
    unit: float,
    fill: Colour = FILL,
    edge: Colour | None = EDGE,
    content: Surface | None = None,
) -> Placed:
    """A popover, empty or with `content` in its middle."""
    image = _drawn(at.rect.size, at.side, at.pointer, unit, (fill, edge), content)
    margin = (image.width - at.rect.w) // 2
    return image, (at.rect.x - margin, at.rect.y - margin)


def callout(
    content: Surface,
    anchor: Rect,
    bounds: Rect,
    unit: float,
    fill: Colour = FILL,
    edge: Colour | None = EDGE,
    sides: Sequence[Side] = ("above", "below"),
) -> Placed:
    """A small popover around a surface, such as a payout's figure or a refusal's words."""
    size = content.width + px(28, unit), content.height + px(12, unit)
    return popover(place(size, anchor, bounds, unit, sides), unit, fill, edge, content)


@lru_cache(maxsize=16)
def _tip(words: Rich, key: str, unit: float, room: int) -> Surface:
    label = text.paragraph(words, v.STRONG.sized(21 * unit).inked(v.INK), room)
    return beside(label, key_cap(key, unit, v.INK, v.TEXT) if key else None, gap=px(10, unit))


def tooltip(words: Rich, anchor: Rect, bounds: Rect, unit: float, key: str = "") -> Placed:
    """A control's name, and its key, in dark print on a light callout."""
    content = _tip(words, key, unit, min(px(440, unit), bounds.w * 2 // 3))
    return callout(content, anchor, bounds, unit, v.TEXT, None, ("below", "above"))
