"""Draws the open dialogs one over another, with their dimming and their fade."""

import pygame
from pygame import Rect, Surface

from game.window.canvas import Piece
from game.window.gui.dialog import Screen
from game.window.gui.dialog_view import DialogView
from game.window.theme.values import ENTRANCE_SECONDS

DIMMING = (72, 80, 78)  # what is left of each of red, green and blue, out of 255
FIRST_FRAME = 0.3  # how far in a fade starts, so that a press is answered at once


class Layers:
    def __init__(self) -> None:
        self._drawn: list[DialogView] = []
        self._leaving: list[DialogView] | None = None  # what was shown when a fade began
        self._before: Surface | None = None
        self._elapsed = 0.0
        self._piece: tuple[DialogView, Piece] | None = None
        self._shade: Surface | None = None

    @staticmethod
    def visible(stack: list[DialogView]) -> list[DialogView]:
        """The top dialog, over whatever it points at, over the latest screen."""
        screens = [shown for shown in stack if isinstance(shown.dialog, Screen)]
        rest = stack[stack.index(screens[-1]) + 1 :] if screens else stack
        return screens[-1:] + rest[-2 if rest and rest[-1].dialog.anchor() else -1 :]

    @property
    def fading(self) -> bool:
        return self._leaving is not None

    def start_fade(self) -> None:
        self._leaving, self._before, self._elapsed = self._drawn, None, 0.0

    def finish(self) -> bool:
        """End any fade. True if there was one."""
        was, self._leaving, self._before = self.fading, None, None
        return was

    def advance(self, seconds: float) -> bool:
        """Move a fade on, once its first frame has been drawn. True if there is one."""
        if self._before:
            self._elapsed += seconds
        return self.finish() if self._elapsed >= ENTRANCE_SECONDS else self.fading

    def draw(self, surface: Surface, visible: list[DialogView]) -> None:
        if self._before and self._before.size != surface.size:
            self.finish()
        if self._leaving is not None and self._before is None:
            self._before = surface.copy()
            self._paint(self._before, self._leaving)
        self._paint(surface, visible)
        self._drawn = visible
        if visible:
            visible[-1].draw_tooltip(surface)
        if self._before:
            left = (1 - self._elapsed / ENTRANCE_SECONDS) ** 2 * (1 - FIRST_FRAME)
            self._before.set_alpha(round(255 * left))
            surface.blit(self._before)

    def _paint(self, surface: Surface, layers: list[DialogView]) -> None:
        for shown in layers:
            if shown.frame.kind == "centred":
                if self._shade is None or self._shade.size != surface.size:
                    self._shade = Surface(surface.size, 0, surface)
                    self._shade.fill(DIMMING)
                surface.blit(self._shade, special_flags=pygame.BLEND_RGB_MULT)
            if shown.views:
                shown.draw(surface)

    def forget_piece(self) -> None:
        self._piece = None

    def piece(self, shown: DialogView, screen: Rect) -> Piece:
        """A dialog as one picture, which stays the same object until it is forgotten."""
        if self._piece is None or self._piece[0] is not shown:
            whole = Surface(screen.size, pygame.SRCALPHA)
            shown.draw(whole)
            shown.draw_tooltip(whole)
            used = whole.get_bounding_rect()
            self._piece = shown, Piece(whole.subsurface(used).copy(), used.topleft)
        return self._piece[1]
