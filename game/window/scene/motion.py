"""Draws chips in flight and the puck."""

from math import cos, pi, sin

import pygame
from pygame import Vector2

from game.engine import ids
from game.window import art, stacks
from game.window.canvas import Piece, centred, faded
from game.window.chrome import Chrome
from game.window.play.arena import PAYOUT_TALLEST
from game.window.play.places import stack_width
from game.window.play.shown import BESIDE, Shown
from game.window.play.timeline import Flight, eased
from game.window.scene.bets import mate_chips

FADE = 0.25


def lean_of(speed: float, chip: int) -> int:
    """`speed` is in pixels a second, to the right."""
    return -round(max(-2, min(2, speed / (9 * chip))))


def flight_sprite(chrome: Chrome, moving: Flight) -> art.Sprite:
    """Return the picture of a stack in flight. It shows a total only if it is a bet."""
    felt, chips = chrome.felt, moving.chips
    if moving.seat:
        return mate_chips(chrome, moving.seat, chips)
    if moving.target.startswith(BESIDE):
        return stacks.plain(chips, stack_width(felt, (0, moving.target)), PAYOUT_TALLEST)
    if spot := felt.spots.get(moving.target) or (not moving.lift and felt.spots.get(moving.source)):
        return stacks.moving(chips, spot.width, most=spot.tallest)
    return stacks.moving(chips, chrome.rack_chip, total=False)


def flight(chrome: Chrome, moving: Flight, sprite: art.Sprite, time: float) -> list[Piece]:
    size, share = chrome.felt.chip, moving.share(time)
    # A stack that is taken away gathers speed. Any other slows to a stop.
    way = share * share if moving.fades < 0 else eased(share)
    ground = moving.start.lerp(moving.end, way)
    height = moving.lift * size * sin(pi * way)
    opacity = {1: way / FADE, -1: (1 - way) / FADE, 0: 1}[moving.fades]
    chips = faded(sprite.on(ground - (0, height)), opacity)
    # A payout comes home as many small stacks at once, whose shadows would only cost time.
    if moving.seat or opacity < 1 or not moving.lift or moving.source.startswith(BESIDE):
        return [chips]
    return [
        centred(art.shadow(size), ground + Vector2(0.06 * size + height / 4, 0.12 * size)),
        chips,
    ]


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
