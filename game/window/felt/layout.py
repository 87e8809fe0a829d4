"""Choose the layout that a table's bets call for."""

from typing import assert_never

from pygame import Rect

from game.engine.rules import Rules
from game.engine.shapes import DieRich, HighPoint, Line, NoPoint
from game.window.felt.lanes import lay_lanes
from game.window.felt.model import Felt
from game.window.felt.plan import Plan, Span
from game.window.felt.props import lay_props
from game.window.felt.short_games import lay_ladder, lay_pay_table, lay_tries


def lay_out(
    rules: Rules, area: Rect, unit: float, span: Span = (0, 1), mates: bool = False
) -> Felt:
    """Geometry alone: it needs no display and no fonts."""
    plan = Plan(rules, area, unit, span)
    match rules.edition.line:
        case NoPoint():
            lay_pay_table(plan)
        case HighPoint():
            lay_ladder(plan)
        case DieRich() as line:
            lay_tries(plan, line)
        case Line():
            lay_lanes(plan, mates)
            lay_props(plan)
        case _:
            assert_never(rules.edition.line)
    return plan.finish()
