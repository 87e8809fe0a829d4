"""Makes plans in another process, so that a window never waits for one."""

from contextlib import suppress
from typing import NamedTuple

from game.analysis.lab import Cancelled
from game.analysis.lab.supervising import Supervised
from game.analysis.lab.workers import Pipe, Worker
from game.analysis.strategy import Strategy
from game.analysis.trips.planner import Plan, drafts
from game.analysis.trips.trip import Trip

_POLL_SECONDS = 0.02


class Question(NamedTuple):
    trip: Trip
    added: tuple[Strategy, ...] = ()


class BackgroundPlanner(Supervised):
    """Answers the latest `question`, and drops the work on any earlier one.

    Set `question` at any time, and read `answer` and `problem` each frame.
    """

    def __init__(self, question: Question) -> None:
        self.question = question
        self.answer: tuple[Question, Plan] | None = None
        super().__init__("planner", _answer_questions)

    def _converse(self, worker: Worker) -> None:
        sent, is_heard = None, True
        while not self._cancel.is_set():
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
