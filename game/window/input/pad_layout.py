"""Lays out the pad of throws in its band: a key for each throw, grouped by total."""

from functools import lru_cache
from itertools import combinations_with_replacement, groupby
from typing import NamedTuple

from pygame import Rect

from game.engine.hand import Throw
from game.window.chrome import Chrome

CLOSE = "close"
# In units.
PADDING, TITLE_WIDTH, CLOSE_WIDTH, WIDEST_KEY, KEY_GAP, GROUP_GAP = 10, 166, 52, 150, 3, 12


class PadLayout(NamedTuple):
    title: Rect
    totals: dict[int, Rect]  # Where each total is printed, above its throws.
    keys: dict[str, Rect]  # By the throw's name, and `CLOSE`.


def throw_name(throw: Throw) -> str:
    return "-".join(map(str, throw))


def throw_named(name: str) -> Throw:
    return tuple(map(int, name.split("-")))


@lru_cache(maxsize=2)
def pad_layout(chrome: Chrome) -> PadLayout:
    """Return the positions in the pad. It has no keys while it is closed."""
    if chrome.pad is None:
        return PadLayout(Rect(), {}, {})
    unit, dice = chrome.unit, chrome.felt.rules.edition.dice
    inner = chrome.pad.inflate(-2 * PADDING * unit, -2 * (PADDING - 3) * unit)
    title = Rect(inner.x + PADDING * unit, inner.y, (TITLE_WIDTH - PADDING) * unit, inner.h)
    close = Rect(0, 0, CLOSE_WIDTH * unit, CLOSE_WIDTH * unit).move_to(midright=inner.midright)
    throws = sorted(combinations_with_replacement(range(1, 7), dice), key=sum)
    groups = {total: list(ways) for total, ways in groupby(throws, sum)}
    room = close.left - title.right - len(groups) * GROUP_GAP * unit
    pitch = min(room / len(throws), WIDEST_KEY * unit)
    heading = round(inner.h * 0.36) if dice > 1 else 0
    totals, keys = {}, {}
    left = title.right + (room - pitch * len(throws)) / 2
    for total, ways in groups.items():
        totals[total] = Rect(left, inner.y, pitch * len(ways) - KEY_GAP * unit, heading)
        for throw in ways:
            size = pitch - KEY_GAP * unit, inner.h - heading
            keys[throw_name(throw)] = Rect((left, inner.y + heading), size)
            left += pitch
        left += GROUP_GAP * unit
    return PadLayout(title, totals, keys | {CLOSE: close})
