"""Plays a batch of sessions in lockstep, from the first turn to their tally."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from game.analysis.lab.dice import TimedDice
from game.analysis.lab.engine_cache import EngineCache
from game.analysis.lab.experiment import FAN_SESSIONS, Experiment
from game.analysis.lab.lockstep.amounts import (
    ZERO,
    Amounts,
    Who,
    places,
    same,
    set_of,
    union,
    without,
)
from game.analysis.lab.lockstep.asking import Questions
from game.analysis.lab.lockstep.bets import Bets
from game.analysis.lab.lockstep.hands import Hands
from game.analysis.lab.lockstep.record import Record
from game.analysis.lab.lockstep.settling import Settled, Settler
from game.analysis.lab.lockstep.throws import Throws
from game.analysis.lab.lockstep.trackers import Trackers
from game.analysis.lab.lockstep.turns import Followers
from game.analysis.lab.side_bets import NewSideBet
from game.analysis.lab.tally import Tally
from game.analysis.strategy import Ending, Strategy

Told = Callable[[float], object]  # Is given the share of the work that is done, now and then.
_FEW_SHORT = 1_000  # One session in so many, after a quarter of the time.


class _Run:
    """Some sessions under way. The `limited` ones have the bankroll, and the rest no limit.

    Twins are the same sessions with no limit, to find their needs. Played alongside, they take a
    fifth more time, where playing them afterwards would nearly double it.
    """

    def __init__(self, table: "Lockstep", throws: Throws, limited: Who) -> None:
        self._table, self.throws = table, throws
        everyone = throws.with_twins(throws.originals)
        table.hands.begin(everyone)
        strategy = table.strategy
        needs_profit = strategy.reads_money or strategy.stop_loss or strategy.win_goal
        counted = everyone if needs_profit else limited
        self.bets = Bets(table.hands, everyone, limited, counted, table.bankroll)
        self.followers = Followers(strategy, table.questions, self.bets, everyone)
        self.any_decided, self.drawdowns = 0, ZERO
        self.lengths: dict[int, Who] = {}  # The limited sessions, by the rolls that they threw.
        self.paths: dict[int, Amounts] = {}  # The profits at each checkpoint but the last.
        self.with_paths: Who = 0
        self._below_peak = ZERO
        self._due = defaultdict[int, dict[int | None, Who]](dict)  # By roll. None is the end.
        alike = defaultdict[tuple[int, ...], list[int]](list)
        for place, stops in enumerate(throws.stops):
            alike[stops].append(place)
        for stops, sessions in alike.items():
            who = throws.with_twins(set_of(sessions))
            for checkpoint, roll in [*enumerate(stops[:-1]), (None, stops[-1])]:
                self._due[roll][checkpoint] = self._due[roll].get(checkpoint, 0) | who

    def play(self) -> Iterator[float]:
        """Play to the end, yielding the share of the time that has passed after each roll."""
        table, bets, followers = self._table, self.bets, self.followers
        roll, last, unended = 0, max(self._due), bets.limited
        while True:
            followers.take_turn()
            for checkpoint, who in self._due.pop(roll, {}).items():
                if checkpoint is None:
                    followers.retire(who)
                else:
                    self._note_path(checkpoint, who)
            if roll == last // 4 and self.throws.twinned:
                self._drop_idle_twins()
            active = followers.playing | union(bets.up.values())
            if ended := without(unended, active):
                self.lengths[roll], unended = ended, unended ^ ended
            if not active:
                break
            table.trackers.watch(bets.up, roll)
            if table.engine.is_full:
                bets.entries()  # Or it would keep the forgotten outcomes alive.
                table.questions.forget()
            table.hands.throw(self.throws.kinds(roll, active))
            settled = table.settler.settle(bets, table.trackers.unusual(self.throws, roll, bets.up))
            followers.see(settled)
            self._note_roll(settled, unended)
            roll += 1
            yield min(roll / last, 1)
        for due in self._due.values():
            for checkpoint, who in due.items():
                if checkpoint is not None:
                    self._note_path(checkpoint, who)

    def _drop_idle_twins(self) -> None:
        """Stop the twins if so few sessions have run short that no need is likely to be wanted."""
        if self.followers.short.bit_count() * _FEW_SHORT < len(self.throws.rows):
            self.throws.twinned = False
            self.followers.playing &= self.bets.limited
            self.bets.keep_only_limited()

    def _note_roll(self, settled: Settled, who: Who) -> None:
        if undecided := without(who, self.any_decided):
            decided = union([by for _, by in settled.verdicts(settled.were_up)])
            self.any_decided |= decided & undecided
        below = self._below_peak - settled.gain.only(who)
        self._below_peak = below.but(below.negative)
        self.drawdowns = self.drawdowns.greater(self._below_peak)

    def _note_path(self, checkpoint: int, who: Who) -> None:
        self.paths[checkpoint] = self.paths.get(checkpoint, ZERO).where(who, self.bets.profit)
        self.with_paths |= who

    def endings(self, ruin: int) -> dict[Ending, Who]:
        """Who ended how. A session with less than `ruin` for its result went broke."""
        everyone = self.bets.limited
        endings = {ending: who & everyone for ending, who in self.followers.endings.items()}
        idle = without(endings.get(Ending.TIME, 0), self.any_decided)
        refused = idle & self.followers.all_refused
        broke = without(self.bets.profit.below(same(ruin, everyone)) & everyone, idle)
        endings = {ending: without(who, idle | broke) for ending, who in endings.items()}
        late = {Ending.REFUSED: refused, Ending.NEVER_BETS: idle ^ refused, Ending.BROKE: broke}
        return {ending: endings.get(ending, 0) | late.get(ending, 0) for ending in Ending}


class Lockstep:
    """Plays one strategy's sessions in an experiment, a batch at a time."""

    def __init__(
        self, experiment: Experiment, strategy: Strategy, dice: TimedDice, cache: int
    ) -> None:
        rules, self.bankroll, self._ruin = experiment.rules, experiment.bankroll, experiment.ruin
        self.strategy, self.dice, self.engine = strategy, dice, EngineCache(rules, cache)
        self.hands = Hands(self.engine, dice.kinds)
        self.last = Record(range(0), [], 0, {}, {})  # Of the last batch.
        self.questions = Questions(self.engine, self.hands)
        self.settler = Settler(self.engine, self.hands)
        self.trackers = Trackers(rules, self.hands, self.settler, dice.kinds)

    def _played(self, throws: Throws, limited: Who, told: Told) -> _Run:
        furthest = 0.0
        while True:
            with suppress(NewSideBet):
                run = _Run(self, throws, limited)
                for done in run.play():
                    furthest = max(furthest, done)
                    told(furthest)
                return run

    def _needs(self, run: _Run, count: int) -> list[int]:
        """The least bankroll that each session did with or, if it has one, that its twin did."""
        lowest = run.bets.lowest_rack()
        if run.throws.twinned:
            lowest = Amounts([digit >> count for digit in lowest.digits])
        return [self.bankroll - least for least in lowest.listed(count)]

    def needs(self, sessions: Sequence[int], told: Told) -> list[int]:
        """The least bankroll with which each of these sessions is never short."""
        run = self._played(Throws(self.dice, sessions, 0, twinned=False), 0, told)
        return self._needs(run, len(sessions))

    def tally(self, sessions: range, told: Told) -> tuple[Tally, dict[int, int]]:
        """The sessions' tally, and for each line that was only ever refused, the first to be so.

        The tally has no reasons for those refusals.
        """
        count, paths = len(sessions), len(range(sessions.start, min(sessions.stop, FAN_SESSIONS)))
        throws = Throws(self.dice, sessions, paths, twinned="rack" not in self.strategy.reads)
        run = self._played(throws, throws.originals, told)
        bets, followers = run.bets, run.followers
        profits = [*(run.paths[each] for each in sorted(run.paths)), bets.profit]
        endings = run.endings(self._ruin)
        self.last = Record(sessions, profits, run.with_paths, run.lengths, endings)
        rolls = sum(rolls * who.bit_count() for rolls, who in run.lengths.items())
        tally = Tally(first=sessions.start, rolls=rolls, entries=bets.entries())
        tally.nets.extend(bets.profit.listed(count))
        drawdowns = run.drawdowns.listed(count)
        tally.drawdowns, tally.worst_drawdown = sum(drawdowns), max(drawdowns)
        tally.endings.update({how: who.bit_count() for how, who in endings.items()})
        if paths:
            columns = [each.listed(paths) for each in profits]
            tally.paths = list(map(list, zip(*columns, strict=True)))
        tally.needs.extend(self._needs(run, count))
        if not throws.twinned:
            tally.unsure = [sessions[place] for place in places(followers.short)]
        tally.lines.heeded = followers.heeded
        unheeded = {
            n: who for n, who in followers.refused.items() if who and n not in followers.heeded
        }
        return tally, {n: sessions[(who & -who).bit_length() - 1] for n, who in unheeded.items()}
