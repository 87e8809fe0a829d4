"""Spends the time left over in cheap frames on work that a later frame would have to do."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

BUDGET = 0.0016  # Seconds into a frame after which no more work is begun.
EXTRA = 0.0006  # Seconds beyond the cost of a cheap frame, where that is later.
# How many of the last frames one is compared with, and the share of those that count as cheap.
USUAL, URGENT = (150, 0.12), (15, 0.3)

Job = Iterator[None]  # Each step should take a millisecond or less.


def shared(job: Job) -> Job:
    """Return a job's steps such that, if these are abandoned, its owner can still finish it."""
    return (step for step in job)  # A plain `yield from job` would close it.


class WorkAhead:
    """Times each frame, and runs steps of the waiting jobs, in order, once it has been shown."""

    def __init__(self, timer: Callable[[], float]) -> None:
        self._timer, self._began = timer, 0.0
        self._recent: deque[float] = deque(maxlen=USUAL[0])
        self._jobs: deque[tuple[Job, bool]] = deque()
        self._worked = False

    @property
    def needs_frame(self) -> bool:
        """Whether there is more to do, or the last frame did something that may be shown."""
        return self._worked or bool(self._jobs)

    def add(self, job: Job, urgent: bool = False) -> None:
        """Queue a job. An `urgent` one does not wait long for a cheap frame."""
        self._jobs.append((job, urgent))

    def cancel(self) -> None:
        self._jobs.clear()

    def start_frame(self) -> None:
        self._began = self._timer()

    def finish_frame(self) -> None:
        used = self._timer() - self._began
        self._recent.append(used)
        self._worked = False
        if not self._jobs:
            return
        # A slow machine has no frame within the budget, so its cheaper frames do a little more.
        count, share = URGENT if self._jobs[0][1] else USUAL
        lately = sorted(islice(reversed(self._recent), count))
        limit = max(BUDGET, lately[int(len(lately) * share)] + EXTRA)
        while self._jobs and used < limit:
            if next(self._jobs[0][0], True):
                self._jobs.popleft()
            self._worked, used = True, self._timer() - self._began
