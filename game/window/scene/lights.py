"""Light on the felt: the spot under the cursor, the spots that would take the hand, the winners."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from game.engine.chips import Chips
from game.session.view import View
from game.window.canvas import Piece, in_bands
from game.window.felt import DRAWER, Felt, highlight
from game.window.felt.overlays import Kind
from game.window.input.gestures import dropped

_BAND, _ASKED_A_FRAME = 96, 16
_drawn: WeakKeyDictionary[Felt, dict[tuple[str, Kind], list[Piece]]] = WeakKeyDictionary()


def is_drawn(felt: Felt, spot: str, kind: Kind) -> bool:
    return (spot, kind) in _drawn.get(felt, ())


def light(felt: Felt, spot: str, kind: Kind) -> list[Piece]:
    """Return a spot's light in trimmed bands, since a lane bends round most of the felt."""
    if not is_drawn(felt, spot, kind):
        image, place = highlight(felt, spot, kind)
        bands = in_bands(Piece(image, place.topleft), round(_BAND * felt.unit))
        # Copies let go of the whole picture, most of which may be clear.
        _drawn.setdefault(felt, {})[spot, kind] = [Piece(each.copy(), at) for each, at, _ in bands]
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
