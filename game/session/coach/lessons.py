"""Finding a lesson, and recording how far the player has got."""

import re
from dataclasses import replace
from difflib import get_close_matches

from game.engine import commands as c
from game.engine.refusal import Refusal
from game.engine.words import listed
from game.session.coach.course import LESSONS
from game.session.coach.script import Lesson
from game.session.remembered import Remember, Remembered
from game.session.settings import SETTINGS
from game.session.view import LessonStep, View

# The settings that would talk over a lesson or get in its way.
LESSON_SETTINGS = {
    "offers": "off",
    "advice": "off",
    "break_chips": "on",
    "off_and_on": "off",
    "stop_loss": "0",
    "win_goal": "0",
}

OFFER = "New to craps? The first lesson takes two minutes, with practice chips."
OFFER_SEEN = Remember(lambda old: replace(old, lesson_offered=True))


def should_offer(live: View) -> bool:
    """Whether to show `OFFER`. Whoever does sends `OFFER_SEEN`."""
    return not (live.remembered.lesson_offered or finished(live) or live.state.rolls)


def finished(live: View) -> frozenset[str]:
    """Return the names of the lessons that the player has finished."""
    return live.remembered.lessons_finished


def place_in(live: View, lesson: Lesson) -> int:
    """Return the step at which a lesson was left, from 1."""
    saved = dict(live.remembered.lesson_places).get(lesson.name, 1)
    return saved if 1 <= saved < len(lesson.steps) else 1


def next_lesson(live: View) -> Lesson | None:
    """Return the unfinished lesson that was last left part way, or else the first unfinished."""
    waiting = {lesson.name: lesson for lesson in LESSONS if lesson.name not in finished(live)}
    begun = [name for name, _ in reversed(live.remembered.lesson_places) if name in waiting]
    return next((waiting[name] for name in (*begun, *waiting)), None)


def offer_to_resume(live: View) -> str:
    """Return an invitation back to the lesson that was left part way, or "" if none was."""
    lesson = next_lesson(live)
    if not lesson or (place := place_in(live, lesson)) == 1:
        return ""
    return f"You left lesson {LESSONS.index(lesson) + 1} at step {place} of {len(lesson.steps)}."


def keep_progress(live: View, step: LessonStep) -> Remember:
    """Return the command that saves the step reached, and gives a new player the starter felt."""
    is_new = not live.state.rolls

    def change(old: Remembered) -> Remembered:
        places = [place for place in old.lesson_places if place[0] != step.lesson]
        if step.number > 1 and not step.finished:
            places.append((step.lesson, step.number))
        return replace(
            old,
            lesson_places=tuple(places),
            lessons_finished=old.lessons_finished | ({step.lesson} if step.finished else set()),
            starter_felt=is_new if old.starter_felt is None else old.starter_felt,
        )

    return Remember(change)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", re.sub("['’]", "", text.lower()))) - {"the", "and", "bet", "bets"}


def lesson_named(typed: str) -> Lesson:
    """Return a lesson by its number, its name or words of its title, or raise a `Refusal`."""
    words = _words(typed)
    for number, lesson in enumerate(LESSONS, 1):
        if words in ({str(number)}, {lesson.name}, {lesson.name, "pass"}):
            return lesson
    for lesson in LESSONS:
        if words and words <= _words(lesson.title):
            return lesson
    names = [lesson.name for lesson in LESSONS]
    near = get_close_matches(typed.lower(), names, n=1)
    choice = f"Choose 1 to {len(names)}, or {listed(names, 'or')}."
    raise Refusal(f"There is no such lesson. {f'Did you mean {near[0]}?' if near else choice}")


def changed_settings(live: View, practice: View) -> list[c.Command]:
    """Return commands that give the live game the settings that were changed in a lesson."""
    return [
        c.Option(name, practice.settings.shown(name))
        for name in SETTINGS
        if name not in LESSON_SETTINGS
        and practice.settings.shown(name) != live.settings.shown(name)
    ]
