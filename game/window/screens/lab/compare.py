"""Up to four strategies on the same dice, and whether their differences are more than luck."""

from functools import partial

from game.analysis import lab
from game.analysis.lab.background import LabRun
from game.analysis.lab.tables import cents
from game.analysis.strategy import Strategy
from game.engine.refusal import Refusal
from game.engine.words import dollars
from game.session.files.strategies import Entry
from game.window import gui
from game.window.context import Context
from game.window.screens.lab.analysis import drawn_faces
from game.window.screens.lab.details import Details, export_report
from game.window.screens.lab.library import Library, title_button
from game.window.screens.lab.results_panel import (
    fan_picture,
    headline_figures,
    progress,
)
from game.window.screens.lab.sessions import Sessions, size_words
from game.window.screens.lab.state import NEW_DICE_ALOUD, LabState
from game.window.theme import values as v

MOST_RIVALS = 3  # More would not be legible side by side.
REDRAW_SECONDS = 0.25
_LEAST_FOR_SUBTITLE = 1400
_LEAST_SESSIONS = 100  # First figures from fewer would be mostly luck.
_USUAL_RIVALS = ("pass-line", "iron-cross", "three-point-molly", "martingale", "paroli")


def _has_first_figures(report: lab.Report, result: lab.Result) -> bool:
    return result.sessions >= min(_LEAST_SESSIONS, report.experiment.sessions)


