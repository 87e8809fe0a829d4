"""Exports a lab report as CSV."""

from datetime import datetime
from itertools import count
from os.path import lexists
from pathlib import Path

from game.analysis.lab import Report, as_csv
from game.engine.refusal import Refusal


def export(report: Report, folder: Path) -> Path:
    """Write the report to a new file and return its path. Raises a `Refusal` on failure."""
    stem = f"hardway-lab-{datetime.now():%Y-%m-%d}"
    paths = (folder / (f"{stem}-{n}.csv" if n > 1 else f"{stem}.csv") for n in count(1))
    path = next(each for each in paths if not lexists(each))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.write_text(as_csv(report), encoding="utf-8", errors="replace", newline="")
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None
    return path
