"""Typesetting the description bar. What does not fit is left out whole, never clipped."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pygame import Rect, Surface

from game.window.canvas import Piece, centred
from game.window.chrome import Chrome, leading
from game.window.scene.shapes import plate, ring
from game.window.theme.fonts import advance, lettering
from game.window.theme.values import BRASS, INK, TEXT, WINE, Colour, Face

Style = tuple[Face, Colour]
PLAIN: Style = Face.TEXT, INK
STRONG: Style = Face.BOLD, INK
CALL: Style = Face.BOLD, (18, 62, 124)
REFUSAL: Style = Face.BOLD, WINE
COACH: Style = Face.TEXT, (10, 84, 52)
COACH_NAME: Style = Face.BOLD, (10, 84, 52)
_SHRINKING = (1, 0.94, 0.88, 0.82, 0.74, 0.66, 0.58, 0.5, 0.42, 0.34)


class Run(NamedTuple):
    """A sentence or, with a `key`, a button."""

    text: str
    style: Style = PLAIN
    spare: int = 0  # Above zero it may be left out, and the highest go first.
    right: bool = False  # It and what follows on its line go to the right.
    key: str = ""
    key_label: str = ""
    pinned: bool = False  # At the end of the first line, so that it stays under the mouse.


Paragraph = tuple[Run, ...]


class Typeset(NamedTuple):
    pieces: list[Piece]
    buttons: dict[str, Rect]
    text: str


class _Word(NamedTuple):
    text: str
    run: Run
    x: int
    width: int


@lru_cache(maxsize=4096)
def _width(text: str, face: Face, pixels: int) -> int:
    return advance(text, face, pixels)


@lru_cache(maxsize=48)
def _written(text: str, style: Style, pixels: int) -> Surface:
    """Words that stay are then the same picture, and are not painted again."""
    return lettering(text, style[0], pixels, style[1])


def _button_width(run: Run, pixels: int) -> int:
    small = round(pixels * 0.86)
    words = _width(run.key_label, Face.BOLD, small) + _width(run.text, Face.TEXT, small)
    return words + round(pixels * 1.3)


def _words(run: Run, pixels: int) -> Iterator[tuple[str, int]]:
    if run.key:
        yield run.text, _button_width(run, pixels)
        return
    for word in run.text.split():
        for start in range(0, len(word), 40):  # Only a typing slip is longer.
            yield word[start : start + 40], _width(word[start : start + 40], run.style[0], pixels)


def _broken(paragraph: Sequence[Run], pixels: int, room: int) -> list[list[_Word]]:
    lines: list[list[_Word]] = [[]]
    x, space = 0, _width(" ", Face.TEXT, pixels) + 1
    pinned: list[_Word] = []
    edge = room
    for run in (run for run in reversed(paragraph) if run.pinned):
        width = _button_width(run, pixels)
        pinned.insert(0, _Word(run.text, run, edge - width, width))
        edge -= width + space
    flowing = [run for run in paragraph if not run.pinned]
    for place, run in enumerate(flowing):
        if x and (run.right or run.style != flowing[place - 1].style):
            x += space * (4 if run.right else 1)
        for text, width in _words(run, pixels):
            if x + width > (edge if len(lines) == 1 else room) and (x or pinned):
                lines.append([])
                x = 0
            lines[-1].append(_Word(text, run, x, width))
            x += width + space
    lines[0] += pinned
    return lines


def _fitted(
    chrome: Chrome, paragraphs: Sequence[Paragraph], room: Rect
) -> tuple[int, list[list[_Word]]]:
    def lines_of(pixels: int, kept: set[Run]) -> list[list[_Word]] | None:
        parts = ([run for run in each if not run.spare or run in kept] for each in paragraphs)
        lines = [line for part in parts if part for line in _broken(part, pixels, room.w)]
        fits = len(lines) * leading(pixels, chrome.unit) <= room.h + 2 + len(lines)
        return lines if fits and all(word.x >= 0 for line in lines for word in line) else None

    for factor in _SHRINKING:
        pixels = round(chrome.bar_text * factor)
        if (lines := lines_of(pixels, set())) is not None:
            break
    kept: set[Run] = set()
    spare = [(run.spare, place, run) for place, each in enumerate(paragraphs) for run in each]
    full: set[int] = set()
    for rank, place, run in sorted(spare, key=lambda each: each[0]):
        if rank and place not in full:
            if (more := lines_of(pixels, kept | {run})) is None:
                full.add(place)
            else:
                kept, lines = kept | {run}, more
    return pixels, lines or []


@lru_cache(maxsize=32)
def _button(run: Run, size: tuple[int, int], pixels: int, unit: float, lit: bool) -> Surface:
    image = plate("answer lit" if lit else "answer", size, unit, 8).copy()
    key = lettering(run.key_label, Face.BOLD, round(pixels * 0.86), BRASS)
    label = lettering(run.text, Face.TEXT, round(pixels * 0.86), TEXT)
    pad = pixels * 0.45
    image.blit(*centred(key, (pad + key.width / 2, size[1] / 2))[:2])
    image.blit(*centred(label, (size[0] - pad - label.width / 2, size[1] / 2))[:2])
    return image


def typeset(
    chrome: Chrome, paragraphs: tuple[Paragraph, ...], under: str | None, by_keys: bool
) -> Typeset:
    unit = chrome.unit
    room = chrome.bar.inflate(-2 * round(18 * unit), -round(10 * unit))
    pixels, lines = _fitted(chrome, paragraphs, room)
    pitch = min(leading(chrome.bar_text, unit), room.h / max(1, len(lines)))
    pieces, buttons, said = [], {}, []
    for row, line in enumerate(lines):
        y, push = room.y + (row + 0.5) * pitch, 0
        for run, group in groupby(line, key=lambda word: word.run):
            words = list(group)
            if run.right and words[0].x:
                push = room.w - line[-1].x - line[-1].width
            x, text = room.x + words[0].x + push, " ".join(word.text for word in words)
            said.append((run.pinned, text))
            if run.key:
                rect = Rect(x, 0, words[0].width, round(pitch - 3 * unit)).move_to(centery=round(y))
                buttons[run.key] = rect
                image = _button(run, rect.size, pixels, unit, run.key == under)
            else:
                image = _written(text, run.style, pixels)
            pieces.append(centred(image, (x + image.width / 2, y)))
    if by_keys and under in buttons:
        around = buttons[under].inflate([2 * round(5 * unit)] * 2)
        pieces.append(Piece(ring(around.size, unit, BRASS), around.topleft))
    return Typeset(
        pieces, buttons, " ".join(text for _, text in sorted(said, key=lambda each: each[0]))
    )
