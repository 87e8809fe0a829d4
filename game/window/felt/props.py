"""The stickman's end of a bank table: side bets, hard ways and one-roll bets."""

from collections.abc import Iterable

from pygame import FRect, Rect

from game.engine import ids, kinds
from game.engine.bets import HARD_WAYS, HORN, SMALL, TALL
from game.engine.shapes import Tracked
from game.window.felt import wording
from game.window.felt.drawer import drawer_handle, lay_drawer
from game.window.felt.geometry import across, between, columns, rows
from game.window.felt.mark_maker import FINE
from game.window.felt.marks import Ink
from game.window.felt.model import Lamp
from game.window.felt.plan import Plan

LEFT, TOP, RIGHT, BOTTOM = 1392, 120, 1856, 880
DRAWER_LEFT = 1200
HEADING, FIRE, COLLECTIONS = 38, 120, 102
STAGGER = 23  # Stacks in rows one above the other stand apart, so that each can be read.
SPLITS = {"horn": "HORN", "world": "WORLD", "ce": "C & E", "hilo": "HI-LO"}
HORN_BUTTONS = {2: "ACES", 3: "THREE", 11: "YO", 12: "TWELVE"}


def lay_props(plan: Plan) -> None:
    bets = plan.rules.bets
    fire, collections = FIRE * ("fire" in bets), COLLECTIONS * ("all" in bets)
    tracked = [bet.family for bet in bets.values() if isinstance(bet.shape, Tracked)]
    spare = FIRE + COLLECTIONS - fire - collections
    side, hard_heading, hard, heading, one_roll = rows(
        plan.box(LEFT, TOP if fire or collections else TOP - 4, RIGHT, BOTTOM),
        fire + collections,
        HEADING,
        168 - 18 * bool(tracked) + spare * 0.45,
        HEADING,
        294 + 18 * bool(tracked) + spare * 0.55,
    )
    if side.h:
        plan.panel(side)
        upper, lower = rows(side, fire, collections)
        if fire:
            _fire(plan, upper)
        if collections:
            _small_tall_all(plan, lower)
        if fire and collections:
            plan.rule_above([lower])
    plan.heading("HARD WAYS", hard_heading)
    _hard_ways(plan, hard, 31 + spare / 20)
    plan.heading("ONE ROLL", heading)
    handle = _one_roll(plan, one_roll, tracked)
    lay_drawer(plan, between(plan.x(DRAWER_LEFT), plan.y(356), hard.right, handle.bottom), handle)


def _lamps(
    plan: Plan, numbers: Iterable[int], room: FRect, radius: float, *bets: str
) -> list[Lamp]:
    ordered = sorted(numbers)
    lamps = []
    for number, cell in zip(ordered, across(room, len(ordered)), strict=True):
        plan.ring(cell.center, radius, Ink.PLAIN, FINE)
        plan.note(str(number), cell.center, 40 * plan.unit, radius * 1.12)
        lamps.append(Lamp(number, cell.center, radius * plan.unit, frozenset(bets)))
    return lamps


def _fire(plan: Plan, row: FRect) -> None:
    words, chips = columns(row.inflate(-20 * plan.unit, 0), 350, 94)
    anchor = plan.off(chips.center, 4, -8)
    plan.spot("fire", anchor, row, tallest=4)
    plan.seat(anchor)
    name, lamps, prizes = rows(words, 40, 52, 28)
    plan.title("FIRE BET", plan.off(name.midleft, 82, 2), 170 * plan.unit, 26, Ink.WARM, 0.08)
    plan.fire_count = columns(name, 200, 150)[1].move(0, 2 * plan.unit)
    plan.fire_lamps = _lamps(
        plan, plan.rules.edition.numbers, lamps.move(0, 3 * plan.unit), 18, "fire"
    )
    pays = wording.fire_prizes(plan.rules)
    cells = across(prizes.union(between(*prizes.topright, *chips.bottomright)), len(pays))
    for prize, cell in zip(pays, cells, strict=True):
        plan.payout(prize, plan.off(cell.center, 0, -1), cell.w, 18)


