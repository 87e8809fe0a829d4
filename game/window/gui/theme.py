"""The theme and widgets from pygame_gui. Only this module imports it, once a dialog opens."""

# Much of pygame_gui has no annotations.
# mypy: allow-untyped-calls

from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple

import pygame
from pygame_gui import UIManager
from pygame_gui.core import UIElement, ui_font_dictionary, utility
from pygame_gui.elements import UIButton, UIPanel, UISelectionList, UITextEntryLine

from game.resources import ASSETS
from game.window.theme.values import BRASS, INK, TEXT, Colour, Face

FONT = str(ASSETS / "fonts" / Face.TEXT.value)
PANEL_STYLES = ("frame", "well", "title")


class WidgetColours(NamedTuple):
    """The backgrounds of fields and list rows, and each plate's top, bottom and edge."""

    field: Colour
    odd_row: Colour
    selected_row: Colour
    plates: dict[str, tuple[Colour, Colour, Colour]]


def _load_our_font(fonts: Any, default: Any) -> None:
    fonts.add_font_path(default.name, FONT)
    fonts.preload_font(default.size, default.name, force_immediate_load=True)


# pygame_gui has no switch for either: it takes every string for a translation key (and for a file
# name to look it up in), and it loads its own fonts, which the packaged app need not carry.
vars(utility)["i18n"] = SimpleNamespace(t=lambda text, **_: text)
ui_font_dictionary.UIFontDictionary._load_default_font = _load_our_font  # type: ignore[method-assign]


def _hex(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _theme(pixels: int, radius: int, border: int, palette: WidgetColours) -> dict[str, Any]:
    flat = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    theme: dict[str, Any] = {
        "text_entry_line": {
            "font": {"name": "table", "size": str(pixels), "regular_path": FONT},
            "misc": flat | {"padding": "0,0", "shape_corner_radius": "0"},
            "colours": {
                "dark_bg": _hex(palette.field),
                "normal_text": _hex(TEXT),
                "selected_bg": _hex(BRASS),
                "selected_text": _hex(INK),
                "text_cursor": _hex(BRASS),
            },
        },
        "selection_list": {"misc": flat, "colours": {"dark_bg": _hex(palette.field)}},
    }
    for name, colour in (("#even", palette.field), ("#odd", palette.odd_row)):
        colours = {"normal_bg": _hex(colour), "selected_bg": _hex(palette.selected_row)}
        theme[name] = {"misc": flat, "colours": colours}
    for name, (top, bottom, edge) in palette.plates.items():
        fill = f"{_hex(bottom)},{_hex(top)},90"
        theme[f"#{name}"] = {
            "colours": {"normal_bg": fill, "dark_bg": fill, "normal_border": _hex(edge)},
            "misc": {
                "shape": "rounded_rectangle",
                "shape_corner_radius": str(radius * (2 if name == "frame" else 1)),
                "border_width": str(border * (2 if name in ("frame", "typing") else 1)),
                "shadow_width": "0",
            },
        }
    return theme


class EntryWidget(UITextEntryLine):
    """An entry that leaves the event queue and the key repeat of the game alone."""

    def _post_text_event(self, *_: Any, **__: Any) -> None:
        """The focus layer reads the text after each key instead."""

    def show_caret(self, at: int) -> None:
        self.edit_position = at
        if self.drawable_shape and (layout := self.drawable_shape.text_box_layout):
            layout.set_cursor_position(at)
            layout.turn_on_cursor()
            self.drawable_shape.apply_active_text_changes()

    def caret_x(self) -> int:
        layout = self.drawable_shape.text_box_layout if self.drawable_shape else None
        return int(layout.cursor_text_row.cursor_rect.x) if layout and layout.cursor_text_row else 0

    def index_at(self, x: int) -> int:
        if self.drawable_shape and (layout := self.drawable_shape.text_box_layout):
            layout.set_cursor_from_click_pos((x, int(self.rect.height) // 2))
            return min(len(self.text), int(layout.get_cursor_index()))
        return 0


def picture(element: Any) -> pygame.Surface:
    """How an element looks now, with premultiplied alpha."""
    surface: pygame.Surface = element.drawable_shape.get_active_state_surface()
    return surface


class Widgets:
    """Makes widgets at one scale. The focus layer places and drives them, not the manager."""

    def __init__(self, pixels: int, radius: int, border: int, palette: WidgetColours) -> None:
        self.corner = 2 * (radius + border)
        self.manager = UIManager((16384, 16384), _theme(pixels, radius, border, palette), False)
        self.plate = cache(self._plate)

    def _plate(self, style: str) -> pygame.Surface:
        """A small panel or button to stretch: pygame_gui rounds large ones slowly."""
        rect = pygame.Rect(0, 0, 2 * self.corner + 4, 2 * self.corner + 48)
        element: UIElement
        if style in PANEL_STYLES:
            element = UIPanel(rect, manager=self.manager, object_id=f"#{style}")
        else:
            element = UIButton(rect, "", self.manager, object_id=f"#{style}")
        surface = picture(element).copy()
        element.kill()
        return surface

    def line(self, size: tuple[int, int]) -> EntryWidget:
        entry = EntryWidget(pygame.Rect((0, 0), size), self.manager)
        entry.kill()
        entry.is_focused = True
        return entry

    def rows(self, width: int, height: int) -> tuple[pygame.Surface, ...]:
        """An even, an odd and a selected list row. A long list shows only the rows in view."""
        items: list[str | tuple[str, str]] = [("", "#even"), ("", "#odd"), ("", "#even")]
        listing = UISelectionList(pygame.Rect(0, 0, width, 3 * height), [], self.manager)
        listing.list_item_height = height
        listing.set_item_list(items)
        buttons = [item["button_element"] for item in listing.item_list]
        buttons[-1].select()
        buttons[-1].drawable_shape.redraw_state("selected")
        pictures = tuple(picture(button).copy() for button in buttons)
        listing.kill()
        return pictures
