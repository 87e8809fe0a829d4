"""The strategy editor. It checks the text as it is typed, and never drops it unasked."""

import re
from collections.abc import Callable
from functools import partial

import pygame

from game.analysis.strategy import MOST_CHARACTERS, Mistake, Strategy, read_strategy
from game.analysis.strategy.reader import LONGEST_TITLE
from game.engine.refusal import Refusal
from game.engine.words import quoted
from game.session.following.playability import missing_bets_warning
from game.window import gui
from game.window.gui.entries import shortcut
from game.window.screens.lab.reference import REFERENCE
from game.window.screens.lab.state import LabState, Unsaved
from game.window.theme.values import BRASS, LOSS, WIN

PAUSE = 0.4  # Seconds without typing before the text is checked: half a word is no mistake.
_TITLE = re.compile(r"^title\b.*$", re.IGNORECASE | re.MULTILINE)

Action = Callable[[], object]


def retitled(text: str, title: str) -> str:
    line = f"title {' '.join(title.split())[:LONGEST_TITLE]}"
    return _TITLE.sub(lambda _: line, text, count=1)


class StrategyEditor(gui.Dialog):
    size = (1800, 1000)

    def __init__(self, state: LabState, draft: Unsaved, *, changed: bool = False) -> None:
        self.state, self.name = state, draft.name
        self.text = self.first_text = draft.text.expandtabs(4)
        self.kept = None if changed else self.text  # The text that may be left without asking.
        self.strategy: Strategy | None = None
        self.mistake: Mistake | None = None
        self.just_saved = False
        self.due_in: float | None = None
        self.check()

    @property
    def changed(self) -> bool:
        return self.text != self.kept

    def check(self) -> None:
        self.due_in = None
        try:
            self.strategy, self.mistake = read_strategy(self.text, self.name or ""), None
        except Mistake as mistake:
            self.strategy, self.mistake = None, mistake

    def edit(self, text: str) -> None:
        self.text, self.due_in, self.just_saved = text, PAUSE, False

    def update(self, dt: float) -> None:
        if self.due_in is not None:
            self.due_in -= dt
            if self.due_in <= 0:
                self.check()
                self.refresh()

    def status(self) -> gui.Text:
        if self.mistake:
            way = " F8 goes there." if self.mistake.line else ""
            return gui.Text(self.mistake.reason + way, LOSS)
        if self.just_saved:
            return gui.Text(f"Saved as {self.name}.", WIN)
        if warning := self.strategy and missing_bets_warning(self.strategy, self.state.rules):
            return gui.Text(warning, BRASS)
        return gui.Text("No mistakes.", WIN)

    def build(self) -> gui.Node:
        what = f"Edit {self.name}" if self.name else "New strategy"
        self.title = what + " (not saved)" * self.changed
        marked = self.mistake.line if self.mistake else None
        editor = gui.Editor(
            "Strategy text", self.text, self.edit, marked=marked, limit=MOST_CHARACTERS
        )
        return gui.Column(
            gui.Row(editor, gui.Page("Language reference", REFERENCE, weight=0.7)),
            self.status(),
            gui.Buttons(
                gui.Button("Save", self.save, primary=True, note="Ctrl+S"),
                gui.Button("Save as", partial(self.save, ask=True)),
                gui.Button("Close", self.cancel),
            ),
        )

    def on_key(self, event: pygame.Event) -> bool:
        if saving := shortcut(event, pygame.K_s):
            self.save()
        return saving

    def save(self, then: Action | None = None, *, ask: bool = False) -> None:
        self.check()
        if self.strategy is None:
            reason = self.mistake.reason if self.mistake else ""
            self.open(gui.Notice("Mend this before saving", reason))
        elif self.name and not ask:
            self.write(self.name, self.text, then)
        else:
            self.ask_name(self.strategy.title, then)

    def ask_name(self, name: str, then: Action | None) -> None:
        named = partial(self.named, then=then)
        self.open(gui.Ask("Save the strategy", "Its name", named, name, ok="Save"))

    def named(self, name: str, then: Action | None) -> None:
        name, text = name.strip(), self.text
        # A title that the player did not write gives way, so that the list shows the new name.
        if name and _TITLE.findall(text) == _TITLE.findall(self.first_text):
            text = retitled(text, name)
        again = partial(self.ask_name, name, then)
        write = partial(self.write, name, text, then, again)
        if self.state.library.has(name):
            words = f"You already have a strategy called {quoted(name)}."
            self.open(
                gui.Confirm(
                    "Replace it?", words, write, "Replace", "Rename", on_no=again, danger=True
                )
            )
        else:
            write()

    def write(self, name: str, text: str, then: Action | None, again: Action | None = None) -> None:
        try:
            self.name = self.state.selected = self.state.library.save(name, text).name
        except Refusal as refusal:
            self.open(gui.Notice("Not saved", refusal.reason, again))
            return
        self.text = self.kept = self.first_text = text
        self.just_saved = True
        self.state.reload()
        if then:
            then()

    def cancel(self) -> None:
        if not self.asks_before_leaving(self.close):
            self.close()

    def asks_before_leaving(self, leave: Action) -> bool:
        if self.changed:
            self.open(_UnsavedDialog(partial(self.save, leave), partial(self.discard, leave)))
        return self.changed

    def discard(self, then: Action) -> None:
        self.kept = self.text
        then()

    def on_close(self) -> None:
        if self.changed:
            self.state.rescued = Unsaved(self.text, self.name)


class _UnsavedDialog(gui.Dialog):
    title = "Save your changes?"
    size = (860, 0)

    def __init__(self, save: Action, discard: Action) -> None:
        self.save, self.discard = save, discard

    def answer(self, action: Action) -> None:
        self.close()
        action()

    def asks_before_leaving(self, leave: Action) -> bool:
        """Close, so that the editor can ask its own question about quitting."""
        self.close()
        return False

    def build(self) -> gui.Node:
        return gui.Column(
            gui.Text("This strategy has changes that are not saved."),
            gui.Buttons(
                gui.Button("Save", partial(self.answer, self.save), "s", primary=True),
                gui.Button("Discard", partial(self.answer, self.discard), "d"),
                gui.Button("Keep editing", self.close),
            ),
        )
