"""What the lab screen keeps between visits: its draft, its dice and the size of its runs."""

import random
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from game.analysis.costing import Costs
from game.analysis.lab import Experiment, Recording
from game.analysis.lab.experiment import (
    MOST_PACE,
    MOST_ROLLS,
    MOST_SESSIONS,
    MOST_SHOOTERS,
    PACE,
    ROLLS,
    SESSIONS,
)
from game.analysis.strategy import Strategy
from game.engine.notation import amount_named
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.state import BANKROLL, MOST_MONEY
from game.engine.words import quoted
from game.session.files.strategies import Entry, Strategies
from game.session.files.text import typed_path
from game.session.following.playability import missing_bets_warning
from game.window.context import Context
from game.window.gui.document import tidied
from game.window.screens.lab.draft import STARTER, Draft

# On every other screen F5 reads the bets, so a listener may have meant that.
NEW_DICE_ALOUD = "New dice. Here, Shift+F5 reads your bets."
_OPENS_WITH = ("three-point-molly", "pass-line")  # The first that the table has the bets for.
_BANKROLL_BETS = 100


class NumberField(NamedTuple):
    """A number to fill in. `otherwise` says what leaving it empty means, if that is allowed."""

    label: str
    least: int
    most: int
    usual: str = ""
    otherwise: str = ""


LENGTHS = {
    "hours": NumberField("Hours", 1, 10_000, "2"),
    "shooters": NumberField("Shooters", 1, MOST_SHOOTERS, "20"),
    "rolls": NumberField("Rolls", 1, MOST_ROLLS, str(ROLLS)),
}
NUMBER_FIELDS = {
    "sessions": NumberField("Sessions", 1, MOST_SESSIONS, f"{SESSIONS:,}"),
    "bankroll": NumberField("Bankroll", 1, MOST_MONEY),
    "stop_loss": NumberField("Stop-loss", 1, MOST_MONEY, otherwise="The strategy's own"),
    "win_goal": NumberField("Win goal", 1, MOST_MONEY, otherwise="The strategy's own"),
    "unit": NumberField("Unit", 1, MOST_MONEY, otherwise="The strategy's own"),
    "pace": NumberField("Rolls an hour", 1, MOST_PACE, str(PACE)),
    "seed": NumberField("Seed", 0, MOST_MONEY, otherwise="New dice each run"),
}


def _number(spec: NumberField, text: str) -> int | Fraction | None:
    if spec.otherwise and not text:
        return None
    is_hours = spec is LENGTHS["hours"]
    if is_hours and re.fullmatch(r"[0-9]{0,4}\.[0-9]{1,4}", text):
        return Fraction(text)
    try:
        if (number := amount_named(text, spec.least)) <= spec.most:
            return number
    except Refusal:
        pass
    wanted = f"a whole number from {spec.least} to {spec.most:,}"
    wanted = f"{spec.label} takes {'a number such as 2 or 1.5' if is_hours else wanted}"
    raise Refusal(f"{wanted}, not {quoted(text)}." if text else f"{wanted}.")


class Sizes(NamedTuple):
    """The fields of a run as they were typed. `length` is the one of `LENGTHS` in use."""

    typed: dict[str, str]
    length: str = "hours"

    def text(self, name: str, rules: Rules) -> str:
        bankroll = min(MOST_MONEY, max(BANKROLL, _BANKROLL_BETS * rules.house.minimum))
        usual = f"${bankroll:,}" if name == "bankroll" else (NUMBER_FIELDS | LENGTHS)[name].usual
        return self.typed.get(name, usual)

    def numbers(self, rules: Rules) -> dict[str, Any]:
        """Return the arguments for an experiment, or raise a `Refusal` that names a field."""
        fields = {self.length: LENGTHS[self.length], **NUMBER_FIELDS}
        read = {name: _number(f, self.text(name, rules).strip()) for name, f in fields.items()}
        return {name: number for name, number in read.items() if number is not None}


class Varied(NamedTuple):
    """What the curve varies and shows. With no `values`, some that suit the run are used."""

    name: str = "stop-loss"
    values: str = ""
    figure: str = "Chance of ending ahead"


class LabState:
    def __init__(self, folder: Path, rules: Rules, keeps_draft: bool = True) -> None:
        self.library, self.folder, self.rules = Strategies(folder), folder, rules
        self.sizes, self.varied = Sizes({}), Varied()
        self.rivals: list[str] | None = None  # To compare with. None until the player chooses.
        self.recording: Recording | None = None
        self.uses_recording, self.typed_rolls = False, ""
        self.session = self.roll = 0  # Where the player has stepped to.
        self.costs: Costs = {}
        self.files_folder = typed_path("~")
        self.new_dice()
        self.reload()
        self._draft_file = self.library.folder / ".unsaved.json" if keeps_draft else None
        suited = [each for each in map(self.entry, _OPENS_WITH) if each and not self.warning(each)]
        kept = self._draft_file and Draft.kept_in(self._draft_file)
        self.draft = kept or (Draft.of(suited[0]) if suited else Draft(STARTER))

    def new_dice(self) -> None:
        self.seed = random.randrange(1_000_000)

    def keep_draft(self) -> bool:
        """Return whether the draft would outlive the window, after trying to make it so."""
        kept = self._draft_file is not None and self.draft.keep(self._draft_file)
        return kept or not self.draft.changed

    def reload(self) -> None:
        """Have the strategies read from disk again when they are next needed."""
        self._entries: list[Entry] | None = None
        self._named = cache(self.library.entry)

    @property
    def entries(self) -> list[Entry]:
        """The player's own strategies, then the pass line, then the rest."""
        if self._entries is None:
            self._entries = sorted(
                self.library.entries(),
                key=lambda each: (each.shipped, each.name != "pass-line", each.title.casefold()),
            )
        return self._entries

    def entry(self, name: str) -> Entry | None:
        if self._entries is None:  # Reading them all would delay the lab's opening.
            return self._named(name)
        return next((entry for entry in self._entries if entry.name == name), None)

    def saved_entry(self) -> Entry | None:
        """Return the draft's entry in the library, if that has the very same text."""
        entry = self.entry(self.draft.name)
        return entry if entry and tidied(entry.source) == self.draft.text else None

    def warning(self, entry: Entry) -> str | None:
        if entry.strategy is None:
            return f"This file cannot be played. {entry.problem}"
        return missing_bets_warning(entry.strategy, self.rules)

    def experiment(self, strategies: Sequence[Strategy], sizes: Sizes | None = None) -> Experiment:
        """Return the experiment that the fields describe, or raise a `Refusal` saying why not."""
        sizes = sizes or self.sizes
        numbers: dict[str, Any] = {"seed": self.seed} | sizes.numbers(self.rules)
        if self.uses_recording:
            del numbers[sizes.length]
            numbers["recording"] = self.recording
        return Experiment(tuple(strategies), self.rules, **numbers)


_states: WeakKeyDictionary[Context, LabState] = WeakKeyDictionary()


def lab_state(context: Context) -> LabState:
    """Return this window's lab state, updated with the player's rules and strategy files."""
    options, rules, state = context.options, context.table.live.view.rules, _states.get(context)
    if state is None or state.folder != options.folder:
        state = _states[context] = LabState(options.folder, rules, not options.no_save)
        return state
    state.rules = rules
    state.reload()
    if state.recording and state.recording.dice != rules.edition.dice:
        state.recording, state.uses_recording = None, False
    draft, entry = state.draft, state.entry(state.draft.name)
    if entry and draft.is_own and not (draft.changed or state.saved_entry()):
        state.draft = Draft.of(entry)  # It was edited outside the game.
    return state
