"""The strategies to choose from: shipped, saved in the player's folder, or in any file."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from game.analysis.strategy import MOST_CHARACTERS, Mistake, Strategy, read_strategy
from game.engine.refusal import Refusal
from game.engine.words import listed, quoted, suggestion
from game.resources import ASSETS
from game.session.files.text import (
    delete_file,
    read_text,
    safe_name,
    typed_path,
    unquoted,
    write_text,
)

SHIPPED = ASSETS / "strategies"
LONGEST_NAME = 60
_LARGEST_FILE = 4 * MOST_CHARACTERS + 4  # Bytes, in the widest encoding.
# The list is read again after every save, and parsing is nearly all of the work.
_parsed = lru_cache(maxsize=128)(read_strategy)


class Entry(NamedTuple):
    """A strategy file. One with a mistake keeps its text, so that it can be corrected."""

    name: str
    shipped: bool
    source: str
    strategy: Strategy | None
    problem: str | None = None

    @property
    def title(self) -> str:
        return self.strategy.title if self.strategy else self.name


def _key(name: str) -> str:
    """Return a name in the form in which `Don't Pass`, `dont_pass` and `dont-pass` are equal."""
    letters = re.sub("['’]", "", unicodedata.normalize("NFC", name).lower())
    return "-".join(re.findall(r"[^\W_]+", letters))


def _files(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(folder.iterdir(), key=lambda path: path.stem.lower())
    except OSError:
        return {}
    texts = (path for path in paths if path.suffix.lower() == ".txt")
    return {path.stem: path for path in texts if not path.name.startswith(".")}


def _find(files: dict[str, Path], name: str) -> Path | None:
    key = _key(name)
    alike = (path for stem, path in files.items() if key and _key(stem) == key)
    return files.get(name) or files.get(safe_name(key)) or next(alike, None)


def _entry(path: Path, shipped: bool) -> Entry:
    source = ""
    try:
        source = read_text(path, _LARGEST_FILE)
        return Entry(path.stem, shipped, source, _parsed(source, path.stem))
    except Refusal as refusal:
        return Entry(path.stem, shipped, source, None, refusal.reason)


def _read(path: Path) -> Strategy:
    try:
        return read_strategy(read_text(path, _LARGEST_FILE), path.stem)
    except Mistake as mistake:
        where = f"{path}, line {mistake.line}" if mistake.line else path
        raise Refusal(f"{where}: {mistake.problem}") from None


class Strategies:
    """Finds, saves and deletes strategies. A method raises a `Refusal` for what it cannot do."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "strategies"

    def entries(self) -> list[Entry]:
        """Return the shipped strategies, then the player's own."""
        shipped = _files(SHIPPED)
        own = [path for stem, path in _files(self.folder).items() if stem not in shipped]
        return [
            *(_entry(path, True) for path in shipped.values()),
            *(_entry(p, False) for p in own),
        ]

    def entry(self, name: str) -> Entry | None:
        """Return the one of `entries` that has this name, without reading the others."""
        if path := _files(SHIPPED).get(name):
            return _entry(path, True)
        return _entry(path, False) if (path := _files(self.folder).get(name)) else None

    def load(self, name_or_file: str) -> Strategy:
        """Return a strategy by its name, its title or its file's path."""
        bare = unquoted(name_or_file)
        path = typed_path(name_or_file)
        known = _find(_files(SHIPPED), bare) or _find(_files(self.folder), bare)
        if known and path.name == bare and (known.stem == bare or not path.suffix):
            return _read(known)
        with suppress(OSError):
            if bare and (path.suffix or path.name != bare or path.exists()):
                return _read(path)
        entries = self.entries()
        for entry in entries:
            if entry.strategy and _key(entry.title) == _key(bare):
                return entry.strategy
        names = [entry.name for entry in entries]
        meant = suggestion(_key(bare), names, f"Choose {listed(names, 'or')}.")
        raise Refusal(f"There is no strategy or file {quoted(bare)}. {meant}")

    def has(self, name: str) -> bool:
        """Whether saving under this name would replace one of the player's own."""
        return _find(_files(self.folder), name) is not None

    def save(self, name: str, source: str) -> Strategy:
        """Check and save a strategy, replacing any of that name. Return it as it will load."""
        if not 0 < len(_key(name)) <= LONGEST_NAME and not self.has(name):
            raise Refusal(f"Give the strategy a name of 1 to {LONGEST_NAME} letters and digits.")
        if _find(_files(SHIPPED), name):
            raise Refusal(f"{quoted(name)} comes with the game. Give yours another name.")
        path = _find(_files(self.folder), name) or self.folder / f"{safe_name(_key(name))}.txt"
        source = source.encode("utf-8", "replace").decode().replace("\0", "")
        strategy = read_strategy(source, path.stem)
        write_text(path, source)
        return strategy

    def delete(self, name: str) -> None:
        path = _find(_files(self.folder), name)
        if path is None:
            if _find(_files(SHIPPED), name):
                raise Refusal(f"{quoted(name)} comes with the game. Only your own can be deleted.")
            raise Refusal(f"You have no strategy {quoted(name)}.")
        delete_file(path)
