"""Simulates throws until one looks right. The faces are numbered afterwards.

A pyramid may send a die anywhere, and so may a corner that digs into the felt. Those are the
only moments at which a die is steered towards its mark: in the air it flies true.
"""

import random
from collections.abc import Generator
from dataclasses import dataclass, field
from itertools import count
from math import tau

from pygame import Vector2, Vector3

from game.window.dice.body import STEP, UP, Axes, Body, Pose, collide, orthonormal, reach, turned
from game.window.dice.toss import Arena, Fling, Knock, KnockKind

SHORTEST, LONGEST = 1.2, 1.9
APART = 1.5  # between centres at rest, so that neither hides the other
TOGETHER = 3.0
STRICT_TRIES = 30
GLANCING = 0.3  # a die with less of its speed than this towards a wall skips along it
# Where dice are sent, as shares of the table across and down: the near half, or the back wall.
TARGETS = (((0.1, 0.45), (0.66, 0.88)), ((0.07, 0.16), (0.15, 0.85)))
STOPPING = 0.3  # seconds in which a die only rocks
SLOWEST_FLING, FASTEST_FLING = 38.0, 75.0
QUIET = 0.035  # two knocks of a kind closer than this are heard as one
LOUDEST: dict[KnockKind, float] = {"felt": 26.0, "wall": 55.0, "die": 18.0}


@dataclass(frozen=True)
class Pitch:
    """The arena in die edges, from its top left corner."""

    width: float
    depth: float

    @classmethod
    def of(cls, arena: Arena) -> "Pitch":
        return cls(arena.bounds.w / arena.size, arena.bounds.h / arena.size)


@dataclass(frozen=True)
class Flight:
    """Each die's pose at every step until it stops, and the sounds of its collisions."""

    pitch: Pitch
    tracks: list[list[Pose]]
    knocks: list[Knock]
    rebound: float  # when the last die came off a wall
    shift: Vector2 = field(default_factory=Vector2)  # added little by little after that

    @property
    def duration(self) -> float:
        return (max(map(len, self.tracks)) - 1) * STEP

    def shifted(self, time: float) -> Vector2:
        """Return how much of the shift has been made. All of it is, before either die stops."""
        seconds = max(0.1, min(map(len, self.tracks)) * STEP - STOPPING - self.rebound)
        share = min(1.0, max(0.0, (time - self.rebound) / seconds))
        return self.shift * share * (2 - share)

    def speed(self, die: int, time: float) -> float:
        """Return how fast a die is moving, in edges a second."""
        step = int(max(0.0, time) / STEP)
        poses = self.tracks[die][step : step + 2]
        return poses[0].centre.distance_to(poses[-1].centre) / STEP if poses else 0

    def pose(self, die: int, time: float) -> Pose:
        track = self.tracks[die]
        step, part = divmod(max(0.0, min(time, LONGEST * 9)) / STEP, 1)
        if step >= len(track) - 1:
            return track[-1]
        (start, was), (end, now) = track[int(step) : int(step) + 2]
        axes = orthonormal(was[0].lerp(now[0], part), was[1].lerp(now[1], part))
        return Pose(start.lerp(end, part), axes)


def search(
    rng: random.Random, arena: Arena, dice: int, fling: Fling | None = None
) -> Generator[None, None, Flight]:
    """Simulate throws until one is acceptable, yielding after every step to spread the work."""
    pitch = Pitch.of(arena)
    for tries in count():
        throw = _Throw(rng, pitch, _launch(rng, arena, dice, fling), flung=fling is not None)
        # A fling cannot wait for retries.
        strict = fling is None and tries < STRICT_TRIES
        while throw.time < (LONGEST - STEP if strict else LONGEST * 2) and not throw.over:
            throw.step()
            yield
        if throw.is_valid() and (not strict or throw.looks_good()):
            break
    return Flight(pitch, throw.tracks, throw.knocks, max(throw.walled.values()))


def _direction(rng: random.Random) -> Vector3:
    return Vector3(rng.gauss(0, 1), rng.gauss(0, 1), rng.gauss(0, 1)).normalize()


def _any_way_up(rng: random.Random) -> Axes:
    return turned(
        orthonormal(Vector3(1, 0, 0), Vector3(0, 1, 0)), rng.uniform(0, tau), _direction(rng)
    )


def _launch(rng: random.Random, arena: Arena, dice: int, fling: Fling | None) -> list[Body]:
    pitch = Pitch.of(arena)
    if fling is None:
        start = Vector2(pitch.width - 1.5, pitch.depth * rng.uniform(0.3, 0.8))
        way = (Vector2(0, pitch.depth * rng.uniform(0.2, 0.8)) - start).normalize()
        speed, height = pitch.width * rng.uniform(1.75, 1.95), rng.uniform(3.0, 3.8)
        abreast = way.rotate(90 + rng.uniform(-35, 35))
    else:
        start = (Vector2(fling.at) - arena.bounds.topleft) / arena.size
        start.x = min(max(start.x, 1.7), pitch.width - 1.7)
        start.y = min(max(start.y, 0.9), pitch.depth - 0.9)
        wanted = Vector2(fling.velocity) / arena.size
        way = wanted.normalize() if wanted.length() > 0.01 else Vector2(-1, 0)
        run = min(
            ((side if heading > 0 else 0) - at) / heading
            for at, heading, side in zip(start, way, (pitch.width, pitch.depth), strict=True)
            if heading
        )
        speed = max(min(wanted.length(), FASTEST_FLING), SLOWEST_FLING, run * 2.6)
        height, abreast = 2.0, Vector2(1, 0)
    bodies = []
    for die in range(dice):
        side = die - (dice - 1) / 2
        place = start + abreast * (side * 1.6)
        heading = way.rotate(rng.uniform(-2, 2)) * (speed * rng.uniform(0.94, 1.06))
        velocity = Vector3(heading.x, heading.y, rng.uniform(4, 10))
        spin = UP.cross(velocity).normalize() * 12 + _direction(rng) * 12
        bodies.append(Body(Vector3(place.x, place.y, height), _any_way_up(rng), velocity, spin))
    return bodies


