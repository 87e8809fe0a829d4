"""Places the figure that says what each bet won or lost, so that no two overlap."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from pygame import Rect, Vector2

from game.engine import ids
from game.engine.chips import Chips
from game.session.view import View
from game.window import stacks
from game.window.canvas import Piece, trimmed
from game.window.chrome import Chrome
from game.window.felt import DRAWER
from game.window.play.arena import stack_rect
from game.window.play.moments import Moment, Win
from game.window.play.shown import BESIDE
from game.window.theme import popovers, text
from game.window.theme import values as v
from game.window.theme.parts import px

CROWD = 8  # With more figures than this, all are smaller.
WIN_PIXELS, LOSS_PIXELS = 46, 34
IN_A_CROWD, LARGEST_WIN = 0.78, 1.3
STEP = 22  # Units between the places that are tried.
NEAR = 90  # Places tried before a figure is allowed to cover a stack.


class Figure(NamedTuple):
    """The net of the bets at one place."""

    bets: tuple[str, ...]
    rect: Rect
    piece: Piece


def net_words(net: int) -> str:
    """Return signed dollars that fit a tag. A million or more is cut short, never rounded up."""
    return ("+" if net > 0 else "−" if net else "") + stacks.short_dollars(abs(net), 1_000_000)


@cache
def offsets() -> list[Vector2]:
    """Return the places to try around a stack, in units, nearest first."""
    steps = product(range(-30, 31), range(-20, 21))
    return sorted((Vector2(step) * STEP for step in steps), key=Vector2.length_squared)


def _shared_place(chrome: Chrome, view: View, name: str) -> str:
    """Return the spot whose figure includes this bet: come odds go with their flat bet."""
    spot, flat = chrome.felt.spots.get(name), view.rules.bets.get(ids.flat_id(name))
    if spot and spot.in_drawer:
        return DRAWER
    return flat.id if flat and flat.travelled else name


def place_figures(
    chrome: Chrome,
    view: View,
    moment: Moment,
    keep_off: Sequence[Rect],
    standing: Mapping[str, Chips],
) -> Iterator[Figure]:
    """Yield the figures, largest win first, clear of `keep_off` and if possible of the stacks.

    `standing` has the player's stacks while the winners are being paid, payouts included.
    """
    groups: dict[str, list[str]] = {}
    for name in moment.nets:
        groups.setdefault(_shared_place(chrome, view, name), []).append(name)
    totals = {spot: sum(moment.nets[name] for name in names) for spot, names in groups.items()}
    chips = {name: stack_rect(chrome, (0, name), stack) for name, stack in standing.items()}
    taken, stacked = list(keep_off), [rect.inflate(-4, -4) for rect in chips.values()]
    scale = IN_A_CROWD if len(groups) > CROWD else 1
    for spot in sorted(totals, key=lambda each: -totals[each]):
        net = totals[spot]
        place = f"{BESIDE}{spot}" if net > 0 else spot
        stack = chips.get(place) or stack_rect(chrome, (0, place))
        pixels = (WIN_PIXELS if net > 0 else LOSS_PIXELS) * scale
        if moment.win is Win.HUGE and net == max(totals.values()):
            pixels *= LARGEST_WIN
        figure = _figure(chrome, net, pixels, stack, taken, stacked)
        taken.append(figure.rect.inflate(4, 4))
        yield figure._replace(bets=tuple(groups[spot]))


def _figure(
    chrome: Chrome, net: int, pixels: float, stack: Rect, taken: list[Rect], chips: list[Rect]
) -> Figure:
    unit, bounds = chrome.felt.unit, chrome.felt.area
    style = v.MONEY.sized(pixels * unit)
    words = text.line(net_words(net) if net else "Push", style)
    size = words.width + px(pixels / 2, unit), round(style.pixels * 1.22)
    # A loss is written where the chips stood. A win points at its stack.
    wanted = [popovers.Placement(Rect((0, 0), size).move_to(center=stack.center), "above", None)]
    if net >= 0:
        sides: tuple[popovers.Side, ...] = ("above", "right", "left", "below")
        wanted = [popovers.place(size, stack, bounds, unit, (side,)) for side in sides]
    at = next(_free_places(wanted, stack, bounds, unit, taken, chips), wanted[0])
    image, corner = popovers.popover(at, unit, v.WELL, v.net_colour(net), words)
    return Figure((), at.rect, trimmed(Piece(image, corner)))


def _free_places(
    wanted: list[popovers.Placement],
    stack: Rect,
    bounds: Rect,
    unit: float,
    taken: list[Rect],
    chips: list[Rect],
) -> Iterator[popovers.Placement]:
    """Yield the places that overlap no other figure, best first."""
    middle = wanted[0].rect.move_to(center=stack.center)
    for blocked, tried in ((taken + chips, offsets()[:NEAR]), (taken, offsets())):
        yield from (at for at in wanted if at.rect.collidelist(blocked) < 0)
        for offset in tried:
            rect = middle.move(offset * unit)
            if rect.collidelist(blocked) < 0 and bounds.contains(rect):
                yield popovers.Placement(rect, "above", None)
