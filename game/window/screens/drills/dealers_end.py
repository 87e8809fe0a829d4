"""Draws one end of the table with several players' bets, each in its position."""

from pygame import FRect, Surface, Vector2

from game.engine import ids, kinds
from game.engine.bets import Bet
from game.engine.chips import cut_out
from game.engine.rules import Rules
from game.session.coach.drills.question import Question, SeatedBet
from game.window import art, stacks
from game.window.canvas import centred
from game.window.felt.geometry import across, columns, rows
from game.window.felt.mark_maker import MEDIUM, MarkMaker
from game.window.felt.marks import Ink, Point
from game.window.felt.painting import paint_swatch
from game.window.memory import screen_cache
from game.window.theme import parts
from game.window.theme import values as v

_POSITIONS, _ON_AN_EDGE = 8, 4
_CENTRE = "centre"
_LANES = {
    ids.DONT_COME: "DON’T COME",
    ids.COME: "COME",
    kinds.FIELD.name: "FIELD",
    ids.DONT_PASS: "DON’T PASS",
    ids.PASS: "PASS LINE",
    ids.odds_id(ids.PASS): "ODDS",
    _CENTRE: "THE CENTRE",
}
_ALWAYS_DRAWN = (ids.COME, kinds.FIELD.name, ids.PASS)  # The other lanes only if they are in use.
_WIDTH, _LANE, _ODDS_RISE = 1000, 72, 64  # In units.
_WIDENED = 4.5  # A box with bets in it against an empty one, so that positions can be told apart.
_JOB_COLOURS = {"Take": v.LOSS, "Pay": v.WIN, "Move": v.WARNING}


def _lane_of(bet: Bet) -> str:
    """Return the name of a bet's lane, or nothing if it stands at a number's box."""
    if bet.kind in (kinds.HARD, kinds.PROPS):
        return _CENTRE
    return bet.id if bet.id in _LANES else ""


def _button_on(bet: Bet) -> str:
    """Return the word on a stack whose place alone does not say what it is."""
    if _lane_of(bet) == _CENTRE:
        return bet.title.upper()
    if bet.flat and not _lane_of(bet):
        return "ODDS"
    return {kinds.BUY: "BUY", kinds.LAY: "LAY"}.get(bet.kind, "")


class EndPlan(MarkMaker):
    """The print, and the foot of each stack by its letter."""

    def __init__(self, rules: Rules, seated: tuple[SeatedBet, ...], size: tuple[int, int]) -> None:
        bets = {each: rules.bets[each.bet] for each in seated}
        used = {*map(_lane_of, bets.values()), *(n for n in _ALWAYS_DRAWN if n in rules.bets)}
        names = [name for name in _LANES if name in used]
        boxed = {each: bet for each, bet in bets.items() if not _lane_of(bet)}
        behind = [bet for bet in boxed.values() if bet.wrong]
        heights = (
            (112 if behind else 48) + _ODDS_RISE * any(bet.flat for bet in behind),
            176 + _ODDS_RISE * any(bet.flat and not bet.wrong for bet in boxed.values()),
            30,
            *[_LANE] * len(names),
            44,
        )
        super().__init__(min(size[0] / _WIDTH, size[1] / sum(heights)))
        self.stack = round(66 * self.unit)
        self.feet: dict[str, Point] = {}
        room = FRect((0, 0), size).inflate(-56 * self.unit, -12 * self.unit)
        _, top, _, *strips, rail = rows(room, *heights)
        self._boxes(rules, top, boxed)
        for name, strip in zip(names, strips, strict=True):
            words, seats = columns(strip, 25, 75)
            if name == ids.PASS:
                self.shade(strip, 0.36)
            if name != names[0]:
                self.rule_above([strip], MEDIUM)
            self.title(_LANES[name], self.off(words.center, -16), words.w, 26, Ink.GOLD, 0.06)
            for each in (each for each, bet in bets.items() if _lane_of(bet) == name):
                self.feet[each.letter] = across(seats, _POSITIONS)[each.position - 1].center
        words, seats = columns(rail, 25, 75)
        self.note("POSITION", self.off(words.center, -16), words.w, 22, Ink.PLAIN)
        for position, seat in enumerate(across(seats, _POSITIONS), 1):
            name = {1: "1 STICK", _POSITIONS: "8 BASE"}.get(position, str(position))
            self.note(name, seat.center, seat.w, 24, Ink.PLAIN)

    def _boxes(self, rules: Rules, room: FRect, bets: dict[SeatedBet, Bet]) -> None:
        used, numbers = {bet.number for bet in bets.values()}, rules.edition.numbers
        cells = columns(room, *(_WIDENED if number in used else 1 for number in numbers))
        self.boxes = dict(zip(numbers, cells, strict=True))
        self.frame(room, MEDIUM)
        self.divide(list(cells), MEDIUM)
        for number, box in self.boxes.items():
            self.title(str(number), self.off(box.midtop, 0, 58), box.w, 46, Ink.GOLD)
        for each, bet in bets.items():
            box, place = self.boxes[bet.number or 0], each.position - 1
            if bet.kind is kinds.PLACE:
                x = across(box, _ON_AN_EDGE)[place % _ON_AN_EDGE].centerx
                self.feet[each.letter] = x, box.bottom if place < _ON_AN_EDGE else box.top
                continue
            x = across(box.inflate(-self.stack * 0.7, 0), _POSITIONS)[place].centerx
            foot = self.off((x, box.top if bet.wrong else box.bottom), 0, -60)
            self.feet[each.letter] = self.off(foot, 10, -_ODDS_RISE) if bet.flat else foot


