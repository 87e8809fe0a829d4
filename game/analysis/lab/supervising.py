"""A worker process that a thread looks after, so that a window never waits for it."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from game.analysis.lab.workers import Pipe, Worker
from game.engine.refusal import Refusal


class Supervised(ABC):
    """Starts a worker at once, and stops it when `_converse` returns or fails."""

    def __init__(self, name: str, job: Callable[[Pipe], None], urgent: bool = False) -> None:
        """An `urgent` job is given the spare worker, if there is one."""
        self.problem: str | None = None  # Once it is set, nothing more arrives.
        self._cancel = threading.Event()
        self._thread = threading.Thread(
            target=self._supervise, args=(name, job, urgent), daemon=True
        )
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self._cancel.set()

    def wait(self, seconds: float | None = None) -> None:
        self._thread.join(seconds)

    @abstractmethod
    def _converse(self, worker: Worker) -> None:
        """Exchange messages with the worker, until all is done or `_cancel` is set."""

    def _supervise(self, name: str, job: Callable[[Pipe], None], urgent: bool) -> None:
        try:
            worker = (urgent and SPARE.take()) or Worker(_await_job)
            try:
                worker.send(job)
                self._converse(worker)
            finally:
                worker.stop()
        except Refusal as refusal:
            self.problem = refusal.reason
        except Exception as error:
            self.problem = f"The {name} stopped on an error of ours: {error!r}."


class _Spare:
    """A worker that has done its imports before it is needed, kept only while one is wanted."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._is_wanted = False
        self._worker: Worker | None = None

    def want(self, is_wanted: bool) -> None:
        """Let `replenish` keep a worker from now on, or stop the one that it kept."""
        with self._lock:
            self._is_wanted = is_wanted
            if self._worker and not is_wanted:
                threading.Thread(target=self._worker.stop, daemon=True).start()
                self._worker = None

    def replenish(self) -> None:
        """Start a spare worker, if one is wanted and there is none."""
        with self._lock, suppress(Refusal):  # The run that needs one will report it.
            if self._is_wanted and not self._worker:
                self._worker = Worker(_await_job)

    def take(self) -> Worker | None:
        """Hand over the spare worker, if there is one."""
        with self._lock:
            worker, self._worker = self._worker, None
        return worker


SPARE = _Spare()


def _await_job(pipe: Pipe) -> None:
    pipe.recv()(pipe)
