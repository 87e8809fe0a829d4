"""A call as a card: its name and key, what it would do, and the numbers that it covers."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.window import gui
from game.window.gui.stock import Action
from game.window.keys import key_label
from game.window.theme import shapes, text
from game.window.theme import values as v
from game.window.theme.parts import key_cap, px

Boxes = tuple[Sequence[int], Sequence[int]]  # The table's numbers, and those that a call covers.
KEY_WIDTH, _BOXES_HEIGHT = 32, 60


def _paint_key(key: str, surface: Surface, unit: float) -> None:
    cap = key_cap(key_label(key), unit)
    surface.blit(cap, cap.get_rect(midright=(surface.width, px(16, unit))))


def key_picture(key: str) -> gui.Picture:
    """Return a key's cap, to stand beside the first line of a card."""
    paint = partial(_paint_key, key)
    width = KEY_WIDTH if len(key) == 1 else key_cap(key_label(key), 1).width + 6
    return gui.Picture(
        "", paint, height=31, framed=False, version=key, weight=0, min_width=width, grow=False
    )


def _paint_boxes(boxes: Boxes, surface: Surface, unit: float) -> None:
    """Paint the box numbers on cloth, with the covered ones as chips."""
    numbers, covered = boxes
    surface.blit(shapes.cloth(surface.size, 0))
    pitch = (surface.width - px(16, unit)) / len(numbers)
    side = round(min(pitch - px(2, unit), 42 * unit))
    for place, number in enumerate(numbers):
        room = Rect(0, 0, side, side)
        room.center = round(px(8, unit) + (place + 0.5) * pitch), surface.height // 2
        if number in covered:
            shapes.draw_box(surface, room, shapes.Box(v.TEXT, side / 2))
        style = v.CHOICE.sized(max(v.SMALLEST_TYPE * unit, 0.58 * side))
        figure = text.line(str(number), style.inked(v.INK if number in covered else v.MUTED))
        surface.blit(figure, figure.get_rect(center=room.center))


def call_card(
    label: str,
    effect: str,
    on_press: Action,
    key: str = "",
    refused: bool = False,
    boxes: Boxes | None = None,
) -> gui.Card:
    """Return a call's card. A refused one is dim, and its `effect` is the reason."""
    name = label.partition(":")[0] if boxes else label
    ink = v.DISABLED if refused else v.TEXT
    heading = gui.Heading(name, ink, style=v.HEADING.sized(25), min_width=100)
    art = boxes and gui.Picture(
        "", partial(_paint_boxes, boxes), height=_BOXES_HEIGHT, version=boxes, grow=False
    )
    return gui.Card(
        gui.Row(heading, key_picture(key) if key else None, gap=4, grow=False),
        gui.Text(effect, v.MUTED if refused else v.TEXT, style=v.NOTE) if effect else None,
        art=art or None,
        label=label,
        on_press=on_press,
        hotkey=key,
        tone="panel" if refused else "card",
        padding=(18, 14),
        gap=4,
    )
