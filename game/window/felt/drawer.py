"""The drawer that opens over the props: every hop, the buffalo and the house's extra bets."""

from itertools import groupby
from math import ceil

from pygame import FRect, Rect

from game.engine import ids, kinds
from game.engine.bets import HORN, THROWS, Bet, hop_id
from game.engine.hand import Hand, is_pair
from game.engine.shapes import SideBet
from game.engine.side_bets import PaidByCount
from game.engine.words import to_one
from game.window.felt import wording
from game.window.felt.geometry import across, between, rounded, rows
from game.window.felt.mark_maker import MEDIUM
from game.window.felt.marks import Ink
from game.window.felt.model import DRAWER, Layer
from game.window.felt.plan import SMALL_STACK, Plan

TOTALS = sorted({sum(throw) for throw in THROWS} - set(HORN))
MARGIN = 9  # How far the tray reaches beyond its printing, in units.
HOP_STACK = 70  # Any wider would hide the dice that name the bet.
EXTRAS_LEFT = 590
WIDEST_ROW = 6  # Bets on numbers, side by side.


def _extra_bets(plan: Plan) -> list[Bet]:
    """The bets that have no spot yet, and are not hops."""
    housed = {spot.id for spot in plan.spots} | {hop_id(*throw) for throw in THROWS}
    return [bet for bet in plan.rules.bets.values() if bet.id not in housed]


def drawer_handle(plan: Plan, row: FRect, strip: FRect) -> None:
    """The row that opens the drawer. The stacks of a shut drawer stand along it."""
    bend = 14 * plan.unit
    anchor = plan.off(row.midright, -90, -5)
    plan.spot(
        DRAWER,
        anchor,
        rounded(row, 0, 0, bend, bend),
        width=SMALL_STACK,
        tallest=2,
        reach=strip,
    )
    plan.note(
        "MORE BETS" if _extra_bets(plan) else "HOP BETS",
        plan.off(row.midleft, 68),
        120 * plan.unit,
        20,
    )
    _chevron(plan, row, rising=True)


def _chevron(plan: Plan, handle: FRect, rising: bool) -> None:
    middle, tip = plan.off(handle.midright, -28), -4 if rising else 4
    points = (plan.off(middle, *point) for point in ((-8, -tip), (0, tip), (8, -tip)))
    plan.line(*points, weight=(2.4, 0.75))


def lay_drawer(plan: Plan, room: FRect, handle: FRect) -> None:
    """Lay the drawer out last: it takes every bet that has no spot on the cloth."""
    extras = _extra_bets(plan)
    plan.print_on(Layer.DRAWER)
    whole = room
    if extras:
        beside = between(plan.x(EXTRAS_LEFT), room.top, room.left - 12 * plan.unit, room.bottom)
        whole = room.union(beside)
        _extras(plan, beside, extras)
    plan.drawer = Rect(whole.inflate(2 * MARGIN * plan.unit, 2 * MARGIN * plan.unit))
    plan.frame(rounded(room, 14 * plan.unit), MEDIUM, Ink.GOLD)
    _hops(plan, between(room.left, room.top, room.right, handle.top))
    foot = between(room.left, handle.top, room.right, room.bottom)
    plan.rule_above([foot])
    plan.note("ALL ARE ONE ROLL", plan.off(foot.midleft, 96), 180 * plan.unit, 18)
    plan.note("CLOSE", plan.off(foot.midright, -82), 80 * plan.unit, 20, Ink.PLAIN)
    _chevron(plan, handle, rising=False)


def _hops(plan: Plan, room: FRect) -> None:
    top, totals, *tiers = rows(room, 62, 62, 108, 108, 108)
    plan.rule_above([totals, *tiers])
    _easy_and_hard(plan, top)
    plan.shade(totals, 0.4)
    grid = [across(row, len(TOTALS)) for row in (totals, *tiers)]
    for cells in (*grid[:-1], grid[-1][1:-1]):
        plan.divide(cells)
    for total, (head, *cells) in zip(TOTALS, zip(*grid, strict=True), strict=True):
        plan.small_spot(ids.hops_id(total), head)
        plan.note("ALL", plan.off(head.center, 0, -16), head.w, 17)
        plan.title(str(total), plan.off(head.center, 0, 10), head.w, 30, Ink.GOLD)
        for throw, cell in zip((t for t in THROWS if sum(t) == total), cells, strict=False):
            ink = Ink.GOLD if is_pair(throw) else Ink.PLAIN
            plan.dice(throw, plan.off(cell.center, 0, -33), 29, ink)
            foot = plan.off(cell.center, 0, 23)
            plan.spot(hop_id(*throw), foot, cell, width=HOP_STACK, tallest=2)
            plan.seat(foot, 22)
    # Only the middle totals can be thrown three ways, which leaves the corners free.
    _buffalo(plan, "buffalo", "ANY SEVEN", grid[-1][0].union(grid[-1][1]))
    _buffalo(plan, "buffalo yo", "ELEVEN", grid[-1][-2].union(grid[-1][-1]))


