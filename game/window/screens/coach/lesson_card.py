"""The card beside the felt that shows a lesson's step, a question or the completion."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import commands as c
from game.session import lesson_pictures
from game.session.lesson_session import Choose
from game.session.view import LessonStep
from game.window import gui
from game.window.context import Context
from game.window.play.guide import Choice
from game.window.screens.coach import diagrams
from game.window.screens.coach.sketch import WIDTH, Sketch
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import icon


class Page(NamedTuple):
    """What the card shows, and what its buttons do."""

    step: LessonStep
    label: str  # Such as "Lesson 2 of 9".
    forward: Choice | None
    back: Choice | None
    leave: Choice
    note: str = ""  # On the completion card.


def picture_node(
    picture: lesson_pictures.Picture, label: str = "", height: int = 150
) -> gui.Picture:
    """Return a node that draws a lesson's picture. With no label the keys pass over it."""

    def paint(surface: Surface, _: float) -> None:
        diagrams.paint(picture, surface)

    return gui.Picture(label, paint, picture.words, height, version=picture)


def _with_bold_terms(marked: str) -> text.Rich:
    return tuple(text.bold(part) if n % 2 else part for n, part in enumerate(marked.split("*")))


def _medal(surface: Surface, _: float) -> None:
    sketch = Sketch(surface, 200)
    for radius, share in ((96, 0.06), (80, 0.16), (64, 1)):
        sketch.disc((WIDTH / 2, 100), radius, v.mix(v.PANEL, v.WIN, share))
    tick = icon(
        "check", max(8, round(min(surface.height / 200, surface.width / WIDTH) * 84)), v.INK, 2.6
    )
    surface.blit(tick, tick.get_rect(center=surface.get_rect().center))


class _Enlarged(gui.Dialog):
    """A step's picture by itself, for when large text leaves it no room on the card."""

    outside_click_closes = True

    def __init__(self, title: str, picture: lesson_pictures.Picture) -> None:
        self.title, self._picture = title, picture

    def build(self) -> gui.Node:
        close = gui.Button("Close", self.close, "d", primary=True, focus=True)
        return gui.Column(picture_node(self._picture, "Picture", 300), gui.Buttons(close))


