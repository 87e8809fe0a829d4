"""Groups the table's inputs that take several keys in a row."""

from typing import NamedTuple

from game.window.input.amount import Amount
from game.window.input.dice_pad import DicePad
from game.window.input.jump import Jump


class Sequences(NamedTuple):
    """A jump, an amount and a throw of real dice. One that is under way gets each key first."""

    jump: Jump
    amount: Amount
    pad: DicePad

    @property
    def has_cursor(self) -> bool:
        """Whether a jump or an amount is being typed."""
        return self.jump.typed is not None or self.amount.spot is not None

    def key(self, key: str, shift: bool) -> bool:
        """Return whether one of them used the key up. Shift keeps a digit from the pad."""
        return self.jump.key(key) or self.amount.key(key) or (not shift and self.pad.key(key))

    def cancel(self) -> None:
        self.jump.close()
        self.amount.close()
        self.pad.faces = ()
