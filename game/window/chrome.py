"""Lays out the window. Lengths are in units: pixels of a 1920x1080 window."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from pygame import Rect

from game.engine import ids
from game.engine.chips import KINDS
from game.engine.rules import Rules
from game.window import felt as felts
from game.window.dice import Arena
from game.window.felt import Felt
from game.window.felt.plan import TABLE_SIZE
from game.window.theme.values import (
    BODY,
    DESCRIPTION_HEIGHT,
    GAP,
    GRID,
    PADDING,
    RACK_HEIGHT,
    TOP_BAR_HEIGHT,
)

DESIGN = (1920, 1080)
TABLE_HEIGHT = TABLE_SIZE[1]
FAR_RAIL, STRIP, ICON = 44, 80, 48
WIDEST = 2300  # On an ultra-wide screen the controls stay together in the middle.
LARGE_TEXT = 1.25  # From this size the description has two lines, and the rail's buttons no icons.
BAR_GROWTH = 0.4  # The share of a larger text size that the top bar and the rail have room for.

TOP_ICONS = ("stats", "help", "noise", "menu")
CLASSIC_TOP_ICONS = ("quick_bets", "more", "sound", "menu")
# Each button's width.
RAIL = {"undo": 84, "again": 84, "clear": 84, "bets_off": 92, "quick_bets": 112, "more": 84}
CLASSIC_RAIL = {
    "quit": 74, "noise": 78, "help": 74, "take_odds": 104, "bet_info": 90, "odds": 98, "stats": 74,
}  # fmt: skip


SHORT_RAILS = {
    "starter": {"undo": 112, "whole_table": 168},
    "lesson": {"undo": 112, "explain": 112},
}
CARD_WIDTH = 0.395  # A lesson's card, as a share of the cloth.
# Beside a card the print is narrower, so that the card covers only bets that the lesson leaves out.
CARD_SPANS = {"right": (0, 0.818), "left": (0.215, 1)}
CARD_SHRINK = 0.9


class Staging(NamedTuple):
    """Which rail is shown, whether it has the rack, and where a lesson's card is."""

    rail: Literal["full", "starter", "lesson"] = "full"
    card: Literal["left", "right"] | None = None  # The side of the felt that a card covers.
    rack: bool = True


FULL = Staging()


def intention_of(button: str) -> str:
    """Return what a button does. Two intentions have a second button, under another name."""
    return {"sound": "noise", "explain": "why"}.get(button, button)


@dataclass(frozen=True, eq=False)
class Chrome:
    """The positions of the felt and of everything round it, in pixels."""

    size: tuple[int, int]
    unit: float
    text_unit: float  # The unit of sentences, at the player's text size.
    bar_unit: float  # The unit of the top bar's and the rail's print.
    felt: Felt
    top: Rect
    figures: Rect
    recent: Rect
    coach: Rect  # The far rail, with the last roll at its left and the tip at its right.
    strip: Rect | None  # What if.
    pad: Rect | None  # For entering real dice.
    guide: Rect | None  # The words of a lesson, a replay or a strategy.
    bar: Rect  # The description line.
    rack: Rect
    piles: dict[int, Rect]
    buttons: dict[str, Rect]
    staging: Staging = FULL
    card: Rect | None = None  # A lesson's, over one end of the felt.

    def button_or_rack(self, name: str) -> Rect:
        """Return what a command's popover points at. A short rail lacks most buttons."""
        return self.buttons.get(name, self.rack)

    @property
    def beside_card(self) -> Rect:
        """The cloth that a lesson's card leaves in view."""
        walls, card = self.felt.walls, self.card
        if card is None:
            return walls
        shift = card.right - walls.left if self.staging.card == "left" else card.left - walls.right
        return walls.clip(walls.move(shift, 0))

    @property
    def arena(self) -> Arena:
        walls = self.beside_card if self.staging.card == "left" else self.felt.walls
        return Arena(walls, self.felt.dice_rest, self.felt.die)

    @property
    def large_text(self) -> bool:
        return self.text_unit >= LARGE_TEXT * self.unit

    @property
    def rack_chip(self) -> int:
        """The width of a pile. Large text takes some of it for the count."""
        return round(64 * self.unit - 36 * (self.bar_unit - self.unit))

    def pile_foot(self, kind: int) -> tuple[int, int]:
        slot = self.piles[kind]
        across = round(5 * self.unit + self.rack_chip / 2)
        return slot.x + across, slot.bottom - round(35 * self.unit)


def _columns(row: Rect, count: int, gap: float) -> list[Rect]:
    pitch = (row.w + gap) / count
    return [Rect(round(row.x + n * pitch), row.y, round(pitch - gap), row.h) for n in range(count)]


def _top_bar(row: Rect, unit: float, icons: tuple[str, ...]) -> tuple[Rect, Rect, dict[str, Rect]]:
    """Return the room for the money, the room for the shooter's rolls, and the buttons."""
    side, gap = round(ICON * unit), round(GRID * unit)
    keys = Rect(0, 0, len(icons) * (side + gap) - gap, side).move_to(midright=row.midright)
    name = Rect(0, 0, 276 * unit, 62 * unit).move_to(midright=(keys.left - gap, row.centery))
    figures = row.move_to(w=round(524 * unit))
    recent = Rect(figures.right + gap, 0, name.left - figures.right - 2 * gap, 56 * unit)
    buttons = {"tables": name} | dict(zip(icons, _columns(keys, len(icons), gap), strict=True))
    return figures, recent.move_to(centery=row.centery), buttons


