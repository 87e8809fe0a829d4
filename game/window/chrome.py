"""Lays out the window. Lengths are in units: pixels of a 1920x1080 window."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.chips import KINDS
from game.engine.rules import Rules
from game.window import felt as felts
from game.window.dice import Arena
from game.window.felt import Felt

DESIGN = (1920, 1080)
FELT_HEIGHT, TOP, BOTTOM, STRIP, MARGIN, GAP = 856, 70, 104, 74, 22, 6
WIDEST = 2300  # On an ultra-wide screen the controls stay together in the middle.
BAR_TEXT = 25

TOP_BUTTONS = ("stats", "coach", "lab", "help", "noise", "quit", "menu")
RAIL_BUTTONS = (
    ("take_odds", "bet_info", "odds", "working", "press", "calls", "call_line"),
    ("again", "clear", "undo", "redo", "list", "why", "follow"),
)


@dataclass(frozen=True, eq=False)
class Chrome:
    """The positions of the felt and of everything round it, in pixels."""

    size: tuple[int, int]
    unit: float
    felt: Felt
    top: Rect
    figures: tuple[Rect, ...]
    recent: Rect
    strip: Rect | None
    bar: Rect
    bar_text: float
    rack: Rect
    piles: dict[int, Rect]
    buttons: dict[str, Rect]

    @property
    def arena(self) -> Arena:
        return Arena(self.felt.walls, self.felt.dice_rest, self.felt.die)

    @property
    def rack_chip(self) -> int:
        return round(64 * self.unit)

    def pile_foot(self, kind: int) -> tuple[int, int]:
        return self.piles[kind].centerx, self.piles[kind].bottom - round(44 * self.unit)

    def rail_seat(self, seat: int) -> tuple[int, int]:
        """Return the centre of a table mate's name plate."""
        area = self.felt.area
        return area.left + area.w * seat // 6, area.bottom - round(17 * self.felt.unit)


def leading(text: float, unit: float) -> float:
    """The height of a line of the bar, which must hold a button."""
    return 1.2 * text + 7 * unit


def _columns(row: Rect, count: int, gap: float) -> list[Rect]:
    pitch = (row.w + gap) / count
    return [Rect(round(row.x + n * pitch), row.y, round(pitch - gap), row.h) for n in range(count)]


def lay_out(
    size: tuple[int, int],
    rules: Rules,
    text_scale: float = 1,
    extra_lines: int = 0,
    strip: bool = False,
) -> Chrome:
    """Work out every position. The felt shrinks to fit a taller bar and the what-if strip."""
    width, height = size
    unit = min(width / DESIGN[0], height / DESIGN[1])

    def px(units: float) -> int:
        return round(units * unit)

    across = min(width, px(WIDEST)) - 2 * px(MARGIN)
    left = (width - across) // 2
    bottom = Rect(left, height - px(BOTTOM + GAP + 2), across, px(BOTTOM))
    lines = (2 if text_scale < 1.25 else 3) + extra_lines
    text = BAR_TEXT * unit * text_scale
    bar = Rect(left, 0, across, round(lines * leading(text, unit)) + px(10))
    bar.bottom = bottom.top - px(GAP - 4)
    band = Rect(left, bar.top - px(STRIP + GAP), across, px(STRIP)) if strip else None
    foot = band.top - px(GAP) if band else bar.top + px(46)
    area = Rect(0, px(TOP + 2), width, foot - px(TOP + 2))
    felt_unit = min(width / DESIGN[0], area.h / FELT_HEIGHT)

    heading = Rect(left, px(8), across, px(TOP - 16))
    keys = Rect(heading.right - px(518), heading.y, px(518), heading.h)
    name = Rect(keys.left - px(274), heading.y, px(266), heading.h)
    figures = Rect(left + px(4), heading.y, px(580), heading.h)
    recent = Rect(figures.right + px(14), heading.y, name.left - figures.right - px(28), heading.h)

    roll = Rect(bottom.right - px(232), bottom.y, px(232), bottom.h)
    grid = Rect(left, bottom.y, round((across - roll.w) * 0.48), (bottom.h - px(GAP)) // 2)
    rack = Rect(grid.right + px(14), bottom.y, roll.left - grid.right - px(28), bottom.h)
    buttons = {"roll": roll}
    for names, row in zip(RAIL_BUTTONS, (grid, grid.move_to(bottom=bottom.bottom)), strict=True):
        buttons |= zip(names, _columns(row, len(names), px(GAP)), strict=True)
    buttons["tables"] = name
    buttons |= zip(TOP_BUTTONS, _columns(keys, len(TOP_BUTTONS), px(GAP)), strict=True)
    piles = dict(zip(KINDS, _columns(rack.inflate(-px(12), 0), len(KINDS), 0), strict=True))
    return Chrome(
        size, unit, felts.lay_out(rules, area, felt_unit), Rect(0, 0, width, px(TOP)),
        tuple(_columns(figures, 4, px(12))), recent, band, bar, text, rack, piles, buttons,
    )  # fmt: skip
