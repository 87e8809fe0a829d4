"""The `strategies` page. It imports the lab only when asked, since that would slow every start."""

from typing import TYPE_CHECKING, Literal

from game.analysis.strategy import Strategy
from game.analysis.strategy.needs import missing_bets
from game.engine.rules import Rules
from game.session.files.strategies import Entry, Strategies
from game.session.view import View
from game.session.wording.page import Heading, Page, Table

if TYPE_CHECKING:
    from game.analysis.costing import CostRun, Costs

_HEADER = "Strategy", "", "Cost an hour", "Swing"
_USES = "Put a name after strategies to read it, or after practise, autoplay or mate add."
_PENDING = "The missing figures are being worked out. Type strategies again in a few seconds."


class StrategyList:
    """Makes the page.

    The costs take seconds at a new table, so `costing` says when they are worked out: before the
    answer, as a script wants, after it, or never, for a front end that has a list of its own.
    """

    def __init__(self, library: Strategies) -> None:
        self.costing: Literal["before", "after", "never"] = "before"
        self._library = library
        self._costs: Costs = {}
        self._run: CostRun | None = None

    def page(self, view: View, name: str | None) -> Page:
        """Return the list of strategies or, with a name, that strategy's text."""
        if name:
            return _text_page(self._library.load(name))
        from game.analysis.costs import METHOD

        entries, rules = self._library.entries(), view.rules
        suited = (e.strategy for e in entries if e.strategy and not missing_bets(e.strategy, rules))
        notes = self._work_out([each for each in suited if (each, rules) not in self._costs], rules)
        rows = tuple(self._row(entry, rules) for entry in entries)
        return Page("Strategies", (Table(_HEADER, rows), *notes, METHOD, _USES))

    def close(self) -> None:
        """Stop working out costs."""
        if self._run:
            self._run.cancel()

    def _work_out(self, strategies: list[Strategy], rules: Rules) -> list[str]:
        """Find these costs or start to. Return what to say of any that are still missing."""
        if not strategies or self.costing == "never":
            return []
        if self.costing == "before":
            from game.analysis.costs import cost_of

            self._costs.update({(each, rules): cost_of(each, rules) for each in strategies})
            return []
        from game.analysis.costing import CostRun

        problem = self._run.problem if self._run else None
        if not (self._run and self._run.running and self._run.rules == rules):
            self.close()
            self._run = CostRun(strategies, rules, self._costs)
        return [problem or _PENDING]

    def _row(self, entry: Entry, rules: Rules) -> tuple[str, ...]:
        if entry.strategy is None:
            return entry.name, f"Has a mistake. {entry.problem}", "", ""
        if missing_bets(entry.strategy, rules):
            return entry.name, f"{entry.title}, which does not suit this table", "", ""
        cost = self._costs.get((entry.strategy, rules))
        return entry.name, entry.title, *(cost.words if cost else ("", ""))


def _text_page(strategy: Strategy) -> Page:
    lines = (line.rstrip() for line in strategy.source.splitlines())
    text = (
        "".join(letter if letter.isprintable() else " " for letter in line)
        for line in lines
        if line and line.split()[0].lower() not in ("title", "about")
    )
    about = filter(None, [strategy.description])
    return Page(strategy.title, (*about, Heading("Its lines"), *text))
