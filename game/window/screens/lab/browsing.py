"""The Strategies tab: the library, and all that can be done with one of its strategies."""

from collections.abc import Callable
from functools import partial

from game.analysis.strategy import MOST_CHARACTERS, Strategy, strategy_text
from game.analysis.strategy.lines import LONGEST_LINE
from game.engine import commands as c
from game.engine.refusal import Refusal
from game.engine.words import quoted
from game.session.files.strategies import Entry
from game.window import gui
from game.window.context import Context
from game.window.screens import practice
from game.window.screens.lab.editing import StrategyEditor, retitled
from game.window.screens.lab.state import LabState, Unsaved
from game.window.theme.values import LOSS, MUTED

STARTER = """title My strategy
about One unit on the pass line, with double odds.

bet 1 unit on pass
if puck is on: odds double
"""
_AS_WRITTEN = "The game follows these lines before every roll. You need not read them to use it."


def row(state: LabState, entry: Entry) -> str:
    if state.warning(entry):
        return f"{entry.title} ({'not for this table' if entry.strategy else 'broken'})"
    return entry.title if entry.shipped else f"{entry.title} (yours)"


def details(state: LabState, entry: Entry) -> gui.Page:
    warning, strategy = state.warning(entry), entry.strategy
    text = entry.source[:MOST_CHARACTERS].expandtabs(4)
    lines = [line[:LONGEST_LINE] for line in text.split("\n")]
    if strategy:  # Its title and description stand above.
        lines = [line for line in lines if not line.lower().startswith(("title", "about"))]
    origin = "It comes with the game" if entry.shipped else "It is one of yours"
    blocks = (
        gui.Heading(entry.title),
        gui.Text(warning, LOSS) if warning else "",
        strategy.description if strategy else "",
        gui.Heading("How it is written") if any(lines) else "",
        gui.Text(_AS_WRITTEN, MUTED, size=0.85) if strategy and any(lines) else "",
        "\n".join(lines).strip("\n"),
        gui.Text(f"{origin}. In typed commands its name is {entry.name}.", MUTED, size=0.85),
    )
    return gui.Page("About the strategy", [block for block in blocks if block], weight=1.2)


class Browser:
    def __init__(
        self, context: Context, state: LabState, dialog: gui.Dialog, test: Callable[[str], object]
    ) -> None:
        self.context, self.state, self.dialog, self.test = context, state, dialog, test
        self.takes_focus = True

    def build(self) -> list[gui.Node]:
        state = self.state
        entry = state.entry(state.selected) or state.entries[0]
        sound = entry.strategy is not None
        listing = gui.Listing(
            "Strategies",
            [row(state, each) for each in state.entries],
            state.entries.index(entry),
            self.select,
            lambda _: self.offer_uses(entry),
            focus=self.takes_focus,
        )
        uses = [
            gui.Button(label, use, primary=not place, enabled=sound)
            for place, (label, use) in enumerate(self.uses(entry))
        ]
        library = gui.Column(
            listing,
            gui.Row(gui.Button("New", partial(self.write, Unsaved(STARTER)))),
            gui.Row(gui.Button("New from the felt", self.from_felt)),
        )
        keeping = gui.Buttons(
            gui.Button("Recover unsaved edits", self.recover) if state.rescued else None,
            gui.Button("Edit a copy" if entry.shipped else "Edit", partial(self.edit, entry)),
            gui.Button("Delete", partial(self.ask_to_delete, entry), enabled=not entry.shipped),
            gui.Button("Table mates", self.see_mates),
            gui.Button("Close", self.dialog.close),
        )
        about = gui.Column(
            details(state, entry), gui.Row(*uses[:2]), gui.Row(*uses[2:]), weight=1.55
        )
        return [gui.Row(library, about), keeping]

    def uses(self, entry: Entry) -> list[tuple[str, Callable[[], object]]]:
        return [
            ("Practise", partial(self.play, practice.start, entry)),
            ("Let it play", partial(self.play, practice.autoplay, entry)),
            ("Seat as a table mate", partial(self.seat, entry)),
            ("Test in the lab", partial(self.test, entry.name)),
        ]

    def select(self, index: int) -> None:
        self.state.selected = self.state.entries[index].name

    def offer_uses(self, entry: Entry) -> None:
        if entry.strategy:
            self.dialog.open(gui.Menu(entry.title, self.uses(entry)))
        else:
            self.edit(entry)

    def play(self, start: Callable[[Context, Strategy], None], entry: Entry) -> None:
        if entry.strategy:
            start(self.context, entry.strategy)

    def seat(self, entry: Entry) -> None:
        self.context.dialogs.close_all()
        if self.context.table.visiting:
            self.context.table.dismiss()
        self.context.table.call(c.AddMate(entry.name))

    def see_mates(self) -> None:
        self.dialog.close()
        self.context.screens.mates()

    def write(self, draft: Unsaved, *, changed: bool = False) -> None:
        self.dialog.open(StrategyEditor(self.state, draft, changed=changed))

    def edit(self, entry: Entry) -> None:
        if entry.shipped:
            self.write(Unsaved(retitled(entry.source, f"My {entry.title}")))
        elif max(map(len, entry.source.split("\n"))) > LONGEST_LINE:
            words = f"A line is too long to edit here. The file is in {self.state.library.folder}"
            self.dialog.open(gui.Notice("Use a text editor", words))
        else:  # A file that could not be read is replaced only after asking.
            self.write(Unsaved(entry.source, entry.name if entry.source else None))

    def recover(self) -> None:
        draft, self.state.rescued = self.state.rescued, None
        if draft:
            self.write(draft, changed=True)

    def from_felt(self) -> None:
        try:
            self.write(Unsaved(strategy_text(self.context.view.state)), changed=True)
        except Refusal as refusal:
            self.dialog.open(gui.Notice("No bets yet", refusal.reason))

    def ask_to_delete(self, entry: Entry) -> None:
        words = f"{quoted(entry.title)}, saved as {entry.name}, will be gone for good."
        delete = partial(self.delete, entry)
        self.dialog.open(
            gui.Confirm("Delete this strategy?", words, delete, "Delete", "Keep it", danger=True)
        )

    def delete(self, entry: Entry) -> None:
        place = self.state.entries.index(entry)
        try:
            self.state.library.delete(entry.name)
            self.dialog.say(f"Deleted {entry.title}.")
        except Refusal as refusal:
            self.dialog.open(gui.Notice("Not deleted", refusal.reason))
        self.state.reload()
        self.select(min(place, len(self.state.entries) - 1))
