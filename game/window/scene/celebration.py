"""Draws what flies out of the plaque: sparks for a win, gold for a huge one, a point's embers."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from game.window.canvas import Piece, centred, faded
from game.window.felt import Felt
from game.window.play.moments import Moment, Occasion, Win
from game.window.play.showing import Showing
from game.window.theme import values as v
from game.window.theme.parts import px
from game.window.theme.shapes import css, svg

COINS, POSES = (34, 44, 56), 10  # The widths of coins, and the pictures in half a turn.
FADING = 0.3  # The last part of a particle's life.


class Particle(NamedTuple):
    """Something thrown. Lengths are in units from the plaque's centre, and times in seconds."""

    poses: tuple[Surface, ...]
    start: Vector2
    velocity: Vector2
    gravity: float
    delay: float
    life: float
    at_payout: bool  # Otherwise its delay runs from the dice landing.


@lru_cache(maxsize=12)
def _spark(side: int, colour: v.Colour) -> Surface:
    star = "M50 0Q55 45 100 50Q55 55 50 100Q45 55 0 50Q45 45 50 0Z"
    halo = "".join(f'<circle cx="50" cy="50" r="{r}" opacity="0.1"/>' for r in (34, 26, 18))
    core = f'<circle cx="50" cy="50" r="7" fill="{css(v.WHITE)}"/>'
    body = f'<g fill="{css(colour)}">{halo}<path d="{star}"/></g>{core}'
    return svg((side, side), body, (100, 100))


@lru_cache(maxsize=len(COINS))
def _tumbling(width: int) -> tuple[Surface, ...]:
    """Return a gold coin at each stage of turning over. It cannot be mistaken for a chip."""
    poses = []
    for pose in range(POSES):
        facing = abs(cos(pi * pose / POSES))
        face = css(v.mix(v.BRASS_DARK, v.BRASS_LIGHT, facing))
        edge, squash = css(v.mix(v.BRASS_DARK, v.INK, 0.4)), 0.16 + 0.84 * facing
        body = (
            f'<g transform="translate(50 48) rotate({pose * 180 / POSES})">'
            f'<ellipse cy="{9 - 4 * facing}" rx="43" ry="{43 * squash}" fill="{edge}"/>'
            f'<g transform="scale(1 {squash})"><circle r="43" fill="{face}"/>'
            f'<circle r="33" fill="{css(v.BRASS)}" stroke="{css(v.BRASS_DARK)}" stroke-width="3"/>'
            f'<path d="M0-25Q3-3 25 0Q3 3 0 25Q-3 3-25 0Q-3-3 0-25Z" fill="{css(v.TEXT)}"/></g></g>'
        )
        coin = svg((width, width), body, (100, 100))
        used = coin.get_bounding_rect()  # Trimmed about its centre, so that less is repainted.
        x, y = min(used.x, width - used.right), min(used.y, width - used.bottom)
        poses.append(coin.subsurface(x, y, width - 2 * x, width - 2 * y))
    return tuple(poses)


def warm_up(felt: Felt) -> Iterator[None]:
    """Draw the coins ahead of need, one size at each step."""
    for width in COINS:
        _tumbling(px(width, felt.unit))
        yield


def particles(felt: Felt, moment: Moment) -> list[Particle]:
    """Return all that a moment throws. A roll that loses, or wins little, throws nothing."""
    rng, unit, half = Random(moment.net), felt.unit, felt.plaque.w / felt.unit / 2
    made = []
    for _ in range({Win.GOOD: 22, Win.HUGE: 8}.get(moment.win, 0)):
        spark = _spark(px(rng.choice((20, 30, 46)), unit), v.BRASS_LIGHT)
        start = Vector2(rng.uniform(-half, half), rng.choice((-50, 50)))
        speed = Vector2(start.x * 0.35, start.y * rng.uniform(1.6, 4.4))
        made.append(Particle((spark,), start, speed, -speed.y, rng.uniform(0, 0.25), 0.9, True))
    for n in range(28 * (moment.win is Win.HUGE)):
        poses = _tumbling(px(rng.choice(COINS), unit))
        start = Vector2(rng.uniform(-half, half) * 0.8, 0)
        speed = Vector2(start.x * 1.1 + rng.uniform(-200, 200), -rng.uniform(750, 1120))
        made.append(Particle(poses, start, speed, 1900, n * 0.032, 1.25, True))
    for n in range(28 * (moment.occasion is Occasion.POINT_MADE)):
        ember = _spark(px(rng.choice((22, 30, 40)), unit), v.WARNING)
        start = Vector2(60 - half, 0) + Vector2(rng.uniform(-60, 60), -50)
        speed = Vector2(150 * sin(n), -rng.uniform(130, 280))
        made.append(Particle((ember,), start, speed, 0, n * 0.05, 1.0, False))
    return made


def pieces(felt: Felt, thrown: list[Particle], showing: Showing) -> list[Piece]:
    """Return the particles now in the air. Plain numbers are quicker here than vectors."""
    if not thrown:
        return []
    shown, age, paid_at = [], showing.age, showing.paid_at
    unit, (left, top) = felt.unit, felt.plaque.center
    for poses, start, velocity, gravity, delay, life, at_payout in thrown:
        time = age - delay - (paid_at if at_payout else 0)
        if 0 < time < life:
            pose = poses[int(time * 16 + delay * 100) % len(poses)]
            x = (start.x + velocity.x * time) * unit + left
            y = (start.y + velocity.y * time + gravity * time * time / 2) * unit + top
            shown.append(faded(centred(pose, (x, y)), (1 - time / life) / FADING))
    return shown
