"""What a run found: in words, figures and charts, with its sessions to replay."""

from functools import partial

from game.analysis import lab
from game.engine.refusal import Refusal
from game.engine.words import counted, signed
from game.window import gui
from game.window.context import Context
from game.window.screens import replay
from game.window.screens.lab import pictures, verdict
from game.window.screens.lab.exporting import export
from game.window.screens.lab.rerun import rolls_of
from game.window.theme.values import MUTED

SUMMARY, FIGURES, SPREAD, FAN, REPLAY = TABS = (
    "Summary", "Figures", "Spread", "Bankroll", "Replay",
)  # fmt: skip


class Results(gui.Dialog):
    title = "Lab results"
    size = (1800, 1040)

    def __init__(self, context: Context, report: lab.Report, behind: gui.Dialog) -> None:
        self.context, self.report, self.behind = context, report, behind
        self.tab, self.as_table = SUMMARY, False
        self.watched = ""  # The session last replayed, whose button has the focus on coming back.
        self.titles = lab.summary_table(report).header[1:]
        self.charts = {
            SPREAD: pictures.spreads(report, self.titles),
            FAN: pictures.fans(report, self.titles),
        }

    def build(self) -> gui.Node:
        other = "Show as charts" if self.as_table else "Show as a table"
        switch = gui.Button(other, self.switch, "t", key="switch")
        return gui.Column(
            gui.Tabs("Results", TABS, self.tab, self.turn),
            *self.content(),
            gui.Text(f"{self.caption()}\n{lab.heading(self.report)}".strip(), MUTED, size=0.9),
            gui.Buttons(
                switch if self.tab in self.charts else None,
                gui.Button("Export CSV", self.export, "e"),
                gui.Button("Back", self.close, primary=True),
            ),
        )

    def caption(self) -> str:
        drawn_from = counted(self.report.results[0].fan.sessions, "session")
        return {
            SPREAD: "How often each result came. The end bars hold all beyond them.",
            FAN: f"The bankroll after each roll, drawn from {drawn_from}.",
            REPLAY: "Watch a session on the felt, then come back here. Your own game waits.",
        }.get(self.tab, "")

    def content(self) -> list[gui.Node]:
        if self.tab == REPLAY:
            return [part for pair in self.pairs() for part in self.sessions(*pair)]
        if self.tab not in self.charts or self.as_table:
            return [gui.Page(self.tab, self.blocks(), key="page")]
        drawn = [
            gui.Picture(title, *chart, height=240, key=f"{self.tab} {title}")
            for title, chart in zip(self.titles, self.charts[self.tab], strict=True)
        ]
        across = 3 if len(drawn) == 3 else 2
        return [gui.Row(*drawn[at : at + across]) for at in range(0, len(drawn), across)]

    def pairs(self) -> list[tuple[str, lab.Result]]:
        return list(zip(self.titles, self.report.results, strict=True))

    def blocks(self) -> list[gui.Block]:
        if self.tab == SPREAD:
            return [gui.Table(*lab.histogram_table(self.report), "l" + "r" * len(self.titles))]
        if self.tab == FAN:
            return [
                block
                for title, result in self.pairs()
                for block in (gui.Heading(title), gui.Table(*lab.fan_table(result)))
            ]
        return (verdict.summary if self.tab == SUMMARY else verdict.figures)(self.report)

    def sessions(self, title: str, result: lab.Result) -> list[gui.Node]:
        samples = {
            f"{title}, worst": result.worst,
            f"{title}, median": result.median,
            f"{title}, best": result.best,
        }
        buttons = (
            gui.Button(
                name,
                partial(self.replay, name, result, sample),
                enabled=sample.rolls > 0,
                note=signed(sample.net),
                focus=name == self.watched,
            )
            for name, sample in samples.items()
        )
        return [gui.Heading(title), gui.Row(*buttons)]

    def turn(self, tab: str) -> None:
        self.tab, self.watched = tab, ""

    def switch(self) -> None:
        self.as_table = not self.as_table

    def replay(self, title: str, result: lab.Result, sample: lab.Sample) -> None:
        rolls = rolls_of(
            self.report.experiment, result.strategy, sample.session, self.context.settings
        )
        self.watched = title
        replay.start(self.context, title, rolls, sample.rolls, on_leave=self.come_back)

    def come_back(self) -> None:
        self.open(self.behind)
        self.open(self)

    def export(self) -> None:
        try:
            path = export(self.report, self.context.options.folder / "exports")
        except Refusal as refusal:
            self.open(gui.Notice("Not exported", refusal.reason))
        else:
            self.open(gui.Notice("Exported", f"The figures are in {path}"))
