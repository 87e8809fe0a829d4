"""Buttons in every kind and state. The focus ring is `parts.focus_ring`, drawn over one."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.icons import Icon, icon
from game.window.theme.parts import above, beside, key_cap, px
from game.window.theme.shapes import Box, Glow, Size, draw_box, glow
from game.window.theme.values import Colour, Style, mix

Kind = Literal["main", "normal", "quiet"]
State = Literal["rest", "hover", "pressed", "disabled"]

SIDE_PADDING, STACKED_PADDING = 20, 6
UNLIMITED = 100_000


class ButtonFace(NamedTuple):
    """What a button shows. `style` replaces the label's type, and is given as at 1920x1080."""

    label: str = ""
    icon: Icon | None = None
    key: str = ""
    kind: Kind = "normal"
    stacked: bool = False  # the icon above the label, and the key below
    detail: str = ""  # a second, smaller line
    selected: bool = False
    style: Style | None = None
    picture: Surface | None = None  # in the icon's place


def inks(face: ButtonFace, state: State) -> tuple[Colour, Colour]:
    """The colours of the label, and of the lesser print beside it."""
    if state == "disabled":
        return v.DISABLED, v.DISABLED
    return (v.INK, mix(v.INK, v.BRASS, 0.14)) if face.kind == "main" else (v.TEXT, v.MUTED)


def label_style(face: ButtonFace, unit: float) -> Style:
    usual = v.HEADING.sized(28) if face.kind == "main" else v.CAPTION if face.stacked else v.STRONG
    return (face.style or usual).scaled(unit)


def draw_plate(surface: Surface, rect: Rect, face: ButtonFace, unit: float, state: State) -> None:
    """Draw a button's ground, with nothing on it."""
    radius, thin = min(v.CORNER * unit, rect.h * 0.26), px(1.2, unit)
    if state == "disabled":
        if face.kind != "quiet":
            draw_box(surface, rect, Box(mix(v.PANEL, v.CARD, 0.6), radius, v.RULE, thin))
    elif face.kind == "main":
        light = {"rest": 0, "hover": 0.22, "pressed": 0}[state]
        top, foot = (mix(each, v.WHITE, light) for each in (v.BRASS_LIGHT, v.BRASS_DARK))
        lip = px(3, unit)
        if state == "pressed":
            draw_box(surface, rect, Box(v.BRASS_DARK, radius, foot=v.BRASS))
        else:
            draw_box(surface, rect, Box(mix(top, v.WHITE, 0.5), radius, foot=mix(foot, v.INK, 0.3)))
            upper = Rect(rect.x, rect.y + thin, rect.w, rect.h - thin - lip)
            draw_box(surface, upper, Box(top, radius, foot=foot))
    elif face.selected:
        draw_box(surface, rect, Box(v.SELECTED, radius, v.TEXT, max(1.5, 2 * unit)))
    elif state == "pressed":
        draw_box(surface, rect, Box(v.WELL, radius, v.MUTED, thin))
    elif state == "hover":
        edge = None if face.kind == "quiet" else mix(v.EDGE, v.MUTED, 0.5)
        draw_box(surface, rect, Box(v.HOVER, radius, edge, thin))
    elif face.kind == "normal":
        top, foot = mix(v.CONTROL, v.HOVER, 0.25), mix(v.CONTROL, v.CARD, 0.7)
        draw_box(surface, rect, Box(top, radius, mix(v.EDGE, v.RULE, 0.2), thin, foot))


def cap_of(face: ButtonFace, unit: float, state: State) -> Surface | None:
    """A button's key cap, if it has a key."""
    ground = v.BRASS if face.kind == "main" and state != "disabled" else v.CONTROL
    return key_cap(face.key, unit, inks(face, state)[1], ground) if face.key else None


@lru_cache(maxsize=96)
def content(face: ButtonFace, unit: float, room: int = UNLIMITED, state: State = "rest") -> Surface:
    """A button's icon, words and key together, with the words wrapped to fit `room`."""
    ink, lesser = inks(face, state)
    style, gap = label_style(face, unit).inked(ink), px(11, unit)
    side = max(px(v.ICON_SIZE + 4 * face.stacked, unit), style.pixels)
    mark = icon(face.icon, side, ink) if face.icon else face.picture
    cap = cap_of(face, unit, state)
    gap = max(gap, mark.width // 3) if mark else gap
    if not face.stacked:
        room -= sum(part.width + gap for part in (mark, cap) if part)
    align: text.Align = "c" if face.stacked else "l"
    small = v.CAPTION.scaled(unit).scaled(max(0.95, style.pixels / unit / 38)).inked(lesser)
    lines = [
        text.paragraph(words, each, max(1, room), align)
        for words, each in ((face.label, style), (face.detail, small))
        if words
    ]
    words = above(*lines, align=align)
    if face.stacked:
        return above(mark, words, cap, gap=px(4, unit) if mark else -(style.pixels // 9))
    return beside(mark, words, cap, gap=gap)


def _padding(face: ButtonFace, unit: float) -> int:
    return px(SIDE_PADDING if face.label and not face.stacked else 14, unit)


def room_within(face: ButtonFace, width: int, unit: float) -> int:
    """The width that the content may take, once the padding has given what it can."""
    return width - 2 * px(STACKED_PADDING if face.stacked else 10, unit)


def button_size(face: ButtonFace, unit: float, width: int | None = None) -> Size:
    """The size that a button needs: on one line, or within `width`."""
    inner = content(face, unit, UNLIMITED if width is None else room_within(face, width, unit))
    height = max(px(v.CONTROL_HEIGHT, unit), inner.height + px(18, unit))
    return width or max(inner.width + 2 * _padding(face, unit), px(v.CONTROL_HEIGHT, unit)), height


def draw_button(surface: Surface, rect: Rect, face: ButtonFace, unit: float, state: State) -> None:
    draw_plate(surface, rect, face, unit, state)
    inner = content(face, unit, room_within(face, rect.w, unit), state)
    sink = px(1, unit) * ((state == "pressed") - (face.kind == "main"))
    surface.blit(inner, inner.get_rect(center=rect.center).move(0, sink))


@lru_cache(maxsize=64)
def button(face: ButtonFace, size: Size, unit: float, state: State = "rest") -> Surface:
    image = Surface(size, pygame.SRCALPHA)
    draw_button(image, image.get_rect(), face, unit, state)
    return image


def main_light(unit: float) -> Glow:
    return Glow(px(22, unit), v.BRASS, 0.2)


def main_glow(size: Size, unit: float) -> Surface:
    """The light under a main button: centre it a little below the button."""
    return glow(size, main_light(unit))
