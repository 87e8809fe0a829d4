"""Works out strategies' costs in another process, so that no list of them waits."""

from collections.abc import Iterable

from game.analysis.costs import Cost, cost_of
from game.analysis.lab.supervising import Supervised
from game.analysis.lab.workers import Pipe, Worker, give_way
from game.analysis.strategy import Strategy
from game.engine.rules import Rules

_POLL_SECONDS = 0.05

Costs = dict[tuple[Strategy, Rules], Cost]


class CostRun(Supervised):
    """Adds the cost of each strategy to `costs`, one by one and in order."""

    def __init__(self, strategies: Iterable[Strategy], rules: Rules, costs: Costs) -> None:
        self.rules, self._strategies, self._costs = rules, tuple(strategies), costs
        super().__init__("lab", _send_costs)

    def _converse(self, worker: Worker) -> None:
        worker.send((self._strategies, self.rules))
        for strategy in self._strategies:
            while not (self._cancel.is_set() or worker.pipe.poll(_POLL_SECONDS)):
                pass
            if self._cancel.is_set():
                return
            self._costs[strategy, self.rules] = worker.receive()


def _send_costs(pipe: Pipe) -> None:
    give_way()
    strategies, rules = pipe.recv()
    for strategy in strategies:
        pipe.send(cost_of(strategy, rules))
