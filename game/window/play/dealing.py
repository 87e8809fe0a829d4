"""Schedules the motion and sound for a reply's events. Times are seconds at the dealer's pace."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Vector2

from game.engine.chips import Chips
from game.engine.events import CASHIER, HOUSE, RACK, Changed, Event, Moved, Rolled, Why
from game.window.audio import Audio, Effect
from game.window.chrome import Chrome
from game.window.dice import Toss
from game.window.play.moments import Moment, Win
from game.window.play.places import position
from game.window.play.shown import BESIDE, Drop, Shown, Slide
from game.window.play.timeline import Cue, Flight, Timeline

PUT, SETTLE, BREAK, CROSS = 0.26, 0.13, 0.2, 0.5
SWEEP, PAY, HOME, TRAVEL, PUCK = 0.45, 0.42, 0.42, 0.5, 0.42
READ_THE_DICE, HEAR_THE_CALL = 0.1, 0.45
SEE_THE_PAYOUT = {Win.NONE: 0.55, Win.SMALL: 0.6, Win.GOOD: 0.95, Win.HUGE: 1.9}
STAGGER, LONGEST_STAGGER = 0.07, 0.9
CROWD = 3  # More stacks than this come home whole: split into piles, they are a swarm.
MATES_LOUDNESS = 0.3
BOUNCE = 0.15  # In chip widths.
_KNOCKS = {
    "felt": Effect.DIE_FELT,
    "wall": Effect.DIE_WALL,
    "die": Effect.DIE_DIE,
    "slide": Effect.CARD_SLIDE,
    "flip": Effect.CARD_FLIP,
}
_NOWHERE = (HOUSE, CASHIER)


class Dealing(Timeline):
    def __init__(self, shown: Shown, chrome: Chrome, audio: Audio) -> None:
        super().__init__()
        self._shown, self._chrome, self._audio = shown, chrome, audio
        self.now = 0.0  # How far the script has been written.

    def then(self, cue: Callable[[], object]) -> None:
        self.at(self.now, cue)

    def throw(self, toss: Toss) -> None:
        for knock in toss.knocks:
            self._sound(knock.time, _KNOCKS[knock.kind], knock.strength, knock.pan)
        self.now = toss.duration + READ_THE_DICE

    def settle(self, roll: Rolled, events: Sequence[Event], moment: Moment, on_paid: Cue) -> None:
        """Schedule a roll's results: losers, winners, come bets, the puck, then the rack."""
        moves = [event for event in events if isinstance(event, Moved)]

        def those(why: Why) -> list[Moved]:
            return [move for move in moves if move.why is why]

        def mark(*bets: str | None) -> None:
            settled = {bet: net for bet, net in moment.nets.items() if bet in bets}
            self._shown.results = self._shown.results | settled

        self.now += HEAR_THE_CALL if moves or roll.point_set else 0
        losses = [(move, move.source, HOUSE) for move in those(Why.LOST)]
        for move, begins in self._together(losses, SWEEP, Effect.CHIP_SLIDE):
            if not move.seat and moment.nets.get(move.source, 0) < 0:
                self.at(begins + 0.03, partial(mark, move.source))
        wins = [(move, HOUSE, f"{BESIDE}{move.bet}") for move in those(Why.WON)]
        for move, begins in self._together(wins, PAY, Effect.CHIP_SLIDE):
            if not move.seat:
                self.at(begins + 0.8 * PAY, partial(mark, move.bet))
        self.then(partial(mark, *moment.nets))
        self.then(on_paid)
        if wins:
            self._cut_out(moment.win)
        journeys = [(move, move.source, move.target) for move in those(Why.TRAVELLED)]
        wanted = {(move.seat, move.target) for move, *_ in journeys}
        returns = [(move, move.source, RACK) for move in those(Why.RETURNED)]
        in_the_way = [leg for leg in returns if (leg[0].seat, leg[1]) in wanted]
        self._together(in_the_way, HOME, Effect.CHIP_PICK, lift=0.5)
        self._together(journeys, TRAVEL, Effect.CHIP_PICK, lift=0.7)
        self._move_puck(roll)
        home = [(move, beside, RACK) for move, _, beside in wins]
        home += [leg for leg in returns if leg not in in_the_way]
        self._together(home, HOME, Effect.CHIP_PICK, lift=0.5)
        dealt = (Why.LOST, Why.WON, Why.RETURNED, Why.TRAVELLED)
        self.handle([e for e in events if not (isinstance(e, Moved) and e.why in dealt)])

    def handle(self, events: Sequence[Event], drop: Drop | None = None) -> None:
        """Schedule a call's moves: chips coming down, then change, then chips going up."""
        moves = [event for event in events if isinstance(event, Moved)]
        changes = [event for event in events if isinstance(event, Changed)]
        up = [move for move in moves if move.source == RACK]
        for change in (each for each in changes if each.place != RACK):
            place = change.seat, change.place
            self.then(partial(self._shown.add, place, change.got - change.gave))
        down = [move for move in moves if move.source != RACK]
        if drop and up:  # A bet dragged to another spot never goes near the rack.
            for move in [move for move in down if move.source == drop.source]:
                down.remove(move)
                self.then(partial(self._shown.take, (0, move.source), move.chips))
                self.then(partial(self._shown.add, (0, RACK), move.chips))
        self._together([(m, m.source, m.target) for m in down], PUT, None, 0.4, drop)
        for change in [each for each in changes if each.place == RACK]:
            self._make_change(change, None if up else drop, for_a_bet=bool(up))
        seconds = SETTLE if drop else PUT
        self._together([(m, RACK, m.target) for m in up], seconds, None, 0 if drop else 0.5, drop)

    def send_back(self, drop: Drop) -> None:
        chips = drop.chips & self._shown.at(drop.source)
        self._fly(0, chips, drop.source, drop.source, self.now, PUT, 0.3, Vector2(drop.at))
        self.now += PUT

    def _cut_out(self, win: Win) -> None:
        """Schedule the pause over the payouts, with more chips heard for a larger win."""
        for turn in range({Win.GOOD: 3, Win.HUGE: 9}.get(win, 1)):
            self._sound(
                self.now + 0.14 * turn, Effect.CHIP_CUT, 1 - 0.07 * turn, turn % 3 / 2 - 0.5
            )
        self.now += SEE_THE_PAYOUT[win]

    def _make_change(self, change: Changed, drop: Drop | None, for_a_bet: bool) -> None:
        """Schedule chips to cross to the dealer and back. Change for a bet is made near at hand."""
        if change.seat:
            self.then(partial(self._shown.add, (change.seat, RACK), change.got - change.gave))
            return
        counter, seconds = (f"{BESIDE}{RACK}", BREAK) if for_a_bet else (HOUSE, CROSS)
        start = Vector2(drop.at) if drop else None
        self._fly(0, change.gave, RACK, counter, self.now, seconds, 0.3, start)
        self._sound(self.now, Effect.CHIP_SLIDE)
        self.now += seconds + 0.08
        self._sound(self.now, Effect.CHIP_CUT)
        if for_a_bet:
            self.then(partial(self._shown.add, (0, counter), change.got - change.gave))
            self.now += BREAK
        self._fly(0, change.got, counter, RACK, self.now, seconds, 0.3)
        self.now += seconds
        self._sound(self.now, Effect.CHIP_DROP, 0.6)

    def _together(
        self,
        legs: Sequence[tuple[Moved, str, str]],
        seconds: float,
        leaving: Effect | None,
        lift: float = 0,
        drop: Drop | None = None,
    ) -> list[tuple[Moved, float]]:
        """Schedule stacks to move one just after another, and return when each sets out."""
        starts = []
        gap = min(STAGGER, LONGEST_STAGGER / max(1, len(legs)))
        crowd = len(legs) > CROWD
        for turn, (move, source, target) in enumerate(legs):
            begins = self.now + turn * gap
            starts.append((move, begins))
            start = None
            if drop and move.seat == 0 and source in (drop.source, RACK) and target != HOUSE:
                start = Vector2(drop.at) - (0, BOUNCE * self._chrome.felt.chip)
            self._fly(move.seat, move.chips, source, target, begins, seconds, lift, start, crowd)
            loudness = MATES_LOUDNESS if move.seat else 1
            if leaving:
                self._sound(begins, leaving, loudness, self._pan(move.seat, source))
            if target != HOUSE:
                pan = self._pan(move.seat, target)
                self._sound(begins + seconds, Effect.CHIP_DROP, loudness, pan)
        self.now += (len(legs) - 1) * gap + seconds if legs else 0
        return starts

    def _fly(
        self, seat: int, chips: Chips, source: str, target: str, begins: float, seconds: float,
        lift: float, start: Vector2 | None = None, whole: bool = False,
    ) -> None:  # fmt: skip
        """Schedule one stack's move. At the rack each pile has its own flight, unless `whole`."""
        by_kind = seat == 0 and (target == RACK or (source == RACK and start is None))
        fades = (source in _NOWHERE) - (target in _NOWHERE)
        parts = [(k, Chips.of({k: n})) for k, n in chips.piles()] if by_kind else [(0, chips)]
        if whole and by_kind and target == RACK and parts:
            parts = [(parts[0][0], chips)]
        for kind, part in parts:
            here = start or position(self._chrome, (seat, source), kind)
            there = position(self._chrome, (seat, target), kind)
            flight = Flight(seat, part, here, there, begins, seconds, lift, fades, source, target)
            self.planned.append(flight)
            self.at(begins, partial(self._leave, flight))
            self.at(begins + seconds - 1e-6, partial(self._arrive, flight))

    def _leave(self, flight: Flight) -> None:
        self.flights.append(flight)
        if flight.source not in _NOWHERE:
            self._shown.take((flight.seat, flight.source), flight.chips)

    def _arrive(self, flight: Flight) -> None:
        self.flights.remove(flight)
        if flight.target not in _NOWHERE:
            self._shown.add((flight.seat, flight.target), flight.chips)

    def _move_puck(self, roll: Rolled) -> None:
        before, after = roll.before.point, roll.after.point
        if before != after:
            self.then(partial(setattr, self._shown, "slide", Slide(before, after, self.now, PUCK)))
            self.now += PUCK
            self._sound(self.now, Effect.PUCK)
        self.then(partial(setattr, self._shown, "hand", roll.after))

    def _pan(self, seat: int, place: str) -> float:
        return 2 * position(self._chrome, (seat, place)).x / self._chrome.size[0] - 1

    def _sound(self, time: float, effect: Effect, strength: float = 1, pan: float = 0) -> None:
        def play() -> None:
            if not self.skipping:
                self._audio.play(effect, strength, pan)

        self.at(time, play)