class Compare(gui.Screen):
    title = "Compare"

    def __init__(self, context: Context, state: LabState, first: Strategy) -> None:
        self.context, self.state, self.first = context, state, first
        self.run: LabRun | None = None
        self.report: lab.Report | None = None
        self.problem, self.since_drawn = "", 0.0

    @property
    def rivals(self) -> list[Strategy]:
        state, is_usual = self.state, self.state.rivals is None
        entries = filter(None, map(state.entry, _USUAL_RIVALS if is_usual else state.rivals or ()))
        found = [e.strategy for e in entries if e.strategy and not (is_usual and state.warning(e))]
        others = [each for each in found if each.source.strip() != self.first.source.strip()]
        return others[: 2 if is_usual else MOST_RIVALS]

    def subtitle(self) -> str:
        if not self.run or self.context.dialogs.design_width < _LEAST_FOR_SUBTITLE:
            return ""
        asked = self.run.experiment
        return f"{size_words(asked)}  ·  {dollars(asked.bankroll)} bankroll  ·  the same dice"

    def actions(self) -> list[gui.Node]:
        sessions = partial(self.open, Sessions(self.state, self.restart))
        return [
            gui.Button("Sessions", sessions, icon="settings"),
            gui.Button("New dice", self.run_again, "f5", icon="again"),
        ]

    def build(self) -> gui.Node:
        strategies, report = [self.first, *self.rivals], self.report
        done = report is not None and self.run is not None and report is self.run.report
        add = partial(self.pick, len(self.rivals))
        return gui.Column(
            gui.Card(*self.verdict(done), progress(self.run), label="Verdict", padding=(24, 16)),
            gui.Grid(
                *(self.card(place, each, done) for place, each in enumerate(strategies)),
                columns=len(strategies),
                cell_width=420,
                grow=True,
            ),
            gui.Buttons(
                gui.Button("Add a strategy", add, "a", enabled=len(self.rivals) < MOST_RIVALS),
                gui.Button("Export CSV", self.export, "e", dim=not done),
                gui.Button("All the figures", self.show_details, "d", primary=True, dim=not done),
            ),
        )

    def verdict(self, done: bool) -> list[gui.Node]:
        if self.problem:
            return [gui.Text(self.problem, v.LOSS)]
        if not (self.report and done):
            words = "These are first figures. The verdict comes when every session is played."
            report = self.report
            if not (report and any(_has_first_figures(report, each) for each in report.results)):
                words = "Rolling the dice…"
            return [gui.Text(words, v.MUTED, style=v.LEAD, quiet=True, min_height=76)]
        recorded = self.report.experiment.recording
        said = drawn_faces(self.report) if recorded else lab.comparisons(self.report)
        if recorded or not said:
            said = [*lab.answer(self.report), *said]
        lines = [gui.Text(each, style=v.LEAD) for each in said]
        return [gui.Column(*lines, gap=8, min_height=76, justify="centre")]

    def card(self, place: int, strategy: Strategy, done: bool) -> gui.Node:
        title: gui.Node = gui.Heading(strategy.title, one_line=True, min_height=56)
        if place:
            change, remove = partial(self.pick, place - 1), partial(self.put, place - 1, None)
            title = gui.Row(
                title_button(strategy.title, f"Strategy {place + 1}", change),
                gui.Button("Remove", remove, icon="close", icon_only=True, quiet=True, weight=0),
                gap=4,
            )
        if not (report := self.report):
            return gui.Card(title, gui.Spacer(), padding=(20, 16))
        result = report.results[place]
        if not (done or _has_first_figures(report, result)):
            waiting = gui.Text("Rolling the dice…", v.MUTED, quiet=True)
            return gui.Card(title, waiting, gui.Spacer(), padding=(20, 16))
        reach = [n for each in report.results for p in (5, 95) for n in each.fan.bands[p]]
        return gui.Card(
            title,
            headline_figures(result, f"{strategy.title}, figures"),
            self.difference(result, done),
            fan_picture(report, result, (min(reach), max(reach))),
            padding=(20, 16),
            gap=12,
        )

    def difference(self, result: lab.Result, done: bool) -> gui.Node:
        """Return the note under the figures. It is of one height, so that the graphs line up."""
        gap, words = result.versus_first, f"Largest stake {dollars(result.largest_stake)}"
        if not done:  # A gap from a few sessions is luck, and can favour the dearer strategy.
            words = f"Sessions played so far: {result.sessions:,}"
        elif result.sessions == 1:  # The largest stake is among the figures already.
            words = ""
        elif gap and gap.sessions > 1:
            verdict = "more than luck" if gap.more_than_luck else "luck can explain it"
            words += f"\n{cents(gap.mean, '+')} a session against the first: {verdict}"
        return gui.Column(gui.Text(words, style=v.NOTE, quiet=True), min_height=3 * v.NOTE.leading)

    def pick(self, place: int) -> None:
        current = "".join(each.name for each in self.rivals[place : place + 1])
        self.open(Library(self.state, current, partial(self.put, place)))

    def put(self, place: int, entry: Entry | None) -> None:
        names = [each.name for each in self.rivals]
        if entry and not entry.strategy:
            self.open(gui.Notice("Not added", self.state.warning(entry) or ""))
            return
        names[place : place + 1] = [entry.name] if entry else []
        self.state.rivals = list(dict.fromkeys(names))
        self.restart()

    def run_again(self) -> None:
        self.state.new_dice()
        self.say(NEW_DICE_ALOUD)
        self.restart()

    def restart(self) -> None:
        if self.run:
            self.run.cancel()
        self.run, self.report, self.problem = None, None, ""

    def update(self, dt: float) -> None:
        if not (self.run or self.problem):
            try:
                self.run = LabRun(self.state.experiment([self.first, *self.rivals]))
            except Refusal as refusal:
                self.problem = refusal.reason
            self.refresh()
        self.since_drawn += dt
        if run := self.run:
            arrived = run.latest is not self.report or (run.problem or "") != self.problem
            if arrived or (run.running and self.since_drawn > REDRAW_SECONDS):
                self.report, self.problem, self.since_drawn = run.latest, run.problem or "", 0
                self.refresh()
                if arrived and self.context.dialogs.focused() != "Verdict" and run.report:
                    self.say(" ".join(lab.comparisons(run.report) or lab.answer(run.report)))

    def show_details(self) -> None:
        if self.run and self.run.report:
            self.open(Details(self.context, self.run.report))

    def export(self) -> None:
        if self.run and self.run.report:
            export_report(self.context, self.run.report)

    def on_close(self) -> None:
        if self.run and not self.run.report:
            self.restart()
