"""Draws a simulated throw with the rolled faces on top, and dice shaken in the hand."""

import random
from collections.abc import Iterator
from math import sin
from typing import NamedTuple

import pygame
from pygame import Vector2, Vector3

from game.window.canvas import Piece
from game.window.dice import cube
from game.window.dice.body import Pose, orthonormal, turned, upmost
from game.window.dice.cube import Sprite
from game.window.dice.finish import finish_for
from game.window.dice.flight import Flight
from game.window.dice.pips import numberings
from game.window.dice.toss import RESTING_SPAN, Arena, Point
from game.window.work_ahead import shared

FADE_IN, RESHAPE = 0.05, 1 / 30  # seconds
FAST = 12  # Edges a second, above which the eye cannot tell a rough die from a smooth one.
SIDE_BY_SIDE = 1.42  # between centres in the stick's hook, in edges


class _Resting(NamedTuple):
    """A resting die's pictures, with the place and size at which they were drawn."""

    spot: Vector2
    size: float
    shadow: Sprite
    die: cube.Die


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
        self._resting: dict[int, _Resting] = {}
        self._home, self._drawn_back = Vector2(), 0.0
        self._last: tuple[tuple[Arena, float, float], tuple[Piece, ...]] | None = None

    def pieces(self, arena: Arena, time: float) -> list[Piece]:
        if time <= 0 and not self._flung:
            return []
        if self._last and self._last[0] == (arena, time, self._drawn_back):
            return list(self._last[1])
        poses = [(die, self.flight.pose(die, time)) for die in range(len(self.numberings))]
        poses.sort(key=lambda each: each[1].centre.z)
        pairs = [self._sprites(die, pose, arena, time) for die, pose in poses]
        opacity = 1.0 if self._flung else max(0.0, min(1.0, time / FADE_IN))
        pieces = [pair[layer].piece(opacity) for layer in (0, 1) for pair in pairs]
        self._last = (arena, time, self._drawn_back), tuple(pieces)
        return pieces

    def draw_ahead(self, arena: Arena) -> Iterator[None]:
        for die in range(len(self.numberings)):
            yield from shared(self._at_rest(die, arena).die.steps)
            yield

    def rect(self, arena: Arena) -> pygame.Rect:
        first, *others = (
            pygame.Rect(spot, (0, 0)).inflate([arena.size * RESTING_SPAN] * 2)
            for spot in self._resting_spots(arena)
        )
        return first.unionall(others)

    def hook(self, arena: Arena) -> Point:
        x, y = min(self._resting_spots(arena), key=lambda spot: spot.x)
        return x, y

    def draw_back(self, home: Point, share: float) -> None:
        self._home, self._drawn_back = Vector2(home), share

    def _sprites(self, die: int, pose: Pose, arena: Arena, time: float) -> list[Sprite]:
        """Return a die's shadow and the die. At rest they are drawn once, and then only moved."""
        if pose is not self.flight.tracks[die][-1]:
            return self._moving(die, pose, arena, time)
        resting = self._at_rest(die, arena)
        right, down = map(round, self._resting_spots(arena)[die] - resting.spot)
        sprites = resting.shadow, resting.die.sprite()
        return [Sprite(image, (x + right, y + down)) for image, (x, y) in sprites]

    def _moving(self, die: int, pose: Pose, arena: Arena, time: float) -> list[Sprite]:
        spot, height, size = self._spot(pose, arena, time), pose.centre.z, arena.size
        numbering, fast = self.numberings[die], self.flight.speed(die, time) > FAST
        body = cube.Die(pose.axes, numbering, self._finish, spot, height, size, fast=fast)
        # A shadow follows its die in every frame, but the dice take turns to reshape theirs.
        casting = self.flight.pose(die, time - (time + die * RESHAPE / 2) % RESHAPE)
        casting = pose if max(height, casting.centre.z) > cube.HIGH else casting
        shape = cube.shadow(casting.axes, casting.centre.z, size)
        return [cube.cast(shape, spot, height, size), body.sprite()]

    def _at_rest(self, die: int, arena: Arena) -> _Resting:
        size = arena.size
        if die not in self._resting or self._resting[die].size != size:
            (centre, axes), spot = self.flight.tracks[die][-1], self._resting_spots(arena)[die]
            shadow = cube.cast(cube.shadow(axes, centre.z, size), spot, centre.z, size)
            numbering = self.numberings[die]
            body = cube.Die(axes, numbering, self._finish, spot, centre.z, size, still=True)
            self._resting[die] = _Resting(spot, size, shadow, body)
        return self._resting[die]

    def _resting_spots(self, arena: Arena) -> list[Vector2]:
        spots = [self._spot(track[-1], arena, self.duration) for track in self.flight.tracks]
        home = self._home.elementwise() * Vector2(arena.bounds.size) + arena.bounds.topleft
        middle = sum(spots, Vector2()) / len(spots)
        share, drawn = self._drawn_back, []
        # They reach the lane early, and then follow it between the stacks.
        on_the_way = middle + (home - middle).elementwise() * Vector2(share, 1 - (1 - share) ** 4)
        for spot in spots:
            # They turn about each other into a row, which keeps them apart.
            reach, angle = (spot - middle).as_polar()
            row = 180 * round(angle / 180)
            reach += (min(reach, SIDE_BY_SIDE * arena.size / 2) - reach) * min(1, 3 * share)
            angle += (row - angle) * min(1, 3 * share)
            drawn.append(on_the_way + Vector2(reach, 0).rotate(angle))
        return drawn

    def _spot(self, pose: Pose, arena: Arena, time: float) -> Vector2:
        """Convert a simulated position to pixels, even if the window has been resized since."""
        pitch, bounds = self.flight.pitch, arena.bounds
        x, y = pose.centre.xy + self.flight.shifted(time)
        return Vector2(
            bounds.x + bounds.w * min(max(x, 0.5), pitch.width - 0.5) / pitch.width,
            bounds.y + bounds.h * min(max(y, 0.5), pitch.depth - 0.5) / pitch.depth,
        )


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
        shadows.append(cube.cast(cube.shadow(axes, height, size), spot, height, size))
        body = cube.Die(axes, numberings(face, 2, 1)[0], finish_for(dark), spot, height, size)
        dice.append(body.sprite())
    return [sprite.piece() for sprite in shadows + dice]
