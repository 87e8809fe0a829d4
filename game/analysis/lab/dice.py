"""The lab's dice. A session's throws depend on the seed and its number, and on nothing else."""

from collections.abc import Iterator
from hashlib import shake_128
from itertools import product
from operator import getitem

from game.analysis.lab.experiment import Experiment
from game.analysis.recording import CHOICES, Recording
from game.engine.hand import FACES, Hand, Throw
from game.engine.rules import Rules

_EVEN_DRAWS = 240  # Any number of choices up to six divides it.


class LabDice:
    """Draws throws in bulk, one byte each: the index in `kinds` of the sorted faces."""

    def __init__(self, seed: int, dice: int) -> None:
        self._key = f"{seed}:".encode()
        self._throws = tuple(product(FACES, repeat=dice))
        self.kinds = tuple(sorted({tuple(sorted(throw)) for throw in self._throws}))
        ways = len(self._throws)
        # The last few byte values are thrown away, so that no throw is favoured.
        self._unfair = bytes(range(256 - 256 % ways, 256))
        self._as_throws = bytes(byte % ways for byte in range(256))
        self._as_kinds = bytes(
            self.kinds.index(tuple(sorted(self._throws[place]))) for place in self._as_throws
        )

    def draw(self, session: int, count: int) -> bytes:
        """At least `count` throws. A longer draw starts with the same ones as a shorter."""
        return self._draw(session, count, self._as_kinds)

    def throws(self, session: int, count: int) -> tuple[Throw, ...]:
        drawn = self._draw(session, count, self._as_throws)[:count]
        return tuple(self._throws[place] for place in drawn)

    def _draw(self, session: int, count: int, table: bytes) -> bytes:
        source, size = shake_128(b"%b%d" % (self._key, session)), count + count // 32 + 8
        while len(drawn := source.digest(size).translate(table, self._unfair)) < count:
            size *= 2
        return drawn


class TimedDice:
    """Sessions of a set number of rolls."""

    is_recorded = False

    def __init__(self, experiment: Experiment) -> None:
        self._dice = LabDice(experiment.seed, experiment.rules.edition.dice)
        self._stops = experiment.checkpoints
        self.kinds, self.checkpoints = self._dice.kinds, len(self._stops)

    def session(self, number: int, spare: int, every_stop: bool) -> tuple[bytes, tuple[int, ...]]:
        """A session's throws with some to spare, and the rolls at its checkpoints or last one."""
        return self._dice.draw(number, self._stops[-1] + spare), self._stops


class ShooterDice(TimedDice):
    """Sessions that last until so many shooters have had the dice."""

    def __init__(self, experiment: Experiment) -> None:
        super().__init__(experiment)
        self._shooters = experiment.shooter_checkpoints
        self._pucks = _puck_table(experiment.rules, self.kinds)

    def session(self, number: int, spare: int, every_stop: bool) -> tuple[bytes, tuple[int, ...]]:
        wanted, pucks, size = self._shooters[-1], self._pucks, 2 * self._stops[-1] + spare
        while True:
            throws, puck, ends = self._dice.draw(number, size), 0, [0]
            for rolls, kind in enumerate(throws[:-spare], 1):
                if not (puck := pucks[puck][kind]):
                    ends.append(rolls)
                    if len(ends) > wanted:
                        stops = [ends[each] for each in self._shooters] if every_stop else [rolls]
                        return throws[: rolls + spare], tuple(stops)
            size *= 2


def _puck_table(rules: Rules, kinds: tuple[Throw, ...]) -> list[list[int]]:
    """For each state of the puck, the next after each kind of throw. State 0 is a new shooter."""
    hands, table = [Hand()], []
    for hand in hands:
        after = (rules.advance(hand, throw) for throw in kinds)
        outlines = [Hand(each.puck, min(each.rolls, 1)) for each in after]
        hands += [each for each in dict.fromkeys(outlines) if each not in hands]
        table.append([hands.index(each) for each in outlines])
    return table


class RecordedDice(TimedDice):
    """One session of recorded rolls. Faces that were not noted are drawn from the seed."""

    is_recorded = True

    def __init__(self, experiment: Experiment, recording: Recording) -> None:
        super().__init__(experiment)
        self._recording, self._seed = recording, experiment.seed
        self._throws = self._drawn(self.kinds, in_order=True)

    def session(self, number: int, spare: int, every_stop: bool) -> tuple[bytes, tuple[int, ...]]:
        return self._throws, self._stops

    def _drawn(self, kinds: tuple[Throw, ...], in_order: bool) -> bytes:
        recording = self._recording
        tables = [
            bytes(kinds.index(tuple(sorted(each)) if in_order else each) for each in throws)
            * (_EVEN_DRAWS // len(throws))
            if len(throws[0]) == recording.dice
            else bytes(1)
            for throws in CHOICES
        ]
        if not recording.open_choices:
            return recording.rolls.translate(bytes(each[0] for each in tables).ljust(256))
        source, size = shake_128(b"%d:faces" % self._seed), len(recording) * 9 // 8 + 8
        unfair = bytes(range(_EVEN_DRAWS, 256))
        while len(draws := source.digest(size).translate(None, unfair)) < len(recording):
            size *= 2
        return bytes(map(getitem, map(tables.__getitem__, recording.rolls), draws))

    def throws(self) -> Iterator[Throw]:
        """The throws, with the faces in the order in which they were noted."""
        kinds = tuple(product(FACES, repeat=self._recording.dice))
        return map(kinds.__getitem__, self._drawn(kinds, in_order=False))


def dice_for(experiment: Experiment) -> TimedDice:
    """The dice for an experiment's sessions, however their length is set."""
    if experiment.recording is not None:
        return RecordedDice(experiment, experiment.recording)
    return ShooterDice(experiment) if experiment.shooters else TimedDice(experiment)
