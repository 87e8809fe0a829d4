"""The strategy in the editor. Unsaved text is kept in a hidden file until the next visit."""

import json
import re
from contextlib import suppress
from pathlib import Path

from game.analysis.strategy import MOST_CHARACTERS, Mistake, Strategy, read_strategy
from game.analysis.strategy.reader import LONGEST_TITLE
from game.engine.refusal import Refusal
from game.session.files.strategies import Entry
from game.session.files.text import delete_file, read_bytes, write_text
from game.window import gui

STARTER = """title My strategy
about One unit on the pass line, with double odds.

bet 1 unit on pass
if puck is on: odds double
"""
_TITLE = re.compile(r"^title\b:?(.*)$", re.IGNORECASE | re.MULTILINE)
_LARGEST_FILE = 64 * MOST_CHARACTERS


def title_of(text: str) -> str:
    return found[1].strip()[:LONGEST_TITLE] if (found := _TITLE.search(text)) else ""


def retitled(text: str, title: str) -> str:
    line = f"title {' '.join(title.split())[:LONGEST_TITLE]}"
    return _TITLE.sub(lambda _: line, text, count=1)


class Draft:
    """`name` is that of the file it came from, and `is_own` whether saving replaces that file."""

    def __init__(self, text: str, name: str = "", is_own: bool = False, saved: bool = True) -> None:
        self.document, self.name, self.is_own = gui.Document(text), name, is_own
        self.saved_text = self.text if saved else None
        self.first_title = title_of(text)
        self.strategy: Strategy | None = None
        self.mistake: Mistake | None = None
        self.check()

    @staticmethod
    def of(entry: Entry) -> "Draft":
        # A file that could not be read is replaced only after asking.
        return Draft(entry.source, entry.name, bool(entry.source) and not entry.shipped)

    @property
    def text(self) -> str:
        return self.document.text

    @property
    def changed(self) -> bool:
        return self.text != self.saved_text

    @property
    def title(self) -> str:
        named = self.strategy.title if self.strategy else title_of(self.text)
        return named or self._name_without_title

    @property
    def _name_without_title(self) -> str:
        """The file's name, unless the player has deleted the title that went with it."""
        return "Untitled" if self.first_title or not self.name else self.name

    def check(self) -> None:
        """Read the text as it now stands into `strategy` or `mistake`."""
        name = (self.name or "draft") if title_of(self.text) else self._name_without_title
        try:
            self.strategy, self.mistake = read_strategy(self.text, name), None
        except Mistake as mistake:
            self.strategy, self.mistake = None, mistake

    def keep(self, path: Path) -> bool:
        """Write unsaved text to `path`, or remove what is there. Return whether that worked."""
        with suppress(Refusal, OSError):
            if self.changed:
                kept = {"text": self.text, "name": self.name, "own": self.is_own}
                write_text(path, json.dumps(kept | {"title": self.first_title}))
            elif path.exists():
                delete_file(path)
            return True
        return False

    @staticmethod
    def kept_in(path: Path) -> "Draft | None":
        with suppress(Refusal, ValueError):
            match json.loads(read_bytes(path, _LARGEST_FILE)):
                case {"text": str(text), "name": str(name), "own": bool(is_own)} as kept:
                    draft = Draft(text, name, is_own, saved=False)
                    draft.first_title = str(kept.get("title", draft.first_title))
                    draft.check()
                    return draft
        return None
