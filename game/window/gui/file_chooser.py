"""Chooses a file to open or save, by keys, mouse or a typed path."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame

from game.engine.words import quoted
from game.session.files.text import typed_path
from game.window.gui.dialog import Dialog
from game.window.gui.entries import pasted, shortcut
from game.window.gui.nodes import Button, Buttons, Column, Entry, Listing, Node, Row, Text
from game.window.gui.stock import Confirm, finish
from game.window.theme.values import CAPTION, LOSS, MUTED

_USUAL_FOLDERS = ("Desktop", "Documents", "Downloads")
_PATH_STARTS = ("/", "~", "\\")


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - `Path.is_dir` raises for a name that is too long.


class FileChooser(Dialog):
    """Lists folders, and files with these suffixes. Given a `name`, it chooses where to save."""

    size = (1100, 880)

    def __init__(
        self,
        title: str,
        folder: Path,
        suffixes: Sequence[str],
        on_choose: Callable[[Path], object],
        name: str | None = None,
    ) -> None:
        self.title, self.suffixes, self.on_choose = title, suffixes, on_choose
        self.saving, self.typed = name is not None, name or ""
        home = typed_path("~")
        places = {"Home": home, **{each: home / each for each in _USUAL_FOLDERS}}
        self.places = {label: path for label, path in places.items() if _is_folder(path)}
        self.folder, self.index, self.problem = folder, 0, ""
        self.name_requests = 0  # A new key makes the name field take the focus again.
        self.rows: list[tuple[str, Path]] = []
        self.go(folder.absolute() if _is_folder(folder) else home)

    def go(self, folder: Path) -> None:
        """Show a folder, or say why it cannot be read."""
        folder = Path(os.path.normpath(folder))
        try:
            with os.scandir(folder) as found:
                entries = [(not e.is_dir(), e.name) for e in found if not e.name.startswith(".")]
        except OSError as error:
            self.problem = f"{folder} cannot be read: {error.strerror}."
            return
        self.rows = [("Up one folder", folder.parent)] * (folder.parent != folder)
        self.rows += [
            (name if is_file else f"{name} (folder)", folder / name)
            for is_file, name in sorted(entries, key=lambda each: (each[0], each[1].casefold()))
            if not is_file or name.lower().endswith(tuple(self.suffixes))
        ]
        came_from = (n for n, (_, path) in enumerate(self.rows) if n and path == self.folder)
        self.index, self.folder, self.problem = next(came_from, 0), folder, ""

    def build(self) -> Node:
        places = (
            Button(label, partial(self.go, path), style=CAPTION, weight=0)
            for label, path in self.places.items()
        )
        return Column(
            Text(f"In {self.folder}", MUTED, icon="folder"),
            Listing(
                "Files",
                [label for label, _ in self.rows],
                self.index,
                self.setter("index"),
                lambda index: self.take(self.rows[index][1]),
                focus=not self.saving,
            ),
            Entry(
                "Name",
                self.typed,
                self.setter("typed"),
                hint="or type a name or a path",
                limit=400,
                key=f"name {self.name_requests}",
                focus=self.saving or self.name_requests > 0,
            ),
            Text(self.problem, LOSS) if self.problem else None,
            Row(*places, gap=8),
            Buttons(
                Button("Save" if self.saving else "Open", self.accept, primary=True),
                Button("Cancel", self.cancel),
            ),
        )

    def on_key(self, event: pygame.Event) -> bool:
        """Move to the name field when a path is begun or pasted anywhere else."""
        pastes, in_field = shortcut(event, pygame.K_v), self.host and self.host.focused() == "Name"
        if in_field or not (pastes or event.unicode in _PATH_STARTS):
            return False
        self.name_requests += 1
        self.typed = pasted().strip() if pastes else ""
        self.refresh()
        return pastes  # A typed sign goes on to the field.

    def accept(self) -> None:
        if self.typed.strip():
            path = self.folder / typed_path(self.typed)
            self.typed = "" if _is_folder(path) else self.typed
            self.take(path)
        elif self.saving or not self.rows:
            self.problem = "Type a name for the file."
        else:
            self.take(self.rows[self.index][1])

    def take(self, path: Path) -> None:
        if _is_folder(path):
            self.go(path)
            return
        if self.saving and path.suffix.lower() not in self.suffixes:
            path = path.with_name(path.name + self.suffixes[0])
        choose = partial(finish, self, partial(self.on_choose, path))
        if self.saving and os.path.lexists(path):
            words = f"There is a file called {quoted(path.name)} already."
            self.open(Confirm("Replace it?", words, choose, "Replace", "Keep it", danger=True))
        elif self.saving or os.path.lexists(path):
            choose()
        else:
            self.problem = f"There is no file {path}. Check its name and folder."
