"""Puts an export's two files in their folder: both complete, or neither.

They are first written without names, so a kill leaves nothing behind. Only while they are copied
into place are there drafts, and a journal lets the next start deal with those.
"""

import json
import os
import shutil
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple


class Exported(NamedTuple):
    rolls: Path
    bets: Path


def nameless_file(folder: Path) -> IO[str]:
    """Open a file for CSV that the system deletes when it is closed or the process ends."""
    # Excel needs the byte order mark to read UTF-8.
    return TemporaryFile("w+", encoding="utf-8-sig", errors="replace", newline="", dir=folder)


def publish(rolls: IO[str], bets: IO[str], folder: Path, journal: Path | None) -> Exported:
    """Copy both files into the folder under names that nothing has yet."""
    files = _unused_names(folder)
    if journal:
        with suppress(OSError):  # A full data disk must not stop an export to another.
            journal.write_text(json.dumps([str(path) for path in files]), "ascii")
    try:
        # `finish_interrupted` depends on the order: bets first, in each step.
        for source, path in ((bets, files.bets), (rolls, files.rolls)):
            source.seek(0)
            with _draft(path).open("w", encoding="utf-8-sig", newline="") as draft:
                shutil.copyfileobj(source, draft)
                draft.flush()
                os.fsync(draft.fileno())
        _draft(files.bets).rename(files.bets)
        try:
            _draft(files.rolls).rename(files.rolls)
        except OSError:
            files.bets.unlink()
            raise
    finally:
        for leftover in filter(None, (*map(_draft, files), journal)):
            with suppress(OSError):
                leftover.unlink()
    return files


def finish_interrupted(journal: Path) -> None:
    """Complete an export that was killed between its two renames, or else delete its drafts."""
    with suppress(OSError, ValueError, TypeError):
        files = Exported(*map(Path, json.loads(journal.read_text("ascii"))))
        rolls, bets = map(_draft, files)
        if rolls.exists() and not bets.exists() and not os.path.lexists(files.rolls):
            rolls.rename(files.rolls)
        rolls.unlink(missing_ok=True)
        bets.unlink(missing_ok=True)
    with suppress(OSError):
        journal.unlink()


def _draft(path: Path) -> Path:
    return path.with_name(f".{path.name}.draft")


def _unused_names(folder: Path) -> Exported:
    today = f"{datetime.now():%Y-%m-%d}"
    ends = (today if number == 1 else f"{today}-{number}" for number in count(1))
    pairs = (
        Exported(folder / f"hardway-rolls-{end}.csv", folder / f"hardway-bets-{end}.csv")
        for end in ends
    )
    return next(
        pair for pair in pairs if not any(map(os.path.lexists, (*pair, *map(_draft, pair))))
    )
