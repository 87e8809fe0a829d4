"""The coach in the window: the Learn screen, and lessons and drills on the real felt."""

from typing import Literal

from game.engine.refusal import Refusal
from game.session.coach import drills, lessons
from game.session.coach.course import LESSONS
from game.window.context import Context
from game.window.screens.coach.drill import start_drill
from game.window.screens.coach.learn import Learn
from game.window.screens.coach.lesson import start_lesson
from game.window.screens.reading import Reading


def open_screen(context: Context) -> None:
    context.dialogs.open(Learn(context))


def start(context: Context, what: Literal["lesson", "drill"], topic: str) -> None:
    """Start a lesson or a drill. With no topic: the next lesson, or every drill in turn."""
    live = context.table.live.view
    try:
        if what == "drill" and topic.lower() == "scores":
            context.dialogs.open(Reading(drills.scores_page(live)))
        elif what == "drill" and (level := drills.level_named(topic)):
            context.table.call_live(drills.keep_level(level))
            start_drill(context, drills.Drill(live, at=level))
        elif what == "drill":
            start_drill(context, drills.Drill(live, drills.kind_named(topic) if topic else None))
        else:
            lesson = lessons.lesson_named(topic) if topic else lessons.next_lesson(live)
            start_lesson(context, lesson or LESSONS[0])
    except Refusal as refusal:
        context.table.say(refusal.reason, refused=True)
    else:
        context.prompts.withdraw_invitation()
