"""Lines and paragraphs in the theme's styles.

Text is a string, or a tuple of strings and spans. No markup is read, so any text is safe.
Styles are used as given: scale one first, as in `line("Rack", LABEL.scaled(unit))`.
"""

import re
from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from game.engine.words import signed
from game.window.theme.fonts import advance, font, is_own, lettering, printable
from game.window.theme.values import LOSS, MUTED, TEXT, WIN, Colour, Face, Style

Align = Literal["l", "c", "r"]

AMOUNT = re.compile(
    r"((?:(?<![\w%])[-+−])?\$\d(?:[\d,.]*\d)?(?:[KMBT]\b)?|(?<![\w.,])\d[\d,.]*%)",
)
TRACKING = 0.075  # between capitals, as a share of the size
FINER = 3
CAP_HEIGHT = 0.71
FIGURE_SCALE = 1.1  # the narrow face looks small beside a sentence's letters
LONGEST_LINE = 400  # characters; more than any screen holds, and cheap to measure


class Span(NamedTuple):
    """Words within a line that have their own colour, weight or face."""

    text: str
    colour: Colour | None = None
    bold: bool = False
    face: Face | None = None


Rich = str | tuple[str | Span, ...]


def bold(text: str, colour: Colour | None = None) -> Span:
    return Span(text, colour, bold=True)


def net(amount: int) -> str:
    """Dollars with their sign, which a style with `figures` colours: "+$21", "−$10", "$0"."""
    return signed(amount).replace("-", "−")


def _spans(text: Rich) -> list[Span]:
    parts = (text,) if isinstance(text, str) else text
    return [Span(part) if isinstance(part, str) else part for part in parts]


def words_of(text: Rich) -> str:
    """The text without its styling, for speech."""
    return text if isinstance(text, str) else "".join(span.text for span in _spans(text))


def _pieces(text: Rich, style: Style) -> Iterator[tuple[str, Style]]:
    """The stretches of a line that are each set in one way."""
    for span in _spans(text):
        face = span.face or (Face.BOLD if span.bold and style.face is Face.TEXT else style.face)
        own = style._replace(face=face, colour=span.colour or style.colour)
        words = span.text[:LONGEST_LINE].upper() if style.caps else span.text[:LONGEST_LINE]
        for index, part in enumerate(AMOUNT.split(words) if style.figures else [words]):
            if index % 2:
                yield part.replace("-", "−"), _figure_style(part, own)
            elif part:
                yield part, own


def _figure_style(figure: str, style: Style) -> Style:
    if style.colour in (TEXT, MUTED) and figure[0] in "+-−":
        style = style.inked(WIN if figure[0] == "+" else LOSS)
    if style.face in (Face.TEXT, Face.BOLD):
        style = style._replace(face=Face.NARROW).scaled(FIGURE_SCALE)
    return style


def _is_spaced(words: str, style: Style) -> bool:
    """Whether the letters are set apart: not in other scripts, whose letters may join."""
    return style.caps and is_own(printable(words), style.face)


def _piece_width(words: str, style: Style) -> int:
    if _is_spaced(words, style):
        close = advance(words, style.face, style.pixels * FINER) / FINER
        return round(close + style.pixels * TRACKING * len(words))
    return advance(words, style.face, style.pixels)


def _spaced(words: str, style: Style) -> Surface:
    """Letters set apart, drawn large so that rounding does not make the gaps uneven."""
    face, pixels = style.face, style.pixels * FINER
    size = _piece_width(words, style), style.leading
    large = Surface((size[0] * FINER, size[1] * FINER), pygame.SRCALPHA)
    large.fill((*style.colour, 0))
    top = baseline(style) * FINER - font(face, pixels).get_ascent()
    for index, letter in enumerate(words):
        drawn = lettering(letter, face, pixels, style.colour)
        right = advance(words[: index + 1], face, pixels) + pixels * TRACKING * index
        large.blit(drawn, (right - drawn.width, top))
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=8192)
def width(text: Rich, style: Style) -> int:
    """The width of the text's longest line, unwrapped."""
    return max(
        sum(_piece_width(*piece) for piece in _pieces(each, style)) for each in paragraphs(text)
    )


