"""A past hand played again by the engine, for the felt to show. The live game is not touched."""

from collections.abc import Iterator
from dataclasses import replace

from game.engine import commands as c
from game.engine.chips import cut_out
from game.engine.events import Rolled
from game.engine.state import Layout, Player, State, Wager
from game.session.records.history import PastHand
from game.session.records.rolls import RollRecord
from game.session.turn import Reply, Turn
from game.session.view import View


def replay(past: PastHand, live: View) -> Iterator[tuple[View, Reply]]:
    """Yield, for each roll, the table before it and the roll's reply. Only the player is seated.

    The settings are those of `live`. The views' `session_net` is the result of the hand so far.
    Nothing is yielded if the hand's rules are lost.
    """
    if past.rules is None:
        return
    recent: tuple[Rolled, ...] = ()
    net = 0
    for record in past.rolls:
        state = State(
            past.rules,
            (_player(record, net),),
            hand=record.before,
            rolls=record.number - 1,
            hands=record.hand - 1,
            recent=recent,
        )
        before = replace(live, state=state, opening=0, seed=None, autorolling=False, following=None)
        roll = c.Roll(record.throw, record.source != "entered", record.given)
        turn = Turn(before)
        turn.play(roll)
        recent, net = turn.view.state.recent, net + record.net
        yield before, turn.reply(roll)


def _player(record: RollRecord, net: int) -> Player:
    calls = record.calls
    wagers = tuple(Wager(each.bet, each.stake, each.call, each.commission) for each in record.bets)
    return Player(
        record.piles,
        record.bankroll - record.net - net,
        Layout(wagers, calls.odds_off, calls.working, calls.orders, calls.never_working),
        tuple((wager.bet, cut_out(wager.stake)) for wager in wagers),
        habits=calls.habits,
        presence=calls.presence,
    )
