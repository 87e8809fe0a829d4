"""The cloths, each with inks that read on it."""

from game.engine.frozen import frozen
from game.window.felt.marks import Ink
from game.window.theme.values import WHITE, Colour


@frozen
class Cloth:
    ground: Colour  # Under the brightest light.
    plain: Colour = (255, 251, 236)  # The nap dims every ink a little.
    gold: Colour = (255, 226, 140)
    warm: Colour = (255, 196, 150)
    flat: bool = False  # No nap, no pool of light and no faint ink.

    def colour(self, ink: Ink) -> Colour:
        """An ink at full strength."""
        red, green, blue = (channel // 3 for channel in self.ground)
        return {
            Ink.PLAIN: self.plain,
            Ink.QUIET: self.plain,
            Ink.GOLD: self.gold,
            Ink.QUIET_GOLD: self.gold,
            Ink.WARM: self.warm,
            Ink.SHADE: (red, green, blue),
        }[ink]


CLOTHS = {
    "green": Cloth((15, 110, 70)),
    "blue": Cloth((22, 86, 150)),
    "red": Cloth((142, 28, 42), warm=(255, 210, 180)),
    "purple": Cloth((94, 52, 142)),
    "black": Cloth((54, 58, 64)),
    "contrast": Cloth((8, 8, 10), WHITE, (255, 232, 0), WHITE, flat=True),
}
