"""Lays out a miniature felt: the numbers and the pass line, and other areas only as needed."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.engine import ids, kinds
from game.engine.bets import Bet
from game.engine.rules import Rules
from game.window.felt.geometry import across, arc, between, columns, corners, rows
from game.window.felt.mark_maker import MEDIUM, MarkMaker
from game.window.felt.marks import Ink, Point, Polygon
from game.window.felt.wording import short_name

NARROWEST_STACK, WIDEST_STACK = 46, 72  # In units. The narrowest has a figure of 17.
# The bets that stand in a number's box, and the button that says which is which.
BUTTONS = {
    ids.COME: "COME",
    ids.DONT_COME: "DC",
    kinds.PLACE.name: "",
    kinds.BUY.name: "BUY",
    kinds.LAY.name: "LAY",
}
LANES = {
    ids.COME: "COME",
    ids.DONT_COME: "DON’T COME",
    kinds.FIELD.name: "FIELD",
    ids.DONT_PASS: "DON’T PASS",
}
FULL_ROW, EMPTY_ROW, NUMERALS = 50, 26, 32  # Shares of the height.


class Place(NamedTuple):
    """Where a bet is on a miniature."""

    outline: Polygon
    foot: Point
    button: str = ""


class MiniaturePlan(MarkMaker):
    def __init__(
        self,
        rules: Rules,
        names: Sequence[str],
        size: tuple[int, int],
        unit: float,
        point: int | None = None,
    ) -> None:
        """Make a place for each bet named, and for the pass line."""
        super().__init__(unit)
        self.places: dict[str, Place] = {}
        self.boxes: dict[int, FRect] = {}
        self.puck_rows: dict[int, FRect] = {}  # The part of each box under its numeral.
        self._rules, self._names, self._point = rules, set(names), point
        fronts = list(dict.fromkeys(rules.front(name) for name in names))
        self._boxed = [bet for bet in fronts if _in_a_box(bet)]
        on_the_lanes = (ids.PASS, *LANES)
        others = [bet for bet in fronts if not _in_a_box(bet) and bet.id not in on_the_lanes]
        room = FRect((0, 0), size).inflate(-2 * round(12 * unit), -2 * round(10 * unit))
        if others:
            share = 26 if len(others) <= 3 else 40
            room, _, side = columns(room, 98 - share, 2, share)
            self._side_panel(side, others)
        self.stack = 0
        self._main(room)

    def place_of(self, name: str) -> str:
        """Return the place where a bet stands. Odds with none of their own join their flat bet."""
        return name if name in self.places else ids.flat_id(name)

    def _main(self, room: FRect) -> None:
        names, numbers = self._names, self._rules.edition.numbers
        lanes = [n for n in LANES if n in names or ids.odds_id(n) in names]
        behind, inside = (
            max((len(self._in_box(number, wrong)) for number in numbers), default=0)
            for wrong in (True, False)
        )
        inside = max(1, inside)
        if not lanes and behind + inside < 2 and ids.COME in self._rules.bets:
            lanes = [ids.COME]
        has_odds = ids.odds_id(ids.PASS) in names
        boxes, *strips, line, odds = rows(
            room,
            FULL_ROW * (behind + inside) + NUMERALS,
            *(FULL_ROW if name in names else EMPTY_ROW for name in lanes),
            FULL_ROW if ids.PASS in names or has_odds else EMPTY_ROW + 8,
            FULL_ROW * 0.9 * has_odds,
        )
        row = boxes.h * FULL_ROW / (FULL_ROW * (behind + inside) + NUMERALS)
        arm = round(min(line.h, room.w * 0.07))
        fits = min(WIDEST_STACK * self.unit, max(NARROWEST_STACK * self.unit, row * 0.92))
        box = (room.w - arm) / max(1, len(numbers))
        self.stack = round(min(fits, box * 0.96) if self._boxed else min(fits, box * 1.2))
        self._pass_line(between(room.left, room.top, room.right, line.bottom), line, odds, arm)
        inner = between(room.left + arm, room.top, room.right, line.top)
        self.line(inner.topleft, inner.topright, inner.bottomright, weight=MEDIUM)
        self._numbers(boxes.clip(inner), behind, inside)
        for name, strip in zip(lanes, strips, strict=True):
            self._lane(name, strip.clip(inner), is_last=name == lanes[-1])

    def _lettered(self, text: str, room: FRect, ink: Ink, share: float = 0.48) -> None:
        size = min(room.h * share / self.unit, 44)
        self.title(text, room.center, room.w, size, ink, 0.12)

    def _pass_line(self, outer: FRect, line: FRect, odds: FRect, arm: int) -> None:
        small = 8 * self.unit
        large = small + arm
        corner = (outer.left + arm + small, line.top - small)
        lane = (
            outer.topleft,
            *arc((outer.left + large, outer.bottom - large), large, 180, 90),
            line.bottomright,
            line.topright,
            *arc(corner, small, 90, 180),
            (outer.left + arm, outer.top),
        )
        self.shade(lane, 0.36)
        self.frame(lane, (2, 0.85))
        _, words, chips, _ = columns(line, 8, 52, 22, 18)
        self._lettered("PASS LINE", words, Ink.PLAIN)
        self.places[ids.PASS] = Place(lane, chips.center)
        if odds.h:
            self._lettered("ODDS", words.move_to(centery=odds.centery), Ink.GOLD, 0.4)
            strip = between(words.left, odds.top, odds.right, odds.bottom)
            foot = (chips.centerx + self.stack * 0.7, odds.centery + 2 * self.unit)
            self.places[ids.odds_id(ids.PASS)] = Place(corners(strip), foot)

    def _lane(self, name: str, strip: FRect, is_last: bool) -> None:
        if not is_last:
            self.line(strip.bottomleft, strip.bottomright, weight=MEDIUM)
        words, chips, odds = columns(strip, 60, 20, 20)
        in_use = name in self._names or ids.odds_id(name) in self._names
        self._lettered(LANES[name], words if in_use else strip, Ink.GOLD if in_use else Ink.QUIET)
        seat = chips if name == ids.DONT_PASS else odds
        self.places[name] = Place(corners(strip), seat.center)
        self.places[ids.odds_id(name)] = Place(corners(odds), odds.center)

    def _in_box(self, number: int, wrong: bool) -> list[Bet | None]:
        """What stands behind a numeral or in front of it. None is the puck."""
        bets = [bet for bet in self._boxed if (bet.number, bet.wrong) == (number, wrong)]
        return [None, *bets] if number == self._point and not wrong else [*bets]

    def _numbers(self, room: FRect, behind: int, inside: int) -> None:
        numbers = self._rules.edition.numbers
        self.line(room.bottomleft, room.bottomright, weight=MEDIUM)
        if not numbers:
            self._lettered(
                self._rules.edition.title.upper(), room.inflate(-room.w / 10, 0), Ink.GOLD, 0.3
            )
            return
        cells = across(room, len(numbers))
        self.divide(cells, MEDIUM)
        for number, box in zip(numbers, cells, strict=True):
            parts = rows(box, *[FULL_ROW] * behind, NUMERALS, *[FULL_ROW] * inside)
            numeral = parts[behind]
            size = min(numeral.h * 0.78 / self.unit, 48)
            self.title(str(number), self.off(numeral.center, 0, 1), numeral.w * 0.9, size, Ink.GOLD)
            if behind:
                self.rule_above([numeral], MEDIUM)
            self.boxes[number], self.puck_rows[number] = box, parts[behind + 1]
            for wrong, free in ((True, parts[:behind]), (False, parts[behind + 1 :])):
                for bet, part in zip(self._in_box(number, wrong), free, strict=False):
                    if bet is None:
                        continue
                    area = box if len(parts) == 2 else part
                    foot = self.off(part.center, 0, -6 * wrong)
                    self.places[bet.id] = Place(corners(area), foot, BUTTONS[bet.family])

    def _side_panel(self, room: FRect, bets: list[Bet]) -> None:
        """A cell for each bet that has no lane or box: its name, over its stack."""
        self.panel(room, 10)
        wide = 1 if len(bets) <= 3 else max(2, ceil(len(bets) / 4))
        strips = rows(room, *[1] * ceil(len(bets) / wide))
        self.rule_above(strips[1:])
        cells = []
        for strip in strips:
            cells += across(strip, wide)
            self.divide(across(strip, wide))
        for bet, cell in zip(bets, cells, strict=False):
            name = short_name(bet)
            drop = min(cell.h * 0.5 - 12 * self.unit, 36 * self.unit)
            self.note(name, (cell.centerx, cell.centery - drop), cell.w, 19, Ink.PLAIN)
            self.places[bet.id] = Place(corners(cell), self.off(cell.center, 0, 11))


def _in_a_box(bet: Bet) -> bool:
    return bet.number is not None and bet.family in BUTTONS
