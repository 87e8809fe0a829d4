"""The earlier home of the theme's fonts."""

from game.window.theme.fonts import SMALLEST, fitted, font, lettering
from game.window.theme.values import Face

__all__ = ["SMALLEST", "Face", "fitted", "font", "lettering"]