class LessonCard(gui.Dialog):
    """Leaves the table in play, except for the check and the completion, which take the focus."""

    keeps_to_dock, padding = True, 22

    def __init__(self, context: Context, page: Page, send: Callable[[c.Command], None]) -> None:
        self._context, self.page, self._send = context, page, send
        self.modal = self.takes_focus(page.step)
        self.closed = False

    @staticmethod
    def takes_focus(step: LessonStep) -> bool:
        return bool(step.choices or step.finished)

    def dock(self) -> Rect:
        chrome = self._context.table.chrome
        return chrome.card or chrome.felt.walls

    def cancel(self) -> None:
        self.page.leave.act()

    def on_close(self) -> None:
        self.closed = True

    @property
    def _large(self) -> bool:
        return self._context.table.chrome.large_text

    def build(self) -> gui.Node:
        step = self.page.step
        if step.finished:
            body = self._completion()
        else:
            body = self._question() if step.choices else self._step()
        return gui.Column(self._header(), *body, self._buttons(), gap=6 if self._large else 10)

    def _header(self) -> gui.Node:
        step, label = self.page.step, self.page.label
        progress = f"Step {step.number} of {step.steps}"
        if self._large:
            label = f"{label.partition(' of')[0]} · {step.number} of {step.steps}"
        elif len(step.title) < 20:
            label = f"{label} · {step.title}"
        meter = gui.Meter(
            step.number / step.steps, progress, colour=v.TEXT, steps=step.steps, thickness=8,
            weight=0, min_width=210,
        )  # fmt: skip
        leave = gui.Button("Leave", self.cancel, icon="close", icon_only=True, quiet=True, weight=0)
        return gui.Row(
            gui.Label(label, one_line=True), None if self._large else meter, leave, gap=8
        )

    def _heading(self, words: text.Rich, align: text.Align = "l") -> gui.Node:
        style = v.HEADING.sized(26) if self._large else v.TITLE.sized(40)
        return gui.Text(words, style=style, quiet=not self.modal, align=align)

    def _step(self) -> list[gui.Node]:
        """The guide speaks a step, after the roll that led to it, so all of this is quiet."""
        step, style = self.page.step, v.BODY.sized(21) if self._large else v.LEAD
        nodes = [
            self._heading(step.heading),
            gui.Text(_with_bold_terms(step.marked_words), style=style, quiet=True),
        ]
        if step.picture and not self._large:
            nodes.append(picture_node(step.picture))
        if step.say:
            words = (text.Span("Say to the dealer: ", v.MUTED), f"“{step.say}”")
            small = style if self._large else v.BODY
            nodes.append(
                gui.Text(words, style=small, quiet=True, icon="speech", icon_colour=v.INFO)
            )
        if step.task:
            strong = style._replace(face=v.Face.BOLD)
            nodes.append(gui.Text(step.task, v.BRASS, style=strong, quiet=True, icon="hand"))
        return [*nodes, gui.Spacer()] if self._large else nodes

    def _question(self) -> list[gui.Node]:
        step = self.page.step
        count = step.steps - step.number
        nodes: list[gui.Node] = [] if self._large else [self._heading(f"Question {4 - count} of 3")]
        nodes.append(gui.Text(step.words, style=v.STRONG if self._large else v.LEAD.sized(30)))
        for number, choice in enumerate(step.choices, 1):
            right = step.answered and number == step.tried[-1]
            wrong = number in step.tried and not right
            if self._large and (wrong or (step.answered and not right)):
                continue
            nodes.append(
                gui.Button(
                    choice,
                    partial(self._send, Choose(number)),
                    str(number),
                    icon="check" if right else "close" if wrong else None,
                    selected=right,
                    enabled=not (wrong or step.answered) or right,
                    style=None if self._large else v.LEAD,
                    min_height=0 if self._large else 76,
                    key=f"{step.number} {number}",
                    focus=number == 1,
                )
            )
        if step.tried:
            lead = (
                text.bold("Right. ", v.WIN) if step.answered else text.bold("Not quite. ", v.LOSS)
            )
            words = (lead, step.facts[0], "" if step.answered else " Try again.")
            nodes.append(gui.Text(words, style=v.BODY.sized(21) if self._large else v.LEAD))
        return [*nodes, gui.Spacer()]

    def _completion(self) -> list[gui.Node]:
        step, style = self.page.step, v.BODY.sized(19) if self._large else v.BODY.sized(25)
        facts = [
            gui.Text(fact, style=style, icon="check", icon_colour=v.WIN) for fact in step.facts
        ]
        note = [gui.Text(self.page.note, v.INFO, style=style, icon="bulb")] * bool(self.page.note)
        if self._large:
            return [self._heading(step.heading), *facts, *note, gui.Spacer()]
        medal = gui.Picture("", _medal, height=100, framed=False, version=0)
        heading = self._heading(step.heading, "c")
        return [medal, heading, gui.Label(step.words.rstrip(":")), *facts, *note, gui.Divider()]

    def _buttons(self) -> gui.Node:
        step, _, forward, back, leave, _ = self.page
        nodes: list[gui.Node] = []
        if back:
            brief = self._large or step.finished
            key = "" if brief else back.key
            nodes.append(
                gui.Button("Back", back.act, key, icon="chevron-left", icon_only=brief, weight=0)
            )
        if step.picture and self._large:
            enlarge = partial(self.open, _Enlarged(step.heading, step.picture))
            nodes.append(gui.Button("Picture", enlarge, "d", icon="eye", icon_only=True, weight=0))
        nodes.append(gui.Spacer(grow=False))
        if step.finished:
            nodes.append(
                gui.Button(leave.label, leave.act, primary=not forward, focus=not forward, weight=0)
            )
        if forward:
            nodes.append(
                gui.Button(
                    forward.label,
                    forward.act,
                    forward.key,
                    primary=step.spot != "roll",  # Roll is then the one main action.
                    focus=self.modal,
                    key=f"forward {step.number}",
                    weight=0,
                )
            )
        return gui.Row(*nodes, gap=8)
