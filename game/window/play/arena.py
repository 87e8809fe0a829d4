"""Says where dice may come to rest, and where the stick takes them."""

from pygame import Rect, Vector2

from game.engine import ids
from game.engine.chips import Chips
from game.engine.events import RACK
from game.window import stacks
from game.window.chrome import Chrome
from game.window.play.places import position, stack_width
from game.window.play.shown import BESIDE, Place, Shown

PAYOUT_TALLEST = 6


def stack_rect(chrome: Chrome, place: Place, chips: Chips | None = None) -> Rect:
    """Return the room taken by these chips at a place, or else by a stack of the usual height."""
    width, foot = stack_width(chrome.felt, place), position(chrome, place)
    above = 0.4 * width + (stacks.rise(chips, width, PAYOUT_TALLEST) if chips else 0.4 * width)
    return Rect(foot.x - 0.5 * width, foot.y - above, width, above + 0.5 * width)


def dice_home(chrome: Chrome, shown: Shown) -> tuple[float, float]:
    """Return the bare felt where dice wait for the shooter, as shares of the arena's sides."""
    bounds, felt = chrome.arena.bounds, chrome.felt
    if ids.COME not in felt.spots:  # Short games print their rules in the middle.
        aside = 190, -6
    else:  # Table mates' come bets stand at the lane's end, and the lane is narrower.
        aside = (-290, -38) if len(shown.view.state.players) > 1 else (-44, -6)
    at = Vector2(felt.plaque.midright) + Vector2(aside) * felt.unit - bounds.topleft
    return at.x / bounds.w, at.y / bounds.h


def beside_plaque(chrome: Chrome) -> tuple[float, float]:
    """Return where entered dice are set down, as shares of the arena's sides."""
    bounds, felt = chrome.arena.bounds, chrome.felt
    at = Vector2(felt.dice_rest.center) - bounds.topleft
    return at.x / bounds.w, at.y / bounds.h


def obstacles(chrome: Chrome, shown: Shown) -> list[Rect]:
    """Return the plaque, the numbers, the puck, and every stack with room for its payout."""
    felt = chrome.felt
    places = [place for place in shown.chips if place[1] != RACK]
    places += [(0, f"{BESIDE}{name}") for seat, name in places if not seat]
    pucks = (Rect(at, (0, 0)).inflate(felt.puck, felt.puck) for at in felt.puck_places.values())
    # A short game's boxes fill the felt above the plaque, and a die on one would be misread.
    boxes = felt.walls.copy()
    boxes.h = felt.plaque.top - round(felt.die / 2) - boxes.top
    return [
        *[boxes.inflate(-3.6 * felt.die, 0)] * (ids.COME not in felt.spots),
        felt.plaque.inflate(32 * felt.unit, 24 * felt.unit),
        *map(Rect, felt.point_boxes.values()),
        *pucks,
        *(stack_rect(chrome, place) for place in places),
    ]
