"""A player who drives the whole window, headless, through real input events."""

import time
from contextlib import ExitStack
from functools import partial
from itertools import count
from unittest.mock import patch

import pygame

from game.engine import commands as c
from game.session.queue import CommandQueue
from game.window.app import App
from game.window.display import start_video
from game.window.gui import CallLine
from game.window.gui.view import clipped
from game.window.input.cursor import Target
from game.window.play.shown import chips_of

MODS = {
    "shift": pygame.KMOD_LSHIFT,
    "ctrl": pygame.KMOD_LCTRL,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LGUI,
}
FRAME = 1 / 60


class Player:
    """Each method sends its events, runs frames until the table is at rest, and returns."""

    def __init__(self, options, size, settings, threaded=False, paints=True):
        assert start_video()
        self.app = App(options, partial(CommandQueue, threaded=threaded), count().__next__)
        self.threaded = threaded
        self.patient = True  # False returns after one frame, with the table still moving.
        self._shortcuts = ExitStack()
        if not paints:
            self._stop_painting()
        window = {"window": "{}x{}".format(*size)} if size else {}
        for name, value in {**window, "speech": "off", **settings}.items():
            self.app.table.call_live(c.Option(name, str(value)))
        self.rest()

    def _stop_painting(self):
        """Go on drawing every piece and dialog, but skip the cloth, the screen and work ahead."""
        exposed = pygame.Event(pygame.WINDOWEXPOSED)
        self._shortcuts.callback(self.frame, exposed, seconds=0)  # Runs last, to paint it all.
        app, pixel = self.app, pygame.Surface((1, 1))
        paint, draw = app.canvas.paint, app.dialogs.draw

        def draw_a_sliver(surface):  # Of full height, so that every line of text is still set.
            with clipped(surface, pygame.Rect(surface.width // 2, 0, 1, surface.height)):
                draw(surface)

        for part, name, stand_in in (
            (app.canvas, "paint", lambda _, *pictures: paint(pixel, *pictures)),
            (app.dialogs, "draw", draw_a_sliver),
            (app.scene, "backdrop", lambda resizing: pixel),
            (app.scene, "warm_up", tuple),
            (app.table, "prepare_throw", lambda: False),
        ):
            self._shortcuts.enter_context(patch.object(part, name, stand_in))

    def picture(self):
        """The window's surface. From the first call on, every frame is painted."""
        self._shortcuts.close()
        return self.app.display.surface

    @property
    def view(self):
        return self.app.table.view

    @property
    def bets(self):
        return self.view.layout.stakes

    @property
    def rack(self):
        return self.view.player.rack

    @property
    def bar(self):
        """All the sentences on show round the felt and over it."""
        controls = self.app.scene.controls
        return " ".join(
            filter(None, (self.app.scene.prompts.text, controls.line.text, controls.result.text))
        )

    @property
    def dialog(self):
        return self.app.dialogs.top

    def frame(self, *events, seconds=FRAME):
        """Errors are raised here, where the real loop would log and show them."""
        for event in events:
            pygame.event.post(event)
        self.app.step(pygame.event.get(), seconds)

    def send(self, *events):
        self.frame(*events)
        if self.patient:
            self.rest()

    def rest(self):
        for _ in range(5000):
            self.frame(seconds=0.25)
            asking = self.app.scene.prompts.needs_frame or self.app.prompts.is_studying
            if self.app.table.at_rest and not asking:
                return
            if self.threaded:
                time.sleep(0.0005)
        raise AssertionError("The table never came to rest.")

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.frame(seconds=0.1)

    def key_event(self, kind, chord):
        *mods, name = chord.split("+") if len(chord) > 1 else [chord]
        typed = {"space": " "}.get(name, name if len(name) == 1 and "ctrl" not in mods else "")
        typed = typed.upper() if "shift" in mods else typed
        mod = sum(MODS[each] for each in mods)
        return pygame.Event(kind, key=pygame.key.key_code(name), mod=mod, unicode=typed, scancode=0)

    def stroke(self, chord):
        return [self.key_event(kind, chord) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

    def press(self, *chords):
        """Keys as the key table writes them: "t", "shift+u", "return"."""
        for chord in chords:
            down = self.key_event(pygame.KEYDOWN, chord)
            text = [pygame.Event(pygame.TEXTINPUT, text=down.unicode)] if down.unicode else []
            self.send(down, *text, self.key_event(pygame.KEYUP, chord))

    def type(self, text):
        self.send(*(pygame.Event(pygame.TEXTINPUT, text=letter) for letter in text))

    def call(self, *lines):
        """Enter each line whole, since the call line parses it again after every event."""
        for line in lines:
            self.press("/")
            self.send(pygame.Event(pygame.TEXTINPUT, text=line))
            self.press("return")
            if isinstance(self.dialog, CallLine):
                if self.patient:  # Otherwise the reply may not have come.
                    assert not self.app.table.last_reply.ok, "Only a refusal keeps the line open."
                self.press("escape")

    def place(self, where):
        """A position, a chip's value for its pile, a dialog's control, a button or a bet's id."""
        chrome = self.app.chrome
        if isinstance(where, int):
            return chrome.pile_foot(where)
        if not isinstance(where, str):
            return round(where[0]), round(where[1])
        if self.dialog:
            return self.app.dialogs.rect_of(where).center
        return (
            chrome.buttons[where].center
            if where in chrome.buttons
            else chrome.felt.spots[where].anchor
        )

    def mouse(self, kind, where, button=1):
        if kind == pygame.MOUSEMOTION:
            return pygame.Event(kind, pos=self.place(where), rel=(1, 1), buttons=(0, 0, 0))
        return pygame.Event(kind, pos=self.place(where), button=button)

    def hover(self, where):
        self.send(self.mouse(pygame.MOUSEMOTION, where))

    def click(self, where, button=1):
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.send(*(self.mouse(kind, where, button) for kind in kinds))

    def shift_click(self, where):
        pygame.key.set_mods(pygame.KMOD_LSHIFT)
        self.click(where)
        pygame.key.set_mods(0)

    def drag(self, start, end):
        self.frame(self.mouse(pygame.MOUSEBUTTONDOWN, start))
        self.frame(self.mouse(pygame.MOUSEMOTION, end))
        self.send(self.mouse(pygame.MOUSEBUTTONUP, end))

    def wheel(self, where, notches):
        self.send(
            self.mouse(pygame.MOUSEMOTION, where), pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches)
        )

    def tab_to(self, name, kind="spot"):
        """By keys alone: to a control of the open dialog, or else to a stop on the table."""
        for _ in range(200):
            here = self.app.dialogs.focused() if self.dialog else self.app.cursor.target
            if here in (name, Target(kind, name)):
                return
            self.frame(*(self.key_event(k, "tab") for k in (pygame.KEYDOWN, pygame.KEYUP)))
        raise AssertionError(f"Tab never reaches {name}.")

    def choose(self, label):
        self.tab_to(label)
        self.press("return")

    def resize(self, size):
        self.app.display.apply("{}x{}".format(*size))
        self.send()

    def felt_is_the_game(self):
        shown = self.app.table.shown
        return shown.chips == chips_of(self.view) and shown.hand == self.view.hand

    def screenshot(self, path):
        pygame.image.save(self.picture(), path)
