"""The list of strategies, with what each costs an hour and how far it swings."""

from collections.abc import Callable, Sequence
from functools import partial

from game.analysis.costing import CostRun
from game.analysis.costs import METHOD
from game.engine.refusal import Refusal
from game.engine.words import quoted
from game.session.files.strategies import Entry
from game.window import gui
from game.window.gui.stock import finish
from game.window.screens.lab.state import LabState
from game.window.theme.values import LOSS, MUTED, NOTE

_REDRAW_SECONDS = 0.25


def title_button(
    title: str, label: str, on_press: Callable[[], object], hotkey: str = ""
) -> gui.Node:
    """Return a strategy's title as a button that opens the list."""
    return gui.Card(
        gui.Heading(title, icon="chevron-down", icon_colour=MUTED, one_line=True),
        label=label,
        on_press=on_press,
        hotkey=hotkey,
        tone="clear",
        padding=(8, 9),
        min_width=200,
    )


class Library(gui.Dialog):
    """Chooses one of the strategies. `others` are more buttons, each of which closes it."""

    title = "Strategies"
    size = (1560, 940)

    def __init__(
        self,
        state: LabState,
        current: str,
        on_choose: Callable[[Entry], object],
        others: Sequence[tuple[str, Callable[[], object]]] = (),
    ) -> None:
        self.state, self.on_choose, self.others = state, on_choose, others
        self.index = next((n for n, each in enumerate(state.entries) if each.name == current), 0)
        self.warnings = {entry.name: state.warning(entry) for entry in state.entries}
        # From the selected strategy down.
        listed = (
            each.strategy for each in state.entries[self.index :] + state.entries[: self.index]
        )
        unknown = [each for each in listed if each and (each, state.rules) not in state.costs]
        self.costing = CostRun(unknown, state.rules, state.costs) if unknown else None
        self.progress_shown, self.since_drawn = self.progress(), 0.0

    def progress(self) -> tuple[int, str | None]:
        """Return how many costs are known, and why no more will come if the work has failed."""
        return len(self.state.costs), self.costing.problem if self.costing else None

    def update(self, dt: float) -> None:
        self.since_drawn += dt
        if self.progress_shown != self.progress() and self.since_drawn > _REDRAW_SECONDS:
            self.progress_shown, self.since_drawn = self.progress(), 0
            self.refresh()

    def on_close(self) -> None:
        if self.costing:
            self.costing.cancel()

    def row(self, entry: Entry) -> tuple[str, ...]:
        if self.warnings[entry.name]:
            return (f"{entry.title} ({'not for this table' if entry.strategy else 'broken'})",)
        cost = self.state.costs.get((entry.strategy, self.state.rules)) if entry.strategy else None
        return entry.title + " (yours)" * (not entry.shipped), *(cost.words if cost else ("–", "–"))

    def footnote(self) -> gui.Node:
        if problem := self.progress()[1]:
            words = f"The costs could not be worked out. {problem} Open this list again to retry."
            return gui.Text(words, LOSS, style=NOTE)
        return gui.Text(METHOD, style=NOTE, quiet=True)

    def about(self, entry: Entry) -> gui.Node:
        warning = self.warnings[entry.name]
        origin = "It comes with the game" if entry.shipped else "It is one of yours"
        blocks = (
            gui.Heading(entry.title),
            gui.Text(warning, LOSS) if warning else "",
            entry.strategy.description if entry.strategy else "",
            gui.Text(f"{origin}. In typed commands its name is {entry.name}.", MUTED, size=0.9),
        )
        return gui.Page("About the strategy", [block for block in blocks if block])

    def build(self) -> gui.Node:
        entries = self.state.entries
        entry = entries[self.index]
        listing = gui.Listing(
            "Strategies",
            [self.row(each) for each in entries],
            self.index,
            self.setter("index"),
            lambda _: self.choose(),
            header=("Strategy", "Cost an hour", "Swing"),
            min_height=260,
        )
        others = [gui.Button(label, partial(finish, self, act)) for label, act in self.others]
        delete = gui.Button("Delete", partial(self.ask_to_delete, entry), enabled=not entry.shipped)
        return gui.Column(
            gui.Row(
                gui.Column(listing, self.footnote(), weight=1.5),
                self.about(entry),
            ),
            gui.Buttons(
                *others,
                delete if others else None,
                gui.Button("Open" if others else "Choose", self.choose, primary=True),
            ),
        )

    def choose(self) -> None:
        finish(self, partial(self.on_choose, self.state.entries[self.index]))

    def ask_to_delete(self, entry: Entry) -> None:
        words = f"{quoted(entry.title)}, saved as {entry.name}, will be gone for good."
        delete = partial(self.delete, entry)
        self.open(
            gui.Confirm("Delete this strategy?", words, delete, "Delete", "Keep it", danger=True)
        )

    def delete(self, entry: Entry) -> None:
        state = self.state
        try:
            state.library.delete(entry.name)
        except Refusal as refusal:
            self.open(gui.Notice("Not deleted", refusal.reason))
            return
        self.say(f"Deleted {entry.title}.")
        if state.draft.is_own and state.draft.name == entry.name:
            state.draft.is_own = False
        state.entries.remove(entry)
        self.index = min(self.index, len(state.entries) - 1)
