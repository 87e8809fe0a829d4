"""Applies a command to a state, giving a new state and its events."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from game.engine import betting, calls, cashier
from game.engine import commands as c
from game.engine.chips import NO_CHIPS
from game.engine.dealer import Dealer
from game.engine.entered_rolls import require_faces_if_needed
from game.engine.events import CASHIER, RACK, Event, Rolled, Why
from game.engine.hand import FACES, Hand
from game.engine.refusal import Refusal
from game.engine.rules import Rules
from game.engine.settle import settle
from game.engine.state import MOST_MONEY, RECENT_ROLLS, Bookmark, LastRoll, Layout, Player, State
from game.engine.talk.requests import Talk
from game.engine.talk.resolve import carry_out
from game.engine.words import dollars, listed, sentence

UNDO_STEPS = 200
EMPTY_SEAT = Player(NO_CHIPS, 0, presence="watching")

Handler = Callable[[Dealer, Any], None]


class Applied(NamedTuple):
    """The state after a command, and the events that led to it."""

    state: State
    events: tuple[Event, ...]


def apply(state: State, command: c.Command, seat: int = 0) -> Applied | Refusal:
    """Carry out one player's command. To ask whether it is allowed, throw the result away."""
    try:
        if isinstance(command, c.Roll):
            return _roll(state, command)
        handler = _BETS_AND_CALLS.get(type(command)) or _OTHERS.get(type(command))
        if handler is None:
            raise Refusal(f"{sentence(str(command))} is not a call that the dealer takes.")
        dealer = Dealer(state, seat)
        handler(dealer, command)
    except Refusal as refusal:
        return refusal
    before, player = state.players[seat], dealer.finished()
    if is_bet_or_call(command) and player.layout != before.layout:
        undo = (*before.undo, Bookmark(str(command), before.layout, before.stacks))
        player = replace(player, undo=undo[-UNDO_STEPS:], redo=())
    players = (*state.players[:seat], player, *state.players[seat + 1 :])
    return Applied(_with_players(state, players), tuple(dealer.events))


def move_to_table(state: State, rules: Rules) -> Applied | Refusal:
    """Take every bet down and sit at another table, with a new shooter."""
    if rules == state.rules:
        return Applied(state, ())
    dealers = [Dealer(state, seat) for seat in range(len(state.players))]
    human = dealers[0]
    if contracts := [human.bet(n).title for n in human.layout.stakes if human.is_contract(n)]:
        return Refusal(
            f"You cannot change tables while {listed(contracts)} must stay. Roll until it is "
            "decided."
        )
    for dealer in dealers:
        for name in dealer.layout.stakes:
            dealer.set_stake(name, 0)
        dealer.layout = Layout()
        dealer.player = replace(dealer.player, last=LastRoll(), undo=(), redo=())
    human.say(f"Welcome to {rules.title}.")
    hands = state.hands + bool(state.hand.rolls)
    return _with_dealers_results(
        replace(state, rules=rules, hand=Hand(), hands=hands, recent=()), dealers
    )


def take_seat(state: State, seat: int, bankroll: int) -> Applied | Refusal:
    """Seat a new player with a bankroll, last in the shooting order."""
    if not 1 <= bankroll <= MOST_MONEY:
        return Refusal(f"A bankroll is from $1 to {dollars(MOST_MONEY)}.")
    players = [*state.players, *[EMPTY_SEAT] * (seat + 1 - len(state.players))]
    players[seat] = Player(NO_CHIPS, bankroll)
    dealer = Dealer(replace(state, players=tuple(players)), seat)
    dealer.move(CASHIER, RACK, bankroll, Why.BOUGHT)
    players[seat] = dealer.finished()
    return Applied(_with_players(state, tuple(players)), tuple(dealer.events))


def leave_seat(state: State, seat: int) -> Applied:
    """Cash a table mate out, contract bets included. The others keep their seats."""
    dealer, players = Dealer(state, seat), list(state.players)
    for name in dealer.layout.stakes:
        dealer.set_stake(name, 0)
    dealer.move(RACK, CASHIER, dealer.held[RACK].value, Why.CASHED_OUT)
    players[seat] = EMPTY_SEAT
    while len(players) > 1 and players[-1] == EMPTY_SEAT:
        players.pop()
    return Applied(_with_players(state, tuple(players)), tuple(dealer.events))


