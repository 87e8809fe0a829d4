"""Lessons at the text prompt."""

from game.console.asking import Ask, Say, ask_or_leave, keep
from game.engine.refusal import Refusal
from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.session.coach.narration import step_lines, verdict
from game.session.coach.script import Lesson
from game.session.lesson_session import LessonSession, Next
from game.session.queue import CommandQueue
from game.session.view import LessonStep


def run(queue: CommandQueue, topic: str, ask: Ask, say: Say) -> None:
    """Play the lesson that `topic` names, or ask which."""
    if lesson := lessons.lesson_named(topic) if topic else _ask_which_lesson(queue, ask, say):
        _lesson(queue, lesson, ask, say)


def _ask_which_lesson(queue: CommandQueue, ask: Ask, say: Say) -> Lesson | None:
    done, usual = lessons.finished(queue.view), lessons.next_lesson(queue.view) or LESSONS[0]
    for number, lesson in enumerate(LESSONS, 1):
        place = lessons.place_in(queue.view, lesson)
        progress = f", left at step {place}" if place > 1 else ", finished" * (lesson.name in done)
        say(f"{number}. {lesson.title}{progress}.")
    prompt = f"Which lesson? Enter for {LESSONS.index(usual) + 1}, or leave: "
    # Ask again after a slip, or the next line would be played with the player's own money.
    while (typed := ask_or_leave(ask, prompt)) is not None:
        try:
            return lessons.lesson_named(typed) if typed else usual
        except Refusal as refusal:
            say(refusal.reason)
    return None


def _lesson(live: CommandQueue, lesson: Lesson, ask: Ask, say: Say) -> None:
    say(
        f"Lesson: {lesson.title}. Your own money is safe. "
        "Type back for the step before, restart for the first, or leave to stop."
    )
    start: int | None = lessons.place_in(live.view, lesson)
    while start:
        session = LessonSession(lesson, live.view, start)
        start = _play(live, session, ask, say)
        for command in lessons.changed_settings(live.view, session.view):
            keep(live, command, say)
    if (step := session.view.lesson_step) and step.finished:
        following = lessons.next_lesson(live.view)
        more = following and f"lesson {LESSONS.index(following) + 1} for {following.title.lower()}"
        say(f"\nLesson finished. To go on, type {more or 'drill for ten questions'}.")
    say("You are back at your own table.")


def _play(live: CommandQueue, session: LessonSession, ask: Ask, say: Say) -> int | None:
    """Play until the lesson ends or is left. Return the step to go back to, if one is wanted."""
    told: LessonStep | None = None
    while step := session.view.lesson_step:
        if told is None or step.number != told.number:
            keep(live, lessons.keep_progress(live.view, step), say)
            say("\n" + "\n".join(step_lines(step, told)))
        elif step.tried != told.tried:
            say(verdict(step))
        told = step
        if step.finished or (typed := ask_or_leave(ask, _prompt(step))) is None:
            break
        if typed.lower() in ("back", "restart"):
            return max(1, step.number - 1) if typed.lower() == "back" else 1
        if step.move and not typed:
            say(f"Your move: type {step.move}. Or type show me, or leave.")
        elif said := session.handle(typed or Next()).say:
            say(said)
    return None


def _prompt(step: LessonStep) -> str:
    if step.move:
        return f"Type {step.move}: "
    return "Your answer, by its number: " if step.waits else "Enter to go on: "
