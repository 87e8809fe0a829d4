"""Stacks of chips at any width, and the buttons that a dealer puts on them.

Each is an `art.Sprite`, cached and shared: `stacks.bet(chips, 80).on(foot)` is a piece to draw.
"""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from game.engine.chips import Chips, cut_out
from game.engine.words import dollars
from game.window import art
from game.window.art import Sprite
from game.window.canvas import centred
from game.window.theme.fonts import font
from game.window.theme.shapes import Box, box, svg
from game.window.theme.values import Colour, Face

TALLEST = 8  # Chips drawn in a stack, unless the caller has room for more or fewer.
SOOT: Colour = (20, 19, 22)
IVORY: Colour = (250, 246, 232)
HEEL_DEGREES = 11


def short_dollars(amount: int, exact_below: int = 100_000) -> str:
    """Dollars in seven characters or fewer. Large amounts are cut short, never rounded up."""
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if amount >= max(size, exact_below):
            whole, rest = divmod(amount, size)
            digits = f"{whole}.{rest * 100 // size:02}"[: max(4, len(str(whole)) + 1)]
            return f"${digits.rstrip('0').removesuffix('.')}{letter}"
    return dollars(amount)


@lru_cache(maxsize=512)
def values_of(chips: Chips, most: int = TALLEST) -> tuple[int, ...]:
    """The chips to draw, large ones at the bottom. A tall stack is thinned, keeping colours."""
    counts = {kind: min(count, most) for kind, count in chips.piles() if count > 0}
    while sum(counts.values()) > max(most, len(counts)):
        counts[max(counts, key=counts.__getitem__)] -= 1
    return tuple(kind for kind, count in counts.items() for _ in range(count))


def rise(chips: Chips, width: int, most: int = TALLEST) -> int:
    """How far above a stack's foot the centre of its top face is."""
    return round(max(0, len(values_of(chips, most)) - 1) * width * art.THICKNESS)


