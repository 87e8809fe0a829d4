"""Home's cards for learning, planning, the lab and dealer school."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.session.coach import lessons
from game.session.coach.course import LESSONS
from game.window import gui
from game.window.context import Context
from game.window.screens.home import card_art
from game.window.screens.table_card import BLUE, PURPLE, RED
from game.window.theme import values as v


class Mode(NamedTuple):
    title: str
    about: str
    drawing: card_art.Drawing
    cloth: v.Colour


LEARN = Mode("Learn", "", card_art.learn, (6, 100, 62))
PLAN = Mode("Plan a trip", "How far will your money go?", card_art.plan, BLUE)
LAB = Mode("Strategy lab", "See what any system really costs", card_art.lab, PURPLE)
SCHOOL = Mode("Dealer school", "Pay every bet, fast and right", card_art.school, RED)


def _card(
    mode: Mode, on_press: Callable[[], object], *beside: gui.Node, hotkey: str = ""
) -> gui.Card:
    paint = partial(card_art.paint, mode.drawing, mode.cloth)
    return gui.Card(
        gui.Row(gui.Heading(mode.title, style=v.HEADING.sized(34)), *beside, gap=10),
        gui.Text(mode.about, style=v.NOTE),
        art=gui.Picture("", paint, height=card_art.SIZE[1], version=mode.title, grow=False),
        label=mode.title,
        on_press=on_press,
        hotkey=hotkey,
        tone="card",
        gap=0,
        padding=(24, 18),
    )


def _learn(context: Context, first_lesson: Callable[[], object] | None) -> gui.Card:
    if first_lesson:
        mode = LEARN._replace(about="Your first hand, in two minutes")
        return _card(mode, first_lesson, gui.Badge("New? Start here", v.WIN), hotkey="y")
    live = context.table.live.view
    done = sum(lesson.name in lessons.finished(live) for lesson in LESSONS)
    following = lessons.next_lesson(live)
    about = f"Next: {following.title}" if following else "Every lesson done. Try a drill."
    return _card(
        LEARN._replace(about=about),
        context.screens.coach,
        gui.Meter(done / len(LESSONS), steps=len(LESSONS), weight=0, min_width=150),
        gui.Text(f"{done} of {len(LESSONS)}", style=v.CAPTION, weight=0),
    )


def cards(context: Context, first_lesson: Callable[[], object] | None) -> list[gui.Card]:
    """Return the cards. `first_lesson` is given for a new player, whose Learn card starts it."""
    return [
        _learn(context, first_lesson),
        _card(PLAN, context.screens.plan),
        _card(LAB, context.screens.lab),
        _card(SCHOOL, context.screens.school),
    ]
