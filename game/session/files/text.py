"""Files that players write, and files named after what players type."""

import hashlib
import os
import re
import stat
from contextlib import suppress
from math import inf
from pathlib import Path

from game.engine.refusal import Refusal

_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "utf_16_le", "utf_16_be"]
_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


def decoded(data: bytes) -> str | None:
    """Text in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends, or else None."""
    from charset_normalizer import from_bytes  # Imported late, to keep start-up quick.

    # No threshold: a file of symbols and rules is not prose, but it is no mess either.
    found = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # `found.best()` misreads short files, so prefer a reading that starts in ASCII and has no NUL.
    texts = map(str, sorted(found, key=lambda match: _ENCODINGS.index(match.encoding)))
    text = max(texts, key=lambda text: ("\0" < text[:1] <= "~", "\0" not in text), default="\0")
    return None if "\0" in text else re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))


def read_bytes(path: Path, limit: int) -> bytes:
    """A file of at most `limit` bytes. Anything else is refused, by name, without waiting."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            what = "a folder" if path.is_dir() else "not an ordinary file"
            raise Refusal(f"{path} is {what}. Name a text file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (FileNotFoundError, ValueError):
        raise Refusal(f"There is no file {path}. Check its name and folder.") from None
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise Refusal(f"{path} is too large. It may be at most {limit / 1024:,.0f} KB.")
    return data


def read_text(path: Path, limit: int) -> str:
    """The text of a file that a player wrote, of at most `limit` bytes, or else a refusal."""
    text = decoded(read_bytes(path, limit))
    if text is None:
        raise Refusal(f"{path} is not a text file. Save it as plain text, in UTF-8.")
    return text


def write_text(path: Path, text: str) -> None:
    """Write all of the file, or leave what was there."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(f"{path} cannot be written: {error.strerror}.") from None


def delete_file(path: Path) -> None:
    try:
        path.unlink()
    except OSError as error:
        raise Refusal(f"{path} cannot be deleted: {error.strerror}.") from None


def unquoted(typed: str) -> str:
    """Strip the quotes that a file's name gets when it is dropped on a terminal."""
    return typed.strip().strip("\"'")


def typed_path(typed: str) -> Path:
    path = Path(unquoted(typed))
    with suppress(RuntimeError, ValueError):  # The "~" of nobody known stays as it is.
        path = path.expanduser()
    return path


def safe_name(name: str) -> str:
    """A file name, without suffix, that no other name shares on any kind of disk.

    A plain lower-case name stands for itself. Any other keeps its plain letters and gains a digest.
    """
    if _PLAIN_NAME.fullmatch(name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    letters = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40]
    digest = hashlib.sha256(name.encode("utf-8", "surrogatepass")).hexdigest()
    return f"{letters or 'name'}+{digest[:20]}"
