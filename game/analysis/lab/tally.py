"""The totals of a strategy's sessions, from which its figures are made."""

from array import array
from collections import Counter
from dataclasses import dataclass, field

from game.analysis.lab.engine_cache import Entry
from game.analysis.lab.seat import Lines
from game.analysis.strategy import Ending

SURE_PERCENT = 95  # The share of sessions for which a bankroll is to be enough.


def rank(percent: int, among: int) -> int:
    """The nearest rank, counted from 1, so that a percentile is always a real session."""
    return max(-(-percent * among // 100), 1)


@dataclass
class Tally:
    """Totals for consecutive sessions. All are integers, so how they are split cannot matter."""

    first: int = 0
    nets: "array[int]" = field(default_factory=lambda: array("q"))
    # The least bankroll with which each session is never short, if the strategy ignores the rack.
    needs: "array[int]" = field(default_factory=lambda: array("q"))
    # Sessions that ran short, whose needs are only known to be above the bankroll.
    unsure: list[int] = field(default_factory=list)
    reads_rack: bool = False
    rolls: int = 0
    drawdowns: int = 0
    worst_drawdown: int = 0
    endings: Counter[Ending] = field(default_factory=Counter)
    entries: Counter[Entry] = field(default_factory=Counter)
    paths: list[list[int]] = field(default_factory=list)
    lines: Lines = field(default_factory=Lines)
    standing: dict[str, int] = field(default_factory=dict)
    _early: dict[int, "Tally"] = field(default_factory=dict)

    def need_of(self, percent: int) -> int:
        """The least bankroll that was enough for this share of the sessions."""
        return sorted(self.needs)[rank(percent, len(self.needs)) - 1]

    def absorb(self, other: "Tally") -> None:
        """Add later sessions. Those that come out of turn wait for the ones before them."""
        self._early[other.first] = other
        while later := self._early.pop(self.first + len(self.nets), None):
            self.nets += later.nets
            self.needs += later.needs
            self.unsure += later.unsure
            self.reads_rack |= later.reads_rack
            self.rolls += later.rolls
            self.drawdowns += later.drawdowns
            self.worst_drawdown = max(self.worst_drawdown, later.worst_drawdown)
            self.endings += later.endings
            self.entries.update(later.entries)
            self.paths += later.paths
            self.lines.absorb(later.lines)
            self.standing = later.standing
