"""Frame times in a real window while the Lab plays 100,000 sessions on every core."""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import pygame
from frames import screen

from game.engine import commands as c
from game.session.opening import Options
from game.window.app import App
from game.window.display import start_video
from game.window.loop import FRAME, tune
from game.window.screens.lab.state import lab_state

SIZE = 1920, 1080
STALL_MS = 100
FIRST_FIGURES_SECONDS = 1


def frame(app, *keys):
    """Milliseconds by the clock, and of this thread's own work."""
    events = [pygame.Event(pygame.KEYDOWN, key=k, mod=0, unicode="", scancode=0) for k in keys]
    events += [pygame.Event(pygame.KEYUP, key=k, mod=0, unicode="", scancode=0) for k in keys]
    began, worked = time.perf_counter(), time.thread_time()
    app.step([*events, *pygame.event.get()], FRAME)
    took = time.perf_counter() - began, time.thread_time() - worked
    time.sleep(max(0, FRAME - took[0]))
    return [1000 * each for each in took]


def measure(folder):
    start_video()
    with closing(App(Options(no_save=True, data_dir=folder))) as app:
        app.table.call_live(c.Option("window", "{}x{}".format(*SIZE)))
        while frame(app) and app.needs_frame:
            pass
        tune()
        lab_state(app.context).sizes.typed["sessions"] = "100,000"
        began = time.perf_counter()
        print(f"opened in {frame(app, pygame.K_F9)[1]:.0f} ms of work")
        analysis, frames = app.dialogs.top.analysis, []
        while not (analysis.report or analysis.problem):
            frames.append(frame(app))
        first = time.perf_counter() - began
        print(f"first figures after {first:.2f} s")
        while not (analysis.is_final or analysis.problem):
            frames.append(frame(app))
        for name, times in zip(("clock", "work"), zip(*frames, strict=True), strict=True):
            middle, high = statistics.median(times), statistics.quantiles(times, n=100)[98]
            print(f"{name}: median {middle:.1f} ms, 99th {high:.1f} ms, worst {max(times):.1f} ms")
        steps = [frame(app, pygame.K_SPACE)[1] for _ in range(40)]
        print(f"{len(frames):,} frames; a step takes {statistics.median(steps):.0f} ms of work")
        stalled = max(clock for clock, _ in frames) > STALL_MS
        return int(bool(analysis.problem) or stalled or first > FIRST_FIGURES_SECONDS)


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(measure(Path(sys.argv[1])))
    with screen(SIZE) as environment, tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, __file__, folder]
        sys.exit(subprocess.run(command, env=environment, check=False).returncode)
