"""The card beside the felt that shows a lesson's step, a question or the completion."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Event, Rect, Surface

from game.engine import commands as c
from game.session import lesson_pictures
from game.session.coach.script import ROLL
from game.session.lesson_session import Choose
from game.session.view import LessonStep
from game.window import gui
from game.window.context import Context
from game.window.keys import chord
from game.window.play.guide import Choice
from game.window.screens.coach import diagrams
from game.window.screens.coach.sketch import WIDTH, Sketch
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import icon

_PICTURE_FITS_BELOW = 1.55  # A text scale.
_LONG_TITLE = 20  # Letters. A longer one has no room beside the meter.


class Page(NamedTuple):
    """What the card shows, and what its buttons do."""

    step: LessonStep
    label: str  # Such as "Lesson 2 of 9".
    forward: Choice | None
    back: Choice | None
    leave: Choice
    note: str = ""  # On the completion card.


def _picture(
    picture: lesson_pictures.Picture, cloth: str, label: str = "", height: int = 80
) -> gui.Picture:
    """Return a node that draws a lesson's picture. With no label the keys pass over it."""

    def paint(surface: Surface, _: float) -> None:
        diagrams.paint(picture, surface, cloth)

    return gui.Picture(label, paint, picture.words, height, version=(picture, cloth))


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

    about_table = outside_click_closes = True

    def __init__(self, title: str, picture: lesson_pictures.Picture, cloth: str) -> None:
        self.title, self._picture, self._cloth = title, picture, cloth

    def build(self) -> gui.Node:
        close = gui.Button("Close", self.close, "d", primary=True, focus=True)
        return gui.Column(_picture(self._picture, self._cloth, "Picture", 300), gui.Buttons(close))


