"""Opens, upgrades, replaces and sets aside the SQLite files of a saved game."""

import os
import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game.session.saving import rows
from game.session.saving.faults import Damaged, TooNew, ignoring_damage
from game.session.saving.upgrades import APPLICATION_ID, UPGRADES

_COMPANIONS = ("", "-wal", "-shm", "-journal")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    except BaseException:
        with suppress(sqlite3.Error):  # After a full disk, SQLite has rolled back already.
            db.execute("ROLLBACK")
        raise


def connect(target: Path | str, uri: bool = False) -> sqlite3.Connection:
    # A game is opened on the front end's thread and then used on others, one at a time.
    db = sqlite3.connect(
        target, timeout=0.25, isolation_level=None, check_same_thread=False, uri=uri
    )
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


def in_memory() -> sqlite3.Connection:
    """Return an empty saved game that is held in memory."""
    db = connect(":memory:")
    with closed_on_error(db):
        _upgrade(db)
    return db


def open_to_write(path: Path, check: bool = False) -> sqlite3.Connection:
    """Open a file and upgrade it. `check` has SQLite test every page, which is slow if large."""
    _read_header(path)
    db = connect(path)
    with closed_on_error(db):
        _inspect(db, check)
        db.execute("PRAGMA journal_mode = WAL")
        _make_durable(db)
        if _upgrade(db):  # An older version must find the new number in the header.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return db


def open_to_read(path: Path, history: bool = True) -> sqlite3.Connection:
    """Open a file without changing it. One of an older format is upgraded in memory.

    Without `history`, that upgrade is quick because it leaves the rows of history out.
    """
    _read_header(path)
    # With no log to replay, nothing need be made beside the file: the disk may not allow it.
    how = "mode=ro" if _has_log(path) else "immutable=1"
    db = connect(f"{_uri(path)}?{how}", uri=True)
    with closed_on_error(db):
        _inspect(db, check=False)
    if _format(db) == len(UPGRADES):
        return db
    with closing(db):
        return _upgraded_copy(db, history)


def is_outdated(path: Path) -> bool:
    """Return whether the file is in an older format."""
    return _read_header(path) < len(UPGRADES)


def has_intact_parts(path: Path) -> bool:
    """Return whether the few pages that every command rewrites pass SQLite's check."""
    with ignoring_damage(), closing(open_to_read(path, history=False)) as db:
        return bool(db.execute("PRAGMA integrity_check(parts)").fetchone()[0] == "ok")
    return False


def _upgraded_copy(source: sqlite3.Connection, history: bool) -> sqlite3.Connection:
    db = connect(":memory:")
    with closed_on_error(db):
        with transaction(db):
            for upgrade in UPGRADES[: _format(source)]:
                upgrade(db)
            db.execute(f"PRAGMA user_version = {_format(source)}")
            rows.copy_parts(source, db)
            extent = rows.read_extent(db)
            # Row by row, so that a broken page costs only the rows on it.
            for table in rows.HISTORY_TABLES if history else ():
                for numbers in extent.batches(table):
                    for row in rows.read_unchecked(source, table, numbers).values():
                        marks = ",".join("?" * len(row))
                        with ignoring_damage():
                            db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)
        _upgrade(db)
    return db


@contextmanager
def replacing(path: Path, keep_as: str | None = None) -> Iterator[sqlite3.Connection]:
    """Give an empty database that takes the name `path` once it is complete and on the disk.

    With `keep_as`, a file that already has the name is set aside under that label.
    """
    draft = path.with_suffix(".draft")
    remove(draft)
    try:
        with closing(connect(draft)) as db:
            _make_durable(db)
            _upgrade(db)
            yield db
        if keep_as and path.exists():
            set_aside(path, keep_as)
        for leftover in set(files_of(path)) - {path}:  # An old log would corrupt the new file.
            leftover.unlink()
        draft.replace(path)
    finally:
        with suppress(OSError):
            remove(draft)
    for folder in path.parents[:3]:  # Any of them may be new.
        with suppress(OSError):  # Windows has no such call.
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


@contextmanager
def closed_on_error(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        db.close()
        raise


def files_of(path: Path) -> list[Path]:
    """Return a database's file and the logs beside it, as far as they exist."""
    return [file for end in _COMPANIONS if (file := Path(f"{path}{end}")).exists()]


def set_aside(path: Path, label: str) -> Path:
    """Rename a database and its logs to an unused name that begins with `label`."""
    names = (f"{label}-{datetime.now():%Y%m%d}-{number}.sqlite" for number in count(1))
    aside = next(each for each in map(path.with_name, names) if not files_of(each))
    for file in reversed(files_of(path)):
        file.rename(aside.with_name(aside.name + file.name.removeprefix(path.name)))
    return aside


def remove(path: Path) -> None:
    for file in files_of(path):
        file.unlink()


def _uri(path: Path) -> str:
    # SQLite takes no host name, so a Windows share goes in the path.
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _has_log(path: Path) -> bool:
    return any(file.name.endswith("-wal") and file.stat().st_size for file in files_of(path))


def _read_header(path: Path) -> int:
    """Check a file's header and return its format. SQLite may write to any file that it opens."""
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise Damaged("not a database")
    page_size, pages, version, application = struct.unpack(">16xH10xI28xI4xI28x", header)
    if max(header[18:20]) > 2:  # SQLite would take the file for a read-only one.
        raise Damaged("unknown journal mode")
    if application != APPLICATION_ID or not version:
        raise Damaged("not a saved game")
    if version > len(UPGRADES):
        raise TooNew
    if path.stat().st_size < page_size * pages and not _has_log(path):
        raise Damaged("cut short")
    return int(version)


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _inspect(db: sqlite3.Connection, check: bool) -> None:
    if _format(db) > len(UPGRADES):
        raise TooNew
    if check and db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise Damaged("broken pages")


def _make_durable(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the drive's cache.


def _upgrade(db: sqlite3.Connection) -> bool:
    due = UPGRADES[_format(db) :]
    if due:
        with transaction(db):
            for upgrade in due:
                upgrade(db)
            db.execute(f"PRAGMA user_version = {len(UPGRADES)}")
    return bool(due)
