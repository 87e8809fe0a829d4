"""The players' end of a bank table: the lines that sweep round it, come, field and big 6 and 8."""

from pygame import FRect, Rect

from game.engine import ids, kinds
from game.window.felt import wording
from game.window.felt.boxes import lay_boxes
from game.window.felt.geometry import across, arc, between, columns
from game.window.felt.mark_maker import FINE, MEDIUM
from game.window.felt.marks import Ink, Point, Polygon
from game.window.felt.plan import Plan

LEFT, TOP, RIGHT = 64, 120, 1368
COME_TOP, FIELD_TOP, DONT_TOP, PASS_TOP, BOTTOM = 428, 556, 654, 712, 802
MATES_EDGE = 408, 492  # Its top and bottom. It takes room from the boxes and the come lane.
NO_DONT = 30  # How much lower the come lane ends at a table with no don't pass.
PLAYER = 985  # Where the player's line bets stand.
MATES = (1180, 330, 1316, 238, 1248)  # And each mate's, on the side of their name plate.
WORDS = 622
LANE_END = 1314  # Where the player's come and field bets stand.


def _edge(box: FRect, radius: float) -> Polygon:
    """Down the left side, round the bend and along the bottom."""
    bend = arc((box.left + radius, box.bottom - radius), radius, 180, 90)
    return (box.topleft, *bend, box.bottomright)


def _mates(plan: Plan, y: float) -> list[Point]:
    return [(plan.x(x), y) for x in MATES]


def _name_lane(plan: Plan, bet: str, centre: Point, width: float, size: float) -> None:
    """Record where a lane's name is printed, so that an offer can leave it in view."""
    plan.lane_names[bet] = Rect(0, 0, width * plan.unit, 0.7 * size * plan.unit)
    plan.lane_names[bet].center = round(centre[0]), round(centre[1])


def lay_lanes(plan: Plan, mates: bool) -> None:
    """Lay out the end. With `mates`, the boxes get a front edge for their place bets."""
    has_dont = ids.DONT_PASS in plan.rules.bets
    outer, middle = plan.box(LEFT, TOP, RIGHT, BOTTOM), plan.box(136, TOP, RIGHT, PASS_TOP)
    inner = plan.box(184, TOP, RIGHT, DONT_TOP) if has_dont else middle
    radius = (74 if has_dont else 84) * plan.unit
    middle_radius = radius + (inner.left - middle.left) * 1.05

    plan.line(middle.topleft, middle.topright, middle.bottomright, weight=MEDIUM)
    _pass_line(plan, outer, middle, middle_radius)
    if has_dont:
        lane = (*_edge(middle, middle_radius), *reversed(_edge(inner, radius)))
        _dont_pass(plan, lane, middle, inner)
        plan.line(*_edge(inner, radius), weight=MEDIUM)

    field_top = plan.y(FIELD_TOP if has_dont else FIELD_TOP + NO_DONT)
    edge = MATES_EDGE[0], MATES_EDGE[1] + NO_DONT * (not has_dont)  # Narrow boxes need three rows.
    boxes_end, come_top = map(plan.y, edge if mates else (COME_TOP, COME_TOP))
    _come(plan, between(inner.left, come_top, inner.right, field_top), mates)
    _field(plan, between(inner.left, field_top, inner.right, inner.bottom), radius)
    lay_boxes(plan, between(inner.left, inner.top, inner.right, come_top), boxes_end)


