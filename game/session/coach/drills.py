"""Runs a drill: chooses each question, marks the answer and keeps the scores."""

import re
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.words import listed
from game.session.coach.lessons import finished
from game.session.coach.questions import DRILL_KINDS, Question, random_question
from game.session.remembered import Remember, Score
from game.session.view import View
from game.session.wording.page import Page, Table

BASICS, EVERY_BET = "the basics", "every bet"
LEVELS = {BASICS: "pass line, odds, place, come and field", EVERY_BET: "all that this table offers"}
_LEVEL_WORDS = {
    **dict.fromkeys((BASICS, "basics", "basic"), BASICS),
    **dict.fromkeys((EVERY_BET, "every", "everything"), EVERY_BET),
}
_BEYOND_BASICS = {"dont", "props", "buy"}  # The lessons that teach the rest.
_GOOD_RECORD = 20, 0.8  # So many right answers, at this accuracy.
_AFTER_A_MISS = 2  # A missed kind is asked again within this many questions.
_ANSWER = re.compile(
    r"(?:i )?(?P<before>[a-z]*) ?(?P<sign>[-+]?) ?\$? ?(?P<late_sign>[-+]?)"
    r"(?P<amount>[0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,3})(?:\.(?P<cents>[0-9]{0,2}))?"
    r" ?(?:\$|dollars?|bucks?)? ?(?P<after>[a-z]*)\.?"
)
_ALSO = {"pay": "pays", "payout": "pays", "payouts": "pays", "stake": "proper", "layout": "roll"}
_LOSING = {"lose", "loses", "lost", "loss", "down", "minus"}
_NEUTRAL = {"", "win", "wins", "won", "up", "plus", "pays", "take", "lay", "change"}
_NOTHING = {"nothing", "none", "zero", "even", "push"}
GIVING_UP = ("?", "skip", "pass", "show", "show me")


class Verdict(NamedTuple):
    """The result of marking an answer."""

    right: bool
    words: str
    working: tuple[str, ...]  # Empty after a right answer.
    keep: Remember  # Send it to the live game, to keep the scores.


def scores(view: View) -> dict[str, Score]:
    """Return the saved score for every kind of drill."""
    found = dict(view.remembered.drill_scores)
    return {kind: found.get(kind, Score()) for kind in DRILL_KINDS}


def scores_page(view: View) -> Page:
    kept = scores(view)
    rows = tuple((kind, score.words) for kind, score in kept.items())
    return Page("Drill scores", (Table(("Drill", "Score"), rows),), kept)


def level(view: View) -> str:
    """Return the level that the player chose, or else the basics until they are ready for more."""
    if (chosen := view.remembered.drill_level) and chosen in LEVELS:
        return chosen
    asked, right, _ = map(sum, zip(*scores(view).values(), strict=True))
    enough, accuracy = _GOOD_RECORD
    good = right >= enough and right >= accuracy * asked
    return EVERY_BET if good or finished(view) >= _BEYOND_BASICS else BASICS


def level_named(typed: str) -> str | None:
    """Return the level that typed words mean, if any."""
    return _LEVEL_WORDS.get(" ".join(typed.lower().split()))


def keep_level(chosen: str) -> Remember:
    """Return the command that saves the player's choice of level."""
    return Remember(lambda old: replace(old, drill_level=chosen))


def kinds_at(rules: Rules, basics: bool = False) -> list[str]:
    """Return the kinds of drill that this table has bets for."""
    return [kind for kind in DRILL_KINDS if random_question(rules, kind, Random(0), basics)]


def kind_named(typed: str) -> str:
    """Return the kind of drill that a typed name or number means, or raise a `Refusal`."""
    word = " ".join(typed.lower().split())
    for number, kind in enumerate(DRILL_KINDS, 1):
        if _ALSO.get(word, word) in (kind, str(number)):
            return kind
    names = listed(DRILL_KINDS, "or")
    raise Refusal(f"There is no such drill. Choose {names}. The levels: basics, every bet.")


def amount_in(typed: str) -> float:
    """Parse dollars as people write them: 14, $14.00, -12, lose 12, nothing."""
    text = " ".join(re.sub("[−–—]", "-", typed.lower()).split())
    if text.rstrip(".") in _NOTHING:
        return 0
    found = _ANSWER.fullmatch(text)
    if not found or not (words := {found["before"], found["after"]}) <= _LOSING | _NEUTRAL:
        raise Refusal("Answer in dollars, such as 14, or -14 for a loss.")
    amount = float(f"{found['amount'].replace(',', '')}.{found['cents'] or 0}")
    return -amount if words & _LOSING or "-" in found["sign"] + found["late_sign"] else amount


class Drill:
    """Questions for the player's own table, of one kind or of every kind in turn."""

    def __init__(
        self,
        view: View,
        kind: str | None = None,
        chance: Random | None = None,
        at: str | None = None,
    ) -> None:
        kinds = kinds_at(view.rules)
        if kind and kind not in kinds:
            raise Refusal(f"This table has no bets for that drill. Try {listed(kinds, 'or')}.")
        if not kinds:
            raise Refusal("This table's limits leave nothing to drill. Choose another house.")
        self.level = at or level(view)
        if self.level == BASICS:
            simple = [each for each in kinds_at(view.rules, basics=True) if kind in (None, each)]
            # Some tables have none of the basic bets for a drill.
            kinds, self.level = (simple, BASICS) if simple else (kinds, EVERY_BET)
        self.run = Score()  # Since this drill began.
        self._rules, self._scores = view.rules, scores(view)
        self._chance = chance or Random(view.seed)
        self._turns = [kind] if kind else kinds
        self._chance.shuffle(self._turns)
        # The weakest kind goes first, so a miss is remembered from one day to the next.
        self._turns.sort(key=lambda each: self._scores[each].accuracy or 0)
        self.question = self._next_question()

    def answer(self, typed: str | None, seconds: float) -> Verdict:
        """Mark `question` and set the next. None gives up. Unreadable text raises a `Refusal`."""
        asked = self.question
        right = typed is not None and amount_in(typed) == asked.answer
        self.run = self.run.plus(right, seconds)
        self._scores[asked.kind] = self._scores[asked.kind].plus(right, seconds)
        self._turns.remove(asked.kind)
        self._turns.insert(len(self._turns) if right else _AFTER_A_MISS - 1, asked.kind)
        self.question = self._next_question(unlike=asked.text)
        kept = tuple(self._scores.items())
        keep = Remember(lambda old: replace(old, drill_scores=kept))
        words = f"{'Right:' if right else 'The answer is'} {asked.answer_shown}."
        return Verdict(right, words, () if right else asked.working, keep)

    def _next_question(self, unlike: str = "") -> Question:
        draw = partial(random_question, self._rules, self._turns[0], basics=self.level == BASICS)
        question = draw(self._chance)
        if question and question.text == unlike:
            question = draw(self._chance)
        question = question or draw(Random(0))  # As `kinds_at` found.
        assert question
        return question
