"""Paints what never moves round the table: the dark bands and the wooden rack."""

import pygame
from pygame import Rect, Surface

from game.window import art
from game.window.chrome import Chrome
from game.window.theme import values as v
from game.window.theme.parts import panel_box, px
from game.window.theme.shapes import Box, draw_box, gradient, round_corners
from game.window.theme.values import Colour, mix

_DARK = mix(v.NIGHT, v.PANEL, 0.45)
_SLOT = Box((6, 4, 3), 0, (10, 6, 4), foot=(34, 21, 13))
_RACK_EDGE: Colour = (112, 70, 38)
_WOOD_STAIN: Colour = (190, 178, 172)  # Multiplied into the grain.


def _shade(sheet: Surface, rect: Rect, top: Colour, foot: Colour) -> None:
    if rect.h > 0:
        sheet.blit(gradient(rect.size, top, foot), rect)


def _rack(sheet: Surface, chrome: Chrome) -> None:
    unit, grain = chrome.unit, art.texture("wood")
    wood = Surface(chrome.rack.size, pygame.SRCALPHA)
    tile = pygame.transform.smoothscale_by(grain, 512 * unit / grain.width)
    for x in range(0, wood.width, tile.width):
        wood.blit(tile, (x, 0))
    wood.fill(_WOOD_STAIN, special_flags=pygame.BLEND_RGB_MULT)
    round_corners(wood, v.CORNER * unit)
    sheet.blit(wood, chrome.rack)
    draw_box(sheet, chrome.rack, Box(None, v.CORNER * unit, _RACK_EDGE, px(1.4, unit)))
    for slot in chrome.piles.values():
        draw_box(sheet, slot, _SLOT._replace(radius=9 * unit))


def paint_ground(sheet: Surface, chrome: Chrome) -> None:
    """Paint everything outside the table's area."""
    area, (width, height) = chrome.felt.area, chrome.size
    _shade(sheet, Rect(0, 0, width, area.top), v.PANEL, _DARK)
    _shade(
        sheet, Rect(0, area.bottom, width, height - area.bottom), mix(v.PANEL, v.CARD, 0.2), _DARK
    )
    if chrome.staging.rack:
        _rack(sheet, chrome)
    if chrome.strip:
        draw_box(sheet, chrome.strip, panel_box("well", chrome.unit))
    if chrome.guide:
        draw_box(sheet, chrome.guide, panel_box("card", chrome.unit))
