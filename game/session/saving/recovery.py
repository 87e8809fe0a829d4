"""Reads a saved game before it is opened, and replaces one with its backup or a new game."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.session.saving import database, mending, rows
from game.session.saving.faults import TooNew, ignoring_damage
from game.session.saving.profiles import Profile
from game.session.saving.save import Game, put_game, read_game, stamp
from game.session.saving.store import Store


class Snapshot(NamedTuple):
    """What a file holds, without its history."""

    game: Game
    rolls: int
    saved_ns: int

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.saved_ns // 10**9)


def read(path: Path) -> Snapshot:
    """Return what a file holds, or raise if play could not go on from it. Writes nothing."""
    with closing(database.open_to_read(path, history=False)) as db:
        store = Store(db)
        saved_ns = store.part("saved_ns", int, lambda: 0)
        return Snapshot(read_game(store), rows.read_extent(db).rolls, saved_ns)


def good_backup(profile: Profile) -> Snapshot | None:
    """Return what the backup holds. One that cannot be played from is set aside."""
    if not profile.backup.exists():
        return None
    with ignoring_damage():
        return read(profile.backup)
    database.set_aside(profile.backup, "damaged-backup")
    return None


def readable_backup(profile: Profile) -> Snapshot | None:
    """Return what the backup holds, if this version can play from it. Changes nothing."""
    with ignoring_damage(), suppress(FileNotFoundError, TooNew):
        return read(profile.backup)
    return None


def newer_backup(profile: Profile, saved: Snapshot) -> Snapshot | None:
    """Return what the backup holds if it has later play than the game, as after a lost log."""
    backup = readable_backup(profile)
    if not backup or backup.game == saved.game:
        return None
    return backup if (backup.rolls, backup.saved_ns) > (saved.rolls, saved.saved_ns) else None


def start_afresh(profile: Profile, game: Game, ledger: object) -> None:
    """Write a new game, and set aside the backup of any earlier one."""
    if profile.backup.exists():
        database.set_aside(profile.backup, "old-backup")
    with database.replacing(profile.game) as db:
        store = Store(db)
        put_game(store, game)
        store.put_part("ledger", ledger)
        stamp(store)
        store.commit()


def restore(profile: Profile) -> str:
    """Make the backup the game, setting aside any game there is. Returns a notice of lost rows."""
    damage = mending.rebuild(profile, profile.backup, profile.game, "older-game")
    return mending.Damage(lost=damage.lost).in_words()
