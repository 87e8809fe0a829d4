"""A lesson on the felt: keeps its card up to date, lights its bets and marks the next move."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.engine import commands as c
from game.session.coach import lessons, starter
from game.session.coach.course import LESSONS
from game.session.coach.narration import step_lines
from game.session.coach.script import RACK, ROLL, Lesson, Move
from game.session.lesson_session import LessonSession, Next, ShowMe
from game.session.session import Reply
from game.session.view import LessonStep, View
from game.window.chrome import Staging
from game.window.context import Context
from game.window.input.cursor import Target
from game.window.keys import INTENTIONS, Keymap, key_label
from game.window.play.guide import Choice, Guide, Prompt
from game.window.screens.coach.lesson_card import LessonCard, Page

_BACK = "This is your own table, with random dice. For more lessons, go Home and choose Learn."
# These are said to a dealer, so each gets a button in the words to say.
_SAID = {c.Rebuy: "Change only", c.ColorUp: "Color me up"}
_IN_THE_CENTRE = ("props", "side")  # Their bets are where the card would be.


def _own_keys(keymap: Keymap) -> list[str]:
    """Return the keys for Next and Show me: G and M, unless the player has moved a key there."""
    moved = {name: key for name, key in keymap.keys.items() if key != INTENTIONS[name].key}
    return keymap.spare("gm") if {"g", "m"} & set(moved.values()) else ["g", "m"]


class LessonGuide(Guide):
    quiet = True

    def __init__(self, context: Context, lesson: Lesson) -> None:
        self._context, self._lesson, self._number = context, lesson, LESSONS.index(lesson) + 1
        self._settings = context.settings
        self._next_key, self._show_key = _own_keys(context.keymap)
        self._card: LessonCard | None = None
        self._lines: list[str] = []  # The step on show, for speech.
        self._led = self._saved = 0  # The last steps to move the cursor, and to be saved.
        self._seen = 0  # The last step to be on show with no input waiting.
        self.title = f"Lesson {self._number} of {len(LESSONS)}"
        uses_rack = any(s.spot == RACK or isinstance(s.move, c.Down) for s in lesson.steps)
        self.staging = Staging(
            "lesson", "left" if lesson.name in _IN_THE_CENTRE else "right", uses_rack
        )

    def prompt(self, view: View) -> Prompt | None:
        if not (step := view.lesson_step):
            return None
        page = self._show(step)
        if LessonCard.takes_focus(step):
            return Prompt("", hint="Answer on the card." * step.waits)
        self._lead_cursor(step)
        choices = [each for each in (page.forward, page.back, page.leave) if each]
        by_keys = self._context.cursor.by_keys
        if page.forward and not (by_keys and step.stake is not None):
            choices.append(page.forward._replace(key="return", label=""))
        choices.append(Choice("home", "", partial(start_lesson, self._context, self._lesson, 1)))
        if step.move:
            wanted = f"This step needs your move. {step.task} {self._how(step)}"
            wanted += f" {key_label(self._show_key)} makes it for you."
            remind = partial(self._context.table.say, wanted)
            choices.append(Choice(self._next_key, "", remind))
        else:
            choices.append(Choice(self._show_key, "", partial(self._send, ShowMe(step.number))))
        return Prompt(
            "",
            tuple(choices),
            points_at=step.spot,
            aloud=" ".join([*self._lines, self._how_by_keys(step)]),
            hint=f"{step.task} {self._how(step)}".strip(),
            callout=self._callout(step),
        )

    def lit(self, view: View) -> frozenset[str | int]:
        lesson = self._lesson
        taught = {name for name, bet in view.rules.bets.items() if lesson.teaches(bet)}
        used = {step.spot for step in lesson.steps if step.spot} | set(view.layout.stakes)
        boxes = () if lesson.name in _IN_THE_CENTRE else view.rules.edition.numbers
        return frozenset([*taught, *used, *boxes])

    def ghosts(self, view: View) -> Mapping[str, int]:
        step = view.lesson_step
        return {step.spot: step.stake} if step and step.spot and step.stake else {}

    def click(self, view: View, spot: str) -> c.Command | None:
        """Make the step's whole bet in one click. A stray click never adds to a bet."""
        if self.ghosts(view).get(spot):
            return ShowMe(self._seen)
        return ShowMe(seen=0) if view.layout.stake(spot) else None  # Refused with a reminder.

    def hear(self, reply: Reply) -> None:
        table = self._context.table
        if isinstance(reply.command, c.Option):
            # Against the settings as they were, so that one changed in a dialog is not undone.
            live = replace(table.live.view, settings=self._settings)
            self._settings = reply.view.settings
            for command in lessons.changed_settings(live, reply.view):
                table.call_live(command)
        self.save_place(reply.view)

    def update(self, seconds: float) -> bool:
        if step := self._context.table.shown.view.lesson_step:
            self._seen = step.number
        return False

    def save_place(self, view: View) -> None:
        table = self._context.table
        if (step := view.lesson_step) and step.number != self._saved:
            self._saved = step.number
            table.call_live(lessons.keep_progress(table.live.view, step))

    def leave(self) -> None:
        if self._card:
            self._card.close()

    def _show(self, step: LessonStep) -> Page:
        """Bring the card up to date with a step, opening it if need be."""
        card = self._card
        if card and not card.closed and card.page.step == step:
            return card.page
        page = self._page(step)
        if not card or card.page.step.number != step.number:
            self._lines = step_lines(step, card.page.step if card else None)
            self._lines[:0] = [] if card else [f"{self.title}: {step.title}."]
        if card and not card.closed and card.modal == LessonCard.takes_focus(step):
            card.page = page
            card.refresh()
        else:
            self.leave()
            self._card = LessonCard(self._context, page, self._send)
            self._context.dialogs.open(self._card)
        return page

    def _page(self, step: LessonStep) -> Page:
        move, start = self._move(step), partial(start_lesson, self._context)
        forward = back = None
        if move:
            label = _SAID.get(type(move), "Show me")
            forward = Choice(self._show_key, label, partial(self._send, ShowMe(step.number)))
        elif step.finished and self._number < len(LESSONS):
            forward = Choice(self._next_key, "Next lesson", partial(start, LESSONS[self._number]))
        elif step.finished:
            forward = Choice(self._next_key, "Try a drill", self._drill)
        elif not step.waits:
            forward = Choice(self._next_key, "Next", partial(self._send, Next(step.number)))
        if step.number > 1:
            # Backspace also takes a bet down, and some keyboards have no other key for that.
            key = "pageup" if isinstance(move, c.Down) else "backspace"
            back = Choice(key, "Back", partial(start, self._lesson, step.number - 1))
        leave = Choice("escape", "Play" if step.finished else "Leave", self._leave)
        return Page(step, self.title, forward, back, leave, self._note() if step.finished else "")

    def _note(self) -> str:
        live = self._context.table.live.view
        if starter.is_on(live) and self._lesson.name != "manners":
            return "These bets are lit on your own table, ready to try."
        return ""

    def _send(self, command: c.Command) -> None:
        """Send a command from the card, unless it was asked for before this step could be seen."""
        table = self._context.table
        step = table.view.lesson_step
        if (
            step
            and not table.rolling
            and (LessonCard.takes_focus(step) or step.number == self._seen)
        ):
            table.call(command)

    def _move(self, step: LessonStep) -> Move | None:
        return self._lesson.steps[step.number - 1].move

    def _lead_cursor(self, step: LessonStep) -> None:
        """Move the keyboard's cursor to the step's spot, which may be many Tabs away."""
        cursor = self._context.cursor
        if cursor.by_keys and step.spot and step.stake is not None and self._led != step.number:
            self._led = step.number
            cursor.jump(Target("spot", step.spot))

    def _callout(self, step: LessonStep) -> str:
        if step.stake is None:
            return ""
        if self._context.cursor.by_keys:
            return "Press Enter" if step.stake else "Press Delete"
        return "Click here" if step.stake else "Drag to your rack"

    def _how_by_keys(self, step: LessonStep) -> str:
        if step.spot == ROLL:
            return f"{self._context.keymap.label('roll')} rolls."
        if step.stake == 0:
            return "Tab and then Delete does it."
        return "Enter does it." if step.move else ""

    def _how(self, step: LessonStep) -> str:
        if not step.move:
            return f"Read the card, then choose Next ({key_label(self._next_key)} or Enter)."
        if step.spot == ROLL:
            return f"Click ROLL, or press {self._context.keymap.label('roll')}."
        if step.spot == RACK:
            return "Use the button on the card, or press Enter."
        if step.stake:
            return "Click the marked spot, or press Enter."
        return "Drag its chips to your rack, or point at them and press Delete."

    def _drill(self) -> None:
        self._context.table.dismiss(self._context.screens.drill)

    def _leave(self) -> None:
        table = self._context.table
        table.dismiss(partial(table.say, _BACK))


def start_lesson(context: Context, lesson: Lesson, step: int | None = None) -> None:
    """Put a lesson on the felt, at a step or else where it was left."""
    live = context.table.live.view
    session = LessonSession(lesson, live, step or lessons.place_in(live, lesson))
    guide = LessonGuide(context, lesson)
    guide.save_place(session.view)
    context.table.guide_with(guide, context.make_queue(session))
