"""The second copy of a saved game. Only rows that pass their checksums are copied into it."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.session.saving import database, rows
from game.session.saving.faults import Damaged, TooNew, ignoring_damage

_CHECKED_BYTES = 2_000_000
_ROLLS_COMPARED = 50


def is_small(path: Path) -> bool:
    """Return whether checking the whole file at each start would go unnoticed."""
    return path.stat().st_size <= _CHECKED_BYTES


def back_up(game: sqlite3.Connection, path: Path, check: bool = False) -> None:
    """Add the game's new rows to the backup, or make it again if it is damaged.

    With `check`, the whole backup is read. Raises `Damaged`, and leaves the backup as it was, if
    something that should be copied is damaged.
    """
    if path.exists():
        # If the damage is the game's, the full copy below fails too and replaces nothing.
        with ignoring_damage():
            with suppress(TooNew), closing(database.open_to_write(path, check)) as backup:
                if check and not rows.all_pass(backup):
                    raise Damaged("a row of the backup")
                last = rows.read_extent(backup)
                if last.rolls <= rows.read_extent(game).rolls and is_same_history(game, backup):
                    _copy(game, backup, last)
                    return
            # It holds rolls that this game lacks, or its format number is unknown.
            database.set_aside(path, "old-backup")
    with database.replacing(path) as backup:
        _copy(game, backup, rows.Extent())


def is_same_history(one: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Return whether two files agree on the last rolls that both hold undamaged."""
    last = min(rows.read_extent(one).rolls, rows.read_extent(other).rolls)
    numbers = range(max(1, last - _ROLLS_COMPARED), last + 1)
    ones, others = rows.read(one, "rolls", numbers), rows.read(other, "rolls", numbers)
    both = [n for n in ones if rows.LOST not in (ones[n], others.get(n, rows.LOST))]
    # One agreement is enough, as a digit that changed before checksums came still passes.
    return not both or any(ones[n] == others[n] for n in both[-2:])


def spare_rows(
    backup: sqlite3.Connection, game: rows.Extent, table: str, numbers: range
) -> dict[int, str]:
    """Return those of the backup's rows that can replace the game's."""
    found, extent = rows.read(backup, table, numbers), rows.read_extent(backup)
    if table == "hands" and extent.hand and not extent.hand.finished and extent.rolls != game.rolls:
        found.pop(extent.hand.number, None)  # That hand has gone on since.
    return {number: text for number, text in found.items() if text != rows.LOST}


def _copy(game: sqlite3.Connection, backup: sqlite3.Connection, held: rows.Extent) -> None:
    extent = rows.read_extent(game)
    with database.transaction(backup):
        rows.copy_parts(game, backup)
        for table in rows.HISTORY_TABLES:
            changes = table == "hands" and held.hand is not None and not held.hand.finished
            for numbers in extent.batches(table, held.last(table) + (not changes)):
                texts = rows.read(game, table, numbers)
                if len(texts) < len(numbers):
                    raise Damaged(f"a row of {table}")
                rows.write(backup, table, texts)
