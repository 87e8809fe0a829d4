"""Keeps the trace, warnings, figures and curve of the draft up to date, without ever waiting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.analysis import lab
from game.analysis.lab.background import CurveRun, LabRun
from game.analysis.odds import table_odds
from game.analysis.tracing import Trace, trace
from game.analysis.traps import Trap, find_traps
from game.engine.refusal import Refusal
from game.window.screens.lab.draft import retitled
from game.window.screens.lab.jobs import Job
from game.window.screens.lab.state import LabState, Varied
from game.window.screens.lab.varying import variation_for


def _traps(experiment: lab.Experiment) -> tuple[Trap, ...]:
    table_odds(experiment.rules)  # Cached for the summary, which cannot wait for it in a frame.
    return find_traps(experiment.strategies[0], experiment.rules)


def _is_renamed(before: lab.Experiment, now: lab.Experiment) -> bool:
    """Whether the two differ only in their strategy's name and title."""
    old, new = (retitled(each.strategies[0].source, "") for each in (before, now))
    return old == new and replace(now, strategies=before.strategies) == before


def _renamed(report: lab.Report, experiment: lab.Experiment) -> lab.Report:
    """Return the report under its strategy's present name."""
    if report.experiment == experiment:
        return report
    return lab.Report(experiment, (replace(report.results[0], strategy=experiment.strategies[0]),))


def drawn_faces(report: lab.Report) -> list[str]:
    """Return a sentence for each strategy whose bets needed faces that were not recorded."""
    return [lab.notes(result)[0] for result in report.results if result.needed_faces]


class Analysis:
    """Its results are those of the last draft that had no mistake, until newer ones arrive."""

    def __init__(self, state: LabState, say: Callable[[str], object]) -> None:
        self.state, self.say = state, say
        self.experiment: lab.Experiment | None = None
        self.trace: Trace | None = None
        self.traps: tuple[Trap, ...] = ()
        self.report: lab.Report | None = None
        self.curve: lab.Curve | None = None
        self.problem = self.curve_problem = ""
        self.run: LabRun | None = None
        self.curve_run: CurveRun | None = None
        self._session = 0
        self._needs_traps = False
        self._latest: lab.Report | None = None  # `report` as the run gave it.
        self._announced: lab.Report | None = None
        self._varied: Varied | None = None
        self._tracing: Job[Trace] | None = None
        self._trapping: Job[tuple[Trap, ...]] | None = None

    @property
    def is_final(self) -> bool:
        """Whether `report` is the finished one for the present experiment."""
        return bool(
            self.run and self.run.report and self.report and self._latest is self.run.report
        )

    @property
    def is_traced(self) -> bool:
        return not (self._tracing or self._trapping or self._needs_traps)

    def follow(self) -> None:
        """Start whatever the state now calls for, and stop what it has outdated."""
        state, before = self.state, self.experiment
        if state.draft.strategy is None:
            return
        try:
            experiment = state.experiment([state.draft.strategy])
        except Refusal as refusal:
            self.clear()
            self.problem = refusal.reason
            return
        if experiment != before and before and _is_renamed(before, experiment):
            self.experiment = experiment
            if self.report and self.report.experiment == before:
                self.report = _renamed(self.report, experiment)
            self._announced = self.report if self.is_final else None
        elif experiment != before:
            self.stop()
            self.experiment, self.problem, self.curve_problem = experiment, "", ""
            self.curve, self._varied = None, None
            if before is None or before.strategies != experiment.strategies:
                self.traps, self._trapping, self._needs_traps = (), None, True
        if experiment != before or state.session != self._session:
            self._session = state.session
            self._tracing = Job(partial(trace, experiment, state.draft.strategy, state.session))

    def clear(self) -> None:
        """Forget every result, as when another strategy is opened."""
        self.stop()
        self.experiment = self.trace = self.report = self.curve = None
        self.traps, self._tracing, self._trapping = (), None, None
        self._needs_traps = False

    def stop(self) -> None:
        """Cancel the runs. The next `poll` starts them again."""
        for run in (self.run, self.curve_run):
            if run:
                run.cancel()
        self.run = self.curve_run = self._varied = None

    def pause(self) -> None:
        """Cancel the runs if any is unfinished, to leave the processor to other work."""
        if not self.is_final:
            self.stop()
        elif self.curve_run and not self.curve_run.report:
            self.curve_run.cancel()
            self.curve_run = self._varied = None

    def poll(self) -> bool:
        """Take in what has arrived, and return whether anything did."""
        before = self._arrivals()
        if self._tracing and self._tracing.done:
            job, self._tracing = self._tracing, None
            self.trace = job.result()
            self.state.roll = min(self.state.roll, len(self.trace.steps) - 1)
        if self._trapping and self._trapping.done:
            trapping, self._trapping = self._trapping, None
            self.traps = trapping.result()
        if self.experiment:
            self._poll_runs(self.experiment)
            # The search for traps would take processor time from the first figures.
            if self._needs_traps and self.run and (self.run.latest or not self.run.running):
                self._trapping, self._needs_traps = Job(partial(_traps, self.experiment)), False
        return any(new is not old for new, old in zip(self._arrivals(), before, strict=True))

    def _arrivals(self) -> tuple[object, ...]:
        return self.trace, self.traps, self.report, self.curve, self.problem, self.curve_problem

    def _poll_runs(self, experiment: lab.Experiment) -> None:
        run = self.run = self.run or LabRun(experiment)
        if run.latest and run.latest is not self._latest:
            self._latest, self.report = run.latest, _renamed(run.latest, experiment)
        if run.problem:
            self.report, self.problem = None, run.problem
        if not (self.is_final and self.report):
            return
        if self._announced is not self.report:
            self._announced = self.report
            self.say(" ".join([*lab.answer(self.report), *drawn_faces(self.report)]))
        if self._varied is None or self._varied[:2] != self.state.varied[:2]:
            self._start_curve(self.report)
        if self.curve_run:
            self.curve = self.curve_run.latest
            self.curve_problem = self.curve_run.problem or ""

    def _start_curve(self, report: lab.Report) -> None:
        if self.curve_run:
            self.curve_run.cancel()
        self._varied, self.curve_run, self.curve = self.state.varied, None, None
        try:
            self.curve_run = CurveRun(variation_for(report, self._varied))
        except Refusal as refusal:
            self.curve_problem = refusal.reason
