"""Says where dice may come to rest, and where the stick takes them."""

from pygame import Rect, Vector2

from game.engine import ids
from game.engine.events import RACK
from game.window.chrome import Chrome
from game.window.play.places import position, stack_width
from game.window.play.shown import BESIDE, Place, Shown


def stack_rect(chrome: Chrome, place: Place) -> Rect:
    """Return the room taken by a stack of the usual height at a place."""
    width, foot = stack_width(chrome.felt, place), position(chrome, place)
    return Rect(foot.x - 0.5 * width, foot.y - 0.8 * width, width, 1.3 * width)


def dice_home(chrome: Chrome) -> tuple[float, float]:
    """Return the bare felt where dice wait for the shooter, as shares of the table's sides."""
    felt = chrome.felt
    aside = -118 if ids.COME in felt.spots else 190  # Short games print their rules in the middle.
    at = Vector2(felt.plaque.midright) + Vector2(aside, -6) * felt.unit - felt.walls.topleft
    return at.x / felt.walls.w, at.y / felt.walls.h


def obstacles(chrome: Chrome, shown: Shown) -> list[Rect]:
    """Return the plaque, the numbers, the puck, and every stack with room for its payout."""
    felt = chrome.felt
    places = [place for place in shown.chips if place[1] != RACK]
    places += [(0, f"{BESIDE}{name}") for seat, name in places if not seat]
    pucks = (Rect(at, (0, 0)).inflate(felt.puck, felt.puck) for at in felt.puck_places.values())
    return [
        felt.plaque.inflate(32 * felt.unit, 24 * felt.unit),
        *map(Rect, felt.point_boxes.values()),
        *pucks,
        *(stack_rect(chrome, place) for place in places),
    ]
