"""What can be wrong with a saved game, told apart from SQLite's and the system's errors."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class Damaged(Exception):
    """The file is not what the game wrote."""


class TooNew(Exception):
    """The file is in a format that this version does not know."""


class InUse(Exception):
    """Another copy of the game has the profile open."""


# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAULTS = (Damaged, sqlite3.Error, OSError, UnicodeDecodeError)


def sqlite_code(error: Exception) -> int:
    """Return SQLite's primary result code, or 0 for an error that is not SQLite's."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    """Return whether the file's contents caused the error, and not the disk or a lock."""
    # The game's own statements are valid, so a plain SQL error means a missing table or column.
    broken = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return isinstance(error, (Damaged, UnicodeDecodeError)) or sqlite_code(error) in broken


@contextmanager
def ignoring_damage() -> Iterator[None]:
    """Leave the block quietly if it meets damage. Other errors are raised."""
    try:
        yield
    except FAULTS as error:
        if not is_damage(error):
            raise


def why_unsaved(error: Exception) -> str:
    """Return why the game cannot be saved, as words to follow "because"."""
    number, code = getattr(error, "errno", None), sqlite_code(error)
    if is_damage(error):
        return "the saved file is damaged"
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full"
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "the folder is read-only"
    if code == sqlite3.SQLITE_BUSY:
        return "another program is holding the saved file"
    return "the disk is full, read-only or out of reach"
