"""A run that a window can start, poll and cancel without ever waiting for it."""

from time import monotonic
from typing import Generic, NamedTuple, TypeVar, cast

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.results import Report
from game.analysis.lab.running import run
from game.analysis.lab.supervising import SPARE, Supervised
from game.analysis.lab.varying import Curve, Variation, run_variation
from game.analysis.lab.workers import Pipe, Worker, give_way

_PROGRESS_SECONDS = 0.05

R = TypeVar("R", Report, Curve)


class _SoFar(NamedTuple):
    result: Report | Curve


class _Run(Supervised, Generic[R]):
    """Work in other processes, started as soon as this is made.

    Read its attributes each frame. Once `running` is false, they are final.
    """

    def __init__(self, work: Experiment | Variation, total: int, workers: int | None) -> None:
        self.done, self.total = 0, total
        self.report: R | None = None  # Once all is done.
        self.latest: R | None = None  # The figures so far. Each update is a new object.
        self._work = work, workers
        super().__init__("lab", _coordinate, urgent=isinstance(work, Experiment))

    @property
    def fraction(self) -> float:
        return self.done / self.total

    @property
    def cancelled(self) -> bool:
        return self._cancel.is_set() and self.report is None

    def _converse(self, coordinator: Worker) -> None:
        coordinator.send(self._work)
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
            if self.latest:  # Not sooner, or it would compete with the first figures.
                SPARE.replenish()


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
    work, workers = pipe.recv()
    due = 0.0
    if isinstance(work, Variation):
        give_way()

    def tell(done: int, _: int) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + _PROGRESS_SECONDS
            pipe.send(done)

    def show(result: Report | Curve) -> None:
        pipe.send(_SoFar(result))
        give_way()  # Only the first figures are as urgent as the window.

    if isinstance(work, Variation):
        pipe.send(run_variation(work, workers, tell, so_far=show))
    else:
        pipe.send(run(work, workers, tell, partial=show))
