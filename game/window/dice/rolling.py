"""Draws a simulated throw with the rolled faces on top, and dice shaken in the hand."""

import random
from math import sin

import pygame
from pygame import Vector2, Vector3

from game.window.canvas import Piece
from game.window.dice import cube
from game.window.dice.body import orthonormal, turned, upmost
from game.window.dice.cube import Sprite
from game.window.dice.finish import finish_for
from game.window.dice.flight import Flight
from game.window.dice.pips import numberings
from game.window.dice.toss import Arena, Point

FADE_IN, REFINE_AFTER = 0.05, 0.03


class DiceToss:
    def __init__(
        self, rng: random.Random, flight: Flight, faces: tuple[int, ...], dark: bool, flung: bool
    ) -> None:
        self.flight, self.duration, self.knocks = flight, flight.duration, flight.knocks
        self.numberings = [
            rng.choice(numberings(face, *upmost(track[-1].axes)))
            for face, track in zip(faces, flight.tracks, strict=True)
        ]
        self._finish, self._flung = finish_for(dark), flung
        self._resting: dict[int, tuple[tuple[float, ...], tuple[Sprite, Sprite]]] = {}

    def pieces(self, arena: Arena, time: float) -> list[Piece]:
        dice = range(len(self.numberings))
        lowest_first = sorted(dice, key=lambda die: self.flight.pose(die, time).centre.z)
        pairs = [self._sprites(die, arena, time) for die in lowest_first]
        opacity = 1.0 if self._flung else max(0.0, min(1.0, time / FADE_IN))
        return [pair[layer].piece(opacity) for layer in (0, 1) for pair in pairs]

    def rect(self, arena: Arena) -> pygame.Rect:
        first, *others = (
            pygame.Rect(self._spot(track[-1].centre, arena), (0, 0)).inflate(
                [arena.size * 1.65] * 2
            )
            for track in self.flight.tracks
        )
        return first.unionall(others)

    def _sprites(self, die: int, arena: Arena, time: float) -> tuple[Sprite, Sprite]:
        centre, axes = pose = self.flight.pose(die, time)
        still = pose is self.flight.tracks[die][-1]
        spot, size = self._spot(centre, arena), arena.size
        # The finer pictures are made one at a time, in the lull after the dice have stopped.
        fine = time > self.duration + REFINE_AFTER * (die + 1)
        key = (*spot, size, fine)
        if still and die in self._resting and self._resting[die][0] == key:
            return self._resting[die][1]
        sprites = (
            cube.shadow(axes, spot, centre.z, size),
            cube.die(axes, self.numberings[die], self._finish, spot, centre.z, size, still=fine),
        )
        if still:
            self._resting[die] = (key, sprites)
        return sprites

    def _spot(self, centre: Vector3, arena: Arena) -> Vector2:
        """Convert a simulated position to pixels, even if the window has been resized since."""
        pitch, bounds, rest = self.flight.pitch, arena.bounds, arena.rest
        across = (0, pitch.rest.left, pitch.rest.right, pitch.width)
        down = (0, pitch.rest.top, pitch.rest.bottom, pitch.depth)
        return Vector2(
            _stretch(centre.x, across, (bounds.left, rest.left, rest.right, bounds.right)),
            _stretch(centre.y, down, (bounds.top, rest.top, rest.bottom, bounds.bottom)),
        )


def _stretch(value: float, old: tuple[float, ...], new: tuple[float, ...]) -> float:
    part = (value > old[1]) + (value > old[2])
    share = (value - old[part]) / ((old[part + 1] - old[part]) or 1)
    return new[part] + share * (new[part + 1] - new[part])


def held(
    faces: tuple[int, ...],
    at: Point,
    size: float,
    time: float,
    *,
    dark: bool = False,
) -> list[Piece]:
    """The dice rattling in the hand around `at`."""
    shadows, dice = [], []
    for die, face in enumerate(faces):
        beat = time * (17 + 3 * die) + 2 * die
        axes = orthonormal(Vector3(1, 0.5 * die - 0.3, 0), Vector3(0, 1, 0))
        axes = turned(axes, 0.36, Vector3(sin(beat), sin(beat * 0.77 + 1.5), sin(beat * 0.4) + 1.1))
        height = 1.8 + 0.1 * sin(beat * 1.3)
        aside = (die - (len(faces) - 1) / 2) * 1.5 + 0.05 * sin(beat * 1.1)
        spot = Vector2(at) + Vector2(aside * size, 0) - cube.lifted(1.8, size)
        shadows.append(cube.shadow(axes, spot, height, size))
        dice.append(cube.die(axes, numberings(face, 2, 1)[0], finish_for(dark), spot, height, size))
    return [sprite.piece() for sprite in shadows + dice]