def _rail(
    row: Rect, unit: float, grown: float, widths: dict[str, int]
) -> tuple[Rect, dict[int, Rect], dict[str, Rect]]:
    """Return the rack, its piles and the buttons along the foot of the window."""
    gap, inset = round(GRID * unit), round(6 * unit)
    buttons, left = {}, row.left
    for name, width in widths.items():
        buttons[name] = Rect(left, row.y + gap, round(width * unit), row.h - 2 * gap)
        left = buttons[name].right + gap
    roll = row.move_to(w=round(224 * unit)).move_to(right=row.right)
    rack = Rect(left + gap, row.y, roll.left - round(GAP * unit) - left - gap, row.h)
    tray = rack.inflate(-2 * inset, -2 * inset)
    change = tray.move_to(w=round(96 * grown)).move_to(right=tray.right)
    slots = _columns(tray.move_to(w=tray.w - change.w - inset), len(KINDS), 4 * unit)
    return rack, dict(zip(KINDS, slots, strict=True)), {"roll": roll, **buttons, "change": change}


def _centred(buttons: dict[str, Rect], row: Rect, gap: int) -> dict[str, Rect]:
    """Return the buttons of a rail with no rack, side by side in the middle."""
    names = [name for name in buttons if name not in ("roll", "change")] + ["roll"]
    left = row.centerx - (sum(buttons[name].w + gap for name in names) - gap) // 2
    placed = {}
    for name in names:
        placed[name] = buttons[name].move_to(x=left)
        left = placed[name].right + gap
    return placed


def _felt_and_card(
    rules: Rules, area: Rect, unit: float, side: str | None, large_text: bool, mates: bool
) -> tuple[Felt, Rect | None]:
    if side is None:
        return felts.lay_out(rules, area, unit, mates=mates), None
    felt = felts.lay_out(rules, area, unit * CARD_SHRINK, CARD_SPANS[side], mates)
    walls = felt.walls.inflate(-round(2 * GRID * unit), -round(GRID * unit))
    card = walls.move_to(w=round(CARD_WIDTH * felt.walls.w))
    if side == "right":
        card.right = walls.right
    else:  # The dice and the plaque move clear of the card, into lanes that have no bets.
        free = felt.plaque.move_to(left=card.right + round(GAP * unit))
        free.w = min(free.w, felt.spots[ids.COME].anchor[0] + felt.chip // 2 - free.left)
        rest = felt.dice_rest.move_to(midleft=(free.left, felt.spots[ids.PASS].anchor[1]))
        felt = replace(felt, plaque=free, dice_rest=rest)
    if large_text:
        card.union_ip(card.move_to(top=area.top).union(card.move_to(bottom=area.bottom)))
        card.union_ip(card.move_to(**{side: getattr(area, side)}))
    return felt, card


def lay_out(
    size: tuple[int, int],
    rules: Rules,
    text_scale: float = 1,
    extra_lines: int = 0,
    strip: bool = False,
    pad: bool = False,
    staging: Staging = FULL,
    mates: bool = False,
) -> Chrome:
    """Work out every position. The felt shrinks for large text, a guide and the what-if strip."""
    width, height = size
    unit = min(width / DESIGN[0], height / DESIGN[1])
    text_unit, bar_unit = unit * text_scale, unit * (1 + BAR_GROWTH * max(0, text_scale - 1))
    gap, leading = round(GRID * unit), BODY.scaled(text_unit).leading
    across = min(width, round(WIDEST * unit)) - 2 * round(PADDING * unit)
    left, classic = (width - across) // 2, rules.house.classic_controls

    def row_above(foot: int, tall: float) -> Rect:
        return Rect(left, foot - round(tall), across, round(tall))

    top = Rect(0, 0, width, round(TOP_BAR_HEIGHT * bar_unit))
    icons = CLASSIC_TOP_ICONS if classic else TOP_ICONS
    figures, recent, top_buttons = _top_bar(Rect(left, 0, across, top.h), bar_unit, icons)
    foot = row_above(height - gap, RACK_HEIGHT * unit)
    widths = SHORT_RAILS.get(staging.rail, CLASSIC_RAIL if classic else RAIL)
    rack, piles, buttons = _rail(foot, unit, bar_unit, widths)
    if not staging.rack:
        buttons = _centred(buttons, foot, 2 * gap)

    lines = 2 if text_scale >= LARGE_TEXT else 1
    bar = row_above(foot.top, max(DESCRIPTION_HEIGHT * unit, lines * leading + gap))
    guide = row_above(bar.top, (extra_lines + 1) * leading + 2 * gap) if extra_lines else None
    dice_pad = row_above((guide or bar).top, RACK_HEIGHT * unit) if pad else None
    band = row_above((dice_pad or guide or bar).top - gap // 2, STRIP * bar_unit) if strip else None
    coach = Rect(left, top.bottom, across, round(FAR_RAIL * bar_unit))
    last_roll = Rect(left + round(30 * unit), coach.y, 184 * bar_unit, coach.h - 4 * bar_unit)
    area = Rect(0, coach.bottom - round(FAR_RAIL * unit), width, 0)
    area.h = (band or dice_pad or guide or bar).top - area.y
    felt_unit = min(width / DESIGN[0], area.h / TABLE_HEIGHT)
    felt, card = _felt_and_card(rules, area, felt_unit, staging.card, lines > 1, mates)
    return Chrome(
        size, unit, text_unit, bar_unit, felt, top, figures, recent, coach, band, dice_pad, guide,
        bar, rack, piles, buttons | {"why": last_roll} | top_buttons, staging, card,
    )  # fmt: skip
