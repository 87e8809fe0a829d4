"""A lesson on the felt: its words under it, an arrow at the spot, and how to make the move."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.engine import commands as c
from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.session.coach.script import Lesson
from game.session.lesson_session import LessonSession, Next, ShowMe
from game.session.session import Reply
from game.session.view import LessonStep, View
from game.window.context import Context
from game.window.input.cursor import Target
from game.window.keys import key_label
from game.window.play.guide import Choice, Guide, Prompt

_BACK = (
    "Back at your own table, with real dice. Here a click on a spot bets one chip: "
    "choose its size in the rack."
)
# These are said to a dealer, so each gets a button with the very words.
_SAID = {c.Rebuy: "Change, please", c.ColorUp: "Color up"}


class LessonGuide(Guide):
    lines = 2
    quiet = True

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._context, self._lesson, self._number = context, lesson, LESSONS.index(lesson) + 1
        self._settings = context.settings
        self._next_key, self._show_key = context.keymap.spare("gm")
        self._at = self._first_in_bold = 0  # The step on show, and the last one to move the cursor.
        self._began_by_keys = False
        self.title = f"Lesson {self._number} of {len(LESSONS)}"

    def prompt(self, view: View) -> Prompt | None:
        if not (step := view.lesson_step):
            return None
        move, call = self._move(step), self._context.table.call
        self._lead(step)
        choices = [Choice("escape", "Leave", self._leave)]
        if move:
            label = _SAID.get(type(move), "Show me")
            choices.insert(0, Choice(self._show_key, label, partial(call, ShowMe())))
            wanted = f"This step needs your move. {self._how(move)}".strip()
            wanted += f" {key_label(self._show_key)} makes it for you."
            choices.append(Choice(self._next_key, "", partial(self._context.table.say, wanted)))
        elif not step.finished:
            choices.insert(0, Choice(self._next_key, "Next", partial(call, Next())))
        elif self._number < len(LESSONS):
            coming = LESSONS[self._number]
            begin = partial(start_lesson, self._context, coming)
            choices.insert(0, Choice(self._next_key, f"Next: {coming.title}", begin))
        if step.finished and len(choices) == 1:
            choices[-1] = choices[-1]._replace(label="Back to my game")
        lead = "Lesson finished:" if step.finished else f"Step {step.number} of {step.steps}:"
        if step.number == 1:
            lead = f"{step.title}. {lead}"
        return Prompt(f"{step.words} {self._how(move)}".strip(), tuple(choices), lead, step.spot)

    def ghosts(self, view: View) -> Mapping[str, int]:
        step = view.lesson_step
        return {step.spot: step.stake} if step and step.spot and step.stake is not None else {}

    def click(self, view: View, spot: str) -> c.Command | None:
        """Make the step's whole bet in one click, since a newcomer cannot yet count chips."""
        return ShowMe() if self.ghosts(view).get(spot) else None

    def hear(self, reply: Reply) -> None:
        step, table = reply.view.lesson_step, self._context.table
        if isinstance(reply.command, c.Option) or (step and step.finished):
            # Against the settings as they were, so that one changed in a dialog is not undone.
            live = replace(table.live.view, settings=self._settings)
            self._settings = reply.view.settings
            for command in lessons.on_leaving(live, reply.view):
                table.call_live(command)

    def _move(self, step: LessonStep) -> c.Command | None:
        return self._lesson.steps[step.number - 1].move

    def _lead(self, step: LessonStep) -> None:
        """Move the keyboard's cursor to the step's spot, which may be many Tabs away."""
        cursor = self._context.cursor
        if step.number != self._at:
            self._at, self._began_by_keys = step.number, cursor.by_keys
        if (
            cursor.by_keys
            and step.spot
            and step.stake is not None
            and self._first_in_bold != step.number
        ):
            self._first_in_bold = step.number
            cursor.jump(Target("spot", step.spot))

    def _how(self, move: c.Command | None) -> str:
        here = "The cursor is there: press"
        match move:
            case c.Roll() if self._number == 1 and self._at <= 4:
                return f"(Click ROLL, or press {self._context.keymap.label('roll')}.)"
            case c.AddTo() | c.Press() if self._began_by_keys:
                return f"({here} Enter.)"
            case c.AddTo() | c.Press():
                return "(Click the lit spot, or press Tab and then Enter.)"
            case c.Down() if self._began_by_keys:
                return f"({here} Delete.)"
            case c.Down():
                return "(Drag its chips to your rack, or press Tab and then Delete.)"
        return ""

    def _leave(self) -> None:
        table = self._context.table
        table.dismiss()
        table.when_ready(partial(table.say, _BACK))


def start_lesson(context: Context, lesson: Lesson) -> None:
    context.gestures.put_back()
    practice = context.make_queue(LessonSession(lesson, context.table.live.view))
    context.table.guide_with(LessonGuide(context, lesson), practice)