@screen_cache(maxsize=2)
def _printed(
    rules: Rules, seated: tuple[SeatedBet, ...], size: tuple[int, int], cloth: str
) -> tuple[EndPlan, Surface]:
    plan = EndPlan(rules, seated, size)
    return plan, paint_swatch(size, plan.marks, cloth, plan.unit)


def paint(surface: Surface, question: Question, done: str, cloth: str) -> EndPlan:
    """Draw the felt, with the stacks whose letters are in `done` marked with their jobs."""
    rules, point = question.table.rules, question.table.hand.point
    plan, printed = _printed(rules, question.seated, surface.size, cloth)
    surface.blit(printed)
    unit, pieces, tags = plan.unit, [], []
    if point:
        box = plan.boxes[point]
        beside_number = box.w > 200 * unit
        foot = plan.off(box.midtop, *((66, 60) if beside_number else (0, 122)))
        pieces.append(art.puck(True, round(54 * unit)).on(foot))
    else:
        corner = next(iter(plan.boxes.values())).bottomleft
        pieces.append(art.puck(False, round(54 * unit)).on(plan.off(corner, 12, 48)))
    style = v.CAPTION.sized(24 * unit).inked(v.INK)
    for each in sorted(question.seated, key=lambda each: plan.feet[each.letter][1]):
        foot = plan.feet[each.letter]
        if each.letter in done and each.job == "Take":
            pieces.append(stacks.outline(plan.stack).on(foot))
        else:
            pieces.append(stacks.bet(cut_out(each.stake), plan.stack, 2).on(foot))
        tags.append(centred(parts.pill(each.letter, style, v.TEXT), plan.off(foot, -42, -16)))
        if each.letter in done:
            words = f"{done.index(each.letter) + 1}. {each.job}"
            tag = parts.pill(words, style, _JOB_COLOURS[each.job])
            tags.append(centred(tag, plan.off(foot, 0, 20)))
        elif word := _button_on(rules.bets[each.bet]):
            tags.append(stacks.button(word, plan.stack, round(19 * unit)).on(plan.off(foot, 0, -4)))
    surface.fblits([(piece.image, piece.at) for piece in pieces + tags])
    return plan


def letter_at(plan: EndPlan, pos: Point) -> str | None:
    """Return the letter of the stack under a position, if there is one."""
    distances = {letter: Vector2(foot).distance_to(pos) for letter, foot in plan.feet.items()}
    nearest = min(distances, key=distances.__getitem__)
    return nearest if distances[nearest] < plan.stack * 0.9 else None
