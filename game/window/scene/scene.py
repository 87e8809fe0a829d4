"""Stacks the layers into one list of pictures, from the bottom to the top."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Surface

from game.window.canvas import Piece
from game.window.scene.controls_layer import ControlsLayer
from game.window.scene.felt_layer import FeltLayer
from game.window.scene.mates_layer import MatesLayer
from game.window.scene.pointer_layer import PointerLayer
from game.window.scene.prompts_layer import PromptsLayer
from game.window.scene.roll_layer import RollLayer


@dataclass
class Scene:
    felt: FeltLayer
    mates: MatesLayer
    roll: RollLayer
    controls: ControlsLayer
    prompts: PromptsLayer
    pointer: PointerLayer

    @property
    def needs_frame(self) -> bool:
        layers = self.felt, self.controls, self.prompts, self.pointer
        return any(layer.needs_frame for layer in layers)

    def update(self, seconds: float) -> None:
        self.controls.update(seconds)
        self.pointer.update(seconds)

    def warm_up(self) -> Iterator[None]:
        """Draw slow pictures ahead of need, one at each step."""
        yield from self.roll.warm_up()
        yield from self.prompts.warm_up()
        yield from self.felt.warm_up()

    def draw_result_ahead(self) -> Iterator[None]:
        """Draw the result of the dice in the air, a little at each step."""
        yield  # The frame that starts a throw has enough to do.
        yield from self.roll.draw_ahead()

    def draw_rest_ahead(self) -> Iterator[None]:
        """Draw the rest of the roll, and the table as it will be left, a little at each step."""
        yield from self.controls.draw_landing_ahead()
        yield from self.roll.draw_flights_ahead()
        yield from self.prompts.draw_ahead()
        yield from self.felt.draw_ahead()
        yield from self.controls.draw_ending_ahead()
        yield from self.prompts.advise_ahead()

    def backdrop(self, resizing: bool) -> Surface:
        return self.felt.backdrop(resizing)

    def pieces(self, in_dialog: bool = False) -> list[Piece]:
        under = None if in_dialog else self.pointer.target
        self.prompts.make_room()
        return [
            *self.felt.trackers(),
            *self.mates.pieces(in_dialog),
            *self.roll.under_bets(),
            *self.felt.bets(under),
            *self.roll.resting_dice(),
            *self.felt.drawer(under),
            *self.controls.pieces(under, in_dialog, self.prompts.refusal(in_dialog)),
            *self.prompts.pieces(under, in_dialog, self.controls.result.right),
            *self.controls.tips(under),
            *self.pointer.marks(in_dialog),
            *self.roll.in_the_air(),
            *self.pointer.held(),
        ]
