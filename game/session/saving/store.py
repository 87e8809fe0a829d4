"""Values in a database: named parts, and numbered rows of history.

What is put waits in memory until a commit succeeds, and can be read back meanwhile. So a game
goes on through a full disk, and loses nothing if room is made.
"""

import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.session.saving import codec, database, mending, rows
from game.session.saving.faults import Damaged

T = TypeVar("T")


class Store:
    """Reads and writes one database. `history` may be called from any thread."""

    def __init__(self, db: sqlite3.Connection | None = None, backup: Path | None = None) -> None:
        self.db = db or database.in_memory()
        self.lock = threading.RLock()  # Held while `db` or the backup is in use.
        self._backup = backup
        self._known: dict[str, object] = {}
        self._parts: dict[str, object] = {}
        self._rows: dict[str, dict[int, str]] = {table: {} for table in rows.HISTORY_TABLES}
        # What is read in place of the damaged rows met so far.
        self._substitutes: dict[str, dict[int, str]] = {table: {} for table in rows.HISTORY_TABLES}
        self._damage = mending.Damage()

    @property
    def has_uncommitted(self) -> bool:
        return bool(self._parts) or any(self._rows.values())

    def part(self, name: str, kind: type[T], default: Callable[[], T] | None = None) -> T:
        """Return a part as last committed. Without a default, a missing one is `Damaged`."""
        if default and not rows.has_part(self.db, name):
            return default()
        self._known[name] = value = codec.loads(rows.read_part(self.db, name), kind)
        return value

    def put_part(self, name: str, value: object) -> None:
        known = self._known.get(name)
        if value is not known and value != known:
            self._known[name] = self._parts[name] = value

    def history(self, table: str, numbers: range, kind: type[T]) -> dict[int, T]:
        """Return rows by number, in order. A damaged one comes from the backup or is left out."""
        with self.lock:
            texts = self._texts(table, numbers)
        found = {}
        for number in numbers:
            try:
                found[number] = codec.loads(texts[number], kind)
            except Damaged:
                continue
        return found

    def take_damage(self) -> mending.Damage:
        """Return the damage that `history` has met since the last call."""
        with self.lock:
            damage, self._damage = self._damage, mending.Damage()
        return damage

    def put_row(self, table: str, number: int, value: object) -> None:
        # There are few tables, so they can afford their fields' names.
        with self.lock:
            self._rows[table][number] = codec.dumps(value, named=table == "tables")

    def commit(self) -> None:
        """Write everything that was put, in one transaction."""
        with self.lock:
            with database.transaction(self.db):
                for name, value in self._parts.items():
                    rows.write_part(self.db, name, codec.dumps(value))
                for table, texts in self._rows.items():
                    rows.write(self.db, table, texts)
            self._parts.clear()
            for texts in self._rows.values():
                texts.clear()

    def _texts(self, table: str, numbers: range) -> dict[int, str]:
        waiting, substitutes = self._rows[table], self._substitutes[table]
        texts = rows.read(self.db, table, numbers)
        texts |= {number: waiting[number] for number in numbers if number in waiting}
        if damaged := [n for n in numbers if n not in texts and n not in substitutes]:
            path = self._backup
            spare = mending.rows_from_backup(self.db, path, table, numbers) if path else {}
            for number in damaged:
                substitutes[number] = spare.get(number, rows.LOST)
                self._damage.add(table, number, mended=number in spare)
        return {number: texts.get(number) or substitutes[number] for number in numbers}
