"""A hand in the real window, played through xdotool and checked in the saved game."""

import os
import subprocess
import time
from contextlib import contextmanager

import pygame
from _player import AWKWARD, PATIENCE, RACK_AFTERWARDS, ROOT, SEED, expect
from _screen import Screen, wait_for

from game.engine.rules import Rules
from game.window.chrome import lay_out

PICTURES = ROOT / ".cache" / "screens"
STILL_SECONDS, LONGEST_ROLL = 1.0, 20


class Window:
    def __init__(self, display):
        self._env, self._screen = {**os.environ, "DISPLAY": display}, Screen(display)
        self._xdotool("mousemove", 0, 0)  # Out of the way, so that keys alone steer the cursor.
        self._id = self.chrome = None

    def find(self):
        expect("the table on screen", wait_for(self._screen.shows_felt, PATIENCE), True)
        self.settle()
        self._id = self._xdotool("search", "--onlyvisible", "--class", "craps|hardway").split()[-1]
        self._xdotool("windowfocus", self._id)
        geometry = self._xdotool("getwindowgeometry", "--shell", self._id)
        place = dict(line.split("=") for line in geometry.split())
        self.chrome = lay_out((int(place["WIDTH"]), int(place["HEIGHT"])), Rules())
        self.press("Return")  # A new player starts at Home, one key from the felt.
        self.settle()

    def _xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=self._env, text=True)

    def click(self, *points):
        for x, y in points:
            self._xdotool("mousemove", "--window", self._id, round(x), round(y))
            self._xdotool("sleep", 0.2, "click", 1, "sleep", 0.2)

    def press(self, *keys):
        self._xdotool("key", "--delay", 300, *keys)

    def _picture(self):
        return self._screen.pixels(0, 0, *self._screen.size)

    def settle(self):
        """Wait for the dice and chips to come to rest."""
        before, end = None, time.monotonic() + LONGEST_ROLL
        while (now := self._picture()) != before and time.monotonic() < end:
            before = now
            time.sleep(STILL_SECONDS)

    def save_picture(self, name):
        PICTURES.mkdir(parents=True, exist_ok=True)
        picture = pygame.image.frombytes(self._picture(), self._screen.size, "BGRA")
        picture.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
        pygame.image.save(picture, PICTURES / f"{name}.png")


def by_mouse(window):
    chrome = window.chrome
    ten, roll, spots = chrome.piles[10].center, chrome.buttons["roll"].center, chrome.felt.spots
    window.click(ten, spots["pass"].anchor, roll)
    window.settle()
    window.click(ten, ten, spots["odds pass"].anchor, roll)
    window.settle()


def by_keyboard(window):
    # Tab wakes the cursor on the pass line, and the fourth pile is the $10 chips.
    window.press("Tab", "4", "Return", "space")
    window.settle()
    window.press("t", "d", "space")
    window.settle()


@contextmanager
def running(process):
    try:
        yield process
    finally:
        process.terminate()
        process.wait(PATIENCE)


def try_in_the_window(windowed, in_words, name):
    """Pictures of how each hand ended are left in .cache/screens/."""
    for play in (by_mouse, by_keyboard):
        saves = f"{AWKWARD} {play.__name__}"
        window = Window(windowed.env["DISPLAY"])
        with running(windowed.start("--seed", SEED, "--data-dir", saves)) as process:
            try:
                window.find()
                play(window)
            finally:
                window.save_picture(f"{name}_{play.__name__}")
            window.press("q")
            window.settle()
            window.press("Return")
            expect("quitting", process.wait(30), 0)
        paid = RACK_AFTERWARDS, None, {"pass": 10}
        expect(f"a hand {play.__name__.replace('_', ' ')}", in_words.table(saves), paid)
