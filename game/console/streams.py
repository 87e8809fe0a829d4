"""The standard streams, whatever they turn out to be: missing, ASCII only or UTF-16."""

import codecs
import errno
import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import chain
from typing import Any, TextIO, cast

_CHUNK = 65536
_LONGEST_KEPT = 4096  # Of a line. The parser refuses far shorter ones, so the rest can go.
_PLAINER = {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-", "×": "x"}
_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def _plainer(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end]
    return "".join(_PLAINER.get(letter, "?") for letter in letters), error.end


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """Decode bytes that are not UTF-8 as Windows-1252, which older editors write."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("as_windows", _as_windows)


def prepare() -> None:
    """Supply any missing standard stream, and replace letters that a terminal cannot show."""
    codecs.register_error("plainer", _plainer)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else "plainer")


class OutputFailed(BaseException):
    """Standard output cannot be written. Like `SystemExit`, it passes the handlers for crashes."""

    def __init__(self, error: OSError) -> None:
        super().__init__(error.strerror or str(error))
        # Windows reports a closed pipe as an invalid argument.
        self.reader_left = isinstance(error, ConnectionError) or error.errno == errno.EINVAL


class _CheckedOutput:
    """A stream whose write errors are `OutputFailed`, to tell them from those of other files."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError as error:
            raise OutputFailed(error) from error

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            raise OutputFailed(error) from error


@contextmanager
def checked_output() -> Iterator[None]:
    """Raise `OutputFailed` if anything printed meanwhile cannot be written."""
    try:
        with redirect_stdout(cast(TextIO, _CheckedOutput(sys.stdout))):
            try:
                yield
            finally:
                sys.stdout.flush()
    except OutputFailed:
        _discard(sys.stdout)
        raise


def _discard(stream: TextIO) -> None:
    """Point a failed stream at the null device, since Python flushes it again as it exits."""
    with suppress(OSError), open(os.devnull, "wb") as null:  # noqa: PTH123
        os.dup2(null.fileno(), stream.fileno())


def complain(message: str) -> None:
    """Print one line on standard error, if that can be written."""
    try:
        print(f"craps: {message}", file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def say(words: str) -> None:
    """Print at once, without control characters: an answer may quote what was typed."""
    print(_CONTROLS.sub(" ", words), flush=True)


def piped_lines() -> Iterator[str]:
    """Each line as soon as it has arrived."""
    source = sys.stdin.buffer
    assert isinstance(source, io.BufferedIOBase)
    return decoded_lines(iter(lambda: source.read1(_CHUNK), b""))


def decoded_lines(chunks: Iterator[bytes]) -> Iterator[str]:
    start = next(chunks, b"")
    if len(start) == 1:
        start += next(chunks, b"")
    encoding = _encoding(start)
    errors = "as_windows" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    pending = ""
    for chunk in chain([start], chunks):
        # CRLF makes an extra blank line, and blank lines are never answered.
        *lines, pending = re.split("[\r\n]", pending + decoder.decode(chunk))
        pending = pending[:_LONGEST_KEPT]
        yield from lines
    yield pending + decoder.decode(b"", final=True)


def _encoding(start: bytes) -> str:
    """UTF-16, as PowerShell writes it, or else UTF-8. A pipe cannot wait for more to judge by."""
    if start.startswith(codecs.BOM_UTF16_LE) or re.match(rb"([^\0]\0){2}", start):
        return "utf-16-le"
    if start.startswith(codecs.BOM_UTF16_BE) or re.match(rb"(\0[^\0]){2}", start):
        return "utf-16-be"
    return "utf-8"


def tidied(line: str) -> str:
    """The line without its margins, or an empty text for a comment."""
    line = line.replace("\ufeff", "").strip()
    return "" if line.startswith("#") else line
