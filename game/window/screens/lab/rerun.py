"""Turns one of the lab's sessions into rolls to replay on the felt."""

from collections.abc import Iterator

from game.analysis import lab
from game.analysis.strategy import Strategy
from game.engine import commands as c
from game.engine.state import new_game
from game.session.settings import Settings
from game.session.turn import Turn
from game.session.view import View
from game.window.screens.replay import Step


def rolls_of(
    experiment: lab.Experiment, strategy: Strategy, session: int, settings: Settings
) -> Iterator[Step]:
    view = View(new_game(experiment.rules, experiment.bankroll), settings)
    for command, outcome in lab.replay(experiment, strategy, session):
        turn = Turn(view)
        turn.take(outcome)
        if isinstance(command, c.Roll):
            yield view, turn.reply(command)
        view = turn.view
