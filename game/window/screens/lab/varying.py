"""What the curve varies, over which values, and the dialog that chooses them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.analysis import lab
from game.analysis.strategy import Ending, limits_at
from game.engine import house_keys
from game.engine.house import KEYS
from game.engine.refusal import Refusal
from game.engine.words import sentence
from game.window import gui
from game.window.screens.lab.state import LabState, Varied
from game.window.theme.values import LOSS, MUTED

_AMOUNTS = ("stop-loss", "goal", "bankroll", "unit")
_SHARES = {"stop-loss": (10, 20, 40, 60, 100), "goal": (5, 10, 25, 50, 100)}  # Of the bankroll.
_MULTIPLES = {"bankroll": (15, 30, 50, 100, 150), "unit": (100, 200, 300, 500)}  # Per cent.
_HOUSE_VALUES = {"odds": "1; 2; 3-4-5; 5; 10", "minimum": "5, 10, 15, 25", "field_12": "2, 3"}


class Measure(NamedTuple):
    """A figure that a curve can show."""

    of: Callable[[lab.Result], float]
    is_share: bool


MEASURES = {
    "Chance of ending ahead": Measure(lambda result: result.chance_ahead, True),
    "Chance of going broke": Measure(lambda result: result.chance(Ending.BROKE), True),
    "Cost an hour": Measure(lambda result: result.loss_per_hour, False),
    "Result": Measure(lambda result: result.mean_net, False),
}


def spoken(name: str) -> str:
    return "win goal" if name == "goal" else name.replace("_", " ")


def present_value(report: lab.Report, name: str) -> int | str | None:
    """Return the value that the run itself had for what is varied, if it had a plain one."""
    asked, result = report.experiment, report.results[0]
    if name in result.strategy.settings:
        line = rf"^\s*setting\W+{re.escape(name)}\s*=\s*([0-9]+)\s*(?:#.*)?$"
        found = re.search(line, result.strategy.source, re.IGNORECASE | re.MULTILINE)
        return int(found[1]) if found else None
    if name in _AMOUNTS:
        unit = limits_at(asked.limited(result.strategy), asked.rules).unit
        return (result.stop_loss, result.win_goal, asked.bankroll, unit)[_AMOUNTS.index(name)]
    held = getattr(asked.rules.house, name, None)
    return held if isinstance(held, int | str) else None


def usual_values(report: lab.Report, name: str) -> str:
    """Return values worth trying, as they would be typed, with the run's own among them."""
    own = present_value(report, name)
    if name in report.results[0].strategy.settings:
        base = own if isinstance(own, int) else 2
        values = {base // 2, base, base + 1 if base < 4 else base * 3 // 2, 2 * base, 3 * base}
    elif name in _SHARES:
        values = {report.experiment.bankroll * share // 100 for share in _SHARES[name]}
        if isinstance(own, int):
            values = {own, *(each for each in values if abs(each - own) * 6 > own)}
    elif name in _MULTIPLES and isinstance(own, int):
        values = {own * share // 100 for share in _MULTIPLES[name]}
    elif name in KEYS:
        return _HOUSE_VALUES.get(name) or house_keys.shown(report.experiment.rules.house, name)
    else:
        raise Refusal(f"This strategy has no {spoken(name)}. Choose something else to vary.")
    return ", ".join(str(value) for value in sorted(values) if value)


def variation_for(report: lab.Report, varied: Varied) -> lab.Variation:
    values = varied.values.strip() or usual_values(report, varied.name)
    return lab.read_variation(report.experiment, f"{varied.name}={values}")


class Vary(gui.Dialog):
    title = "Vary one thing"
    size = (900, 0)

    def __init__(self, state: LabState, report: lab.Report) -> None:
        self.state, self.report, self.problem = state, report, ""
        fixed = dict(report.experiment.rules.edition.overrides)
        house = (key for key in (*_HOUSE_VALUES, *KEYS) if key not in fixed)
        self.names = list(dict.fromkeys((*_AMOUNTS, *report.results[0].strategy.settings, *house)))
        self.name, self.values, self.figure = state.varied
        if self.name not in self.names:
            self.choose(self.names[0])

    def choose(self, name: str) -> None:
        self.name, self.values, self.problem = name, "", ""

    def build(self) -> gui.Node:
        usual, recorded = usual_values(self.report, self.name), self.report.experiment.recording
        figure = gui.Choice("Show", list(MEASURES), self.figure, self.setter("figure"))
        return gui.Column(
            gui.Text("The strategy is played again for each value, on the same dice.", MUTED),
            gui.Choice("Vary", self.names, self.name, self.choose, lambda n: sentence(spoken(n))),
            gui.Entry("Values", self.values, self.setter("values"), hint=usual),
            None if recorded else figure,
            gui.Text(self.problem, LOSS) if self.problem else None,
            gui.Buttons(
                gui.Button("Draw the curve", self.accept, primary=True),
                gui.Button("Cancel", self.cancel),
            ),
        )

    def accept(self) -> None:
        varied = Varied(self.name, self.values, self.figure)
        try:
            variation_for(self.report, varied)
        except Refusal as refusal:
            self.problem = refusal.reason
        else:
            self.state.varied = varied
            self.close()