def _easy_and_hard(plan: Plan, row: FRect) -> None:
    easy, hard = across(row, 2)
    plan.divide([easy, hard])
    pays = plan.rules.house.hop_pays
    for name, word, ratio, ink, cell in (
        (ids.hops_id("easy"), "EASY", pays[1], Ink.PLAIN, easy),
        (ids.hops_id("hard"), "HARD", pays[0], Ink.GOLD, hard),
    ):
        plan.small_spot(name, cell)
        plan.title(f"{word} HOPS", plan.off(cell.center, 0, -11), cell.w, 21, ink, 0.08)
        plan.payout(f"Each pays {to_one(ratio)}", plan.off(cell.center, 0, 14), cell.w, 19)


def _buffalo(plan: Plan, name: str, fifth: str, cell: FRect) -> None:
    plan.small_spot(name, cell)
    plan.title(name.upper(), plan.off(cell.center, 0, -24), cell.w, 21, Ink.WARM)
    plan.note("FOUR HARD HOPS", plan.off(cell.center, 0, 3), cell.w, 17)
    plan.note(f"+ {fifth}", plan.off(cell.center, 0, 25), cell.w, 17)


def _extras(plan: Plan, room: FRect, bets: list[Bet]) -> None:
    """A panel for each family of bets on numbers, and rows of three for the others."""
    families = [list(group) for _, group in groupby(bets, lambda bet: bet.family)]
    numbered = [family for family in families if len(family) > 2]
    single = [bet for family in families if len(family) <= 2 for bet in family]
    lines = numbered + [single[start : start + 3] for start in range(0, len(single), 3)]
    strips = rows(room, *(36 * (line in numbered) + 90 * _tiers(line) for line in lines))
    plan.frame(rounded(room, 14 * plan.unit), MEDIUM, Ink.GOLD)
    plan.rule_above(strips[1:], MEDIUM)
    for line, strip in zip(lines, strips, strict=True):
        (_on_numbers if line in numbered else _by_name)(plan, strip, line)


def _tiers(bets: list[Bet]) -> int:
    return ceil(len(bets) / WIDEST_ROW)


def _on_numbers(plan: Plan, strip: FRect, bets: list[Bet]) -> None:
    count = _tiers(bets)
    heading, *tiers = rows(strip, 36, *[90] * count)
    name = "place to lose" if bets[0].kind is kinds.LOSE else bets[0].family
    plan.heading(name.upper(), heading)
    plan.rule_above(tiers)
    cells = []
    for tier in tiers:
        row = across(tier, ceil(len(bets) / count))
        plan.divide(row)
        cells += row
    for bet, cell in zip(bets, cells, strict=False):
        number = bet.title.rpartition(" ")[2]
        plan.small_spot(bet.id, cell, number)
        size = min(56, cell.h / plan.unit * 0.38)
        plan.title(number, plan.off(cell.center, 0, -13), cell.w, size, Ink.GOLD)
        if bet.pays:
            where = plan.off(cell.center, 0, size / 2 + 4)
            plan.payout(to_one(bet.pays), where, cell.w, 20, Ink.QUIET)
        tally = bet.shape.tally(Hand()) if isinstance(bet.shape, SideBet) else None
        if tally and cell.h > 130 * plan.unit:
            plan.note(f"{tally[1]} TIMES", plan.off(cell.center, 0, -size / 2 - 24), cell.w, 18)


def _prize(bet: Bet) -> str:
    if isinstance(bet.shape, PaidByCount):
        return f"Up to {to_one(max(bet.shape.prizes))}"
    return to_one(bet.pays) if bet.pays else "Prizes vary"


def _by_name(plan: Plan, strip: FRect, bets: list[Bet]) -> None:
    cells = across(strip, len(bets))
    plan.divide(cells)
    for bet, cell in zip(bets, cells, strict=True):
        words = between(cell.left, cell.top, cell.right - 80 * plan.unit, cell.bottom)
        foot = plan.off(cell.midright, -43)
        plan.spot(bet.id, foot, cell, tallest=4)
        plan.seat(foot, 24)
        title = wording.short_name(bet)
        plan.title(title, plan.off(words.center, 2, -12), words.w, 22, tracking=0.04)
        plan.payout(_prize(bet), plan.off(words.center, 2, 16), words.w, 19)
