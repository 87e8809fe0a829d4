"""Line and bar charts. Hand one's `paint` to a `gui.Picture`, with its figures in words as `alt`.

Every part has a shape of its own and a line in the key, so nothing is told by colour alone.
"""

from collections.abc import Callable, Sequence
from itertools import count, pairwise
from math import ceil, floor, log10
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from game.engine.frozen import frozen
from game.window.theme.fonts import advance, lettering
from game.window.theme.values import INFO, MUTED, RULE, TEXT, WELL, WIN, Colour, Face

Points = Sequence[tuple[float, float]]
Words = Callable[[float], str]
Shape = Literal["line", "dashes", "block", "level"]
Key = tuple[str, Shape, Colour]
TYPE_SIZE = 21
_LARGE = ((10**12, "T"), (10**9, "B"), (10**6, "M"))


def number(value: float) -> str:
    """Format a number, shortened only where nothing is lost: 2.5M, but 1,000,020."""
    for size, letter in _LARGE:
        if abs(value) >= size and value % (size // 100) == 0:
            return f"{value / size:,g}{letter}".replace("-", "−")
    return f"{value:,.4f}".rstrip("0").rstrip(".").replace("-", "−")


def money(value: float) -> str:
    return f"{'−' * (value < 0)}${number(abs(value))}"


def share(value: float) -> str:
    return f"{number(100 * value)}%"


def ticks(low: float, high: float, most: int, finest: float = 1) -> list[float]:
    """Round figures that span `low` to `high` in at most `most` steps (or two), of 1, 2 or 5."""
    if high <= low:
        low, high = low - finest * (low != 0), high + finest
    most = max(2, most)
    powers = count(floor(log10(max((high - low) / most, finest))))
    steps = (digit * 10**power for power in powers for digit in (1, 2, 5))
    step = next(s for s in steps if s >= finest and ceil(high / s) - floor(low / s) <= most)
    return [round(n * step, 9) for n in range(floor(low / step), ceil(high / step) + 1)]


class Series(NamedTuple):
    """One line of a line chart."""

    label: str  # An empty label keeps any part out of the key.
    points: Points
    colour: Colour = INFO
    dashed: bool = False


class Band(NamedTuple):
    """The area between two lines. Later bands lie on top, so give the widest and faintest first."""

    label: str
    low: Points
    high: Points
    strength: float = 0.3
    colour: Colour = WIN


def _faded(colour: Colour, strength: float) -> Colour:
    red, green, blue, _ = pygame.Color(WELL).lerp(colour, strength)
    return red, green, blue


class _Plot:
    """A chart's drawing surface. Shapes are drawn large and scaled down to smooth their edges."""

    def __init__(self, surface: Surface, unit: float) -> None:
        self.surface, self.unit = surface, unit
        self.finer = 3 if surface.width < 1200 else 2
        self.large = Surface(Vector2(surface.size) * self.finer)
        self.large.fill(WELL)
        self.area = FRect(surface.get_rect()).inflate(-16 * unit, -8 * unit)
        self.leading = 1.35 * TYPE_SIZE * unit
        self.words: list[tuple[Surface, FRect]] = []
        self.low, self.high = 0.0, 1.0

    def width(self, text: str) -> int:
        return advance(text, Face.NARROW, round(TYPE_SIZE * self.unit))

    def write(self, text: str, colour: Colour = MUTED, **place: tuple[float, float]) -> None:
        image = lettering(text, Face.NARROW, TYPE_SIZE * self.unit, colour, self.surface.width)
        self.words.append((image, image.get_frect(**place).clamp(self.surface.get_rect())))

    def fill(self, colour: Colour, corners: Sequence[Vector2 | tuple[float, float]]) -> None:
        pygame.draw.polygon(self.large, colour, [Vector2(each) * self.finer for each in corners])

    def block(self, colour: Colour, rect: FRect) -> None:
        self.fill(colour, (rect.topleft, rect.topright, rect.bottomright, rect.bottomleft))

    def stroke(self, colour: Colour, path: Sequence[Vector2], weight: float, dash: int = 0) -> None:
        half, run = max(0.5, weight * self.unit / 2), 0.0
        for start, end in pairwise(path):
            length = start.distance_to(end)
            side = (end - start).rotate(90) * half / (length or 1)
            pieces = ceil(length) if dash else 1
            for n in range(pieces):
                a, b = start.lerp(end, n / pieces), start.lerp(end, (n + 1) / pieces)
                if not dash or (run + n) / (dash * self.unit) % 2 < 1.1:
                    self.fill(colour, (a + side, b + side, b - side, a - side))
            run += length
        for joint in () if dash else path:
            pygame.draw.circle(self.large, colour, joint * self.finer, half * self.finer)

    def sign(self, shape: Shape, colour: Colour, at: Vector2, reach: float = 0) -> None:
        right, down = Vector2(reach or 15 * self.unit, 0), Vector2(0, 9 * self.unit)
        if shape == "block":
            self.block(colour, FRect(at - right - down, 2 * (right + down)))
        elif shape == "level":
            self.stroke(WELL, (at - right, at + right), 7)
            self.stroke(colour, (at - right, at + right), 3.5)
        else:
            self.stroke(colour, (at - right, at + right), 3, 7 * (shape == "dashes"))

    def head(self, title: str, keys: Sequence[Key]) -> None:
        area, unit = self.area, self.unit
        x, y = area.x + (self.width(title) + 30 * unit) * bool(title), area.y + self.leading / 2
        if title:
            self.write(title, MUTED, midleft=(area.x, y))
        for label, shape, colour in (key for key in keys if key[0]):
            width = 38 * unit + self.width(label)
            if x > area.x and x + width > area.right:
                x, y = area.x, y + self.leading
            self.sign(shape, colour, Vector2(x + 15 * unit, y))
            self.write(label, TEXT, midleft=(x + 38 * unit, y))
            x += width + 24 * unit
        area.update(area.x, y + self.leading, area.w, max(1, area.bottom - y - self.leading))

    def axes(self, values: Sequence[float], words: Words, finest: float, across: str) -> None:
        area, unit = self.area, self.unit
        foot = area.bottom
        area.h = max(1, area.h - self.leading * (2 if across else 1) - 4 * unit)
        most = min(7, int(area.h / (1.5 * self.leading)))
        levels = ticks(min(values, default=0), max(values, default=0), most, finest)
        self.low, self.high = levels[0], levels[-1]
        margin = max(self.width(words(level)) for level in levels) + 12 * unit
        area.update(area.x + margin, area.y, max(1, area.w - margin - 10 * unit), area.h)
        for level in levels:
            y = self.y(level)
            path = Vector2(area.x, y), Vector2(area.right, y)
            self.stroke(RULE if level else _faded(TEXT, 0.55), path, 1.2)
            self.write(words(level), midright=(area.x - 10 * unit, y))
        if across:
            self.write(across, midbottom=(area.centerx, foot))

    def y(self, value: float) -> float:
        return self.area.bottom - self.area.h * (value - self.low) / (self.high - self.low)

    def under(self, text: str, x: float) -> None:
        self.write(text, TEXT, midtop=(x, self.area.bottom + 6 * self.unit))

    def finish(self) -> None:
        self.surface.blit(pygame.transform.smoothscale(self.large, self.surface.size))
        self.surface.blits(self.words)


@frozen
class LineChart:
    lines: Sequence[Series]
    title: str = ""
    across: str = ""  # What runs from left to right, in whole numbers.
    bands: Sequence[Band] = ()
    words: Words = money
    finest: float = 1  # The smallest step between two figures up the side.
    reach: Sequence[float] = ()  # Values to leave room for, so that charts can share a scale.

    def keys(self) -> list[Key]:
        keys: list[Key] = [
            (each.label, "dashes" if each.dashed else "line", each.colour) for each in self.lines
        ]
        return keys + [(b.label, "block", _faded(b.colour, b.strength)) for b in self.bands]

    def paint(self, surface: Surface, unit: float) -> None:
        paths = [line.points for line in self.lines]
        paths += [edge for band in self.bands for edge in (band.low, band.high)]
        xs, ys = ([point[axis] for path in paths for point in path] or [0] for axis in (0, 1))
        plot = _Plot(surface, unit)
        plot.head(self.title, self.keys())
        plot.axes([*ys, *self.reach], self.words, self.finest, self.across)
        area, first, last = plot.area, min(xs), max(max(xs), min(xs) + 1)

        def at(x: float, y: float) -> Vector2:
            return Vector2(area.x + area.w * (x - first) / (last - first), plot.y(y))

        room = plot.width(f"{round(last):,}") + 50 * unit
        for x in ticks(first, last, min(12, int(area.w / room))):
            if first <= x <= last:
                plot.under(number(x), at(x, 0).x)
        for band in self.bands:
            if len(outline := [at(*each) for each in (*band.low, *reversed(band.high))]) > 2:
                plot.fill(_faded(band.colour, band.strength), outline)
        for line in self.lines:
            path = [at(*each) for each in line.points]
            plot.stroke(line.colour, path, 2 if line.dashed else 3, 7 * line.dashed)
        plot.finish()


@frozen
class BarChart:
    labels: Sequence[str]  # One for each bar. Where they would collide, some are left out.
    values: Sequence[float]
    title: str = ""
    across: str = ""
    name: str = ""  # Of the bars, in the key.
    expected: Sequence[float] = ()  # A level drawn across each bar.
    words: Words = number
    finest: float = 1
    colours: Sequence[Colour] = ()  # One for each bar, to stress what its label says.
    reach: Sequence[float] = ()  # As in a line chart.
    origin: int | None = None  # If given, labels mark left edges, and this bar's is always shown.

    def paint(self, surface: Surface, unit: float) -> None:
        plot, usual = _Plot(surface, unit), _faded(INFO, 0.72)
        level = "Expected" if self.expected else ""
        plot.head(self.title, ((self.name, "block", usual), (level, "level", TEXT)))
        values = [0, *self.values, *self.expected, *self.reach]
        plot.axes(values, self.words, self.finest, self.across)
        pitch = plot.area.w / max(1, len(self.values))
        every = ceil((max(map(plot.width, self.labels), default=0) + 12 * unit) / pitch)
        for place, (label, value) in enumerate(zip(self.labels, self.values, strict=True)):
            x, half = plot.area.x + (place + 0.5) * pitch, pitch * (0.33 if level else 0.43)
            top, bottom = sorted((plot.y(value), plot.y(0)))
            if value:
                colour = self.colours[place] if self.colours else usual
                plot.block(colour, FRect(x - half, top, 2 * half, bottom - top))
            if level:
                plot.sign("level", TEXT, Vector2(x, plot.y(self.expected[place])), pitch * 0.41)
            if (place - (self.origin or 0)) % every == 0:
                plot.under(label, x if self.origin is None else x - pitch / 2)
        plot.finish()
