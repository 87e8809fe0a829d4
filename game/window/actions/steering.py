"""Intentions that move the cursor a long way, or begin a sequence of keys."""

from collections.abc import Callable
from functools import partial

from game.window.actions.dispatch import Handlers
from game.window.input.cursor import Cursor, Target
from game.window.input.gestures import Gestures
from game.window.input.sequences import Sequences
from game.window.play.prompts import Prompts
from game.window.play.table import Table


def handlers(
    table: Table,
    cursor: Cursor,
    gestures: Gestures,
    sequences: Sequences,
    go: Callable[[str], None],
) -> Handlers:
    def step_through_bets(by: int, _: str | None) -> None:
        if spot := cursor.own_bet(by):
            go(spot)
        else:
            table.say("You have no bets up.")

    return {
        "jump": lambda _: sequences.jump.open(),
        "amount": lambda _: sequences.amount.open(),
        "real_dice": lambda _: sequences.pad.switch(),
        "next_bet": partial(step_through_bets, 1),
        "previous_bet": partial(step_through_bets, -1),
        "next_area": lambda _: cursor.change_area(1, gestures.selected),
        "previous_area": lambda _: cursor.change_area(-1, gestures.selected),
    }


def _asks_of_another_bet(prompts: Prompts, spot: str) -> bool:
    offer = prompts.offer
    return offer is not None and offer.points_at != spot and not prompts.asks_odds


def go_to(table: Table, cursor: Cursor, prompts: Prompts, spot: str) -> None:
    """Put the cursor on a spot. If a bet stands there, the next press or take down means it."""

    def pass_over_other_offers() -> None:
        while table.view.layout.stake(spot) and _asks_of_another_bet(prompts, spot):
            prompts.decline()

    cursor.jump(Target("spot", spot))
    table.when_ready(pass_over_other_offers)
