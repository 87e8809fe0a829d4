"""Paints a list of pictures, repainting only where it differs from the last frame's."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from itertools import compress, filterfalse, product
from operator import ne
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.typing import Point

# Changes are repainted in a grid of about this many rows. Blits are fastest in widths that are a
# multiple of `SIMD_PIXELS`.
ROWS, SIMD_PIXELS = 64, 8
FAINTEST = 5  # The least opacity, out of 255, that is worth painting.


class Piece(NamedTuple):
    """An image and its position. Images are compared by identity, so never alter one once shown."""

    image: Surface
    at: tuple[int, int]
    blend: int = 0

    @property
    def rect(self) -> Rect:
        return Rect(self.at, self.image.size)


def centred(image: Surface, centre: Point) -> Piece:
    return Piece(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))


def faded(piece: Piece, opacity: float) -> Piece:
    """Return a piece at an opacity from 0 to 1, without copying or altering its pixels."""
    if opacity >= 1:
        return piece
    image = piece.image.subsurface(piece.image.get_rect())
    image.set_alpha(round(255 * max(0, opacity)))
    return Piece(image, piece.at, piece.blend)


def trimmed(piece: Piece) -> Piece:
    """Return a piece less its all but invisible margin, so that less is repainted as it changes."""
    (x, y), used = piece.at, piece.image.get_bounding_rect(FAINTEST)
    return Piece(piece.image.subsurface(used), (x + used.x, y + used.y), piece.blend)


def in_tiles(piece: Piece, size: tuple[int, int]) -> list[Piece]:
    """Cut a mostly clear picture into trimmed tiles, so that less is repainted when it changes."""
    image, (x, y), blend = piece
    tiles = []
    for top, left in product(range(0, image.height, size[1]), range(0, image.width, size[0])):
        tile = image.subsurface(Rect((left, top), size).clip(image.get_rect()))
        if used := tile.get_bounding_rect():
            tiles.append(Piece(tile.subsurface(used), (x + left + used.x, y + top + used.y), blend))
    return tiles


def _covering(rects: Iterable[Rect], screen: Rect) -> list[Rect]:
    """Return rectangles on a coarse grid that cover these and never overlap each other."""
    cell = SIMD_PIXELS * max(1, round(screen.h / ROWS / SIMD_PIXELS))
    rows = [0] * (screen.h // cell + 2)  # Each is a set of columns, as bits.
    for x, y, width, height in filter(None, map(screen.clip, rects)):
        columns = (2 << (x + width - 1) // cell) - (1 << x // cell)
        for row in range(y // cell, (y + height - 1) // cell + 1):
            rows[row] |= columns
    covering = []
    for top in range(len(rows)):
        while columns := rows[top]:
            first = columns & -columns
            run, bottom = columns & ~(columns + first), top
            while rows[bottom] & run == run:
                rows[bottom] ^= run
                bottom += 1
            left, right = first.bit_length() - 1, run.bit_length()
            covering.append(
                screen.clip(left * cell, top * cell, (right - left) * cell, (bottom - top) * cell)
            )
    return covering


def _alike(old: Iterable[Piece], new: Iterable[Piece], most: int) -> int:
    """Return how many pieces, up to `most`, are the same before the first that differs."""
    return next(compress(range(most), map(ne, old, new)), most)


def _changed(old: Sequence[Piece], new: Sequence[Piece]) -> set[Piece]:
    """Return the pieces that were added, removed or reordered."""
    come_or_gone = set(old).symmetric_difference(new)
    before, after = (list(filterfalse(come_or_gone.__contains__, each)) for each in (old, new))
    if before == after:
        return come_or_gone
    # One piece that changes layer, as a stack does when it lands, must not disturb the rest.
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    moved = (before[a:b] + after[c:d] for edit, a, b, c, d in edits if edit != "equal")
    return come_or_gone.union(*moved)


class Canvas:
    def __init__(self) -> None:
        self._backdrop: Surface | None = None
        self._pieces: Sequence[Piece] = ()
        self._rects: list[Rect] = []
        self._blits: list[tuple[Surface, tuple[int, int], None, int]] = []

    def invalidate(self) -> None:
        """Make the next `paint` repaint the whole screen."""
        self._backdrop = None

    def differs(self, backdrop: Surface, pieces: Sequence[Piece]) -> bool:
        return backdrop is not self._backdrop or pieces != self._pieces

    def paint(self, screen: Surface, backdrop: Surface, pieces: Sequence[Piece]) -> list[Rect]:
        """Paint the pieces over the backdrop, and return the parts of the screen that changed."""
        old, rects, most = self._pieces, self._rects, min(len(self._pieces), len(pieces))
        first = _alike(old, pieces, most)
        last = _alike(reversed(old), reversed(pieces), most - first)
        gone, come = old[first : len(old) - last], pieces[first : len(pieces) - last]
        rects[first : len(old) - last] = [Rect(at, image.size) for image, at, _ in come]
        blits = self._blits
        blits[first : len(old) - last] = [(image, at, None, blend) for image, at, blend in come]
        dirty = [screen.get_rect()]
        if backdrop is self._backdrop:
            changed = [Rect(at, image.size) for image, at, _ in _changed(gone, come)]
            dirty = _covering(changed, screen.get_rect()) if changed else []
        self._backdrop, self._pieces = backdrop, pieces
        for area in dirty:
            screen.set_clip(area)
            screen.blit(backdrop, area, area)
            screen.blits([blits[place] for place in area.collidelistall(rects)], False)  # type: ignore[misc]
        screen.set_clip(None)
        return dirty
