"""Runs a round or an audition: chooses each question, marks it and keeps the score."""

from collections import Counter
from datetime import date
from random import Random
from typing import NamedTuple

from game.session.coach.drills import progress
from game.session.coach.drills.answers import GIVING_UP, is_right
from game.session.coach.drills.catalogue import random_question, sample_question
from game.session.coach.drills.plans import PACES, Plan, player_plan
from game.session.coach.drills.progress import Spot
from game.session.coach.drills.question import Question
from game.session.coach.drills.scope import WITHIN_PROPS, Scope
from game.session.remembered import Remember, Score
from game.session.view import View

ROUND = 10
AUDITION_SECONDS = 600
_MOST_REVIEWED = 4  # In one round.
_MOST_WEAK_SPOTS = 3
_REDRAWS = 5  # To find a question that this round has not asked.
_LONGER = {"chips": 2, "order": 3}  # Times the pace's seconds, for answers of several moves.


class Verdict(NamedTuple):
    """The result of marking an answer."""

    question: Question
    right: bool
    late: bool
    words: str
    lead: str  # The dealer's key or the rule, which goes above the working.
    seconds: float
    keep: Remember  # Send it to the live game, to keep the scores.

    @property
    def working(self) -> tuple[str, ...]:
        """The lead and the arithmetic. Empty after a right answer."""
        return () if self.right else (self.lead, *self.question.working)


class Drill:
    """Ten questions for the player's own table or, in an audition, ten minutes of them."""

    def __init__(
        self,
        view: View,
        plan: Plan | None = None,
        chance: Random | None = None,
        today: int | None = None,
    ) -> None:
        self.plan, self.rules = plan or player_plan(view), view.rules
        self.run = Score()
        self.verdicts: list[Verdict] = []
        self.spent = 0.0  # Seconds with a question up. Reading the working is free.
        self.best_before = progress.best_audition(view, self.plan.scope.size)
        self._audition_name = progress.audition_name(view, self.plan.scope.size)
        self._today = date.today().toordinal() if today is None else today
        so_far = sum(score.asked for score in progress.scores(view).values())
        self._chance = chance or Random(None if view.seed is None else f"{view.seed} {so_far}")
        due = [spot for spot in progress.due(view, self._today) if self._scope_for(spot)]
        self._review = [] if self.plan.audition else due[:_MOST_REVIEWED]
        self._asked: Counter[str] = Counter()
        self.is_review = False  # Whether `question` is on something missed on an earlier day.
        self.question = self._next_question()

    @property
    def is_over(self) -> bool:
        return self.spent >= AUDITION_SECONDS if self.plan.audition else self.run.asked >= ROUND

    @property
    def seconds_allowed(self) -> float | None:
        """The time for `question`: by the pace, or what is left of an audition."""
        if self.plan.audition:
            return AUDITION_SECONDS - self.spent
        return PACES[self.plan.pace] * _LONGER.get(self.question.form, 1) or None

    def answer(self, typed: str | None, seconds: float) -> Verdict:
        """Mark `question` and set the next. None gives up. Unreadable text raises a `Refusal`."""
        asked, allowed, today = self.question, self.seconds_allowed, self._today
        late = allowed is not None and seconds >= allowed
        gave_up = typed is None or typed.strip().lower() in GIVING_UP
        right = not gave_up and is_right(asked, typed or "") and not late
        spot = Spot.of(asked)
        keep = Remember(lambda old: progress.with_answer(old, spot, right, seconds, today))
        opening = "Right:" if right else f"{'Out of time. ' * late}The answer:"
        lead = (self.plan.for_dealers and asked.key) or asked.rule
        words = f"{opening} {asked.answer_shown}."
        verdict = Verdict(asked, right, late, words, lead, seconds, keep)
        self.run, self.spent = self.run.plus(right, seconds), self.spent + seconds
        self.verdicts.append(verdict)
        if not self.is_over:
            self.question = self._next_question()
        return verdict

    def end_audition(self) -> Remember:
        """Stop the clock, leaving `question` unmarked, and return the command that keeps a best."""
        self.spent = AUDITION_SECONDS
        return progress.keep_audition(self._audition_name, self.run)

    @property
    def is_best(self) -> bool:
        return self.plan.audition and self.is_over and progress.beats(self.run, self.best_before)

    def weak_spots(self) -> list[tuple[Spot, int]]:
        """Return what was missed most in this round, with the number of misses."""
        missed = Counter(Spot.of(each.question) for each in self.verdicts if not each.right)
        return missed.most_common(_MOST_WEAK_SPOTS)

    def _scope_for(self, spot: Spot) -> Scope | None:
        """Return the plan's scope narrowed to a spot, or None if the plan does not cover it."""
        scope = self.plan.scope
        if spot.group:
            within = "props" in scope.groups and spot.group in WITHIN_PROPS
            if scope.groups and spot.group not in scope.groups and not within:
                return None
            scope = scope._replace(groups=frozenset({spot.group}))
        asks = spot.kind in self.plan.kinds and sample_question(self.rules, spot.kind, scope)
        return scope if asks else None

    def _next_question(self) -> Question:
        self.is_review, scope = bool(self._review), self.plan.scope
        if self._review:
            spot = self._review.pop(0)
            kind, scope = spot.kind, self._scope_for(spot) or scope
        else:
            # The kind asked least comes next, however the answers have gone.
            last = self.verdicts[-1].question.kind if self.verdicts else None
            turns = self._chance.sample(self.plan.kinds, len(self.plan.kinds))
            kind = min(turns, key=lambda each: (self._asked[each], each == last))
        self._asked[kind] += 1
        seen = {each.question.text for each in self.verdicts}
        for _ in range(_REDRAWS):
            question = random_question(self.rules, kind, self._chance, scope)
            if question and question.text not in seen:
                break
        question = question or sample_question(self.rules, kind, scope)
        assert question
        return question
