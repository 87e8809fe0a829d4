"""The read-only pages, by the word that opens each. A page takes the view and an optional topic."""

from collections.abc import Callable

from game.session import pages
from game.session.coach import advice, edges, what_if, why
from game.session.mates import pages as mate_pages
from game.session.view import View
from game.session.wording.page import Page

PAGES: dict[str, Callable[[View, str | None], Page]] = {
    "table": pages.table,
    "bets": pages.bets,
    "info": pages.info,
    "rules": pages.rules,
    "help": pages.help_page,
    "edges": edges.page,
    "whatif": what_if.page,
    "why": why.page,
    "advice": advice.page,
    "mates": mate_pages.mates,
}
