"""Measures and wraps text, and sizes a table's columns."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.window.theme.fonts import font
from game.window.theme.values import TEXT, Colour, Face

# Controls, lone surrogates and non-characters: SDL's font code raises on some of these.
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
FIGURE = re.compile(r"[-+−±$\s]*\d[\d,.]*\s*(%|×|x|s|(to|in|:|/) ?[\d,.]+)?|[-–—]?")
LONGEST_LINE = 400  # characters; more than any screen holds, and cheap to measure


def plain(text: str) -> str:
    """`text` with spaces in place of the characters that cannot be drawn."""
    return UNPRINTABLE.sub(" ", text.replace("\r\n", "\n"))


class Pen(NamedTuple):
    """A text style: typeface, size and colour."""

    face: Face
    pixels: int
    colour: Colour = TEXT

    @property
    def leading(self) -> int:
        return round(self.pixels * 1.32)

    def coloured(self, colour: Colour) -> "Pen":
        return self._replace(colour=colour)

    def scaled(self, factor: float) -> "Pen":
        return self._replace(pixels=round(self.pixels * factor))

    def width(self, text: str) -> int:
        return max(_width(line, self.face, self.pixels) for line in plain(text).split("\n"))

    def wrap(self, text: str, room: int) -> tuple[str, ...]:
        return _wrap(text, self.face, self.pixels, room)

    def height(self, text: str, room: int) -> int:
        return len(self.wrap(text, room)) * self.leading


@lru_cache(maxsize=8192)
def _width(line: str, face: Face, pixels: int) -> int:
    return font(face, pixels).size(line[:LONGEST_LINE])[0]


@lru_cache(maxsize=8192)
def _wrap(text: str, face: Face, pixels: int, room: int) -> tuple[str, ...]:
    measure = font(face, pixels).size

    def fits(line: str) -> bool:
        return len(line) <= LONGEST_LINE and measure(line)[0] <= room

    lines: list[str] = []
    for paragraph in plain(text).split("\n"):
        if fits(paragraph):
            lines.append(paragraph)
            continue
        line = ""
        for word in re.findall(r" *[^ ]+", paragraph):
            if fits(line + word):
                line += word
                continue
            if line:
                lines.append(line)
            line = word.lstrip(" ")
            while len(line) > 1 and not fits(line):
                cut = 1
                while fits(line[: cut + 1]):
                    cut += 1
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


class Columns(NamedTuple):
    """A table's text style, and its columns' widths and alignments."""

    pen: Pen
    widths: list[int]
    align: str
    gap: int

    def height(self, cells: Sequence[str]) -> int:
        pairs = zip(cells, self.widths, strict=False)
        return max((self.pen.height(*pair) for pair in pairs), default=self.pen.leading)


def columns(
    header: Sequence[str], rows: Sequence[Sequence[str]], pen: Pen, room: int, align: str = ""
) -> Columns:
    """Share `room` among a table's columns: wrap the wordy ones first, then use smaller type."""
    count = max(1, len(header), *map(len, rows))
    cells = [[row[i] for row in rows if i < len(row)] for i in range(count)]
    guess = "".join("r" if all(map(FIGURE.fullmatch, each)) else "l" for each in cells[1:])
    align += ("l" + guess)[len(align) :]
    longest = [
        sorted(each, key=len)[-12:] + list(header[i : i + 1]) for i, each in enumerate(cells)
    ]
    for factor in (1, 0.9, 0.8, 0.7, 0.6):
        small = pen.scaled(factor)
        bold = small._replace(face=Face.BOLD)
        gap = small.pixels
        free = max(count, room - gap * (count - 1))
        least = [max(map(bold.width, [" ", *" ".join(each).split()])) for each in longest]
        if sum(least) <= free:
            break
    most = [max([low, *map(bold.width, each)]) for low, each in zip(least, longest, strict=True)]
    if sum(most) <= free or sum(least) >= free:
        shares = most if sum(most) <= free else least
        widths = [share * free // sum(shares) for share in shares]
    else:
        give = (free - sum(least)) / (sum(most) - sum(least))
        widths = [low + int((high - low) * give) for low, high in zip(least, most, strict=True)]
    return Columns(small, widths, align, gap)
