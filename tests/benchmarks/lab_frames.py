"""The lab in a real window: the wait for first figures, and frame times while every core plays.

Its workers import this file, so the window is imported only inside `measure`, as in the game.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

SIZE = 1920, 1080
FRAME = 1 / 60
STALL_MS = 100
FIRST_FIGURES_SECONDS = 1
CHOSEN = "pass-line", "long-shots", "labouchere"


def frame(app, *keys):
    """Milliseconds by the clock, and of this thread's own work."""
    import pygame

    fields = [{"key": pygame.key.key_code(k), "mod": 0, "unicode": "", "scancode": 0} for k in keys]
    events = [pygame.Event(kind, f) for kind in (pygame.KEYDOWN, pygame.KEYUP) for f in fields]
    began, worked = time.perf_counter(), time.thread_time()
    app.step([*events, *pygame.event.get()], FRAME)
    took = time.perf_counter() - began, time.thread_time() - worked
    time.sleep(max(0, FRAME - took[0]))
    return [1000 * each for each in took]


def first_figures(app, name, act):
    """Seconds by the clock from `act` until a frame with the new run's figures has been drawn."""
    began = time.perf_counter()
    act()
    analysis = app.dialogs.top.analysis
    while not (analysis.report and analysis.report.experiment == analysis.experiment):
        if analysis.problem:
            sys.exit(analysis.problem)
        frame(app)
    seconds = time.perf_counter() - began
    print(f"first figures {seconds:.2f} s after {name}")
    return seconds


def look(app, seconds):
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        frame(app)


def measure(folder):
    from game.engine import commands as c
    from game.session.opening import Options
    from game.window.app import App
    from game.window.display import start_video
    from game.window.loop import tune

    start_video()
    with closing(App(Options(no_save=True, data_dir=folder))) as app:
        app.table.call_live(c.Option("window", "{}x{}".format(*SIZE)))
        while frame(app) and app.needs_frame:
            pass
        tune()

        def open_lab():
            print(f"opened in {frame(app, 'f9')[1]:.0f} ms of work")

        waits = [first_figures(app, "opening the lab", open_lab)]
        lab = app.dialogs.top
        for name in CHOSEN:
            look(app, 2)
            choose = partial(lab.open_entry, lab.state.entry(name))
            waits.append(first_figures(app, f"choosing {name}", choose))
        lab.open_entry(lab.state.entry("three-point-molly"))
        look(app, 2)
        lab.state.sizes.typed["sessions"] = "100,000"
        waits.append(first_figures(app, "new dice", partial(frame, app, "f5")))
        frames = []
        while not (lab.analysis.is_final or lab.analysis.problem):
            frames.append(frame(app))
        for name, times in zip(("clock", "work"), zip(*frames, strict=True), strict=True):
            middle, high = statistics.median(times), statistics.quantiles(times, n=100)[98]
            print(f"{name}: median {middle:.1f} ms, 99th {high:.1f} ms, worst {max(times):.1f} ms")
        steps = [frame(app, "space")[1] for _ in range(40)]
        print(f"{len(frames):,} frames; a step takes {statistics.median(steps):.0f} ms of work")
        stalled = max(clock for clock, _ in frames) > STALL_MS
        return int(bool(lab.analysis.problem) or stalled or max(waits) > FIRST_FIGURES_SECONDS)


if __name__ == "__main__":
    if sys.argv[1:]:
        sys.exit(measure(Path(sys.argv[1])))
    from frames import screen

    with screen(SIZE) as environment, tempfile.TemporaryDirectory() as folder:
        # An installed game has its bytecode ready, and every worker reads it.
        environment = {**environment, "PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode"))}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        warm = "import game.window.loop, game.window.screens.lab, multiprocessing.spawn"
        subprocess.run([sys.executable, "-c", warm], env=environment, check=True)
        command = [sys.executable, __file__, folder]
        sys.exit(subprocess.run(command, env=environment, check=False).returncode)
