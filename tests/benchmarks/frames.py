"""Frame times, input latency, idle cost and memory, in a real window.

Frames are timed in the processor time of the thread that draws, since on a shared machine wall
time swamps it. Saving and the decoding of sounds have threads of their own.
"""

import gc
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.engine import commands as c
from game.session.opening import Options
from game.window.app import App
from game.window.display import start_video
from game.window.loop import FRAME, tidy, tune

ABOVE_BARE_MS = {(1920, 1080): 4, (3840, 2160): 8}
LONGEST_MS = {(1920, 1080): 16}
BETS, ROLLS = 40, 5
IDLE_SECONDS, IDLE_SHARE, IDLE_MB = 10, 0.03, 200
GROWTH = 1.10
PLAYED_ROLLS = 48
SCREENS = ("home", "help", "stats", "tables", "settings", "school", "drills", "mates")
NUMBERS = (4, 5, 6, 8, 9, 10)
LAYOUT = [f"{kind} {n}" for kind in ("place", "buy", "lay") for n in NUMBERS]
LAYOUT += ["come", "dontcome", "field", "big 6", "big 8", *(f"hard {n}" for n in (4, 6, 8, 10))]
LAYOUT += ["seven", "craps", "aces", "ace-deuce", "eleven", "boxcars", "horn", "world", "ce"]
LAYOUT += ["hilo", *(f"horn high {n}" for n in (2, 3, 11, 12)), "pass", "dontpass"]


