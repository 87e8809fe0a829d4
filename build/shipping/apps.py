"""Run PyInstaller on installer.spec: with this Python, with conda-forge's, or under Wine."""

import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from .conda import fetch_python
from .display import virtual_screen
from .environment import (
    CACHE,
    DIST,
    REQUIREMENTS,
    Environment,
    must,
    program,
    succeeds,
    tell,
)

PYTHON_VERSION = "3.11"
WINE = CACHE / "wine"
WINDOWS_PYTHON = WINE / "python"


def native(arguments: list[str]) -> None:
    _freeze([Environment().provide("package").python], CACHE / "native", DIST, arguments)


def portable(arguments: list[str]) -> None:
    home = CACHE / "portable"
    fetch_python(home / "python", PYTHON_VERSION)
    python = Environment(home / "venv", home / "python/bin/python").provide("package").python
    _freeze([python], home, DIST, _for_the_spec(arguments, "--portable"))


def windows(arguments: list[str]) -> None:
    with wine() as env:
        fetch_python(WINDOWS_PYTHON, PYTHON_VERSION, "--platform", "win-64")
        # To Windows this and Lib are one folder, and Wine would look in the wrong one.
        shutil.rmtree(WINDOWS_PYTHON / "lib", ignore_errors=True)
        packages = _install_for_windows()
        env["WINEPATH"] = f"Z:{WINDOWS_PYTHON};Z:{WINDOWS_PYTHON}/Library/bin"
        env["PYTHONPATH"] = f"Z:{packages}"
        _freeze(["wine", WINDOWS_PYTHON / "python.exe"], WINE, DIST / "windows", arguments, env)


@contextmanager
def wine() -> Iterator[dict[str, str]]:
    """The environment variables of a Windows of our own, on a virtual screen."""
    program("wine", "Debian and Ubuntu need: sudo apt install wine wine64")
    prefix = WINE / "prefix"
    with virtual_screen() as env:
        env = {name: value for name, value in env.items() if not name.startswith("SDL_")}
        # Without the overrides Wine offers to download Mono and Gecko, and adds to the menus.
        env["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
        env |= {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8"}
        try:
            if not (prefix / "system.reg").exists():
                prefix.mkdir(parents=True, exist_ok=True)
                must("wine", "winecfg", "-v", "win10", env=env, otherwise="Wine did not start.")
            yield env
        finally:
            succeeds("wineserver", "--kill", env=env)  # Only this prefix's programs.


def _install_for_windows() -> Path:
    """With uv, which unlike pip can read the pins' markers as another system would."""
    packages = WINE / "packages"
    pins = [f"-r{REQUIREMENTS / group}.txt" for group in ("play", "speech", "package")]
    must(
        Environment().provide("pin").python,
        *("-m", "uv", "pip", "install", "--quiet", *pins),
        *("--python-platform=windows", f"--python-version={PYTHON_VERSION}", "--no-deps"),
        *("--exact", "--only-binary=:all:", "--link-mode=copy", f"--target={packages}"),
        otherwise="The packages for Windows could not be installed.",
    )
    return packages


def _for_the_spec(arguments: list[str], option: str) -> list[str]:
    return [*arguments, option] if "--" in arguments else [*arguments, "--", option]


def _freeze(
    python: Sequence[str | Path],
    home: Path,
    dist: Path,
    arguments: list[str],
    env: Mapping[str, str] = os.environ,
) -> None:
    """Arguments go to PyInstaller, and those after `--` to installer.spec."""
    must(
        *python,
        *("-m", "PyInstaller", "installer.spec", "--noconfirm", "--log-level=WARN"),
        # Its default is build/, which here holds source.
        *("--workpath", str(home / "work"), "--distpath", str(dist), *arguments),
        env={**env, "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        otherwise="The app could not be built.",
    )
    if not any(word.startswith("--distpath") for word in arguments):
        tell(f"The app is in {dist}")
