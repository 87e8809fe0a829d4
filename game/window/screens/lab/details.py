"""All that a run found: in words, figures and charts, with its sessions to replay."""

from collections.abc import Callable
from functools import partial

from game.analysis import lab
from game.engine.refusal import Refusal
from game.engine.words import counted, signed
from game.window import gui
from game.window.context import Context
from game.window.gui.stock import finish
from game.window.screens import replay
from game.window.screens.lab import pictures, verdict
from game.window.screens.lab.exporting import export
from game.window.screens.lab.rerun import rolls_of
from game.window.screens.lab.state import lab_state
from game.window.theme.text import net
from game.window.theme.values import MUTED, SMALL_FIGURE

SUMMARY, BETS, FIGURES, SPREAD, FAN, REPLAY = TABS = (
    "Summary", "Bet by bet", "Figures", "Spread", "Bankroll", "Replay",
)  # fmt: skip
_WATCHING = "Watch a session on the felt, then come back here. Your own game waits."


class Details(gui.Dialog):
    title = "Lab results"
    size = (1600, 1000)

    def __init__(self, context: Context, report: lab.Report, tab: str = SUMMARY) -> None:
        self.context, self.report = context, report
        self.tab, self.as_table = tab, False
        self.watched: object = None  # The session whose button has the focus on coming back.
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
                gui.Button("Export CSV", partial(export_report, self.context, self.report), "e"),
                gui.Button("Back", self.close, primary=True),
            ),
        )

    def caption(self) -> str:
        drawn_from = counted(self.report.results[0].fan.sessions, "session")
        return {
            SPREAD: "How often each result came. The end bars hold all beyond them.",
            FAN: f"The bankroll after each roll, drawn from {drawn_from}.",
            REPLAY: _WATCHING,
            BETS: "An average session. Expected is what the house edge on each bet comes to.",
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
        if self.tab == SUMMARY and self.report.experiment.recording:
            notes = (note for result in self.report.results for note in lab.notes(result))
            return [*lab.answer(self.report), *notes]
        if self.tab in (FAN, BETS):
            table = lab.fan_table if self.tab == FAN else lab.bets_table
            return [
                block
                for title, result in self.pairs()
                for block in (gui.Heading(title), gui.Table(*table(result)))
            ]
        return (verdict.summary if self.tab == SUMMARY else verdict.figures)(self.report)

    def sessions(self, title: str, result: lab.Result) -> list[gui.Node]:
        buttons = (
            gui.Button(
                f"{title}, {name}",
                partial(self.replay, name, result, sample),
                enabled=sample.rolls > 0,
                note=signed(sample.net),
                focus=(result.strategy, name) == self.watched,
            )
            for name, sample in named_samples(result).items()
        )
        return [gui.Heading(title), gui.Row(*buttons)]

    def replay(self, name: str, result: lab.Result, sample: lab.Sample) -> None:
        self.watched = result.strategy, name
        watch(self.context, self.report, result, name, sample)

    def turn(self, tab: str) -> None:
        self.tab, self.watched = tab, None

    def switch(self) -> None:
        self.as_table = not self.as_table


class Samples(gui.Dialog):
    """Offers one strategy's worst, median and best sessions, to step through or to watch."""

    title = "Best and worst sessions"
    size = (900, 0)

    def __init__(
        self, context: Context, report: lab.Report, step_through: Callable[[lab.Sample], object]
    ) -> None:
        self.context, self.report, self.step_through = context, report, step_through

    def build(self) -> gui.Node:
        result = self.report.results[0]
        rows = (
            gui.Row(
                gui.Figure(net(sample.net), f"The {name}", style=SMALL_FIGURE, min_width=160),
                gui.Button(
                    f"Step through the {name}",
                    partial(finish, self, partial(self.step_through, sample)),
                    weight=0,
                    min_width=320,
                ),
                gui.Button(
                    f"Watch the {name}",
                    partial(watch, self.context, self.report, result, name, sample),
                    enabled=sample.rolls > 0,
                    icon="play",
                    weight=0,
                    min_width=280,
                ),
            )
            for name, sample in named_samples(result).items()
        )
        return gui.Column(*rows, gui.Text(_WATCHING, MUTED, quiet=True))


def named_samples(result: lab.Result) -> dict[str, lab.Sample]:
    if result.sessions == 1:
        return {"session": result.median}
    return {"worst": result.worst, "median": result.median, "best": result.best}


def watch(
    context: Context, report: lab.Report, result: lab.Result, name: str, sample: lab.Sample
) -> None:
    """Replay a session on the felt, and then open again the dialogs that are open now."""
    dialogs, state = context.dialogs.stack, lab_state(context)
    draft, recording = state.draft, state.recording

    def come_back() -> None:
        # If a file was dropped meanwhile, the report is no longer that of what is in the lab.
        is_current = state.draft is draft and state.recording is recording
        for dialog in dialogs:
            if isinstance(dialog, Details | Samples) and not is_current:
                break
            context.dialogs.open(dialog)

    title = f"{result.strategy.title}, {name}"
    rolls = rolls_of(report.experiment, result.strategy, sample.session, context.settings)
    replay.start(context, title, rolls, sample.rolls, on_leave=come_back)


def export_report(context: Context, report: lab.Report) -> None:
    try:
        path = export(report, context.options.folder / "exports")
    except Refusal as refusal:
        context.dialogs.open(gui.Notice("Not exported", refusal.reason))
    else:
        context.dialogs.open(gui.Notice("Exported", f"The figures are in {path}"))
