"""Makes plans in another process, so that a window never waits for one."""

import threading
from contextlib import suppress
from typing import NamedTuple

from game.analysis.lab import Cancelled
from game.analysis.lab.workers import Pipe, Worker
from game.analysis.strategy import Strategy
from game.analysis.trips.planner import Plan, drafts
from game.analysis.trips.trip import Trip
from game.engine.refusal import Refusal

_POLL_SECONDS = 0.02


class Question(NamedTuple):
    trip: Trip
    added: tuple[Strategy, ...] = ()


class BackgroundPlanner:
    """Answers the latest `question`, and drops the work on any earlier one.

    Set `question` at any time, and read `answer` and `problem` each frame.
    """

    def __init__(self, question: Question) -> None:
        self.question = question
        self.answer: tuple[Question, Plan] | None = None
        self.problem: str | None = None  # Once it is set, no more answers come.
        self._closed = threading.Event()
        threading.Thread(target=self._supervise, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _supervise(self) -> None:
        try:
            worker = Worker(_answer_questions)
            try:
                self._relay(worker)
            finally:
                worker.stop()
        except Refusal as refusal:
            self.problem = refusal.reason
        except Exception as error:
            self.problem = f"The planner stopped on an error of ours: {error!r}."

    def _relay(self, worker: Worker) -> None:
        sent, is_heard = None, True
        while not self._closed.is_set():
            # One question at a time is in the pipe, so that neither end can block the other.
            if is_heard and self.question is not sent:
                sent, is_heard = self.question, False
                worker.send(sent)
            if worker.pipe.poll(_POLL_SECONDS):
                if (plan := worker.receive()) is None:
                    is_heard = True
                elif is_heard and sent:
                    self.answer = sent, plan


def _answer_questions(pipe: Pipe) -> None:
    """Acknowledge each question with None, then send its drafts until the next one comes."""
    while True:
        trip, added = pipe.recv()
        pipe.send(None)
        with suppress(Cancelled):
            for plan in drafts(trip, added, pipe.poll):
                pipe.send(plan)
