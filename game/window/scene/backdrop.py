"""All that never moves: the wood, the table, and the plates that words and chips sit on."""

import pygame
from pygame import Rect, Surface

from game.window import art, felt
from game.window.chrome import Chrome
from game.window.felt.materials import tiles
from game.window.scene.shapes import plate
from game.window.theme.values import EDGE, NIGHT


def backdrop(chrome: Chrome, cloth: str) -> Surface:
    unit, area = chrome.unit, chrome.felt.area
    sheet = Surface(chrome.size, depth=32)
    sheet.fill(NIGHT, chrome.top)
    sheet.fill(EDGE, (0, chrome.top.bottom, area.w, area.top - chrome.top.bottom))
    sheet.blit(felt.paint(chrome.felt, cloth), area)
    rail = Rect(0, area.bottom, area.w, chrome.size[1] - area.bottom)
    tiles(art.texture("wood"), 512 * chrome.felt.unit)(sheet.subsurface(rail), (0, area.h), 0)
    dusk = Surface((1, 2), depth=32)
    dusk.fill((255, 255, 255))
    dusk.set_at((0, 1), (150, 140, 135))
    sheet.blit(pygame.transform.smoothscale(dusk, rail.size), rail, None, pygame.BLEND_RGB_MULT)
    for style, rect in (("paper", chrome.bar), ("tray", chrome.rack), ("tray", chrome.strip)):
        if rect:
            sheet.blit(plate(style, rect.size, unit, 12), rect)
    return sheet
