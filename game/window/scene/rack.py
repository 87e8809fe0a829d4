"""The player's piles."""

from functools import lru_cache

from game.engine.chips import KINDS, Chips
from game.window import stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.theme import text
from game.window.theme import values as v
from game.window.theme.parts import focus_ring, px
from game.window.theme.shapes import Box, box

TALLEST = 5


def _count(count: int) -> str:
    return stacks.short_dollars(count, 1000).removeprefix("$")


@lru_cache(maxsize=2 * len(KINDS))
def _pile(chrome: Chrome, kind: int, count: int) -> list[Piece]:
    foot, size = chrome.pile_foot(kind), chrome.rack_chip
    if count:
        # Nine chips fill the slot, so a pile is seen to run low.
        return [stacks.pile(kind, min(count, TALLEST, (count + 2) // 2), size).on(foot)]
    name = text.line(str(kind), v.CAPTION.scaled(chrome.unit).inked(v.MUTED))
    ring = stacks.outline(round(size * 0.82), v.EDGE)
    return [ring.on((foot[0], foot[1] - 3 * chrome.unit)), centred(name, foot)]


@lru_cache(maxsize=2 * len(KINDS))
def _figures(chrome: Chrome, kind: int, count: int, gained: int) -> list[Piece]:
    """A pile's count, under the number of chips that a payout has just added."""
    unit, slot, pieces = chrome.unit, chrome.piles[kind], []
    style, right = v.CAPTION.scaled(chrome.bar_unit), slot.right - px(5, unit)
    room = right - chrome.pile_foot(kind)[0] - chrome.rack_chip // 2 - px(2, unit)
    rows = [(f"×{_count(count)}", v.TEXT)] if count else []
    rows += [(f"+{_count(gained)}", v.WIN)] if gained > 0 else []
    for row, (words, ink) in enumerate(rows):
        pixels = style.pixels * min(1, room / text.width(words, style))
        image = text.line(words, style.sized(max(int(pixels), v.SMALLEST_TYPE * unit)).inked(ink))
        y = slot.bottom - px(8, unit) - (row + 0.5) * style.pixels * 1.15
        place = image.get_rect(midright=(right, y))
        if image.width > room + px(2, unit):  # A count of hundreds lies over its pile.
            ground = place.inflate(px(6, unit), style.pixels * 1.1 - place.h)
            pieces.append(Piece(box(ground.size, Box(v.NIGHT, 6 * unit)), ground.topleft))
        pieces.append(Piece(image, place.topleft))
    return pieces


def rack(
    chrome: Chrome, piles: Chips, gained: Chips, selected: int, under: int | None, by_keys: bool
) -> list[Piece]:
    unit, pieces = chrome.unit, []
    for kind in KINDS:
        slot, count, more = chrome.piles[kind], piles.count(kind), gained.count(kind)
        look = None
        if kind == selected and piles:
            look = Box(v.WARNING_GROUND, 9 * unit, v.TEXT, max(1.5, 2.4 * unit), v.SELECTED_PILE)
        elif kind == under or more > 0:
            look = Box(None, 9 * unit, v.WIN if more > 0 else v.MUTED, px(1.4, unit))
        if look:
            pieces.append(Piece(box(slot.size, look), slot.topleft))
        pieces += _pile(chrome, kind, count)
        pieces += _figures(chrome, kind, count, more)
    if under and by_keys:
        slot = chrome.piles[under]
        pieces.append(centred(focus_ring(slot.size, unit, 9), slot.center))
    return pieces
