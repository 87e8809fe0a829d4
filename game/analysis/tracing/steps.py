"""One session of an experiment as a series of steps: a roll, and the strategy's turn after it."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from game.analysis.lab.experiment import Experiment
from game.analysis.lab.replaying import replay_turns
from game.analysis.strategy import Ending, Fired, Skipped, Strategy, Turn, standing
from game.engine.commands import Roll
from game.engine.events import Decided, Event, Rested, Rolled
from game.engine.state import State, new_game

MOST_STEPS = 5_000  # That a `Trace` holds. `steps_of` has no limit.


class Step(NamedTuple):
    """A roll and the strategy's turn after it. Step 0 is its first turn, and has no roll."""

    events: tuple[Event, ...]  # Of the roll.
    settled: State  # Once the roll is paid.
    state: State  # After the turn, ready for the next roll.
    fired: tuple[Fired, ...]
    refusals: tuple[Skipped, ...]
    counters: Mapping[str, int | tuple[int, ...]]
    times_fired: Mapping[int, int]  # So far, for each line that can fire.
    ending: Ending | None

    @property
    def number(self) -> int:
        return self.state.rolls

    @property
    def rolled(self) -> Rolled | None:
        return next((event for event in self.events if isinstance(event, Rolled)), None)

    @property
    def results(self) -> list[Decided]:
        return [event for event in self.events if isinstance(event, Decided)]

    @property
    def bets_off(self) -> list[Rested]:
        """The bets that the roll would have decided, had they been working."""
        return [event for event in self.events if isinstance(event, Rested)]

    @property
    def net(self) -> int:
        """What the roll won or lost."""
        return sum(result.net for result in self.results)

    @property
    def stakes(self) -> Mapping[str, int]:
        """The felt after the turn."""
        return self.state.player.layout.stakes

    @property
    def changes(self) -> dict[str, int]:
        """By how much the turn changed each stake."""
        before, after = self.settled.player.layout.stakes, self.stakes
        changes = {bet: after.get(bet, 0) - before.get(bet, 0) for bet in (*before, *after)}
        return {bet: change for bet, change in changes.items() if change}

    @property
    def point(self) -> int | None:
        return self.state.hand.point

    @property
    def shooter(self) -> int:
        """Who has the dice for the next roll, counting from 1."""
        return self.state.hands + 1

    @property
    def shooter_rolls(self) -> int:
        return self.state.hand.rolls

    @property
    def rack(self) -> int:
        return self.state.player.rack

    @property
    def profit(self) -> int:
        return standing(self.state.player)


class Trace(NamedTuple):
    """A session's steps. `steps[n]` is roll n."""

    strategy: Strategy
    steps: tuple[Step, ...]
    is_whole: bool  # Otherwise the session goes on past `MOST_STEPS`.

    def next_shooter(self, at: int) -> int:
        """The step at which the dice next pass, or else the last one."""
        later = (step.number for step in self.steps[at + 1 :] if not step.shooter_rolls)
        return next(later, len(self.steps) - 1)

    def previous_shooter(self, at: int) -> int:
        """The step at which the dice last passed before this one, or else the first."""
        return next((step.number for step in self.steps[:at][::-1] if not step.shooter_rolls), 0)


def trace(experiment: Experiment, strategy: Strategy, session: int = 0) -> Trace:
    """The session that the lab plays for this strategy, on the experiment's seed or recording."""
    steps = tuple(islice(steps_of(experiment, strategy, session), MOST_STEPS + 2))
    return Trace(strategy, steps[: MOST_STEPS + 1], len(steps) <= MOST_STEPS + 1)


def steps_of(experiment: Experiment, strategy: Strategy, session: int = 0) -> Iterator[Step]:
    """Yield a session's steps as they are played."""
    state, times = new_game(experiment.rules, experiment.bankroll), strategy.acting_lines
    step = Step((), state, state, (), (), {}, dict.fromkeys(times, 0), None)
    for turn, played in replay_turns(experiment, strategy, session):
        step = _with_turn(step, turn)
        for command, (state, events) in played:
            if isinstance(command, Roll):
                yield step
                step = step._replace(events=events, settled=state, fired=(), refusals=())
            step = step._replace(state=state)
    yield step


def _with_turn(step: Step, turn: Turn) -> Step:
    """Add a turn to a step. The last roll of a session has two: the second clears the felt."""
    fired = {each.line for each in turn.fired}
    ending = turn.memory.ending
    return step._replace(
        fired=step.fired + turn.fired,
        refusals=step.refusals + turn.skipped,
        # A strategy that has ended has forgotten its counters.
        counters=step.counters if step.ending else dict(turn.counters),
        times_fired={line: times + (line in fired) for line, times in step.times_fired.items()},
        ending=ending,
    )
