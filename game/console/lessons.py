"""Lessons at the text prompt."""

from contextlib import closing

from game.console.asking import Ask, Say, ask_or_leave, keep
from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.session.coach.script import Lesson
from game.session.lesson_session import LessonSession, Next
from game.session.queue import CommandQueue


def run(queue: CommandQueue, topic: str, ask: Ask, say: Say) -> None:
    """Play the lesson that `topic` names, or ask which."""
    if lesson := lessons.lesson_named(topic) if topic else _ask_which_lesson(queue, ask, say):
        _lesson(queue, lesson, ask, say)


def _ask_which_lesson(queue: CommandQueue, ask: Ask, say: Say) -> Lesson | None:
    done, usual = lessons.finished(queue.view), lessons.next_lesson(queue.view) or LESSONS[0]
    for number, lesson in enumerate(LESSONS, 1):
        say(f"{number}. {lesson.title}{', finished' * (lesson.name in done)}.")
    typed = ask_or_leave(ask, f"Which lesson? Enter for {LESSONS.index(usual) + 1}, or leave: ")
    return None if typed is None else lessons.lesson_named(typed) if typed else usual


def _lesson(live: CommandQueue, lesson: Lesson, ask: Ask, say: Say) -> None:
    say(f"Lesson: {lesson.title}. Your own money is safe. Type leave to stop at any time.")
    with closing(CommandQueue(LessonSession(lesson, live.view))) as queue:
        told = 0
        while step := queue.view.lesson_step:
            if step.number != told:
                say(f"\nStep {step.number} of {step.steps}. {step.words}")
                told = step.number
            if step.finished:
                break
            typed = ask_or_leave(ask, f"Type {step.move}: " if step.move else "Enter to go on: ")
            if typed is None:
                break
            if typed or not step.move:
                if said := queue.ask(typed or Next()).say:
                    say(said)
            else:
                say(f"Your move: type {step.move}. Or type show me, or leave.")
    for command in lessons.on_leaving(live.view, queue.view):
        keep(live, command, say)
    following = lessons.next_lesson(live.view)
    if step and step.finished:
        more = following and f"lesson {LESSONS.index(following) + 1}, {following.title.lower()}"
        say(f"\nLesson finished. Next: {more or 'drill, to practise payouts'}.")
    say("You are back at your own table.")
