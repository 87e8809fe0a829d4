"""The session recap: the result as cost and luck, the grade, the best moment and a habit."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.engine import commands as c
from game.engine.words import dollars
from game.session.records.history import PastHand
from game.session.records.recap import (
    GRADES_SHOWN,
    NO_GRADE,
    NO_HABIT,
    Moment,
    Recap,
    grade_note,
    grade_reason,
)
from game.session.session import Reply
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.screens import pictures, replay
from game.window.screens.bankroll_chart import bankroll_card
from game.window.screens.reading import blocks
from game.window.screens.stats.result import fitted, result_card
from game.window.screens.why import WhyCard
from game.window.theme import parts, text
from game.window.theme import values as v

_LEAST_SPLIT = 5  # Dollars. Less, shared out in whole dollars, would make costly bets look free.
_BETS_SHOWN = 4


class RecapScreen(gui.Screen):
    """A session's recap. With `leaving`, it was opened on the way to quitting, and offers Quit."""

    def __init__(self, context: Context, page: Page, leaving: bool) -> None:
        self.context, self.page, self.title, self.leaving = context, page, page.title, leaving
        self.recap = page.data if isinstance(page.data, Recap) else None
        self.why = WhyCard()

    def subtitle(self) -> str:
        return self.recap.played if self.recap else ""

    def actions(self) -> list[gui.Node]:
        stats = partial(finish, self, self.context.screens.stats)
        last = gui.Button("Back to the table", self.context.dialogs.close_all, "space", icon="dice")
        if self.leaving:
            last = gui.Button("Quit", self.context.quit, "q", icon="power")
        return [gui.Button("All stats", stats, "s", icon="stats"), last]

    def build(self) -> gui.Node:
        if not (recap := self.recap):
            return self._empty()
        lead = "You left with" if recap.is_past or self.leaving else "You have"
        top = result_card(recap.outcome, lead, weight=2.1), self._choices(recap)
        left = gui.Column(
            gui.Row(*top, None if recap.has_last_roll else _grades(recap)),
            bankroll_card(recap.curve),
            gui.Row(self._moment(recap.moment), self._habit(recap)),
            weight=2.62,
            min_width=800,
        )
        if not recap.has_last_roll:
            return left
        why = self.why.build(self.context.table.live.view, "Why · the last roll")
        right = gui.Column(why, _grades(recap), min_width=440)
        return gui.Row(left, right, gap=24)

    def _empty(self) -> gui.Node:
        close = self.context.dialogs.close_all
        play = gui.Button("Go and play", close, "enter", primary=True, weight=0, min_width=360)
        return gui.Column(
            gui.Spacer(),
            gui.Row(gui.Spacer(), _grade_picture("?", 200), gui.Spacer(), grow=False),
            gui.Text(str(blocks(self.page)[0]), style=v.HEADING, align="c"),
            gui.Row(gui.Spacer(), play, gui.Spacer(), grow=False),
            gui.Spacer(),
            gap=32,
        )

    def _choices(self, recap: Recap) -> gui.Node:
        grade = recap.grade
        verdicts = [
            gui.Text(
                title,
                icon="check" if cheap else "close",
                icon_colour=v.WIN if cheap else v.LOSS,
                style=v.NOTE.inked(v.TEXT),
                quiet=True,
            )
            for title, cheap in recap.choices
        ]
        note = grade_note(grade) if grade else NO_GRADE
        words = gui.Column(
            gui.Label("Your choices"),
            *verdicts,
            gui.Text(note, style=v.NOTE),
            gap=4,
            justify="centre",
            min_width=190,
        )
        rule = partial(self.context.screens.help, "recap")
        alt = f"Grade {grade.letter}. {grade_reason(grade)}" if grade else ""
        return gui.Card(
            gui.Row(_grade_picture(grade.letter if grade else "?", 136, alt), words),
            label="Your choices",
            on_press=rule,
            padding=(20, 16),
            justify="centre",
            min_width=390,
        )

    def _moment(self, moment: Moment | None) -> gui.Node:
        label = gui.Label("Best moment", v.TEXT, icon="star")
        if not moment:
            none = gui.Text("No roll came out ahead this time.")
            return gui.Card(label, none, label="Best moment", cloth=v.BAIZE, weight=0.6)

        def chips(unit: float) -> Surface:
            return pictures.stack(moment.net, parts.px(120, unit), most=9)

        won = text.net(moment.net)
        watch = gui.Button("Watch again", partial(self._watch, moment), "w", icon="play", weight=0)
        words = gui.Column(
            label,
            gui.Figure(won, style=fitted(v.FIGURE, won, 6)),
            gui.Text(moment.words),
            gui.Row(watch),
            gap=8,
            justify="spread",
            min_width=240,
        )
        return gui.Card(
            gui.Row(words, pictures.ornament(chips, 130, 220)),
            label="Best moment",
            cloth=v.BAIZE,
            justify="centre",
            weight=0.6,
            min_width=450,
        )

    def _habit(self, recap: Recap) -> gui.Node:
        screens, habit = self.context.screens, recap.habit
        if habit:
            is_lesson = habit.practice.what == "lesson"
            action = "Learn why" if is_lesson else "Drill the amounts"
            practise = partial(screens.lesson if is_lesson else screens.drill, habit.practice.topic)
            headline = f"{habit.bet.title}: −{habit.cost}"
            detail = f"{habit.arithmetic}.\n{habit.remedy}"
        else:
            action, practise = "Try a drill", partial(screens.drill, "")
            headline, detail = (
                NO_HABIT.split(". ") if recap.grade else ("Too soon to say", NO_GRADE)
            )

        def begin() -> None:
            self.context.dialogs.close_all()
            practise()

        words = gui.Column(
            gui.Label("Costliest habit, on average", icon="drop"),
            gui.Text(headline, style=fitted(v.SMALL_FIGURE, headline, 21)),
            gui.Text(detail, v.MUTED),
            gui.Button(action, begin, "enter", primary=True, min_height=64),
            gap=12,
            justify="spread",
            min_width=380,
        )
        return gui.Card(
            gui.Row(words, _costs(recap), gap=24), label="Costliest habit", min_width=600
        )

    def _watch(self, moment: Moment) -> None:
        def play(reply: Reply) -> None:
            if reply.page and isinstance(past := reply.page.data, PastHand):
                rolls = past.rolls[past.chosen :][: moment.rolls]
                best = past._replace(rolls=rolls, chosen=0)
                replay.past_hand(self.context, "Best moment", best, self, playing=True)
            else:
                self.open(gui.Notice("Best moment", replay.DAMAGED))

        self.read_history(c.Look("history", f"roll {moment.first_roll}"), play)

    def read_history(self, command: c.Look, then: Callable[[Reply], object]) -> None:
        """Ask the game that is being recapped for a page of its history."""
        self.context.table.call_live(command, then)


