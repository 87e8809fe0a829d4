"""The cloths, each with inks that read on it."""

from dataclasses import dataclass

from game.window.felt.marks import Ink
from game.window.theme.values import WHITE, Colour


@dataclass(frozen=True)
class Cloth:
    ground: Colour  # Under the brightest light.
    plain: Colour = (255, 250, 230)  # The nap dims every ink a little.
    gold: Colour = (255, 220, 110)
    warm: Colour = (255, 190, 166)
    red: Colour = (214, 44, 44)
    flat: bool = False  # No nap and no pool of light.

    def colour(self, ink: Ink) -> Colour:
        red, green, blue = (channel // 3 for channel in self.ground)
        return {
            Ink.PLAIN: self.plain,
            Ink.GOLD: self.gold,
            Ink.WARM: self.warm,
            Ink.RED: self.red,
            Ink.SHADE: (red, green, blue),
        }[ink]


CLOTHS = {
    "green": Cloth((9, 104, 65)),
    "blue": Cloth((20, 82, 148)),
    "red": Cloth((142, 26, 40), warm=(255, 206, 186), red=(34, 20, 22)),
    "purple": Cloth((92, 48, 138)),
    "black": Cloth((50, 53, 58)),
    "contrast": Cloth((8, 8, 10), WHITE, (255, 232, 0), WHITE, WHITE, flat=True),
}
