"""Runs the handler of an intention."""

from collections.abc import Callable
from functools import partial

from game.window.chrome import intention_of
from game.window.input.cursor import Target
from game.window.input.dice_pad import DicePad
from game.window.play.prompts import Prompts
from game.window.play.table import Table

# By intention. The argument is the bet that was under the cursor when the player asked.
Handlers = dict[str, Callable[[str | None], object]]


class Dispatcher:
    """Implements `input.protocols.Actions`."""

    def __init__(self, table: Table, prompts: Prompts, pad: DicePad, handlers: Handlers) -> None:
        self._table, self._prompts, self._pad, self.handlers = table, prompts, pad, handlers

    def do(self, intention: str, spot: str | None = None) -> None:
        self.handlers[intention](spot)

    def activate(self, target: Target) -> None:
        name = intention_of(target.name)
        if target.kind == "answer":
            self._prompts.choose(target.name)
        elif target.kind == "throw":
            self._pad.choose(target.name)
        elif name in ("roll", "noise"):
            self.do(name)
        else:
            self._table.when_ready(partial(self.do, name))
