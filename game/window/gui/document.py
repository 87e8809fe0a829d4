"""An editor's text, selection and undo history, with no drawing."""

import re
from typing import NamedTuple

from game.window.gui.text import plain

MOST_UNDONE = 500
INDENT = 4  # Spaces.
_WORD_BEFORE = re.compile(r"(\w+|[^\w\s]+)?[ ]*\Z")
_WORD_AFTER = re.compile(r"\n|(\w+|[^\w\s]+)?[ ]*")
_WORD = re.compile(r"\w+")


def tidied(text: str) -> str:
    """Return text as an editor holds it: plain line ends, and spaces for tabs."""
    return plain(text.expandtabs(INDENT))


class _Snapshot(NamedTuple):
    text: str
    anchor: int
    caret: int


class Document:
    """A text being edited, with its undo history.

    `anchor` and `caret` are offsets into `text`, and the selection lies between them.
    """

    def __init__(self, text: str) -> None:
        self.text = tidied(text)
        self.anchor = self.caret = 0
        self._undone: list[_Snapshot] = []
        self._done: list[_Snapshot] = []
        self._typing = False

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selection(self) -> str:
        return self.text[slice(*self.span)]

    @property
    def row(self) -> int:
        """The caret's line, counted from 0."""
        return self.text.count("\n", 0, self.caret)

    @property
    def line(self) -> str:
        return self.text[slice(*self.line_at(self.caret))]

    def line_at(self, offset: int) -> tuple[int, int]:
        """Return where the line around an offset starts and ends."""
        end = self.text.find("\n", offset)
        return self.text.rfind("\n", 0, offset) + 1, len(self.text) if end < 0 else end

    def end_of_line(self, number: int) -> int:
        """Return the offset at the end of a line, counted from 1."""
        return len("\n".join(self.text.split("\n")[:number]))

    def word_edge(self, by: int) -> int:
        """Return the start of the word before the caret, or of the one after it."""
        if by > 0:
            after = _WORD_AFTER.match(self.text, self.caret)
            return max(after.end() if after else 0, self.caret + 1)
        before = _WORD_BEFORE.search(self.text, self.line_at(self.caret)[0], self.caret)
        return min(before.start() if before else self.caret, self.caret - 1)

    def move(self, to: int, selecting: bool = False) -> None:
        self.caret, self._typing = max(0, min(to, len(self.text))), False
        if not selecting:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.move(start)
        self.move(end, selecting=True)

    def select_word(self) -> None:
        """Select the word that the caret touches, if there is one."""
        for word in _WORD.finditer(self.text, *self.line_at(self.caret)):
            if word.start() <= self.caret <= word.end():
                self.select(*word.span())
                return

    def replace(self, text: str, span: tuple[int, int] | None = None) -> None:
        """Put `text` in place of a span or the selection. A typed word is undone as one."""
        start, end = span or self.span
        if self.text[start:end] == text:
            self.move(end)
            return
        typing = len(text) == 1 and start == end
        if not (typing and self._typing and text != "\n"):
            self._done = [*self._done[1 - MOST_UNDONE :], self._snapshot()]
        self._undone.clear()
        self.text = self.text[:start] + text + self.text[end:]
        self.move(start + len(text))
        self._typing = typing and not text.isspace()

    def add_line(self, line: str) -> None:
        """Add a line under the caret's, or at the end if the caret is still at the very start."""
        start, end = self.line_at(self.caret or len(self.text))
        if self.text[start:end].strip():
            self.replace(f"\n{line}", (end, end))
        else:
            self.replace(line, (start, end))

    def undo(self) -> bool:
        return self._restore(self._done, self._undone)

    def redo(self) -> bool:
        return self._restore(self._undone, self._done)

    def _snapshot(self) -> _Snapshot:
        return _Snapshot(self.text, self.anchor, self.caret)

    def _restore(self, source: list[_Snapshot], other: list[_Snapshot]) -> bool:
        if not source:
            return False
        other.append(self._snapshot())
        self.text, self.anchor, self.caret = source.pop()
        self._typing = False
        return True
