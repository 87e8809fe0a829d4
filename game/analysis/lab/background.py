"""A run that a window can start, poll and cancel without ever waiting for it."""

import os
import threading
from time import monotonic

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.results import Report
from game.analysis.lab.running import run
from game.analysis.lab.workers import Pipe, Worker
from game.engine.refusal import Refusal

_PROGRESS_SECONDS = 0.05
_NICENESS = 5


class LabRun:
    """An experiment running in other processes, started as soon as this is made.

    Read its attributes each frame. Once `running` is false, they are final.
    """

    def __init__(self, experiment: Experiment, workers: int | None = None) -> None:
        self.experiment = experiment
        self.done, self.total = 0, len(experiment.strategies) * experiment.sessions
        self.report: Report | None = None
        self.problem: str | None = None
        self._cancel = threading.Event()
        self._thread = threading.Thread(target=self._run_and_wait, args=(workers,), daemon=True)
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

    def _run_and_wait(self, workers: int | None) -> None:
        try:
            coordinator = Worker(_coordinate)
            try:
                coordinator.send((self.experiment, workers))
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
                self.done = message
            else:
                self.done, self.report = self.total, message


def _coordinate(pipe: Pipe) -> None:
    if nice := getattr(os, "nice", None):  # With every core busy, the window still comes first.
        nice(_NICENESS)
    experiment, workers = pipe.recv()
    due = 0.0

    def tell(done: int, _: int) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + _PROGRESS_SECONDS
            pipe.send(done)

    pipe.send(run(experiment, workers, tell))
