"""Chooses how much of the table to show: all of it, the starter felt, or a lesson's part."""

from game.session.coach import starter
from game.window.chrome import Staging
from game.window.play.guide import Guide
from game.window.play.table import Table

STARTER = Staging("starter")


def staging(table: Table) -> Staging:
    if type(table.guide) is Guide and starter.is_on(table.live.view):
        return STARTER
    return table.guide.staging


def lit_spots(table: Table) -> frozenset[str | int] | None:
    """Return the spots, and boxes by number, to leave lit on a dimmed felt. None dims nothing."""
    shown = table.shown
    if table.chrome.staging != STARTER:
        return table.guide.lit(shown.view)
    point = [shown.hand.point] if shown.hand.point else []
    return frozenset([*starter.lit_bets(shown.view), *shown.view.layout.stakes, *point])
