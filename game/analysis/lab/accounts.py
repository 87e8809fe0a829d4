"""A strategy's result bet by bet, beside what each bet's exact edge says that it costs."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from game.analysis.lab.engine_cache import Decision, Entry, Resizing
from game.analysis.odds import average_net, began_as
from game.engine.hand import Hand
from game.engine.ids import odds_id
from game.engine.rules import Rules


class BetResult(NamedTuple):
    """One bet's totals over all sessions. Come bets count as one, and so do their odds."""

    bet: str
    title: str
    decisions: int
    staked: int
    net: int
    expected_loss: Fraction
    largest: int


def _counted_as(rules: Rules, name: str) -> tuple[str, str]:
    """The id and title of the line in the accounts that a bet belongs to."""
    bet, made_as = rules.bets[name], rules.bets[rules.front(name).origin]
    if not bet.flat:
        return made_as.id, made_as.title
    return odds_id(made_as.id), bet.title if bet.flat == made_as.id else f"{made_as.title} odds"


def by_bet(rules: Rules, entries: Mapping[Entry, int]) -> tuple[BetResult, ...]:
    """Add up the entries, each as many times as it happened.

    A decision is charged the edge that its bet had when made. A bet that was put up, changed or
    taken down while under way is also charged what that was worth at the time.
    """
    decided: Counter[tuple[str, int | None, int]] = Counter()
    lines: dict[str, BetResult] = {}

    def add(name: str, *amounts: int, expected: Fraction | int = 0, largest: int = 0) -> None:
        bet, title = _counted_as(rules, name)
        old = lines.get(bet) or BetResult(bet, title, 0, 0, 0, Fraction(), 0)
        times, staked, net = amounts or (0, 0, 0)
        totals = old.decisions + times, old.staked + staked, old.net + net
        lines[bet] = BetResult(
            bet, title, *totals, old.expected_loss - expected, max(old.largest, largest)
        )

    @cache
    def as_made(name: str, point: int | None, stake: int) -> Fraction:
        return average_net(rules, began_as(rules, name, point), stake)

    def moved(entry: Resizing, stake: int) -> Fraction:
        here = average_net(rules, rules.bets[entry.bet], stake, Hand(entry.puck))
        return here - as_made(entry.bet, None, stake)

    for entry, times in sorted(entries.items(), key=lambda each: rules.order[each[0].bet]):
        if isinstance(entry, Decision):
            add(entry.bet, times, times * entry.staked, times * entry.net, largest=entry.stake)
            decided[entry.bet, entry.point, entry.stake] += times
        else:
            worth = moved(entry, entry.after) - moved(entry, entry.before)
            add(entry.bet, expected=times * worth)
    for (name, point, stake), times in decided.items():
        add(name, expected=times * as_made(name, point, stake))
    return tuple(lines.values())
