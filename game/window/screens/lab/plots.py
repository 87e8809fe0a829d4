"""The lab screen's pictures: the fan of bankrolls, the curve and a session's timeline."""

from collections.abc import Iterable, Sequence

from pygame import FRect, Surface

from game.analysis import lab
from game.analysis.tracing import Trace
from game.window.screens import charts
from game.window.screens.lab.sessions import length_words
from game.window.theme import shapes, text
from game.window.theme import values as v
from game.window.theme.shapes import css

Spot = tuple[float, float]
TIMELINE_INSET = 0.025  # Of its width, at each end.
_MOST_MARKS = 80


class _Plot:
    """Collects shapes and words, placed by shares across and by values up the side."""

    def __init__(self, surface: Surface, unit: float, values: Sequence[float]) -> None:
        self.surface, self.unit = surface, unit
        self.style = v.CAPTION.sized(20 * unit).inked(v.MUTED)
        self.low, self.high = min(values), max(values)
        if self.low == self.high:
            self.high += 1
        self.area = FRect(surface.get_rect())
        self.shapes: list[str] = []
        self.words: list[tuple[Surface, FRect]] = []

    def at(self, across: float, value: float) -> Spot:
        rise = (value - self.low) / (self.high - self.low)
        return self.area.x + self.area.w * across, self.area.bottom - self.area.h * rise

    def axis(self, words: charts.Words, finest: float, top: float, right: float) -> None:
        """Leave margins, and rule round values across what is left."""
        unit, (width, height) = self.unit, self.surface.size
        tall = max(1, height - (top + 32) * unit)
        levels = charts.ticks(self.low, self.high, min(8, 2 + int(tall / (44 * unit))), finest)
        levels = [each for each in levels if self.low <= each <= self.high] or [round(self.low)]
        left = max(text.width(words(level), self.style) for level in levels) + 12 * unit
        self.area = FRect(left, top * unit, max(1, width - left - right * unit), tall)
        for level in levels:
            self.line([self.at(0, level), self.at(1, level)], v.RULE, 1)
            self.write(words(level), midright=(left - 10 * unit, self.at(0, level)[1]))

    def write(self, words: str, colour: v.Colour = v.MUTED, **place: Spot) -> None:
        """Write, unless that would run into what is already written."""
        image = text.line(words, self.style.inked(colour))
        rect = image.get_frect(**place).clamp(self.surface.get_rect())
        if rect.inflate(6 * self.unit, -8 * self.unit).collidelist([r for _, r in self.words]) < 0:
            self.words.append((image, rect))

    def under(self, words: str, across: float, colour: v.Colour = v.MUTED) -> None:
        self.write(words, colour, midtop=(self.at(across, 0)[0], self.area.bottom + 7 * self.unit))

    def line(self, spots: Iterable[Spot], colour: v.Colour, weight: float, dash: int = 0) -> None:
        dashes = f'stroke-dasharray="{dash * self.unit:.1f}"' if dash else ""
        self.shapes.append(
            f'<polyline points="{_points(spots)}" fill="none" stroke="{css(colour)}" '
            f'stroke-width="{weight * self.unit:.2f}" stroke-linejoin="round" {dashes}/>'
        )

    def fill(self, spots: Iterable[Spot], colour: v.Colour, strength: float) -> None:
        self.shapes.append(
            f'<polygon points="{_points(spots)}" fill="{css(colour)}" fill-opacity="{strength}"/>'
        )

    def dot(self, at: Spot, radius: float, colour: v.Colour) -> None:
        self.shapes.append(
            f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius * self.unit:.1f}" '
            f'fill="{css(colour)}"/>'
        )

    def finish(self) -> None:
        self.surface.blit(shapes.svg(self.surface.size, "".join(self.shapes)))
        self.surface.blits(self.words)


def _points(spots: Iterable[Spot]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)


