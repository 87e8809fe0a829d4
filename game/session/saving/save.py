"""A game's place on the disk, or in memory, for as long as it is played."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.engine.state import State
from game.session.dice import Drawn
from game.session.remembered import Remembered
from game.session.saving import backup
from game.session.saving.faults import FAULTS, TooNew, is_damage, trouble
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
    store.put_part("saved_ns", time.time_ns())


class Save:
    """For a game that is not saved. Its history lasts until it is closed."""

    def __init__(self, store: Store | None = None) -> None:
        self.store = store or Store()
        self.trouble: str | None = None  # Why saving has stopped, if it has.

    def keep(self, game: Game) -> None:
        """Make the game durable, with all else that waits in the store. Sets `trouble`."""

    def met(self, error: Exception) -> None:
        """Hear of an error in reading or writing."""

    def close(self) -> None:
        self.store.db.close()


class FileSave(Save):
    def __init__(self, store: Store, profile: Profile, lock: sqlite3.Connection) -> None:
        super().__init__(store)
        self._profile, self._lock = profile, lock
        self._since_backup = 0
        self._is_sound = True
        self._back_up(check=True)

    def keep(self, game: Game) -> None:
        put_game(self.store, game)
        if not self.store.is_behind:
            return
        stamp(self.store)
        try:
            self.store.commit()
        except FAULTS as error:
            self.met(error)
            self.trouble = trouble(error)
            return
        self.trouble = None
        self._since_backup += 1
        if self._since_backup >= BACKUP_EVERY:
            self._back_up()

    def met(self, error: Exception) -> None:
        if is_damage(error):
            self._is_sound = False
            with suppress(OSError):
                self._profile.suspicion.touch()

    def close(self) -> None:
        if self._since_backup:
            self._back_up()
        super().close()
        self._lock.close()

    def _back_up(self, check: bool = False) -> None:
        self._since_backup = 0
        if not self._is_sound:
            return
        try:
            backup.back_up(self.store.db, self._profile.backup, check)
        except (*FAULTS, TooNew) as error:  # The game itself is safe, and the next try may work.
            self.met(error)
