"""The lab's third panel: the answer, the fan of bankrolls and the curve."""

from collections.abc import Callable, Sequence
from functools import partial

from game.analysis import lab
from game.analysis.lab.background import LabRun
from game.analysis.lab.tables import cents, share
from game.analysis.lab.varying import NONE
from game.engine.words import dollars
from game.window import gui
from game.window.screens.lab import pictures, plots
from game.window.screens.lab.analysis import Analysis, drawn_faces
from game.window.screens.lab.sessions import size_words
from game.window.screens.lab.varying import MEASURES, Vary, present_value, spoken
from game.window.theme import text
from game.window.theme import values as v

_CENTS_BELOW = 10


def _figure(value: str, note: str, colour: v.Colour = v.TEXT) -> gui.Node:
    figure = gui.Figure(value, note=note, style=v.FIGURE.sized(46), colour=colour)
    return gui.Card(figure, tone="card", padding=(14, 10), min_width=140)


def headline_figures(result: lab.Result, label: str = "Answer") -> gui.Node:
    """Return the three figures that answer for a run."""
    if result.sessions == 1:
        figures = [
            _figure(text.net(result.total_net), "Result on these rolls"),
            _figure(text.net(-round(result.expected_loss)), "With average luck"),
            _figure(dollars(result.largest_stake), "Largest stake"),
        ]
    else:
        cost, ahead, needed = result.loss_per_hour, result.chance_ahead, result.bankroll_95
        hourly = cents(-cost, "+") if abs(cost) < _CENTS_BELOW else text.net(-round(cost))
        figures = [
            _figure(hourly, "Average gain an hour" if cost < 0 else "Average cost an hour"),
            _figure(
                f"{ahead:.0%}" if 0.01 < ahead < 0.99 else share(ahead), "Chance of ending ahead"
            ),
            _figure("Varies", "Its bets follow the rack")
            if needed is None
            else _figure(dollars(needed), "Bankroll for 19 trips in 20"),
        ]
    return gui.Card(gui.Row(*figures, gap=8), label=label, tone="clear", padding=0)


def fan_picture(report: lab.Report, result: lab.Result, reach: Sequence[int] = ()) -> gui.Picture:
    return gui.Picture(
        "Where the bankroll goes",
        partial(plots.fan, report.experiment, result, reach),
        pictures.fan_words(report, result),
        150,
        framed=False,
        version=(result.fan, result.paths, report.experiment.hours, tuple(reach)),
        weight=1.5,
    )


def progress(run: LabRun | None) -> gui.Node:
    """Return a thin bar that is full only when the run is over, and then is gone."""
    if run and run.report:
        return gui.Spacer(min_height=5, grow=False)
    return gui.Meter(min(run.fraction, 0.97) if run else 0, colour=v.INFO, thickness=5)


