"""The theme's colours, type styles, spacing and durations. Sizes are pixels at 1920x1080."""

from enum import Enum
from typing import NamedTuple

Colour = tuple[int, int, int]

# Grounds, darkest first.
NIGHT: Colour = (5, 14, 11)  # behind everything
WELL: Colour = (9, 20, 17)  # sunk into a panel: fields, lists, charts
PANEL: Colour = (14, 26, 22)
CARD: Colour = (22, 38, 31)  # raised on a panel
CONTROL: Colour = (28, 47, 38)
HOVER: Colour = (39, 63, 51)
SELECTED: Colour = (33, 69, 55)
BAIZE: Colour = (4, 74, 46)  # the lit green of a backdrop or a featured card
LAMP_POOL: Colour = (16, 69, 47)  # the middle of the light behind a screen
SELECTED_PILE: Colour = (58, 48, 38)
WIN_GROUND: Colour = (26, 49, 37)
LOSS_GROUND: Colour = (41, 35, 31)
INFO_GROUND: Colour = (36, 57, 62)
WARNING_GROUND: Colour = (44, 37, 24)

# Lines.
RULE: Colour = (38, 53, 46)  # dividers and the edges of panels
EDGE: Colour = (72, 91, 81)  # the edges of controls

# Inks: each has 4.5:1 contrast on each ground.
TEXT: Colour = (244, 238, 220)
MUTED: Colour = (178, 194, 183)
BRASS: Colour = (232, 190, 85)  # the one main action of a screen
WIN: Colour = (126, 226, 160)
LOSS: Colour = (255, 138, 122)
INFO: Colour = (138, 203, 242)
WARNING: Colour = (255, 184, 108)
VIOLET: Colour = (200, 178, 255)
PINK: Colour = (246, 168, 212)

DISABLED: Colour = (134, 150, 140)  # 4.5:1 on PANEL and CARD only
INK: Colour = (24, 22, 12)  # print on any of the inks
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
WINE: Colour = (134, 22, 26)
DIE_RED: Colour = (200, 22, 40)
BRASS_LIGHT: Colour = (247, 216, 128)
BRASS_DARK: Colour = (214, 164, 60)

GRID = 8
GAP = 16
PADDING = 24
MARGIN = 48  # around a full-window screen
CORNER = 14
SMALL_CORNER = 7
CONTROL_HEIGHT = 56
ICON_SIZE = 28
SMALLEST_TYPE = 17

TOP_BAR_HEIGHT = 72
DESCRIPTION_HEIGHT = 40
RACK_HEIGHT = 104
STACK_WIDTH = 80
MATE_STACK_WIDTH = 50

ENTRANCE_SECONDS = 0.14
PRESS_SECONDS = 0.12  # a button stays down after its key is struck


class Face(Enum):
    FELT = "Besley-Bold.ttf"
    NARROW = "BarlowCondensed-SemiBold.ttf"
    TEXT = "AtkinsonHyperlegibleNext-Regular.ttf"
    BOLD = "AtkinsonHyperlegibleNext-Bold.ttf"

    __hash__ = object.__hash__  # Enum's own is in Python, and every cache of text would call it.


class Style(NamedTuple):
    """How text is set.

    `caps` sets letter-spaced capitals. `figures` picks out money and percentages: in the narrow
    face within a sentence, and in the win or loss colour when signed.
    """

    face: Face
    pixels: int
    colour: Colour = TEXT
    caps: bool = False
    figures: bool = False

    @property
    def leading(self) -> int:
        """The height of one line."""
        return round(self.pixels * (1.26 if self.face is Face.FELT else 1.32))

    def inked(self, colour: Colour) -> "Style":
        return Style(self.face, self.pixels, colour, self.caps, self.figures)

    def sized(self, pixels: float) -> "Style":
        return Style(self.face, max(1, round(pixels)), self.colour, self.caps, self.figures)

    def scaled(self, unit: float) -> "Style":
        return self.sized(self.pixels * unit)


HERO = Style(Face.FELT, 90, figures=True)  # the one figure that a screen is about
FIGURE = Style(Face.FELT, 60, figures=True)
SMALL_FIGURE = Style(Face.FELT, 38, figures=True)
TITLE = Style(Face.FELT, 43, figures=True)
HEADING = Style(Face.FELT, 30, figures=True)
LEAD = Style(Face.TEXT, 26, figures=True)
BODY = Style(Face.TEXT, 23, figures=True)
STRONG = Style(Face.BOLD, 23, figures=True)
NOTE = Style(Face.TEXT, 21, MUTED, figures=True)
LABEL = Style(Face.NARROW, 21, MUTED, caps=True)
SMALL_LABEL = Style(Face.NARROW, 17, MUTED, caps=True)
MONEY = Style(Face.NARROW, 32, figures=True)
CAPTION = Style(Face.NARROW, 22, figures=True)
CHOICE = Style(Face.NARROW, 24, figures=True)  # the buttons of offers and popovers
KEY = Style(Face.NARROW, 18, MUTED)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def net_colour(amount: float) -> Colour:
    """The colour of a gain, a loss or neither."""
    return WIN if amount > 0 else LOSS if amount < 0 else TEXT
