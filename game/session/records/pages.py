"""The pages about past play, for the session to register."""

from collections.abc import Callable
from functools import partial

from game.engine.refusal import Refusal
from game.session.records import fairness, history, recap, stats
from game.session.records.book import Book
from game.session.records.export import Exporter
from game.session.saving.faults import FAULTS
from game.session.view import View
from game.session.wording.page import Page

PageMaker = Callable[[View, str | None], Page]


def record_pages(book: Book, exporter: Exporter) -> dict[str, PageMaker]:
    """Return the functions behind `stats`, `recap`, `dice`, `history` and `export`, by name."""
    pages: dict[str, PageMaker] = {
        "stats": partial(stats.page, book),
        "recap": partial(recap.page, book),
        "dice": lambda _, topic: fairness.page(book, topic),
        "history": lambda _, topic: history.page(book, topic),
        "export": lambda _, topic: exporter.page(topic),
    }
    return {name: partial(_refusing_disk_errors, page) for name, page in pages.items()}


def _refusing_disk_errors(page: PageMaker, view: View, topic: str | None) -> Page:
    try:
        return page(view, topic)
    except FAULTS as error:
        raise Refusal("The history cannot be read from the disk just now. Try again.") from error
