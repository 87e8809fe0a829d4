"""The Linux app's size, and the time from starting it until Home or the table is on a 1080p screen.

Both it and a bare pygame window are packaged afresh from installer.spec, and take turns.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from shipping import apps
from shipping.display import virtual_screen

MOST_MEGABYTES, MOST_SECONDS, RUNS = 30, 1.5, 9


def packaged(folder, *options):
    apps.native(["--distpath", str(folder), "--workpath", str(folder / "work"), "--", *options])
    return folder / "craps"


def seconds_to_felt(command, env, screen):
    """By the clock, and of processor time, which a busy machine changes less."""
    wait_for(lambda: not screen.shows_felt(), 10)
    start, before = time.perf_counter(), os.times()
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as app:
        shown = wait_for(screen.shows_felt, 30, every=0.005)
        seconds = time.perf_counter() - start
        app.terminate()
    if not shown:
        sys.exit(f"{command[0]} showed no table.")
    after = os.times()
    used = after.children_user + after.children_system
    return seconds, used - before.children_user - before.children_system


def measure(folder, env):
    game = packaged(folder / "game")
    bare = packaged(folder / "bare", "--instead", str(Path(__file__).with_name("_bare_window.py")))
    screen = Screen(env["DISPLAY"])
    times = {"Hardway, new player": [], "Hardway, saved game": [], "Bare pygame window": []}
    for run in range(RUNS):
        new = [game, "--data-dir", folder / f"saves {run}"]
        at_the_table = [*new, "--house", "vegas"]  # Without a table option it would be Home again.
        for taken, command in zip(times.values(), (new, at_the_table, [bare]), strict=True):
            taken.append(seconds_to_felt(command, env, screen))
    sizes = [app.stat().st_size / 1e6 for app in (game, game, bare)]
    medians = []
    for (name, runs), size in zip(times.items(), sizes, strict=True):
        taken, used = zip(*runs, strict=True)
        medians.append(statistics.median(taken))
        spread = f"{min(taken):.2f} to {max(taken):.2f} in {RUNS} runs"
        print(f"{name:20} {size:5.1f} MB  median {medians[-1]:.2f} s ({spread}),", end=" ")
        print(f"{statistics.median(used):.2f} s of processor time")
    print(f"Targets: {MOST_MEGABYTES} MB and {MOST_SECONDS} s")
    return sizes[0] <= MOST_MEGABYTES and max(medians[:2]) <= MOST_SECONDS


if sys.platform != "linux":
    print("Start-up is measured on Linux only.")
else:
    from tests.packaged._screen import Screen, wait_for

    with tempfile.TemporaryDirectory() as folder, virtual_screen("1920x1080") as env:
        met = measure(Path(folder), {**env, "SDL_AUDIODRIVER": "dummy"})
    sys.exit(0 if met else 1)