class ResultsPanel:
    def __init__(
        self,
        analysis: Analysis,
        dialog: gui.Dialog,
        set_sessions: Callable[[], object],
        buttons: Sequence[gui.Button],
    ) -> None:
        self.analysis, self.state, self.dialog = analysis, analysis.state, dialog
        self.set_sessions, self.buttons = set_sessions, buttons

    def build(self, wide: bool = False) -> gui.Node:
        """Return the panel as a column, or in two if it is `wide` and low."""
        analysis, asked = self.analysis, self.analysis.experiment
        sessions = gui.Button(
            size_words(asked) if asked else "Sessions",
            self.set_sessions,
            icon="settings",
            quiet=True,
            style=v.CAPTION,
            key="sessions",
            weight=0,
        )
        head = gui.Row(gui.Heading("Results", min_width=120), sessions, gap=8)
        return gui.Card(
            gui.Column(head, progress(analysis.run) if asked else None, gap=2),
            *self.body(wide),
            padding=(20, 8 if wide else 16),
            gap=8,
        )

    def body(self, wide: bool) -> list[gui.Node | None]:
        report, problem = self.analysis.report, self.analysis.problem
        if self.state.draft.mistake and not report:
            return [gui.Text("Mend the mistake to get its figures.", v.MUTED), gui.Spacer()]
        if not report:
            waiting = gui.Text("Rolling the dice…", v.MUTED, quiet=True)
            return [gui.Text(problem, v.LOSS) if problem else waiting, gui.Spacer()]
        result = report.results[0]
        notes = gui.Form(
            *(gui.Text(note, style=v.NOTE) for note in self.notes(report)),
            gap=4,
            min_height=175 if report.experiment.recording else 0,
            key="notes",
            weight=0.1,
        )
        answer: list[gui.Node] = [
            headline_figures(result),
            gui.Card(notes, label="Notes", tone="clear", padding=(2, 2), weight=0.1),
        ]
        fan = gui.Label("Where the bankroll goes"), fan_picture(report, result)
        buttons = gui.Row(*self.buttons, gap=8)
        if wide:
            left = gui.Column(*answer, buttons, gap=8, weight=1.2)
            return [gui.Row(left, gui.Column(*fan, gap=4)), *self.curve(report)]
        return [*answer, *fan, gui.Divider(), *self.curve(report), buttons]

    def notes(self, report: lab.Report) -> list[str]:
        result, asked = report.results[0], self.analysis.experiment
        if self.state.draft.mistake or report.experiment != asked:
            return ["These figures are from before your last change."]
        if report.experiment.recording:
            *answer, caution = lab.answer(report)
            source = f"Dice: {report.experiment.recording.name}."
            return [*answer, *drawn_faces(report), caution, source]
        if not self.analysis.is_final:
            return [f"From the first {result.sessions:,} sessions, and sharpening."]
        if not result.staked:
            return lab.answer(report)
        low, high = (text.net(result.percentiles[percent]) for percent in (5, 95))
        return [
            f"Nine sessions in ten end from {low} to {high}. "
            f"The largest stake was {dollars(result.largest_stake)}.",
            *lab.notes(result),
        ]

    def curve(self, report: lab.Report) -> list[gui.Node]:
        analysis, varied, recorded = self.analysis, self.state.varied, report.experiment.recording
        figure = "Result" if recorded else varied.figure
        title = f"{figure}, by {spoken(varied.name)}"
        vary = gui.Button(
            "Vary",
            lambda: self.dialog.open(Vary(self.state, report)),
            "v",
            style=v.CAPTION,
            quiet=True,
            weight=0,
        )
        head = gui.Row(gui.Label(title, min_width=200), vary, gap=4)
        if not (curve := analysis.curve):
            words = analysis.curve_problem or "Playing it again for each value…"
            waiting = gui.Text(words, style=v.NOTE, align="c", quiet=not analysis.curve_problem)
            return [head, gui.Column(waiting, justify="centre", min_height=130, grow=True)]
        measure, variants = MEASURES[figure], curve.variation.variants
        labels, own = [each.label for each in variants], present_value(report, varied.name)
        own = NONE if own is None else own
        figures = [measure.of(point.result) for point in curve.points()]
        place = next((n for n, each in enumerate(variants) if str(each.value) == str(own)), None)
        show = share if measure.is_share else cents
        alt = ", ".join(f"{show(n)} with {at}" for at, n in zip(labels, figures, strict=False))
        picture = gui.Picture(
            title,
            partial(plots.curve, labels, figures, measure.is_share, place),
            f"{alt}. {lab.curve_answer(curve)[0]}",
            130,
            framed=False,
            version=(labels, figures, place),
            key="curve",
        )
        # Under one night's results, which may all be wins, a note on the average would puzzle.
        loses = not recorded and all(point.result.expected_loss > 0 for point in curve.points())
        truth = f"With any {spoken(varied.name)}, the average is a loss."
        return [head, picture, *[gui.Text(truth, style=v.NOTE, icon="info", quiet=True)] * loses]
