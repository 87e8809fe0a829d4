"""Running an experiment from start to finish."""

import os
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import closing

from game.analysis.lab.experiment import MOST_WORKERS, Experiment
from game.analysis.lab.graph import CACHE
from game.analysis.lab.results import Report, Spread, bar_bounds, summarise
from game.analysis.lab.sessions import Batch, Simulators, Tally

_BATCH_ROLLS, _BATCH_SESSIONS = 100_000, 1_000
_ROLLS_PER_WORKER = 2_500_000  # Rolls. Fewer are done sooner than a process can start and learn.


class Cancelled(Exception):
    """The run was stopped on request."""


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_WORKERS)


def _batches(experiment: Experiment) -> Iterator[Batch]:
    """Split the work into batches, small at first so that progress soon shows."""
    most = max(min(_BATCH_ROLLS // experiment.rolls, _BATCH_SESSIONS), 1)
    for place in range(len(experiment.strategies)):
        first = 0
        while first < experiment.sessions:
            end = min(first + min(most, 1 + first // 8), experiment.sessions)
            yield Batch(place, range(first, end))
            first = end


def run(
    experiment: Experiment,
    workers: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
) -> Report:
    """Run an experiment, on every core unless `workers` is given.

    `progress` is told the sessions done and their total.
    """
    strategies, sessions = experiment.strategies, experiment.sessions
    batches = _batches(experiment)
    total = len(strategies) * sessions
    if workers is None:
        workers = min(cores(), total * experiment.rolls // _ROLLS_PER_WORKER)
    workers = min(workers, MOST_WORKERS, total)

    simulators = Simulators(experiment, CACHE)
    finished: Generator[tuple[Batch, Tally], None, None]
    if workers > 1:
        from game.analysis.lab.workers import (
            play_in_workers,  # Importing multiprocessing takes time.
        )

        finished = play_in_workers(experiment, batches, workers)
    else:
        finished = ((batch, simulators.tally(batch)) for batch in batches)

    tallies, done = [Tally(nets=array("q", [0]) * sessions) for _ in strategies], 0
    with closing(finished):
        for batch, tally in finished:
            tallies[batch.strategy].absorb(tally)
            done += len(batch.sessions)
            progress(done, total)
            if cancelled():
                raise Cancelled
    spreads = [Spread(tally) for tally in tallies]
    bounds = bar_bounds(spreads)
    results = (
        summarise(experiment, strategy, tallies[n], spreads[n], bounds, simulators.simulator(n))
        for n, strategy in enumerate(strategies)
    )
    return Report(experiment, tuple(results))
