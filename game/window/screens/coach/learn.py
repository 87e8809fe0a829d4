"""The Learn screen: the course as picture cards, the drills, and the help at the table."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.engine import commands as c
from game.engine.state import new_game
from game.session import lesson_pictures
from game.session.coach import advice, edges, lessons
from game.session.coach.course import LESSONS
from game.session.coach.script import Lesson
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.felt.miniature import Miniature
from game.window.screens import why
from game.window.screens.coach import diagrams
from game.window.screens.reading import Reading
from game.window.theme import values as v

# The point and the stakes on each lesson's card.
_COVERS: dict[str, tuple[int | None, dict[str, int]]] = {
    "pass": (None, {"pass": 10}),
    "odds": (6, {"pass": 10, "odds pass": 25}),
    "place": (4, {"place 6": 6, "place 8": 6}),
    "come": (6, {"come": 10, "come 9": 10}),
    "dont": (4, {"dontpass": 10, "odds dontpass": 20}),
    "props": (None, {"field": 5, "hard 8": 1}),
    "buy": (6, {"buy 4": 20, "lay 10": 40}),
    "side": (None, {"small": 1, "fire": 1}),
}


def _cover(name: str, cloth: str) -> gui.Picture:
    def paint(surface: Surface, unit: float) -> None:
        surface.fill(v.WELL)
        if name in _COVERS:
            miniature = Miniature.of(new_game().rules, *_COVERS[name])
            surface.blit(miniature.picture(surface.size, unit * 0.85, cloth))
        else:
            diagrams.paint(lesson_pictures.Crew("cash"), surface, smallest=v.SMALLEST_TYPE * unit)

    return gui.Picture("", paint, height=196, framed=False, version=(name, cloth))


def _paint_drills(surface: Surface, unit: float) -> None:
    surface.fill(v.WELL)
    diagrams.paint(lesson_pictures.Throws(), surface, smallest=v.SMALLEST_TYPE * unit)


class Learn(gui.Screen):
    title = "Learn craps"

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def _live(self) -> View:
        return self.context.table.live.view

    def subtitle(self) -> str:
        done = sum(lesson.name in lessons.finished(self._live) for lesson in LESSONS)
        if not done:
            return f"{len(LESSONS)} short lessons, with practice chips"
        return f"{done} of {len(LESSONS)} lessons finished"

    def actions(self) -> list[gui.Node]:
        restore = gui.Button("Bring back dropped advice", partial(self._send, advice.RESTORE))
        return [*([restore] if self._live.remembered.dropped_advice else []), self._main_button()]

    def _main_button(self) -> gui.Node:
        screens, coming = self.context.screens, lessons.next_lesson(self._live)
        if not coming:
            return gui.Button("Start a drill", screens.drill, primary=True, focus=True)
        verb = "Continue" if lessons.place_in(self._live, coming) > 1 else "Start"
        label, start = f"{verb} lesson {LESSONS.index(coming) + 1}", self._starter(coming)
        return gui.Button(label, start, icon="play", primary=True, focus=True)

    def build(self) -> gui.Node:
        drills = gui.Card(
            gui.Label("Then practise"),
            gui.Text("Drills", style=v.HEADING.sized(26)),
            gui.Text("Questions on what you have learned.", style=v.NOTE),
            gui.Spacer(),
            label="Drills",
            on_press=self.context.screens.drill,
            hotkey="d",
            art=gui.Picture("", _paint_drills, height=196, framed=False, version=0),
            padding=(18, 14),
            gap=4,
        )
        cards = [self._card(number, lesson) for number, lesson in enumerate(LESSONS, 1)]
        return gui.Column(
            gui.Grid(*cards, drills, columns=5, cell_width=300, grow=True),
            gui.Row(self._at_the_table(), self._look_up(), grow=False),
        )

    def _go(self, start: Callable[[], object]) -> Callable[[], None]:
        """Return a callback that leaves every screen, since `start` uses the felt."""

        def go() -> None:
            self.context.dialogs.close_all()
            start()

        return go

    def _starter(self, lesson: Lesson) -> Callable[[], None]:
        return self._go(partial(self.context.screens.lesson, lesson.name))

    def _card(self, number: int, lesson: Lesson) -> gui.Node:
        live, steps = self._live, len(lesson.steps)
        done, place = lesson.name in lessons.finished(live), lessons.place_in(live, lesson)
        is_next = lesson is lessons.next_lesson(live)
        status = f"Step {place} of {steps}" if place > 1 else "Done" if done else "Next" * is_next
        badge = gui.Badge(status, v.WIN if done else v.TEXT, "check" if done else None)
        return gui.Card(
            gui.Label(f"Lesson {number}"),
            gui.Text(lesson.title, style=v.HEADING.sized(26)),
            gui.Text(lesson.about, style=v.NOTE),
            gui.Spacer(),
            gui.Meter(1 if done else (place - 1) / steps, thickness=6),
            label=lesson.title,
            on_press=self._starter(lesson),
            hotkey=str(number),
            selected=is_next,
            badge=badge if status else None,
            art=_cover(lesson.name, self.context.settings.felt),
            padding=(18, 14),
            gap=4,
        )

    def _at_the_table(self) -> gui.Node:
        advise = partial(self._option, "advice")
        switches = (
            gui.Toggle("Advice as you play", self.context.settings.advice, advise, min_width=330),
            self._switch("Mark good and bad bets", "edges"),
            self._switch("Show what each roll pays", "what_if"),
        )
        return gui.Row(*switches, weight=4, min_width=1040)

    def _look_up(self) -> gui.Node:
        context, live = self.context, self._live
        buttons = [
            gui.Button("Choose a drill", context.screens.drills),
            gui.Button("Table of edges", lambda: self.open(Reading(edges.page(live, None))), "t"),
            gui.Button("Why?", partial(why.open_screen, context), "y"),
        ]
        more = gui.Grid(*buttons, columns=3, cell_width=230, gap=8)
        return gui.Column(more, justify="end", weight=3, min_width=720)

    def _switch(self, label: str, intention: str) -> gui.Node:
        state, name = self.context.state, f"shows_{intention}"
        key = self.context.keymap.label(intention)
        label = f"{label} ({key})" if key else label
        return gui.Toggle(label, getattr(state, name), partial(setattr, state, name), min_width=330)

    def _option(self, name: str, on: bool) -> None:
        self._send(c.Option(name, str(on)))

    def _send(self, command: c.Command) -> None:
        self.context.table.call_live(command, lambda _: self.refresh())
