"""The score at the end of a round or an audition, with the weak spots."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.engine.words import counted
from game.session.coach.drills import Drill, Plan, Verdict, plans, progress
from game.session.coach.drills.catalogue import DRILL_KINDS
from game.session.coach.drills.progress import Spot
from game.window import gui
from game.window.context import Context
from game.window.screens.drills.answering import is_compact
from game.window.theme import parts
from game.window.theme import values as v
from game.window.theme.icons import icon
from game.window.theme.shapes import Box, draw_box

STRAY_KEY_SECONDS = 0.7


def marks(verdicts: Sequence[Verdict], count: int, side: int, asking: bool = False) -> gui.Picture:
    """Return a row of discs, ticked or crossed as answered. With `asking`, the next is lit."""
    pitch = side * 1.25

    def paint(surface: pygame.Surface, unit: float) -> None:
        size = parts.px(side, unit)
        for place in range(count):
            disc = pygame.Rect(0, 0, size, size)
            disc.center = round((place + 0.5) * pitch * unit), surface.height // 2
            if place >= len(verdicts):
                edge = v.TEXT if asking and place == len(verdicts) else v.EDGE
                draw_box(surface, disc, Box(v.WELL, size / 2, edge, parts.px(2, unit)))
                continue
            right = verdicts[place].right
            draw_box(surface, disc, Box(v.WIN if right else v.LOSS, size / 2))
            sign = icon("check" if right else "close", round(size * 0.7), v.INK, 3.2)
            surface.blit(sign, sign.get_rect(center=disc.center))

    width = round(count * pitch)
    return gui.Picture(
        "", paint, height=side + 4, framed=False, weight=0, min_width=width, grow=False
    )


class ResultsScreen(gui.Screen):
    def __init__(self, context: Context, drill: Drill, begin: Callable[[Plan], None]) -> None:
        self.context, self.drill, self._begin, self.title = context, drill, begin, drill.plan.title
        self._opened_at = context.state.clock

    def on_key(self, event: pygame.Event) -> bool:
        """Drop keys that were meant for the last question, which would start another round."""
        early = self.context.state.clock < self._opened_at + STRAY_KEY_SECONDS
        return early and event.key != pygame.K_ESCAPE

    def actions(self) -> list[gui.Node]:
        return [gui.Button("Choose another", self._choose_another, "c", icon="grid")]

    def _choose_another(self) -> None:
        screens, dealer = self.context.screens, self.drill.plan.for_dealers
        self.close()
        below = self.context.dialogs.top
        if not below or below.title not in (plans.SCHOOL, plans.DRILLS):
            (screens.school if dealer else screens.drills)()

    def subtitle(self) -> str:
        return "" if is_compact(self.context) else self.drill.plan.words

    def start(self, plan: Plan) -> None:
        self.close()
        self._begin(plan)

    def build(self) -> gui.Node:
        left = gui.Column(self._score(), self._weak_spots(), weight=1.3, min_width=560)
        return gui.Row(left, self._by_kind(), gap=24)

    def _score(self) -> gui.Node:
        drill, run, plan = self.drill, self.drill.run, self.drill.plan
        speed = (
            "None right this time."
            if run.seconds is None
            else f"{run.seconds:.1f} seconds for a right answer."
        )
        row: gui.Node | None
        if plan.audition:
            figure = gui.Figure(
                f"{progress.audition_percent(run)}%", "Accuracy", style=v.HERO, align="c"
            )
            lines = [f"{run.right} of {run.asked} right. {speed}"]
            if run.asked < progress.FEWEST_IN_AUDITION:
                lines.append(
                    f"Accuracy is out of at least {progress.FEWEST_IN_AUDITION} questions."
                )
            if best := drill.best_before:
                lines.append(f"Your best before this was {progress.audition_words(best)}.")
            row = gui.Badge("Your best yet", v.WIN, "trophy") if drill.is_best else None
        else:
            figure = gui.Figure(f"{run.right} of {run.asked}", "Right", style=v.HERO, align="c")
            lines, row = [speed], marks(drill.verdicts, run.asked, 36)
        again = "Audition again" if plan.audition else "Ten more"
        button = gui.Button(
            again,
            partial(self.start, plan),
            "enter",
            primary=True,
            weight=0,
            min_width=380,
            min_height=68,
            focus=True,
        )
        return gui.Card(
            figure,
            row and gui.Row(gui.Spacer(), row, gui.Spacer(), grow=False),
            *(gui.Text(line, style=v.LEAD, align="c") for line in lines),
            gui.Row(gui.Spacer(), button, gui.Spacer(), grow=False),
            cloth=v.BAIZE,
            gap=20,
            justify="centre",
            grow=True,
        )

    def _weak_spots(self) -> gui.Node:
        found = self.drill.weak_spots()
        if not found:
            return gui.Card(gui.Label("Weak spots", icon="target"), gui.Text("Nothing was missed."))
        buttons = (
            gui.Button(
                spot.title,
                partial(self._drill, spot),
                str(number),
                note=f"{misses} missed",
                min_height=64,
            )
            for number, (spot, misses) in enumerate(found, 1)
        )
        later = gui.Text("What you missed comes first in your rounds on a later day.", style=v.NOTE)
        return gui.Card(gui.Label("Drill a weak spot", icon="target"), *buttons, later, gap=10)

    def _drill(self, spot: Spot) -> None:
        self.start(plans.spot_plan(self.drill.rules, self.drill.plan, spot))

    def _by_kind(self) -> gui.Node:
        """A bar for each kind or, if there was only one, a line for each question."""
        verdicts, rows = self.drill.verdicts, list[gui.Node]()
        kinds = [kind for kind in DRILL_KINDS if any(e.question.kind == kind for e in verdicts)]
        for kind in kinds if len(kinds) > 1 else ():
            results = [each.right for each in verdicts if each.question.kind == kind]
            score = gui.Text(f"{sum(results)} of {len(results)}", style=v.CAPTION, weight=0)
            ink = v.WIN if all(results) else v.WARNING
            bar = gui.Meter(sum(results) / len(results), colour=ink, thickness=8)
            rows.append(gui.Column(gui.Row(gui.Text(DRILL_KINDS[kind].title), score), bar, gap=4))
        for each in verdicts if len(kinds) == 1 else ():
            asked = each.question
            words = gui.Text(
                asked.call or asked.situation,
                icon="check" if each.right else "close",
                icon_colour=v.WIN if each.right else v.LOSS,
                one_line=True,
                weight=3,
            )
            answer = gui.Text(asked.answer_shown, bold=True, align="r", one_line=True)
            rows.append(gui.Row(words, None if asked.choices else answer))
        label = counted(len(verdicts), "question")
        return gui.Card(
            gui.Label(label), *rows, label="Each part", gap=18, min_width=460, grow=True
        )
