"""How each session of a batch went, kept so that a report need not play its samples again."""

from typing import NamedTuple

from game.analysis.lab.lockstep.amounts import Amounts, Who
from game.analysis.strategy import Ending


class Summary(NamedTuple):
    """What a report shows of one session."""

    rolls: int
    ending: Ending
    path: list[int]  # The profit at each checkpoint. The last is its result.


class Record(NamedTuple):
    sessions: range
    profits: list[Amounts]  # At each checkpoint.
    with_paths: Who  # The others have only their last profit.
    lengths: dict[int, Who]  # By the number of rolls thrown.
    endings: dict[Ending, Who]

    def summary(self, session: int) -> Summary | None:
        """A session's summary, if its whole path is here."""
        if session not in self.sessions:
            return None
        if not (one := self.with_paths & 1 << self.sessions.index(session)):
            return None
        path = [value for profits in self.profits for value, _ in profits.by_value(one)]
        (rolls,) = (rolls for rolls, who in self.lengths.items() if who & one)
        (ending,) = (ending for ending, who in self.endings.items() if who & one)
        return Summary(rolls, ending, path)
