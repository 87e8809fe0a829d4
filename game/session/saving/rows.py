"""Reads and writes the database's rows, each with its checksum."""

import sqlite3
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple
from zlib import crc32

from game.engine.words import listed
from game.session.saving import codec
from game.session.saving.faults import Damaged, ignoring_damage

HISTORY_TABLES = ("rolls", "hands", "tables")
LOST = "null"  # Stored in place of a row that could not be mended, so that it is reported once.
_BATCH = 1000
_MOST_NAMED = 5  # Runs of row numbers in one message.

RowNumbers = dict[str, list[int]]  # By table.


class _LatestHand(NamedTuple):
    number: int = 0
    finished: bool = True


class Extent(NamedTuple):
    """How many rows the history should have: the fields of the `ledger` part that say so."""

    rolls: int = 0
    hand: _LatestHand | None = None
    tables: int = 0

    def last(self, table: str) -> int:
        hands = self.hand.number if self.hand else 0
        return {"rolls": self.rolls, "hands": hands, "tables": self.tables}[table]

    def batches(self, table: str, first: int = 1) -> Iterator[range]:
        """Yield the table's row numbers from `first` on, in ranges small enough to hold."""
        end = self.last(table) + 1
        return (range(start, min(start + _BATCH, end)) for start in range(first, end, _BATCH))


def read_extent(db: sqlite3.Connection) -> Extent:
    return codec.loads(read_part(db, "ledger"), Extent)


def has_part(db: sqlite3.Connection, name: str) -> bool:
    return bool(db.execute("SELECT 1 FROM parts WHERE name = ?", (name,)).fetchone())


def read_part(db: sqlite3.Connection, name: str) -> str:
    """Return a part's JSON. Raises `Damaged` if it is missing or fails its checksum."""
    row = db.execute("SELECT json, crc FROM parts WHERE name = ?", (name,)).fetchone()
    if row is None or row[1] != crc32(str(row[0]).encode()):
        raise Damaged(f"the {name} part is missing or altered")
    return str(row[0])


def write_part(db: sqlite3.Connection, name: str, text: str) -> None:
    db.execute("REPLACE INTO parts VALUES (?, ?, ?)", (name, text, crc32(text.encode())))


def copy_parts(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """Copy every part. Raises `Damaged` rather than copy one that fails its checksum."""
    for (name,) in source.execute("SELECT name FROM parts").fetchall():
        write_part(target, name, read_part(source, name))


def checksum(table: str, number: int, text: str) -> int:
    """Return a history row's CRC-32. It covers the row's place as well as its contents."""
    return crc32(f"{table} {number} {text}".encode())


def read_unchecked(db: sqlite3.Connection, table: str, numbers: range) -> dict[int, Any]:
    """Return, by number, the stored columns of those rows that SQLite can still reach."""
    found: dict[int, Any] = {}
    with ignoring_damage():
        query = f"SELECT * FROM {table} WHERE rowid >= ? AND rowid < ?"
        for row in db.execute(query, (numbers.start, numbers.stop)):
            if row[0] in numbers:
                found.setdefault(row[0], row)
    # A broken page or a wrong number ends a scan early, but a search may get past it.
    for number in numbers if len(found) < len(numbers) else ():
        if number not in found:
            with ignoring_damage():
                query = f"SELECT * FROM {table} WHERE rowid = ?"
                if row := db.execute(query, (number,)).fetchone():
                    found[number] = row
    return found


def read(db: sqlite3.Connection, table: str, numbers: range) -> dict[int, str]:
    """Return, by number, the JSON of those rows that are present and pass their checksums."""
    return {
        number: row[1]
        for number, row in read_unchecked(db, table, numbers).items()
        if len(row) == 3 and isinstance(row[1], str) and row[2] == checksum(table, number, row[1])
    }


def write(db: sqlite3.Connection, table: str, texts: dict[int, str]) -> None:
    rows = ((n, text, checksum(table, n, text)) for n, text in sorted(texts.items()))
    db.executemany(f"REPLACE INTO {table} VALUES (?, ?, ?)", rows)


def all_pass(db: sqlite3.Connection) -> bool:
    """Return whether every row that the history should have passes its checksum."""
    extent = read_extent(db)
    return all(
        len(read(db, table, numbers)) == len(numbers)
        for table in HISTORY_TABLES
        for numbers in extent.batches(table)
    )


def in_words(numbers: RowNumbers) -> str:
    """Name rows for the player: "rolls 4 and 7 to 9; hand 2". Empty if there are none."""
    nouns = {"rolls": "roll", "hands": "hand", "tables": "the rules of table"}
    return "; ".join(
        f"{noun}{'s' * (len(set(found)) > 1)} {_runs(found)}"
        for table, noun in nouns.items()
        if (found := numbers.get(table))
    )


def _runs(numbers: Iterable[int]) -> str:
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    words = [
        f"{run[0]:,} to {run[-1]:,}" if len(run) > 1 else f"{run[0]:,}"
        for run in runs[:_MOST_NAMED]
    ]
    more = sum(map(len, runs[_MOST_NAMED:]))
    return listed([*words, f"{more:,} more"] if more else words)
