"""The statistics dialog: its tabs, the rolls that they count, the limits, clearing and export."""

from collections.abc import Callable
from functools import partial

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
from game.window.screens.reading import Reading
from game.window.screens.stats import figures
from game.window.screens.stats.exporting import export_dialog
from game.window.screens.stats.history import HistoryTab

RESULTS, BETS, DICE, HISTORY = TABS = "Results", "Bets", "Fair dice", "History"
_LIMITS = (0, 25, 50, 75, 100, 150, 200, 250, 300, 400, 500, 750, 1000, 2000, 5000, 10_000, 50_000)


class StatsDialog(gui.Dialog):
    title = "Statistics"
    size = (1800, 1000)
    outside_click_closes = True

    def __init__(self, context: Context) -> None:
        self.context, self.tab = context, RESULTS
        self.scope, self.dice_scope = Scope(all_time=False), Scope(all_time=True)
        self.pages: dict[str, Page] = {}
        self.history = HistoryTab(context, self, self.look)
        self.exporting = False

    def look(self, name: str, topic: str, then: Callable[[Page], object]) -> None:
        def hear(reply: Reply) -> None:
            self.refresh()
            if reply.page:
                then(reply.page)
            else:
                self.context.dialogs.open(gui.Notice(self.tab, reply.say))

        self.context.table.call_live(c.Look(name, topic), hear)

    @property
    def counted(self) -> tuple[str, Scope]:
        """The page behind this tab, and the rolls that it counts."""
        return ("dice", self.dice_scope) if self.tab == DICE else ("stats", self.scope)

    def load(self) -> None:
        name, scope = self.counted
        if self.tab == HISTORY:
            self.history.load()
        else:
            self.look(name, scope.topic, partial(self.pages.__setitem__, name))

    def turn(self, tab: str) -> None:
        self.tab = tab
        self.load()

    def count(self, scope: Scope) -> None:
        setattr(self, "dice_scope" if self.tab == DICE else "scope", scope)
        self.load()

    def build(self) -> gui.Node:
        content = [self.history.build()] if self.tab == HISTORY else self.counting()
        export = "Exporting…" if self.exporting else "Export CSV"
        return gui.Column(
            gui.Tabs("Statistics", TABS, self.tab, self.turn),
            *content,
            gui.Buttons(
                gui.Button("Graph as figures", self.read_graph) if self.tab == RESULTS else None,
                gui.Button(export, self.export, key="export"),
                gui.Button("Clear statistics…", self.ask_to_clear),
                gui.Button("Close", self.close),
            ),
        )

    def counting(self) -> list[gui.Node]:
        name, scope = self.counted
        period = gui.Choice(
            "Period",
            (False, True),
            scope.all_time,
            lambda all_time: self.count(scope._replace(all_time=all_time)),
            lambda all_time: "All time" if all_time else "This session",
        )
        real = gui.Toggle(
            "Only rolls of random dice",
            scope.real,
            lambda real: self.count(scope._replace(real=real)),
            weight=1.7,
        )
        page, rolls = self.pages.get(name), gui.Row(period, real)
        if page and isinstance(page.data, Fairness):
            return [rolls, figures.fair_dice(page, page.data)]
        if not (page and isinstance(page.data, Statistics)):
            return [rolls, gui.Page(self.tab, ["…"])]
        if self.tab == BETS:
            return [rolls, figures.bets(page)]
        limits = gui.Row(self.limit("Stop-loss", "stop_loss"), self.limit("Win goal", "win_goal"))
        return [rolls, figures.results(page, page.data), limits]

    def limit(self, label: str, name: str) -> gui.Node:
        def change(amount: int) -> None:
            self.context.table.call_live(c.Option(name, str(amount)), lambda _: self.load())

        now = getattr(self.context.settings, name)
        stops = (*_LIMITS, MOST_MONEY)
        return gui.Amount(label, now, change, stops, lambda n: dollars(n) if n else "None")

    def read_graph(self) -> None:
        self.look("stats", f"{self.scope.topic} graph", lambda page: self.open(Reading(page)))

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
        clear = partial(self.look, "stats", "clear yes", lambda _: self.load())
        self.open(gui.Confirm("Clear statistics?", CLEARING, clear, "Clear", "Keep", danger=True))
