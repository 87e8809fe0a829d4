"""Felts for the games with one line bet: a pass line round the table, and the rules inside it.

What each roll does is asked of the line's own shape, so the felt cannot disagree with the game.
"""

from fractions import Fraction

from pygame import FRect, Rect

from game.engine import ids
from game.engine.hand import FACES, PUCK_OFF, Puck, Throw, ways
from game.engine.shapes import DieRich, Stands
from game.engine.words import counted, to_one
from game.window.felt import wording
from game.window.felt.geometry import across, arc, between, columns, rounded, rows
from game.window.felt.mark_maker import FINE, MEDIUM
from game.window.felt.marks import Ink, Polygon
from game.window.felt.plan import Plan

TOTALS = range(2, 13)
ORDINALS = ("FIRST", "SECOND", "THIRD")


def _prize(plan: Plan, puck: Puck, throw: Throw) -> Fraction | None:
    step = plan.rules.edition.line.step(puck, throw)
    return None if isinstance(step, Stands) or step <= 0 else step


def _surround(plan: Plan, *rules: str) -> None:
    """The pass line, the game's name and its rules, with the dice coming to rest between them."""
    outer = plan.box(64, 124, 1856, 868)
    width = round(96 * plan.unit)

    def edge(inset: float) -> Polygon:
        box, radius = (
            between(outer.left + inset, outer.top, outer.right - inset, outer.bottom - inset),
            2 * width - inset,
        )
        left = arc((box.left + radius, box.bottom - radius), radius, 180, 90)
        right = arc((box.right - radius, box.bottom - radius), radius, 90, 0)
        return (box.topleft, *left, *right, box.topright)

    lane, gap = (*edge(0), *reversed(edge(width))), round(7 * plan.unit)
    plan.shade(lane, 0.42)
    plan.frame(lane)
    keyline = (*edge(gap), *reversed(edge(width - gap)))
    plan.frame(tuple((x, max(y, outer.top + gap)) for x, y in keyline), (1.3, 0.45), Ink.GOLD)
    middle = (plan.x(960), outer.bottom - width / 2)
    anchor = plan.off(middle, 0, -3)
    mates = [plan.off(middle, aside) for aside in (160, -110, 220, -170, 280)]
    plan.spot(ids.PASS, anchor, lane, tallest=8, payout=plan.off(anchor, 85), mates=mates)
    plan.seat(anchor, 34)
    for side, x in ((-1, outer.left + width / 2), (1, outer.right - width / 2)):
        centre = (middle[0] + side * outer.w * 0.285, middle[1])
        plan.title("PASS LINE", centre, 460 * plan.unit, 56, tracking=0.17)
        plan.title("PASS LINE", (x, plan.y(390)), 440 * plan.unit, 50, Ink.PLAIN, 0.17, -90 * side)

    band = between(plan.x(190), plan.y(586), plan.x(1730), outer.bottom - width)
    rest, words, _ = columns(band, 350, 840, 350)
    plan.dice_rest = Rect(rest.inflate(0, -16 * plan.unit))
    plan.plaque = Rect(0, 0, words.w - 16 * plan.unit, 120 * plan.unit).move_to(center=words.center)
    title = plan.off(words.center, 0, -26)
    plan.title(plan.rules.edition.title.upper(), title, words.w, 58, Ink.GOLD, 0.12)
    plan.wings(title, 430, 640)
    plan.note(" · ".join(rules), plan.off(words.center, 0, 34), band.w * 0.62, 22)


def _panel(plan: Plan, room: FRect, count: int) -> list[FRect]:
    plan.frame(rounded(room, 16 * plan.unit), (2.4, 0.85))
    cells = across(room, count)
    plan.divide(cells, MEDIUM)
    return cells


def _verdict(plan: Plan, cell: FRect, word: str, detail: str, ink: Ink = Ink.GOLD) -> None:
    plan.line(cell.topleft, cell.topright, weight=FINE)
    plan.note(word, plan.off(cell.center, 0, -19), cell.w, 22)
    plan.payout(detail, plan.off(cell.center, 0, 13), cell.w * 0.92, 36, ink)


def lay_pay_table(plan: Plan) -> None:
    """One roll decides: every total, with its prize."""
    _surround(plan, "BET THE PASS LINE, THEN ROLL ONCE", "THE ENDS WIN AND THE MIDDLE LOSES")
    plan.heading("ONE ROLL DECIDES", plan.box(190, 124, 1730, 196))
    cells = _panel(plan, plan.box(190, 204, 1730, 570), len(TOTALS))
    for total, cell in zip(TOTALS, cells, strict=True):
        prize = _prize(plan, PUCK_OFF, wording.pictured(total))
        numeral, picture, verdict = rows(cell, 40, 30, 30)
        ink = Ink.GOLD if prize else Ink.QUIET
        plan.point_boxes[total] = cell
        plan.title(
            str(total), plan.off(numeral.center, 0, 8), cell.w * 0.9, 84 if prize else 64, ink
        )
        plan.dice(
            wording.pictured(total),
            plan.off(picture.center, 0, -16),
            42,
            Ink.PLAIN if prize else Ink.QUIET,
        )
        plan.note(f"{counted(ways(total), 'way')} in 36".upper(),
                  plan.off(picture.center, 0, 26), cell.w)  # fmt: skip
        if prize:
            _verdict(plan, verdict, "PAYS", to_one(prize))
        else:
            plan.shade(cell, 0.5)
            _verdict(plan, verdict, "THE LINE", "LOSES", Ink.WARM)


