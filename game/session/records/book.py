"""Records each roll and rebuy, keeps the running totals, and looks up past rolls and hands."""

import time
from functools import lru_cache

from game.analysis.odds import began_as, expected
from game.engine.apply import Applied
from game.engine.events import Decided, Moved, Rolled, Why
from game.engine.rules import Rules
from game.engine.state import State
from game.session.records.grade import grade_of
from game.session.records.ledger import Ledger, new_ledger, no_tallies
from game.session.records.rolls import (
    HandRecord,
    RollRecord,
    Source,
    bankroll,
    calls_of,
    what_each_did,
)
from game.session.records.tally import BetTotals, Mark, Tallies
from game.session.saving.rows import in_words
from game.session.saving.store import Store

MOST_GRADES = 20


class Book:
    """The player's history and statistics. What it records is saved with the next commit.

    A row that is damaged beyond mending is None, or absent from a range.
    """

    def __init__(self, store: Store, state: State) -> None:
        self._store = store
        self.ledger = store.part("ledger", Ledger, lambda: new_ledger(state))
        self.session = self._no_tallies(state)
        self.previous = self.ledger.session  # The last session with a roll before this one.

    @property
    def recap_waiting(self) -> bool:
        """Whether the last session ended without its recap, and this one has yet to roll."""
        return bool(self.previous and not self.session.every.rolls and not self.ledger.recapped)

    def mark_recapped(self) -> None:
        self._set_ledger(self.ledger._replace(recapped=True))

    def rolls(self, numbers: range) -> dict[int, RollRecord]:
        """Return consecutive rolls by number. Any thread may call this."""
        return self._store.history("rolls", numbers, RollRecord)

    def roll(self, number: int) -> RollRecord | None:
        return self.rolls(range(number, number + 1)).get(number)

    def hand(self, number: int) -> HandRecord | None:
        if number == self.ledger.hands:
            return self.ledger.hand
        return self._store.history("hands", range(number, number + 1), HandRecord).get(number)

    def table(self, number: int) -> Rules | None:
        """Return the rules under which rolls were made. Any thread may call this."""
        ledger = self.ledger
        if number == ledger.tables:
            return ledger.table
        return self._store.history("tables", range(number, number + 1), Rules).get(number)

    def write(self, before: State, step: Applied, seeded: bool) -> None:
        """Record the rolls and rebuys of one engine step."""
        for event in step.events:
            if isinstance(event, Rolled):
                source: Source = "entered" if event.entered else "seeded" if seeded else "real"
                self._write_roll(before, step, event, source)
            elif isinstance(event, Moved) and event.why is Why.BOUGHT and event.seat == 0:
                rebuy = Mark(self.ledger.rolls, event.chips.value)
                self.session, all_time = (
                    Tallies(*(tally.rebought(rebuy) for tally in tallies))
                    for tallies in (self.session, self.ledger.all_time)
                )
                latest = self.session.every if self.session.every.rolls else self.ledger.session
                self._set_ledger(self.ledger._replace(all_time=all_time, session=latest))

    def clear_statistics(self, state: State) -> None:
        self.session = self._no_tallies(state)
        self.previous = None
        self._set_ledger(self.ledger._replace(all_time=self.session, session=None, grades=()))

    def _no_tallies(self, state: State) -> Tallies:
        return no_tallies(bankroll(state.player), self.ledger.rolls, self.ledger.unreal_net)

    def _set_ledger(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self._store.put_part("ledger", ledger)

    def _write_roll(self, before: State, step: Applied, roll: Rolled, source: Source) -> None:
        ledger, rules, player = self.ledger, before.rules, before.player
        number, hand, is_real = ledger.rolls + 1, ledger.hand, source == "real"
        if hand is None or not roll.before.rolls:
            shooter = before.shooters[0] if before.shooters else -1
            hand = HandRecord(ledger.hands + 1, number, shooter)
        tables = ledger.tables + (rules != ledger.table)
        bets = what_each_did(player, step.events)
        net = sum(each.net for each in bets)
        unreal_net = ledger.unreal_net + (0 if is_real else net)
        record = RollRecord(
            number, int(time.time()), hand.number, tables, source, roll.throw, roll.before,
            player.piles, bankroll(step.state.player), unreal_net, bets, calls_of(player),
            roll.given,
        )  # fmt: skip
        hand = hand._replace(
            rolls=hand.rolls + 1,
            points=hand.points + roll.point_made,
            net=hand.net + net,
            unreal_rolls=hand.unreal_rolls + (not is_real),
            finished=roll.dice_pass,
        )
        grades = ledger.grades
        if self.previous and not self.session.every.rolls:
            grades = (*grades, *filter(None, [grade_of(self.previous.bets)]))[-MOST_GRADES:]
        mine = [each for each in step.events if isinstance(each, Decided) and each.seat == 0]
        decided = [_bet_totals(rules, each, roll.before.point) for each in mine]
        self.session, all_time = (
            Tallies(
                every.rolled(record, roll, decided),
                real.rolled(record, roll, decided) if is_real else real,
            )
            for every, real in (self.session, ledger.all_time)
        )
        if tables != ledger.tables:
            self._store.put_row("tables", tables, rules)
        self._store.put_row("rolls", number, record)
        self._store.put_row("hands", hand.number, hand)
        latest = self.session.every
        self._set_ledger(
            Ledger(all_time, number, unreal_net, hand, tables, rules, latest, grades=grades)
        )


def left_out(**numbers: list[int]) -> list[str]:
    """Return the sentence that names a page's lost rows, given by table, if there are any."""
    named = in_words(numbers)
    return [f"Damaged, and left out: {named}."] if named else []


@lru_cache(maxsize=512)
def _bet_totals(rules: Rules, decided: Decided, point: int | None) -> tuple[str, BetTotals]:
    """Return one decision's totals under the bet first made: a travelled come bet is "come"."""
    bet, ratio = began_as(rules, decided.bet, point), decided.ratio
    average = expected(rules, decided, point)
    counts = (int(ratio > 0), int(ratio < 0), int(ratio == 0))
    return bet.id, BetTotals(bet.title, *counts, decided.stake, decided.net, average)
