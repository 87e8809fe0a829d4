"""Draws a bankroll by shooter: green above the money put in, and red below it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import copysign

from pygame import FRect, Surface, Vector2

from game.session.records.curve import Curve, Sample, Shooter
from game.window import gui
from game.window.screens.charts import money, number, ticks
from game.window.theme import parts, shapes, text
from game.window.theme import values as v
from game.window.theme.icons import icon
from game.window.theme.shapes import css

_STRIP = 32  # The height of the row of shooters.
_Piece = tuple[bool, Vector2, Vector2, float]  # Ahead or not, its ends, and the height of even.


def bankroll_card(curve: Curve, height: int = 200) -> gui.Node:
    """Return a card with the chart, its title and its key."""
    keys = ["With average luck"]
    keys += ["Seven-out"] * any(shooter.finished for shooter in curve.shooters)
    keys += ["Rebuy"] * (curve.samples[0].put_in != curve.samples[-1].put_in)

    def paint_key(surface: Surface, unit: float) -> None:
        entries = [_key_entry(name, unit) for name in keys]
        row = parts.beside(*entries, gap=parts.px(28, unit))
        surface.blit(row, row.get_rect(midright=surface.get_rect().midright))

    def paint(surface: Surface, unit: float) -> None:
        _Chart(curve, surface, unit).draw()

    key = gui.Picture("", paint_key, height=34, framed=False, grow=False, min_width=480)
    return gui.Card(
        gui.Row(gui.Heading("Your bankroll", weight=0), key),
        gui.Picture("Your bankroll", paint, curve.words, height, framed=False, version=curve),
        padding=(24, 16),
        gap=4,
    )


def _line(points: Sequence[Vector2], colour: v.Colour, width: float, dash: float = 0) -> str:
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    dashes = f'stroke-dasharray="{dash:.1f} {2 * dash:.1f}"' if dash else ""
    return (
        f'<polyline points="{path}" fill="none" stroke="{css(colour)}" stroke-width="{width:.2f}" '
        f'stroke-linejoin="round" stroke-linecap="round" {dashes}/>'
    )


def _ring(at: Vector2, unit: float) -> str:
    return (
        f'<circle cx="{at.x:.1f}" cy="{at.y:.1f}" r="{6 * unit:.1f}" fill="{css(v.PANEL)}" '
        f'stroke="{css(v.TEXT)}" stroke-width="{2.2 * unit:.1f}"/>'
    )


def _triangle(at: Vector2, unit: float) -> str:
    corners = (at + Vector2(0, 10 * unit).rotate(turn) for turn in (60, 180, 300))
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    return f'<polygon points="{path}" fill="{css(v.INFO)}"/>'


def _key_entry(name: str, unit: float) -> Surface:
    middle, reach = Vector2(18, 12) * unit, Vector2(16 * unit, 0)
    signs = {"Seven-out": _ring(middle, unit), "Rebuy": _triangle(middle, unit)}
    dotted = _line((middle - reach, middle + reach), v.TEXT, 1.8 * unit, 3 * unit)
    sign = shapes.svg((parts.px(36, unit), parts.px(24, unit)), signs.get(name, dotted))
    return parts.beside(sign, text.line(name, v.NOTE.scaled(unit)), gap=parts.px(6, unit))


class _Chart:
    def __init__(self, curve: Curve, surface: Surface, unit: float) -> None:
        self.curve, self.surface, self.unit = curve, surface, unit
        self.style, self.end = v.CAPTION.scaled(unit).inked(v.MUTED), curve.samples[-1]
        amounts = [amount for sample in curve.samples for amount in sample[1:]]
        spare = max(max(amounts) - min(amounts), 10) / 12
        self.low, self.high = min(amounts) - spare, max(amounts) + spare
        height = max(1, surface.height - (_STRIP + 8) * unit)
        levels = ticks(self.low, self.high, min(7, int(height / (40 * unit))))
        self.levels = [level for level in levels if max(0, self.low) <= level <= self.high]
        widest = max(text.width(w, self.style) for w in ("Shooter", money(max(amounts))))
        left, right = widest + 12 * unit, widest + 24 * unit
        self.area = FRect(left, 0, max(1, surface.width - left - right), height)

    def at(self, roll: float, amount: float) -> Vector2:
        area, rise = self.area, (amount - self.low) / (self.high - self.low)
        return Vector2(area.x + area.w * roll / max(1, self.end.roll), area.bottom - area.h * rise)

    def write(self, words: str, style: v.Style, **place: tuple[float, float]) -> None:
        image = text.line(words, style)
        self.surface.blit(image, image.get_frect(**place).clamp(self.surface.get_rect()))

    def draw(self) -> None:
        for shooter in self.curve.shooters:
            self._draw_shooter(shooter)
        shapes_svg = "".join((*self._grid(), *self._bankroll(), *self._marks()))
        self.surface.blit(shapes.svg(self.surface.size, shapes_svg))
        self._write_axes()
        self._write_ends()
        for shooter in self.curve.shooters:
            if shooter.best:
                self._write_best(shooter)

    def _band(self, shooter: Shooter) -> FRect:
        left, right = (self.at(roll, 0).x for roll in (shooter.start, shooter.end))
        return FRect(left, 0, right - left, self.area.h)

    def _draw_shooter(self, shooter: Shooter) -> None:
        band, unit = self._band(shooter), self.unit
        if shooter.best or shooter.number % 2 == 0:
            self.surface.fill(v.mix(v.PANEL, v.TEXT, 0.11 if shooter.best else 0.03), band)
        tab = FRect(band.x + unit, band.bottom + 8 * unit, band.w - 2 * unit, _STRIP * unit)
        ground, ink = (v.TEXT, v.INK) if shooter.best else (v.CONTROL, v.MUTED)
        size = max(1, round(tab.w)), round(tab.h)
        self.surface.blit(shapes.box(size, shapes.Box(ground, 5 * unit)), tab)
        if text.width(str(shooter.number), self.style) <= tab.w:
            self.write(str(shooter.number), self.style.inked(ink), center=tab.center)

    def _grid(self) -> Iterator[str]:
        samples, unit = self.curve.samples, self.unit
        for level in self.levels:
            yield _line((self.at(0, level), self.at(self.end.roll, level)), v.RULE, unit)
        yield _line([self.at(s.roll, s.put_in) for s in samples], v.EDGE, 1.6 * unit)
        # Straight runs, because rounding to dollars would make steps.
        runs = [list(run) for _, run in groupby(samples, key=lambda sample: sample.put_in)]
        ends = [self.at(s.roll, s.average) for run in runs for s in (run[0], run[-1])]
        yield _line(ends, v.TEXT, 1.8 * unit, 3 * unit)

    def _pieces(self) -> Iterator[_Piece]:
        """Yield the line's segments, split where they cross the money put in."""
        for a, b in pairwise(self.curve.samples):
            start, end = self.at(a.roll, a.bankroll), self.at(b.roll, b.bankroll)
            before, after = a.bankroll - a.put_in, b.bankroll - b.put_in
            evens = [self.at(0, sample.put_in).y for sample in (a, b)]
            if before * after < 0:
                crossing = start.lerp(end, before / (before - after))
                yield before > 0, start, crossing, evens[0]
                yield after > 0, crossing, end, evens[1]
            else:
                yield before + after >= 0, start, end, evens[1]

    def _bankroll(self) -> Iterator[str]:
        for ahead, group in groupby(self._pieces(), key=lambda piece: piece[0]):
            run, colour = list(group), v.WIN if ahead else v.LOSS
            line = [run[0][1], *(end for _, _, end, _ in run)]
            even = [(x, y) for _, start, end, y in run[::-1] for x in (end.x, start.x)]
            outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in (*line, *even))
            yield f'<polygon points="{outline}" fill="{css(colour)}" fill-opacity="0.16"/>'
            yield _line(line, colour, 3 * self.unit)

    def _on_line(self, roll: int) -> Vector2:
        samples = self.curve.samples
        a, b = next(((a, b) for a, b in pairwise(samples) if b.roll >= roll), (self.end, self.end))
        share = (roll - a.roll) / max(1, b.roll - a.roll)
        return self.at(roll, a.bankroll + (b.bankroll - a.bankroll) * share)

    def _marks(self) -> Iterator[str]:
        for shooter in self.curve.shooters:
            if shooter.finished:
                yield _ring(self._on_line(shooter.end), self.unit)
        for sample in _after_rebuys(self.curve.samples):
            yield _triangle(self.at(sample.roll, sample.bankroll), self.unit)

    def _write_axes(self) -> None:
        area, style, start = self.area, self.style, self.curve.samples[0].put_in
        x, level_y = area.x - 12 * self.unit, self.at(0, start).y
        self.write(money(start), style.inked(v.TEXT), midright=(x, level_y))
        for level in self.levels:
            if abs((y := self.at(0, level).y) - level_y) >= style.pixels:
                self.write(money(level), style, midright=(x, y))
        y = area.bottom + (8 + _STRIP / 2) * self.unit
        self.write("Shooter" if self.curve.shooters else "Roll", style, midright=(x, y))
        if not self.curve.shooters:
            for roll in ticks(0, self.end.roll, int(area.w / (130 * self.unit)))[1:]:
                if roll <= self.end.roll:
                    self.write(number(roll), style, center=(self.at(roll, 0).x, y))

    def _write_ends(self) -> None:
        end, x = self.end, self.area.right + 12 * self.unit
        y, average = (self.at(0, amount).y for amount in (end.bankroll, end.average))
        self.write(money(end.bankroll), v.CAPTION.sized(26 * self.unit), midleft=(x, y))
        if end.average != end.bankroll:
            apart = copysign(max(abs(average - y), 24 * self.unit), average - y)
            self.write(money(end.average), self.style, midleft=(x, y + apart))

    def _write_best(self, shooter: Shooter) -> None:
        band, unit = self._band(shooter), self.unit
        star = icon("star", parts.px(22, unit), filled=True)
        figure = text.line(text.net(shooter.best), v.CAPTION.sized(24 * unit))
        label = parts.beside(star, figure, gap=parts.px(6, unit))
        # A winning hand starts low, so its label goes at the top unless the line is there too.
        high = self._on_line((shooter.start * 2 + shooter.end) // 3).y < band.h / 3
        y = band.bottom - label.height - 6 * unit if high else 6 * unit
        place = label.get_frect(topleft=(band.x + 10 * unit, y))
        self.surface.blit(label, place.clamp(self.area))


def _after_rebuys(samples: Sequence[Sample]) -> list[Sample]:
    return [after for before, after in pairwise(samples) if after.put_in > before.put_in]
