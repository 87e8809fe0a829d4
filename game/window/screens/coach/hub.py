"""The list of lessons and drills, and the switches for help at the table."""

from collections.abc import Callable
from functools import partial

from game.engine import commands as c
from game.engine.words import counted, sentence
from game.session.coach import advice, drills, edges, lessons, why
from game.session.coach.course import LESSONS
from game.session.coach.questions import DRILL_KINDS
from game.session.remembered import Score
from game.session.view import View
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.screens.reading import Reading


def _score(score: Score) -> str:
    if score.accuracy is None:
        return ""
    speed = "" if score.seconds is None else f", {score.seconds:.1f} s each"
    return f"{score.right:,} of {score.asked:,} right{speed}"


class Hub(gui.Dialog):
    title = "Coach"
    size = (1640, 0)
    outside_click_closes = True

    def __init__(self, context: Context) -> None:
        self.context = context
        self.kinds = drills.kinds_at(context.table.live.view.rules)

    def build(self) -> gui.Node:
        return gui.Column(
            gui.Row(
                gui.Column(gui.Heading("Lessons, two minutes each"), *self.lessons(), weight=4),
                gui.Column(gui.Heading("Drills at this table"), *self.drills(), weight=5),
            ),
            gui.Buttons(
                gui.Button("Table of edges", partial(self.read, edges.page), "t"),
                gui.Button("Why? The last roll", partial(self.read, why.page), "y"),
                gui.Button("Close", self.close),
            ),
        )

    def starter(self, start: Callable[[str], None], topic: str) -> Callable[[], None]:
        return partial(finish, self, partial(start, topic))

    def lessons(self) -> list[gui.Node]:
        live = self.context.table.live.view
        done, coming = lessons.finished(live), lessons.next_lesson(live)
        return [
            gui.Button(
                lesson.title,
                self.starter(self.context.screens.lesson, lesson.name),
                str(number),
                primary=lesson is coming,
                focus=lesson is coming,
                ticked=lesson.name in done,
                note="Finished" if lesson.name in done else "Up next" * (lesson is coming),
            )
            for number, lesson in enumerate(LESSONS, 1)
        ]

    def drills(self) -> list[gui.Node]:
        context, live = self.context, self.context.table.live.view
        scores = drills.scores(live)
        kinds = (
            gui.Button(
                kind.title,
                self.starter(context.screens.drill, name),
                enabled=name in self.kinds,
                note=_score(scores[name]) if name in self.kinds else "Not at this table",
            )
            for name, kind in DRILL_KINDS.items()
        )
        return [
            gui.Choice(
                "Ask about", list(drills.LEVELS), drills.level(live), self.set_level, sentence
            ),
            gui.Button("All drills, mixed", self.starter(context.screens.drill, ""), "d"),
            *kinds,
            gui.Toggle("Advice as you play", context.settings.advice, self.advise),
            *self.dropped_advice(),
            self.switch("Edges on the felt", "edges"),
            self.switch("What if", "what_if"),
        ]

    def dropped_advice(self) -> list[gui.Node]:
        table = self.context.table
        topics = counted(count := len(table.live.view.remembered.dropped_advice), "topic")
        restore = partial(table.call_live, advice.RESTORE, lambda _: self.refresh())
        return [gui.Button("Bring back dropped advice", restore, note=topics)] if count else []

    def switch(self, label: str, intention: str) -> gui.Node:
        state, name = self.context.state, f"shows_{intention}"
        key = self.context.keymap.label(intention)
        label = f"{label} ({key})" if key else label
        return gui.Toggle(label, getattr(state, name), partial(setattr, state, name))

    def set_level(self, level: str) -> None:
        self.context.table.call_live(drills.keep_level(level), lambda _: self.refresh())

    def advise(self, on: bool) -> None:
        self.context.table.call_live(c.Option("advice", str(on)), lambda _: self.refresh())

    def read(self, page: Callable[[View, None], Page]) -> None:
        self.open(Reading(page(self.context.view, None)))
