"""Ends a one-file packaged app when its launcher is killed.

Such an app is two processes: a launcher that unpacks it, which is the one that a user sees and
kills, and the game itself. Left alone, the game and the lab's workers would run on.
"""

import os
import sys
import threading
import time
from pathlib import Path

_POLL_SECONDS = 0.5


def exit_with_launcher() -> None:
    """Watch the launcher from a background thread. Does nothing unless there is one."""
    unpacked_to = Path(getattr(sys, "_MEIPASS", "")).name
    if unpacked_to.startswith("_MEI"):
        threading.Thread(target=_exit_after, args=(os.getppid(),), daemon=True).start()


def _exit_after(launcher: int) -> None:
    if sys.platform == "win32":
        import _winapi

        handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, launcher)
        _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
    else:
        while os.getppid() == launcher:
            time.sleep(_POLL_SECONDS)
    os._exit(1)  # As abrupt as the kill was meant to be. Every move is saved already.
