"""The Compare tab: which strategies meet the same dice, and for how long."""

from collections.abc import Callable
from functools import partial

from game.analysis.lab import Report
from game.engine.refusal import Refusal
from game.engine.words import dollars
from game.session.files.strategies import Entry
from game.window import gui
from game.window.context import Context
from game.window.screens.lab.browsing import details, row
from game.window.screens.lab.progress import Progress
from game.window.screens.lab.results import Results
from game.window.screens.lab.state import MOST_COMPARED, NUMBER_FIELDS, LabState
from game.window.theme.values import LOSS, MUTED


class Planner:
    def __init__(self, context: Context, state: LabState, dialog: gui.Dialog) -> None:
        self.context, self.state, self.dialog = context, state, dialog
        self.takes_focus = False

    def offer(self, name: str) -> None:
        self.state.compare(name)
        self.takes_focus = True

    def build(self) -> list[gui.Node]:
        state, compared = self.state, self.state.compared
        add = gui.Button("Add a strategy", partial(self.pick, len(compared)))
        strategies = gui.Column(
            gui.Heading("Strategies"),
            *(self.slot(place, entry) for place, entry in enumerate(compared)),
            add if len(compared) < MOST_COMPARED else None,
            weight=1.6,
        )
        fields = (
            gui.Entry(
                spec.label,
                state.text(name),
                partial(self.fill, name),
                hint=spec.otherwise,
                limit=20,
            )
            for name, spec in NUMBER_FIELDS.items()
        )
        table = (
            f"At your table: {state.rules.title}, {dollars(state.rules.house.minimum)} minimum. "
            "A hundred rolls take about an hour in a casino. The same seed gives the same dice."
        )
        sizes = gui.Column(gui.Heading("Sessions"), *fields, gui.Text(table, MUTED, quiet=True))
        return [
            gui.Text("The strategies all meet the same dice. Press Run to see what each costs."),
            gui.Row(strategies, gui.Text("", weight=0), sizes),
            gui.Buttons(
                gui.Button("Run", self.run, "f5", primary=True, focus=self.takes_focus),
                gui.Button("Last results", self.show, enabled=state.report is not None),
                gui.Button("Close", self.dialog.close),
            ),
        ]

    def slot(self, place: int, entry: Entry) -> gui.Node:
        warning = self.state.warning(entry)
        about = warning or (entry.strategy.description[:240] if entry.strategy else "")
        return gui.Column(
            gui.Row(
                gui.Button(
                    entry.title, partial(self.pick, place), note="Change", key=f"at {place}"
                ),
                gui.Button("Remove", partial(self.put, place, None), weight=0),
            ),
            gui.Text(about, LOSS if warning else MUTED, size=0.85, quiet=not warning),
        )

    def fill(self, name: str, text: str) -> None:
        self.state.typed[name] = text

    def put(self, place: int, entry: Entry | None) -> None:
        names = [each.name for each in self.state.compared]
        if entry is None:
            self.dialog.say(f"Removed {self.state.compared[place].title}.")
        names[place : place + 1] = [entry.name] if entry else []
        self.state.picked = names

    def pick(self, place: int) -> None:
        others = self.state.compared
        now = others.pop(place) if place < len(others) else None
        entries = [each for each in self.state.entries if each.strategy and each not in others]
        self.dialog.open(_Picker(self.state, entries, now, partial(self.put, place)))

    def run(self) -> None:
        try:
            self.dialog.open(Progress(self.state.experiment(), self.keep))
        except Refusal as refusal:
            self.dialog.open(gui.Notice("Not ready to run", refusal.reason))

    def keep(self, report: Report) -> None:
        self.state.report = report
        self.show()

    def show(self) -> None:
        if self.state.report:
            self.dialog.open(Results(self.context, self.state.report, self.dialog))


class _Picker(gui.Dialog):
    title = "Choose a strategy"
    size = (1400, 860)

    def __init__(
        self,
        state: LabState,
        entries: list[Entry],
        now: Entry | None,
        chosen: Callable[[Entry], object],
    ) -> None:
        self.state, self.entries, self.chosen = state, entries, chosen
        self.index = entries.index(now) if now else 0

    def choose(self) -> None:
        self.close()
        self.chosen(self.entries[self.index])

    def build(self) -> gui.Node:
        rows = [row(self.state, entry) for entry in self.entries]
        listing = gui.Listing(
            "Strategies", rows, self.index, self.setter("index"), lambda _: self.choose()
        )
        return gui.Column(
            gui.Row(listing, details(self.state, self.entries[self.index])),
            gui.Buttons(
                gui.Button("Choose", self.choose, primary=True), gui.Button("Cancel", self.cancel)
            ),
        )
