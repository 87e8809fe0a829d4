"""The dice of many sessions, turned from session by session into roll by roll."""

from collections.abc import Sequence

from game.analysis.lab.dice import TimedDice
from game.analysis.lab.lockstep.amounts import Amounts, Who, places

_SPARE_THROWS = 60  # Nearly always enough to settle the bets that are under way at the end.


class Throws:
    """`rows` has each session's throws, and `stops` the rolls at its checkpoints.

    After the first `paths` sessions, there may be no stop but the last. While `twinned`,
    the sessions are followed by a twin of each, which has the same throws.
    """

    def __init__(self, dice: TimedDice, sessions: Sequence[int], paths: int, twinned: bool) -> None:
        self._dice, self._sessions, self._spare = dice, sessions, _SPARE_THROWS
        self.originals, self.twinned = (1 << len(sessions)) - 1, twinned
        drawn = [dice.session(each, self._spare, n < paths) for n, each in enumerate(sessions)]
        self.rows, self.stops = [throws for throws, _ in drawn], [stops for _, stops in drawn]
        self._lay_out()

    def with_twins(self, who: Who) -> Who:
        return who | who << len(self._sessions) if self.twinned else who

    def _lay_out(self) -> None:
        """Make a table of each binary digit of the throws. A byte is eight sessions at one roll."""
        self._lengths = list(map(len, self.rows))
        self._shortest, self._width = min(self._lengths), max(self._lengths)
        size = self._width * -(-len(self.rows) // 8)
        ones, digits = int.from_bytes(b"\1" * size), [0] * len(self._dice.kinds).bit_length()
        for bit in range(8):
            rows = [row.ljust(self._width, b"\0") for row in self.rows[bit::8]]
            throws, mask = int.from_bytes(b"".join(rows), "little") << bit, ones << bit
            digits = [each | throws >> n & mask for n, each in enumerate(digits)]
        self._digits = [each.to_bytes(size, "little") for each in digits]

    def kinds(self, roll: int, playing: Who) -> list[Who]:
        """For each kind of throw, who has it after so many rolls. It is true for those playing."""
        if roll >= self._shortest:
            self._draw_more(roll, places((playing | playing >> len(self.rows)) & self.originals))
        columns = (int.from_bytes(each[roll :: self._width], "little") for each in self._digits)
        digits = list(map(self.with_twins, columns))
        kinds = [0] * len(self._dice.kinds)
        for kind, who in Amounts([*digits, 0]).by_value(self.with_twins(self.originals)):
            kinds[kind] = who
        return kinds

    def _draw_more(self, roll: int, playing: list[int]) -> None:
        """Draw further throws for these sessions, if one of them has run out."""
        if (shortest := min(map(self._lengths.__getitem__, playing))) <= roll:
            self._spare += self._spare
            self.rows = [b""] * len(self.rows)
            for place in playing:
                self.rows[place], _ = self._dice.session(self._sessions[place], self._spare, False)
            self._lay_out()
            self._draw_more(roll, playing)
        else:
            self._shortest = shortest
