"""The box numbers, with the lay lane behind them and the don't come bar beside them."""

from pygame import FRect, Rect

from game.engine import ids, kinds
from game.window.felt import wording
from game.window.felt.geometry import across, between, columns, rounded
from game.window.felt.mark_maker import BOLD, MEDIUM
from game.window.felt.marks import Ink, Point
from game.window.felt.model import Lane, Layer
from game.window.felt.plan import SMALL_STACK, Plan

SPELLED = {6: "SIX", 9: "NINE"}  # As on a real table, where half the players read upside down.
# How far down the window each part of a box ends.
SHUT_LANE, BUY_LANE, OPEN_LANE, NUMERAL, COME_ROW = 154, 182, 206, 262, 340
EDGE = (2.4, 0.85)


def lay_boxes(plan: Plan, room: FRect, own_end: float) -> None:
    """Lay out the numbers. What is left of each box below `own_end` is for the mates' bets."""
    numbers = plan.rules.edition.numbers
    if ids.DONT_COME in plan.rules.bets:
        bar, room = columns(room, 116, 1068)
        _dont_come(plan, bar)
    else:
        bar, room = columns(room, 84, 1130)
        middle = (bar.centerx, plan.y(310))
        plan.title("COME OUT", middle, 200 * plan.unit, 24, Ink.QUIET, 0.16, turn=90)
    plan.puck_place(None, (bar.centerx, plan.y(156)))
    cells = across(room, len(numbers))
    plan.line(room.topleft, room.bottomleft, room.bottomright, weight=EDGE)
    plan.divide(cells, EDGE)
    has_lay = kinds.LAY in plan.rules.kinds
    top = plan.y(SHUT_LANE if has_lay else BUY_LANE)
    plan.point_band = between(room.left, top, room.right, plan.y(COME_ROW))
    if has_lay:
        parts = (_down_to(plan, room, y) for y in (SHUT_LANE, OPEN_LANE, NUMERAL))
        shut, opened, repainted = parts
        plan.lane = Lane(shut, opened, Rect(repainted))
    for number, cell in zip(numbers, cells, strict=True):
        plan.point_boxes[number] = cell
        plan.puck_place(number, (cell.centerx, plan.y(294)))
        # A mate's bets on a number share one place, where none can hide behind the player's.
        mates = plan.mates_along(cell, own_end + 29 * plan.unit)
        _front(plan, number, cell, own_end, mates, buys_behind=not has_lay)
        _come_point(plan, number, cell, mates)
        (_lay_lane if has_lay else _buy_lane)(plan, number, cell, mates)


def _down_to(plan: Plan, box: FRect, bottom: float) -> FRect:
    return between(box.left, box.top, box.right, plan.y(bottom))


def _dont_come(plan: Plan, bar: FRect) -> None:
    plan.shade(bar, 0.16)
    plan.line(bar.bottomleft, bar.bottomright, weight=MEDIUM)
    anchor = (bar.centerx, plan.y(382))
    mates = plan.mates_along(bar, plan.y(206))
    plan.spot(ids.DONT_COME, anchor, bar, payout=plan.off(anchor, -84), mates=mates)
    plan.seat(anchor)
    middle = (bar.centerx, plan.y(252))
    for word, down in (("DON’T", -29), ("COME", 0), ("BAR", 29)):
        plan.title(word, plan.off(middle, 0, down), bar.w * 0.94, 24, Ink.QUIET, 0.04)
    plan.dice(wording.barred(plan.rules), plan.off(middle, 0, 66), 27, Ink.QUIET, hollow=True)


def _numeral(plan: Plan, number: int, cell: FRect, y: float, size: float) -> None:
    spelled = number in SPELLED
    name = SPELLED.get(number, str(number))
    plan.title(
        name, (cell.centerx, plan.y(y)), cell.w * 0.88, size * (0.64 if spelled else 1), Ink.GOLD
    )


def _named(plan: Plan, name: str, word: str, cell: FRect, leads: bool) -> None:
    """A bet's name over what it pays, where its stack will stand."""
    ink, gold, size = (Ink.PLAIN, Ink.GOLD, 21) if leads else (Ink.QUIET, Ink.QUIET, 19)
    plan.note(word, plan.off(cell.center, 0, -12), cell.w, size, ink)
    plan.payout(wording.pays(plan.rules, name), plan.off(cell.center, 0, 13), cell.w, size, gold)


