"""What input needs from the layers above it."""

from typing import Protocol

from game.window.input.cursor import Target


class Actions(Protocol):
    """Carries out what the player asks for. `game.window.actions` implements it."""

    def do(self, intention: str, spot: str | None = None) -> None:
        """Carry out one of `keys.INTENTIONS`. `spot` is the bet under the cursor, if any."""

    def activate(self, target: Target) -> None:
        """Press one of the table's buttons, or an answer to a prompt."""
