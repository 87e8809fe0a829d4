"""Runs a drill: its chips and dice go on the felt, and its question in a panel below."""

from dataclasses import replace
from functools import partial

import pygame

from game.engine import commands as c
from game.engine.refusal import Refusal
from game.engine.state import new_game
from game.session.coach.drills import GIVING_UP, Drill, Verdict
from game.session.coach.questions import DRILL_KINDS, Question
from game.session.turn import Turn
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.play.guide import Guide, Prompt
from game.window.screens.read_only import ReadOnlySource
from game.window.theme.values import BRASS, LOSS, WIN

_ANSWER = "Your answer in dollars"
_DIGITS = "1234567890"
_LONGEST = 20


def picture(question: Question) -> View:
    """Return the table for a question: after the dice land and before any bet is settled."""
    state = question.table.state
    if question.throw:
        turn = Turn(question.table)
        turn.play(c.Roll(question.throw, drawn=True))
        state = replace(state, recent=turn.view.state.recent[-1:])
    player = replace(state.player, piles=new_game(state.rules).player.piles)
    return View(replace(state, players=(player,)), opening=player.net)


class _Pointer(Guide):
    title = "Drill"
    quiet = True
    spot: str | None = None

    def prompt(self, view: View) -> Prompt:
        return Prompt("", points_at=self.spot)


class DrillPanel(gui.Dialog):
    """Asks the questions. It blocks the felt, whose descriptions would give answers away."""

    title = "Drill"
    keeps_to_dock = True

    def __init__(self, context: Context, drill: Drill) -> None:
        self.context, self.drill, self.question = context, drill, drill.question
        self.guide = _Pointer()
        # Larger type wraps the number pad, so the felt gives up more room.
        self.guide.lines = 3 + sum(context.settings.text_size > size for size in (100, 170))
        self.source = ReadOnlySource(
            context.table, picture(drill.question), "Answer the question first."
        )
        self.verdict: Verdict | None = None
        self.typed = self.problem = ""
        self.asked_at = self.took = 0.0
        self.showed_what_if = False

    def begin(self) -> None:
        self.showed_what_if, self.context.state.shows_what_if = (
            self.context.state.shows_what_if,
            False,
        )
        self.ask()
        self.context.dialogs.open(self)

    def on_close(self) -> None:
        table, run = self.context.table, self.drill.run
        self.context.state.shows_what_if, self.context.cursor.drawer_open = (
            self.showed_what_if,
            False,
        )
        table.dismiss()
        if run.asked:
            table.when_ready(partial(table.say, f"Drill over: {run.words}."))

    def dock(self) -> pygame.Rect:
        return self.context.table.chrome.below_felt

    def ask(self) -> None:
        self.question, self.typed, self.asked_at = self.drill.question, "", self.context.state.clock
        self.guide.spot = self.question.bet
        self.source.show(picture(self.question))
        spot = self.context.table.chrome.felt.spots.get(self.question.bet or "")
        self.context.cursor.drawer_open = bool(spot and spot.in_drawer)
        if self.question.throw:
            self.context.table.lay_dice()

    def build(self) -> gui.Node:
        verdict, leave = self.verdict, gui.Button("Leave", self.close, weight=0)
        score = f"So far: {self.drill.run.words}."
        if verdict and not verdict.right:
            given = f"You said {self.typed}. " if self.typed else ""
            onward = gui.Button("Next question", self.go_on, primary=True, focus=True)
            return gui.Column(
                gui.Text(self.question.text, quiet=True, size=0.85),
                gui.Text(f"{given}{verdict.words} {score}", LOSS, bold=True),
                gui.Text(" ".join(verdict.working)),
                gui.Buttons(onward, leave),
            )
        if self.problem:
            news = gui.Text(self.problem, LOSS, bold=True)
        elif verdict:
            news = gui.Text(f"{verdict.words} That took {self.took:.1f} seconds. {score}", WIN)
        else:
            news = gui.Text(DRILL_KINDS[self.question.kind].title, BRASS, quiet=True)
        entry = gui.Entry(
            _ANSWER, self.typed, self.edit, hint="Answer, $", limit=_LONGEST, labelled=False,
            focus=True, key=f"answer {self.drill.run.asked}",
        )  # fmt: skip
        return gui.Column(
            news,
            gui.Text(self.question.text, bold=True),
            gui.Buttons(
                entry,
                *(gui.Button(digit, partial(self.add, digit)) for digit in _DIGITS),
                gui.Button("−", self.turn_sign),
                gui.Button("Erase", lambda: self.edit(self.typed[:-1])),
                gui.Button("Answer", lambda: self.mark(self.typed), primary=True),
                gui.Button("Show me", partial(self.mark, None)),
                leave,
            ),
        )

    def on_key(self, event: pygame.Event) -> bool:
        """Add a typed digit to the answer even when a button has the focus."""
        digit = getattr(event, "unicode", "")
        asking = not self.verdict or self.verdict.right
        if used := asking and digit in tuple(_DIGITS) and self.context.dialogs.focused() != _ANSWER:
            self.add(digit)
        return used

    def edit(self, text: str) -> None:
        self.typed, self.problem = text[:_LONGEST], ""

    def add(self, digit: str) -> None:
        self.edit(self.typed + digit)
        self.say(self.typed)

    def turn_sign(self) -> None:
        self.edit(self.typed[1:] if self.typed.startswith("-") else f"-{self.typed}")
        self.say(self.typed)

    def mark(self, typed: str | None) -> None:
        took = self.context.state.clock - self.asked_at
        try:
            gives_up = typed is None or typed.strip().lower() in GIVING_UP
            self.verdict = self.drill.answer(None if gives_up else typed, took)
        except Refusal as refusal:
            self.problem = refusal.reason
            return
        self.edit(typed or "")
        self.took = took
        self.context.table.call_live(self.verdict.keep)
        if self.verdict.right:
            self.ask()

    def go_on(self) -> None:
        self.verdict = None
        self.ask()


def start_drill(context: Context, drill: Drill) -> None:
    panel = DrillPanel(context, drill)
    context.gestures.put_back()
    context.table.guide_with(panel.guide, panel.source)
    context.table.when_ready(panel.begin)
