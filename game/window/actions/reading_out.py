"""Intentions that say how the game stands: the rack, the point, the bets and the last roll."""

from collections.abc import Callable

from game.engine.words import chips_named, dollars, listed, sentence
from game.session import pages
from game.window.actions.dispatch import Handlers
from game.window.gui import Dialogs
from game.window.input.gestures import Gestures
from game.window.play.table import Table


def handlers(
    table: Table, gestures: Gestures, dialogs: Dialogs, repeat_prompts: Callable[[], object]
) -> Handlers:
    def read_result(_: str | None) -> None:
        if question := dialogs.top and dialogs.top.open_question():
            dialogs.tell(question)
        else:
            table.say(table.last_result or "No roll yet.")
            repeat_prompts()

    return {
        "read_rack": lambda _: _read_rack(table, gestures),
        "read_point": lambda _: table.say(pages.puck(table.view)),
        "read_bets": lambda _: table.say(" ".join(map(str, pages.bets(table.view).blocks))),
        "read_result": read_result,
    }


def _read_rack(table: Table, gestures: Gestures) -> None:
    player = table.view.player
    piles = listed(chips_named(n, kind) for kind, n in player.piles.piles())
    in_play = f"{dollars(player.layout.total)} on the table."
    if hand := gestures.hand:
        in_play += f" {dollars(hand.value)} is in your hand."
    table.say(f"Rack {dollars(player.rack)}. {in_play} {sentence(piles) or 'No chips'}.")
