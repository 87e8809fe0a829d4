"""The rows of the two exported CSV files.

No cell begins with a player's own words, so a spreadsheet takes none for a formula or a date.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime
from decimal import Decimal
from functools import lru_cache

from game.engine.rules import Rules
from game.session.records.book import Book
from game.session.records.history import bet_in_words
from game.session.records.rolls import RollBet, RollRecord
from game.session.records.scope import Scope
from game.session.records.stats import by_stake


class RollRows:
    """Turns rolls into rows, and notes the tables whose rules are lost."""

    HEADER = (
        "roll", "hand", "time", "source", "die_1", "die_2", "total", "point", "on_table", "net",
        "bankroll", "bets", "table",
    )  # fmt: skip

    def __init__(self, book: Book) -> None:
        self.lost_tables: list[int] = []
        self._book = book
        self._table = lru_cache(maxsize=1)(self._read_table)
        self._bet = lru_cache(maxsize=4096)(self._word_bet)

    def row(self, record: RollRecord) -> Sequence[object]:
        return (
            record.number,
            record.hand,
            datetime.fromtimestamp(record.time).isoformat(" "),
            record.source,
            *(*record.faces, None, None)[:2],
            sum(record.throw),
            record.before.point,
            sum(each.stake for each in record.bets),
            record.net,
            record.bankroll,
            " | ".join([self._bet(each, record.table) for each in record.bets]),
            self._table(record.table)[1],
        )

    def _read_table(self, number: int) -> tuple[Rules | None, str]:
        if rules := self._book.table(number):
            return rules, rules.title
        self.lost_tables.append(number)
        return None, ""

    def _word_bet(self, bet: RollBet, table: int) -> str:
        return bet_in_words(bet, self._table(table)[0])


def bet_rows(book: Book) -> Iterator[Sequence[object]]:
    """Yield the header, then each bet's statistics in each scope."""
    yield (
        "period", "rolls", "bet", "made", "won", "lost", "pushed", "staked", "net", "expected",
        "luck",
    )  # fmt: skip
    for scope in (Scope(True), Scope(True, real=True), Scope(False), Scope(False, real=True)):
        for name, line in by_stake(scope.tally(book)):
            yield (
                "all time" if scope.all_time else "session",
                "real" if scope.real else "every",
                name,
                line.made,
                line.won,
                line.lost,
                line.pushed,
                line.staked,
                line.net,
                *(
                    f"{Decimal(round(each * 100)).scaleb(-2):f}"
                    for each in (line.expected, line.luck)
                ),
            )
