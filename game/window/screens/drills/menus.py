"""The player's list of drills, and what it shares with dealer school's menu."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.engine.refusal import Refusal
from game.engine.words import sentence
from game.session.coach.drills import Plan, plans, progress
from game.session.coach.drills.catalogue import DRILL_KINDS, PLAYER_KINDS
from game.session.coach.drills.scope import Scope
from game.session.view import View
from game.window import gui
from game.window.context import Context
from game.window.screens.drills.answering import is_compact
from game.window.screens.drills.round import begin
from game.window.theme import values as v
from game.window.theme.icons import Icon

ICONS: dict[str, Icon] = {
    "pays": "dollar",
    "proper": "chip",
    "odds": "percent",
    "roll": "calculator",
    "press": "arrow-up",
    "open": "unlock",
    "decide": "dice",
    "cheaper": "scales",
    "say": "speech",
    "centre": "target",
    "flat": "plus",
    "commission": "percent",
    "offon": "again",
    "change": "arrow-up",
    "across": "grid",
    "stack": "chips",
    "cut": "hand",
    "order": "list",
    "call": "dice",
    "book": "speech",
}


class Menu(gui.Screen):
    """A screen that starts rounds of drills."""

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def live(self) -> View:
        return self.context.table.live.view

    def subtitle(self) -> str:
        return "" if is_compact(self.context) else self.live.rules.title

    def start(self, make: Callable[[], Plan]) -> None:
        try:
            begin(self.context, make())
        except Refusal as refusal:
            self.open(gui.Notice(self.title, refusal.reason))


class DrillMenu(Menu):
    title = plans.DRILLS

    def actions(self) -> list[gui.Node]:
        return [gui.Button("Dealer school", self.context.screens.school, "s", icon="school")]

    def build(self) -> gui.Node:
        live, level = self.live, progress.level(self.live)
        asked = plans.kinds_at(live.rules, PLAYER_KINDS, plans.scope_at(live, level))
        offered = plans.kinds_at(live.rules, PLAYER_KINDS, Scope())
        mixed = gui.Card(
            gui.Text("Ten quick questions", style=v.TITLE),
            gui.Text(f"Sums and decisions, mixed.{self.review_note(asked)}"),
            gui.Row(
                gui.Button(
                    "Start a round",
                    partial(self.start, partial(plans.player_plan, live)),
                    "enter",
                    primary=True,
                    focus=True,
                    weight=0,
                    min_width=340,
                    min_height=64,
                )
            ),
            cloth=v.BAIZE,
            gap=12,
            min_width=440,
        )
        levels = gui.Card(
            gui.Segments("Ask about", list(progress.LEVELS), level, self.set_level, sentence),
            gui.Text(f"{sentence(progress.LEVELS[level])}.", style=v.NOTE, hint=True),
            justify="centre",
            min_width=520,
        )
        cards = (
            self.card(
                kind,
                partial(plans.player_plan, live, kind),
                "Goes beyond this level" * (kind not in asked),
            )
            for kind in offered
        )
        grid = gui.Grid(*cards, columns=3, cell_width=330, grow=True)
        return gui.Column(gui.Row(mixed, levels, grow=False), gui.Label("Or one kind"), grid)

    def set_level(self, level: str) -> None:
        self.context.table.call_live(progress.keep_level(level), lambda _: self.refresh())

    def card(self, kind: str, make: Callable[[], Plan], closed: str = "") -> gui.Node:
        """A kind of drill with its record. `closed` says why it cannot be asked now."""
        about, score = DRILL_KINDS[kind], progress.scores(self.live)[kind]
        record = f"{score.right} of {score.asked}" if score.asked else "Not tried yet"
        record += "" if score.seconds is None else f" · {score.seconds:.1f} s"
        accuracy = score.accuracy or 0
        bar = gui.Meter(accuracy, colour=v.WIN if accuracy >= 0.8 else v.WARNING, thickness=8)
        return gui.Card(
            gui.Text(
                about.title,
                v.DISABLED if closed else None,
                style=v.HEADING.sized(27),
                icon=ICONS[kind],
            ),
            gui.Text(closed or about.about, style=v.NOTE),
            gui.Spacer(),
            gui.Row(
                gui.Column(bar, justify="centre") if score.asked else None,
                gui.Text(record, v.MUTED, style=v.CAPTION, weight=0),
            ),
            label=about.title,
            on_press=partial(self.start, make),
            padding=(20, 16),
            gap=6,
        )

    def review_note(self, kinds: tuple[str, ...]) -> str:
        due = [s for s in progress.due(self.live, date.today().toordinal()) if s.kind in kinds]
        return " It starts with what you missed before." if due else ""
