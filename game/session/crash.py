"""Logs an unexpected error, and words a message that says where the log is."""

import os
import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import game

_SORRY = "Sorry, Hardway met an error that it did not expect."


def report(error: BaseException, folder: Path) -> str:
    """Log the error under `folder`, or else the temporary folder, and return the message.

    It never raises.
    """
    for place in (folder / "logs", None):
        # Whatever goes wrong here must not hide the error being reported.
        with suppress(Exception):
            log = _write(error, place or Path(tempfile.gettempdir()))
            return f"{_SORRY} The details are in {log}"
    return f"{_SORRY} It was a {type(error).__name__}, and no log could be written."


def _write(error: BaseException, folder: Path) -> Path:
    now = datetime.now().astimezone()
    folder.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".log", f"hardway-error-{now:%Y%m%d-%H%M%S}-", folder)
    with os.fdopen(handle, "w", encoding="utf-8", errors="backslashreplace") as log:
        log.write(f"Hardway {game.__version__}, {now.isoformat(timespec='seconds')}\n")
        log.write(f"Python {platform.python_version()} on {platform.platform()}\n\n")
        log.writelines(traceback.format_exception(error))
    return Path(name)
