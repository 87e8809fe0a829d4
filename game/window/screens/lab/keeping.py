"""Saves the draft, and asks about it before another takes its place."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.refusal import Refusal
from game.engine.words import quoted
from game.session.files.text import write_text
from game.window import gui
from game.window.gui.stock import finish
from game.window.screens.lab.draft import retitled, title_of
from game.window.screens.lab.state import LabState

Action = Callable[[], object]


class Keeper:
    """`saved` is called after each save, which may have changed the draft's name and title."""

    def __init__(self, state: LabState, dialog: gui.Dialog, saved: Action) -> None:
        self.state, self.dialog, self.saved = state, dialog, saved

    def before_losing(self, then: Action) -> None:
        """Call `then` once the draft is saved, or the player has let its changes go."""
        if self.state.draft.changed:
            self.dialog.open(_Unsaved(self.state.draft.title, partial(self.save, then), then))
        else:
            then()

    def save(self, then: Action | None = None, *, ask: bool = False) -> None:
        draft = self.state.draft
        draft.check()
        if draft.mistake:
            self.dialog.open(gui.Notice("Mend this before saving", draft.mistake.reason))
        elif draft.is_own and not ask:
            self._write(draft.name, draft.text, then)
        else:
            shipped = any(e.shipped and e.title == draft.title for e in self.state.entries)
            self._ask_name("My " * shipped + draft.title, then)

    def _ask_name(self, name: str, then: Action | None) -> None:
        named = partial(self._named, then=then)
        self.dialog.open(gui.Ask("Save the strategy", "Its name", named, name, ok="Save"))

    def _named(self, name: str, then: Action | None) -> None:
        name, text = name.strip(), self.state.draft.text
        # A title that the player did not write gives way, so that the list shows the new name.
        if name and title_of(text) == self.state.draft.first_title:
            text = retitled(text, name)
        again = partial(self._ask_name, name, then)
        write = partial(self._write, name, text, then, again)
        if self.state.library.has(name):
            words = f"You already have a strategy called {quoted(name)}."
            self.dialog.open(
                gui.Confirm(
                    "Replace it?", words, write, "Replace", "Rename", on_no=again, danger=True
                )
            )
        else:
            write()

    def _write(
        self, name: str, text: str, then: Action | None, again: Action | None = None
    ) -> None:
        draft = self.state.draft
        try:
            draft.name = self.state.library.save(name, text).name
        except Refusal as refusal:
            self.dialog.open(gui.Notice("Not saved", refusal.reason, again))
            return
        if text != draft.text:
            from_end = len(draft.text) - draft.document.caret
            draft.document.replace(text, (0, len(draft.text)))
            draft.document.move(len(text) - from_end)
        draft.saved_text, draft.first_title, draft.is_own = text, title_of(text), True
        self.state.reload()
        self.dialog.say(f"Saved as {draft.name}.")
        self.saved()
        if then:
            then()

    def save_as_file(self) -> None:
        folder, draft = self.state.files_folder, self.state.draft
        draft.check()
        # Under a new title it is no longer the strategy that it was copied from.
        is_same = draft.name and title_of(draft.text) == draft.first_title
        stem = draft.name if is_same else "-".join(re.findall(r"\w+", draft.title.lower()))
        name = f"{stem or 'strategy'}.txt"
        self.dialog.open(gui.FileChooser("Save as a file", folder, [".txt"], self._export, name))

    def _export(self, path: Path) -> None:
        draft = self.state.draft
        try:
            write_text(path, draft.text)
        except Refusal as refusal:
            self.dialog.open(gui.Notice("Not saved", refusal.reason, self.save_as_file))
        else:
            self.state.files_folder = path.parent
            if draft.changed and not draft.is_own:  # The library has no older text of it to mend.
                draft.name, draft.saved_text = path.stem, draft.text
                draft.first_title = title_of(draft.text)
                self.saved()
            self.dialog.open(gui.Notice("Saved", f"The strategy is in {path}"))


class _Unsaved(gui.Dialog):
    title = "Save your changes?"
    size = (860, 0)

    def __init__(self, name: str, save: Action, discard: Action) -> None:
        self.name, self.save, self.discard = name, save, discard

    def asks_before_leaving(self, leave: Action) -> bool:
        """Close, so that the lab can ask its own question about quitting."""
        self.close()
        return False

    def build(self) -> gui.Node:
        return gui.Column(
            gui.Text(f"{self.name} has changes that are not saved."),
            gui.Buttons(
                gui.Button("Save", partial(finish, self, self.save), "s", primary=True),
                gui.Button("Discard", partial(finish, self, self.discard), "d"),
                gui.Button("Keep editing", self.close),
            ),
        )
