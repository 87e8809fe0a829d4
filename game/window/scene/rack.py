"""The player's piles."""

from game.engine.chips import KINDS, Chips
from game.window import art, stacks
from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.scene.shapes import empty_pile, ring, tag
from game.window.theme.fonts import lettering
from game.window.theme.values import BRASS, INK, MUTED, NIGHT, TEXT, WHITE, Face

TALLEST = 7


def rack(chrome: Chrome, piles: Chips, selected: int, under: int | None) -> list[Piece]:
    unit, size = chrome.unit, chrome.rack_chip
    pieces = []
    for key, kind in enumerate(KINDS, 1):
        room, foot, count = chrome.piles[kind], chrome.pile_foot(kind), piles.count(kind)
        chosen = kind == selected
        if chosen or kind == under:
            pieces.append(
                Piece(ring(room.size, unit, BRASS if kind != under else WHITE), room.topleft)
            )
        if count:
            # Ten chips fill the picture, so a pile is seen to run low.
            height = min(count, TALLEST, 2 + count // 2)
            pieces.append(stacks.pile(kind, height, size).on(foot))
        else:
            pieces.append(centred(empty_pile(size, art.CHIP_COLOURS[kind]), foot))
            name = lettering(f"{kind:,}", Face.FELT, 19 * unit, MUTED, size * 0.8)
            pieces.append(centred(name, foot))
        colours = (INK, BRASS) if chosen else (TEXT, NIGHT)
        number = tag(f"×{count:,}", 20 * unit, *colours, room.w - 6 * unit)
        pieces.append(centred(number, (room.centerx, room.bottom - 15 * unit)))
        hint = lettering(str(key), Face.NARROW, 18 * unit, BRASS)
        pieces.append(Piece(hint, (room.x + round(8 * unit), room.y + round(6 * unit))))
    return pieces
