import pygame
import pytest

from game.engine.chips import Chips, cut_out
from game.window import stacks


@pytest.fixture(autouse=True)
def _fonts():
    pygame.font.init()


def pixels(sprite):
    return pygame.image.tobytes(sprite.image, "RGBA")


@pytest.mark.parametrize(
    ("amount", "words"),
    [
        (18, "$18"),
        (99_999, "$99,999"),
        (100_000, "$100K"),
        (999_999, "$999K"),
        (1_259_999, "$1.25M"),
        (10_090_000, "$10M"),
        (12_590_000, "$12.5M"),
        (1_000_000_000, "$1B"),
    ],
)
def test_a_total_is_exact_while_it_fits_and_never_rounded_up(amount, words):
    assert stacks.short_dollars(amount) == words


def test_each_chip_raises_an_80_wide_stack_by_9():
    one, eleven = (stacks.pile(5, count, 80) for count in (1, 11))
    assert eleven.foot[1] - one.foot[1] == 90


def test_a_tall_stack_is_thinned_but_keeps_every_colour_with_large_chips_below():
    assert stacks.values_of(cut_out(18)) == (5, 5, 5, 1, 1, 1)
    assert stacks.values_of(Chips.of({1000: 900, 25: 1, 1: 1}), 4) == (1000, 1000, 25, 1)


def test_the_figure_on_top_is_the_total_and_not_the_top_chip():
    eighteen = cut_out(18)
    assert pixels(stacks.bet(eighteen, 80)) == pixels(stacks.bet(eighteen, 80, total=18))
    assert pixels(stacks.bet(eighteen, 80)) != pixels(stacks.bet(eighteen, 80, total=1))


def test_a_plain_stack_does_not_give_its_total_away():
    thin, thick = (stacks.plain(Chips.of({5: count}), 80) for count in (20, 30))
    assert pixels(thin) == pixels(thick)


def test_a_stack_of_no_chips_shows_nothing():
    assert stacks.bet(Chips(), 50).image.get_bounding_rect().size == (0, 0)


def test_the_five_table_mates_have_colours_of_their_own():
    tops = [stacks.mate(seat, cut_out(5), 50) for seat in range(1, 6)]
    assert len({tuple(top.image.get_at((top.foot[0], top.foot[1] - 11))) for top in tops}) == 5
