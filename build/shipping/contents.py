"""What goes into the app and what stays out. installer.spec asks here."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from . import licences
from .environment import ROOT, Stop

Entry = tuple[str, str, str]  # PyInstaller's: the name in the app, the source and the kind.

APP = ROOT / "build" / "app"
SPRITES = ROOT / "assets" / "sprites"
# Those of Ubuntu 20.04 and 22.04.
OLDEST_GLIBC, OLDEST_GLIBC_FOR_SPEECH = (2, 31), (2, 35)

UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid", "curses"),
    *("tkinter", "unittest", "doctest", "pydoc", "pdb", "xmlrpc", "yaml", "numpy"),
    *("setuptools", "pkg_resources", "distutils", "_distutils_hack", "pygame.docs"),
]
_LEFT_OUT = re.compile(
    # pygame_gui's own fonts, 40 MB: it is given the game's.
    r"NotoSans\w*-|FiraCode-"
    # The system's own must be used, or its graphics drivers may not load.
    r"|lib(stdc\+\+|gcc_s)\.so"
    # Readline is GPL, so text mode borrows the system's.
    r"|lib(readline|tinfow?|ncursesw?)\.so"
    # Part of Windows since 10.
    r"|api-ms-win-|ucrtbase\.dll"
)


def modules() -> list[str]:
    """All of the game, since some of it is imported by name."""
    files = (file.relative_to(ROOT) for file in sorted((ROOT / "game").rglob("[!_]*.py")))
    found = [".".join(file.with_suffix("").parts) for file in files]
    return [*found, "prism", "_cffi_backend"] if find_spec("prism") else found


def data() -> list[tuple[str, str]]:
    """Laid out as in the wheel, with the assets inside the package."""
    files = []
    for top, inside in (("game", Path()), ("assets", Path("game"))):
        for file in sorted((ROOT / top).rglob("*.*")):
            if file.is_file() and file.suffix not in (".py", ".pyc"):
                files.append((str(file), str(inside / file.parent.relative_to(ROOT))))
    return files


def speech_libraries() -> list[tuple[str, str]]:
    """prismatoid finds these only as it runs, so PyInstaller cannot."""
    prism = find_spec("prism")
    if not prism or not prism.origin:
        return []
    native = Path(prism.origin).parent / "_native"
    return [(str(file), "prism/_native") for file in sorted(native.iterdir())]


def wanted(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if not _LEFT_OUT.match(Path(entry[0]).name)]


def slimmed(binaries: list[Entry], work: Path) -> list[Entry]:
    """Python's own, without debugging symbols. Stripping breaks those that came in wheels."""
    strip = shutil.which("strip") if sys.platform == "linux" else None
    slim = []
    for name, source, kind in binaries:
        if strip and kind != "SYMLINK" and ("libpython" in name or "lib-dynload" in name):
            copy = work / f"slim-{Path(name).name}"
            subprocess.run([strip, "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        slim.append((name, source, kind))
    return slim


def glibc_needed(library: bytes) -> tuple[int, int]:
    versions = re.findall(rb"\0GLIBC_(\d+)\.(\d+)", library)
    return max(((int(major), int(minor)) for major, minor in versions), default=(2, 0))


def check_portable(binaries: list[Entry]) -> None:
    for name, source, kind in binaries:
        oldest = OLDEST_GLIBC_FOR_SPEECH if name.startswith("prism") else OLDEST_GLIBC
        if kind != "SYMLINK" and (needs := glibc_needed(Path(source).read_bytes())) > oldest:
            raise Stop(f"The app would not be portable: {source} needs glibc 2.{needs[1]}.")


def add_companions(dist: Path, system: str) -> None:
    """What is handed out beside the app."""
    dist.mkdir(parents=True, exist_ok=True)
    (dist / "LICENCES.txt").write_text(licences.text(), encoding="utf-8")
    if system == "linux":
        shutil.copy(APP / "hardway.desktop", dist)
        shutil.copy(APP / "add-to-menu.sh", dist)
        shutil.copy(SPRITES / "icon.png", dist / "hardway.png")
    elif system == "darwin":
        shutil.copy(APP / "Hardway Text.command", dist)
