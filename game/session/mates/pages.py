"""The `mates` and `strategies` pages."""

from game.analysis.strategy import standing
from game.analysis.strategy.needs import missing_bets
from game.engine.words import dollars, listed, signed
from game.session.files.strategies import Entry, Strategies
from game.session.mates import clock
from game.session.mates.roster import seated, shooting_order, who_has_the_dice
from game.session.remembered import Mate
from game.session.view import View
from game.session.wording.page import Block, Heading, Page, Table


def bets_of(view: View, mate: Mate) -> str:
    """Return a mate's bets in words."""
    stakes = view.state.players[mate.seat].layout.stakes
    return listed(f"{dollars(n)} on {view.bet(bet).title}" for bet, n in stakes.items()) or "none"


def mates(view: View, _: str | None = None) -> Page:
    """Return the page on who is at the table."""
    if not seated(view):
        how = "Type mate add pass-line to seat a computer player, or strategies for the choice."
        return Page("Table mates", ("You have the table to yourself.", how))
    blocks: list[Block] = []
    for mate in seated(view):
        player = view.state.players[mate.seat]
        ended = f" It {mate.memory.ending.words}." if mate.memory.ending else ""
        blocks.append(
            f"{mate.seat}: {mate.colour} plays {mate.title}. Rack {dollars(player.rack)}, "
            f"result {signed(standing(player))}. Bets: {bets_of(view, mate)}.{ended}"
        )
    blocks.append(f"{who_has_the_dice(view)} {shooting_order(view)}")
    if clock.is_running(view):
        seconds = clock.autoroll_seconds(view)
        blocks.append(f"The window and autoroll allow {seconds} seconds to bet.")
    else:
        blocks.append("The clock is off.")
    return Page("Table mates", tuple(blocks))


def strategies(library: Strategies, view: View, name: str | None) -> Page:
    """Return the list of strategies or, with a name, that strategy's text."""
    if name:
        strategy = library.load(name)
        lines = (line.rstrip() for line in strategy.source.splitlines())
        text = (
            "".join(letter if letter.isprintable() else " " for letter in line)
            for line in lines
            if line and line.split()[0].lower() not in ("title", "about")
        )
        about = filter(None, [strategy.description])
        return Page(strategy.title, (*about, Heading("Its lines"), *text))
    from game.analysis.costs import METHOD  # It imports the lab, which would slow every start.

    rows = tuple(_strategy_row(entry, view) for entry in library.entries())
    header = "Strategy", "", "Cost an hour", "Swing"
    uses = "Put a name after strategies to read it, or after practise, autoplay or mate add."
    return Page("Strategies", (Table(header, rows), METHOD, uses))


def _strategy_row(entry: Entry, view: View) -> tuple[str, ...]:
    from game.analysis.costs import cost_of

    if entry.strategy is None:
        return entry.name, f"Has a mistake. {entry.problem}", "", ""
    if missing_bets(entry.strategy, view.rules):
        return entry.name, f"{entry.title}, which does not suit this table", "", ""
    return entry.name, entry.title, *cost_of(entry.strategy, view.rules).words