class LessonCard(gui.Dialog):
    """Leaves the table in play, except for the check and the completion, which take the focus."""

    about_table = keeps_to_dock = True
    padding = 22

    def __init__(self, context: Context, page: Page, send: Callable[[c.Command], None]) -> None:
        self._context, self.page, self._send = context, page, send
        self.modal = self.takes_focus(page.step)
        self.silent = not self.modal  # The guide speaks a step, after the roll that led to it.
        self.closed = False

    @staticmethod
    def takes_focus(step: LessonStep) -> bool:
        return bool(step.choices or step.finished)

    def dock(self) -> Rect:
        chrome = self._context.table.chrome
        return chrome.card or chrome.felt.walls

    def shares_click(self, at: tuple[int, int]) -> bool:
        """Keep Home, Why? and the table's other buttons working during a question."""
        return any(rect.collidepoint(at) for rect in self._context.table.chrome.buttons.values())

    def cancel(self) -> None:
        self.page.leave.act()

    def on_close(self) -> None:
        self.closed = True

    def on_key(self, event: Event) -> bool:
        """Take the keys that a button may have no room to show."""
        key = chord(event)
        choices = (self.page.forward, self.page.back) if self.modal else ()
        acts = {choice.key: choice.act for choice in choices if choice}
        if self._large and self.page.step.picture:
            acts["d"] = self._enlarge
        if key in acts:
            acts[key]()
        return key in acts

    @property
    def _large(self) -> bool:
        return self._context.table.chrome.large_text

    @property
    def _picture_fits(self) -> bool:
        chrome = self._context.table.chrome
        return chrome.text_unit < _PICTURE_FITS_BELOW * chrome.unit

    def build(self) -> gui.Node:
        step = self.page.step
        if step.finished:
            body = self._completion()
        else:
            body = self._question() if step.choices else self._step()
        if self._large:
            return gui.Column(*body, self._compact_buttons(), gap=6)
        return gui.Column(self._header(), *body, self._buttons(), gap=10)

    def _header(self) -> gui.Node:
        step, label = self.page.step, self.page.label
        meter = gui.Meter(
            step.number / step.steps, f"Step {step.number} of {step.steps}", colour=v.TEXT,
            steps=step.steps, thickness=8, weight=0, min_width=210,
        )  # fmt: skip
        leave = gui.Button("Leave", self.cancel, icon="close", icon_only=True, quiet=True, weight=0)
        label += f" · {step.title}" if len(step.title) < _LONG_TITLE else ""
        return gui.Row(gui.Label(label, one_line=True), meter, leave, gap=8)

    def _heading(self, words: text.Rich, align: text.Align = "l") -> gui.Node:
        style = v.HEADING.sized(27) if self._large else v.TITLE.sized(40)
        return gui.Text(words, style=style, align=align)

    def _step(self) -> list[gui.Node]:
        step, style = self.page.step, v.BODY if self._large else v.LEAD
        nodes = [
            self._heading(step.heading),
            gui.Text(_with_bold_terms(step.marked_words), style=style),
        ]
        if step.picture and self._picture_fits:
            nodes.append(_picture(step.picture, self._context.settings.felt))
        if step.say:
            words = (text.Span("Say to the dealer: ", v.MUTED), f"“{step.say}”")
            small = style if self._large else v.BODY
            nodes.append(gui.Text(words, style=small, icon="speech", icon_colour=v.INFO))
        if step.task and not self._large:  # The description line has it too.
            strong = style._replace(face=v.Face.BOLD)
            nodes.append(gui.Text(step.task, v.BRASS, style=strong, icon="hand"))
        return nodes if self._picture_fits else [*nodes, gui.Spacer()]

    def _question(self) -> list[gui.Node]:
        step = self.page.step
        nodes: list[gui.Node] = [] if self._large else [gui.Text(step.heading, style=v.HEADING)]
        nodes.append(gui.Text(step.words, style=v.STRONG if self._large else v.LEAD.sized(30)))
        picture = step.picture if self._picture_fits else None
        if picture:
            nodes.append(_picture(picture, self._context.settings.felt))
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
                    min_height=0 if self._large else 54,
                    key=f"{step.number} {number}",
                    focus=number == 1,
                )
            )
        if step.tried:
            # A second miss has other words, or nothing would change for a listener to hear.
            miss = "Not quite. " if len(step.tried) % 2 else "Not that either. "
            lead = text.bold("Right. ", v.WIN) if step.answered else text.bold(miss, v.LOSS)
            words = (lead, step.facts[0], "" if step.answered else " Try again.")
            nodes.append(gui.Text(words, style=v.BODY.sized(21) if self._large else v.BODY))
        return nodes if picture else [*nodes, gui.Spacer()]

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
            key = "" if step.finished else back.key
            nodes.append(gui.Button("Back", back.act, key, icon="chevron-left", weight=0))
        nodes.append(gui.Spacer(grow=False))
        if step.finished:
            nodes.append(gui.Button(leave.label, leave.act, weight=0))
        if forward:
            nodes.append(self._forward(forward, forward.key))
        return gui.Row(*nodes, gap=8)

    def _compact_buttons(self) -> gui.Node:
        """Return every button in one row, for large text. `on_key` has their keys."""
        step, _, forward, back, leave, _ = self.page
        small = partial(gui.Button, icon_only=True)
        return gui.Buttons(
            small(leave.label, leave.act, icon="close") if forward or step.choices else None,
            back and small("Back", back.act, icon="chevron-left"),
            small("Picture (D)", self._enlarge, icon="eye") if step.picture else None,
            None if step.waits and not forward else self._forward(forward or leave, ""),
            gap=4,
        )

    def _forward(self, choice: Choice, key: str) -> gui.Node:
        step = self.page.step
        return gui.Button(
            choice.label,
            choice.act,
            key,
            primary=step.spot != ROLL,  # Roll is then the one main action.
            style=v.CAPTION if self._large else None,
            focus=self.modal,
            key=f"forward {step.number}",
            weight=0,
        )

    def _enlarge(self) -> None:
        if picture := self.page.step.picture:
            self.open(_Enlarged(self.page.step.heading, picture, self._context.settings.felt))
