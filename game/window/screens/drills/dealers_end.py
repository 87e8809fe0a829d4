"""Draws one end of the table with several players' bets, each in its position."""

from functools import lru_cache

from pygame import FRect, Surface, Vector2

from game.engine import ids, kinds
from game.engine.chips import cut_out
from game.engine.rules import Rules
from game.session.coach.drills.question import Question, SeatedBet
from game.window import art, stacks
from game.window.canvas import centred
from game.window.felt.geometry import across, columns, rows
from game.window.felt.mark_maker import MEDIUM, MarkMaker
from game.window.felt.marks import Ink, Point
from game.window.felt.painting import paint_swatch
from game.window.theme import parts
from game.window.theme import values as v

_POSITIONS, _ON_AN_EDGE = 8, 4
_LANES = {
    ids.COME: "COME",
    kinds.FIELD.name: "FIELD",
    ids.DONT_PASS: "DON’T PASS",
    ids.PASS: "PASS LINE",
    ids.odds_id(ids.PASS): "ODDS",
}
_DESIGN = 1100, 640  # The room in which one unit is one pixel.


class EndPlan(MarkMaker):
    """The print, and the foot of each stack by its letter."""

    def __init__(self, rules: Rules, seated: tuple[SeatedBet, ...], size: tuple[int, int]) -> None:
        super().__init__(min(size[0] / _DESIGN[0], size[1] / _DESIGN[1]))
        self.stack = round(62 * self.unit)
        self.feet: dict[str, Point] = {}
        room = FRect((0, 0), size).inflate(-76 * self.unit, -12 * self.unit)
        names = [name for name in _LANES if name in rules.bets]
        _, top, _, *strips, rail = rows(room, 44, 190, 22, *[68] * len(names), 40)
        lanes = dict(zip(names, strips, strict=True))
        boxed = [each for each in seated if each.bet not in lanes]
        self._boxes(rules, top, boxed)
        for name, strip in lanes.items():
            words, seats = columns(strip, 25, 75)
            if name == ids.PASS:
                self.shade(strip, 0.36)
            if name != names[0]:
                self.rule_above([strip], MEDIUM)
            self.title(_LANES[name], self.off(words.center, -16), words.w, 27, Ink.GOLD, 0.08)
            for each in (each for each in seated if each.bet == name):
                foot = across(seats, _POSITIONS)[each.position - 1].center
                self.feet[each.letter] = self.off(foot, 0, 4)
        words, seats = columns(rail, 25, 75)
        self.note("POSITION", words.center, words.w, 22, Ink.PLAIN)
        for position, seat in enumerate(across(seats, _POSITIONS), 1):
            name = {1: "1 STICK", _POSITIONS: "8 BASE"}.get(position, str(position))
            self.note(name, seat.center, seat.w, 24, Ink.PLAIN)

    def _boxes(self, rules: Rules, room: FRect, seated: list[SeatedBet]) -> None:
        used = [rules.bets[each.bet].number for each in seated]
        numbers = rules.edition.numbers
        # A box with bets in it is widened, so that each position can be told from the next.
        cells = columns(room, *(len(numbers) / 2.4 if n in used else 1 for n in numbers))
        self.boxes = dict(zip(numbers, cells, strict=True))
        self.frame(room, MEDIUM)
        self.divide(list(cells), MEDIUM)
        for number, box in self.boxes.items():
            self.title(str(number), (box.centerx, box.y + box.h * 0.32), box.w, 48, Ink.GOLD)
        for each in seated:
            bet, place = rules.bets[each.bet], each.position - 1
            box = self.boxes[bet.number or 0]
            if bet.kind is kinds.PLACE:
                x = across(box, _ON_AN_EDGE)[place % _ON_AN_EDGE].centerx
                self.feet[each.letter] = x, box.bottom if place < _ON_AN_EDGE else box.top
            else:
                x = across(box.inflate(-self.stack / 2, 0), _POSITIONS)[place].centerx
                self.feet[each.letter] = x, box.y + box.h * 0.63


@lru_cache(maxsize=2)
def _printed(
    rules: Rules, seated: tuple[SeatedBet, ...], size: tuple[int, int], cloth: str
) -> tuple[EndPlan, Surface]:
    plan = EndPlan(rules, seated, size)
    return plan, paint_swatch(size, plan.marks, cloth, plan.unit)


def paint(surface: Surface, question: Question, done: str, cloth: str) -> EndPlan:
    """Draw the felt, with the stacks whose letters are in `done` marked as taken or paid."""
    rules, point = question.table.rules, question.table.hand.point
    plan, printed = _printed(rules, question.seated, surface.size, cloth)
    surface.blit(printed)
    unit, pieces, tags = plan.unit, [], []
    if point:
        box = plan.boxes[point]
        aside = min(box.w / 2 - 22 * unit, 70 * unit)
        foot = box.centerx + aside, box.y + box.h * 0.34
        if aside < 55 * unit:
            foot = box.centerx, box.y + box.h * 0.68
        pieces.append(art.puck(True, round(54 * unit)).on(foot))
    for each in sorted(question.seated, key=lambda each: plan.feet[each.letter][1]):
        foot, taken = plan.feet[each.letter], each.job == "Take"
        if each.letter in done and taken:
            pieces.append(stacks.outline(plan.stack).on(foot))
        else:
            pieces.append(stacks.bet(cut_out(each.stake), plan.stack, 2).on(foot))
        if rules.bets[each.bet].kind is kinds.BUY:
            pieces.append(stacks.button("BUY", plan.stack, round(17 * unit)).on(foot))
        style = v.CAPTION.sized(24 * unit).inked(v.INK)
        if each.letter in done:
            words = f"{done.index(each.letter) + 1}. {each.job}"
            tag = parts.pill(words, style, v.LOSS if taken else v.WIN)
            tags.append(centred(tag, plan.off(foot, 0, 24)))
        else:
            tags.append(centred(parts.pill(each.letter, style, v.TEXT), plan.off(foot, -44, -16)))
    surface.fblits([(piece.image, piece.at) for piece in pieces + tags])
    return plan


def letter_at(plan: EndPlan, pos: Point) -> str | None:
    """Return the letter of the stack under a position, if there is one."""
    distances = {letter: Vector2(foot).distance_to(pos) for letter, foot in plan.feet.items()}
    nearest = min(distances, key=distances.__getitem__)
    return nearest if distances[nearest] < plan.stack * 0.9 else None
