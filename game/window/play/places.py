"""Says where on the screen each place for chips is."""

from collections.abc import Iterable

from pygame import Rect, Vector2

from game.engine import ids
from game.engine.events import CASHIER, HOUSE, RACK
from game.session.view import View
from game.window.chrome import Chrome
from game.window.felt import DRAWER, Felt
from game.window.play.shown import BESIDE, Place


def position(chrome: Chrome, place: Place, kind: int = 0, drawer_open: bool = False) -> Vector2:
    """Return the foot of the stack at a place. `kind` picks a pile of the player's rack."""
    (seat, name), felt = place, chrome.felt
    if name == f"{BESIDE}{RACK}":
        return Vector2(chrome.rack.centerx, felt.walls.bottom - 0.55 * felt.chip)
    if name == RACK and seat:
        return Vector2(felt.rail_seats[seat])
    if name == RACK:
        return Vector2(chrome.pile_foot(kind) if kind else chrome.rack.center)
    bet = name.removeprefix(BESIDE)
    if name in (HOUSE, CASHIER) or bet not in felt.spots:
        return Vector2(felt.bank)
    spot = felt.spots[bet]
    if spot.in_drawer and not drawer_open:
        spot = felt.spots[DRAWER]
    if seat:
        aside = Vector2(0.5, 0.3) * felt.mate_chip * (bet != name)
        return spot.mate_anchors[seat - 1] + aside
    return Vector2(spot.anchor if bet == name else spot.payout)


def stack_width(felt: Felt, place: Place, drawer_open: bool = False) -> int:
    """Return how wide a stack is drawn at a place."""
    seat, name = place
    spot = felt.spots.get(name.removeprefix(BESIDE))
    if spot and spot.in_drawer and not drawer_open:
        spot = felt.spots[DRAWER]
    return felt.mate_chip if seat else spot.width if spot else felt.chip


def stack_room(chrome: Chrome, spot: str, drawer_open: bool = False) -> Rect:
    """Return the room that a stack on this spot takes."""
    foot = position(chrome, (0, spot), 0, drawer_open)
    chip = stack_width(chrome.felt, (0, spot), drawer_open)
    return Rect(foot.x - chip / 2, foot.y - chip * 0.7, chip, chip * 1.15)


def lane_in_use(felt: Felt, names: Iterable[str]) -> bool:
    """Return whether any of these bets, or payouts beside them, is in the lay lane."""
    spots = (felt.spots.get(name.removeprefix(BESIDE)) for name in names)
    return any(spot and spot.in_lane for spot in spots)


def is_idle(view: View, name: str) -> bool:
    """Return whether a spot is for a travelled bet, or its odds, that is not there.

    Such a spot has no print, and a click on it means the spot beneath.
    """
    flat = view.rules.bets.get(ids.flat_id(name))
    if flat is None or not flat.travelled or view.layout.stake(flat.id):
        return False
    return name != flat.id or bool(view.why_closed(name))
