"""A die as a rigid body. Lengths are in die edges and its mass is 1; z is up from the felt."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from pygame import Vector3

ROUNDING = 0.1
CORE = 0.5 - ROUNDING  # a die is a smaller cube with a ball rolled all over it
STEP = 1 / 180
GRAVITY = 118.0  # under a quarter of the real thing, or the eye could not follow
TURN = 6.0  # the inverse of a cube's moment of inertia
FELT_BOUNCE = 0.46
DIE_BOUNCE = 0.55
GRIP = 0.85
DEAD_SPEED = 2.5  # slower landings do not bounce
UP = Vector3(0, 0, 1)

Axes = tuple[Vector3, Vector3, Vector3]


class Pose(NamedTuple):
    centre: Vector3
    axes: Axes


def orthonormal(x: Vector3, y: Vector3) -> Axes:
    """Return the orthonormal axes made from two that rounding has skewed."""
    x = x.normalize()
    z = x.cross(y).normalize()
    return x, z.cross(x), z


def turned(axes: Axes, angle: float, about: Vector3) -> Axes:
    return orthonormal(axes[0].rotate_rad(angle, about), axes[1].rotate_rad(angle, about))


def reach(axes: Axes, along: Vector3) -> float:
    """How far the die extends from its centre in a direction."""
    x, y, z = axes
    return CORE * (abs(x * along) + abs(y * along) + abs(z * along)) + ROUNDING


def upmost(axes: Axes) -> tuple[int, int]:
    """The axis that runs through the top face, and its sign."""
    index = max(range(3), key=lambda each: abs(axes[each].z))
    return index, 1 if axes[index].z > 0 else -1


def overlap(one: Pose, other: Pose) -> tuple[float, Vector3] | None:
    """Return how far two dice overlap and the direction that frees `other` (separating axes)."""
    gap = other.centre - one.centre
    if gap.length_squared() > 2.6:
        return None
    least = (2.0, UP)
    for line in (*one.axes, *other.axes, *(a.cross(b) for a, b in product(one.axes, other.axes))):
        if line.length_squared() < 1e-4:
            continue
        way = line.normalize() * (1 if line * gap > 0 else -1)
        depth = reach(one.axes, way) + reach(other.axes, way) - way * gap
        if depth <= 0:
            return None
        if depth < least[0]:
            least = (depth, way)
    return least


@dataclass
class Body:
    centre: Vector3
    axes: Axes
    velocity: Vector3
    spin: Vector3
    asleep: bool = False

    @property
    def pose(self) -> Pose:
        return Pose(self.centre.copy(), self.axes)

    def push(self, impulse: Vector3, arm: Vector3) -> None:
        self.velocity += impulse
        self.spin += arm.cross(impulse) * TURN

    def advance(self) -> float:
        """Move on by one step; return the speed at which it met the felt, if it did."""
        self.velocity.z -= GRAVITY * STEP
        landing = self._meet_felt() if self.centre.z < 0.82 else 0.0
        self.centre += self.velocity * STEP
        if (rate := self.spin.length()) > 1e-3:
            self.axes = turned(self.axes, rate * STEP, self.spin)
        self.centre.z = max(self.centre.z, reach(self.axes, UP))
        if self.centre.z < 0.503 and rate < 0.5 and self.velocity.length_squared() < 0.1:
            self._sleep()
        return landing

    def _meet_felt(self) -> float:
        x, y, z = (axis * (-CORE if axis.z > 0 else CORE) for axis in self.axes)
        lowest = x + y + z - UP * ROUNDING
        if self.centre.z + lowest.z > 0.004:
            return 0.0
        x, y, z = x * 2, y * 2, z * 2
        arms = (lowest, lowest - x, lowest - y, lowest - z)
        across = (lowest - x - y, lowest - y - z, lowest - z - x)
        feet = [arm for arm in arms + across if self.centre.z + arm.z < 0.03]
        landing = -(self.velocity + self.spin.cross(lowest)).z
        bounce = FELT_BOUNCE if landing > DEAD_SPEED else 0.0
        for _ in range(1 if len(feet) == 1 else 3):
            for arm in feet:
                self._press(arm, bounce)
            bounce = 0.0
        self.spin *= 0.985  # the nap drags at whatever touches it
        return landing

    def _press(self, arm: Vector3, bounce: float) -> None:
        slip = self.velocity + self.spin.cross(arm)
        sinking = -slip.z - (self.centre.z + arm.z) / STEP
        if sinking <= 0:
            return
        load = (1 + bounce) * sinking / (1 + TURN * (arm.x * arm.x + arm.y * arm.y))
        self.push(UP * load, arm)
        slip = self.velocity + self.spin.cross(arm)
        slip.z = 0
        if (speed := slip.length()) > 1e-4:
            slip /= speed
            hold = speed / (1 + TURN * arm.cross(slip).length_squared())
            self.push(slip * -min(hold, GRIP * load), arm)

    def _sleep(self) -> None:
        """Stop the die and lay it exactly flat. It turns by less than a pixel."""
        index, sign = upmost(self.axes)
        top = self.axes[index] * sign
        if (lean := top.cross(UP)).length() > 1e-3:
            self.axes = turned(self.axes, lean.length(), lean)
        self.centre.z = 0.5
        self.velocity, self.spin, self.asleep = Vector3(), Vector3(), True


def collide(one: Body, other: Body) -> float:
    """Part two dice if they touch; return the speed at which they met."""
    if (found := overlap(Pose(one.centre, one.axes), Pose(other.centre, other.axes))) is None:
        return 0.0
    depth, way = found
    one.centre -= way * (depth / 2)
    other.centre += way * (depth / 2)
    one.asleep = other.asleep = False
    arm = (other.centre - one.centre) / 2
    closing = (one.velocity - other.velocity + (one.spin + other.spin).cross(arm)) * way
    if closing <= 0:
        return 0.0
    impulse = way * ((1 + DIE_BOUNCE) * closing / (2 + 2 * TURN * arm.cross(way).length_squared()))
    one.push(-impulse, arm)
    other.push(impulse, -arm)
    return closing
