"""The `mates` page."""

from game.analysis.strategy import standing
from game.engine.words import dollars, listed, signed
from game.session.mates import clock
from game.session.mates.roster import seated, shooting_order, who_has_the_dice
from game.session.remembered import Mate
from game.session.view import View
from game.session.wording.page import Block, Page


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