@lru_cache(maxsize=256)
def _figure(text: str, face: Face, pixels: int, room: int, colour: Colour = SOOT) -> Surface:
    """A figure centred on its digits. One wider than `room` gets smaller, and then narrower."""
    finer = 3 if pixels < 17 else 1  # Hinting would bend and crowd small figures.
    large = pixels * finer
    size = max(
        round(large * 0.76), min(large, large * room * finer // font(face, large).size(text)[0])
    )
    words = font(face, size).render(text, True, colour)
    digit = font(face, size).render("0", True, colour).get_bounding_rect()
    reach = min(digit.centery, words.height - digit.centery) // finer
    words = words.subsurface(0, digit.centery - reach * finer, words.width, 2 * reach * finer)
    return pygame.transform.smoothscale(words, (min(room, words.width // finer), 2 * reach))


def _total(amount: int, width: int) -> Surface:
    return _figure(short_dollars(amount), Face.NARROW, round(width * 0.37), round(width * 0.63))


def _denomination(value: int, width: int) -> Surface:
    pixels = round(width * (0.38 if value < 100 else 0.3))
    return _figure(str(value), Face.FELT, pixels, round(width * 0.58))


def _built(
    values: tuple[int, ...],
    width: int,
    top: tuple[Surface, ...],
    seed: int = 0,
    lean: int | None = None,
    shadow: bool = True,
) -> Sprite:
    """Chips from the bottom up, with pictures centred on the top one."""
    rng, turn, discs = Random(seed), seed, []
    for level, value in enumerate(values):
        # A chip lies the same way however many are put on top of it.
        aside = rng.uniform(-0.022, 0.022) * bool(level)
        if lean:
            aside = level * lean * 0.1 / max(4, len(values) - 1)
        discs.append((art.chip(value, width, turn), round(aside * width)))
        turn += rng.randrange(1, art.TURNS)
    if discs:
        printed = discs[-1][0].copy()
        printed.fblits([centred(each, (width / 2, width * art.TILT / 2))[:2] for each in top])
        discs[-1] = printed, discs[-1][1]
    return art.piled(discs, width, shadow)


@lru_cache(maxsize=96)
def bet(
    chips: Chips, width: int, most: int = TALLEST, seed: int = 0, total: int | None = None
) -> Sprite:
    """A stack with its total on top, or with `total` where it stands for more than itself."""
    figure = _total(chips.value if total is None else total, width)
    return _built(values_of(chips, most), width, (figure,), seed)


@lru_cache(maxsize=48)
def plain(chips: Chips, width: int, most: int = TALLEST, seed: int = 0) -> Sprite:
    """A stack with the emblem on top and no figure: a payout, or chips to be counted."""
    return _built(values_of(chips, most), width, (art.sized("emblem", width),), seed)


@lru_cache(maxsize=64)
def pile(value: int, count: int, width: int) -> Sprite:
    """Exactly `count` chips of one kind, with their denomination on top."""
    return _built((value,) * count, width, (_denomination(value, width),), value)


@lru_cache(maxsize=64)
def moving(
    chips: Chips, width: int, lean: int = 0, total: bool = True, most: int = TALLEST
) -> Sprite:
    """A stack off the felt, with no shadow. Its top trails by `lean`, from -2 (left) to 2."""
    top = _total(chips.value, width) if total else art.sized("emblem", width)
    return _built(values_of(chips, most), width, (top,), lean=lean, shadow=False)


@lru_cache(maxsize=32)
def heeled(chips: Chips, width: int, most: int = TALLEST) -> Sprite:
    """Laid odds: the bottom chip lies flat and the rest lean on it, to the right."""
    heel, *rest = values_of(chips, most)
    if not rest:
        return bet(chips, width, most)
    # Turned at twice the size, which keeps the edges and the figure sharp.
    figure = _total(chips.value, 2 * width)
    upright = _built(tuple(rest), 2 * width, (figure,), shadow=False)
    padded = Surface((upright.image.width + 8, upright.image.height + 8), pygame.SRCALPHA)
    padded.blit(upright.image, (4, 4))
    turned = pygame.transform.rotozoom(padded, -HEEL_DEGREES, 1)
    leaning = pygame.transform.smoothscale_by(turned, 0.5)
    to_middle = (pygame.Vector2(upright.image.size) / 2 - upright.foot).rotate(HEEL_DEGREES) / 2
    return art.joined(
        [
            centred(art.shadow(width), (0.14 * width, 0.14 * width)),
            _built((heel,), width, ()).on((-0.12 * width, 0)),
            centred(leaning, to_middle + pygame.Vector2(0.06, -0.07) * width),
        ]
    )


@lru_cache(maxsize=16)
def _mate_inlay(seat: int, width: int) -> Surface:
    inlay = art.sized("mate-inlay", width).copy()
    inlay.fill(mate_colour(seat), special_flags=pygame.BLEND_RGB_MULT)
    return inlay


def mate_colour(seat: int) -> Colour:
    """The colour of the table mate in a seat, counted from 1."""
    return art.MATE_COLOURS[(seat - 1) % len(art.MATE_COLOURS)]


@lru_cache(maxsize=128)
def mate(seat: int, chips: Chips, width: int, most: int = 5, total: int | None = None) -> Sprite:
    """A table mate's stack: real chips, with the total on an inlay of the mate's colour."""
    words = short_dollars(chips.value if total is None else total, 1000)
    figure = _figure(words, Face.NARROW, round(width * 0.45), round(width * 0.7))
    return _built(values_of(chips, most), width, (_mate_inlay(seat, width), figure), seat)


@lru_cache(maxsize=32)
def outline(width: int, colour: Colour = IVORY, dashed: bool = True) -> Sprite:
    """A ring on the felt around the place of a stack of this width."""
    dashes = 'stroke-dasharray="13 8.1"' * dashed
    ring = f'<ellipse cx="64" cy="52" rx="59" ry="{59 * art.TILT + 2}" stroke-width="4" {dashes}'
    body = f'{ring} stroke="rgb{colour}" fill="#000" fill-opacity="0.12"/>'
    image = svg((round(width * 1.28), round(width * 1.04)), body, (128, 104))
    return art.joined([centred(image, (0, width * art.THICKNESS / 2))])


@lru_cache(maxsize=64)
def ghost(amount: int, width: int, most: int = 4) -> Sprite:
    """A bet that is suggested but not made: a faint stack in a dashed ring, with a solid total."""
    chips = cut_out(amount)
    solid = _built(values_of(chips, most), width, (), lean=0, shadow=False)
    top = (0, -rise(chips, width, most))
    faint = solid.image.copy()
    faint.fill((40, 40, 40, 0), special_flags=pygame.BLEND_RGBA_ADD)
    faint.fill((255, 255, 255, 190), special_flags=pygame.BLEND_RGBA_MULT)
    return art.joined(
        [
            outline(width).on((0, 0)),
            Sprite(faint, solid.foot).on((0, 0)),
            centred(art.sized("mate-inlay", round(width * 0.86)), top),
            centred(_total(amount, width), top),
        ]
    )


@lru_cache(maxsize=64)
def button(word: str, width: int, pixels: int | None = None) -> Sprite:
    """BUY, LAY or OFF for a stack of this width. Put it on the same foot: it sits at the front."""
    ground, ink = (IVORY, SOOT) if word.endswith("OFF") else (SOOT, IVORY)
    pixels = pixels or round(width * 0.225)
    words = _figure(word, Face.NARROW, pixels, 12 * pixels, ink)
    size = words.width + round(pixels * 0.8), round(pixels * 1.22)
    pill = box(size, Box(ground, size[1] / 2, ink, max(1, pixels // 16)))
    front = (0, width * 0.42)
    return art.joined([centred(pill, front), centred(words, front)])