def _small_tall_all(plan: Plan, row: FRect) -> None:
    cells = columns(row, 176, 112, 176)
    for cell in cells[1:]:
        plan.line(plan.off(cell.topleft, 0, 12), plan.off(cell.bottomleft, 0, -12), weight=FINE)
    for name, cell, numbers in zip(("small", "all", "tall"), cells, (SMALL, (), TALL), strict=True):
        words, strip = rows(cell, 62, 40)
        anchor = plan.off(words.center, 0, -5)
        width = plan.fitting(words.inflate(0, -6 * plan.unit))  # Clear of the lamps under it.
        plan.spot(name, anchor, cell, width=width, tallest=2, button=name.upper(), hides=words)
        plan.title(name.upper(), plan.off(words.center, 0, -8), words.w, 21, Ink.QUIET, 0.08)
        plan.payout(wording.pays(plan.rules, name), plan.off(words.center, 0, 16), words.w, 19)
        strip = strip.inflate(-14 * plan.unit, 0).move(0, -2 * plan.unit)
        if numbers:
            plan.roll_lamps += _lamps(plan, numbers, strip, 14, name, "all")
        else:
            plan.note("ALL TEN", strip.center, strip.w, 17)


def _hard_ways(plan: Plan, room: FRect, edge: float) -> None:
    plan.panel(room)
    upper, lower = rows(room, 1, 1)
    plan.rule_above([lower])
    plan.line(room.midtop, room.midbottom, weight=FINE)
    for number, cell in zip(HARD_WAYS, across(upper, 2) + across(lower, 2), strict=True):
        name, (words, chips) = kinds.HARD.on(number), columns(cell, 46, 54)
        anchor = plan.off(chips.center, 6)
        plan.spot(name, anchor, cell, tallest=4, payout=plan.off(anchor, -82))
        plan.seat(anchor)
        plan.dice(wording.pictured(number), plan.off(words.center, 4, -13), edge)
        where = plan.off(words.center, 4, edge / 2 + 7)
        plan.payout(wording.pays(plan.rules, name), where, words.w, 21, Ink.GOLD)


def _one_roll(plan: Plan, room: FRect, tracked: list[str]) -> FRect:
    """Lay out the one-roll bets, and return the row that is the drawer's handle."""
    plan.panel(room)
    wide, horn, highs, splits, strip, handle = rows(room, 54, 72, 50, 54, 52 * bool(tracked), 64)
    plan.rule_above([horn, highs, splits, strip])
    if tracked:
        plan.tally_strip = Rect(strip.inflate(-8 * plan.unit, 0).move(0, 2 * plan.unit))
        names = " · ".join(dict.fromkeys(tracked)).upper()
        plan.title(names, plan.off(strip.center, 0, 6), strip.w * 0.95, 19, Ink.QUIET, 0.04)
    for row, count in ((wide, 2), (horn, 4), (highs, 4), (splits, 4)):
        plan.divide(across(row, count))
    for name, cell in zip(("seven", "craps"), across(wide, 2), strict=True):
        words, pays = columns(cell, 70, 30)
        anchor = plan.off(pays.center, 0, -4)
        plan.spot(name, anchor, cell, width=plan.fitting(pays), tallest=3, hides=pays)
        title = plan.rules.bets[name].title.upper()
        plan.title(title, plan.off(words.center, 5), words.w * 0.95, 21, Ink.QUIET, 0.02)
        plan.payout(wording.pays(plan.rules, name), plan.off(pays.center, -2), pays.w)
    for (total, name), cell, high in zip(
        HORN.items(), across(horn, 4), across(highs, 4), strict=True
    ):
        plan.small_spot(name, cell, HORN_BUTTONS[total], -STAGGER)
        plan.dice(wording.pictured(total), plan.off(cell.center, 0, -12), 27, Ink.QUIET)
        plan.payout(wording.pays(plan.rules, name), plan.off(cell.center, 0, 19), cell.w)
        plan.small_spot(ids.horn_high_id(total), high, f"HIGH {total}", STAGGER)
        plan.note(f"HORN HIGH {total}", high.center, high.w, 17)
    for (name, title), cell in zip(SPLITS.items(), across(splits, 4), strict=True):
        plan.small_spot(name, cell, title, -STAGGER)
        plan.title(title, cell.center, cell.w, 20, Ink.QUIET, 0.04)
    drawer_handle(plan, handle, strip)
    return handle
