"""The typefaces at any size, with the system's fonts for the letters that they lack."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.window.theme import scripts
from game.window.theme.values import Colour, Face

SMALLEST = 6
# Controls, lone surrogates and non-characters: SDL's font code raises on some of these.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


class Run(NamedTuple):
    """A stretch of a line that one font draws in one direction."""

    start: int
    text: str
    font: pygame.Font
    backward: bool = False


def printable(text: str) -> str:
    """The text with a space for each character that cannot be drawn."""
    return UNPRINTABLE.sub(" ", text)


@cache
def _path(face: Face) -> str:
    return str(ASSETS / "fonts" / face.value)


@lru_cache(maxsize=192)
def font(face: Face, pixels: int) -> pygame.Font:
    """One of the game's own fonts. Players' text needs `lettering`, which has every script."""
    return pygame.Font(_path(face), max(SMALLEST, pixels))


@lru_cache(maxsize=32)
def _borrowed(path: str, pixels: int, script: str, backward: bool) -> pygame.Font:
    borrowed = pygame.Font(path, max(SMALLEST, pixels))
    borrowed.set_script(scripts.SCRIPT_TAGS.get(script, "Zyyy"))
    borrowed.set_direction(pygame.DIRECTION_RTL if backward else pygame.DIRECTION_LTR)
    return borrowed


def is_own(text: str, face: Face) -> bool:
    """Whether the face has every letter of the text."""
    return text.isascii() or all(c.isascii() or scripts.has_letter(_path(face), c) for c in text)


def runs(text: str, face: Face, pixels: int) -> list[Run]:
    """A line divided among the fonts that draw it, from left to right."""
    text = printable(text).replace("\n", " ")
    own = font(face, pixels)
    if is_own(text, face):
        return [Run(0, text, own)]
    found: list[Run] = []
    for stretch, backward in scripts.visual_order(text):
        parts: list[Run] = []
        for index in stretch:
            letter = text[index]
            if parts and unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf"):
                chosen = parts[-1].font  # marks and joiners are shaped with their letter
            else:
                path = None if is_own(letter, face) else scripts.system_font(letter)
                script = scripts.script(letter) if path else ""
                script = script if script in scripts.SCRIPT_TAGS else ""
                chosen = _borrowed(path or _path(face), pixels, script, backward)
            if parts and parts[-1].font is chosen:
                parts[-1] = parts[-1]._replace(text=parts[-1].text + letter)
            else:
                parts.append(Run(index, letter, chosen, backward))
        found += reversed(parts) if backward else parts
    return found


@lru_cache(maxsize=2048)
def advance(text: str, face: Face, pixels: int) -> int:
    """The width of one line."""
    return sum(run.font.size(run.text)[0] for run in runs(text, face, pixels))


@lru_cache(maxsize=1024)
def caret_offsets(text: str, face: Face, pixels: int) -> tuple[int, ...]:
    """How far from the left a caret stands before each letter, and after the last."""
    offsets, left = [0] * (len(text) + 1), 0
    for run in runs(text, face, pixels):
        whole = run.font.size(run.text)[0]
        for count in range(0 if run.start == 0 else 1, len(run.text) + 1):
            part = run.font.size(run.text[:count])[0]
            offsets[run.start + count] = left + (whole - part if run.backward else part)
        left += whole
    return tuple(offsets)


def fitted(text: str, face: Face, pixels: float, room: float) -> int:
    """The largest size up to `pixels` at which `text` is no wider than `room`."""
    size = round(pixels)
    while size > SMALLEST and (width := advance(text, face, size)) > room:
        size = min(size - 1, int(size * room / width) + 1)
    return size


@lru_cache(maxsize=112)
def lettering(
    text: str, face: Face, pixels: float, colour: Colour, room: float | None = None
) -> Surface:
    """One line at the font's own height, shrunk to `room` if need be."""
    size = round(pixels) if room is None else fitted(text, face, pixels, room)
    own = font(face, size)
    parts = [run for run in runs(text, face, size) if run.font.size(run.text)[0]]
    if len(parts) == 1 and parts[0].font is own:
        return own.render(parts[0].text, True, colour)
    image = Surface((advance(text, face, size), own.get_height()), pygame.SRCALPHA)
    left = 0
    for run in parts:
        drawn = run.font.render(run.text, True, colour)
        image.blit(drawn, (left, own.get_ascent() - run.font.get_ascent()))
        left += drawn.width
    return image
