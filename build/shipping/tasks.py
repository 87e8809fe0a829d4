"""The tasks of build/run.py."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from itertools import takewhile
from pathlib import Path

from . import apps, conda, pins
from .display import virtual_screen
from .environment import CACHE, ROOT, Environment, Stop, tell

FAILED, WRONG_TASK, INTERRUPTED = 1, 2, 130


def play(arguments: list[str]) -> int:
    # From the player's own folder, where relative paths mean what they expect. -P keeps a
    # game.py that happens to be there from being run.
    command = [str(Environment().provide().python), "-P", "-m", "game", *arguments]
    if os.name != "nt":
        os.execve(command[0], command, _with_source(os.environ))
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is the game's to answer.
    return subprocess.call(command, env=_with_source(os.environ))


def test(arguments: list[str]) -> int:
    python = Environment().provide("test").python
    return subprocess.call([python, "-m", "pytest", "-n", "auto", *arguments], cwd=ROOT)


def newest(arguments: list[str]) -> int:
    """Arguments go to pytest, in place of the usual folders."""
    home = CACHE / "newest"
    conda.fetch_python(home / "python", conda.NEWEST)
    python = Environment(home / "venv", home / "python/bin/python").provide("test").python
    subprocess.call([python, "--version"])
    checks = {
        "self-test": ["game", "--self-test"],
        "tests": ["pytest", "-n", "auto", *(arguments or ["tests/engine", "tests/session"])],
    }
    env = {**os.environ, "PYTHONWARNINGS": "error::DeprecationWarning"}
    return _verdict(
        {name: subprocess.call([python, "-m", *c], cwd=ROOT, env=env) for name, c in checks.items()}
    )


def lint(arguments: list[str]) -> int:
    """Arguments go to `ruff check`. Every check runs, so that one go shows all there is to mend."""
    scripts = Environment().provide("lint").scripts
    checks = [["ruff", "check", *arguments], ["ruff", "format", "--check"], ["mypy"]]
    checks.append(["lint-imports", "--no-logo"])
    return _verdict(
        {" ".join(c): subprocess.call([scripts / c[0], *c[1:]], cwd=ROOT) for c in checks}
    )


def bench(arguments: list[str]) -> int:
    has_screen = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    borrow = not has_screen and shutil.which("Xvfb")
    with virtual_screen("3840x2160") if borrow else nullcontext(dict(os.environ)) as env:
        return _run_scripts("benchmarks", arguments, env, "test", "bench")


def verify(arguments: list[str]) -> int:
    return _run_scripts("packaged", arguments, os.environ)


def chosen_scripts(folder: Path, names: list[str]) -> list[Path]:
    """All, if none is named, but for those whose names start with an underscore."""
    known = {file.stem: file for file in sorted(folder.glob("[!_]*.py"))}
    names = [Path(name).stem for name in names]
    if unknown := [name for name in names if name not in known]:
        raise Stop(f"There is no {unknown[0]!r} in {folder}. Choose from: {', '.join(known)}.")
    return [known[name] for name in names or known]


def _run_scripts(folder: str, arguments: list[str], env: Mapping[str, str], *groups: str) -> int:
    """Names come first; everything from the first option on goes to the scripts."""
    names = list(takewhile(lambda word: not word.startswith("-"), arguments))
    scripts = chosen_scripts(ROOT / "tests" / folder, names)
    python = Environment().provide(*groups).python
    statuses = {}
    for script in scripts:
        print(f"\n== {script.stem}", flush=True)
        command = [str(python), str(script), *arguments[len(names) :]]
        statuses[script.stem] = subprocess.call(command, cwd=ROOT, env=_with_source(env))
    return _verdict(statuses)


def package(arguments: list[str]) -> int:
    ways = {"--portable": apps.portable, "--wine": apps.windows}
    asked = [word for word in arguments if word in ways]
    if len(asked) > 1:
        raise Stop("Give --portable or --wine, not both.")
    build = ways[asked[0]] if asked else apps.native
    tell("Packaging. This takes a minute or so.")
    build([word for word in arguments if word not in ways])
    return 0


def pin(arguments: list[str]) -> int:
    pins.pin(Environment().provide("pin"), arguments)
    return 0


def _with_source(env: Mapping[str, str]) -> dict[str, str]:
    return {**env, "PYTHONPATH": os.pathsep.join([str(ROOT), str(ROOT / "build")])}


def _verdict(statuses: dict[str, int]) -> int:
    if failed := [name for name, status in statuses.items() if status]:
        raise Stop(f"Failed: {', '.join(failed)}.")
    return 0


TASKS: dict[str, Callable[[list[str]], int]] = {
    task.__name__: task for task in (play, test, newest, lint, bench, package, verify, pin)
}


def main(arguments: list[str], usage: str) -> int:
    if arguments[:1] in (["-h"], ["--help"], ["help"]):
        print(usage, end="")
        return 0
    if not arguments or arguments[0] not in TASKS:
        tell(f"{arguments[0]!r} is not a task. Try: {', '.join(TASKS)}." if arguments else usage)
        return WRONG_TASK
    try:
        return TASKS[arguments[0]](arguments[1:])
    except (Stop, OSError) as stop:
        tell(str(stop))
        return FAILED
    except KeyboardInterrupt:
        return INTERRUPTED
