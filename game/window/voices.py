"""Finds the player's screen reader or the system's voice, through prismatoid."""

import importlib
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

READERS = (
    "NVDA", "JAWS", "VOICE_OVER", "ZDSR", "ZOOM_TEXT", "BOY_PC_READER", "PC_TALKER",
    "SENSE_READER", "SYSTEM_ACCESS", "WINDOW_EYES",
)  # fmt: skip


class Voice(Protocol):
    """Something that speaks. Any call may raise once its program has gone."""

    queues: bool  # False if each line cuts off the last, even when told not to

    def say(self, text: str, interrupt: bool) -> None: ...

    def stop(self) -> None: ...

    def speaking(self) -> bool | None:
        """Whether it is speaking now; None if it cannot tell."""


class PrismVoice:
    """A `Voice` over one of prismatoid's back ends."""

    def __init__(self, context: Any, backend: Any) -> None:
        self._backend = backend
        self._context = context  # the back end lives only as long as this does
        self._features = backend.features
        self.queues: bool = backend.name != "OneCore"  # Windows' own voice

    def say(self, text: str, interrupt: bool) -> None:
        # `output` reaches a braille display too.
        (self._backend.output if self._features.supports_output else self._backend.speak)(
            text, interrupt
        )

    def stop(self) -> None:
        with suppress(Exception):  # some back ends object when there is nothing to stop
            self._backend.stop()

    def speaking(self) -> bool | None:
        return bool(self._backend.speaking) if self._features.supports_is_speaking else None


def orca_runs(processes: Path = Path("/proc")) -> bool:
    """Whether this user has an Orca process. prismatoid sees only the newest versions."""
    for name in processes.glob("[0-9]*/comm"):
        with suppress(OSError):
            if name.read_bytes() == b"orca\n" and name.stat().st_uid == os.getuid():
                return True
    return False


def find_voice(reader_only: bool) -> Voice | None:
    """The best voice there is or, if `reader_only`, that of a running screen reader."""
    if reader_only and sys.platform == "linux":
        return find_voice(False) if orca_runs() else None
    prism = importlib.import_module("prism")
    context = prism.Context()
    if not reader_only:
        return PrismVoice(context, context.create_best())
    for name in READERS:
        with suppress(ValueError, prism.PrismError):
            backend = context.create(prism.BackendId[name])
            if backend.features.is_supported_at_runtime:
                return PrismVoice(context, backend)
    return None
