"""Slow work on a thread, which a screen polls in each frame."""

from collections.abc import Callable
from threading import Thread
from typing import Generic, TypeVar

from game.engine.refusal import Refusal

T = TypeVar("T")


class Job(Generic[T]):
    """Starts at once. Ask for `result` when it is `done`."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._outcome: tuple[T] | Exception | None = None
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._outcome = (work(),)
        except Exception as error:  # It is raised again where the window can report it.
            self._outcome = error

    @property
    def done(self) -> bool:
        return self._outcome is not None

    def result(self) -> T:
        """Return what the work returned, or raise what it raised. This waits for it."""
        self._thread.join()
        if not isinstance(self._outcome, tuple):
            raise self._outcome or Refusal("The work was interrupted.")
        return self._outcome[0]
