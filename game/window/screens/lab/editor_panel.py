"""The lab's first panel: the strategy's text, with what each line has done."""

from collections.abc import Callable
from functools import partial

from game.analysis.strategy import MOST_CHARACTERS
from game.analysis.strategy.editing import Role, completions, declared_names, spans
from game.session.following.playability import missing_bets_warning
from game.window import gui
from game.window.screens.lab.analysis import Analysis
from game.window.screens.lab.keeping import Keeper
from game.window.screens.lab.library import title_button
from game.window.screens.lab.reference import Reference
from game.window.theme import values as v
from game.window.theme.text import Rich, Span, bold

_COLOURS = {
    Role.KEYWORD: v.VIOLET,
    Role.COMMAND: v.INFO,
    Role.NUMBER: v.BRASS_LIGHT,
    Role.NAME: v.PINK,
    Role.COMMENT: v.mix(v.DISABLED, v.MUTED, 0.4),
}
ADDITIONS = {
    "Bet": (
        "bet 1 unit on pass",
        "bet 1 unit on don't pass",
        "odds double",
        "if puck is on: bet 1 unit on 6 and 8",
        "if puck is on: bet 1 unit on inside except point",
        "if come bets < 2: bet 1 unit on come",
        "bet 1 unit on field",
    ),
    "If": (
        "if pass lost: set 2 units on pass",
        "if point is 6 or 8: odds max",
        "if point made: down place",
        "if shooter rolls >= 5: down place",
        "if profit > 10 units: down place",
    ),
    "Press": (
        "if place won: press place roll",
        "if place 6 won: press place 6",
        "if place won: regress place",
    ),
    "Counter": (
        "counter hits = 0",
        "if place won: add 1 to hits",
        "if seven-out: hits = 0",
        "if hits >= 2: down place",
    ),
    "Stop": ("stop loss 20 units", "win goal 20 units", "if losses on pass >= 5: stop"),
}
_COUNTER = "hits"


def _coloured(names: tuple[str, ...], line: str) -> Rich:
    return tuple(Span(each.text, _COLOURS.get(each.role)) for each in spans(line, names))


def _lines_stand(before: str, now: str) -> bool:
    """Whether two texts have the same lines in the same places, but for one being typed in."""
    old, new = before.split("\n"), now.split("\n")
    return len(old) == len(new) and sum(a != b for a, b in zip(old, new, strict=True)) <= 1


class EditorPanel:
    def __init__(
        self,
        analysis: Analysis,
        keeper: Keeper,
        edited: Callable[[], object],
        open_library: Callable[[], object],
    ) -> None:
        self.analysis, self.state, self.keeper = analysis, analysis.state, keeper
        self.dialog, self.edited, self.open_library = keeper.dialog, edited, open_library
        self.focus_requests = 0

    def take_focus(self) -> None:
        self.focus_requests += 1

    def build(self) -> gui.Node:
        draft = self.state.draft
        title = title_button(draft.title, "Strategy", self.open_library, "l")
        saved = self.state.saved_entry() is not None
        save = gui.Button(
            "Saved" if saved else "Save",
            self.offer_saving,
            icon="check" if saved else "save",
            quiet=saved,
            style=v.CAPTION,
            key="save",
            weight=0,
        )
        reference = gui.Button(
            "Language reference",
            lambda: self.dialog.open(Reference()),
            "f1",
            icon="book",
            icon_only=True,
            quiet=True,
            weight=0,
        )
        adding = (
            gui.Button(f"+ {kind}", partial(self.offer, kind), style=v.CAPTION, min_width=84)
            for kind in ADDITIONS
        )
        return gui.Card(
            gui.Row(title, save, reference, gap=4),
            self.editor(),
            self.status(),
            gui.Row(gui.Label("Add", weight=0), *adding, gap=8),
            padding=16,
            gap=10,
            weight=1.1,
        )

    def editor(self) -> gui.Editor:
        draft, state, trace = self.state.draft, self.state, self.analysis.trace
        editor = gui.Editor(
            "Strategy text",
            on_change=lambda _: self.edited(),
            document=draft.document,
            colour=partial(_coloured, declared_names(draft.text)),
            complete=lambda line, column: completions(draft.text, line, column, state.rules),
            margin_title="Fired",
            limit=MOST_CHARACTERS,
            key=f"text {self.focus_requests}",
            focus=self.focus_requests > 0,
            min_height=190,
        )
        # Marks go by line number, so they wait while lines are being added, moved or removed.
        if trace and _lines_stand(trace.strategy.source, draft.text):
            step, whole = trace.steps[state.roll], trace.steps[-1].times_fired
            editor.margin = {
                line: (f"{times}×", v.INFO if times else v.MUTED if whole[line] else v.WARNING)
                for line, times in step.times_fired.items()
            }
            editor.lit = [each.line for each in step.fired if each.line]
            acted = [each.line for each in step.fired if each.line and each.changes_felt]
            editor.highlighted = (acted or editor.lit or [0])[-1]
            editor.highlight_tag = f"Roll {step.number:,}" if step.number else "Start"
            editor.warnings = {
                trap.line: (bold(trap.heading, v.WARNING), f"\n{trap.advice}")
                for trap in self.analysis.traps
            }
        if draft.mistake and draft.mistake.line:
            editor.marked = draft.mistake.line
            editor.warnings = {**editor.warnings, draft.mistake.line: draft.mistake.problem}
        return editor

    def status(self) -> gui.Node | None:
        draft, traps = self.state.draft, self.analysis.traps
        if mistake := draft.mistake:
            # The reason is printed at its line, which speech would not reach by itself.
            speaks = self.dialog.host is not None and self.dialog.host.speaks
            what = mistake.reason if speaks else f"Line {mistake.line} has a mistake."
            words = f"{what} F8 goes there."
            return gui.Text(words if mistake.line else mistake.reason, v.LOSS, style=v.NOTE)
        if warning := draft.strategy and missing_bets_warning(draft.strategy, self.state.rules):
            return gui.Text(warning, v.WARNING, style=v.NOTE)
        if traps:
            lines = ", ".join(str(trap.line) for trap in traps)
            words = f"Check line{'s' * (len(traps) > 1)} {lines}. F8 goes there."
            return gui.Text(words, v.WARNING, style=v.NOTE)
        return None

    def offer_saving(self) -> None:
        keeper = self.keeper
        items = (
            gui.Button("Save", keeper.save, note="Ctrl+S"),
            gui.Button("Save under another name", partial(keeper.save, ask=True)),
            gui.Button("Save as a file", keeper.save_as_file, note="Ctrl+Shift+S"),
        )
        self.dialog.open(gui.Menu("Save the strategy", items))

    def offer(self, kind: str) -> None:
        menu = gui.Menu("Add a line", [(each, partial(self.add, each)) for each in ADDITIONS[kind]])
        menu.size = (760, 0)
        self.dialog.open(menu)

    def add(self, line: str) -> None:
        """Add a line, and declare the counter that it uses if the text does not."""
        draft, declaration = self.state.draft, ADDITIONS["Counter"][0]
        if _COUNTER in line and line != declaration and _COUNTER not in declared_names(draft.text):
            line = f"{declaration}\n{line}"
        draft.document.add_line(line)
        self.take_focus()
        self.edited()
