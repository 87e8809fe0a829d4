"""Reads a chosen or dropped file as a strategy or as rolls, and the player's own rolls."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from game.analysis.lab import Recording
from game.analysis.strategy import MOST_CHARACTERS
from game.analysis.strategy.editing import Role, spans
from game.engine.refusal import Refusal
from game.session.files.rolls import LARGEST_FILE, read_rolls
from game.session.files.text import decoded, read_bytes
from game.window import gui
from game.window.screens.lab.draft import Draft
from game.window.screens.lab.jobs import Job

Opened = Draft | Recording
T = TypeVar("T")
_LINES_SAMPLED = 200
_ONE_OF_EACH = "Drop one strategy, one file of rolls, or one of each."


def _is_strategy(text: str) -> bool:
    """Whether more of a text's lines start as a strategy's do than with a number."""
    lines = [line.strip()[:80] for line in text[:MOST_CHARACTERS].split("\n")[:_LINES_SAMPLED]]
    roles = [spans(line)[0].role for line in lines if line]
    return roles.count(Role.KEYWORD) + roles.count(Role.COMMAND) > roles.count(Role.NUMBER)


def read_file(path: Path, dice: int) -> Opened:
    """Return what a file holds, or raise a `Refusal`. A strategy may have a mistake in it."""
    text = decoded(read_bytes(path, LARGEST_FILE))
    if text is None:
        raise Refusal(f"{path.name} is not a text file. Open a strategy or rolls in plain text.")
    if not _is_strategy(text):
        return read_rolls(text, path.name, dice)
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"{path.name} is too long. A strategy has {MOST_CHARACTERS:,} characters.")
    return Draft(text, path.stem)


def read_dropped(paths: Sequence[Path], dice: int) -> list[Opened]:
    """Return what the files hold. A strategy comes last, since opening it may ask a question."""
    if len(paths) > 2:
        raise Refusal(_ONE_OF_EACH)
    files = [read_file(path, dice) for path in paths]
    if len({type(opened) for opened in files}) < len(files):
        raise Refusal(_ONE_OF_EACH)
    return sorted(files, key=lambda opened: isinstance(opened, Draft))


class NotOpened(gui.Notice):
    def __init__(self, reason: str) -> None:
        super().__init__("Not opened", reason)


class Reading(gui.Dialog, Generic[T]):
    """Shown while something is read, which may take seconds. Closing it drops the result."""

    title = "Reading"

    def __init__(self, what: str, read: Callable[[], T], use: Callable[[T], object]):
        self.what, self.job, self.use = what, Job(read), use

    def build(self) -> gui.Node:
        return gui.Column(gui.Text(self.what), gui.Buttons(gui.Button("Cancel", self.cancel)))

    def update(self, dt: float) -> None:
        if self.job.done:
            self.close()
            try:
                self.use(self.job.result())
            except Refusal as refusal:
                self.open(NotOpened(refusal.reason))