def _cut(text: Rich, start: int, end: int) -> Rich:
    if isinstance(text, str):
        return text[start:end]
    kept = []
    for span in _spans(text):
        if part := span.text[max(0, start) : max(0, end)]:
            kept.append(span._replace(text=part))
        start, end = start - len(span.text), end - len(span.text)
    return tuple(kept)


def paragraphs(text: Rich) -> list[Rich]:
    """The text split at its line breaks."""
    parts, start = [], 0
    for words in words_of(text).split("\n"):
        parts.append(_cut(text, start, start + len(words.removesuffix("\r"))))
        start += len(words) + 1
    return parts


def shortened(text: Rich, style: Style, room: float) -> Rich:
    """The text on one line, or as much of it as fits in `room` with an ellipsis."""
    text = tuple(span._replace(text=span.text.replace("\n", " ")) for span in _spans(text))
    if width(text, style) <= room:
        return text
    low, high = 0, min(len(words_of(text)), LONGEST_LINE)
    while low < high:
        middle = (low + high + 1) // 2
        if width((*_spans(_cut(text, 0, middle)), "…"), style) <= room:
            low = middle
        else:
            high = middle - 1
    # Part of an amount would read as a smaller one.
    amounts = AMOUNT.finditer(words_of(text)[:LONGEST_LINE])
    low = next((found.start() for found in amounts if found.start() < low < found.end()), low)
    return (*_spans(_cut(text, 0, len(words_of(text)[:low].rstrip()))), "…")


@lru_cache(maxsize=4096)
def wrap(text: Rich, style: Style, room: int) -> tuple[Rich, ...]:
    """The text in lines no wider than `room`. A word that is too long is broken."""
    return tuple(each for part in paragraphs(text) for each in _wrapped(part, style, room))


def _wrapped(text: Rich, style: Style, room: int) -> Iterator[Rich]:
    def fits(start: int, end: int) -> bool:
        if end - start > LONGEST_LINE:
            return False
        return sum(_piece_width(*piece) for piece in _pieces(_cut(text, start, end), style)) <= room

    def overflows(start: int, end: int) -> bool:
        return not fits(start, end)

    words = words_of(text)
    if fits(0, len(words)):
        yield text
        return
    start = end = 0
    for word in re.finditer("[^ ]+", words):
        if not fits(start, word.end()):
            if end > start:
                yield _cut(text, start, end)
            start = word.start()
            while word.end() - start > 1 and not fits(start, word.end()):
                ends = range(start + 2, word.end())
                cut = start + 1 + bisect(ends, False, key=partial(overflows, start))
                yield _cut(text, start, cut)
                start = cut
        end = word.end()
    yield _cut(text, start, end)


def height(text: Rich, style: Style, room: int) -> int:
    """The height of the text when wrapped to `room`."""
    return len(wrap(text, style, room)) * style.leading


def baseline(style: Style) -> int:
    """How far below the top of a line its letters stand."""
    return round((style.leading + style.pixels * CAP_HEIGHT) / 2)


@lru_cache(maxsize=224)
def line(text: Rich, style: Style, room: float | None = None) -> Surface:
    """One line, `style.leading` high with its capitals centred, cut short to `room` if given."""
    pieces = list(_pieces(text if room is None else shortened(text, style, room), style))
    widths = [_piece_width(*piece) for piece in pieces]
    image = Surface((sum(widths), style.leading), pygame.SRCALPHA)
    left = 0
    for (words, own), wide in zip(pieces, widths, strict=True):
        if _is_spaced(words, own):
            image.blit(_spaced(words, own), (left, baseline(style) - baseline(own)))
        else:
            top = baseline(style) - font(own.face, own.pixels).get_ascent()
            image.blit(lettering(words, own.face, own.pixels, own.colour), (left, top))
        left += wide
    return image


@lru_cache(maxsize=64)
def paragraph(text: Rich, style: Style, room: int, align: Align = "l") -> Surface:
    """Text wrapped to `room`, on a surface as wide as its longest line."""
    lines = [line(each, style) for each in wrap(text, style, room)]
    wide = max(each.width for each in lines)
    image = Surface((wide, len(lines) * style.leading), pygame.SRCALPHA)
    for number, each in enumerate(lines):
        image.blit(each, ((wide - each.width) * "lcr".index(align) // 2, number * style.leading))
    return image
