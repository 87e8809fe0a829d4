"""Opens the window, and runs it until the player leaves."""

import gc
import sys
import time
from contextlib import ExitStack, closing
from math import inf

import pygame

from game.loading import lasting_objects
from game.session.opening import Options
from game.window import art, memory
from game.window.app import App
from game.window.display import NO_DISPLAY, start_video

FRAME = 1 / 60
LONGEST_STEP = 0.1  # Dragging a window stalls the loop, and the dice should not leap meanwhile.
IDLE_WAIT, IDLE_WAIT_IN_DIALOGS = 0.2, 0.04  # Seconds that an idle loop sleeps without input.
LEFT_ALONE = 5  # Seconds without input or motion, after which memory is given back.


def run(options: Options) -> int:
    art.load_ahead()
    if not start_video():
        print(f"craps: {NO_DISPLAY}", file=sys.stderr)
        return 1
    try:
        with ExitStack() as stack:
            with lasting_objects():
                app = stack.enter_context(closing(App(options)))
                app.welcome()
                app.frame(pygame.event.get(), 0)
            tune()
            _loop(app)
    finally:
        pygame.quit()
    return 0


def tune() -> None:
    """Shorten the pauses that thread switches and garbage collection put in a frame."""
    sys.setswitchinterval(0.001)  # Or the session's thread could hold it for a third of one.
    gc.freeze()  # What start-up made stays for good, and need never be scanned again.


def tidy(app: App) -> None:
    """Give back the memory that an idle window does not need."""
    if not app.dialogs.top:
        memory.forget_screens()
    memory.release()


def _wait_for_input(seconds: float) -> None:
    """Sleep until there is input, or `seconds` pass. `event.wait` would use 3% of a core."""
    until = time.perf_counter() + seconds
    while not pygame.event.peek() and time.perf_counter() < until:
        time.sleep(FRAME / 2)


def _loop(app: App) -> None:
    began = time.perf_counter()
    tidy_at = began + LEFT_ALONE
    while app.running:
        time.sleep(max(0, began + FRAME - time.perf_counter()))
        if not app.needs_frame:
            _wait_for_input(IDLE_WAIT_IN_DIALOGS if app.dialogs.top else IDLE_WAIT)
        before, began = began, time.perf_counter()
        seconds = min(began - before, LONGEST_STEP if app.needs_frame else IDLE_WAIT + LONGEST_STEP)
        events = pygame.event.get()
        app.frame(events, seconds)
        if events or app.needs_frame:
            tidy_at = began + LEFT_ALONE
        elif began > tidy_at:
            tidy_at = inf
            tidy(app)
