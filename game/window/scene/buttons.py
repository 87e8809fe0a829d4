"""The buttons round the table. Each shows its key."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.window.canvas import Piece, centred
from game.window.chrome import Chrome
from game.window.scene.shapes import plate, ring
from game.window.theme.fonts import lettering
from game.window.theme.values import BRASS, INK, MUTED, TEXT, Face


class Legend(NamedTuple):
    label: str
    key: str
    ready: bool = True  # One that is not is dimmed, and says why when pressed.


@lru_cache(maxsize=96)
def _button(legend: Legend, style: str, size: tuple[int, int], unit: float) -> Surface:
    is_roll = style in ("gold", "bright", "dull")
    image = plate(style, size, unit, 14 if is_roll else 9).copy()
    (width, height), room = size, size[0] - 12 * unit
    if is_roll:
        label = lettering(legend.label.upper(), Face.FELT, 50 * unit, INK, room - 16 * unit)
        key = lettering(legend.key, Face.BOLD, 20 * unit, INK, room)
    else:
        label = lettering(legend.label, Face.BOLD, 20 * unit, TEXT if legend.ready else MUTED, room)
        key = lettering(legend.key, Face.NARROW, 19 * unit, BRASS if legend.ready else MUTED, room)
    image.blit(*centred(label, (width / 2, height * (0.41 if is_roll else 0.33)))[:2])
    image.blit(*centred(key, (width / 2, height * (0.78 if is_roll else 0.72)))[:2])
    return image


def buttons(
    chrome: Chrome,
    legends: dict[str, Legend],
    under: str | None,
    pressed: str | None,
    by_keys: bool,
) -> list[Piece]:
    pieces = []
    for name, rect in chrome.buttons.items():
        legend, lit = legends[name], name == under
        if name == "roll":
            style = "dull" if name == pressed or not legend.ready else "bright" if lit else "gold"
        elif lit or name == pressed:
            style = "pressed" if name == pressed else "lit"
        else:
            style = "button" if legend.ready and rect.y > chrome.top.bottom else "flat"
        pieces.append(Piece(_button(legend, style, rect.size, chrome.unit), rect.topleft))
    if under and by_keys:
        around = chrome.buttons[under].inflate([2 * round(5 * chrome.unit)] * 2)
        pieces.append(Piece(ring(around.size, chrome.unit), around.topleft))
    return pieces
