"""Notes what a turn asks about money, so that the turn can be reused by those who answer alike."""

from dataclasses import replace
from typing import Any

from game.analysis.lab.seat import LabSeat
from game.analysis.strategy import Memory, Strategy
from game.analysis.strategy.scene import Formula, Scene
from game.analysis.strategy.turns import Follower

# A list or a dict, and the place in it for the next read or for the turn's result.
Slot = tuple[Any, int]


class MoneyRead:
    """A formula that reads money, at one moment of a turn, and what has followed each value."""

    __slots__ = ("_gain", "_scene", "_spent", "_value", "following")

    def __init__(self, formula: Formula, scene: Scene, rack: int, profit: int) -> None:
        """`rack` and `profit` are those before the roll, here and in `next`."""
        self._value, self._scene = formula.value, replace(scene, wagers=dict(scene.wagers))
        self._spent, self._gain = rack - scene.rack, scene.profit - profit
        self.following: dict[int, Any] = {}

    def next(self, rack: int, profit: int) -> Any:
        """What follows for a player with this money, or None if that is not known yet."""
        scene = self._scene
        scene.rack, scene.profit = rack - self._spent, profit + self._gain
        return self.following.get(self._value(scene))


class NotingFollower(Follower):
    """Takes turns, and leaves a `MoneyRead` for each look at money."""

    def __init__(self, strategy: Strategy, seat: LabSeat) -> None:
        super().__init__(strategy, seat)
        self._lab_seat, self._before = seat, (0, 0)
        self._slot: Slot | None = None

    def turn_from(
        self, slot: Slot | None, memory: Memory, rack: int, profit: int
    ) -> tuple[Memory, Slot | None]:
        """The memory after a turn, and the slot that its answers led to. None notes nothing."""
        self._slot, self._before = slot, (rack, profit)
        return self.take_turn(memory), self._slot

    def _value(self, formula: Formula) -> int:
        value = formula.value(self.scene)
        # After running short, the scene is no longer that of every player who answered alike.
        if formula.money and self._slot and not self._lab_seat.short:
            holder, place = self._slot
            if (read := holder[place]) is None:
                read = holder[place] = MoneyRead(formula, self.scene, *self._before)
                self._lab_seat.engine.size += 4
            if value not in read.following:  # It is kept even if the turn runs short later.
                read.following[value] = None
                self._lab_seat.engine.size += 1
            self._slot = read.following, value
        return value