def _grade_picture(letter: str, side: int, alt: str = "") -> gui.Node:
    chip = pictures.ornament(lambda u: pictures.grade_chip(letter, parts.px(side, u)), side, side)
    chip.alt = alt
    return chip


def _costs(recap: Recap) -> gui.Node | None:
    total, rows = recap.outcome.cost, recap.outcome.ranked(_BETS_SHOWN)
    if total < _LEAST_SPLIT:
        return None
    bars = (
        gui.Column(
            gui.Row(
                gui.Text(title, style=v.NOTE, one_line=True),
                gui.Text(text.net(-cost), style=v.CAPTION, weight=0),
            ),
            gui.Meter(min(max(cost / total, 0), 1), colour=v.LOSS, thickness=6),
            gap=0,
        )
        for title, cost in rows
    )
    label = gui.Label(f"The {dollars(total)}, by bet")
    return gui.Card(label, *bars, tone="card", padding=(20, 14), weight=0, min_width=290)


def _grades(recap: Recap) -> gui.Node:
    letters = [grade.letter for grade in recap.grades]

    def paint(surface: Surface, unit: float) -> None:
        pitch, y = surface.width / GRADES_SHOWN, surface.height / 2
        surface.fill(v.RULE, (pitch / 2, y - unit, surface.width - pitch, parts.px(2, unit)))
        for place, letter in enumerate([""] * (GRADES_SHOWN - len(letters)) + letters):
            lit = bool(recap.grade) and place == GRADES_SHOWN - 1
            side = parts.px(82 if lit else 66 if letter else 30, unit)
            chip = pictures.grade_chip(letter, min(side, round(pitch)), lit)
            surface.blit(chip, chip.get_rect(center=(pitch * (place + 0.5), y)))

    alt = f"The newest last: {', '.join(letters)}." if letters else "None yet."
    remark, ink = ("Best yet", v.WIN) if recap.best_yet else ("Luck is never graded", v.MUTED)
    return gui.Card(
        gui.Row(gui.Label("Your latest grades"), gui.Text(remark, ink, style=v.CAPTION, weight=0)),
        gui.Picture("", paint, alt, 84, framed=False, grow=False),
        label="Your latest grades",
        padding=(24, 16),
        gap=4,
        justify="centre",
        min_width=440,
    )


def open_screen(context: Context, topic: str = "", leaving: bool = False) -> None:
    """Show the recap of the player's own game, even during a lesson."""

    def show(reply: Reply) -> None:
        page = reply.page
        failed = gui.Notice("Session recap", reply.say)
        context.dialogs.open(RecapScreen(context, page, leaving) if page else failed)

    context.table.call_live(c.Look("recap", topic), show)
