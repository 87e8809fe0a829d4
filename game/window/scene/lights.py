"""Light on the felt: the spot under the cursor, the spots that would take the hand, the winners."""

from collections.abc import Iterable

from pygame import Rect

from game.engine.chips import Chips
from game.session.view import View
from game.window.canvas import Piece
from game.window.felt import DRAWER, Felt, highlight
from game.window.felt.overlays import Kind
from game.window.input.gestures import dropped

_BAND, _ASKED_A_FRAME = 96, 16


def light(felt: Felt, spot: str, kind: Kind) -> list[Piece]:
    """In bands, trimmed: a lane bends round most of the felt, which need not be painted again."""
    image, place = highlight(felt, spot, kind)
    pieces = []
    for top in range(0, image.height, band := round(_BAND * felt.unit)):
        key = (spot, kind, top)
        if key not in felt.overlays:
            strip = image.subsurface(Rect(0, top, image.width, band).clip(image.get_rect()))
            used = strip.get_bounding_rect()
            felt.overlays[key] = strip.subsurface(used), used.move(place.x, place.y + top)
        part, rect = felt.overlays[key]
        pieces.append(Piece(part, rect.topleft))
    return pieces


def lights(felt: Felt, lit: Iterable[tuple[str, Kind]], in_drawer: bool) -> list[Piece]:
    return [
        piece
        for spot, kind in lit
        if spot in felt.spots and (felt.spots[spot].in_drawer == in_drawer or spot == DRAWER)
        for piece in light(felt, spot, kind)
    ]


class OpenSpots:
    """The spots that would take the hand, found by putting the very question to the dealer.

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