class _Throw:
    def __init__(self, rng: random.Random, pitch: Pitch, bodies: list[Body], flung: bool) -> None:
        self.rng, self.pitch, self.bodies, self.flung = rng, pitch, bodies, flung
        self.time = 0.0
        self.tracks = [[body.pose] for body in bodies]
        self.knocks: list[Knock] = []
        self.heard: dict[tuple[int, KnockKind], float] = {}
        self.marks: dict[int, Vector3] = {}  # where each die is headed, once it has hit a wall
        self.walled: dict[int, float] = {}  # when each first hit a wall
        across, down = (rng.uniform(*span) for span in rng.choice(TARGETS))
        self.target = Vector3(across * pitch.width, down * pitch.depth, 0)
        self.apart = Vector3(rng.uniform(0.9, 1.2), 0, 0).rotate_z(rng.uniform(0, 360))
        self.walls = (
            (Vector3(1, 0, 0), 0.0),
            (Vector3(-1, 0, 0), pitch.width),
            (Vector3(0, 1, 0), 0.0),
            (Vector3(0, -1, 0), pitch.depth),
        )

    @property
    def over(self) -> bool:
        return all(body.asleep for body in self.bodies)

    def is_valid(self) -> bool:
        """Whether every die hit a wall and now lies flat, clear of the other."""
        first, *others = (body.centre for body in self.bodies)
        apart = all(first.distance_to(other) >= APART for other in others)
        return self.over and apart and len(self.walled) == len(self.bodies)

    def looks_good(self) -> bool:
        """Whether the throw lasted long enough, and the dice can be read at one glance."""
        first, last = self.bodies[0].centre, self.bodies[-1].centre
        return self.time >= SHORTEST and first.distance_to(last) <= TOGETHER

    def step(self) -> None:
        self.time += STEP
        for die, body in enumerate(self.bodies):
            if not body.asleep and (landing := body.advance()) > 1.5:
                self._hear(die, "felt", landing)
                self._steer(die, landing)
        if len(self.bodies) == 2 and (closing := collide(*self.bodies)) > 1:
            self._hear(0, "die", closing)
        steps = round(self.time / STEP)
        for die, (body, track) in enumerate(zip(self.bodies, self.tracks, strict=True)):
            self._meet_walls(die)
            if not body.asleep or body.pose != track[-1]:
                track.extend([track[-1]] * (steps - len(track)))  # it may have been woken
                track.append(body.pose)

    def _meet_walls(self, die: int) -> None:
        body = self.bodies[die]
        for inward, offset in self.walls:
            gap = body.centre * inward + offset
            if gap > 0.82 or (depth := reach(body.axes, inward) - gap) <= 0:
                continue
            body.centre += inward * depth
            if (closing := -(body.velocity * inward)) <= 0:
                continue
            self._hear(die, "wall", closing)
            counts = self.flung or inward.x > 0  # The dealer's throw must reach the back wall.
            if counts:
                self.walled.setdefault(die, self.time)
            if not counts or die in self.marks or closing < GLANCING * body.velocity.length():
                body.velocity += inward * (closing * 1.5)
            else:
                self._scatter(die, inward)

    def _scatter(self, die: int, inward: Vector3) -> None:
        rng, body = self.rng, self.bodies[die]
        mark = self.marks[die] = self.target + self.apart * (2 * die - 1)
        speed = body.velocity.length()
        away = (mark - body.centre + UP * body.centre.z).rotate_z(rng.uniform(-9, 9)) * 2.05
        away += inward * max(0.0, 4 - away * inward)
        body.velocity = away.clamp_magnitude(speed * 0.9 + 1) + UP * rng.uniform(10, 14.5)
        body.spin = UP.cross(away).normalize() * 19 + _direction(rng) * 11

    def _steer(self, die: int, landing: float) -> None:
        body = self.bodies[die]
        if die not in self.marks:
            return
        time_left = 0.2 + 0.028 * max(0.0, body.velocity.z)
        change = (self.marks[die] - body.centre) / time_left - body.velocity
        change.z = 0
        body.velocity += change.clamp_magnitude(0.3 * landing)

    def _hear(self, die: int, kind: KnockKind, speed: float) -> None:
        if self.time - self.heard.get((die, kind), -1) > QUIET:
            self.heard[die, kind] = self.time
            pan = min(1.0, max(-1.0, 2 * self.bodies[die].centre.x / self.pitch.width - 1))
            self.knocks.append(Knock(self.time, kind, min(1.0, speed / LOUDEST[kind]), pan))
