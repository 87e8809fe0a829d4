"""Spends the time left over in cheap frames on work that a later frame would have to do."""

from collections import deque
from collections.abc import Callable

BUDGET = 0.002  # Seconds into a frame after which no more work is begun.
REMEMBERED = 31  # Frames.


class SpareTime:
    """Times each frame, and decides how many steps of work ahead may follow its drawing."""

    def __init__(self, timer: Callable[[], float]) -> None:
        self._timer, self._began = timer, 0.0
        self._recent: deque[float] = deque(maxlen=REMEMBERED)

    def start_frame(self) -> None:
        self._began = self._timer()

    def spend(self, step: Callable[[], bool], urgent: bool = False) -> bool:
        """Call `step` while time remains and it returns True. Return whether it ever did.

        A slow machine has no frame within the budget, so the cheaper half of frames always get
        one step. So does every frame while the work is `urgent`.
        """
        used = self._timer() - self._began
        self._recent.append(used)
        usual = sorted(self._recent)[len(self._recent) // 2]
        worked = (urgent or used <= max(BUDGET, usual)) and step()
        while worked and self._timer() - self._began < BUDGET and step():
            pass
        return worked
