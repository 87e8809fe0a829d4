"""What the lab screen keeps between visits: its selection, its fields and its last report."""

import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.analysis.lab import Experiment, Report
from game.analysis.lab.experiment import MOST_ROLLS, MOST_SESSIONS, ROLLS, SESSIONS
from game.engine.notation import amount_named
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import quoted
from game.session.files.strategies import Entry, Strategies
from game.session.following.playability import missing_bets_warning
from game.window.context import Context

MOST_COMPARED = 4  # More would not be legible side by side.
# Compared by default: the first four of these that the table has the bets for.
_FIRST_CHOICE = ("pass-line", "three-point-molly", "iron-cross", "martingale", "paroli")
_BANKROLL_BETS = 100


class NumberField(NamedTuple):
    """A number to fill in. `otherwise` says what leaving it empty means, if that is allowed."""

    label: str
    least: int
    most: int
    otherwise: str = ""


NUMBER_FIELDS = {
    "sessions": NumberField("Sessions", 1, MOST_SESSIONS),
    "rolls": NumberField("Rolls a session", 1, MOST_ROLLS),
    "bankroll": NumberField("Bankroll", 1, MOST_MONEY),
    "stop_loss": NumberField("Stop-loss", 1, MOST_MONEY, "Each strategy's own"),
    "win_goal": NumberField("Win goal", 1, MOST_MONEY, "Each strategy's own"),
    "seed": NumberField("Seed", 0, MOST_MONEY, "New dice each run"),
}


class Unsaved(NamedTuple):
    """A text in the editor. `name` is the player's file that it came from, if any."""

    text: str
    name: str | None = None


@dataclass
class LabState:
    folder: Path
    rules: Rules = field(default_factory=Rules)
    entries: list[Entry] = field(default_factory=list)
    selected: str = _FIRST_CHOICE[0]
    picked: list[str] | None = None  # None until the player chooses.
    typed: dict[str, str] = field(default_factory=dict)
    report: Report | None = None
    rescued: Unsaved | None = None  # From an editor that was closed without asking.

    @property
    def library(self) -> Strategies:
        return Strategies(self.folder)

    def reload(self) -> None:
        """Read the strategies from disk: the player's own, then the pass line, then the rest."""
        self.entries = sorted(
            self.library.entries(),
            key=lambda each: (each.shipped, each.name != _FIRST_CHOICE[0], each.title.casefold()),
        )

    def entry(self, name: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.name == name), None)

    def warning(self, entry: Entry) -> str | None:
        if entry.strategy is None:
            return f"This file cannot be played. {entry.problem}"
        return missing_bets_warning(entry.strategy, self.rules)

    @property
    def compared(self) -> list[Entry]:
        entries = filter(
            None, map(self.entry, _FIRST_CHOICE if self.picked is None else self.picked)
        )
        if self.picked is None:
            entries = filter(lambda entry: not self.warning(entry), entries)
        return [entry for entry in entries if entry.strategy][:MOST_COMPARED]

    def compare(self, name: str) -> None:
        """Put a strategy first among those compared. A full list loses its last."""
        self.picked = [name, *(entry.name for entry in self.compared if entry.name != name)]

    def text(self, name: str) -> str:
        bankroll = min(MOST_MONEY, max(BANKROLL, _BANKROLL_BETS * self.rules.house.minimum))
        usual = {"sessions": f"{SESSIONS:,}", "rolls": f"{ROLLS:,}", "bankroll": f"${bankroll:,}"}
        return self.typed.get(name, usual.get(name, ""))

    def _number(self, name: str) -> int | None:
        spec, text = NUMBER_FIELDS[name], self.text(name).strip()
        if spec.otherwise and not text:
            return None
        try:
            if (number := amount_named(text, spec.least)) <= spec.most:
                return number
        except Refusal:
            pass
        wanted = f"{spec.label} takes a whole number from {spec.least} to {spec.most:,}"
        raise Refusal(f"{wanted}, not {quoted(text)}." if text else f"{wanted}.")

    def experiment(self) -> Experiment:
        """Return the experiment that the fields describe, or raise a `Refusal` saying why not."""
        strategies = tuple(entry.strategy for entry in self.compared if entry.strategy)
        if not strategies:
            raise Refusal("Add a strategy to test.")
        typed = {name: self._number(name) for name in NUMBER_FIELDS}
        numbers: dict[str, Any] = {name: n for name, n in typed.items() if n is not None}
        numbers.setdefault("seed", random.randrange(1_000_000))
        return Experiment(strategies, self.rules, **numbers)


_states: WeakKeyDictionary[Context, LabState] = WeakKeyDictionary()


def lab_state(context: Context) -> LabState:
    """Return this window's lab state, updated with the player's rules and strategy files."""
    state = _states.setdefault(context, LabState(context.options.folder))
    state.folder, state.rules = context.options.folder, context.table.live.view.rules
    state.reload()
    return state
