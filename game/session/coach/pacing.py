"""Decides when the coach speaks unasked, so that it does not nag."""

from collections.abc import Iterator
from itertools import islice

from game.analysis.what_if import ROLLS_PER_HOUR
from game.session.coach.advice import Advice, advice_by_bet, ranked
from game.session.view import View

SHOWN_ROLLS = 3
RESTING_ROLLS = ROLLS_PER_HOUR


class Coach:
    """Picks the one line to show. A topic shows for a few rolls, then rests for an hour."""

    def __init__(self) -> None:
        self._raised_at: dict[str, int] = {}  # The count of rolls then, by topic.
        self._studied: View | None = None
        self._found: list[Advice | None] = []
        self._unstudied: Iterator[Advice | None] = iter(())

    def study(self, view: View, bets: int | None = None) -> bool:
        """Work out the advice on so many more bets, or on all. Return whether any may be left."""
        if view is not self._studied:
            self._studied, self._found, self._unstudied = view, [], advice_by_bet(view)
        more = list(islice(self._unstudied, bets))
        self._found += more
        return len(more) == bets

    def line(self, view: View) -> Advice | None:
        """Return the advice to show now, if any."""
        for found in self._advice(view):
            if self._is_due(view, found.topic):
                self._raised_at[found.topic] = view.state.rolls
            if view.state.rolls - self._raised_at[found.topic] < SHOWN_ROLLS:
                return found
        return None

    def new_line(self, view: View) -> Advice | None:
        """Return advice only as its topic is raised, for a front end that prints each line once."""
        due = {found.topic for found in self._advice(view) if self._is_due(view, found.topic)}
        found = self.line(view)
        return found if found and found.topic in due else None

    def rest(self, view: View, topic: str) -> None:
        """Start a topic's rest now, as when the player declines an offer on the same matter."""
        self._raised_at[topic] = view.state.rolls - SHOWN_ROLLS

    def _advice(self, view: View) -> list[Advice]:
        self.study(view)
        return ranked(self._found)

    def _is_due(self, view: View, topic: str) -> bool:
        raised = self._raised_at.get(topic)
        return raised is None or not 0 <= view.state.rolls - raised < RESTING_ROLLS
