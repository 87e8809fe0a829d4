"""Where the pips go on a face, and the faces on a die."""

from functools import cache

Numbering = tuple[int, int, int]  # the faces at the positive ends of a die's three axes

_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
PIPS: dict[int, tuple[tuple[int, int], ...]] = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


def face_at(numbering: Numbering, axis: int, sign: int) -> int:
    return numbering[axis] if sign > 0 else 7 - numbering[axis]


@cache
def numberings(face: int, axis: int, sign: int) -> list[Numbering]:
    """Return the four rotations of a die that put `face` at that end of that axis."""
    ways = {(1, 2, 3)}
    while len(ways) < 24:
        ways |= {way for x, y, z in ways for way in ((y, z, x), (y, 7 - x, z))}
    return sorted(way for way in ways if face_at(way, axis, sign) == face)
