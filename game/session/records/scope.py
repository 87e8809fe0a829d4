"""Which rolls a page counts, and the words that ask for them."""

from typing import NamedTuple

from game.engine.refusal import Refusal
from game.engine.words import counted, listed
from game.session.records.book import Book
from game.session.records.tally import Tally
from game.session.wording.page import Block, Hint


class Scope(NamedTuple):
    all_time: bool
    real: bool = False  # Entered and seeded rolls are left out.

    @property
    def topic(self) -> str:
        """The words that ask a page for this scope."""
        return ("all" if self.all_time else "session") + " real" * self.real

    @property
    def title(self) -> str:
        return ("all time" if self.all_time else "this session") + ", real dice only" * self.real

    def tally(self, book: Book) -> Tally:
        tallies = book.ledger.all_time if self.all_time else book.session
        return tallies.real if self.real else tallies.every


def words_of(topic: str | None) -> list[str]:
    return (topic or "").lower().replace("-", " ").split()


def read_scope(words: list[str], all_time: bool, usage: str) -> Scope:
    if set(words) - {"all", "time", "this", "session", "real"} or {"all", "session"} <= set(words):
        raise Refusal(usage)
    return Scope("all" in words or (all_time and "session" not in words), "real" in words)


def unreal_rolls(book: Book, scope: Scope, page: str) -> list[Block]:
    """Return a sentence on the rolls that were entered or seeded, if there were any."""
    sources = scope._replace(real=False).tally(book).sources
    kinds = [
        counted(sources[kind], f"{kind} roll") for kind in ("entered", "seeded") if kind in sources
    ]
    if not kinds:
        return []
    if scope.real:
        return [f"Left out: {listed(kinds)}."]
    how = f"To leave such rolls out: {page} {scope.topic} real."
    return [Hint(how, f"This counts {listed(kinds)}.")]


def unreal_words(book: Book, scope: Scope) -> tuple[str, ...]:
    """Return the sentence of `unreal_rolls`, without what to type."""
    found = unreal_rolls(book, scope, "")
    return tuple(each.lead if isinstance(each, Hint) else str(each) for each in found)
