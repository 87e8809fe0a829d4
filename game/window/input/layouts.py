"""Makes key events mean the same on every keyboard layout, for the table and dialogs alike."""

import sys
from string import ascii_lowercase

import pygame

from game.window.keys import SIGNS, is_shortcut

_LETTERS = dict(zip(range(pygame.KSCAN_A, pygame.KSCAN_Z + 1), ascii_lowercase, strict=True))
_NUMBER_ROW = dict(zip(range(pygame.KSCAN_1, pygame.KSCAN_0 + 1), "1234567890", strict=True))
_KEYPAD = dict(zip(range(pygame.KSCAN_KP_1, pygame.KSCAN_KP_0 + 1), "1234567890", strict=True))
_OTHER_SYMBOL = pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE


def has_key(key: int) -> bool:
    """Whether the current layout types `key` without Shift, on a key that all keyboards have."""
    # The wrapper looks a key up by its scancode, so over a range it returns that scancode.
    scancode = int(pygame.key.ScancodeWrapper(range(512))[key])  # type: ignore[arg-type]
    return scancode not in (pygame.KSCAN_UNKNOWN, pygame.KSCAN_NONUSBACKSLASH)


class KeyNormaliser:
    """Rewrites key and text events, and turns the system's text input on and off.

    Outside text fields text input is off, so that an input method cannot swallow letter keys.
    But only text input can tell that Shift+7 is "/", so on layouts with no "/" key it stays on
    until an input method shows itself.
    """

    def __init__(self) -> None:
        self._text_input: bool | None = None
        self._candidates_at: pygame.Rect | None = None
        self._shifted_slash: bool | None = None  # found once for each layout
        self._input_method_seen = False
        self._drop_text = False  # whether the text of the key now down has been dealt with

    def translate(self, event: pygame.Event, in_dialog: bool, in_field: bool) -> list[pygame.Event]:
        """The events that the window should act on in place of `event`."""
        if event.type == pygame.KEYDOWN:
            return self._key_down(event, in_dialog, in_field)
        if event.type == pygame.KEYUP:
            self._drop_text = False
            return [_rewritten(event, in_dialog, in_field)]
        if event.type == pygame.TEXTINPUT and self._drop_text:
            return []
        if event.type == pygame.TEXTEDITING and event.text:
            self._drop_text = False
            # A dead key's accent is a composition too, but has no letter.
            self._input_method_seen |= not in_field and any(map(str.isalpha, event.text))
        elif event.type == pygame.KEYMAPCHANGED:
            self._shifted_slash, self._input_method_seen = None, False
        return [event]

    def follow_caret(self, caret: pygame.Rect | None) -> None:
        """Set text input for this caret, in the window's points; None means no text field."""
        if self._shifted_slash is None:
            self._shifted_slash = not has_key(pygame.K_SLASH)
        wanted = caret is not None or (self._shifted_slash and not self._input_method_seen)
        if wanted != self._text_input:
            self._text_input, self._candidates_at = wanted, None
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
        if caret is not None and caret != self._candidates_at:
            self._candidates_at = caret
            pygame.key.set_text_input_rect(caret)

    def _key_down(self, event: pygame.Event, in_dialog: bool, in_field: bool) -> list[pygame.Event]:
        event = _rewritten(event, in_dialog, in_field)
        # Lists and amounts take text too, as does a field that opened earlier in this frame.
        own_text = not (in_field and self._text_input)
        typed = event.unicode if own_text and event.unicode.isprintable() else ""
        self._drop_text = bool(typed) or is_shortcut(event)
        return [event, pygame.Event(pygame.TEXTINPUT, text=typed)] if typed else [event]


def _rewritten(event: pygame.Event, in_dialog: bool, in_field: bool) -> pygame.Event:
    """`event` with a Latin letter or a digit as its key, and the character that it stands for."""
    key, scancode, mod = event.key, getattr(event, "scancode", 0), getattr(event, "mod", 0)
    typed = getattr(event, "unicode", "")
    if scancode in _LETTERS and not 0 < key < 128:
        if not (typed or in_field) and key <= sys.maxunicode and chr(key).isalpha():
            typed = chr(key)
        key = ord(_LETTERS[scancode])
    elif scancode in _KEYPAD and (mod & pygame.KMOD_NUM or sys.platform == "darwin"):
        typed = typed if mod & pygame.KMOD_SHIFT else _KEYPAD[scancode]
    elif scancode in _NUMBER_ROW and not in_field:
        key = ord(_NUMBER_ROW[scancode])
        # AZERTY's only minus is its 6 key: the table needs the sign, and a dialog the digit.
        if not mod & _OTHER_SYMBOL and (in_dialog or typed not in SIGNS):
            typed = _NUMBER_ROW[scancode]
    elif typed == ";" and key == pygame.K_SEMICOLON and mod & pygame.KMOD_SHIFT:
        # Japanese keyboards have no other plus.
        typed = typed if has_key(pygame.K_EQUALS) else "+"
    typed = "" if is_shortcut(event) else typed
    return pygame.Event(event.type, event.dict | {"key": key, "unicode": typed})
