"""Running an experiment from start to finish."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import cache
from itertools import pairwise
from time import monotonic

from game.analysis.lab.experiment import MOST_WORKERS, Experiment
from game.analysis.lab.lockstep.record import Summary
from game.analysis.lab.results import Report, report_of
from game.analysis.lab.sessions import (
    CACHE,
    MANY_SESSIONS,
    Batch,
    Simulator,
    Simulators,
    most_in_a_batch,
    rare_garbage_collection,
)
from game.analysis.lab.tally import Tally

_ROLLS_PER_WORKER = 4_000_000  # Fewer are done sooner than a process can start and learn.
_FIRST_LOOK_ROLLS = 2_000  # For all the strategies together.
_PARTIAL_SECONDS = 0.25
_PARTIAL_SHARE = 8  # Play goes on this many times as long as the last partial report took.


class Cancelled(Exception):
    """The run was stopped on request."""


def cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return min(len(affinity(0)) if affinity else os.cpu_count() or 1, MOST_WORKERS)


def _batches(experiment: Experiment, first: int, workers: int, sharpening: bool) -> Iterator[Batch]:
    """Split the sessions from `first` evenly, into few batches, since large ones play faster.

    For `sharpening` figures, every strategy has a small one before those.
    """
    places, sessions = range(len(experiment.strategies)), experiment.sessions
    if sharpening and sessions - first >= 4 * MANY_SESSIONS:
        yield from (Batch(place, range(first, first + MANY_SESSIONS)) for place in places)
        first += MANY_SESSIONS
    most = most_in_a_batch(experiment)
    each_round = -(-workers // len(places))
    count = min(-(-(sessions - first) // (most * each_round)) * each_round, sessions - first)
    bounds = [first + (sessions - first) * n // count for n in range(count + 1)]
    yield from (Batch(place, range(*pair)) for place in places for pair in pairwise(bounds))


def _play(
    experiment: Experiment,
    simulators: Simulators,
    workers: int | None,
    first_look: int,
    tell: Callable[[Batch, Tally | float], None],
) -> None:
    """Tell the share of each batch that is done, then its tally.

    Each strategy's `first_look` sessions come before the rest.
    """

    def play_here(batch: Batch) -> None:
        tell(batch, simulators.tally(batch, lambda share: tell(batch, share)))

    for place in range(len(experiment.strategies) if first_look else 0):
        play_here(Batch(place, range(first_look)))
    left = len(experiment.strategies) * (experiment.sessions - first_look)
    if workers is None:
        workers = min(cores(), left * experiment.rolls // _ROLLS_PER_WORKER)
    workers = max(min(workers, MOST_WORKERS, left), 1)
    batches = _batches(experiment, first_look, workers, first_look > 0)
    if workers == 1:
        for batch in batches:
            play_here(batch)
        return
    # Importing multiprocessing takes time.
    from game.analysis.lab.workers import play_in_workers

    with closing(play_in_workers(experiment, batches, workers)) as told:
        for batch, news in told:
            tell(batch, news)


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
    over. `partial` is given a report on the sessions so far: soon, then as batches end.
    """
    strategies, simulators = experiment.strategies, Simulators(experiment, CACHE)
    total, played, due = len(strategies) * experiment.sessions, dict[Batch, int](), 0.0
    tallies = [Tally() for _ in strategies]
    first_look = max(_FIRST_LOOK_ROLLS // (len(strategies) * experiment.rolls), 2)
    if not partial or first_look >= experiment.sessions:
        first_look = 0

    @cache
    def spare(place: int) -> Simulator:
        return Simulator(experiment, strategies[place], CACHE // (4 * len(strategies)))

    @cache
    def sample(place: int, session: int) -> Summary:
        return (simulators.holding(place) or spare(place)).summary(session)

    def report() -> Report:
        for place, tally in enumerate(tallies):  # Together, batches may have too many unsure.
            (simulators.holding(place) or spare(place)).find_needs(tally)
        return report_of(experiment, tallies, sample)

    def tell(batch: Batch, news: Tally | float) -> None:
        nonlocal due
        played[batch] = int(len(batch.sessions) * (1 if isinstance(news, Tally) else news))
        if isinstance(news, Tally):
            tallies[batch.strategy].absorb(news)
        progress(min(sum(played.values()), total - 1), total)
        if cancelled():
            raise Cancelled
        counts = [len(each.nets) for each in tallies]
        ready = isinstance(news, Tally) and all(counts) and sum(counts) < total
        if partial and ready and (began := monotonic()) >= due:
            partial(report())
            now = monotonic()
            due = now + (max(_PARTIAL_SECONDS, _PARTIAL_SHARE * (now - began)) if due else 0)

    _play(experiment, simulators, workers, first_look, tell)
    last = report()
    progress(total, total)
    return last