def _front(
    plan: Plan, number: int, box: FRect, own_end: float, mates: list[Point], buys_behind: bool
) -> None:
    """Place and buy. A click on the numeral means the first of them."""
    row = between(box.left, plan.y(COME_ROW), box.right, own_end)
    edge = between(box.left, own_end, box.right, box.bottom)
    plan.shade(row, 0.2)
    plan.rule_above([row])
    if edge.h:
        plan.shade(edge, 0.34)
        plan.rule_above([edge])
    offered = [kinds.PLACE] if buys_behind else [kinds.PLACE, kinds.BUY]
    offered = [kind for kind in offered if kind in plan.rules.kinds]
    cells = across(row, len(offered))
    for kind, cell, other in zip(offered, cells, reversed(cells), strict=True):
        name, leads = kind.on(number), kind is offered[0]
        anchor = plan.off(cell.center, 0, -2)
        plan.spot(
            name,
            anchor,
            cell,
            tallest=5 if edge.h else 6,
            payout=plan.off(anchor, 62, -18) if other is cell else (other.centerx, anchor[1]),
            mates=mates,
            button="BUY" * (kind is kinds.BUY),
            reach=box if leads else None,
        )
        _named(plan, name, kind.name.upper(), cell, leads)


def _come_point(plan: Plan, number: int, box: FRect, mates: list[Point]) -> None:
    """A come bet inside the box, with its odds on top and offset, as a dealer sets them."""
    flat = ids.travelled_id(ids.COME, number)
    if flat not in plan.rules.bets:
        return
    foot = (box.left + 45 * plan.unit, plan.y(COME_ROW) - 42 * plan.unit)
    on_top = plan.off(foot, 24, -27)
    left, top = plan.off(foot, -41, -36)
    split, bottom = foot[0] + 16 * plan.unit, foot[1] + 40 * plan.unit
    right, bend = min(box.right - 2, split + 54 * plan.unit), 14 * plan.unit
    if plan.rules.house.put:
        plan.note("PUT", plan.off(foot, -14, 10), 56 * plan.unit, 17)
    paid = plan.off(foot, 88)
    shape = rounded(between(left, top, split, bottom), bend)
    plan.spot(flat, foot, shape, tallest=3, payout=paid, mates=mates)
    shape = rounded(between(left, top - 24 * plan.unit, right, bottom), bend)
    plan.spot(
        ids.odds_id(flat), on_top, shape, tallest=4, payout=plan.off(paid, 8, -34), mates=mates
    )


def _buy_lane(plan: Plan, number: int, box: FRect, mates: list[Point]) -> None:
    """With no lay bets, the buy bets have the lane behind the number."""
    lane = _down_to(plan, box, BUY_LANE)
    plan.shade(lane, 0.22)
    plan.line(lane.bottomleft, lane.bottomright, weight=EDGE)
    foot = plan.off(lane.center, 0, -3)
    plan.spot(kinds.BUY.on(number), foot, lane, tallest=2, mates=mates, button="BUY", hides=lane)
    _named(plan, kinds.BUY.on(number), "BUY", lane, leads=False)
    _numeral(plan, number, box, 222, 66)


def _lay_lane(plan: Plan, number: int, box: FRect, mates: list[Point]) -> None:
    lay, flat = kinds.LAY.on(number), ids.travelled_id(ids.DONT_COME, number)
    has_come = flat in plan.rules.bets
    shut, lane = _down_to(plan, box, SHUT_LANE), _down_to(plan, box, OPEN_LANE)

    plan.print_on(Layer.LANE_SHUT)
    plan.shade(shut, 0.22)
    plan.line(shut.bottomleft, shut.bottomright, weight=BOLD)
    plan.note("LAY · DON’T COME" if has_come else "LAY", shut.center, shut.w, 17)
    _numeral(plan, number, box, 200, 80)

    plan.print_on(Layer.LANE_OPEN)
    plan.shade(lane, 0.34)
    plan.line(lane.bottomleft, lane.bottomright, weight=BOLD)
    _numeral(plan, number, box, 236, 54)
    if not has_come:
        plan.spot(lay, plan.off(lane.center, 0, 2), lane, tallest=4, mates=mates, button="LAY")
        _named(plan, lay, "LAY", lane, leads=True)
    else:
        first, second, third = across(lane, 3)
        words = second.union(third)
        for name, cell, shape, aside, button, hides in (
            (lay, first, lane, 3, "LAY", None),
            (flat, second, second, 2, "DC", words),
            (ids.odds_id(flat), third, third, -3, "", None),
        ):
            foot = plan.off(cell.center, aside, 8)
            paid = plan.off(foot, 0, 62)
            plan.spot(
                name,
                foot,
                shape,
                width=SMALL_STACK - 2,
                tallest=5,
                payout=paid,
                mates=mates,
                button=button,
                hides=hides,
            )
        _named(plan, lay, "LAY", first.move(3 * plan.unit, 8 * plan.unit), leads=True)
        plan.note(f"7 before {number}", plan.off(words.center, 0, 8), words.w, 20)
    plan.print_on(Layer.CLOTH)
