"""Whatever is off the felt or moving over it: chips in flight and in hand, the puck, a moment."""

from functools import lru_cache
from math import cos, pi, sin

import pygame
from pygame import Surface, Vector2

from game.engine import ids
from game.engine.chips import Chips
from game.window import art, stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.play.moments import MOMENT_SECONDS
from game.window.play.shown import Moment, Shown
from game.window.play.timeline import Flight, eased
from game.window.scene.bets import mate_chips
from game.window.scene.shapes import brief, plate, spark, tag
from game.window.theme.fonts import lettering
from game.window.theme.values import BRASS, INK, TEXT, Face

HELD_HEIGHT = 0.3  # In chip widths.
FADE = 0.25


def _faded(image: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return image
    copy = image.copy()
    copy.set_alpha(round(255 * max(0, opacity)))
    return copy


def lean_of(speed: float, chip: int) -> int:
    """`speed` is in pixels a second, to the right."""
    return -round(max(-2, min(2, speed / (9 * chip))))


def flight(chrome: Chrome, moving: Flight, time: float) -> list[Piece]:
    size, share = chrome.felt.chip, moving.share(time)
    ground = moving.start.lerp(moving.end, eased(share))
    height = moving.lift * size * sin(pi * eased(share))
    if moving.seat:
        sprite = mate_chips(chrome, moving.seat, moving.chips)
    else:
        speed = (moving.end.x - moving.start.x) * (eased(share + 0.05) - eased(share)) * 20
        sprite = stacks.moving(moving.chips, size, lean_of(speed / moving.seconds, size))
    opacity = {1: eased(share) / FADE, -1: (1 - eased(share)) / FADE, 0: 1}[moving.fades]
    chips = art.Sprite(_faded(sprite.image, opacity), sprite.foot).on(ground - (0, height))
    if moving.seat or opacity < 1:
        return [chips]
    return [
        centred(art.shadow(size), ground + Vector2(0.06 * size + height / 4, 0.12 * size)),
        chips,
    ]


def held(chrome: Chrome, chips: Chips, over: Vector2, lean: int = 0) -> list[Piece]:
    size = chrome.felt.chip
    total = tag(brief(chips.value), 23 * chrome.felt.unit, INK, BRASS)
    foot = over - (0, HELD_HEIGHT * size)
    return [
        centred(art.shadow(size), over + Vector2(0.14, 0.16) * size),
        stacks.moving(chips, size, lean).on(foot),
        centred(total, foot + Vector2(0.58 * size + total.width / 2, -0.1 * size)),
    ]


def let_go(chrome: Chrome, chips: Chips, at: Vector2) -> list[Piece]:
    return [stacks.bet(chips, chrome.felt.chip).on(at)]


def puck(chrome: Chrome, shown: Shown, time: float) -> list[Piece]:
    felt, slide = chrome.felt, shown.slide
    if not felt.puck_places:
        return []
    share = min(1.0, (time - slide.begins) / slide.seconds) if slide else 1
    if slide is None or share >= 1:
        point = slide.end if slide else shown.hand.point
        crowded = point is not None and bool(shown.at(ids.travelled_id(ids.COME, point)))
        return [art.puck(point is not None, felt.puck).on(felt.puck_at(point, crowded))]
    ground = Vector2(felt.puck_at(slide.start)).lerp(felt.puck_at(slide.end), eased(share))
    image = art.puck((slide.start if share < 0.4 else slide.end) is not None, felt.puck).image
    edge_on = abs(cos(pi * min(1, share / 0.8)))  # It is turned over on the way.
    turned = pygame.transform.smoothscale_by(image, (1, 0.2 + 0.8 * edge_on))
    lifted = ground - (0, 0.3 * felt.puck * sin(pi * share))
    return [
        centred(art.shadow(felt.puck), ground + Vector2(0.1 * felt.puck)),
        centred(turned, lifted),
    ]


@lru_cache(maxsize=2)
def _banner(moment: Moment, unit: float) -> Surface:
    size = (
        round((560 if moment.grand else 470) * unit),
        round((132 if moment.grand else 112) * unit),
    )
    banner, room = plate("banner", size, unit, 20).copy(), size[0] - 40 * unit
    title = lettering(moment.title.upper(), Face.FELT, size[1] * 0.42, BRASS, room)
    words = lettering(moment.words, Face.BOLD, size[1] * 0.25, TEXT, room)
    banner.blit(*centred(title, (size[0] / 2, size[1] * 0.36))[:2])
    banner.blit(*centred(words, (size[0] / 2, size[1] * 0.76))[:2])
    return banner


def moment(chrome: Chrome, shown: Moment, age: float, still: bool) -> list[Piece]:
    """Beside the dice, never over them. It fades once and does not flash."""
    felt, unit = chrome.felt, chrome.felt.unit
    banner, rest = _banner(shown, unit), felt.dice_rest
    aside = rest.w / 2 + banner.width / 2 + 24 * unit
    middle = Vector2(rest.center) + Vector2(
        aside if rest.centerx < felt.walls.centerx else -aside, 0
    )
    if still:
        return [centred(banner, middle)]
    opacity = min(age / 0.18, (MOMENT_SECONDS - age) / 0.35)
    pieces = []
    sparks, burst = 28 if shown.grand else 12, eased(age / 1.3)
    for n in range(sparks if age < 1.3 else 0):
        way = Vector2(0.35 + burst * (0.45 + n % 3 * 0.12), 0).rotate(n * 137.5)
        place = middle + Vector2(way.x * banner.width * 0.8, way.y * banner.height * 1.4)
        star = _faded(spark(round((20 + n % 3 * 9) * unit)), 2 * (1 - age / 1.3))
        pieces.append(centred(star, place))
    rise = Vector2(0, 16 * unit * (1 - eased(age / 0.3)))
    return [*pieces, centred(_faded(banner, opacity), middle + rise)]