def fan(
    asked: lab.Experiment,
    result: lab.Result,
    reach: Sequence[int],
    surface: Surface,
    unit: float,
) -> None:
    """Paint where bankrolls go. `reach` has values to leave room for, to share a scale."""
    bands, rolls, is_many = result.fan.bands, result.fan.rolls, result.sessions > 1
    plot = _Plot(surface, unit, [*bands[5], *bands[95], *reach])
    plot.axis(charts.money, 1, 12, 82)

    def path(bankrolls: Sequence[int]) -> list[Spot]:
        pairs = zip(rolls, bankrolls, strict=False)
        return [plot.at(roll / max(1, rolls[-1]), bankroll) for roll, bankroll in pairs]

    for low, high, strength in ((5, 95, 0.16), (25, 75, 0.24)):
        plot.fill(path(bands[low]) + path(bands[high])[::-1], v.INFO, strength)
    within = [each for each in result.paths if plot.low <= min(each) and max(each) <= plot.high]
    for each in within[:6] * is_many:
        plot.line(path(each), v.mix(v.net_colour(each[-1] - asked.bankroll), v.PANEL, 0.2), 1.5)
    plot.line(path(bands[50]), v.TEXT, 3)
    names = {50: "Median", 95: "Best 5%", 5: "Worst 5%"}
    for percent, name in (names if is_many else {50: charts.money(bands[50][-1])}).items():
        x, y = plot.at(1, bands[percent][-1])
        plot.write(name, v.TEXT if percent == 50 else v.MUTED, midleft=(x + 8 * unit, y))
    foot = plot.area.bottom + 7 * unit
    plot.write("Start", topleft=(plot.area.x, foot))
    plot.write(length_words(asked), topright=(plot.area.right, foot))
    plot.finish()


def curve(
    labels: Sequence[str],
    figures: Sequence[float],
    is_share: bool,
    own: int | None,
    surface: Surface,
    unit: float,
) -> None:
    """Paint a figure at each label, as far as they are known. `own` is the player's index."""
    plot = _Plot(surface, unit, [0, *figures, 0.01 if is_share else 1])
    plot.axis(charts.share if is_share else charts.money, 0.01 if is_share else 1, 30, 4)
    across = [(place + 0.4) / (len(labels) - 0.2) for place in range(len(labels))]
    spots = [plot.at(*each) for each in zip(across, figures, strict=False)]
    floor = plot.at(0, 0)[1]
    plot.fill([(spots[0][0], floor), *spots, (spots[-1][0], floor)], v.INFO, 0.12)
    plot.line(spots, v.INFO, 3)
    for place in sorted(range(len(labels)), key=lambda place: place != own):
        ink = v.TEXT if place == own else v.MUTED
        plot.under(labels[place], across[place], ink)
        if place < len(spots):
            (x, y), figure = spots[place], figures[place]
            if place == own:
                plot.line([(x, floor), (x, y)], v.TEXT, 1.6, 4)
            plot.dot((x, y), 8 if place == own else 5, v.TEXT if place == own else v.INFO)
            words = f"{figure:.0%}" if is_share else charts.money(round(figure))
            plot.write("Yours: " * (place == own) + words, ink, midbottom=(x, y - 7 * unit))
    plot.finish()


def timeline(trace: Trace, roll: int, surface: Surface, unit: float) -> None:
    """Paint a session's profit roll by roll, its seven-outs, and a handle at `roll`."""
    last = len(trace.steps) - 1
    shown = sorted({*range(0, last, 1 + last // 400), roll, last})
    plot = _Plot(surface, unit, [0, *(trace.steps[n].profit for n in shown)])
    inset = surface.width * TIMELINE_INSET
    plot.area = FRect(inset, 10 * unit, surface.width - 2 * inset, surface.height - 48 * unit)
    spots = [plot.at(n / max(1, last), trace.steps[n].profit) for n in shown]
    here, foot = shown.index(roll), plot.area.bottom + 11 * unit
    plot.line([plot.at(0, 0), plot.at(1, 0)], v.EDGE, 1.2, 4)
    passes = [step.number for step in trace.steps[1:] if not step.shooter_rolls]
    for number in passes * (len(passes) <= _MOST_MARKS):
        x = plot.at(number / last, 0)[0]
        plot.line([(x, foot - 8 * unit), (x, foot)], v.LOSS, 2)
    plot.line(spots[here:], v.mix(v.EDGE, v.MUTED, 0.3), 2)
    plot.line(spots[: here + 1], v.INFO, 2.6)
    plot.line([(spots[here][0], 0), (spots[here][0], foot)], v.INFO, 1.4)
    plot.dot(spots[here], 9, v.INFO)
    plot.write("Start", topleft=(0, foot))
    ending = f"Roll {last:,}" if trace.is_whole else f"First {last:,} rolls"
    plot.write(ending, topright=(surface.width, foot))
    key = "Profit" + ", with seven-outs marked" * (0 < len(passes) <= _MOST_MARKS)
    plot.write(key, midtop=(surface.width / 2, foot))
    plot.finish()