def _pass_line(plan: Plan, outer: FRect, inner: FRect, radius: float) -> None:
    def lane(inset: float) -> Polygon:
        near, far = outer.inflate(-2 * inset, -2 * inset), inner.inflate(2 * inset, 2 * inset)
        far = between(far.left, near.top, near.right, far.bottom)
        wide = radius + 78 * plan.unit - inset
        return (*_edge(near, wide), *reversed(_edge(far, radius + inset)))

    plan.shade(lane(0), 0.42)
    plan.frame(lane(0))
    plan.frame(lane(round(7 * plan.unit)), (1.3, 0.45), Ink.GOLD)
    y, side = (outer.bottom + inner.bottom) / 2, (outer.left + inner.left) / 2
    anchor = plan.off((plan.x(PLAYER), y), 0, -3)
    plan.spot(
        ids.PASS, anchor, lane(0), tallest=5, payout=plan.off(anchor, 85), mates=_mates(plan, y)
    )
    plan.seat(anchor)
    plan.title("PASS LINE", (plan.x(WORDS), y), 520 * plan.unit, 66, tracking=0.17)
    _name_lane(plan, ids.PASS, (plan.x(WORDS), y), 490, 66)
    plan.title("PASS LINE", (side, plan.y(292)), 320 * plan.unit, 41, tracking=0.15, turn=90)

    strip = between(plan.x(200), outer.bottom, outer.right, plan.walls.bottom)
    anchor = plan.off((plan.x(PLAYER), strip.centery), 0, 2)
    mates = _mates(plan, strip.centery)
    plan.spot(
        ids.odds_id(ids.PASS), anchor, strip, tallest=5, payout=plan.off(anchor, -85), mates=mates
    )
    plan.seat(anchor)
    middle = (plan.x(WORDS), strip.centery)
    plan.title("ODDS", plan.off(middle, -150), 150 * plan.unit, 32, Ink.GOLD, 0.14)
    words = f"{wording.odds_limit(plan.rules)} · PAID AT TRUE ODDS"
    plan.note(words, plan.off(middle, 74), 340 * plan.unit, 21)


def _dont_pass(plan: Plan, lane: Polygon, outer: FRect, inner: FRect) -> None:
    y, side = (outer.bottom + inner.bottom) / 2, (outer.left + inner.left) / 2
    anchor = plan.off((plan.x(PLAYER), y), -84, -6)
    left, top = plan.off(anchor, 42)[0], inner.bottom
    odds = between(left, top, left + 190 * plan.unit, outer.bottom)
    plan.shade(lane, 0.16)
    mates = _mates(plan, y - 3 * plan.unit)  # A mate's bet and its odds make one stack.
    plan.spot(ids.DONT_PASS, anchor, lane, tallest=4, mates=mates)
    plan.seat(plan.off(anchor, 0, 3), 24)
    words = plan.off((plan.x(WORDS), y), -42)
    plan.title("DON’T PASS BAR", words, 334 * plan.unit, 29, Ink.QUIET, 0.13)
    plan.dice(wording.barred(plan.rules), plan.off(words, 204), 27, Ink.QUIET, hollow=True)
    plan.title("DON’T PASS BAR", (side, plan.y(292)), 320 * plan.unit, 24, Ink.QUIET, 0.13, 90)

    heel = plan.off(anchor, 88)
    plan.spot(
        ids.odds_id(ids.DONT_PASS), heel, odds, tallest=5, payout=plan.off(heel, 92), mates=mates
    )
    plan.note("LAY ODDS", plan.off((heel[0], y), 92), 96 * plan.unit, 18)


