import pygame
import pytest

from game.window.display import start_video
from game.window.screens.charts import Band, BarChart, LineChart, Series, money, share, ticks
from game.window.theme.values import INFO


def painted(chart, size=(800, 400)):
    assert start_video()
    surface = pygame.Surface(size)
    chart.paint(surface, 1)
    return surface


def parts(surface, colour):
    mask = pygame.mask.from_threshold(surface, colour, (12, 12, 12))
    return sorted(mask.get_bounding_rects(), key=lambda rect: rect.x)


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ((0, 97, 5), [0, 20, 40, 60, 80, 100]),
        ((-130, 240, 5), [-200, -100, 0, 100, 200, 300]),
        ((1000, 1000, 5), [999, 1000, 1001]),
        ((0, 2, 7), [0, 1, 2]),
        ((0, 0.27, 3, 0.01), [0, 0.1, 0.2, 0.3]),
    ],
)
def test_ticks_are_round_figures_that_span_the_data(terms, expected):
    assert ticks(*terms) == expected


def test_figures_are_shortened_only_where_nothing_is_lost():
    assert [money(n) for n in (0, -50, 2_500_000, 10**9, 10**9 + 20)] == [
        "$0", "−$50", "$2.5M", "$1B", "$1,000,000,020",
    ]  # fmt: skip
    assert share(0.3) == "30%"


def test_bars_stand_in_proportion():
    red = (255, 0, 0)
    short, tall = parts(painted(BarChart("ab", (10, 30), colours=(red, red))), red)
    assert short.bottom == tall.bottom
    assert tall.h == pytest.approx(3 * short.h, abs=4)


def test_a_rising_line_goes_from_bottom_left_to_top_right():
    surface = painted(LineChart([Series("", [(0, 0), (10, 100)])]))
    (box,) = parts(surface, INFO)
    assert box.w > 650
    assert parts(surface.subsurface(box.x, box.y, 30, box.h), INFO)[0].y > box.h * 0.9


@pytest.mark.parametrize("size", [(1, 1), (90, 40), (800, 400)])
def test_empty_and_flat_charts_are_drawn_in_any_room(size):
    flat = LineChart([Series("Flat", [(5, 7)])], bands=[Band("None", [], [])])
    for chart in (flat, LineChart([]), BarChart([], []), BarChart("a", [0], expected=[0])):
        assert painted(chart, size).get_at((0, 0))[:3] != (0, 0, 0)
