"""What the profile keeps of drills: scores, the level, misses to review and audition bests."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from game.session.coach.drills.catalogue import DRILL_KINDS
from game.session.coach.drills.question import Question
from game.session.coach.drills.scope import BET_GROUPS, group_of
from game.session.remembered import Miss, Remember, Remembered, SchoolChoices, Score
from game.session.view import View
from game.session.wording.page import Block, Heading, Page, Table

TAUGHT, BASICS, EVERY_BET = "my lessons", "the basics", "every bet"
LEVELS = {
    TAUGHT: "only what your lessons have taught",
    BASICS: "pass line, odds, place, come and field",
    EVERY_BET: "all that this table offers",
}
FEWEST_IN_AUDITION = 20  # Any short of this count as missed, so that one slow answer is no 100%.
_REVIEW_AFTER = (1, 3)  # Days from a miss, and then from getting it right again.


class Spot(NamedTuple):
    """A kind of question on one group of bets, which a player may be weak at."""

    kind: str
    group: str  # Empty for a question that is not about one bet.

    @staticmethod
    def of(question: Question) -> "Spot":
        return Spot(
            question.kind, group_of(question.table.bet(question.bet)) if question.bet else ""
        )

    @property
    def title(self) -> str:
        group = BET_GROUPS.get(self.group, "").removeprefix("All ").lower()
        return DRILL_KINDS[self.kind].title + f": {group}" * bool(group)


def scores(view: View) -> dict[str, Score]:
    """Return the saved score for every kind of drill."""
    found = dict(view.remembered.drill_scores)
    return {kind: found.get(kind, Score()) for kind in DRILL_KINDS}


def scores_page(view: View) -> Page:
    kept = scores(view)
    rows = tuple((DRILL_KINDS[kind].title, score.words) for kind, score in kept.items())
    blocks: list[Block] = [Table(("Drill", "Score"), rows)]
    if bests := view.remembered.audition_bests:
        rows = tuple((f"{name} chips", audition_words(score)) for name, score in bests)
        blocks += [Heading("Best auditions"), Table(("Game and action", "Score"), rows)]
    return Page("Drill scores", tuple(blocks), kept)


def level(view: View) -> str:
    """Return the level that the player chose, or else what the lessons have taught."""
    chosen = view.remembered.drill_level
    return chosen if chosen and chosen in LEVELS else TAUGHT


def keep_level(chosen: str) -> Remember:
    """Return the command that saves the player's choice of level."""
    return Remember(lambda old: replace(old, drill_level=chosen))


def keep_choices(choices: SchoolChoices) -> Remember:
    """Return the command that saves the bets, size and pace chosen at dealer school."""
    return Remember(lambda old: replace(old, school_choices=choices))


def due(view: View, today: int) -> list[Spot]:
    """Return what was missed on earlier days and is now to be asked again, the oldest first."""
    misses = sorted(view.remembered.drill_misses, key=lambda miss: miss.due)
    return [Spot(m.kind, m.group) for m in misses if m.due <= today and m.kind in DRILL_KINDS]


def with_answer(old: Remembered, spot: Spot, right: bool, seconds: float, today: int) -> Remembered:
    """Return the record after one more answer."""
    kept = dict(old.drill_scores)
    kept[spot.kind] = kept.get(spot.kind, Score()).plus(right, seconds)
    misses = {Spot(miss.kind, miss.group): miss for miss in old.drill_misses}
    if not right:
        misses[spot] = Miss(*spot, today + _REVIEW_AFTER[0])
    elif spot in misses and misses[spot].due <= today:
        passed = misses.pop(spot).passed + 1
        if passed < len(_REVIEW_AFTER):
            misses[spot] = Miss(*spot, today + _REVIEW_AFTER[passed], passed)
    return replace(old, drill_scores=tuple(kept.items()), drill_misses=tuple(misses.values()))


def audition_percent(score: Score) -> int:
    """Return an audition's accuracy, rounded down."""
    return int(100 * Fraction(score.right, max(score.asked, FEWEST_IN_AUDITION)))


def audition_words(score: Score) -> str:
    return f"{audition_percent(score)}%: {score.words}"


def beats(score: Score, best: Score | None) -> bool:
    """Whether an audition is better: by accuracy, and then by right answers in the ten minutes."""
    best = best or Score()
    return (audition_percent(score), score.right) > (audition_percent(best), best.right)


def audition_name(view: View, size: str) -> str:
    """Return the name that a best is kept under. Editions and sizes are not comparable."""
    return f"{view.rules.edition.name}, {size}"


def best_audition(view: View, size: str) -> Score | None:
    return dict(view.remembered.audition_bests).get(audition_name(view, size))


def keep_audition(name: str, score: Score) -> Remember:
    """Return the command that saves an audition's score if it is the best so far."""

    def change(old: Remembered) -> Remembered:
        bests = dict(old.audition_bests)
        if beats(score, bests.get(name)):
            bests[name] = score
        return replace(old, audition_bests=tuple(bests.items()))

    return Remember(change)
