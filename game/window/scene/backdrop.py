"""Draws the static background: the table, and the dark room around it."""

from pygame import Surface

from game.window import felt
from game.window.chrome import Chrome
from game.window.scene.ground import paint_ground
from game.window.theme.values import NIGHT


def backdrop(chrome: Chrome, cloth: str) -> Surface:
    sheet = Surface(chrome.size, depth=32)
    sheet.fill(NIGHT)
    sheet.blit(felt.paint(chrome.felt, cloth), chrome.felt.area)
    paint_ground(sheet, chrome)
    return sheet
