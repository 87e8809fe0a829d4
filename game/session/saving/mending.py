"""Rebuilds a saved game whose history is damaged, from what is left of it and from its backup."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.session.saving import backup, database, rows
from game.session.saving.faults import TooNew, ignoring_damage
from game.session.saving.profiles import Profile


@dataclass
class Damage:
    """The damaged rows that were found, by what became of them."""

    mended: rows.RowNumbers = field(default_factory=dict)
    lost: rows.RowNumbers = field(default_factory=dict)

    def add(self, table: str, number: int, mended: bool) -> None:
        (self.mended if mended else self.lost).setdefault(table, []).append(number)

    def in_words(self) -> str:
        """Return a notice for the player, or an empty string if nothing was damaged."""
        said = []
        if self.mended:
            said.append(f"Mended from the backup: {rows.in_words(self.mended)}.")
        if self.lost:
            said.append(f"Lost, and left out from now on: {rows.in_words(self.lost)}.")
        lead, end = "Part of the saved history was damaged.", "Your money and totals are intact."
        return " ".join((lead, *said, end)) if said else ""


def check_and_mend(profile: Profile) -> str:
    """Read all of the game, and rebuild it if anything is damaged. Returns a notice, if any."""
    with ignoring_damage(), closing(database.open_to_write(profile.game, check=True)) as db:
        if rows.all_pass(db):
            return ""
    return mend(profile)


def mend(profile: Profile) -> str:
    """Rebuild the game with the backup's help, and return a notice of what that did."""
    notice = rebuild(profile, profile.game, profile.backup, "damaged").in_words()
    return notice or "The saved file was damaged and has been repaired. Nothing was lost."


def rebuild(profile: Profile, source: Path, spare: Path, label: str) -> Damage:
    """Make a new game file from `source`, taking any rows that it lacks from `spare`.

    The file that this replaces is set aside under `label`.
    """
    damage = Damage()
    with database.replacing(profile.game, keep_as=label) as target, ExitStack() as opened:
        db = opened.enter_context(closing(database.open_to_read(source)))
        extent, spare_db = rows.read_extent(db), _open_spare(db, spare, opened)
        with database.transaction(target):
            rows.copy_parts(db, target)
            for table in rows.HISTORY_TABLES:
                for numbers in extent.batches(table):
                    texts = rows.read(db, table, numbers)
                    if missing := [number for number in numbers if number not in texts]:
                        found = (
                            backup.spare_rows(spare_db, extent, table, numbers) if spare_db else {}
                        )
                        for number in missing:
                            texts[number] = found.get(number, rows.LOST)
                            damage.add(table, number, mended=number in found)
                    rows.write(target, table, texts)
    return damage


def rows_from_backup(
    game: sqlite3.Connection, path: Path, table: str, numbers: range
) -> dict[int, str]:
    """Return the backup's copies of some rows, as far as it has them undamaged."""
    with ExitStack() as opened:
        spare = _open_spare(game, path, opened)
        return backup.spare_rows(spare, rows.read_extent(game), table, numbers) if spare else {}


def _open_spare(
    game: sqlite3.Connection, path: Path, opened: ExitStack
) -> sqlite3.Connection | None:
    """Open another copy of this same game, or return None if `path` does not hold one."""
    with ignoring_damage(), suppress(FileNotFoundError, TooNew):
        spare = opened.enter_context(closing(database.open_to_read(path)))
        if backup.is_same_history(game, spare):
            return spare
    return None
