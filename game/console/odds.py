"""`craps odds`: every bet's exact edge at one table."""

import argparse
import json

from game.analysis.odds import table_odds
from game.console.streams import say
from game.engine.rules import Rules
from game.session.coach.edges import edges_page
from game.session.saving.options import Options
from game.session.wording.page import Table

_WORD_COLUMNS = 2  # The rest hold figures, which line up on the right.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="map each bet to its edge, a fraction")


def _aligned(table: Table) -> str:
    rows = (table.header, *table.rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    sides = [str.ljust if n < _WORD_COLUMNS else str.rjust for n in range(len(widths))]
    return "\n".join(
        "  ".join(side(cell, width) for side, cell, width in zip(sides, row, widths, strict=True))
        for row in rows
    )


def run(args: argparse.Namespace, options: Options) -> int:
    rules = options.table(Rules())
    if args.json:
        print(json.dumps({name: str(row.edge) for name, row in table_odds(rules).items()}))
        return 0
    page = edges_page(rules)
    say(page.title)
    for block in page.blocks:
        say(f"\n{_aligned(block)}\n" if isinstance(block, Table) else str(block))
    return 0
