"""The part of a saved game that says how far its history goes, with the all-time totals."""

from typing import NamedTuple

from game.engine.rules import Rules
from game.engine.state import State
from game.session.records.grade import Grade
from game.session.records.rolls import HandRecord, bankroll
from game.session.records.tally import Mark, Tallies, Tally


class Ledger(NamedTuple):
    """The totals and row counts. `saving.rows.Extent` reads three of these fields by name."""

    all_time: Tallies
    rolls: int = 0
    unreal_net: int = 0
    hand: HandRecord | None = None  # The latest.
    tables: int = 0
    table: Rules | None = None  # Of the latest roll.
    session: Tally | None = None  # Of the session that made the latest roll.
    recapped: bool = False  # That session's recap has been shown since its latest roll.
    grades: tuple[Grade, ...] = ()  # Of the sessions before that one, the newest last.

    @property
    def hands(self) -> int:
        return self.hand.number if self.hand else 0


def no_tallies(bankroll: int, rolls: int = 0, unreal_net: int = 0) -> Tallies:
    tally = Tally.starting(Mark(rolls, bankroll), unreal_net)
    return Tallies(tally, tally)


def new_ledger(state: State) -> Ledger:
    return Ledger(no_tallies(bankroll(state.player)))
