"""What can be printed on cloth, as data in window pixels. `printing` turns it into ink."""

from enum import Enum, auto

from pygame import FRect

from game.engine.frozen import frozen
from game.window.theme.values import Face

Point = tuple[float, float]
Polygon = tuple[Point, ...]


class Ink(Enum):
    PLAIN = auto()
    GOLD = auto()
    WARM = auto()
    QUIET = auto()  # Plain ink, as faint as the cloth under it leaves readable.
    QUIET_GOLD = auto()
    SHADE = auto()  # A darker dye for panels, never for words.


@frozen
class Label:
    """One line of words, centred in its room and shrunk to fit it."""

    text: str
    room: FRect
    size: float
    face: Face
    ink: Ink
    tracking: float = 0  # Between letters, as a share of the size.
    turn: int = 0  # Degrees anticlockwise: 0, 90 or -90.


@frozen
class Stroke:
    points: Polygon
    weight: int
    ink: Ink = Ink.PLAIN
    closed: bool = False
    strength: float = 1


@frozen
class Patch:
    points: Polygon
    ink: Ink
    strength: float = 1


@frozen
class Ring:
    centre: Point
    radius: float
    weight: float
    ink: Ink = Ink.PLAIN
    strength: float = 1
    tilt: float = 1  # Its height as a share of its width.


@frozen
class DieFace:
    room: FRect
    pips: int
    ink: Ink
    hollow: bool = False


Figure = Stroke | Patch | Ring | DieFace
Mark = Label | Figure
