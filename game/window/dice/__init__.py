"""Animates dice, or the cards that replace them, to show a roll that is already decided."""

from game.window.dice.icons import face_icon
from game.window.dice.rolling import held
from game.window.dice.thrower import Thrower
from game.window.dice.toss import Arena, Fling, Toss

__all__ = ["Arena", "Fling", "Thrower", "Toss", "face_icon", "held"]
