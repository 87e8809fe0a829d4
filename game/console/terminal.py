"""A person's terminal: lines with editing where there is any, and single keys."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from game.console import streams


class Terminal:
    def __init__(self) -> None:
        self.completions: Callable[[str], list[str]] = lambda _: []
        self._remember: Callable[[str], None] = lambda _: None
        self._matches: list[str] = []
        self._ahead = ""
        if sys.platform != "win32":  # The Windows console edits lines and recalls them itself.
            with suppress(ImportError):
                import readline

                libedit = "libedit" in (readline.__doc__ or "")
                readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")
                readline.set_completer_delims("")
                readline.set_completer(self._complete)
                readline.set_auto_history(False)
                self._remember = readline.add_history

    def _complete(self, start: str, index: int) -> str | None:
        if index == 0:
            self._matches = self.completions(start)
        return self._matches[index] if index < len(self._matches) else None

    def say(self, words: str) -> None:
        if words:
            streams.say(words)

    def read(self, prompt: str) -> str:
        """The next line. Raises `EOFError` at the end of input, `KeyboardInterrupt` for Ctrl+C."""
        line, ended, self._ahead = self._ahead.partition("\n")
        try:
            return streams.tidied(line if ended else line + input(prompt + line))
        except (EOFError, KeyboardInterrupt):
            streams.say("")
            raise
        except UnicodeError:
            return "\ufffd"

    def type_ahead(self, text: str) -> None:
        """Put back text that was read too early, for `read` to return first."""
        self._ahead = text + self._ahead

    def ask(self, prompt: str) -> str | None:
        """The next line, or None if the player backs out with Ctrl+C or Ctrl+D."""
        try:
            return self.read(prompt)
        except (EOFError, KeyboardInterrupt):
            return None

    def remember(self, line: str) -> None:
        """Add a line to the history that the up arrow recalls."""
        with suppress(ValueError):
            self._remember(line)

    @contextmanager
    def keys(self) -> Iterator[Callable[[float], str]]:
        """Gives a function that waits that many seconds for a key, and returns what was typed."""
        with _single_keys() as wait:
            yield wait


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ignore Ctrl+C within the block, so that every roll's result is printed."""
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


if sys.platform == "win32":
    import msvcrt
    import time

    def _key_within(seconds: float) -> str:
        end = time.monotonic() + seconds
        try:
            while not msvcrt.kbhit():
                if time.monotonic() >= end:
                    return ""
                time.sleep(0.05)
        except KeyboardInterrupt:
            return "\x03"
        typed = ""
        while msvcrt.kbhit():
            typed += msvcrt.getwch()
        return typed

    @contextmanager
    def _single_keys() -> Iterator[Callable[[float], str]]:
        yield _key_within

else:
    import os
    import select
    import termios
    import tty

    def _key_within(seconds: float) -> str:
        if not select.select([sys.stdin], [], [], seconds)[0]:
            return ""
        # An empty read means that the terminal has gone, which must stop the dice too.
        return os.read(sys.stdin.fileno(), 1024).decode(errors="replace") or "\x04"

    @contextmanager
    def _single_keys() -> Iterator[Callable[[float], str]]:
        before, mode = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        mode[tty.LFLAG] &= ~(termios.ICANON | termios.ECHO | termios.ISIG)  # Ctrl+C is a key too.
        termios.tcsetattr(sys.stdin, termios.TCSANOW, mode)
        try:
            yield _key_within
        finally:
            with suppress(termios.error):  # The terminal may have gone.
                termios.tcsetattr(sys.stdin, termios.TCSANOW, before)
