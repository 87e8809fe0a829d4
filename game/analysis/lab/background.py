"""A run that a window can start, poll and cancel without ever waiting for it."""

import os
import threading
from time import monotonic
from typing import Generic, NamedTuple, TypeVar, cast

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.results import Report
from game.analysis.lab.running import run
from game.analysis.lab.varying import Curve, Variation, run_variation
from game.analysis.lab.workers import Pipe, Worker
from game.engine.refusal import Refusal

_PROGRESS_SECONDS = 0.05
_NICENESS = 5

R = TypeVar("R", Report, Curve)


class _SoFar(NamedTuple):
    result: Report | Curve


class _Run(Generic[R]):
    """Work in other processes, started as soon as this is made.

    Read its attributes each frame. Once `running` is false, they are final.
    """

    def __init__(self, work: Experiment | Variation, total: int, workers: int | None) -> None:
        self.done, self.total = 0, total
        self.report: R | None = None  # Once all is done.
        self.latest: R | None = None  # The figures so far. Each update is a new object.
        self.problem: str | None = None
        self._cancel = threading.Event()
        self._thread = threading.Thread(target=self._supervise, args=(work, workers), daemon=True)
        self._thread.start()

    @property
    def fraction(self) -> float:
        return self.done / self.total

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    @property
    def cancelled(self) -> bool:
        return self._cancel.is_set() and self.report is None

    def cancel(self) -> None:
        self._cancel.set()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    def _supervise(self, work: Experiment | Variation, workers: int | None) -> None:
        try:
            coordinator = Worker(_coordinate)
            try:
                coordinator.send((work, workers))
                self._listen(coordinator)
            finally:
                coordinator.stop()
        except Refusal as refusal:
            self.problem = refusal.reason
        except Exception as error:
            self.problem = f"The lab stopped on an error of ours: {error!r}."

    def _listen(self, coordinator: Worker) -> None:
        while not self._cancel.is_set() and self.report is None:
            if not coordinator.pipe.poll(_PROGRESS_SECONDS):
                continue
            message = coordinator.receive()
            if isinstance(message, int):
                self.done = min(message, self.total - 1)
            elif isinstance(message, _SoFar):
                self.latest = cast(R, message.result)
            else:
                self.latest, self.report, self.done = message, message, self.total


class LabRun(_Run[Report]):
    """An experiment in the background. `latest` soon has first figures, which then sharpen."""

    def __init__(self, experiment: Experiment, workers: int | None = None) -> None:
        self.experiment = experiment
        super().__init__(experiment, len(experiment.strategies) * experiment.sessions, workers)


class CurveRun(_Run[Curve]):
    """A variation in the background. `latest` gains a point as each value is finished."""

    def __init__(self, variation: Variation, workers: int | None = None) -> None:
        self.variation = variation
        sizes = (len(each.strategies) * each.sessions for _, _, each in variation.variants)
        super().__init__(variation, sum(sizes), workers)


def _coordinate(pipe: Pipe) -> None:
    if nice := getattr(os, "nice", None):  # With every core busy, the window still comes first.
        nice(_NICENESS)
    work, workers = pipe.recv()
    due = 0.0

    def tell(done: int, _: int) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + _PROGRESS_SECONDS
            pipe.send(done)

    def show(result: Report | Curve) -> None:
        pipe.send(_SoFar(result))

    if isinstance(work, Variation):
        pipe.send(run_variation(work, workers, tell, so_far=show))
    else:
        pipe.send(run(work, workers, tell, partial=show))
