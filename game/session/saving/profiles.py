"""The players who have a saved game: list, create, rename, delete and choose."""

import shutil
import sqlite3
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from game.engine.frozen import frozen
from game.engine.refusal import Refusal
from game.session.files.text import read_bytes, safe_name
from game.session.saving import database
from game.session.saving.faults import FAULTS, InUse, is_damage, sqlite_code, why_unsaved

DEFAULT_NAME = "Player"
LONGEST_NAME = 200
_NAME_FILE = "name.txt"


@frozen
class Profile:
    """A player's name, and the files of their saved game."""

    name: str
    folder: Path

    @property
    def game(self) -> Path:
        return self.folder / "game.sqlite"

    @property
    def backup(self) -> Path:
        return self.folder / "backup.sqlite"

    @property
    def check_marker(self) -> Path:
        """The file whose presence makes the next start check the whole game."""
        return self.folder / "check-next-time"

    @property
    def export_journal(self) -> Path:
        """The file that names an export's files while they are being put in place."""
        return self.folder / "unfinished-export"

    @property
    def has_played(self) -> bool:
        return _exists(self.game) or _exists(self.backup)

    def make_folder(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        if _read_name(self.folder / _NAME_FILE) != self.name:
            _write_name(self.folder / _NAME_FILE, self.name)

    def lock(self) -> sqlite3.Connection:
        """Lock the profile until the result is closed, or raise `InUse`.

        SQLite's lock works on every system, and ends with its process.
        """
        path = self.folder / "lock"
        lock = database.connect(path)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if is_damage(error) and path.stat().st_size:  # It is meant to be empty.
                path.write_bytes(b"")
                return self.lock()
            if sqlite_code(error) == sqlite3.SQLITE_BUSY:
                raise InUse from error
            raise
        return lock


class Profiles:
    """The profiles in a data folder. What cannot be done to one raises a `Refusal`.

    Names that differ only in letter case are one profile.
    A profile that is open cannot be renamed or deleted: close its queue first.
    """

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "profiles"
        self._chosen = self._folder / "chosen.txt"

    def names(self) -> list[str]:
        found = []
        with suppress(OSError):
            for folder in filter(Path.is_dir, self._folder.iterdir()):
                name = _read_name(folder / _NAME_FILE) or _tidied(folder.name)[:LONGEST_NAME]
                if name and self.named(name).folder == folder:
                    found.append(name)
        return sorted(found, key=str.casefold)

    def last_used(self) -> str:
        """The profile that opens when none is named."""
        chosen = _read_name(self._chosen)
        if chosen and _exists(self.named(chosen).folder):
            return self.named(chosen).name
        return self.named(DEFAULT_NAME).name

    def choose(self, name: str) -> None:
        """Make this the profile that opens when none is named, if the disk allows."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            _write_name(self._chosen, self.named(name).name)

    def named(self, name: str) -> Profile:
        """The profile of that name, which need not exist."""
        name = _tidied(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise Refusal(f"A profile's name takes from 1 to {LONGEST_NAME} characters.")
        key = unicodedata.normalize("NFC", name.casefold())
        folder = self._folder / safe_name(key)
        written = _read_name(folder / _NAME_FILE) or name
        return Profile(written if written.casefold() == name.casefold() else name, folder)

    def unused_name(self) -> str:
        names = (f"{DEFAULT_NAME} {number}" for number in count(2))
        return next(name for name in names if not _exists(self.named(name).folder))

    def create(self, name: str) -> str:
        """Make a profile's folder and return its name as stored. Opening it starts the game."""
        profile = self._unused(name)
        with _refusing("made", profile):
            profile.make_folder()
        return profile.name

    def rename(self, name: str, new_name: str) -> str:
        old, new_name = self._existing(name), _tidied(new_name)
        folder = self.named(new_name).folder
        if folder != old.folder:
            self._unused(new_name)
        was_chosen = self.last_used() == old.name
        with _refusing("renamed", old):
            old.lock().close()  # Windows moves no folder that has a file open.
            draft = _draft_name(old.folder / _NAME_FILE, new_name)
            old.folder.rename(folder)
            (folder / draft.name).replace(folder / _NAME_FILE)
        if was_chosen:
            self.choose(new_name)
        return new_name

    def delete(self, name: str) -> None:
        profile = self._existing(name)
        was_chosen = self.last_used() == profile.name
        with _refusing("deleted", profile):
            profile.lock().close()
            shutil.rmtree(profile.folder)
        if was_chosen and (others := self.names()):
            self.choose(others[0])

    def _existing(self, name: str) -> Profile:
        profile = self.named(name)
        if not _exists(profile.folder):
            raise Refusal(f"There is no profile called {profile.name}.")
        return profile

    def _unused(self, name: str) -> Profile:
        profile = self.named(name)
        if _exists(profile.folder):
            raise Refusal(f"There is a profile called {profile.name} already. Pick another name.")
        return profile


@contextmanager
def _refusing(done: str, profile: Profile) -> Iterator[None]:
    try:
        yield
    except InUse:
        raise Refusal(f"{profile.name} is being played. Close that game first.") from None
    except FAULTS as error:
        raise Refusal(f"{profile.name} cannot be {done}, because {why_unsaved(error)}.") from error


def _tidied(name: str) -> str:
    """Return the name on one line, without control characters or any that UTF-8 lacks."""
    spaced = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    line = " ".join(spaced.encode(errors="backslashreplace").decode().split())
    return unicodedata.normalize("NFC", line)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _read_name(file: Path) -> str | None:
    try:
        return _tidied(read_bytes(file, 4096).decode("utf-8-sig"))[:LONGEST_NAME] or None
    except (Refusal, UnicodeDecodeError):
        return None


def _draft_name(file: Path, name: str) -> Path:
    draft = file.with_suffix(".draft")
    draft.write_text(name, "utf-8")
    return draft


def _write_name(file: Path, name: str) -> None:
    _draft_name(file, name).replace(file)
