"""Finds where a rack, a bet or a payout is on the screen."""

from pygame import Vector2

from game.engine import ids
from game.engine.events import CASHIER, HOUSE, RACK
from game.window.chrome import Chrome
from game.window.felt import DRAWER
from game.window.play.shown import BESIDE, Place


def position(chrome: Chrome, place: Place, kind: int = 0, drawer_open: bool = False) -> Vector2:
    """Return the position of a stack's base. `kind` picks a pile of the player's rack."""
    (seat, name), felt = place, chrome.felt
    if name == f"{BESIDE}{RACK}":
        return Vector2(chrome.rack.centerx, felt.walls.bottom - 0.9 * felt.chip)
    if name.startswith(BESIDE):
        paid = name.removeprefix(BESIDE)
        bet = position(chrome, (seat, paid), drawer_open=drawer_open)
        side = 1 if paid != ids.flat_id(paid) else -1  # Away from the flat bet.
        return bet + Vector2(side * (0.4 if seat else 1.05), 0.1 * bool(seat)) * felt.chip
    if name == RACK and seat:
        return Vector2(chrome.rail_seat(seat))
    if name == RACK:
        return Vector2(chrome.pile_foot(kind) if kind else chrome.rack.center)
    if name in (HOUSE, CASHIER) or name not in felt.spots:
        return Vector2(felt.bank)
    spot = felt.spots[name]
    if spot.in_drawer and not drawer_open:
        spot = felt.spots[DRAWER]
    if seat and spot.mate_anchors:
        return Vector2(spot.mate_anchors[(seat - 1) % len(spot.mate_anchors)])
    return Vector2(spot.anchor)
