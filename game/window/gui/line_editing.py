"""The editing keys of a line of text, by pygame_gui. It is slow to import, so this loads late."""

# Much of pygame_gui has no annotations.
# mypy: allow-untyped-calls

from types import SimpleNamespace
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.core import ui_font_dictionary, utility
from pygame_gui.elements import UITextEntryLine

from game.resources import ASSETS
from game.window.theme.values import Face


def _load_our_font(fonts: Any, default: Any) -> None:
    fonts.add_font_path(default.name, str(ASSETS / "fonts" / Face.TEXT.value))
    fonts.preload_font(default.size, default.name, force_immediate_load=True)


# pygame_gui has no switch for either: it takes every string for a translation key (and for a file
# name to look it up in), and it loads its own fonts, which the packaged app need not carry.
vars(utility)["i18n"] = SimpleNamespace(t=lambda text, **_: text)
ui_font_dictionary.UIFontDictionary._load_default_font = _load_our_font  # type: ignore[method-assign]


class LineEditor(UITextEntryLine):
    """An entry that is never shown, and leaves the game's event queue and key repeat alone."""

    def __init__(self) -> None:
        super().__init__(pygame.Rect(0, 0, 400, 40), UIManager((400, 40), None, False))
        self.kill()
        self.is_focused = True

    def _post_text_event(self, *_: Any, **__: Any) -> None:
        """The caller reads the result of each key instead."""

    def press(
        self, event: pygame.Event, text: str, anchor: int, caret: int
    ) -> tuple[str, int, int]:
        """The text, the selection's anchor and the caret after a caret key or an eraser."""
        # pygame_gui raises on characters that have no width, and only their places matter.
        stand_in = "".join(each if each.isascii() else "x" for each in text)
        self.select_range = [0, 0]
        self.set_text(stand_in)
        self.select_range = [0, 0] if anchor == caret else [anchor, caret]
        self.edit_position = caret
        if self.drawable_shape and (layout := self.drawable_shape.text_box_layout):
            layout.set_cursor_position(caret)
        self.process_event(pygame.Event(pygame.KEYDOWN, {"mod": 0} | event.dict))
        anchor = caret = self.edit_position
        start, end = self.select_range
        if start != end:
            anchor, caret = (end, start) if caret == start else (start, end)
        return text[:caret] + text[caret + len(text) - len(self.text) :], anchor, caret
