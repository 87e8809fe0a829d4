"""Lessons and drills at the text prompt."""

from collections.abc import Callable
from contextlib import closing
from time import monotonic

from game.engine.commands import Command
from game.engine.refusal import Refusal
from game.engine.words import sentence
from game.session.coach import drills, lessons
from game.session.coach.course import LESSONS
from game.session.coach.script import Lesson
from game.session.lesson_session import LessonSession, Next
from game.session.queue import CommandQueue

Ask = Callable[[str], str | None]
Say = Callable[[str], None]

_LEAVING = ("leave", "quit", "q", "exit", "stop", "done")


def handles(line: str) -> bool:
    return line.lower().split()[:1] in (["lesson"], ["lessons"], ["drill"], ["drills"])


def run(queue: CommandQueue, line: str, ask: Ask, say: Say) -> None:
    verb, _, rest = " ".join(line.lower().split()).partition(" ")
    try:
        if verb.startswith("lesson"):
            lesson = lessons.lesson_named(rest) if rest else _ask_which_lesson(queue, ask, say)
            if lesson:
                _lesson(queue, lesson, ask, say)
        elif rest in ("score", "scores"):
            say(drills.scores_page(queue.view).plain())
        elif level := drills.level_named(rest):
            _keep(queue, drills.keep_level(level), say)
            _drill(queue, None, ask, say)
        else:
            _drill(queue, drills.kind_named(rest) if rest else None, ask, say)
    except Refusal as refusal:
        say(refusal.reason)


def _ask_or_leave(ask: Ask, prompt: str) -> str | None:
    """The player's answer, or None when they want to leave."""
    line = ask(prompt)
    return None if line is None or line.strip().lower() in _LEAVING else line.strip()


def _ask_which_lesson(queue: CommandQueue, ask: Ask, say: Say) -> Lesson | None:
    done, usual = lessons.finished(queue.view), lessons.next_lesson(queue.view) or LESSONS[0]
    for number, lesson in enumerate(LESSONS, 1):
        say(f"{number}. {lesson.title}{', finished' * (lesson.name in done)}.")
    typed = _ask_or_leave(ask, f"Which lesson? Enter for {LESSONS.index(usual) + 1}, or leave: ")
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
            typed = _ask_or_leave(ask, f"Type {step.move}: " if step.move else "Enter to go on: ")
            if typed is None:
                break
            if typed or not step.move:
                if said := queue.ask(typed or Next()).say:
                    say(said)
            else:
                say(f"Your move: type {step.move}. Or type show me, or leave.")
    for command in lessons.on_leaving(live.view, queue.view):
        _keep(live, command, say)
    following = lessons.next_lesson(live.view)
    if step and step.finished:
        more = following and f"lesson {LESSONS.index(following) + 1}, {following.title.lower()}"
        say(f"\nLesson finished. Next: {more or 'drill, to practise payouts'}.")
    say("You are back at your own table.")


def _keep(live: CommandQueue, command: Command, say: Say) -> None:
    if notice := live.ask(command).notice:
        say(notice)


def _drill(live: CommandQueue, kind: str | None, ask: Ask, say: Say) -> None:
    drill = drills.Drill(live.view, kind)
    say(f"Drill: {live.view.rules.title}. Answer in dollars. Type skip if stuck, or leave to stop.")
    other = next(level for level in drills.LEVELS if level != drill.level)
    say(f"Level: {drill.level}, {drills.LEVELS[drill.level]}. To change it: drill {other}.")
    while verdict := _ask_question(drill, ask, say):
        say("\n".join((verdict.words, *verdict.working)))
        _keep(live, verdict.keep, say)
    if drill.run.asked:
        say(f"{sentence(drill.run.words)}. Type drill scores for your record.")
    say("You are back at your own table.")


def _ask_question(drill: drills.Drill, ask: Ask, say: Say) -> drills.Verdict | None:
    say(f"\n{drill.question.text}")
    began = monotonic()
    while (typed := _ask_or_leave(ask, "Answer: ")) is not None:
        try:
            return drill.answer(
                None if typed.lower() in drills.GIVING_UP else typed, monotonic() - began
            )
        except Refusal as refusal:
            say(f"{refusal.reason} Or type skip, or leave.")
    return None
