"""Worker processes. They are spawned, as Windows and the packaged app need, on every system."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from functools import cache
from multiprocessing.connection import wait
from typing import Any

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.sessions import CACHE, Batch, Simulators
from game.analysis.lab.tally import Tally
from game.engine.refusal import Refusal

_LEAST_CACHE = CACHE // 4
_NICENESS = 5
_LOST = "The lab lost one of its processes, perhaps for lack of memory. Try fewer workers."

Pipe = Any  # Its class has another name on Windows.


class Worker:
    """A process that runs `job(pipe)`, and never outlives the one that started it."""

    def __init__(self, job: Callable[[Pipe], None]) -> None:
        spawn = multiprocessing.get_context("spawn")
        try:
            self.pipe, theirs = spawn.Pipe()
            self._process = spawn.Process(target=_serve, args=(job, theirs), daemon=True)
            self._process.start()
        except OSError as error:
            raise Refusal(f"The lab cannot start a process: {error.strerror}.") from None
        theirs.close()

    def send(self, message: object) -> None:
        try:
            self.pipe.send(message)
        except OSError:
            raise Refusal(_LOST) from None

    def receive(self) -> Any:
        """The next message, or the job's own error raised again here."""
        try:
            message = self.pipe.recv()
        except (EOFError, OSError):
            raise Refusal(_LOST) from None
        if isinstance(message, Exception):
            raise message
        return message

    def stop(self) -> None:
        self._process.terminate()
        self._process.join()
        self.pipe.close()


@cache
def give_way() -> None:
    """Lower this process's priority, once, so that the window comes first on a busy machine."""
    if nice := getattr(os, "nice", None):
        nice(_NICENESS)


def _serve(job: Callable[[Pipe], None], pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on.
    multiprocessing.current_process().daemon = False  # It may start workers of its own.
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        job(pipe)
    except Exception as error:
        with suppress(OSError):
            pipe.send(error)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _play_batches(pipe: Pipe) -> None:
    simulators = Simulators(*pipe.recv())
    while True:
        pipe.send(simulators.tally(pipe.recv(), pipe.send))


def play_in_workers(
    experiment: Experiment, batches: Iterator[Batch], count: int
) -> Generator[tuple[Batch, Tally | float], None, None]:
    """Play batches in `count` processes, yielding how far each has got, then its tally."""
    workers: list[Worker] = []
    busy: dict[Pipe, tuple[Worker, Batch]] = {}

    def assign(worker: Worker) -> None:
        if batch := next(batches, None):
            worker.send(batch)
            busy[worker.pipe] = worker, batch

    try:
        workers.extend(Worker(_play_batches) for _ in range(count))
        for worker in workers:
            worker.send((experiment, max(CACHE // count, _LEAST_CACHE)))
            assign(worker)
        while busy:
            for pipe in wait(list(busy)):
                worker, batch = busy[pipe]
                if isinstance(news := worker.receive(), Tally):
                    del busy[pipe]
                    assign(worker)
                yield batch, news
    finally:
        for worker in workers:
            worker.stop()
