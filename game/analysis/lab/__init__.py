"""The strategy lab: many sessions of each strategy, on the same dice.

`run(experiment)` gives a `Report`, and `run_variation(vary(experiment, name, values))` a `Curve`.
A window uses `LabRun` and `CurveRun` from `game.analysis.lab.background` instead, which is left
out here because it imports multiprocessing.
"""

from game.analysis.lab.accounts import BetResult
from game.analysis.lab.experiment import Experiment
from game.analysis.lab.export import as_csv, as_json
from game.analysis.lab.replaying import replay, session_rolls, throws
from game.analysis.lab.results import Bar, Difference, Fan, Report, Result, Sample
from game.analysis.lab.running import Cancelled, run
from game.analysis.lab.sentences import answer, comparisons, curve_answer
from game.analysis.lab.tables import (
    TextTable,
    bets_table,
    curve_table,
    fan_table,
    heading,
    histogram_table,
    notes,
    summary_table,
)
from game.analysis.lab.varying import Curve, Point, Variation, read_variation, run_variation, vary
from game.analysis.recording import Recording

__all__ = [
    "Bar",
    "BetResult",
    "Cancelled",
    "Curve",
    "Difference",
    "Experiment",
    "Fan",
    "Point",
    "Recording",
    "Report",
    "Result",
    "Sample",
    "TextTable",
    "Variation",
    "answer",
    "as_csv",
    "as_json",
    "bets_table",
    "comparisons",
    "curve_answer",
    "curve_table",
    "fan_table",
    "heading",
    "histogram_table",
    "notes",
    "read_variation",
    "replay",
    "run",
    "run_variation",
    "session_rolls",
    "summary_table",
    "throws",
    "vary",
]
