"""The dialog that sets how long a session is, how many are played, and with what money."""

from collections.abc import Callable
from functools import partial

from game.analysis.lab import Experiment
from game.analysis.strategy import read_strategy
from game.engine.refusal import Refusal
from game.engine.words import counted
from game.window import gui
from game.window.screens.lab.draft import STARTER
from game.window.screens.lab.state import LENGTHS, NUMBER_FIELDS, LabState, NumberField, Sizes
from game.window.theme.values import LOSS, MUTED


def length_words(asked: Experiment) -> str:
    if asked.hours:
        return f"{float(asked.hours):,g} hour{'s' * (asked.hours != 1)}"
    return counted(asked.shooters, "shooter") if asked.shooters else counted(asked.rolls, "roll")


def size_words(asked: Experiment) -> str:
    if asked.recording:
        return f"Your {length_words(asked)}, once"
    return f"{counted(asked.sessions, 'session')} of {length_words(asked)}"


class Sessions(gui.Dialog):
    title = "Sessions"
    size = (820, 0)

    def __init__(self, state: LabState, run: Callable[[], object]) -> None:
        self.state, self.run, self.problem = state, run, ""
        self.typed, self.length = dict(state.sizes.typed), state.sizes.length

    def field(self, name: str, spec: NumberField) -> gui.Entry:
        text = Sizes(self.typed).text(name, self.state.rules)
        fill = partial(self.typed.__setitem__, name)
        return gui.Entry(spec.label, text, fill, hint=spec.otherwise, limit=20)

    def build(self) -> gui.Node:
        fields = [self.field(name, spec) for name, spec in NUMBER_FIELDS.items()]
        length = [
            gui.Segments(
                "Measure a session in", list(LENGTHS), self.length, self.setter("length"), str.title
            ),
            self.field(self.length, LENGTHS[self.length]),
        ]
        return gui.Column(
            *(fields[1:] if self.state.uses_recording else [*length, *fields]),
            gui.Text("The same seed gives the same dice.", MUTED, hint=True),
            gui.Text(self.problem, LOSS) if self.problem else None,
            gui.Buttons(
                gui.Button("Run", self.accept, "f5", primary=True),
                gui.Button("Cancel", self.cancel),
            ),
            gap=12,
        )

    def accept(self) -> None:
        sizes = Sizes(self.typed, self.length)
        try:
            self.state.experiment([read_strategy(STARTER)], sizes)
        except Refusal as refusal:
            self.problem = refusal.reason
        else:
            self.state.sizes = sizes
            self.close()
            self.run()
