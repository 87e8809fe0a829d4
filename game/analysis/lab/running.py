"""Running an experiment from start to finish."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import cache
from time import monotonic

from game.analysis.lab.experiment import MOST_WORKERS, Experiment
from game.analysis.lab.graph import CACHE
from game.analysis.lab.results import Report, report_of
from game.analysis.lab.sessions import (
    Batch,
    Played,
    Simulator,
    Simulators,
    rare_garbage_collection,
)
from game.analysis.lab.tally import Tally

_BATCH_ROLLS, _BATCH_SESSIONS = 100_000, 1_000
_ROLLS_PER_WORKER = 2_500_000  # Fewer are done sooner than a process can start and learn.
_FIRST_LOOK_ROLLS = 4_000  # For all the strategies together.
_PARTIAL_SECONDS = 0.25
_PARTIAL_SHARE = 8  # Play goes on this many times as long as the last partial report took.


class Cancelled(Exception):
    """The run was stopped on request."""


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_WORKERS)


def _batches(experiment: Experiment, start: int) -> Iterator[Batch]:
    """Split the sessions from `start` into batches, small at first so that progress soon shows."""
    most = max(min(_BATCH_ROLLS // experiment.rolls, _BATCH_SESSIONS), 1)
    for place in range(len(experiment.strategies)):
        first = start
        while first < experiment.sessions:
            end = min(first + min(most, 1 + first // 4), experiment.sessions)
            yield Batch(place, range(first, end))
            first = end


def _tallies(
    experiment: Experiment, simulators: Simulators, workers: int | None, first_look: int
) -> Generator[tuple[Batch, Tally], None, None]:
    """Every batch with its tally. Each strategy's `first_look` sessions come before the rest."""
    for place in range(len(experiment.strategies) if first_look else 0):
        batch = Batch(place, range(first_look))
        yield batch, simulators.tally(batch)
    batches = _batches(experiment, first_look)
    left = len(experiment.strategies) * (experiment.sessions - first_look)
    if workers is None:
        workers = min(cores(), left * experiment.rolls // _ROLLS_PER_WORKER)
    if (workers := min(workers, MOST_WORKERS, left)) > 1:
        # Importing multiprocessing takes time.
        from game.analysis.lab.workers import play_in_workers

        yield from play_in_workers(experiment, batches, workers)
    else:
        yield from ((batch, simulators.tally(batch)) for batch in batches)


@rare_garbage_collection()
def run(
    experiment: Experiment,
    workers: int | None = None,
    progress: Callable[[int, int], object] = lambda done, total: None,
    cancelled: Callable[[], bool] = lambda: False,
    partial: Callable[[Report], object] | None = None,
) -> Report:
    """Run an experiment, on every core unless `workers` is given.

    `progress` is told the sessions done and their total, which are equal only once all work is
    over. `partial` is given a report on the sessions so far: soon, then a few times a second.
    """
    strategies, simulators = experiment.strategies, Simulators(experiment, CACHE)
    total, done, due = len(strategies) * experiment.sessions, 0, 0.0
    tallies = [Tally() for _ in strategies]
    first_look = max(_FIRST_LOOK_ROLLS // (len(strategies) * experiment.rolls), 2)
    if not partial or first_look >= experiment.sessions:
        first_look = 0

    @cache
    def sampler(place: int) -> Simulator:
        return Simulator(experiment, strategies[place], CACHE // (4 * len(strategies)))

    @cache
    def sample(place: int, session: int) -> Played:
        return (simulators.holding(place) or sampler(place)).play(session, with_path=True)

    with closing(_tallies(experiment, simulators, workers, first_look)) as finished:
        for batch, tally in finished:
            tallies[batch.strategy].absorb(tally)
            done += len(batch.sessions)
            progress(min(done, total - 1), total)
            if cancelled():
                raise Cancelled
            ready = done < total and all(each.nets for each in tallies)
            if partial and ready and (began := monotonic()) >= due:
                partial(report_of(experiment, tallies, sample))
                now = monotonic()
                due = now + (max(_PARTIAL_SECONDS, _PARTIAL_SHARE * (now - began)) if due else 0)
    report = report_of(experiment, tallies, sample)
    progress(total, total)
    return report
