"""Saves a game after each command, to its profile or only to memory."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.engine.state import State
from game.session.dice import Drawn
from game.session.remembered import Remembered
from game.session.saving import backup, database, mending
from game.session.saving.faults import FAULTS, ignoring_damage, is_damage, why_unsaved
from game.session.saving.profiles import Profile
from game.session.saving.store import Store
from game.session.settings import Settings

BACKUP_EVERY = 200  # Commits.
UNDO_KEPT = 30  # Every command writes them all again.


class Preferences(NamedTuple):
    settings: Settings = Settings()
    notes: tuple[tuple[str, str], ...] = ()
    remembered: Remembered = Remembered()


class Game(NamedTuple):
    state: State
    preferences: Preferences = Preferences()
    drawn: Drawn = Drawn()


def read_game(store: Store) -> Game:
    return Game(
        store.part("state", State),
        store.part("preferences", Preferences),
        store.part("drawn", Drawn),
    )


def put_game(store: Store, game: Game) -> None:
    players = tuple(
        replace(player, undo=player.undo[-UNDO_KEPT:], redo=player.redo[-UNDO_KEPT:])
        for player in game.state.players
    )
    game = game._replace(state=replace(game.state, players=players))
    for name, value in game._asdict().items():
        store.put_part(name, value)


def stamp(store: Store) -> None:
    """Put the time of saving in the store."""
    store.put_part("saved_ns", time.time_ns())


def commit_or_mend(store: Store, profile: Profile) -> str:
    """Commit, first rebuilding the file if damage is in the way. Returns any notice of that."""
    with store.lock:
        with ignoring_damage():
            store.commit()
            return ""
        store.db.close()
        try:
            notice = mending.mend(profile)
        finally:
            store.db = database.open_to_write(profile.game)
        store.commit()
    return notice


class Save:
    """The base of `FileSave`. By itself it saves nothing, and keeps history until it is closed."""

    export_journal: Path | None = None

    def __init__(self, store: Store | None = None, notice: str = "") -> None:
        self.store = store or Store()
        self.trouble: str | None = None  # Why saving has stopped, if it has.
        self._notice = notice

    def keep(self, game: Game) -> None:
        """Commit the game with all else that was put in the store, or set `trouble`."""

    def take_notice(self) -> str:
        """Return what the player has not yet been told about repairs and damage."""
        notice, self._notice = self._notice, ""
        if damage := self.store.take_damage().in_words():
            self._check_next_time()
        return f"{notice} {damage}".strip()

    def close(self) -> None:
        self.store.db.close()

    def _check_next_time(self) -> None:
        """Have the next start check and mend the whole file."""


class FileSave(Save):
    """Saves to a profile, and keeps its backup up to date. It owns the profile's lock."""

    def __init__(
        self, store: Store, profile: Profile, lock: sqlite3.Connection, notice: str, checked: bool
    ) -> None:
        """`checked` says that the whole game was just checked, so the backup should be too."""
        super().__init__(store, notice)
        self._profile, self._lock = profile, lock
        self.export_journal = profile.export_journal
        self._since_backup = 0
        self._back_up(checked)

    def keep(self, game: Game) -> None:
        put_game(self.store, game)
        if not self.store.has_uncommitted:
            return
        stamp(self.store)
        try:
            if self.trouble:  # Rebuilding is too slow to try again at every command.
                self.store.commit()
            else:
                self._notice += f" {commit_or_mend(self.store, self._profile)}".rstrip()
        except FAULTS as error:
            if is_damage(error):
                self._check_next_time()
            self.trouble = why_unsaved(error)
            return
        self.trouble = None
        self._since_backup += 1
        if self._since_backup >= BACKUP_EVERY:
            self._back_up()

    def close(self) -> None:
        self.take_notice()  # Damage that was met but never told must still be mended.
        if self._since_backup:
            self._back_up()
        super().close()
        self._lock.close()

    def _check_next_time(self) -> None:
        with suppress(OSError):
            self._profile.check_marker.touch()

    def _back_up(self, check: bool = False) -> None:
        self._since_backup = 0
        try:
            with self.store.lock:
                backup.back_up(self.store.db, self._profile.backup, check)
        except FAULTS as error:  # The game itself is safe, and the next try may work.
            if is_damage(error):
                self._check_next_time()
