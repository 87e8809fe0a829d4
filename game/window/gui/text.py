"""Cleaning players' text, and sharing a table's width among its columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.window.theme import text
from game.window.theme.fonts import printable
from game.window.theme.values import BODY, SMALLEST_TYPE, Face, Style

FIGURE = re.compile(r"[-+−±$\s]*\d[\d,.]*\s*(%|×|x|s|(to|in|:|/) ?[\d,.]+)?|[-–—]?")
LONGEST_WORD = 8  # in type sizes; a longer word may be broken


def plain(words: str) -> str:
    return printable(words.replace("\r\n", "\n"))


class Columns(NamedTuple):
    style: Style
    widths: list[int]
    align: str
    gap: int

    def height(self, cells: Sequence[str]) -> int:
        pairs = zip(cells, self.widths, strict=False)
        heights = (text.height(cell, self.style, width) for cell, width in pairs)
        return max(heights, default=self.style.leading)


def _widest_word(cells: Sequence[str], style: Style) -> int:
    """The width that keeps every figure whole, and every word of a usual length."""
    return max(
        min(
            text.width(word, style), style.pixels * (99 if FIGURE.fullmatch(word) else LONGEST_WORD)
        )
        for word in [" ", *" ".join(cells).split()]
    )


def columns(
    header: Sequence[str], rows: Sequence[Sequence[str]], style: Style, room: int, align: str = ""
) -> Columns:
    """Share `room` among a table's columns, wrapping the wordy ones.

    The type is made smaller only if the words of a usual row would not fit.
    """
    count = max(1, len(header), *map(len, rows))
    cells = [sorted((row[i] for row in rows if i < len(row)), key=len) for i in range(count)]
    guess = "".join("r" if all(map(FIGURE.fullmatch, each)) else "l" for each in cells[1:])
    align += ("l" + guess)[len(align) :]
    heads = [list(header[i : i + 1]) for i in range(count)]
    usual = [each[(len(each) - 1) // 2 :][:1] + heads[i] for i, each in enumerate(cells)]
    longest = [each[-12:] + heads[i] for i, each in enumerate(cells)]
    for factor in (1, 0.9, 0.8, SMALLEST_TYPE / BODY.pixels):
        chosen = style.scaled(factor)
        bold, gap = chosen._replace(face=Face.BOLD), chosen.pixels
        free = max(count, room - gap * (count - 1))
        if sum(_widest_word(each, bold) for each in usual) <= free:
            break
    least = [_widest_word(each, bold) for each in longest]
    most = [
        max([low, *(text.width(cell, bold) for cell in each)])
        for low, each in zip(least, longest, strict=True)
    ]
    if sum(most) <= free or sum(least) >= free:
        shares = most if sum(most) <= free else least
        widths = [share * free // sum(shares) for share in shares]
    else:
        give = (free - sum(least)) / (sum(most) - sum(least))
        widths = [low + int((high - low) * give) for low, high in zip(least, most, strict=True)]
    return Columns(chosen, widths, align, gap)
