"""Any session of an experiment, played again through the engine itself."""

from collections.abc import Iterator
from itertools import count

from game.analysis.lab.dice import LabDice, RecordedDice, dice_for
from game.analysis.lab.experiment import Experiment
from game.analysis.strategy import Strategy, Turn, after_roll, begin, next_turn
from game.engine.apply import Applied, apply
from game.engine.commands import Command, Roll
from game.engine.hand import Throw
from game.engine.state import new_game


def throws(experiment: Experiment, session: int) -> Iterator[Throw]:
    """The dice that every strategy met in that session: without end, unless they are recorded."""
    if experiment.recording is not None:
        yield from RecordedDice(experiment, experiment.recording).throws()
        return
    dice, given = LabDice(experiment.seed, experiment.rules.edition.dice), 0
    for doubling in count():
        drawn = dice.throws(session, 256 << doubling)
        yield from drawn[given:]
        given = len(drawn)


def session_rolls(experiment: Experiment, session: int) -> int:
    """The rolls after which that session's time is up."""
    if not experiment.shooters:
        return experiment.rolls
    return dice_for(experiment).session(session, 1, every_stop=False)[1][-1]


def replay(
    experiment: Experiment, strategy: Strategy, session: int
) -> Iterator[tuple[Command, Applied]]:
    """Each bet, call and roll with its outcome, from `new_game(rules, bankroll)` to the end."""
    for _, played in replay_turns(experiment, strategy, session):
        yield from played


def replay_turns(
    experiment: Experiment, strategy: Strategy, session: int
) -> Iterator[tuple[Turn, list[tuple[Command, Applied]]]]:
    """Each of the strategy's turns, with its commands and any roll after it, and their outcomes."""
    strategy, state = experiment.limited(strategy), new_game(experiment.rules, experiment.bankroll)
    memory, dice = begin(strategy, state), throws(experiment, session)
    length = session_rolls(experiment, session)
    while True:
        turn = next_turn(strategy, memory, state)
        time_is_up = state.rolls == length and turn.memory.ending is None
        is_last = turn.finished or (state.rolls == length and experiment.recording is not None)
        roll = () if is_last or time_is_up else (Roll(next(dice), drawn=True),)
        memory = turn.memory.retired() if time_is_up else turn.memory
        played = []
        for command in (*turn.commands, *roll):
            outcome = apply(state, command)
            assert isinstance(outcome, Applied)
            state = outcome.state
            memory = after_roll(strategy, memory, state, outcome.events)
            played.append((command, outcome))
        yield turn, played
        if is_last:
            return
