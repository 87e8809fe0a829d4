"""The statistics screen: its tabs, the rolls that they count, the limits, clearing and export."""

from collections.abc import Callable
from functools import partial

import pygame

from game.engine import commands as c
from game.engine.state import MOST_MONEY
from game.engine.words import dollars
from game.session.records.fairness import Fairness
from game.session.records.scope import Scope
from game.session.records.stats import CLEARING, Statistics
from game.session.session import Reply
from game.session.wording.page import Page
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.screens.reading import Reading
from game.window.screens.stats import figures
from game.window.screens.stats.exporting import export_dialog
from game.window.screens.stats.history import HistoryTab

RESULTS, BETS, DICE, HISTORY = TABS = "Results", "Bets", "Fair dice", "History"
_LIMITS = (0, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000, 10_000, 50_000)


class StatsScreen(gui.Screen):
    """The player's own statistics, even during a lesson or a replay."""

    title = "Statistics"

    def __init__(self, context: Context) -> None:
        self.context, self.tab = context, RESULTS
        self.scope, self.dice_scope = Scope(all_time=False), Scope(all_time=True)
        self.pages: dict[str, Page] = {}
        self.history = HistoryTab(context, self, self.fetch)
        self.exporting = False

    def fetch(self, name: str, topic: str, then: Callable[[Page], object]) -> None:
        """Ask the session for a page and hand it to `then`, or show why there is none."""

        def hear(reply: Reply) -> None:
            self.refresh()
            if reply.page:
                then(reply.page)
            else:
                self.context.dialogs.open(gui.Notice(self.tab, reply.say))

        self.context.table.call_live(c.Look(name, topic), hear)

    @property
    def source(self) -> tuple[str, Scope]:
        """The page behind this tab, and the rolls that it counts."""
        return ("dice", self.dice_scope) if self.tab == DICE else ("stats", self.scope)

    def load(self) -> None:
        name, scope = self.source
        if self.tab == HISTORY:
            self.history.load()
        else:
            self.fetch(name, scope.topic, partial(self.pages.__setitem__, name))

    def show_tab(self, tab: str) -> None:
        self.tab = tab
        self.load()

    def set_scope(self, scope: Scope) -> None:
        if self.tab == DICE:
            self.dice_scope = scope
        else:
            self.scope = scope
        self.load()

    def subtitle(self) -> str:
        """Return the result, for a listener. Anyone else has it in the first card."""
        page = self.pages.get("stats") if self.tab == RESULTS and self.context.speech.on else None
        if not (page and isinstance(page.data, Statistics)):
            return ""
        if not page.data.tally.rolls:
            return "Statistics: no rolls yet."
        result = page.data.outcome.result
        standing = f"{'up' if result > 0 else 'down'} {dollars(abs(result))}" if result else "even"
        return f"In these statistics you are {standing}. {page.data.played}"

    def actions(self) -> list[gui.Node]:
        export = "Exporting…" if self.exporting else "Export CSV"
        return [
            gui.Button(export, self.export, "e", icon="export", key="export"),
            gui.Button("Clear statistics…", self.ask_to_clear, icon="trash", icon_only=True),
        ]

    def build(self) -> gui.Node:
        tabs = gui.Tabs("Statistics", TABS, self.tab, self.show_tab, weight=0, min_width=640)
        if self.tab == HISTORY:
            return gui.Column(gui.Row(tabs, *self.history.paging()), self.history.build())
        return gui.Column(gui.Row(tabs, *self.filters()), self.content())

    def on_key(self, event: pygame.Event) -> bool:
        by = {pygame.K_UP: -1, pygame.K_DOWN: 1}.get(event.key)
        return bool(by and self.tab == HISTORY and self.history.step_hand(by))

    def filters(self) -> list[gui.Node]:
        _, scope = self.source

        def choice(label: str, field: str, off: str, on: str, width: int) -> gui.Node:
            return gui.Segments(
                label,
                (False, True),
                getattr(scope, field),
                lambda chosen: self.set_scope(scope._replace(**{field: chosen})),
                lambda chosen: on if chosen else off,
                labelled=False,
                weight=0,
                min_width=width,
            )

        return [
            gui.Spacer(grow=False),
            choice("Period", "all_time", "This session", "All time", 360),
            choice("Rolls", "real", "Every roll", "Random dice only", 460),
        ]

    def content(self) -> gui.Node:
        page = self.pages.get(self.source[0])
        if page and isinstance(page.data, Fairness):
            return figures.fair_dice(page.data)
        if not (page and isinstance(page.data, Statistics)):
            return gui.Spacer()
        if self.tab == BETS:
            return figures.bets(page.data, lambda: self.open(Reading(page)))
        recap = partial(finish, self, self.context.screens.recap)
        foot = gui.Row(
            self.limit("Stop-loss", "stop_loss"),
            self.limit("Win goal", "win_goal"),
            gui.Button("Graph as figures", self.read_graph, "g", icon="list", weight=0),
            gui.Button("Session recap", recap, "r", primary=True, weight=0, min_width=380),
            gap=32,
        )
        return gui.Column(figures.results(page.data), foot)

    def limit(self, label: str, name: str) -> gui.Node:
        def change(amount: int) -> None:
            self.context.table.call_live(c.Option(name, str(amount)), lambda _: self.load())

        now = getattr(self.context.settings, name)
        stops = (*_LIMITS, MOST_MONEY)
        return gui.Amount(
            label, now, change, stops, lambda n: dollars(n) if n else "None", min_width=380
        )

    def read_graph(self) -> None:
        self.fetch("stats", f"{self.scope.topic} graph", lambda page: self.open(Reading(page)))

    def export(self, folder: str = "") -> None:
        def hear(reply: Reply) -> None:
            self.exporting = False
            self.refresh()
            why = reply.lead or reply.say
            elsewhere = gui.Ask("Export", why, self.export, folder, ok="Export")
            self.open(export_dialog(reply.page) if reply.page else elsewhere)

        if not self.exporting:
            self.exporting = True
            self.context.table.call_live(c.Look("export", folder), hear)

    def ask_to_clear(self) -> None:
        clear = partial(self.fetch, "stats", "clear yes", lambda _: self.load())
        self.open(gui.Confirm("Clear statistics?", CLEARING, clear, "Clear", "Keep", danger=True))
