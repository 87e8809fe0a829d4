"""Light on the felt: the spot under the cursor, the spots that would take the hand, the winners."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary, WeakValueDictionary

import pygame
from pygame import Surface

from game.engine.chips import Chips
from game.session.view import View
from game.window.canvas import Piece, in_tiles
from game.window.felt import DRAWER, Felt, highlight
from game.window.felt.overlays import Kind
from game.window.input.gestures import dropped

_TILE, _ASKED_A_FRAME = 128, 10
_drawn: WeakKeyDictionary[Felt, dict[tuple[str, Kind], list[Piece]]] = WeakKeyDictionary()
_tiles: WeakValueDictionary[tuple[int, int], Surface] = WeakValueDictionary()


def is_drawn(felt: Felt, spot: str, kind: Kind) -> bool:
    return (spot, kind) in _drawn.get(felt, ())


def _kept(tile: Surface) -> Surface:
    """Return a copy that lets go of the whole picture. Most tiles are alike, and share one."""
    return _tiles.setdefault((tile.width, hash(pygame.image.tobytes(tile, "RGBA"))), tile.copy())


def light(felt: Felt, spot: str, kind: Kind) -> list[Piece]:
    """Return a spot's light in trimmed tiles, since a lane bends round most of the felt."""
    if not is_drawn(felt, spot, kind):
        image, place = highlight(felt, spot, kind)
        side = round(_TILE * felt.unit)
        tiles = in_tiles(Piece(image, place.topleft), (side, side))
        _drawn.setdefault(felt, {})[spot, kind] = [Piece(_kept(each), at) for each, at, _ in tiles]
    return _drawn[felt][spot, kind]


def lights(felt: Felt, lit: Iterable[tuple[str, Kind]], in_drawer: bool) -> list[Piece]:
    return [
        piece
        for spot, kind in lit
        if spot in felt.spots and (felt.spots[spot].in_drawer == in_drawer or spot == DRAWER)
        for piece in light(felt, spot, kind)
    ]


class OpenSpots:
    """The spots that would take the hand, found by trying the drop on each.

    With many bets up that takes longer than a frame, so the light spreads over a few.
    """

    def __init__(self, felt: Felt, view: View, hand: Chips, source: str) -> None:
        self._view, self._hand, self._source = view, hand, source
        self.unasked = [spot for spot in felt.spots if hand and spot not in (DRAWER, source)]
        self._lit: tuple[tuple[str, Kind], ...] = ()

    def so_far(self) -> tuple[tuple[str, Kind], ...]:
        asked, self.unasked = self.unasked[:_ASKED_A_FRAME], self.unasked[_ASKED_A_FRAME:]
        for spot in asked:
            if not self._view.why_not(dropped(self._view, spot, self._hand, self._source)):
                self._lit += ((spot, "open"),)
        return self._lit