def lay_ladder(plan: Plan) -> None:
    """The points climb like stairs, between the totals that set none."""
    numbers = plan.rules.edition.numbers
    even = wording.pays(plan.rules, ids.PASS)
    _surround(
        plan,
        "THE FIRST ROLL SETS THE POINT",
        f"A HIGHER ROLL THEN PAYS {even}",
        "THE SAME OR LOWER LOSES",
    )
    low = [total for total in TOTALS if total < numbers[0]]
    high = [total for total in TOTALS if total > numbers[-1]]
    steps = [low, *([number] for number in numbers), high]
    cells = across(plan.box(186, 150, 1734, 570), len(steps))
    for place, (totals, column) in enumerate(zip(steps, cells, strict=True)):
        cell = rows(column, 196 - 18 * place, 224 + 18 * place)[1].inflate(-10 * plan.unit, 0)
        cell = FRect(round(cell.x), cell.y, round(cell.w), cell.h)
        outline = rounded(cell, 14 * plan.unit)
        plan.frame(outline, (2.4, 0.85))
        verdict = between(cell.left, plan.y(474), cell.right, cell.bottom)
        box = between(cell.left, cell.top, cell.right, verdict.top)
        above = plan.off(cell.midtop, 0, -46)
        if totals is low or totals is high:
            plan.shade(outline, 0.35)
            plan.title(" · ".join(map(str, totals)), box.center, box.w * 0.86, 52)
        if totals is low:
            plan.puck_place(None, above)
            _verdict(plan, verdict, "FIRST ROLL", "ROLL AGAIN", Ink.PLAIN)
        elif totals is high:
            _verdict(plan, verdict, "FIRST ROLL", f"PAYS {even}")
        else:
            plan.puck_place(totals[0], above)
            plan.point_boxes[totals[0]] = box
            plan.title(str(totals[0]), box.center, box.w, 96, Ink.GOLD)
            winners = [t for t in TOTALS if _prize(plan, Puck(totals[0]), wording.pictured(t))]
            _verdict(plan, verdict, "WINS ON", f"{winners[0]} – {winners[-1]}")


def lay_tries(plan: Plan, line: DieRich) -> None:
    """One die: what a first roll does, the tries at the point, and a bet on each face."""
    losers = [face for face in FACES if line.step(PUCK_OFF, (face,)) == -1]
    _surround(
        plan,
        f"MAKE THE POINT WITHIN {len(line.tries)} TRIES",
        f"THE LINE LOSES WHENEVER THE DIE SHOWS {losers[0]}",
    )
    cells = _panel(plan, plan.box(190, 204, 1140, 410), len(FACES))
    lane = cells[0].top - 48 * plan.unit
    plan.puck_place(None, (cells[0].centerx, lane))
    for face, cell in zip(FACES, cells, strict=True):
        box, verdict = rows(cell, 58, 42)
        is_point = face in plan.rules.edition.numbers
        plan.title(str(face), box.center, box.w, 88, Ink.GOLD if is_point else Ink.PLAIN)
        if is_point:
            plan.puck_place(face, (cell.centerx, lane))
            plan.point_boxes[face] = box
            _verdict(plan, verdict, "FIRST ROLL", "POINT", Ink.PLAIN)
        elif prize := _prize(plan, PUCK_OFF, (face,)):
            _verdict(plan, verdict, "FIRST ROLL PAYS", to_one(prize))
        else:
            _verdict(plan, verdict, "ANY ROLL", "LOSES", Ink.WARM)

    room = plan.box(1170, 204, 1730, 410)
    plan.heading("THREE TRIES", plan.box(1170, 160, 1730, 204))
    cells = _panel(plan, room, len(line.tries))
    for ordinal, ratio, cell in zip(ORDINALS, line.tries, cells, strict=True):
        box, verdict = rows(cell, 58, 42)
        plan.try_boxes.append(box)
        plan.title(ordinal, plan.off(box.center, 0, -17), box.w * 0.9, 31)
        plan.title("TRY", plan.off(box.center, 0, 19), box.w, 31, tracking=0.1)
        _verdict(plan, verdict, "THE POINT PAYS", to_one(ratio))
    _faces(plan)


def _faces(plan: Plan) -> None:
    heading, room = rows(plan.box(190, 420, 1730, 580), 46, 114)
    plan.heading("ONE ROLL · PICK A FACE", heading)
    plan.shade(rounded(room, 16 * plan.unit), 0.22)
    for face, cell in zip(FACES, _panel(plan, room, len(FACES)), strict=True):
        picture, words, chips = columns(cell, 35, 28, 37)
        plan.spot(ids.face_id(face), plan.off(chips.center, 0, 4), cell)
        plan.seat(plan.off(chips.center, 0, 4))
        plan.dice((face,), plan.off(picture.center, 4), 64)
        plan.payout(wording.pays(plan.rules, ids.face_id(face)), words.center, words.w, 28)