def _come(plan: Plan, band: FRect, narrow: bool) -> None:
    plan.line(band.bottomleft, band.bottomright, weight=MEDIUM)
    plan.dice_rest = Rect(between(plan.x(60), plan.y(COME_TOP) - 4, plan.x(344), band.bottom + 8))
    plan.plaque = Rect(plan.box(356, 0, 1180, 0)).inflate(0, 120 * plan.unit)
    plan.plaque.centery = round(band.centery)
    if narrow:  # It hangs over the field's print, clear of the mates' edge and of big 8.
        plan.plaque.top = round(band.top + 4 * plan.unit)
        plan.plaque.inflate_ip(-48 * plan.unit, 0)
    middle = (plan.x(800), band.centery + (0 if narrow else 4) * plan.unit)
    if ids.COME in plan.rules.bets:
        anchor = (plan.x(LANE_END), band.centery + (2 if narrow else 14) * plan.unit)
        mates = [
            plan.off(anchor, -74 - 53 * seat, 6 if narrow else 14) for seat in range(len(MATES))
        ]
        plan.spot(ids.COME, anchor, band, tallest=3 if narrow else 6, mates=mates)
        plan.seat(anchor, 34)
        plan.note("COME", plan.off(anchor, 0, 3), 70 * plan.unit, 19, Ink.GOLD)
        # The word is at the left, which leaves the lane under the 6 to the 10 for an offer.
        word, size = (plan.x(490), middle[1]), 52 if narrow else 62
        plan.title("COME", word, 280 * plan.unit, size, Ink.GOLD, 0.24)
        _name_lane(plan, ids.COME, word, 260, size)
    else:
        title = plan.rules.edition.title.upper()
        size, up, down = (30, -11, 18) if narrow else (50, -16, 32)
        plan.title(title, plan.off(middle, 0, up), 800 * plan.unit, size, Ink.GOLD, 0.14)
        plan.note(wording.commission(plan.rules), plan.off(middle, 0, down), 600 * plan.unit)


def _field(plan: Plan, band: FRect, radius: float) -> None:
    house, slant = plan.rules.house, 16 * plan.unit
    six, eight, box = columns(band, 112, 92, 980)

    def divider(cell: FRect) -> Polygon:
        return ((cell.left - slant, cell.top), (cell.left + slant, cell.bottom))

    bend = arc((six.left + radius, six.bottom - radius), radius, 90, 180)
    shapes = (six.topleft, *divider(eight), *bend), (*divider(box), *reversed(divider(eight)))
    for number, cell, shape, aside in zip((6, 8), (six, eight), shapes, (6, 0), strict=True):
        anchor = plan.off(cell.center, aside)
        plan.spot(
            kinds.BIG.on(number),
            anchor,
            shape,
            tallest=4,
            button=f"BIG {number}",
        )
        plan.note("BIG", plan.off(anchor, -2, -22), cell.w, 18)
        plan.title(str(number), plan.off(anchor, 0, 10), cell.w, 42, Ink.QUIET)
    plan.line(*divider(eight), weight=FINE)
    plan.line(*divider(box), weight=MEDIUM)

    _, two, middle, twelve, _ = columns(box, 60, 150, 436, 150, 184)
    anchor = plan.x(LANE_END), box.centery
    mates = [
        plan.off(anchor, -70 - 52 * (n // 2) - 20 * (n % 2), 22 - 42 * (n % 2))
        for n in range(len(MATES))
    ]
    outline = box.topright, box.bottomright, *reversed(divider(box))
    plan.shade(outline, 0.12)  # Its gold numbers lie under the brightest light.
    plan.spot("field", anchor, outline, tallest=4, mates=mates)
    plan.seat(anchor)
    for number, multiple, cell in ((2, house.field_2, two), (12, house.field_12, twelve)):
        centre = plan.off(cell.center, 0, -12)
        plan.ring(centre, 28)
        plan.title(str(number), centre, 54 * plan.unit, 33, Ink.GOLD)
        plan.payout(wording.field_bonus(multiple), plan.off(cell.center, 0, 32), cell.w, 18)
    cells = across(middle, 5)
    for number, cell, lift in zip((3, 4, 9, 10, 11), cells, (12, 18, 20, 18, 12), strict=True):
        plan.title(str(number), plan.off(cell.center, 0, -lift), cell.w * 0.9, 42, Ink.GOLD)
    for cell, lift in zip(cells[1:], (14, 18, 18, 14), strict=True):
        plan.diamond(plan.off(cell.midleft, 0, -lift), 3.5)
    word = plan.off(middle.center, 0, 26)
    plan.title("FIELD", word, middle.w * 0.6, 32, tracking=0.28)
    _name_lane(plan, "field", word, 160, 32)
