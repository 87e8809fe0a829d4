"""The SQLite file: its format, the numbered upgrades, and how it is opened."""

import os
import sqlite3
import struct
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from game.session.saving.faults import Damaged, TooNew

APPLICATION_ID = int.from_bytes(b"Hdwy")
HISTORY_TABLES = ("tables", "hands", "rolls")
_COMPANIONS = ("", "-wal", "-shm", "-journal")


def _format_1(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("CREATE TABLE parts (name TEXT PRIMARY KEY, json TEXT NOT NULL, crc INT NOT NULL)")
    for table in ("tables", "hands", "rolls"):
        db.execute(f"CREATE TABLE {table} (number INTEGER PRIMARY KEY, json TEXT NOT NULL)")


# Upgrade N turns format N - 1 into format N. One that has been released is never edited.
UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_format_1]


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
    # A game is opened on the front end's thread and then used only on the queue's.
    db = sqlite3.connect(
        target, timeout=0.25, isolation_level=None, check_same_thread=False, uri=uri
    )
    db.text_factory = lambda raw: raw.decode(errors="replace")
    return db


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    db = connect(":memory:")
    with closed_on_error(db):
        if source:
            source.backup(db)
        _upgrade(db)
    return db


def open_to_write(path: Path, check: bool = False) -> sqlite3.Connection:
    """`check` reads every page, which takes time in proportion to the file."""
    _read_header(path)
    db = connect(path)
    with closed_on_error(db):
        _inspect(db, check)
        db.execute("PRAGMA journal_mode = WAL")
        _make_durable(db)
        if _upgrade(db):  # An older version must find the new number in the header.
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return db


def open_to_read(path: Path, check: bool = False) -> sqlite3.Connection:
    _read_header(path)
    # With no log to replay, nothing need be made beside the file: the disk may not allow it.
    how = "mode=ro" if _has_log(path) else "immutable=1"
    db = connect(f"{_uri(path)}?{how}", uri=True)
    with closed_on_error(db):
        _inspect(db, check)
    if _format(db) == len(UPGRADES):
        return db
    with closing(db):
        return in_memory(db)


@contextmanager
def replacing(path: Path) -> Iterator[sqlite3.Connection]:
    """An empty database that takes the name `path` only once it is complete and on the disk."""
    draft = path.with_suffix(".draft")
    remove(draft)
    try:
        with closing(connect(draft)) as db:
            _make_durable(db)
            _upgrade(db)
            yield db
        for leftover in set(files_of(path)) - {path}:  # An old log would spoil the new file.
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
    """A database with whatever SQLite has left beside it."""
    return [file for end in _COMPANIONS if (file := Path(f"{path}{end}")).exists()]


def set_aside(path: Path, label: str) -> Path:
    """Give a database a name that nothing else has, and that the game never opens."""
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


def _read_header(path: Path) -> None:
    """Judge a file before SQLite opens it, since even closing one may write to it."""
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(b"SQLite format 3\0"):
        raise Damaged("not a database")
    page_size, pages, version, application = struct.unpack(">16xH10xI28xI4xI28x", header)
    if application != APPLICATION_ID or not version:
        raise Damaged("not a saved game")
    if version > len(UPGRADES):
        raise TooNew
    if path.stat().st_size < page_size * pages and not _has_log(path):
        raise Damaged("cut short")


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _inspect(db: sqlite3.Connection, check: bool) -> None:
    if _format(db) > len(UPGRADES):
        raise TooNew
    if check and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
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
