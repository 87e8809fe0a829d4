"""The earlier names of the theme's colours."""

from game.window.theme import values

Colour = values.Colour

CREAM = values.TEXT
MUTED = values.MUTED
GOLD = values.BRASS
CORAL = values.LOSS
MINT = values.WIN
INK = values.INK
WINE = values.WINE
NIGHT = values.NIGHT
WHITE = values.WHITE
LEATHER: Colour = (38, 27, 20)
BRASS: Colour = (128, 100, 56)
BAIZE: Colour = (12, 46, 33)