@contextmanager
def screen(size):
    """An Xvfb of this size, so that 4K can be measured on any machine."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "{}x{}x24".format(*size)]
    server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
    try:
        display = f":{os.read(reader, 16).decode().strip()}"
        yield os.environ | {
            "DISPLAY": display,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }
    finally:
        server.terminate()
        server.wait()


def settle(app):
    app.step(pygame.event.get(), 0.5)
    while app.needs_frame:
        app.step(pygame.event.get(), 0.5)


def opened(folder, size, pace):
    assert start_video()
    app = App(Options(seed=5, bankroll=1_000_000, data_dir=Path(folder)))
    for name, value in (("window", "{}x{}".format(*size)), ("pace", pace), ("speech", "off")):
        app.table.set_option(name, value)
    settle(app)
    tune()
    assert app.chrome.size == size
    return app


def fill(app):
    """Brings the felt to forty bets."""
    if app.table.view.hand.point is None:
        app.table.call(c.Roll((3, 3)))
        settle(app)
    for name in LAYOUT:
        if len(app.table.view.layout.wagers) < BETS and not app.table.view.layout.stake(name):
            app.table.call(c.AddTo(name, 60))
            settle(app)
    assert len(app.table.view.layout.wagers) >= BETS


def timed(work):
    began = time.thread_time()
    work()
    return 1000 * (time.thread_time() - began)


def percentile(times, share):
    return sorted(times)[int(len(times) * share)]


def key(name):
    return pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=0, unicode="")


def frames(folder, size):
    """Every frame from the key press until the dice are drawn back, and some bare ones."""
    app, ours, bare = opened(folder, size, "dealer"), [], []
    for _ in range(ROLLS):
        fill(app)
        events, count = [key("space")], len(ours)
        while events or not app.table.at_rest or app.table.shown.is_changing:
            ours.append(
                timed(lambda events=events: app.step([*events, *pygame.event.get()], FRAME))
            )
            events = []
            time.sleep(max(0, FRAME - ours[-1] / 1000))
        surface = app.display.surface
        picture = surface.copy()
        for _ in range((len(ours) - count) // 4):
            bare.append(timed(lambda p=picture, s=surface: (s.blit(p), pygame.display.flip())))
            time.sleep(max(0, FRAME - bare[-1] / 1000))
    flip, worst = statistics.median(bare), percentile(ours, 0.99)
    print(
        f"{size[0]}x{size[1]}, {len(ours):,} frames: median {statistics.median(ours):.1f} ms, "
        f"99th percentile {worst:.1f} ms, longest {max(ours):.1f} ms "
        f"(target {LONGEST_MS.get(size, 'none')}). Bare blit and flip: "
        f"median {flip:.1f} ms, 99th percentile {percentile(bare, 0.99):.1f} ms. "
        f"Above its median: {worst - flip:+.1f} ms (target {ABOVE_BARE_MS[size]})."
    )
    answered = responses(app)
    app.close()
    smooth = worst - flip <= ABOVE_BARE_MS[size] and max(ours) <= LONGEST_MS.get(size, math.inf)
    return smooth and answered


def responses(app):
    """Each kind of input must change the picture in the very frame that reads it."""
    fill(app)
    field, pile = app.chrome.felt.spots["field"].anchor, app.chrome.pile_foot(1000)
    inputs = {
        "hover": pygame.Event(pygame.MOUSEMOTION, pos=field, rel=(1, 1)),
        "wheel": pygame.Event(pygame.MOUSEWHEEL, y=1),
        "pick up": pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pile, button=1),
        "carry": pygame.Event(pygame.MOUSEMOTION, pos=field, rel=(1, 1)),
        "drop": pygame.Event(pygame.MOUSEBUTTONUP, pos=field, button=1),
        "undo": key("u"),
        "roll": key("space"),
    }
    late, times = [], []
    for name, event in inputs.items():
        before = pygame.image.tobytes(app.display.surface, "RGB")
        times.append(f"{name} {timed(lambda event=event: app.step([event], FRAME)):.1f}")
        if pygame.image.tobytes(app.display.surface, "RGB") == before:
            late.append(name)
        settle(app)
    print(
        f"  Input to picture, ms: {', '.join(times)}. Later than the next frame: {late or 'none'}."
    )
    return not late


def megabytes(pid="self"):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def roll_at_random(app, chance):
    for name in chance.sample(LAYOUT, 2):
        app.table.call(c.SetTo(name, 5 * chance.randrange(1, 30)))
    app.table.call(c.Roll())
    settle(app)


def memory(folder, size):
    """The real window at the instant pace, with random bets, every roll drawn and saved."""
    app, chance, marks = opened(folder, size, "instant"), random.Random(1), {}
    for roll in range(1, 10_001):
        roll_at_random(app, chance)
        if roll in (1000, 10_000):
            gc.collect()
            marks[roll] = megabytes()
    app.close()
    growth = marks[10_000] / marks[1000]
    print(
        f"Memory after 1,000 rolls {marks[1000]:.0f} MB, after 10,000 {marks[10_000]:.0f} MB: "
        f"{growth - 1:+.1%} (target {GROWTH - 1:.0%})."
    )
    return growth <= GROWTH


def after_play(app):
    """Memory after a visit to each screen and many animated rolls, and then when left alone."""
    for name in SCREENS:
        getattr(app.screens, name)()
        for _ in range(4):
            app.step(pygame.event.get(), 0.5)
        app.dialogs.close_all()
    chance = random.Random(1)
    for _ in range(PLAYED_ROLLS):
        fill(app)
        roll_at_random(app, chance)
    busy = megabytes()
    tidy(app)
    print(
        f"After {len(SCREENS)} screens and {PLAYED_ROLLS} animated rolls: {busy:.0f} MB, "
        f"and left alone {megabytes():.0f} MB (target {IDLE_MB})."
    )
    return megabytes()


def idle(folder, size):
    """A game that has been played, and then the program itself, left alone with forty bets up."""
    app = opened(folder, size, "dealer")
    played = after_play(app)
    fill(app)
    app.close()
    pygame.quit()
    game = subprocess.Popen([sys.executable, "-m", "game", "--data-dir", folder])

    def cpu():
        fields = Path(f"/proc/{game.pid}/stat").read_text().rsplit(")")[-1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def share_over(seconds):
        before = cpu()
        time.sleep(seconds)
        return (cpu() - before) / seconds

    try:
        for _ in range(30):  # Until it has started, and drawn what it draws ahead of need.
            if share_over(2) < 0.08:
                break
        share, held = share_over(IDLE_SECONDS), megabytes(game.pid)
    finally:
        game.terminate()
        game.wait()
    print(
        f"Idle: {share:.1%} of a core (target {IDLE_SHARE:.0%}), {held:.0f} MB (target {IDLE_MB})."
    )
    return share < IDLE_SHARE and max(held, played) < IDLE_MB


PARTS = {
    "1080p": (frames, (1920, 1080)),
    "4k": (frames, (3840, 2160)),
    "idle": (idle, (1920, 1080)),
    "memory": (memory, (1920, 1080)),
}


def main():
    if sys.argv[1:2] == ["--here"]:
        measure, size = PARTS[sys.argv[2]]
        with tempfile.TemporaryDirectory() as folder:
            return not measure(folder, size)
    failures = 0
    for name in sys.argv[1:] or PARTS:
        with screen(PARTS[name][1]) as environment:
            part = [sys.executable, __file__, "--here", name]
            failures += subprocess.run(part, env=environment, check=False).returncode != 0
    return failures


if __name__ == "__main__":
    sys.exit(main())
