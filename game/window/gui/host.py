"""The stack of open dialogs: routes input to the top one, draws it and speaks its changes."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.window.gui.controls import KeyCaptureView
from game.window.gui.dialog import Dialog
from game.window.gui.dialog_view import DialogView
from game.window.gui.entries import ERASERS
from game.window.gui.focus import ARROWS, PAGES, Pointer, press_key
from game.window.gui.look import Look
from game.window.gui.text import plain
from game.window.gui.view import Composition, from_controller

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
KEYBOARD = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
# Repeated here rather than by pygame, so that a held Enter or Space never acts twice.
REPEATING = (*ARROWS, *PAGES, *ERASERS, pygame.K_TAB)
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.04
SMALLEST_UNIT = 0.5
DIMMING = (2, 8, 6, 170)


def still_held(down: pygame.Event) -> bool:
    """Whether the key of this KEYDOWN is still down."""
    # A keyboard's release can be lost with the window's focus; a controller's always arrives.
    return from_controller(down) or pygame.key.get_pressed()[down.key]


class Dialogs:
    """The open dialogs. `announce` speaks the focus; `tell` speaks what must not be cut short."""

    def __init__(
        self,
        size: tuple[int, int],
        announce: Callable[[str], None],
        tell: Callable[[str], None] | None = None,
    ) -> None:
        self.announce, self.tell = announce, tell or announce
        self.speaks = False  # whether speech is on, and so pages are read by line
        self._stack: list[DialogView] = []
        self._pointer = Pointer()
        self._look: Look | None = None
        self._dimming: Surface | None = None
        self._last_spoken: tuple[DialogView | None, object, str, list[str]] = None, None, "", []
        self._held_key: pygame.Event | None = None
        self._repeat_in = 0.0
        self._text_to_skip = ""  # the text of a held key that acted as a command
        self._just_opened = False  # whether a dialog opened since the last key or frame
        self._handling = False
        self.resize(size)
        self._dirty = False

    @property
    def top(self) -> Dialog | None:
        return self._stack[-1].dialog if self._stack else None

    @property
    def awaits_key(self) -> bool:
        """Whether the next key, whatever it usually does, is the answer to a `KeyCapture`."""
        focus = self._stack[-1].focus if self._stack else None
        return isinstance(focus, KeyCaptureView) and focus.listening

    @property
    def caret_rect(self) -> Rect | None:
        """Where typed text will appear, or None unless a text field has the focus."""
        shown = self._update_top()
        return shown.focus.caret_rect() if shown and shown.focus else None

    @property
    def covers_table(self) -> bool:
        """Whether a dialog blocks the table. A docked one leaves it in play."""
        return self.top is not None and self.top.dock() is None

    @property
    def needs_redraw(self) -> bool:
        """True from any change, closing included, until the next `draw`."""
        return self._dirty or bool(self.top and self.top.stale)

    def resize(self, size: tuple[int, int], text_scale: float = 1.0) -> None:
        self._screen = Rect(0, 0, max(320, size[0]), max(240, size[1]))
        unit = max(SMALLEST_UNIT, min(size[0] / 1920, size[1] / 1080)) * text_scale
        self._unit = round(unit * 26) / 26  # whole pixels of text, so a drag reuses the theme
        for shown in self._stack:
            shown.dialog.refresh()

    def open(self, dialog: Dialog) -> None:
        if self._shows(dialog):
            return
        dialog.host, dialog.stale = self, True
        self._stack.append(DialogView(dialog, self._current_look()))
        self._just_opened = True
        self._text_to_skip = getattr(self._held_key, "unicode", "")
        self._repeat_in = float("inf")
        if not self._handling:
            self._update_top()

    def close(self, dialog: Dialog) -> None:
        if not self._shows(dialog):
            return
        self._stack = [shown for shown in self._stack if shown.dialog is not dialog]
        self._dirty, self._dimming = True, None
        if self.top:
            self.top.refresh()
        dialog.on_close()

    def close_all(self) -> None:
        for shown in self._stack[::-1]:
            self.close(shown.dialog)

    def before_quitting(self, leave: Callable[[], object]) -> None:
        """Call `leave`, once any dialog with unsaved work has asked about it."""
        if not any(shown.dialog.asks_before_leaving(leave) for shown in self._stack[::-1]):
            leave()

    def handle(self, event: pygame.Event) -> bool:
        """Give an event to the top dialog, and return whether it was taken."""
        if event.type == pygame.KEYDOWN:
            self._held_key, self._repeat_in = event, REPEAT_DELAY
            self._text_to_skip, self._just_opened = "", False
        elif event.type == pygame.KEYUP and self._held_key and self._held_key.key == event.key:
            self._held_key, self._text_to_skip = None, ""
        if event.type not in (*MOUSE, *KEYBOARD) or not (shown := self._update_top()):
            self._pointer.at = getattr(event, "pos", self._pointer.at)
            return False
        self._handling = True
        try:
            self._route(shown, event)
        finally:
            self._handling = False
        self._update_top()
        return True

    def _route(self, shown: DialogView, event: pygame.Event) -> None:
        if event.type in MOUSE:
            self._dirty |= self._pointer.handle(shown, event)
        elif event.type == pygame.TEXTEDITING:
            if shown.focus and shown.focus.takes_text:
                self._dirty = True
                text = plain(event.text).replace("\n", " ")
                shown.composition = Composition(text, getattr(event, "start", len(text)))
        elif event.type == pygame.KEYDOWN and shown.composition.text:
            # The key is the input method's: its Enter must not submit, nor its Esc close.
            self._held_key = None
            if event.key == pygame.K_ESCAPE:
                self._dirty, shown.composition = True, Composition()
        elif event.type == pygame.KEYDOWN:
            self._dirty = True
            if press_key(shown, event):
                self._text_to_skip = getattr(event, "unicode", "")
        elif (
            event.type == pygame.TEXTINPUT
            and not self._just_opened
            and event.text != self._text_to_skip
        ):
            self._dirty, shown.composition = True, Composition()
            if shown.focus:
                shown.focus.type(event.text)
                shown.scroll_to_focus()

    def update(self, dt: float) -> None:
        """Advance the top dialog's time, and repeat a held key."""
        self._just_opened = False
        if not self._stack:
            return
        self._stack[-1].clock += dt
        self._stack[-1].dialog.update(dt)
        self._repeat_in -= dt
        down = self._held_key
        due = self._repeat_in <= 0 and not pygame.key.get_repeat()[0]
        if due and down and down.key in REPEATING and still_held(down):
            self.handle(down)
            self._repeat_in = min(self._repeat_in, REPEAT_EVERY) if self._stack else REPEAT_DELAY
        self._update_top()

    def draw(self, surface: Surface) -> None:
        """Draw the top dialog over a freshly drawn table."""
        if shown := self._update_top():
            if shown.dialog.dock() is None:
                if self._dimming is None or self._dimming.size != surface.size:
                    self._dimming = Surface(surface.size, pygame.SRCALPHA)
                    self._dimming.fill(DIMMING)
                surface.blit(self._dimming)
            shown.draw(surface)
        self._dirty = False

    def _shows(self, dialog: Dialog) -> bool:
        return any(shown.dialog is dialog for shown in self._stack)

    def _current_look(self) -> Look:
        if self._look is None or self._look.unit != self._unit:
            self._look = Look(self._unit)
        return self._look

    def _update_top(self) -> DialogView | None:
        """Rebuild the top dialog if it is stale, speak what changed, and return its view."""
        if not self._stack:
            return None
        shown = self._stack[-1]
        if shown.dialog.stale:
            shown.rebuild(self._current_look(), self._screen)
            self._dirty = True
        if self._dirty:
            self._speak(shown)
        return shown

    def _speak(self, shown: DialogView) -> None:
        known, name, phrase, texts = self._last_spoken
        focus = shown.focus
        now = (focus.name, focus.spoken_text()) if focus else (None, "")
        self._last_spoken = shown, now[0], now[1], shown.texts()
        if known is not shown:
            title, texts = shown.dialog.title, shown.texts()
            named = not texts and now[1].startswith(f"{title}, page.")
            parts = ["" if named else title, *texts, now[1]]
        else:
            parts = [now[1]] if now != (name, phrase) else []
            parts += [text for text in shown.texts() if text not in texts]
        # One announcement, because a second would cut the first short.
        if words := "\n".join(filter(None, parts)):
            self.announce(plain(words))

    def labels(self) -> list[str]:
        """The focusable controls, in Tab order."""
        shown = self._update_top()
        return [view.label for view in shown.tab_stops] if shown else []

    def focused(self) -> str | None:
        shown = self._update_top()
        return shown.focus.label if shown and shown.focus else None

    def rect_of(self, label: str) -> Rect:
        """Where to click a control: its box, without any label beside it."""
        shown = self._update_top()
        for view in shown.tab_stops if shown else []:
            if view.label == label:
                return Rect(getattr(view, "box", view.rect))
        raise KeyError(label)

    def overflows(self) -> list[str]:
        """Any text of the top dialog that does not fit its room."""
        shown = self._update_top()
        return shown.overflows(self._screen) if shown else []