def _roll(state: State, command: c.Roll) -> Applied:
    edition, throw = state.rules.edition, command.throw or ()
    if len(throw) != edition.dice or any(face not in FACES for face in throw):
        if edition.dice == 1:
            raise Refusal("This game has one die. Name one face from 1 to 6: roll 5.")
        raise Refusal("Name two faces from 1 to 6, such as roll 3 4, or just say roll.")
    if command.given != "faces":
        require_faces_if_needed(state, sum(throw), command.given)
    step = edition.line.step(state.hand.puck, throw)
    line = step if isinstance(step, Fraction) else None
    roll = Rolled(
        throw,
        state.hand,
        state.rules.advance(state.hand, throw),
        line,
        not command.drawn,
        command.given,
    )
    dealers = [Dealer(state, seat) for seat in range(len(state.players))]
    for dealer in dealers:
        settle(dealer, roll)
        if dealer.player.presence == "leaving" and not dealer.layout.wagers:
            _watch(dealer, command)
    shooters = state.shooters
    after = replace(
        state,
        hand=roll.after,
        shooters=shooters[1:] + shooters[:1] if roll.dice_pass else shooters,
        rolls=state.rolls + 1,
        hands=state.hands + roll.dice_pass,
        recent=(*state.recent, roll)[-RECENT_ROLLS:],
    )
    return _with_dealers_results(after, dealers, roll)


def _with_dealers_results(state: State, dealers: list[Dealer], *first: Event) -> Applied:
    events = (*first, *(event for dealer in dealers for event in dealer.events))
    return Applied(_with_players(state, tuple(dealer.finished() for dealer in dealers)), events)


def _with_players(state: State, players: tuple[Player, ...]) -> State:
    """The state with these players. Watchers leave the shooting order; newcomers join its end."""
    present = [seat for seat, player in enumerate(players) if player.presence != "watching"]
    staying = [seat for seat in state.shooters if seat in present]
    joining = [seat for seat in present if seat not in staying]
    return replace(state, players=players, shooters=(*staying, *joining))


def _undo_or_redo(dealer: Dealer, command: c.Undo | c.Redo) -> None:
    player, undoing = dealer.player, isinstance(command, c.Undo)
    source, other = (player.undo, player.redo) if undoing else (player.redo, player.undo)
    if not source:
        reach = "Undo stops at the last roll." if undoing else "Redo follows an undo."
        raise Refusal(f"Nothing to {command}. {reach}")
    mark = source[-1]
    dealer.say(f"{'Undone' if undoing else 'Redone'}: {mark.command}.")
    dealer.restore(mark.layout, dict(mark.stacks))
    source, other = source[:-1], (*other, Bookmark(mark.command, player.layout, player.stacks))
    undo, redo = (source, other) if undoing else (other, source)
    dealer.player = replace(player, undo=undo, redo=redo)


def _talk(dealer: Dealer, talk: Talk) -> None:
    carry_out(dealer, talk, _bet_or_call)


def _bet_or_call(dealer: Dealer, command: c.Command) -> None:
    _BETS_AND_CALLS[type(command)](dealer, command)


def is_engine_command(command: c.Command) -> bool:
    """Whether `apply` takes this kind of command. The session answers the rest."""
    return isinstance(command, c.Roll) or is_bet_or_call(command) or type(command) in _OTHERS


def is_bet_or_call(command: c.Command) -> bool:
    """Whether a command only changes the player's bets or calls, so that undo takes it back."""
    return type(command) in _BETS_AND_CALLS


def _watch(dealer: Dealer, _: c.Command) -> None:
    if dealer.layout.wagers:
        raise Refusal("You have bets up. Take them down, or say stop to watch once they settle.")
    if dealer.player.presence == "watching":
        raise Refusal("You are watching already. Say play to join the game again.")
    dealer.player = replace(dealer.player, presence="watching", undo=(), redo=())
    dealer.say("You are watching. Say play to join the game again.")


def _stop(dealer: Dealer, command: c.Command) -> None:
    if not dealer.layout.wagers:
        _watch(dealer, command)
        return
    dealer.player = replace(dealer.player, presence="leaving")
    dealer.say("Winners come down, and you will watch once your bets are settled.")


def _play(dealer: Dealer, _: c.Command) -> None:
    if dealer.player.presence == "playing":
        raise Refusal("You are in the game already. Make a bet, or roll.")
    dealer.player = replace(dealer.player, presence="playing")
    dealer.say("You are back in the game.")


# Undo steps through these.
_BETS_AND_CALLS: dict[type, Handler] = {
    c.AddTo: betting.add_to,
    c.SetTo: betting.set_to,
    c.Down: betting.down,
    c.Unbet: betting.unbet,
    c.Shift: betting.shift,
    c.Move: betting.move,
    c.TakeOdds: betting.take_odds,
    c.Cover: betting.cover,
    c.LayAcross: betting.lay_across,
    c.Hardways: betting.hardways,
    c.Again: betting.again,
    c.CallOff: calls.call_off,
    c.CallOn: calls.call_on,
    c.SwitchOdds: calls.switch_odds,
    c.Working: calls.working,
    c.Press: calls.press,
    c.Regress: calls.regress,
    c.Parlay: calls.parlay,
    c.Always: calls.always,
    Talk: _talk,
}
_OTHERS: dict[type, Handler] = {
    c.Undo: _undo_or_redo,
    c.Redo: _undo_or_redo,
    c.Change: cashier.change,
    c.ColorUp: cashier.color_up,
    c.Rebuy: cashier.rebuy,
    c.Watch: _watch,
    c.Stop: _stop,
    c.Play: _play,
}
