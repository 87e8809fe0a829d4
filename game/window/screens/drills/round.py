"""The screen that asks a round's questions. A right answer brings the next one at once."""

import re
from math import ceil

import pygame

from game.engine.refusal import Refusal
from game.engine.words import counted, sentence
from game.session.coach.drills import Drill, Plan, Verdict
from game.session.coach.drills.question import Question
from game.session.coach.drills.rounds import AUDITION_SECONDS, ROUND
from game.window import gui
from game.window.audio import Effect
from game.window.context import Context
from game.window.gui.view import COMMAND, ENTER, from_controller, held
from game.window.screens import pictures
from game.window.screens.drills import chips_view, dealers_end
from game.window.screens.drills.answering import answer_for, is_compact
from game.window.screens.drills.results import STRAY_KEY_SECONDS, ResultsScreen, marks
from game.window.theme import values as v

_SHOW_ME = "Show me"
_BEFORE_A_SUM = re.compile(r"(?<=:) (?=\$[\d,]+ [+−])")
_FELT_BELOW = 175  # The text size from which the list of stacks leaves no room for their felt.
_WARN_AT = {60: "One minute left.", 300: "Five minutes left."}


class RoundScreen(gui.Screen):
    back = ("Leave", "arrow-left")

    def __init__(self, context: Context, drill: Drill) -> None:
        self.context, self.drill, self.title = context, drill, drill.plan.title
        self.missed: Verdict | None = None  # While its working is on show.
        self._end: dealers_end.EndPlan | None = None
        self._size = 0, 0  # Of the felt that `_end` was drawn on.
        self._ignores_enter_until = 0.0
        self._keys_told: set[str] = set()
        self._pose()

    def _pose(self) -> None:
        self.question: Question = self.drill.question
        self.answer = answer_for(self.context, self.question, self.mark)
        self.seconds, self.problem, self.missed = 0.0, "", None

    def ask_aloud(self, news: str = "") -> None:
        """Say the question and, the first time that it is answered in this way, the keys."""
        keys = "" if self.answer.keys in self._keys_told else self.answer.keys
        self._keys_told.add(self.answer.keys)
        self.say(f"{news}\n{self.question.text}\n{keys}".strip())

    @property
    def _seconds_left(self) -> int | None:
        allowed = self.drill.seconds_allowed
        if allowed is None or (self.missed and not self.drill.plan.audition):
            return None
        return max(0, ceil(allowed - self.seconds))

    def subtitle(self) -> str:
        return "" if is_compact(self.context) else self.drill.plan.words

    def actions(self) -> list[gui.Node]:
        drill, left = self.drill, self._seconds_left
        nodes: list[gui.Node] = []
        if not drill.plan.audition:
            side = 16 if is_compact(self.context) else 28
            nodes.append(marks(drill.verdicts, ROUND, side, asking=not self.missed))
        elif drill.run.asked:
            score = f"{drill.run.right} of {drill.run.asked} right"
            nodes.append(gui.Text(score, style=v.MONEY, quiet=True))
        if left is not None:
            clock = "{}:{:02}".format(*divmod(left, 60))
            ink = v.WARNING if left <= (60 if drill.plan.audition else 3) else v.TEXT
            nodes.append(
                gui.Text(clock, ink, style=v.MONEY, icon="timer", quiet=True, min_width=132)
            )
        skip = gui.Button(_SHOW_ME, lambda: self.mark(None), "s", enabled=not self.missed)
        return [*nodes, skip]

    def build(self) -> gui.Node:
        compact = is_compact(self.context)
        below = self._correction(self.missed) if self.missed else self.answer.build(compact)
        problem = gui.Text(self.problem, v.LOSS, bold=True) if self.problem else None
        side = gui.Column(self._asking(), problem, below, gap=8 if compact else 12, min_width=460)
        if self._is_all_words():
            return side  # The words need the whole width, and say all that the picture does.
        scene = gui.Column(self._picture(), self._last_answer(), gap=12, min_width=320)
        scene.weight = 1.85 if not compact else 1.3 if self.question.seated else 0.8
        return gui.Row(scene, side, gap=16 if compact else 24)

    def _is_all_words(self) -> bool:
        """Whether the text is so large that the picture must be left out."""
        if self.question.seated:
            return self.context.settings.text_size >= _FELT_BELOW
        return is_compact(self.context) and bool(self.missed) and not self.question.stack

    def _asking(self) -> gui.Node:
        asked, compact, drill = self.question, is_compact(self.context), self.drill
        number = drill.run.asked + (not self.missed)
        count = f"Question {number}" + f" of {ROUND}" * (not drill.plan.audition)
        again = " · missed before" * (drill.is_review and not self.missed)
        call = f" “{sentence(asked.call)}.”" if asked.call else ""
        card = gui.Card(
            None if compact else gui.Label(count + again),
            gui.Text(
                f"{asked.situation}{call}".strip(),
                style=v.BODY if compact else v.LEAD.sized(25 if self.missed else 31),
                quiet=True,
            ),
            gui.Text(
                asked.ask,
                style=v.STRONG if compact else v.HEADING.sized(30 if self.missed else 42),
                quiet=True,
            ),
            label="The question",
            padding=(16, 10) if compact else 24,
            gap=2 if compact else 8,
            justify="centre",
        )
        card.grow = not self.missed
        return card

    def _picture(self) -> gui.Node:
        asked, view, solved = self.question, self.context.table.live.view, bool(self.missed)
        done, cut = asked.answer_typed if solved else self.answer.done, self.answer.cut

        def paint(surface: pygame.Surface, unit: float) -> None:
            if asked.seated:
                self._end = dealers_end.paint(surface, asked, done, view.settings.felt)
                self._size = surface.size
            else:
                chips_view.paint(surface, unit, asked, view, solved, cut)

        def point(across: float, down: float) -> None:
            pos = across * self._size[0], down * self._size[1]
            if self._end and not self.missed and (letter := dealers_end.letter_at(self._end, pos)):
                self.answer.on_letter(letter)

        version = self.answer.serial, solved, done, cut
        picture = gui.Picture("", paint, height=200, framed=False, version=version, draggable=False)
        if asked.stack:
            picture.label, picture.alt = "The stack", asked.text
        if not (asked.seated and asked.throw):
            return picture
        picture.label, picture.alt, picture.on_point = "The felt", asked.text, point
        throw = asked.throw
        dice = pictures.ornament(
            lambda u: pictures.dice(throw, sum(throw), round(64 * u), view), 150, 64
        )
        roll = gui.Text(f"The roll is {sum(throw)}", style=v.HEADING, quiet=True)
        heading = gui.Row(dice, gui.Column(roll, justify="centre"), grow=False)
        return gui.Column(None if is_compact(self.context) else heading, picture, gap=8)

    def _last_answer(self) -> gui.Node | None:
        """A strip with the last right answer and its key or rule, or else how to answer."""
        if is_compact(self.context):
            return None
        last = self.drill.verdicts[-1] if self.drill.verdicts else None
        if last and last.right:
            words = f"{last.words} {last.seconds:.1f} seconds."
            head = gui.Text(words, v.WIN, bold=True, icon="check", quiet=True, one_line=True)
            asked = last.question
            lines = last.lead.splitlines()
            has_steps = last.lead == asked.key and len(lines) > 1
            note = asked.working[-1] if has_steps else "".join(lines[:1])
        else:
            head = gui.Text(self.drill.rules.title, bold=True, quiet=True, one_line=True)
            note = "What you miss comes back on a later day." if self.missed else self.answer.hint
        return gui.Card(
            head,
            gui.Text(note, style=v.NOTE, quiet=True, one_line=True),
            tone="win" if last and last.right else "panel",
            padding=(24, 14),
            gap=2,
            grow=False,
        )

    def _what_was_said(self, missed: Verdict) -> str:
        given = self.answer.given
        return "Out of time" if missed.late else f"You said {given}" if given else "Skipped"

    def _spoken_correction(self, missed: Verdict) -> str:
        said = "" if missed.late else f"{self._what_was_said(missed)}."  # Its words say if late.
        return "\n".join((said, missed.words, *missed.working)).strip()

    def open_question(self) -> str:
        correction = self._spoken_correction(self.missed) if self.missed else ""
        return f"{self.question.text}\n{correction}".strip()

    def _correction(self, missed: Verdict) -> gui.Node:
        asked, compact = missed.question, is_compact(self.context)
        is_key = missed.lead == asked.key
        style = v.STRONG if compact or asked.choices else v.FIGURE
        plain = v.BODY if compact or len(asked.working) > 3 else v.LEAD
        lead = _BEFORE_A_SUM.sub("\n", missed.lead) if is_key else missed.lead
        long_lead = compact or asked.seated or lead.count("\n") > 2
        card = gui.Card(
            gui.Text(self._what_was_said(missed), v.LOSS, bold=True, icon="close", quiet=True),
            gui.Text(
                asked.answer_shown,
                style=v.HEADING if asked.choices and not compact else style,
                quiet=True,
            ),
            gui.Divider(),
            gui.Label("The dealer's key" if is_key else "The rule"),
            gui.Text(lead, style=v.STRONG.sized(23 if long_lead else 29), quiet=True),
            *(gui.Text(line, v.MUTED, style=plain, quiet=True) for line in asked.working),
            label="The answer",
            padding=(16, 10) if compact else 24,
            gap=4 if compact else 8,
            grow=True,
        )
        label = "See the score" if self.drill.is_over else "Next question"
        onward = gui.Button(label, self.go_on, "enter", primary=True, focus=not compact)
        onward.min_height, card.focus = 0 if compact else 68, compact
        return gui.Column(card, onward, gap=8 if compact else 12, grow=True)

    def on_key(self, event: pygame.Event) -> bool:
        stray = self.context.state.clock < self._ignores_enter_until
        letter, self._ignores_enter_until = getattr(event, "unicode", "").lower(), 0.0
        if stray and event.key in ENTER:
            return True
        if self.missed:
            if letter.isalnum():  # The rest of "skip", or of an answer that came too late.
                self._expect_stray_enter()
            return False
        if from_controller(event) or held(event, COMMAND):
            return False
        self.problem, asked = "", self.drill.run.asked
        in_header = self.context.dialogs.focused() in (self.back[0], _SHOW_ME)
        waits_for_enter = self.question.form != "order" and self.answer.given
        if event.key in ENTER and waits_for_enter and not in_header:
            self.answer.enter()
            return True
        if letter in ("?", "s") and not self.answer.given[-1:].islower():
            self.mark(None)
            return True
        used = self.answer.on_key(event)
        if self.drill.run.asked > asked:
            self._expect_stray_enter()
        return used

    def _expect_stray_enter(self) -> None:
        """An Enter meant for a question that has just ended must not act on what follows it."""
        self._ignores_enter_until = self.context.state.clock + STRAY_KEY_SECONDS

    def update(self, dt: float) -> None:
        if self.missed:
            return
        before = self._seconds_left
        self.seconds += dt
        if (left := self._seconds_left) == before != 0:
            return
        self.refresh()
        if left == 0 and self.drill.plan.audition:
            self._finish()
        elif left == 0:
            self.mark(None)
            self._expect_stray_enter()
        elif self.drill.plan.audition and left in _WARN_AT:
            self.say(_WARN_AT[left])

    def mark(self, typed: str | None) -> None:
        try:
            verdict = self.drill.answer(typed, self.seconds)
        except Refusal as refusal:
            self.problem = refusal.reason
            return
        self.context.table.call_live(verdict.keep)
        self.context.audio.play(Effect.CHIP_DROP if verdict.right else Effect.REFUSED)
        if verdict.right:
            self.go_on(verdict.words)
        else:
            self.missed, self.seconds, self.problem = verdict, 0.0, ""
            self.say(self._spoken_correction(verdict))

    def go_on(self, news: str = "") -> None:
        if self.drill.is_over:
            self._finish()
        else:
            self._pose()
            self.ask_aloud(news)

    def _finish(self) -> None:
        if self.drill.plan.audition:
            self.context.table.call_live(self.drill.end_audition())
        self.close()
        self.open(ResultsScreen(self.context, self.drill, lambda plan: begin(self.context, plan)))

    def cancel(self) -> None:
        run = self.drill.run
        if self.drill.is_over:
            self._finish()
        elif self.drill.plan.audition and run.asked:
            minutes = ceil((AUDITION_SECONDS - self.drill.spent) / 60)
            ask = f"With {counted(minutes, 'minute')} to go, it would set no best."
            self.open(gui.Confirm("Leave the audition?", ask, self.close, danger=True))
        else:
            self.close()
            if run.asked and not self.context.dialogs.top:
                self.context.table.say(f"Drill over: {run.words}.")


def begin(context: Context, plan: Plan) -> None:
    """Open a round over whatever screen is open."""
    screen = RoundScreen(context, Drill(context.table.live.view, plan))
    context.dialogs.open(screen)
    screen.ask_aloud()
