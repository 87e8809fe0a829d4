"""The coach in the window: the Learn screen, and lessons on the real felt."""

from game.engine.refusal import Refusal
from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.window.context import Context
from game.window.screens.coach.learn import Learn
from game.window.screens.coach.lesson import start_lesson


def open_screen(context: Context) -> None:
    context.dialogs.open(Learn(context))


def start(context: Context, topic: str) -> None:
    """Start a lesson. With no topic, that is the next one."""
    live = context.table.live.view
    try:
        lesson = lessons.lesson_named(topic) if topic else lessons.next_lesson(live)
        start_lesson(context, lesson or LESSONS[0])
    except Refusal as refusal:
        context.table.say(refusal.reason, refused=True)
    else:
        context.prompts.withdraw_invitation()
