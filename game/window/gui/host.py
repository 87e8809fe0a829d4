"""The stack of open dialogs: routes input to the top one, draws it and speaks its changes."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.window.canvas import Piece
from game.window.gui.controls import KeyCaptureView
from game.window.gui.dialog import Dialog, Screen
from game.window.gui.dialog_view import DialogView
from game.window.gui.entries import ERASERS, spoken_edit
from game.window.gui.focus import ARROWS, PAGES, Pointer, press_hotkey, press_key
from game.window.gui.layers import Layers
from game.window.gui.look import Look
from game.window.gui.text import plain
from game.window.gui.view import Composition, from_controller

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
KEYBOARD = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)
# Repeated here rather than by pygame, so that a held Enter or Space never acts twice.
REPEATING = (*ARROWS, *PAGES, *ERASERS, pygame.K_TAB)
STEERING = (*ARROWS, *PAGES, pygame.K_TAB, pygame.K_HOME, pygame.K_END)
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.04
SMALLEST_UNIT = 0.5


def still_held(down: pygame.Event) -> bool:
    """Whether the key of this KEYDOWN is still down."""
    # A keyboard's release can be lost with the window's focus; a controller's always arrives.
    return from_controller(down) or pygame.key.get_pressed()[down.key]


class Dialogs:
    """The open dialogs, and three ways to speak.

    `announce` is for the focus, `tell` for what must not be cut short, and `follow` for what turns
    up unasked, such as figures that took a moment, and must not cut the focus short.
    """

    def __init__(
        self,
        size: tuple[int, int],
        announce: Callable[[str], None],
        tell: Callable[[str], None] | None = None,
        follow: Callable[[str], None] | None = None,
    ) -> None:
        self.announce, self.tell, self._follow = announce, tell or announce, follow or announce
        self.speaks = False  # whether speech is on, and so pages are read by line
        self.animates = False  # whether dialogs fade in
        self._stack: list[DialogView] = []
        self._pointer = Pointer()
        self._look: Look | None = None
        self._layers = Layers()
        self._beside: DialogView | None = None  # the one dialog that is not modal
        self._by_keys = False
        self._last_spoken: tuple[DialogView | None, object, str] = None, None, ""
        self._unanswered: pygame.Event | None = None  # the last input, until something is said
        self._held_key: pygame.Event | None = None
        self._repeat_in = 0.0
        self._text_to_skip = ""  # the text of a held key that acted as a command
        self._just_opened = False  # whether a dialog opened since the last key or frame
        self._handling = False
        self._line_before: str | None = None  # of a field that this event types in or erases from
        self.resize(size)
        self._dirty = False

    @property
    def top(self) -> Dialog | None:
        return self._stack[-1].dialog if self._stack else None

    @property
    def stack(self) -> list[Dialog]:
        """The open dialogs that are modal, from the bottom."""
        return [shown.dialog for shown in self._stack]

    @property
    def design_width(self) -> float:
        """The window's width in the pixels that nodes are measured in. Large text makes it less."""
        return self._screen.w / self._unit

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
        """Whether a dialog blocks the table. A docked one or a popover leaves it in play."""
        placed = self.top is None or self.top.dock() or self.top.anchor()
        return self._has_screen() or not placed

    @property
    def holds_play(self) -> bool:
        """Whether earlier input must wait, so that the table does not change under a dialog."""
        return self.covers_table or bool(self.top and self.top.anchor())

    @property
    def hides_table(self) -> bool:
        """Whether a screen is open, and fully faded in."""
        return self._has_screen() and not self._layers.fading

    @property
    def needs_frame(self) -> bool:
        """Whether a dialog is fading in."""
        return self._layers.fading

    @property
    def needs_redraw(self) -> bool:
        """True from any change, closing included, until the next `draw`."""
        return self._dirty or bool(self.top and self.top.stale)

    def control_with(self, key: str) -> str | None:
        """The label of the top dialog's control that has this hotkey."""
        shown = self._update_top()
        stops = shown.tab_stops if shown else []
        return next((view.label for view in stops if view.hotkey == key), None)

    def spoken_text(self) -> str:
        """Return what the top dialog says on opening: its title, its text and the focus."""
        shown = self._update_top()
        return plain("\n".join(filter(None, shown.introduction()))) if shown else ""

    def resize(self, size: tuple[int, int], text_scale: float = 1.0) -> None:
        self._screen = Rect(0, 0, max(320, size[0]), max(240, size[1]))
        unit = max(SMALLEST_UNIT, min(size[0] / 1920, size[1] / 1080)) * text_scale
        self._unit = int(unit * 100) / 100  # few scales, so a drag reuses what is drawn
        for shown in self._open():
            shown.dialog.refresh()

    def open(self, dialog: Dialog) -> None:
        if self._shows(dialog):
            return
        dialog.host, dialog.stale = self, True
        shown = DialogView(dialog, self._look_of(dialog))
        if not dialog.modal:
            if self._beside:
                self.close(self._beside.dialog)
            self._beside = shown
            return
        self._stack.append(shown)
        if self.animates and not dialog.dock():
            self._layers.start_fade()
        self._just_opened = True
        self._text_to_skip = getattr(self._held_key, "unicode", "")
        self._repeat_in = float("inf")
        if not self._handling:
            self._update_top()

    def close(self, dialog: Dialog) -> None:
        if not self._shows(dialog):
            return
        self._stack = [shown for shown in self._stack if shown.dialog is not dialog]
        if self._beside and self._beside.dialog is dialog:
            self._beside = None
        self._dirty = True
        self._layers.finish()
        if self.top:
            self.top.refresh()
        dialog.on_close()

    def close_all(self) -> None:
        # One of them may have failed, so the next dialog must not fade in over it.
        self._layers = Layers()
        for shown in self._open()[::-1]:
            self.close(shown.dialog)

    def on_table_change(self) -> None:
        """Close the dialogs that are about the old table, and have the others rebuilt."""
        for shown in self._open()[::-1]:
            shown.dialog.on_table_change()

    def before_quitting(self, leave: Callable[[], object]) -> None:
        """Call `leave`, once any dialog with unsaved work has asked about it."""
        if not any(shown.dialog.asks_before_leaving(leave) for shown in self._stack[::-1]):
            leave()

    def handle(self, event: pygame.Event) -> bool:
        """Give an event to the top dialog, and return whether it was taken."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._by_keys, self._unanswered = event.type == pygame.KEYDOWN, event
            self._dirty |= self._layers.finish()
        if event.type == pygame.KEYDOWN:
            self._held_key, self._repeat_in = event, REPEAT_DELAY
            self._text_to_skip, self._just_opened = "", False
        elif event.type == pygame.KEYUP and self._held_key and self._held_key.key == event.key:
            self._held_key, self._text_to_skip = None, ""
        if event.type not in (*MOUSE, *KEYBOARD) or not (shown := self._update_top()):
            self._pointer.at = getattr(event, "pos", self._pointer.at)
            return not self._stack and self._offer_beside(event)
        edits = event.type == pygame.TEXTINPUT or getattr(event, "key", None) in ERASERS
        line = shown.focus.edited_line() if edits and shown.focus else None
        self._handling = True
        try:
            self._route(shown, event)
        finally:
            self._handling = False
        self._line_before = line
        self._update_top()
        self._line_before = None
        return True

    def _offer_beside(self, event: pygame.Event) -> bool:
        """Give the dialog that is not modal its own clicks and hotkeys. True if it took one."""
        if not (shown := self._update_beside()):
            return False
        if event.type == pygame.KEYDOWN:
            used = shown.dialog.on_key(event) or press_hotkey(shown, event)
            shown.dialog.stale |= used
            return used
        if event.type not in MOUSE:
            return False
        # A release belongs to whoever had the press.
        ours = shown.frame.rect.collidepoint(self._pointer.at)
        if event.type == pygame.MOUSEBUTTONUP:
            ours = self._pointer.pressed is not None
        if (ours or event.type == pygame.MOUSEMOTION) and self._pointer.handle(shown, event):
            self._layers.forget_piece()
        return ours and event.type != pygame.MOUSEMOTION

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
        self._dirty |= self._layers.advance(dt)
        if self._beside:
            self._beside.dialog.update(dt)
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
        """Draw the dialogs over a freshly drawn table, which is not needed while it is hidden."""
        self._update_top()
        visible = Layers.visible(self._stack)
        for shown in visible:
            if shown.dialog.stale:
                shown.rebuild(self._look_of(shown.dialog), self._screen)
            shown.shows_focus = self._by_keys and shown is visible[-1]
        self._layers.draw(surface, visible)
        self._dirty = False

    def pieces(self) -> list[Piece]:
        """The dialog that is not modal, to be drawn as a part of the table."""
        shown = self._update_beside()
        return [self._layers.piece(shown, self._screen)] if shown else []

    def _shows(self, dialog: Dialog) -> bool:
        return any(shown.dialog is dialog for shown in self._open())

    def _has_screen(self) -> bool:
        return any(isinstance(shown.dialog, Screen) for shown in self._stack)

    def _open(self) -> list[DialogView]:
        return [*self._stack, *filter(None, [self._beside])]

    def _update_beside(self) -> DialogView | None:
        """Rebuild the dialog that is not modal if it is stale, and speak what is new in it."""
        shown = self._beside
        if shown and shown.dialog.stale:
            before = shown.texts()
            shown.rebuild(self._look_of(shown.dialog), self._screen)
            self._layers.forget_piece()
            if new := [text for text in shown.texts() if text not in before]:
                self.tell(plain("\n".join(new)))
        return shown

    def _look_of(self, dialog: Dialog) -> Look:
        unit = dialog.unit() or self._unit
        if self._look is None or self._look.unit != unit:
            self._look = Look(unit)
        return self._look

    def _update_top(self) -> DialogView | None:
        """Rebuild the top dialog if it is stale, speak what changed, and return its view."""
        if not self._stack:
            return None
        shown = self._stack[-1]
        if shown.dialog.stale:
            shown.rebuild(self._look_of(shown.dialog), self._screen)
            self._dirty = True
        if self._dirty:
            self._speak(shown)
        return shown

    def _speak(self, shown: DialogView) -> None:
        known, name, phrase = self._last_spoken
        focus = shown.focus
        now = (focus.name, focus.spoken_text()) if focus else (None, "")
        self._last_spoken = shown, now[0], now[1]
        texts, shown.spoken_texts = shown.spoken_texts, shown.texts()
        if known is not shown:
            # Coming back to a screen, only what is new on it is read. A question is asked again.
            parts = shown.introduction(texts if isinstance(shown.dialog, Screen) else ())
        else:
            parts = [now[1], shown.focus_hint()] if now[0] != name else []
            if focus and now[0] == name and now[1] != phrase:
                edit = spoken_edit(self._line_before, focus.edited_line())
                parts = [edit or focus.spoken_change()]
            news = [text for text in shown.spoken_texts if text not in texts]
            # Where the dialog has moved the focus, as from an answer to Next, the news is why.
            steered = getattr(self._unanswered, "key", None) in STEERING
            parts = [*parts, *news] if steered or now[0] == name else [*news, *parts]
        # One announcement, because a second would cut the first short.
        if words := "\n".join(filter(None, parts)):
            # A control that changes by itself replaces its old words, which would otherwise queue.
            unasked = known is shown and now == (name, phrase) and not self._unanswered
            (self._follow if unasked else self.announce)(plain(words))
            self._unanswered = None

    def labels(self) -> list[str]:
        """The focusable controls, in Tab order."""
        shown = self._update_top() or self._update_beside()
        return [view.label for view in shown.tab_stops] if shown else []

    def focused(self) -> str | None:
        shown = self._update_top()
        return shown.focus.label if shown and shown.focus else None

    def rect_of(self, label: str) -> Rect:
        """Where to click a control: its box, without any label beside it."""
        shown = self._update_top() or self._update_beside()
        for view in shown.tab_stops if shown else []:
            if view.label == label:
                return Rect(getattr(view, "box", view.rect))
        raise KeyError(label)

    def overflows(self) -> list[str]:
        """Any text of the top dialog that does not fit its room."""
        shown = self._update_top() or self._update_beside()
        return shown.overflows(self._screen) if shown else []
