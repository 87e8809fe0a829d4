"""Draws the pad of throws for a player with real dice."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.hand import Throw
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.dice import face_icon
from game.window.input.pad_layout import CLOSE, pad_layout, throw_named
from game.window.theme import parts, text
from game.window.theme import values as v
from game.window.theme.buttons import ButtonFace, State, button

_CLOSE = ButtonFace(icon="close", kind="quiet")


def pad(
    chrome: Chrome, typed: Throw, under: str | None, pressed: bool, by_keys: bool, dark: bool
) -> list[Piece]:
    """Return the pad. Once a die is `typed`, the throws without it are dimmed."""
    if chrome.pad is None:
        return []
    layout, unit, edition = pad_layout(chrome), chrome.unit, chrome.felt.rules.edition
    how = (
        f"{typed[0]} and …"
        if typed
        else "Click, or type 3 5"
        if edition.dice > 1
        else "Keys 1 to 6"
    )
    title = parts.above(
        text.line("Real cards" if edition.cards else "Real dice", v.HEADING.sized(26 * unit)),
        text.line(how, v.CAPTION.sized(20 * unit).inked(v.BRASS if typed else v.MUTED)),
        align="l",
    )
    pieces = [
        Piece(parts.panel(chrome.pad.size, unit), chrome.pad.topleft),
        Piece(title, title.get_rect(midleft=layout.title.midleft).topleft),
    ]
    for total, rect in layout.totals.items():
        if rect.h:
            pieces.append(centred(_total(total, rect.w, unit), rect.center))
    for name, rect in layout.keys.items():
        state: State = "rest" if name != under else "pressed" if pressed else "hover"
        if name == CLOSE:
            image = button(_CLOSE, rect.size, unit, state)
        else:
            throw = throw_named(name)
            state = "disabled" if typed and typed[0] not in throw else state
            image = _key(throw, rect.size, unit, state, dark, edition.cards)
        pieces.append(Piece(image, rect.topleft))
    if under and by_keys:
        rect = layout.keys[under]
        pieces.append(centred(parts.focus_ring(rect.size, unit), rect.center))
    return pieces


@lru_cache(maxsize=24)
def _total(total: int, width: int, unit: float) -> Surface:
    """A total, between rules that span its throws."""
    figure = text.line(str(total), v.HEADING.sized(26 * unit))
    image = Surface((width, figure.height), pygame.SRCALPHA)
    arm = (width - figure.width) / 2 - 14 * unit
    for left in (5 * unit, width - 5 * unit - arm):
        image.fill(v.EDGE, (left, figure.height // 2, arm, parts.px(1.4, unit)))
    image.blit(figure, figure.get_rect(centerx=width // 2))
    return image


@lru_cache(maxsize=80)
def _key(
    throw: Throw, size: tuple[int, int], unit: float, state: State, dark: bool, cards: bool
) -> Surface:
    side = min((size[0] - parts.px(10, unit)) // len(throw), round(size[1] * 0.72))
    icons = (face_icon(face, side, dark=dark, cards=cards) for face in throw)
    faces = parts.beside(*icons, gap=parts.px(2, unit))
    faces.set_alpha(60 if state == "disabled" else 255)
    image = button(ButtonFace(), size, unit, state).copy()
    image.blit(faces, faces.get_rect(center=image.get_rect().center))
    return image
